// Gives the work on each accumulator of a stream to the thread that holds it.
//
// Warp `w` holds rows `16 * w` to `16 * w + 15`. Of each 8 columns, its lane
// `4 * g + t` holds columns `2 * t` and `2 * t + 1` of row `g`, and then those
// of row `g + 8`.

#include "../Kernel.h"

#include "sluice/Target/CUDA/Passes.h"
#include "sluice/Target/GPU/MMA/Dialect.h"
#include "sluice/Target/GPU/Threads.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IRMapping.h"

namespace sluice {
#define GEN_PASS_DEF_CUDAFOLLOWACCUMULATORS
#include "sluice/Target/CUDA/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;
using namespace sluice::simt;
using Values = SmallVector<Value>;

namespace {
/// Neighbouring accumulators of one row.
struct Run {
  /// The least column that any lane has for it, and this lane's own.
  int64_t least;
  Value column;
  Values values;
};

class Follower {
public:
  Follower(scf::ForallOp loop, ArrayRef<mma::ExtractOp> reads)
      : loop(loop), reads(reads), read(reads.front()), b(loop.getLoc(), loop) {}

  void run();

private:
  Value add(Value value, int64_t constant) {
    return emitScaled(b, value, 1, emitIndex(b, constant));
  }
  /// The thread's runs in the upper (0) or the lower (1) of its two rows.
  SmallVector<Run> emitRuns(int64_t half, Value inQuad);
  /// Where the loop's iterations along `index` end.
  OpFoldResult getEnd(Value index);
  /// Goes on under the condition that `place`, which is below `limit`, is one
  /// of the loop's iterations along `index`.
  void enterIfInside(Value index, Value place, int64_t limit);
  void emitIteration(Value row, const Run &run);

