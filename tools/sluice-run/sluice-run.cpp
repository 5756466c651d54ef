// Runs, times or describes a compiled artifact.

#include "Reports.h"
#include "Session.h"

#include "sluice/Runtime/OS.h"

#include <cstdio>

using namespace sluice::run;

int main(int argc, char **argv) {
  std::vector<std::string> arguments = sluice::os::startTool(argc, argv);
  std::string error;
  std::optional<Options> options = parseOptions(arguments, error);
  if (options && options->help) {
    std::fputs(kUsage, stdout);
  } else if (!options || !runSession(*options, error)) {
    printError(error, options && options->json);
    return 1;
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout)) {
    printError("cannot write to the standard output", /*json=*/false);
    return 1;
  }
  return 0;
}
