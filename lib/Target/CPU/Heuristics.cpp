// Chooses an op's tile sizes from the op and the CPU.

#include "sluice/Target/CPU/Heuristics.h"

#include "Products.h"

#include "sluice/Codegen/OpKinds.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::cpu;
using linalg::LinalgOp;
using Sizes = SmallVector<int64_t>;

/// Enough workgroups to balance the threads of a desktop.
static constexpr int64_t kWantedWorkgroups = 16;
/// The least work that is worth a workgroup: about two microseconds.
static constexpr int64_t kMinMultiplyAdds = 1 << 17, kMinElements = 1 << 12;

static void setTiles(plan::ConfigValues &config, const Sizes &workgroup,
                     const Sizes &cache, const Sizes &vector, int64_t lanes) {
  config.set("workgroup", workgroup);
  config.set("cache", cache);
  config.set("vector", vector);
  config.set("native_vector", Sizes{lanes});
}

/// Grows `tile` by whole register tiles along `loops`, from the last one
/// outwards, until it covers about `points` of them.
static void growTile(Sizes &tile, LinalgOp op, ArrayRef<unsigned> loops,
                     int64_t points) {
  Sizes extents = getTypicalExtents(op), known = op.getStaticLoopRanges();
  for (unsigned loop : loops)
    points = llvm::divideCeil(points, tile[loop]);
  for (unsigned loop : llvm::reverse(loops)) {
    int64_t steps = llvm::divideCeil(extents[loop], tile[loop]);
    if (ShapedType::isDynamic(known[loop]))
      tile[loop] *= points;
    else // Equal parts, so that the last is no sliver.
      tile[loop] *= llvm::divideCeil(steps, llvm::divideCeil(steps, points));
    points = std::max<int64_t>(points / steps, 1);
  }
}

/// `vector`, without the reduction loops, which no workgroup may split.
static Sizes getSmallestWorkgroup(LinalgOp op, Sizes vector) {
  for (auto [size, type] : llvm::zip_equal(vector, op.getIteratorTypesArray()))
    if (linalg::isReductionIterator(type))
      size = 0;
  return vector;
}

static bool isContiguous(LinalgOp op, unsigned loop) {
  return llvm::none_of(op.getDpsInputOperands(), [&](OpOperand *input) {
    return getStride(*input, loop) == Stride::Scattered;
  });
}

LogicalResult sluice::tileForCaches(Operation *root, TargetAttr target,
                                    plan::ConfigValues &config) {
  auto op = cast<LinalgOp>(root);
  std::optional<Product> product = Product::match(op);
  if (!product ||
      getStride(*product->columns, product->columnLoop) != Stride::Contiguous)
    return tileForVectors(root, target, config);

  Resources resources(target, op);
  Value columns = product->columns->get();
  std::optional<int64_t> panel;
  if (auto unpack = columns.getDefiningOp<linalg::UnPackOp>())
    panel = unpack.getStaticInnerTiles().back();
  Sizes vector = chooseRegisterTile(*product, resources, panel);
  Sizes extents = getTypicalExtents(op);
  // A short innermost loop would be mostly overhead. A window's stays a loop,
  // as its steps share elements, which would be kept at the cost of spilling
  // sums.
  unsigned innermost = product->reductionLoops.back();
  if (extents[innermost] <= 4 && !isWindowed(op, innermost))
    vector[innermost] = extents[innermost];

  // A workgroup keeps one panel of columns in the cache while rows stream by.
  int64_t width = vector[product->columnLoop];
  int64_t depth = product->count(product->reductionLoops);
  int64_t panels = llvm::divideCeil(extents[product->columnLoop], width) *
                   product->count(product->batchLoops);
  int64_t rows = llvm::divideCeil(product->count(product->rowLoops),
                                  llvm::divideCeil(kWantedWorkgroups, panels));
  Sizes workgroup = getSmallestWorkgroup(op, vector);
  growTile(workgroup, op, product->rowLoops,
           std::clamp<int64_t>(std::max(rows, kMinMultiplyAdds / width / depth),
                               1, 1024));

  // Of many small products, it takes whole ones.
  if (product->count(product->batchLoops) >= kWantedWorkgroups / 2 &&
      product->getColumnBytes() <= resources.l1Bytes)
    workgroup[product->columnLoop] =
        llvm::alignTo(extents[product->columnLoop], width);

  // The cache holds the rows and the part of the panel that comes next, too.
  Sizes cache(vector.size(), 0);
  int64_t parts = llvm::divideCeil(depth * width * getElementBytes(columns),
                                   resources.l2Bytes / 4);
  int64_t vectorRows = 1;
  for (unsigned loop : product->rowLoops)
    vectorRows *= vector[loop];
  unsigned outermost = product->reductionLoops.front();
  // With dynamic sizes, one more loop leaves too few registers for addresses.
  if (parts > 1 && product->count(product->rowLoops) > vectorRows &&
      !op.hasDynamicShape())
    cache[outermost] = llvm::divideCeil(extents[outermost], parts);
  setTiles(config, workgroup, cache, vector, resources.lanes);
  return success();
}