  scf::ForallOp loop;
  ArrayRef<mma::ExtractOp> reads;
  mma::ExtractOp read;
  LocBuilder b;
};
} // namespace

SmallVector<Run> Follower::emitRuns(int64_t half, Value inQuad) {
  auto get = [&](int64_t block, int64_t place) -> Value {
    return vector::ExtractOp::create(b, read.getSum(),
                                     4 * block + 2 * half + place);
  };
  SmallVector<Run> runs;
  int64_t blocks = read.getSum().getType().getNumElements() / 4;
  auto length = static_cast<int64_t>(read.getNumResults());
  Value zero = emitIndex(b, 0);
  if (length <= 2) {
    Value first = emitScaled(b, inQuad, 2, zero);
    for (int64_t block = 0; block < blocks; ++block)
      for (int64_t place = 0; place < 2; ++place) {
        if (int64_t least = 8 * block + place; place % length == 0)
          runs.push_back({least, add(first, least), {}});
        runs.back().values.push_back(get(block, place));
      }
    return runs;
  }

  // Two lanes swap pairs: the even one gets four columns of one block, and the
  // odd one those of the next.
  Values digits = emitDigits(b, inQuad, {zero, emitIndex(b, 2)});
  Value first = emitScaled(b, digits[1], 8, emitScaled(b, digits[0], 4, zero));
  Value isOdd =
      arith::CmpIOp::create(b, arith::CmpIPredicate::ne, digits[1], zero);
  for (int64_t block = 0; block < blocks; block += 2) {
    Values values(4);
    for (int64_t place = 0; place < 2; ++place) {
      Value left = get(block, place), right = get(block + 1, place);
      Value other = gpu::ShuffleOp::create(
                        b, arith::SelectOp::create(b, isOdd, left, right), 1,
                        kWarpSize, gpu::ShuffleMode::XOR)
                        .getShuffleResult();
      values[place] = arith::SelectOp::create(b, isOdd, other, left);
      values[2 + place] = arith::SelectOp::create(b, isOdd, right, other);
    }
    runs.push_back({8 * block, add(first, 8 * block), values});
  }
  return runs;
}

OpFoldResult Follower::getEnd(Value index) {
  // A loop with one iteration has been folded to the index 0.
  auto counter = dyn_cast<BlockArgument>(index);
  return counter ? loop.getMixedUpperBound()[counter.getArgNumber()]
                 : b.getIndexAttr(1);
}

void Follower::enterIfInside(Value index, Value place, int64_t limit) {
  OpFoldResult end = getEnd(index);
  if (getConstantIntValue(end).value_or(0) < limit)
    b.setInsertionPointToStart(
        scf::IfOp::create(b, arith::CmpIOp::create(b, arith::CmpIPredicate::ult,
                                                   place, emitIndex(b, end)))
            .thenBlock());
}

void Follower::emitIteration(Value row, const Run &run) {
  IRMapping values;
  for (auto [counter, upper, step] :
       llvm::zip_equal(loop.getInductionVars(), loop.getMixedUpperBound(),
                       loop.getMixedStep())) {
    Value own = counter == read.getRow() ? row : run.column;
    // Along any other loop, the accumulators are broadcast.
    if (counter != read.getRow() && counter != read.getColumn()) {
      auto along = scf::ForOp::create(b, emitIndex(b, 0), emitIndex(b, upper),
                                      emitIndex(b, step));
      b.setInsertionPointToStart(along.getBody());
      own = along.getInductionVar();
    }
    values.map(counter, own);
  }
  for (mma::ExtractOp each : reads)
    values.map(each.getRun(), run.values);
  for (Operation &op : loop.getBody()->without_terminator())
    if (!isa<mma::ExtractOp>(op))
      b.clone(op, values);
}

void Follower::run() {
  int64_t count = getThreadCount(loop->getParentOfType<func::FuncOp>());
  auto threads = scf::ForallOp::create(
      b, ArrayRef<OpFoldResult>{b.getIndexAttr(count)}, ValueRange(),
      b.getArrayAttr(
          b.getAttr<gpu::GPUThreadMappingAttr>(gpu::MappingId::LinearDim0)));
  b.setInsertionPointToStart(threads.getBody());
  Values digits =
      emitDigits(b, threads.getInductionVar(0),
                 {emitIndex(b, 0), emitIndex(b, 8), emitIndex(b, 4)});
  Value upperRow = emitScaled(b, digits[0], 16, digits[1]);
  std::optional<int64_t> columns =
      getConstantIntValue(getEnd(read.getColumn()));
  for (int64_t half = 0; half < 2; ++half) {
    OpBuilder::InsertionGuard guard(b);
    // A whole warp shuffles, so that comes before any condition.
    SmallVector<Run> runs = emitRuns(half, digits[2]);
    Value row = add(upperRow, 8 * half);
    enterIfInside(read.getRow(), row, count / 2);
    for (const Run &run : runs) {
      if (columns && run.least >= *columns)
        break;
      OpBuilder::InsertionGuard inner(b);
      enterIfInside(read.getColumn(), run.column, (run.least | 15) + 1);
      emitIteration(row, run);
    }
  }
  loop.erase();
}

static LogicalResult followAccumulators(func::FuncOp function) {
  SmallVector<mma::ExtractOp> reads;
  function.walk([&](mma::ExtractOp read) { reads.push_back(read); });
  if (reads.empty())
    return success();
  mma::ExtractOp first = reads.front();
  auto loop = dyn_cast<scf::ForallOp>(first->getParentOp());
  auto stepsBy = [&](Value index, int64_t step) {
    auto counter = dyn_cast<BlockArgument>(index);
    return counter ? counter.getOwner() == loop.getBody() &&
                         loop.getStaticStep()[counter.getArgNumber()] == step
                   : isZeroInteger(index);
  };
  auto length = static_cast<int64_t>(first.getNumResults());
  for (mma::ExtractOp read : reads)
    if (!loop || read->getParentOp() != loop || !isThreadLoop(loop) ||
        loop.getNumResults() != 0 || !llvm::is_contained({1, 2, 4}, length) ||
        !llvm::equal(read->getOperands(), first->getOperands()) ||
        read.getNumResults() != first.getNumResults() ||
        !stepsBy(read.getRow(), 1) || !stepsBy(read.getColumn(), length))
      return emitError(read.getLoc(),
                       "each iteration of one bufferized loop over threads "
                       "must read its own run of 1, 2 or 4 accumulators");
  Follower(loop, reads).run();
  return success();
}

namespace {
struct FollowAccumulators
    : sluice::impl::CUDAFollowAccumulatorsBase<FollowAccumulators> {
  void runOnOperation() override {
    if (failed(followAccumulators(getOperation())))
      signalPassFailure();
  }
};
} // namespace
