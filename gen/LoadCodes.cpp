// Loads the explanations of findings' codes.

#include "Loader.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace sluice;
using namespace sluice::gen;

/// A block of text without the indentation of its first line.
static std::string outdent(StringRef block) {
  block = block.ltrim("\r\n").rtrim();
  StringRef indent =
      block.take_while([](char letter) { return letter == ' '; });
  std::string text;
  for (StringRef line : llvm::split(block, '\n')) {
    line.consume_front(indent);
    text += line.rtrim().str() + "\n";
  }
  return block.empty() ? "" : text;
}

static plan::Example loadExample(RecordLoader &loader, const Record *record) {
  if (!record)
    return {};
  std::string td = outdent(loader.getString(record, "td"));
  std::string file = loader.getString(record, "includes");
  return {loader.getString(record, "tool"),
          td.empty() ? "" : "include \"" + file + "\"\n\n" + td,
          outdent(loader.getString(record, "mlir")),
          loader.getStrings(record, "flags")};
}

void gen::loadCodes(RecordLoader &loader) {
  for (const Record *record : loader.all("Code"))
    loader.declare(loader.model.codes,
                   {loader.getString(record, "name"),
                    outdent(loader.getString(record, "summary")),
                    loadExample(loader, loader.getRecord(record, "wrong")),
                    loadExample(loader, loader.getRecord(record, "right")),
                    loader.locate(record)},
                   "a code");
}
