// Decides the shape of the vector code.

#include "Shape.h"
#include "../WholeTiles.h"

#include "sluice/Codegen/Marks.h"
#include "sluice/Codegen/OpKinds.h"
#include "sluice/Codegen/Tiling.h"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Dialect/TargetOptions.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::vectorize;
using linalg::LinalgOp;

int64_t OpShape::getWidth(unsigned loop) const {
  return std::min<int64_t>(nativeWidth, llvm::PowerOf2Ceil(loops[loop].size));
}

static int64_t getNativeWidth(LinalgOp op) {
  if (LoweringConfigAttrInterface config = getLoweringConfig(op))
    if (SmallVector<int64_t> sizes = config.getNativeVectorSizeVals();
        !sizes.empty() && sizes.back() > 0)
      return llvm::bit_floor<uint64_t>(sizes.back());
  return readOptions<VectorOptions>(op).vectorBytes / sizeof(float);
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
  return llvm::all_of(llvm::seq(least.getMap().getNumResults()),
                      [&](unsigned i) { return isPositiveTerm(least, i); });
}

static int countScatteredInputs(LinalgOp op, unsigned loop) {
  return llvm::count_if(op.getDpsInputOperands(), [&](OpOperand *input) {
    return !getPointwiseProducer(*input) &&
           getStride(*input, loop) == Stride::Scattered;
  });
}

/// Halves the largest size until the code for one tile is short enough.
static void limitUnrolling(LinalgOp op, MutableArrayRef<int64_t> sizes,
                           int64_t width) {
  while (true) {
    double elements = 1;
    int64_t lanes = 1;
    for (auto [loop, size] : llvm::enumerate(sizes)) {
      elements *= std::max<int64_t>(size, 1);
      if (countScatteredInputs(op, loop) == 0)
        lanes = std::max(lanes, std::min(size, width));
    }
    if (elements <= readOptions<VectorOptions>(op).maxAskedVectors * lanes)
      return;
    *llvm::max_element(sizes) /= 2;
  }
}

OpShape sluice::vectorize::emitShape(LocBuilder &b, LinalgOp op) {
  SmallVector<int64_t> asked;
  if (LoweringConfigAttrInterface config = getLoweringConfig(op))
    asked = config.getTileSizeVals(TilingLevel::Register);
  if (asked.size() != op.getNumLoops())
    asked.assign(op.getNumLoops(), 0);

  OpShape shape;
  shape.nativeWidth = getNativeWidth(op);
  // A ragged tile repeats rows, which must not be stored to twice. It only
  // masks its lanes.
  if (op->hasAttr(kStoresAttrName))
    for (auto [loop, size] : llvm::enumerate(asked))
      if (loop + 1 != op.getNumParallelLoops() || !hasVectorizableBody(op) ||
          shape.nativeWidth == 1)
        size = 1;
  limitUnrolling(op, asked, shape.nativeWidth);
  shape.loops.resize(asked.size());
  int64_t budget =
      readOptions<VectorOptions>(op).maxImpliedVectors * shape.nativeWidth;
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

// Costs are those of one element, in vector operations. A scattered access is
// paid for at each step of a reduction if it is inside, and else only once.
static constexpr double kScattered = 8, kScatteredBesideReduction = 1.0 / 64;
/// Lanes over a reduction have to be combined at the end.
static constexpr double kCombiningLanes = 1.0 / 16;

static double getCost(const OpShape &shape, unsigned loop, double extra) {
  int64_t size = shape.loops[loop].size;
  return (1 + extra) * llvm::divideCeil(size, shape.getWidth(loop)) / size;
}

static double getReductionCost(LinalgOp op, const OpShape &shape,
                               unsigned loop) {
  return getCost(shape, loop,
                 countScatteredInputs(op, loop) * kScattered + kCombiningLanes);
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
        (!best || getReductionCost(op, shape, loop) <=
                      getReductionCost(op, shape, *best)))
      best = loop;
  return best;
}

/// What scattered inputs add to the cost of lanes over the parallel `loop` of
/// `op` and its producers, if one outside a reduction adds `outside`.
static double getScatteredCost(LinalgOp op, unsigned loop, double outside) {
  double cost = countScatteredInputs(op, loop) *
                (op.getNumReductionLoops() ? kScattered : outside);
  for (OpOperand &operand : op->getOpOperands())
    if (LinalgOp producer = getPointwiseProducer(operand)) {
      unsigned dim = *op.getMatchingIndexingMap(&operand).getResultPosition(
          getAffineDimExpr(loop, op.getContext()));
      cost += getScatteredCost(
          producer, producer.getIndexingMapsArray().back().getDimPosition(dim),
          outside);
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
  double bestCost = INFINITY, outside = kScattered;
  forEachInNest(last, [&](LinalgOp op) {
    vectorizable &= hasVectorizableBody(op);
    if (op.getNumReductionLoops() != 0)
      outside = kScatteredBesideReduction;
    if (std::optional<unsigned> loop = chooseReductionLanes(op, getShape(op)))
      bestCost = std::min(bestCost, getReductionCost(op, getShape(op), *loop));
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
    double extra = getScatteredCost(last, loop, outside);
    for (OpOperand &init : last.getDpsInitsMutable())
      if (getStride(init, loop) == Stride::Scattered)
        extra += outside;
    double cost = getCost(shape, loop, extra);
    if (cost <= bestCost) {
      bestCost = cost;
      best = loop;
    }
  }
  return best;
}
