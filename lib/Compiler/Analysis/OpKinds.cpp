// What kind of work a linalg op does, and how it walks over its operands.

#include "sluice/Codegen/OpKinds.h"

#include "sluice/Analysis/Extents.h"
#include "sluice/Codegen/Marks.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace sluice;
using linalg::LinalgOp;

std::optional<unsigned> sluice::getPlainLoop(AffineExpr expr) {
  if (auto loop = dyn_cast<AffineDimExpr>(expr))
    return loop.getPosition();
  return std::nullopt;
}

bool sluice::isWindowed(LinalgOp op, unsigned loop) {
  return llvm::any_of(op.getIndexingMapsArray(), [&](AffineMap map) {
    return llvm::any_of(map.getResults(), [&](AffineExpr expr) {
      return !getPlainLoop(expr) && expr.isFunctionOfDim(loop);
    });
  });
}

bool sluice::isConvolution(LinalgOp op) {
  return op.getNumReductionLoops() != 0 &&
         llvm::any_of(llvm::seq(op.getNumLoops()),
                      [&](unsigned loop) { return isWindowed(op, loop); });
}

StringRef sluice::getOpKind(Operation *op) {
  auto linalgOp = dyn_cast<LinalgOp>(op);
  if (!linalgOp || linalgOp.getNumReductionLoops() == 0)
    return "elementwise";
  if (isConvolution(linalgOp))
    return "convolution";
  return isContraction(linalgOp) ? "contraction" : "reduction";
}

bool sluice::isPointwise(LinalgOp op) {
  return op.getNumReductionLoops() == 0 &&
         llvm::all_of(op.getDpsInitsMutable(), [&](OpOperand &init) {
           return op.getMatchingIndexingMap(&init).isPermutation();
         });
}

OpOperand *sluice::getMovedInput(LinalgOp op) {
  Block *body = op.getBlock();
  if (op.getNumDpsInits() != 1 || !llvm::hasSingleElement(*body) ||
      !isPointwise(op))
    return nullptr;
  auto moved = dyn_cast<BlockArgument>(body->getTerminator()->getOperand(0));
  if (!moved || moved.getOwner() != body)
    return nullptr;
  OpOperand *input = &op->getOpOperand(moved.getArgNumber());
  bool moves = op.isDpsInput(input) &&
               isa<TensorType>(input->get().getType()) &&
               op.getMatchingIndexingMap(input).isProjectedPermutation(
                   /*allowZeroInResults=*/true);
  return moves ? input : nullptr;
}

bool sluice::isPointwiseUse(OpOperand &use) {
  auto op = dyn_cast<LinalgOp>(use.getOwner());
  if (!op)
    return false;
  AffineMap map = op.getMatchingIndexingMap(&use);
  if (!map.isProjectedPermutation())
    return false;
  for (auto [loop, type] : llvm::enumerate(op.getIteratorTypesArray()))
    if (map.isFunctionOfDim(loop) != linalg::isParallelIterator(type))
      return false;
  return true;
}

bool sluice::isAscending(AffineExpr expr) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return !isa<AffineSymbolExpr>(expr);
  if (expr.getKind() == AffineExprKind::Add)
    return isAscending(binary.getLHS()) && isAscending(binary.getRHS());
  auto coefficient = dyn_cast<AffineConstantExpr>(binary.getRHS());
  return expr.getKind() == AffineExprKind::Mul && coefficient &&
         coefficient.getValue() >= 0 && isAscending(binary.getLHS());
}

bool sluice::isRegular(LinalgOp op) {
  return llvm::all_of(op.getDpsInitsMutable(), isPointwiseUse) &&
         llvm::all_of(op.getIndexingMapsArray(), [](AffineMap map) {
           return llvm::all_of(map.getResults(), isAscending);
         });
}

/// The dimension of `tensor` whose neighbours are neighbours in memory.
static std::optional<int64_t> getContiguousDim(Value tensor) {
  if (auto slice = tensor.getDefiningOp<tensor::ExtractSliceOp>()) {
    std::optional<int64_t> dim = getContiguousDim(slice.getSource());
    llvm::SmallBitVector dropped = slice.getDroppedDims();
    if (!dim || dropped[*dim] || !isOneInteger(slice.getMixedStrides()[*dim]))
      return std::nullopt;
    dropped.resize(*dim);
    return *dim - dropped.count();
  }
  if (auto expand = tensor.getDefiningOp<tensor::ExpandShapeOp>()) {
    std::optional<int64_t> dim = getContiguousDim(expand.getSrc());
    if (!dim)
      return std::nullopt;
    return expand.getReassociationIndices()[*dim].back();
  }
  auto type = dyn_cast<ShapedType>(tensor.getType());
  if (!type || type.getRank() == 0)
    return std::nullopt;
  return type.getRank() - 1;
}

