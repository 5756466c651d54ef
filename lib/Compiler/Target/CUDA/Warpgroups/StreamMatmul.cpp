// Replaces a workgroup's matmul by a stream of tiles through its warpgroups.

#include "../../GPU/Reductions.h"
#include "Operands.h"

#include "sluice/Codegen/Tiling.h"
#include "sluice/Dialect/TargetOptions.h"
#include "sluice/Target/CUDA/Passes.h"
#include "sluice/Target/CUDA/Target.h.inc"

#include "mlir/Analysis/SliceAnalysis.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"

namespace sluice {
#define GEN_PASS_DEF_CUDASTREAMMATMUL
#include "sluice/Target/CUDA/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;
using namespace sluice::simt;
using linalg::LinalgOp;
using Values = SmallVector<Value>;

static bool dependsOn(Value value, Value source) {
  Operation *op = value.getDefiningOp();
  return value == source ||
         (op && llvm::any_of(op->getOperands(), [&](Value operand) {
            return dependsOn(operand, source);
          }));
}

/// Gives the loop over workgroups one dimension, which goes down a band of rows
/// before it takes the next column. The workgroups that run at one time then
/// cover a block, and read far less than those of a whole row would. Returns
/// whether each pair of neighbours lies in one column.
static bool orderInBands(scf::ForallOp loop, mma::StreamOp stream,
                         int64_t band) {
  enum Kind : uint8_t { Batch, Row, Column };
  LocBuilder b(loop.getLoc(), loop);
  std::array<Values, 3> counters, counts;
  std::array<OpFoldResult, 3> totals;
  totals.fill(b.getIndexAttr(1));
  auto apply = [&](AffineExpr expr, ArrayRef<OpFoldResult> operands) {
    return affine::makeComposedFoldedAffineApply(b, b.getLoc(), expr, operands);
  };
  AffineExpr x, y, z;
  bindSymbols(b.getContext(), x, y, z);
  DenseMap<Value, int64_t> steps;
  for (auto [counter, upper, step] :
       llvm::zip_equal(loop.getInductionVars(), loop.getMixedUpperBound(),
                       loop.getStaticStep())) {
    Kind kind = !dependsOn(stream.getB(), counter)   ? Row
                : !dependsOn(stream.getA(), counter) ? Column
                                                     : Batch;
    OpFoldResult count = apply(x.ceilDiv(step), upper);
    counters[kind].push_back(counter);
    counts[kind].push_back(emitIndex(b, count));
    totals[kind] = apply(x * y, {totals[kind], count});
    steps[counter] = step;
  }
  auto flat =
      scf::ForallOp::create(b, ArrayRef{apply(x * y * z, totals)},
                            loop.getOutputs(), /*mapping=*/std::nullopt);

  b.setInsertionPointToStart(flat.getBody());
  Value rows = emitIndex(b, totals[Row]),
        columns = emitIndex(b, totals[Column]);
  Values outer = emitDigits(b, flat.getInductionVar(0),
                            {emitIndex(b, totals[Batch]),
                             b.createOrFold<arith::MulIOp>(rows, columns)});
  Value zero = emitIndex(b, 0);
  Values inPlane =
      emitDigits(b, outer[1], {rows, emitScaled(b, columns, band, zero)});
  Value top = emitScaled(b, inPlane[0], band, zero),
        height = emitIndex(b, band);
  std::optional<int64_t> known = getConstantIntValue(rows);
  if (!known || *known % band != 0)
    height =
        arith::MinUIOp::create(b, height, arith::SubIOp::create(b, rows, top));
  Values inBand = emitDigits(b, inPlane[1], {columns, height});
  Values numbers = {outer[0], emitScaled(b, inBand[1], 1, top), inBand[0]};
  for (auto [number, own, radices] : llvm::zip_equal(numbers, counters, counts))
    for (auto [counter, digit] :
         llvm::zip_equal(own, emitDigits(b, number, radices)))
      counter.replaceAllUsesWith(emitScaled(b, digit, steps[counter], zero));

  IRRewriter rewriter(b);
  Values arguments(loop.getRank(), zero);
  llvm::append_range(arguments, flat.getRegionOutArgs());
  rewriter.eraseOp(flat.getTerminator());
  rewriter.mergeBlocks(loop.getBody(), flat.getBody(), arguments);
  rewriter.replaceOp(loop, flat);
  return known && *known % 2 == 0 && band % 2 == 0;
}

namespace {
class Streamer {
public:
  Streamer(LinalgOp op, const MatmulAxes &axes)
      : op(op), axes(axes), b(op.getLoc(), op), reduction(b, op) {}

