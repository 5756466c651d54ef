// Outlines the work on tensors into executables.

#include "Groups.h"

#include "sluice/Dispatch/Movement.h"
#include "sluice/Dispatch/Passes.h"

#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace sluice {
#define GEN_PASS_DEF_FORMDISPATCHES
#include "sluice/Dispatch/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

/// Rewrites each `tensor.dim` of an op's result in terms of the op's operands,
/// so that no op stays alive only for its shape.
static void resolveSizes(func::FuncOp function) {
  SmallVector<Operation *> dims;
  function.walk([&](tensor::DimOp dim) { dims.push_back(dim); });
  if (dims.empty())
    return;
  RewritePatternSet patterns(function.getContext());
  memref::populateResolveRankedShapedTypeResultDimsPatterns(patterns);
  (void)applyOpPatternsGreedily(
      dims, std::move(patterns),
      GreedyRewriteConfig().setStrictness(
          GreedyRewriteStrictness::ExistingAndNewOps));
}

namespace {
struct FormDispatchesPass
    : sluice::impl::FormDispatchesBase<FormDispatchesPass> {
  using Base::Base;

  void runOnOperation() override {
    SymbolTable symbols(getOperation());
    unsigned number = 0;
    for (func::FuncOp function : getOperation().getOps<func::FuncOp>()) {
      prepareBorderReads(function);
      resolveSizes(function);
      if (expandSequentialOps(function))
        resolveSizes(function);
      prepareForGrouping(function);

      SmallVector<Group> groups;
      function.walk<WalkOrder::PreOrder>([&](Block *block) {
        groups.append(formGroups(*block, {maxOps, minRows, fewElements}));
      });
      separateReadsFromUpdates(groups);
      for (Group &group : groups) {
        collapseLoops(group);
        outline(group, number++, function, symbols);
      }
      resolveSizes(function);
      eraseUnusedTensors(function);
    }
  }
};
} // namespace
