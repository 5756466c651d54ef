// Splits a kernel into workgroups.

#include "Tiling.h"

#include "sluice/Codegen/Passes.h"

namespace sluice {
#define GEN_PASS_DEF_TILEANDDISTRIBUTETOWORKGROUPS
#include "sluice/Codegen/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

namespace {
struct TileAndDistributeToWorkgroupsPass
    : sluice::impl::TileAndDistributeToWorkgroupsBase<
          TileAndDistributeToWorkgroupsPass> {
  void runOnOperation() override {
    SmallVector<linalg::LinalgOp> ops = getComputeOps(getOperation());
    if (ops.empty())
      return;
    propagateConfig(ops);
    linalg::LinalgOp last = ops.pop_back_val();
    SmallVector<int64_t> sizes = getTileSizes(last, TilingLevel::Distribution,
                                              utils::IteratorType::parallel);
    if (failed(tileAndFuse(last, sizes, ops,
                           scf::SCFTilingOptions::LoopType::ForallOp)) ||
        failed(simplifyTiles(getOperation())))
      signalPassFailure();
  }
};
} // namespace
