// Decides the shape of the vector code.

#include "Shape.h"

#include "sluice/Codegen/OpKinds.h"
#include "sluice/Codegen/Tiling.h"
#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::vectorize;
using linalg::LinalgOp;

/// The most vectors that loops are unrolled to when no size asks for it.
static constexpr int64_t kMaxImpliedVectors = 32;

int64_t OpShape::getWidth(unsigned loop) const {
  return std::min<int64_t>(nativeWidth, llvm::PowerOf2Ceil(loops[loop].size));
}

static int64_t getNativeWidth(LinalgOp op) {
  if (LoweringConfigAttrInterface config = getLoweringConfig(op))
    if (SmallVector<int64_t> sizes = config.getNativeVectorSizeVals();
        !sizes.empty() && sizes.back() > 0)
      return llvm::bit_floor<uint64_t>(sizes.back());
  TargetAttr target = TargetAttr::lookup(op);
  return (target ? target.getInteger("vector_bytes", 16) : 16) / sizeof(float);
}

static OpFoldResult emitExtent(LocBuilder &b, LinalgOp op, unsigned loop) {
  SmallVector<std::pair<Value, unsigned>> dims;
  op.mapIterationSpaceDimToAllOperandDims(loop, dims);
  const auto *fixed = llvm::find_if(dims, [](std::pair<Value, unsigned> dim) {
    return !cast<ShapedType>(dim.first.getType()).isDynamicDim(dim.second);
  });
  if (!dims.empty()) {
    auto [tensor, dim] = fixed == dims.end() ? dims.back() : *fixed;
    return emitSize(b, tensor, dim);
  }
  return op.createLoopRanges(b, b.getLoc())[loop].size;
}

static std::optional<int64_t> getUpperBound(OpFoldResult extent) {
  if (std::optional<int64_t> constant = getConstantIntValue(extent))
    return constant;
  return ValueBoundsConstraintSet::computeConstantBound(
      presburger::BoundType::UB, extent, nullptr, /*closedUB=*/true);
}

/// Whether `extent` is a positive constant, or a tile's size: the least of
/// constants and of what is left of loops.
static bool isPositive(OpFoldResult extent) {
  if (std::optional<int64_t> constant = getConstantIntValue(extent))
    return *constant > 0;
  auto least = cast<Value>(extent).getDefiningOp<affine::AffineMinOp>();
  if (!least)
    return false;
  AffineMap map = least.getMap();
  SmallVector<Value> operands = least.getOperands();
  return llvm::all_of(llvm::seq(map.getNumResults()), [&](unsigned i) {
    return ValueBoundsConstraintSet::compare(
        {map.getSubMap(i), ValueRange(operands)}, ValueBoundsConstraintSet::GT,
        OpFoldResult(Builder(map.getContext()).getIndexAttr(0)));
  });
}

static int countScatteredInputs(LinalgOp op, unsigned loop) {
  return llvm::count_if(op.getDpsInputOperands(), [&](OpOperand *input) {
    return !getPointwiseProducer(*input) &&
           getStride(*input, loop) == Stride::Scattered;
  });
}

OpShape sluice::vectorize::emitShape(LocBuilder &b, LinalgOp op) {
  SmallVector<int64_t> asked;
  if (LoweringConfigAttrInterface config = getLoweringConfig(op))
    asked = config.getTileSizeVals(TilingLevel::Register);
  if (asked.size() != op.getNumLoops())
    asked.assign(op.getNumLoops(), 0);

  OpShape shape;
  shape.nativeWidth = getNativeWidth(op);
  shape.loops.resize(asked.size());
  int64_t budget = kMaxImpliedVectors * shape.nativeWidth;
  for (int64_t size : asked)
    budget /= std::max<int64_t>(size, 1);

  SmallVector<utils::IteratorType> types = op.getIteratorTypesArray();
  for (unsigned i = asked.size(); i-- > 0;) {
    LoopShape &loop = shape.loops[i];
    loop.extent = emitExtent(b, op, i);
    std::optional<int64_t> most = getUpperBound(loop.extent);
    loop.size = asked[i];
    if (loop.size <= 0) {
      bool contiguous =
          countScatteredInputs(op, i) == 0 && budget >= shape.nativeWidth;
      loop.size = contiguous ? shape.nativeWidth : 1;
      if (linalg::isParallelIterator(types[i]) && most && *most <= budget)
        loop.size = std::max<int64_t>(*most, 1);
      budget /= loop.size;
    }
    if (most && *most <= loop.size) {
      loop.size = std::max<int64_t>(*most, 1);
      loop.isOneStep = isPositive(loop.extent);
    }
  }
  return shape;
}

/// A scattered read inside a reduction is paid for at each of its steps.
static constexpr int kScatteredInReduction = 8;
/// Lanes over a reduction have to be combined at the end.
static constexpr int kCombiningLanes = 2;

static int getReductionCost(LinalgOp op, unsigned loop) {
  return countScatteredInputs(op, loop) * kScatteredInReduction +
         kCombiningLanes;
}

std::optional<unsigned>
sluice::vectorize::chooseReductionLanes(LinalgOp op, const OpShape &shape) {
  if (!getCombiner(op) || !hasVectorizableBody(op))
    return std::nullopt;
  SmallVector<unsigned> loops;
  op.getReductionDims(loops);
  std::optional<unsigned> best;
  for (unsigned loop : loops)
    if (shape.getWidth(loop) > 1 &&
        (!best || getReductionCost(op, loop) <= getReductionCost(op, *best)))
      best = loop;
  return best;
}

/// The cost of lanes over the parallel `loop` of `op`, producers included.
static int getParallelCost(LinalgOp op, unsigned loop) {
  int cost = countScatteredInputs(op, loop) *
             (op.getNumReductionLoops() ? kScatteredInReduction : 1);
  for (OpOperand &operand : op->getOpOperands())
    if (LinalgOp producer = getPointwiseProducer(operand)) {
      unsigned dim = *op.getMatchingIndexingMap(&operand).getResultPosition(
          getAffineDimExpr(loop, op.getContext()));
      cost += getParallelCost(
          producer, producer.getIndexingMapsArray().back().getDimPosition(dim));
    }
  return cost;
}

static void forEachInNest(LinalgOp op, function_ref<void(LinalgOp)> visit) {
  visit(op);
  for (OpOperand &operand : op->getOpOperands())
    if (LinalgOp producer = getPointwiseProducer(operand))
      forEachInNest(producer, visit);
}

std::optional<unsigned>
sluice::vectorize::chooseParallelLanes(LinalgOp last, ShapeLookup getShape) {
  bool vectorizable = true;
  int bestCost = std::numeric_limits<int>::max();
  forEachInNest(last, [&](LinalgOp op) {
    vectorizable &= hasVectorizableBody(op);
    if (std::optional<unsigned> loop = chooseReductionLanes(op, getShape(op)))
      bestCost = std::min(bestCost, getReductionCost(op, *loop));
  });
  if (!vectorizable)
    return std::nullopt;

  const OpShape &shape = getShape(last);
  SmallVector<unsigned> loops;
  last.getParallelDims(loops);
  std::optional<unsigned> best;
  for (unsigned loop : loops) {
    if (shape.getWidth(loop) == 1)
      continue;
    int cost = getParallelCost(last, loop);
    for (OpOperand &init : last.getDpsInitsMutable())
      cost += getStride(init, loop) == Stride::Scattered;
    if (cost <= bestCost) {
      bestCost = cost;
      best = loop;
    }
  }
  return best;
}
