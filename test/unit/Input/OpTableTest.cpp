// Compares the table of ops in the docs with MLIR's registry.

#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/OperationSupport.h"
#include "mlir/InitAllDialects.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

#include <doctest/doctest.h>

#include <set>

using namespace mlir;

TEST_CASE("each registered op of the input dialects has a row") {
  auto page = llvm::MemoryBuffer::getFile(SLUICE_OP_TABLE);
  REQUIRE(page);
  std::set<std::string> rows;
  for (StringRef line : llvm::split((*page)->getBuffer(), '\n'))
    if (line.consume_front("| `"))
      rows.insert(line.split('`').first.str());

  MLIRContext context(MLIRContext::Threading::DISABLED);
  registerAllDialects(context);
  const StringRef dialects[] = {"arith", "cf",     "linalg", "math",
                                "scf",   "tensor", "tosa"};
  for (StringRef dialect : dialects)
    REQUIRE(context.getOrLoadDialect(dialect));
  for (RegisteredOperationName op : context.getRegisteredOperations()) {
    std::string name = op.getStringRef().str();
    if (llvm::is_contained(dialects, op.getDialectNamespace()))
      CHECK_MESSAGE(rows.erase(name) == 1, "add a case or a refusal for ", name,
                    " to test/e2e/op_cases");
  }
  for (const std::string &name : rows)
    FAIL_CHECK("MLIR has no op ", name);
}
