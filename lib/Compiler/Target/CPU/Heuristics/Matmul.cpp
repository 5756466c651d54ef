// Chooses the register tile of a contraction whose columns fill vectors.

#include "Matmul.h"

#include "sluice/Analysis/Weights.h"
#include "sluice/Codegen/Marks.h"
#include "sluice/Codegen/OpKinds.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::cpu;
using linalg::LinalgOp;

Resources::Resources(LinalgOp op)
    : Resources(op, readOptions<CPUCore>(op),
                readOptions<CPUTilingParameters>(op)) {}

Resources::Resources(LinalgOp op, const CPUCore &core,
                     const CPUTilingParameters &parameters)
    : parameters(parameters), registers(core.vectorRegisters),
      l1Bytes(std::max<int64_t>(core.l1Bytes, 16 << 10)),
      l2Bytes(std::max<int64_t>(core.l2Bytes, 128 << 10)),
      fmaPerCycle(core.fmaPerCycle) {
  // Narrower types are mostly computed in 32 bits.
  lanes =
      std::max<int64_t>(core.vectorBytes, 16) /
      std::clamp<int64_t>(getStorageBytes(op->getResult(0).getType()), 4, 8);
  // Of the CPUs that have vectors of a fixed size, only those with AVX-512 do.
  hasCheapMasks = core.vectorBytes >= 64;
}

std::optional<Matmul> Matmul::match(LinalgOp op) {
  std::optional<Contraction> view = Contraction::match(op);
  if (!view || !view->hasInnermostN())
    return std::nullopt;
  Matmul matmul{*view, view->n.back(), {}, estimateExtents(op)};
  for (AffineExpr dim :
       op.getIndexingMapsArray().back().getResults().drop_back())
    if (unsigned loop = *getPlainLoop(dim); !llvm::is_contained(view->m, loop))
      matmul.batchLoops.push_back(loop);
  return matmul;
}

int64_t Matmul::getRHSBytes() const {
  return std::min<int64_t>(count(reductionLoops) * count(columnLoop),
                           1LL << 50) *
         getStorageBytes(rhs->get().getType());
}

bool Matmul::isStreamed(const Resources &resources) const {
  Value operand = rhs->get();
  return reductionLoops.size() == 1 &&
         count(m) <= resources.parameters.streamMaxRows &&
         !op.hasDynamicShape() && !operand.getDefiningOp<linalg::UnPackOp>() &&
         getStride(*rhs, columnLoop) == Stride::Contiguous &&
         count(columnLoop) * getStorageBytes(operand.getType()) >=
             resources.parameters.streamMinRowBytes &&
         getRHSBytes() > resources.l2Bytes / 4;
}

std::optional<unsigned> cpu::getProducerLoop(OpOperand &input, unsigned loop) {
  auto user = cast<LinalgOp>(input.getOwner());
  std::optional<unsigned> dim =
      user.getMatchingIndexingMap(&input).getResultPosition(
          getAffineDimExpr(loop, user.getContext()));
  if (!dim)
    return std::nullopt;
  auto result = cast<OpResult>(input.get());
  return getPlainLoop(cast<LinalgOp>(result.getOwner())
                          .getIndexingMapMatchingResult(result)
                          .getResult(*dim));
}

/// The cycles of one reduction step: those of its multiply-adds, of its loads,
/// or of waiting for an accumulator. The terms that are added stand for the
/// loop itself and for loads that miss L1.
static double estimateCycles(int64_t rows, int64_t vectors,
                             const Resources &resources) {
  const CPUTilingParameters &core = resources.parameters;
  return std::max({1.0 * rows * vectors / resources.fmaPerCycle,
                   1.0 * (rows + vectors) / core.loadsPerCycle,
                   1.0 * core.fmaLatency}) +
         0.1 * rows + 0.2 * vectors + 0.25;
}

namespace {
/// What it takes to decode one vector of a narrow `rhs` to floats.
struct DecodingCost {
  explicit DecodingCost(const Matmul &matmul);

  int64_t operations = 0;
  /// One for scales and zero points. More cost less as operands in memory than
  /// as lost accumulators.
  int64_t registers = 0;
};
} // namespace

DecodingCost::DecodingCost(const Matmul &matmul) {
  LinalgOp op = matmul.op;
  if (!isNarrow(matmul.rhs->get().getType()) ||
      !isa<FloatType>(getElementTypeOrSelf(op->getResult(0))))
    return;
  int64_t scales =
      llvm::count_if(op.getDpsInputOperands(), [&](OpOperand *input) {
        return input != matmul.rhs &&
               matmul.op.payloadUsesValueFromOperand(input) &&
               op.getMatchingIndexingMap(input).isFunctionOfDim(
                   matmul.columnLoop);
      });
  // The load widens, and one more operation gives a float.
  operations = 2 + scales;
  registers = std::min<int64_t>(scales, 1);
}

