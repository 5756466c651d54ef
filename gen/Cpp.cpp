// Puts text from records into generated C++, where it must stay text.

#include "sluice/TableGen/Generator.h"

#include "llvm/ADT/StringExtras.h"

using namespace sluice;
using plan::ValueType;

std::string gen::cppString(llvm::StringRef text) {
  std::string literal;
  llvm::raw_string_ostream os(literal);
  os << '"';
  os.write_escaped(text);
  os << '"';
  return literal;
}

std::string gen::cppComment(llvm::StringRef text) {
  std::string comment = text.str();
  // A backslash at the end of a line would continue the comment over the next.
  for (char &letter : comment)
    if (!llvm::isPrint(letter) || letter == '\\' || letter == '?')
      letter = ' ';
  return comment;
}

std::string gen::cppTypeOf(ValueType type) {
  return type == ValueType::IntList ? "::llvm::SmallVector<int64_t>"
         : type == ValueType::Int   ? "int64_t"
                                    : "::llvm::StringRef";
}

std::string gen::getterOf(ValueType type) {
  return type == ValueType::IntList ? "getIntegers"
         : type == ValueType::Int   ? "getInteger"
                                    : "getText";
}