/// The loop to fill vectors with: the longest of those that are innermost in
/// the result or among the reductions, if the inputs run along it.
static unsigned chooseLaneLoop(LinalgOp op, ArrayRef<unsigned> parallel,
                               ArrayRef<unsigned> reductions, int64_t lanes) {
  Sizes extents = getTypicalExtents(op);
  auto filled = [&](unsigned loop) {
    return isContiguous(op, loop) ? std::min(extents[loop], lanes) : 0;
  };
  unsigned best = parallel.empty() ? reductions.back() : parallel.back();
  if (getCombiner(op))
    for (unsigned loop : llvm::reverse(reductions))
      if (filled(loop) > std::max<int64_t>(filled(best), 3))
        best = loop;
  return best;
}

/// The loop that an elementwise op's input runs along, if not `laneLoop`.
static std::optional<unsigned> getTransposedLoop(LinalgOp op,
                                                 unsigned laneLoop) {
  Sizes extents = getTypicalExtents(op);
  if (op.getNumReductionLoops() != 0 || extents[laneLoop] < 4)
    return std::nullopt;
  for (unsigned loop = 0; loop < op.getNumLoops(); ++loop)
    for (OpOperand *input : op.getDpsInputOperands())
      if (extents[loop] >= 4 &&
          getStride(*input, laneLoop) == Stride::Scattered &&
          getStride(*input, loop) == Stride::Contiguous)
        return loop;
  return std::nullopt;
}

LogicalResult sluice::tileForVectors(Operation *root, TargetAttr target,
                                     plan::ConfigValues &config) {
  auto op = cast<LinalgOp>(root);
  Resources resources(target, op);
  Sizes extents = getTypicalExtents(op);
  Sizes vector(extents.size(), 1), none(extents.size(), 0);
  if (extents.empty() || !isRegular(op)) {
    setTiles(config, none, none, vector, resources.lanes);
    return success();
  }
  SmallVector<unsigned> parallel, reductions;
  op.getParallelDims(parallel);
  op.getReductionDims(reductions);

  // Several vectors hide the latency of a sum; a long body hides its own.
  unsigned laneLoop = chooseLaneLoop(op, parallel, reductions, resources.lanes);
  bool isShort = op.getBlock()->getOperations().size() <= 8;
  int64_t wanted = !isContiguous(op, laneLoop) ? 1 : isShort ? 4 : 2;
  int64_t vectors = llvm::divideCeil(extents[laneLoop], resources.lanes);
  vectors = llvm::divideCeil(vectors, llvm::divideCeil(vectors, wanted));
  vector[laneLoop] = vectors * resources.lanes;
  // Dot products that share a factor load it once.
  if (isMultiplyAccumulate(op)) {
    int64_t sums = resources.registers / 2 / vectors;
    for (unsigned loop : llvm::reverse(parallel))
      if (loop != laneLoop) {
        vector[loop] = std::clamp<int64_t>(std::min(sums, extents[loop]), 1, 4);
        sums /= vector[loop];
      }
  }

  int64_t depth = 1;
  for (unsigned loop : reductions)
    depth =
        std::min(depth * std::min(extents[loop], kMinElements), kMinElements);
  // A transpose goes by squares, each of which is turned in registers.
  std::optional<unsigned> across = getTransposedLoop(op, laneLoop);
  if (across) {
    vector[laneLoop] = vector[*across] = std::min<int64_t>(
        resources.lanes, llvm::bit_floor<uint64_t>(
                             std::min(extents[laneLoop], extents[*across])));
  }
  Sizes workgroup = getSmallestWorkgroup(op, vector);
  if (across)
    workgroup[*across] *= 2;
  growTile(workgroup, op, parallel, kMinElements / depth);
  setTiles(config, workgroup, none, vector, resources.lanes);
  return success();
}