/// The tiles of `size` that cover `extent`: on average, if that is not known.
static double countTiles(int64_t extent, int64_t size) {
  if (ShapedType::isDynamic(extent))
    return (kTypicalExtent / 2.0 + (size - 1) / 2.0) / size;
  return llvm::divideCeil(std::max<int64_t>(extent, 1), size);
}

/// With a `width`, the tile spans one panel of it, or several whole ones.
static SmallVector<int64_t> chooseTile(const Matmul &matmul,
                                       const Resources &resources,
                                       bool isPacked,
                                       std::optional<int64_t> width) {
  const CPUTilingParameters &limits = resources.parameters;
  LinalgOp op = matmul.op;
  SmallVector<int64_t> extents = op.getStaticLoopRanges();
  ArrayRef<unsigned> rowLoops = matmul.m;
  int64_t inner = rowLoops.empty() ? 1 : extents[rowLoops.back()];
  int64_t outer = rowLoops.size() < 2 ? 1 : extents[rowLoops.end()[-2]];

  auto pad = matmul.lhs->get().getDefiningOp<tensor::PadOp>();
  bool isPadded = pad && pad->hasAttr(kInPlaceAttrName);
  // Without a fused multiply-add, each multiplication needs a register.
  int64_t registers =
      resources.registers -
      (isa<FloatType>(getElementTypeOrSelf(op->getResult(0))) ? 0 : 1);

  DecodingCost decoding(matmul);

  SmallVector<int64_t> best(extents.size(), 1);
  best[matmul.columnLoop] = width.value_or(resources.lanes);
  double bestCycles = INFINITY;
  auto consider = [&](int64_t outerRows, int64_t innerRows, int64_t vectors) {
    int64_t rows = outerRows * innerRows;
    // Rows whose distance is not a constant each take an address register.
    bool addressed = isPadded || op.hasDynamicShape() ||
                     inner % innerRows != 0 || outer % outerRows != 0;
    int64_t columns = vectors * resources.lanes;
    if (width && columns % *width != 0)
      columns = *width;
    // A ragged tile masks all its loads, and a panel needs that for none.
    int64_t extent = extents[matmul.columnLoop];
    bool isRagged = ShapedType::isDynamic(extent) ||
                    (extent > columns && extent % columns != 0);
    int64_t masks = isRagged && (!isPacked || columns > width.value_or(columns))
                        ? vectors
                        : 0;
    int64_t maskRegisters = resources.hasCheapMasks ? 0 : masks;
    if (rows > (addressed ? limits.maxAddressedTileRows : limits.maxTileRows) ||
        rows * vectors + (rows > 1 ? vectors : 1) + 1 + maskRegisters +
                decoding.registers * vectors >
            registers ||
        static_cast<int64_t>(llvm::divideCeil(columns, resources.lanes)) !=
            vectors)
      return;
    double cycles = (estimateCycles(rows, vectors, resources) + 0.4 * masks +
                     0.25 * decoding.operations * vectors) *
                    countTiles(outer, outerRows) *
                    countTiles(inner, innerRows) *
                    countTiles(extents[matmul.columnLoop], columns);
    // Of two tiles that take equally long, the larger loads less.
    cycles *= 1 - 1e-6 * rows * vectors;
    if (cycles >= bestCycles)
      return;
    bestCycles = cycles;
    best[matmul.columnLoop] = columns;
    for (auto [loop, size] :
         llvm::zip(llvm::reverse(rowLoops), std::array{innerRows, outerRows}))
      best[loop] = size;
  };
  for (int64_t vectors = 1; vectors <= limits.maxTileVectors; ++vectors)
    for (int64_t outerRows = 1; outerRows <= limits.maxTileRows; ++outerRows)
      for (int64_t innerRows = 1; innerRows <= limits.maxTileRows; ++innerRows)
        consider(outerRows, innerRows, vectors);
  return best;
}

SmallVector<int64_t> cpu::chooseRegisterTile(const Matmul &matmul,
                                             const Resources &resources) {
  auto unpack = matmul.rhs->get().getDefiningOp<linalg::UnPackOp>();
  return unpack ? chooseTile(matmul, resources, /*isPacked=*/true,
                             unpack.getStaticInnerTiles().back())
                : chooseTile(matmul, resources, /*isPacked=*/false, {});
}

int64_t cpu::choosePanelWidth(const Matmul &matmul,
                              const Resources &resources) {
  return chooseTile(matmul, resources, /*isPacked=*/true,
                    {})[matmul.columnLoop];
}