/// Whether `expr` is `loop` plus something that does not depend on it.
static bool stepsByOne(AffineExpr expr, unsigned loop) {
  if (expr.getKind() != AffineExprKind::Add)
    return getPlainLoop(expr) == loop;
  AffineExpr lhs = cast<AffineBinaryOpExpr>(expr).getLHS();
  AffineExpr rhs = cast<AffineBinaryOpExpr>(expr).getRHS();
  if (lhs.isFunctionOfDim(loop) == rhs.isFunctionOfDim(loop))
    return false;
  return stepsByOne(lhs.isFunctionOfDim(loop) ? lhs : rhs, loop);
}

Stride sluice::getStride(OpOperand &operand, unsigned loop) {
  AffineMap map =
      cast<LinalgOp>(operand.getOwner()).getMatchingIndexingMap(&operand);
  std::optional<int64_t> contiguous = getContiguousDim(operand.get());
  Stride stride = Stride::Invariant;
  for (auto [dim, expr] : llvm::enumerate(map.getResults())) {
    if (!expr.isFunctionOfDim(loop))
      continue;
    if (contiguous != static_cast<int64_t>(dim) || !stepsByOne(expr, loop))
      return Stride::Scattered;
    stride = Stride::Contiguous;
  }
  return stride;
}

bool sluice::runsAcross(OpOperand &operand, unsigned laneLoop, unsigned loop) {
  return getStride(operand, laneLoop) == Stride::Scattered &&
         getStride(operand, loop) == Stride::Contiguous;
}

Operation *sluice::getCombiner(LinalgOp op) {
  if (op.getNumDpsInits() != 1 || op.getNumReductionLoops() == 0)
    return nullptr;
  BlockArgument accumulator = op.getRegionOutputArgs().front();
  if (!accumulator.hasOneUse())
    return nullptr;
  Operation *combiner = *accumulator.user_begin();
  if (combiner->getNumResults() != 1 || !combiner->hasOneUse() ||
      *combiner->user_begin() != op.getBlock()->getTerminator())
    return nullptr;
  bool associative =
      isa<arith::AddFOp, arith::MulFOp, arith::MaximumFOp, arith::MinimumFOp,
          arith::MaxNumFOp, arith::MinNumFOp, arith::AddIOp, arith::MulIOp,
          arith::AndIOp, arith::OrIOp, arith::XOrIOp, arith::MaxSIOp,
          arith::MinSIOp, arith::MaxUIOp, arith::MinUIOp>(combiner);
  return associative ? combiner : nullptr;
}

bool sluice::hasVectorizableBody(LinalgOp op) {
  if (auto isContiguous = op->getAttrOfType<BoolAttr>(kStoresAttrName))
    return isContiguous.getValue();
  return llvm::all_of(op.getBlock()->without_terminator(), [](Operation &op) {
    return OpTrait::hasElementwiseMappableTraits(&op) ||
           isa<linalg::IndexOp, tensor::ExtractOp, cf::AssertOp>(op) ||
           (op.getNumRegions() == 0 && isPure(&op));
  });
}

void sluice::allowFusedMultiplyAdd(LinalgOp op) {
  auto add = dyn_cast_or_null<arith::AddFOp>(getCombiner(op));
  if (!add)
    return;
  for (Value term : add->getOperands())
    if (auto multiply = term.getDefiningOp<arith::MulFOp>()) {
      add.setFastmath(add.getFastmath() | arith::FastMathFlags::contract);
      multiply.setFastmath(multiply.getFastmath() |
                           arith::FastMathFlags::contract);
    }
}

int64_t sluice::getStorageBytes(Type type) {
  return llvm::PowerOf2Ceil(
      DataLayout().getTypeSize(getElementTypeOrSelf(type)));
}

int64_t sluice::getInputBytes(LinalgOp op, ArrayRef<int64_t> tile) {
  assert(isRegular(op) && "only ascending indices span a box");
  SmallVector<int64_t> corner;
  for (auto [size, extent] : llvm::zip_equal(tile, op.getStaticLoopRanges()))
    corner.push_back(std::clamp<int64_t>(size ? size : extent, 1, kHugeCount) -
                     1);
  int64_t total = 0;
  for (OpOperand *input : op.getDpsInputOperands()) {
    if (!op.payloadUsesValueFromOperand(input))
      continue;
    int64_t bytes = getStorageBytes(input->get().getType());
    for (int64_t last : op.getMatchingIndexingMap(input).compose(corner))
      bytes = std::min(bytes * std::clamp<int64_t>(last + 1, 1, kHugeCount),
                       kHugeCount);
    total += bytes;
  }
  return total;
}

bool sluice::isZeroBits(Value scalar) {
  return matchPattern(scalar, m_PosZeroFloat()) ||
         matchPattern(scalar, m_Zero());
}
