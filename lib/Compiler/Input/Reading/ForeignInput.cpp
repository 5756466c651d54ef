// Recognizes other front ends' files.

#include "ForeignInput.h"

#include "sluice/Input/Reader.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace {

constexpr StringLiteral kStableHlo =
    "it belongs to StableHLO; convert the file with 'stablehlo-opt "
    "--stablehlo-legalize-to-linalg'";

/// Earlier entries win: ops imported from ONNX also name the Torch dialect.
constexpr std::pair<StringLiteral, StringLiteral> kDialects[] = {
    {"onnx", "compile the .onnx file itself"},
    {"torch",
     "export with output_type=\"linalg-on-tensors\", or convert the file with "
     "'torch-mlir-opt --torch-backend-to-linalg-on-tensors-backend-pipeline'"},
    {"tm_tensor",
     "of its ops, only scan, scatter and sort are known; decompose "
     "the others before exporting the model"},
    {"stablehlo", kStableHlo},
    {"chlo", kStableHlo},
    {"mhlo", kStableHlo},
    {"vhlo", "it is serialized StableHLO; run 'stablehlo-translate "
             "--deserialize', then "
             "'stablehlo-opt --stablehlo-legalize-to-linalg'"},
};

bool namesDialect(StringRef text, StringRef dialect) {
  for (size_t at = text.find(dialect); at != StringRef::npos;
       at = text.find(dialect, at + 1)) {
    bool startsWord =
        at == 0 || StringRef(" \t\"'`!#(<=").contains(text[at - 1]);
    if (startsWord && text.drop_front(at + dialect.size()).starts_with("."))
      return true;
  }
  return false;
}

} // namespace

std::string sluice::adviseOnDialect(StringRef dialect) {
  for (auto [name, remedy] : kDialects)
    if (name == dialect)
      return formatv("Sluice does not compile the '{0}' dialect: {1}", name,
                     remedy);
  return {};
}

std::string sluice::adviseOnText(StringRef text) {
  for (auto [name, remedy] : kDialects)
    if (namesDialect(text, name))
      return adviseOnDialect(name);
  return {};
}

bool sluice::isONNX(MemoryBufferRef file) {
  // A model usually opens with field 1 of its protocol buffer, a small version
  // number.
  StringRef contents = file.getBuffer();
  return file.getBufferIdentifier().ends_with_insensitive(".onnx") ||
         (contents.size() > 2 && contents[0] == '\x08' &&
          static_cast<uint8_t>(contents[1]) < 32);
}

std::string sluice::adviseOnFormat(StringRef contents) {
  if (isONNX({contents, ""}))
    return "this is an ONNX model, and this Sluice was built without "
           "SLUICE_WITH_ONNX";
  if (contents.starts_with("PK\x03\x04"))
    return "this is a zip archive, such as a saved PyTorch model, not MLIR: "
           "export the model to ONNX, or give it to sluice.compile in Python";
  return {};
}

std::string sluice::adviseOnBytecode(StringRef contents) {
  // The magic number is followed by a version of variable length, and the
  // writer's name.
  StringRef header = contents.drop_front(4).take_front(128);
  if (!header.empty())
    header = header.substr(countr_zero(static_cast<uint8_t>(header[0])) + 1);
  StringRef writer = header.take_while(isPrint);
  if (writer.starts_with("StableHLO"))
    return adviseOnDialect("vhlo");
  return formatv("it was written by '{0}', and Sluice reads MLIR {1}; if the "
                 "writer is newer, save "
                 "the module as text, which is more stable than bytecode",
                 writer, LLVM_VERSION_STRING);
}
