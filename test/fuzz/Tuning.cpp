// Tuning files: read, printed, and read again.

#include "Fuzz.h"

#include "sluice/Strategy/TuningFile.h"

using namespace sluice;

static std::optional<std::string> reprint(llvm::StringRef text) {
  int errors = 0;
  std::optional<TuningFile> file = TuningFile::parse(
      text, [&](unsigned line, unsigned column, const llvm::Twine &message) {
        ++errors;
        fuzz::require(line >= 1 && line <= text.size() + 1 && column >= 1 &&
                          column <= text.size() + 1 && !message.str().empty(),
                      "an error has its place in the text");
      });
  fuzz::require(errors == !file, "a refusal is one error");
  if (!file)
    return std::nullopt;
  std::string printed;
  llvm::raw_string_ostream os(printed);
  file->print(os);
  return printed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (auto printed = reprint({reinterpret_cast<const char *>(data), size}))
    fuzz::require(reprint(*printed) == printed,
                  "a file reads back as it was printed");
  return 0;
}