  LogicalResult run(func::FuncOp function);

private:
  LogicalResult emitStream();
  /// Replaces the op by its init plus a tensor that stands for the stream's
  /// accumulators.
  void replaceOp();
  /// Lets the thread that is given a slice of that tensor read the stream.
  LogicalResult readAccumulators();

  LinalgOp op;
  MatmulAxes axes;
  LocBuilder b;
  Reduction reduction;
  /// By loop.
  SmallVector<int64_t> tile;
  int64_t runLength = 1;
  mma::StreamOp stream;
};
} // namespace

LogicalResult Streamer::emitStream() {
  Value operands[2];
  int64_t rows = tile[axes.loops[MatmulAxes::Rows]],
          columns = tile[axes.loops[MatmulAxes::Columns]];
  int64_t threads = rows / kWarpgroupRows * kWarpgroupSize;
  unsigned depth = axes.loops[MatmulAxes::Depth];
  SmallVector<unsigned> terms = reduction.terms;
  llvm::erase(terms, depth);
  terms.push_back(depth);
  for (auto axis : {MatmulAxes::Rows, MatmulAxes::Columns}) {
    bool isA = axis == MatmulAxes::Rows;
    auto matrix = VectorType::get(
        {isA ? rows : kLineElements, isA ? kLineElements : columns},
        axes.getOperandType());
    mma::TilesOp tiles =
        emitTiles(b, axes, axis, terms,
                  b.getType<mma::FragmentType>(
                      isA ? mma::Role::A : mma::Role::B, matrix, threads));
    if (!tiles)
      return b.emitError("no tensor map describes an operand of this matmul");
    operands[axis] = tiles;
  }
  Values counts;
  for (unsigned loop : terms)
    counts.push_back(b.createOrFold<arith::CeilDivUIOp>(
        emitIndex(b, reduction.extents[loop]),
        emitIndex(b, loop == depth ? kLineElements : 1)));
  stream = mma::StreamOp::create(
      b, VectorType::get(rows * columns / threads, b.getF32Type()), operands[0],
      operands[1], counts, readConfig(op, "getRingStages"),
      std::max<int64_t>(readConfig(op, "getClusterSize"), 1));
  setThreadCount(op->getParentOfType<func::FuncOp>(), threads);
  return success();
}

void Streamer::replaceOp() {
  SmallVector<int64_t> shape;
  SmallVector<OpFoldResult> sizes;
  for (unsigned loop : reduction.rows) {
    shape.push_back(tile[loop]);
    sizes.push_back(reduction.extents[loop]);
  }
  auto whole = UnrealizedConversionCastOp::create(
      b, RankedTensorType::get(shape, getElementTypeOrSelf(op->getResult(0))),
      stream.getResult());
  SmallVector<OpFoldResult> zeros(shape.size(), b.getIndexAttr(0)),
      ones(shape.size(), b.getIndexAttr(1));
  Value accumulators =
      tensor::ExtractSliceOp::create(b, whole.getResult(0), zeros, sizes, ones);
  reduction.replaceByTotal(accumulators);
}

LogicalResult Streamer::readAccumulators() {
  auto getPlace = [&](size_t axis) {
    return llvm::find(reduction.rows, axes.loops[axis]) -
           reduction.rows.begin();
  };
  Operation *whole = *stream->user_begin();
  Type element = getElementTypeOrSelf(whole->getResult(0));
  SmallVector<Operation *> slices(whole->getUsers());
  for (size_t i = 0; i < slices.size(); ++i) {
    auto slice = dyn_cast<tensor::ExtractSliceOp>(slices[i]);
    if (!slice)
      return emitError(slices[i]->getLoc(),
                       "this op needs more of a matmul's result at once than "
                       "one thread of a warpgroup holds");
    if (!isThreadLoop(slice->getParentOp())) {
      llvm::append_range(slices, slice->getUsers());
      continue;
    }
    b.setInsertionPoint(slice);
    SmallVector<OpFoldResult> offsets = slice.getMixedOffsets();
    Values values = mma::ExtractOp::create(
                        b, SmallVector<Type>(runLength, b.getF32Type()), stream,
                        emitIndex(b, offsets[getPlace(MatmulAxes::Rows)]),
                        emitIndex(b, offsets[getPlace(MatmulAxes::Columns)]))
                        .getRun();
    for (Value &value : values)
      value = convertScalarToDtype(b, b.getLoc(), value, element,
                                   /*isUnsignedCast=*/false);
    SmallVector<int64_t> shape(offsets.size(), 1);
    shape[getPlace(MatmulAxes::Columns)] = runLength;
    offsets.assign(shape.size(), b.getIndexAttr(0));
    slice.replaceAllUsesWith(b.createOrFold<tensor::ExtractSliceOp>(
        slice.getType(),
        tensor::FromElementsOp::create(b, RankedTensorType::get(shape, element),
                                       values),
        offsets, slice.getMixedSizes(), slice.getMixedStrides()));
  }
  for (Operation *slice : llvm::reverse(slices))
    slice->erase();
  whole->erase();
  return success();
}

LogicalResult Streamer::run(func::FuncOp function) {
  LoweringConfigAttrInterface config = getLoweringConfig(op);
  tile = config.getTileSizeVals(TilingLevel::Distribution);
  SmallVector<int64_t> thread = config.getTileSizeVals(TilingLevel::Register);
  auto isCovered = [&](unsigned loop) {
    std::optional<int64_t> most = getUpperBound(reduction.extents[loop]);
    return most && *most <= tile[loop];
  };
  if (tile.size() != op.getNumLoops() || thread.size() != tile.size() ||
      !llvm::all_of(reduction.rows, isCovered) ||
      tile[axes.loops[MatmulAxes::Rows]] % kWarpgroupRows != 0 ||
      tile[axes.loops[MatmulAxes::Columns]] % kLineElements != 0)
    return b.emitError("this op's config does not cover the workgroup's tile");
  runLength = thread[axes.loops[MatmulAxes::Columns]];
  if (failed(emitStream()))
    return failure();
  replaceOp();
  if (failed(distributeToThreads(function)) || failed(readAccumulators()))
    return failure();

  auto workgroups = dyn_cast<scf::ForallOp>(stream->getParentOp());
  if (!workgroups ||
      !orderInBands(workgroups, stream,
                    readOptions<WarpgroupParameters>(function).warpgroupBand))
    stream.setCluster(1);
  return success();
}

static LogicalResult streamMatmul(func::FuncOp function) {
  SmallVector<LinalgOp> ops =
      llvm::filter_to_vector(getComputeOps(function), [](LinalgOp op) {
        return op.getNumReductionLoops() != 0;
      });
  if (ops.empty())
    return success();
  std::optional<MatmulAxes> axes = MatmulAxes::match(ops.front());
  if (ops.size() > 1 || !axes || readConfig(ops.front(), "getRingStages") < 2)
    return emitError(ops.back().getLoc(),
                     "a kernel on warpgroups has one matmul with a ring of "
                     "stages, and no other reduction");
  return Streamer(ops.front(), *axes).run(function);
}

namespace {
struct StreamMatmul : sluice::impl::CUDAStreamMatmulBase<StreamMatmul> {
  void runOnOperation() override {
    if (failed(streamMatmul(getOperation())))
      signalPassFailure();
  }
};
} // namespace
