// Rewrites transfers of neighbouring elements as plain or masked accesses.

#include "sluice/Codegen/Passes.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

namespace sluice {
#define GEN_PASS_DEF_LOWERVECTORTRANSFERS
#include "sluice/Codegen/Passes.h.inc"
} // namespace sluice

using namespace mlir;

/// LLVM 22 makes this rewrite too, but if it has merged a truncation into the
/// store, it writes the wide element, over the neighbours.
static void storeFirstLaneAlone(vector::MaskedStoreOp op) {
  auto mask = op.getMask().getDefiningOp<vector::ConstantMaskOp>();
  auto computed = op.getMask().getDefiningOp<vector::CreateMaskOp>();
  if (op.getVectorType().getRank() != 1 || op.getVectorType().isScalable() ||
      !((mask && mask.getMaskDimSizes()[0] == 1) ||
        (computed && isOneInteger(computed.getOperand(0)))))
    return;
  ImplicitLocOpBuilder b(op.getLoc(), op);
  memref::StoreOp::create(b,
                          vector::ExtractOp::create(b, op.getValueToStore(), 0),
                          op.getBase(), op.getIndices());
  op.erase();
}

namespace {
struct LowerVectorTransfersPass
    : sluice::impl::LowerVectorTransfersBase<LowerVectorTransfersPass> {
  void runOnOperation() override {
    RewritePatternSet patterns(&getContext());
    vector::populateVectorTransferLoweringPatterns(patterns,
                                                   /*maxTransferRank=*/1);
    walkAndApplyPatterns(getOperation(), std::move(patterns));
    getOperation().walk(storeFirstLaneAlone);
  }
};
} // namespace
