// Removes loops and dimensions of size 1, where that keeps an op's meaning.

#include "sluice/Input/Passes.h"

#include "Builders.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

namespace sluice {
#define GEN_PASS_DEF_FOLDUNITDIMS
#include "sluice/Input/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

namespace {

/// The loops that upstream may drop if they have size 1.
///
/// A window such as `d0 * 2 + d1` may cover part of its dimension. Without `d0`
/// it would be a plain `d1`, which claims the whole dimension, so both stay
/// unless the sizes agree.
SmallVector<unsigned> getDroppableLoops(linalg::GenericOp op) {
  SmallVector<int64_t> sizes = op.getStaticLoopRanges();
  MLIRContext *context = op.getContext();
  SmallVector<AffineExpr> remaining;
  for (auto [loop, size] : llvm::enumerate(sizes))
    remaining.push_back(size == 1 ? getAffineConstantExpr(0, context)
                                  : getAffineDimExpr(loop, context));

  auto loops = llvm::to_vector(llvm::seq(op.getNumLoops()));
  for (OpOperand &operand : op->getOpOperands()) {
    AffineMap map = op.getMatchingIndexingMap(&operand);
    for (auto [index, extent] :
         llvm::zip_equal(map.getResults(), op.getShape(&operand))) {
      auto plain = dyn_cast<AffineDimExpr>(index.replaceDims(remaining));
      if (plain && plain != index &&
          (ShapedType::isDynamic(extent) ||
           extent != sizes[plain.getPosition()]))
        llvm::erase_if(
            loops, [&](unsigned loop) { return index.isFunctionOfDim(loop); });
    }
  }
  return loops;
}

/// For each source dimension of an expansion that only adds unit dimensions,
/// the one that it became.
std::optional<SmallVector<int64_t>>
getKeptDimensions(tensor::ExpandShapeOp op) {
  if (!op)
    return std::nullopt;
  SmallVector<int64_t> kept;
  for (ReassociationIndices group : op.getReassociationIndices()) {
    int64_t last = group.back();
    llvm::erase_if(group, [&](int64_t member) {
      return op.getType().getDimSize(member) == 1;
    });
    if (group.size() > 1)
      return std::nullopt;
    kept.push_back(group.empty() ? last : group.front());
  }
  return kept;
}

template <typename T>
SmallVector<T> pick(const SmallVector<T> &values, ArrayRef<int64_t> positions) {
  return llvm::map_to_vector(
      positions, [&](int64_t position) { return values[position]; });
}

LogicalResult sliceBeforeExpansion(tensor::ExtractSliceOp op,
                                   PatternRewriter &rewriter) {
  auto expansion = op.getSource().getDefiningOp<tensor::ExpandShapeOp>();
  std::optional<SmallVector<int64_t>> kept = getKeptDimensions(expansion);
  if (!kept)
    return failure();
  llvm::SmallBitVector dropped = op.getDroppedDims();
  for (int64_t dimension : llvm::seq<int64_t>(dropped.size()))
    if (!dropped[dimension] && !llvm::is_contained(*kept, dimension))
      return failure();
  rewriter.replaceOpWithNewOp<tensor::ExtractSliceOp>(
      op, op.getType(), expansion.getSrc(),
      pick<OpFoldResult>(op.getMixedOffsets(), *kept),
      pick<OpFoldResult>(op.getMixedSizes(), *kept),
      pick<OpFoldResult>(op.getMixedStrides(), *kept));
  return success();
}

LogicalResult extractBeforeExpansion(tensor::ExtractOp op,
                                     PatternRewriter &rewriter) {
  auto expansion = op.getTensor().getDefiningOp<tensor::ExpandShapeOp>();
  std::optional<SmallVector<int64_t>> kept = getKeptDimensions(expansion);
  if (!kept)
    return failure();
  rewriter.replaceOpWithNewOp<tensor::ExtractOp>(
      op, expansion.getSrc(), pick<Value>(op.getIndices(), *kept));
  return success();
}

struct FoldUnitDimsPass : sluice::impl::FoldUnitDimsBase<FoldUnitDimsPass> {
  void runOnOperation() override {
    linalg::ControlDropUnitDims control;
    control.controlFn = [byDefault = control.controlFn](Operation *op) {
      if (hasOwnConfig(op))
        return SmallVector<unsigned>();
      auto generic = dyn_cast<linalg::GenericOp>(op);
      return generic ? getDroppableLoops(generic) : byDefault(op);
    };
    RewritePatternSet dropping(&getContext()), cleaning(&getContext());
    linalg::populateFoldUnitExtentDimsPatterns(dropping, control);
    walkAndApplyPatterns(getOperation(), std::move(dropping));
    linalg::populateFoldUnitExtentDimsCanonicalizationPatterns(cleaning,
                                                               control);
    cleaning.add(sliceBeforeExpansion);
    cleaning.add(extractBeforeExpansion);
    (void)applyPatternsGreedily(getOperation(), std::move(cleaning),
                                GreedyRewriteConfig().setUseTopDownTraversal());
  }
};

} // namespace
