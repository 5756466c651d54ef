// Keeps one of each set of equal executables.

#include "sluice/Dispatch/Passes.h"

#include "mlir/IR/OperationSupport.h"

namespace sluice {
#define GEN_PASS_DEF_MERGEEXECUTABLES
#include "sluice/Dispatch/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

/// The function of an executable that has just its source, or null.
static func::FuncOp getSourceFunction(ExecutableOp executable) {
  SmallVector<func::FuncOp> functions;
  executable.walk(
      [&](func::FuncOp function) { functions.push_back(function); });
  if (functions.size() != 1 || TargetAttr::lookup(functions.front()))
    return {};
  return functions.front();
}

static llvm::hash_code hashBody(func::FuncOp function) {
  llvm::hash_code hash = hash_value(function.getFunctionType());
  function.getBody().walk([&](Operation *op) {
    hash =
        llvm::hash_combine(hash, OperationEquivalence::computeHash(
                                     op, OperationEquivalence::ignoreHashValue,
                                     OperationEquivalence::ignoreHashValue,
                                     OperationEquivalence::IgnoreLocations));
  });
  return hash;
}

static bool areEqual(func::FuncOp a, func::FuncOp b) {
  return a.getFunctionType() == b.getFunctionType() &&
         a.getArgAttrsAttr() == b.getArgAttrsAttr() &&
         a.getResAttrsAttr() == b.getResAttrsAttr() &&
         OperationEquivalence::isRegionEquivalentTo(
             &a.getBody(), &b.getBody(), OperationEquivalence::IgnoreLocations);
}

static SymbolRefAttr getEntry(func::FuncOp function) {
  auto kernel = function->getParentOfType<KernelOp>();
  auto variant = cast<VariantOp>(kernel->getParentOp());
  return SymbolRefAttr::get(
      variant.getParentOp().getSymNameAttr(),
      {FlatSymbolRefAttr::get(variant), FlatSymbolRefAttr::get(kernel)});
}

namespace {
struct MergeExecutablesPass
    : sluice::impl::MergeExecutablesBase<MergeExecutablesPass> {
  void runOnOperation() override {
    DenseMap<llvm::hash_code, SmallVector<func::FuncOp, 1>> kept;
    DenseMap<Attribute, Attribute> replacements;
    for (ExecutableOp executable :
         llvm::make_early_inc_range(getOperation().getOps<ExecutableOp>())) {
      func::FuncOp function = getSourceFunction(executable);
      if (!function)
        continue;
      SmallVectorImpl<func::FuncOp> &alike = kept[hashBody(function)];
      const auto *twin = llvm::find_if(
          alike, [&](func::FuncOp other) { return areEqual(function, other); });
      if (twin == alike.end()) {
        alike.push_back(function);
        continue;
      }
      replacements[getEntry(function)] = getEntry(*twin);
      executable.erase();
    }

    getOperation().walk([&](DispatchOp dispatch) {
      if (Attribute entry = replacements.lookup(dispatch.getEntries()[0]))
        dispatch.setEntriesAttr(ArrayAttr::get(&getContext(), entry));
    });
  }
};
} // namespace
