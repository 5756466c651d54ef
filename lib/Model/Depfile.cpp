// Spells paths for Make and Ninja.

#include "sluice/Model/Depfile.h"

#include "llvm/ADT/StringSet.h"

using namespace llvm;

static Error appendPath(std::string &rule, StringRef path) {
  if (path.find_first_of("\r\n") != StringRef::npos)
    return createStringError("a depfile cannot name a path with a line break");
  size_t backslashes = 0;
  for (char letter : path) {
    // Only before a blank does a backslash need one of its own.
    if (letter == ' ' || letter == '\t')
      rule.append(backslashes + 1, '\\');
    else if (letter == '#' || letter == '$')
      rule += letter == '$' ? '$' : '\\';
    rule += letter;
    backslashes = letter == '\\' ? backslashes + 1 : 0;
  }
  return Error::success();
}

Expected<std::string> sluice::formatDepfile(StringRef output,
                                            ArrayRef<std::string> inputs) {
  std::string rule;
  if (Error error = appendPath(rule, output))
    return error;
  rule += ":";
  StringSet<> seen;
  for (const std::string &input : inputs)
    if (seen.insert(input).second)
      if (Error error = appendPath(rule += " \\\n  ", input))
        return error;
  return rule + "\n";
}
