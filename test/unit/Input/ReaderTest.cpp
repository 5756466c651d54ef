// Reading text and bytecode, and the messages for files that cannot be read.

#include "sluice/Input/Reader.h"

#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"

#include <doctest/doctest.h>
#include <random>

using namespace mlir;

namespace {

struct Fixture {
  Fixture() { context.loadDialect<arith::ArithDialect, func::FuncDialect>(); }

  OwningOpRef<ModuleOp> read(StringRef contents) {
    SmallString<128> path;
    int descriptor = 0;
    REQUIRE_FALSE(llvm::sys::fs::createTemporaryFile("input é", "mlir",
                                                     descriptor, path));
    llvm::FileRemover remover(path);
    llvm::raw_fd_ostream(descriptor, /*shouldClose=*/true) << contents;
    errors.clear();
    ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
      if (auto place = dyn_cast<FileLineColLoc>(diagnostic.getLocation()))
        errors += std::to_string(place.getLine()) + ": ";
      errors += diagnostic.str();
    });
    llvm::SourceMgr sources;
    return sluice::readInput(path, sources, ParserConfig(&context));
  }

  /// The bytes of the only constant in `contents`.
  std::string readConstant(StringRef contents) {
    OwningOpRef<ModuleOp> module = read(contents);
    REQUIRE_MESSAGE(module, errors);
    ArrayRef<char> data;
    module->walk([&](arith::ConstantOp op) {
      auto resource = dyn_cast<DenseResourceElementsAttr>(op.getValue());
      data = resource ? resource.getData()
                      : cast<DenseElementsAttr>(op.getValue()).getRawData();
    });
    return {data.begin(), data.end()};
  }

  void checkRefused(StringRef contents,
                    std::initializer_list<StringRef> mentions) {
    CHECK_FALSE(read(contents));
    for (StringRef mention : mentions)
      CHECK_MESSAGE(StringRef(errors).contains(mention), errors);
  }

  std::string makeBytes(size_t size) {
    std::string bytes(size, '\0');
    for (char &byte : bytes)
      byte = static_cast<char>(random());
    return bytes;
  }

  MLIRContext context;
  std::mt19937 random{1};
  std::string errors;
};

/// A module whose constant is on line 2.
std::string withConstant(const std::string &value, size_t size,
                         const std::string &element = "i8") {
  return "func.func @f() { // \"0x {-#\n  %0 = arith.constant " + value +
         " : tensor<" + std::to_string(size) + "x" + element +
         ">\n  return\n}\n";
}

/// A module whose weights are on line 6.
std::string withResource(const std::string &digits, size_t size) {
  return withConstant("dense_resource<w>", size) +
         "{-# dialect_resources: { builtin: {\n  w: \"0x04000000" + digits +
         "\"\n} } #-}";
}

} // namespace

TEST_CASE_FIXTURE(
    Fixture, "weights of any size arrive whole, though their name is taken") {
  for (size_t size : {1, 600, 70'001, 2'200'003}) {
    std::string bytes = makeBytes(size),
                digits = llvm::toHex(bytes, /*LowerCase=*/size % 2);
    CHECK((readConstant(withResource(digits, size)) == bytes));
    for (const char *space : {"", "\n "})
      CHECK((readConstant(withConstant(
                 "dense<" + (space + ("\"0x" + digits)) + "\">", size)) ==
             bytes));
  }
}

TEST_CASE_FIXTURE(Fixture, "a byte-order mark and CRLF change nothing") {
  std::string bytes = makeBytes(4000), text = "\xEF\xBB\xBF";
  for (char character : withResource(llvm::toHex(bytes), bytes.size()))
    text += character == '\n' ? "\r\n" : std::string(1, character);
  CHECK((readConstant(text) == bytes));
}

TEST_CASE_FIXTURE(Fixture,
                  "long strings that are not plain weights are left to MLIR") {
  std::string bytes = makeBytes(70'000),
              string = "\"0x" + llvm::toHex(bytes) + "\"";
  CHECK((readConstant(withConstant("dense<" + string + ">", 8 * bytes.size(),
                                   "i1")) == bytes));
  OwningOpRef<ModuleOp> module =
      read("module attributes {my.note = " + string + "} {}");
  REQUIRE(module);
  CHECK((*module)->getAttrOfType<StringAttr>("my.note").size() ==
        string.size() - 2);
}

TEST_CASE_FIXTURE(Fixture, "damaged weights are refused at their line") {
  std::string digits = llvm::toHex(makeBytes(70'000));
  checkRefused(withResource(digits + "0", 70'000), {"6: ", "hexadecimal"});
  checkRefused(withResource("zz" + digits, 70'001), {"6: ", "hexadecimal"});
  checkRefused(withResource(digits, 70'000).substr(0, 9000),
               {"6: ", "cut off"});
  checkRefused(withResource(digits, 70'001), {"2: ", "70000 bytes"});
  checkRefused(withConstant("dense<\"0x" + digits + "\">", 5),
               {"2: ", "70000 bytes"});
  checkRefused(withConstant("dense_resource<__elided__>", 5),
               {"2: ", "elided"});
  checkRefused(withConstant("dense<\"0x" + digits + "\">", 70'000) + "oops",
               {"5: "});
}

TEST_CASE_FIXTURE(Fixture, "other front ends' files get advice") {
  checkRefused("func.func @f(%a: !torch.vtensor<[2],f32>) {\n return\n}",
               {"1: ", "linalg-on-tensors"});
  checkRefused("func.func @f() {\n %0 = \"stablehlo.iota\"() : () -> i32\n}",
               {"2: ", "stablehlo-opt"});
  checkRefused("func.func @f() {\n %0 = stablehlo.abs %a : i32\n}",
               {"2: ", "stablehlo-opt"});
  checkRefused("func.func @f() {\n %0 = tm_tensor.attention\n}",
               {"2: ", "only scan, scatter and sort"});
  checkRefused("\x08\x0A\x12\x07pytorch", {"ONNX", "SLUICE_WITH_ONNX"});
  checkRefused("PK\x03\x04", {"zip"});
  checkRefused(std::string("m\0o\0", 4), {"UTF-16"});
  CHECK(read("module attributes {torch.debug_module_name = \"m\"} {}"));
}

TEST_CASE_FIXTURE(Fixture,
                  "deep nesting is refused before the parser sees it") {
  checkRefused("module attributes {my.list = " + std::string(100'000, '['),
               {"nested"});
  std::string comparisons;
  for (int i = 0; i < 300; ++i)
    comparisons +=
        "#set" + std::to_string(i) + " = affine_set<(i) : (i <= 3, i >= 0)>\n";
  CHECK_MESSAGE(read(comparisons), errors);
}

TEST_CASE_FIXTURE(Fixture, "bytecode is read, or refused with both versions") {
  for (size_t size : {8, 70'000}) {
    std::string bytes = makeBytes(size), bytecode;
    llvm::raw_string_ostream stream(bytecode);
    OwningOpRef<ModuleOp> module = read(withResource(llvm::toHex(bytes), size));
    REQUIRE(succeeded(writeBytecodeToFile(
        *module, stream, BytecodeWriterConfig("MLIR99.0.0git"))));
    CHECK((readConstant(bytecode) == bytes));
    checkRefused(bytecode.substr(0, bytecode.size() / 2), {"cannot read"});
    // The format's version follows the magic number.
    bytecode[4] = 2 * 60 + 1;
    checkRefused(bytecode, {"MLIR99.0.0git", LLVM_VERSION_STRING, "as text"});
  }
}
