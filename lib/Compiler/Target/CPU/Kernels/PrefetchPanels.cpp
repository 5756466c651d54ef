// Prefetches a matmul's next panel while its rows pass over the current one.

#include "Prefetch.h"

#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Dialect/TargetOptions.h"
#include "sluice/Target/CPU/Layouts/Passes.h"
#include "sluice/Target/CPU/Target.h.inc"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Transforms/LoopInvariantCodeMotionUtils.h"

namespace sluice {
#define GEN_PASS_DEF_CPUPREFETCHPANELS
#include "sluice/Target/CPU/Layouts/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::cpu;

/// How many panels are read side by side, with that of `read`. Their reads
/// differ only in indices that no step of the `reduction` loops moves.
static int64_t countPanels(vector::TransferReadOp read,
                           ArrayRef<std::pair<scf::ForOp, int64_t>> reduction) {
  auto agree = [&](Value own, Value other) {
    return own == other ||
           llvm::none_of(llvm::make_first_range(reduction),
                         [&](scf::ForOp loop) { return dependsOn(own, loop); });
  };
  return llvm::count_if(
      read->getBlock()->getOps<vector::TransferReadOp>(), [&](auto other) {
        return other.getBase() == read.getBase() &&
               isZeroInteger(other.getIndices().back()) &&
               llvm::all_of_zip(read.getIndices(), other.getIndices(), agree);
      });
}

/// `read` starts a step of a reduction over a block of a buffer. Each pass of
/// the rows over that block prefetches an equal part of the next one, so that
/// memory is asked at an even rate. A single pass over one panel is left to the
/// hardware, which does not keep up with several short ones.
static void prefetchPanel(vector::TransferReadOp read) {
  auto buffer = read.getBase().getDefiningOp<BufferOp>();
  ValueRange indices = read.getIndices();
  if (!buffer || !buffer.getType().hasStaticShape() || indices.size() < 3 ||
      !isZeroInteger(indices.back()))
    return;
  MemRefType type = buffer.getType();
  SmallVector<int64_t> strides = computeStrides(type.getShape());
  int64_t width = type.getShape().back(),
          bytes = getStorageBytes(buffer.getType());

  // The reduction's loops carry accumulators. Those over rows are next outside.
  SmallVector<std::pair<scf::ForOp, int64_t>> stepLoops, rowLoops;
  int64_t steps = 0, passes = 1;
  // The scales of a block stay the same throughout the innermost loops.
  Operation *step = read;
  for (auto loop = read->getParentOfType<scf::ForOp>(); loop;
       loop = loop->getParentOfType<scf::ForOp>()) {
    auto moved = llvm::find_if(
        indices, [&](Value index) { return dependsOn(index, loop); });
    std::optional<int64_t> iterations = getMostIterations(loop);
    if (!iterations)
      return;
    if (moved == indices.end() && loop.getNumResults() != 0 &&
        stepLoops.empty() && rowLoops.empty()) {
      step = loop;
    } else if (moved == indices.end()) {
      rowLoops.emplace_back(loop, passes);
      passes *= *iterations;
    } else if (loop.getNumResults() != 0) {
      int64_t weight = strides[moved - indices.begin()] / width;
      stepLoops.emplace_back(loop, weight);
      steps = *iterations * *getConstantIntValue(loop.getStep()) * weight;
    }
  }
  int64_t block = steps * width, perStep = llvm::divideCeil(width, passes);
  if (stepLoops.empty())
    return;
  int64_t panels = countPanels(read, stepLoops);
  int64_t least =
      readOptions<CPUPrefetchParameters>(read).prefetchMinPanelBytes;
  if (panels * block >= type.getNumElements() ||
      (panels < 2 && (passes < 2 || block * bytes < least)))
    return;

  for (Operation *inner = read; inner != step;) {
    inner = inner->getParentOfType<scf::ForOp>();
    moveLoopInvariantCode(cast<scf::ForOp>(inner));
  }
  if (llvm::any_of(indices, [&](Value index) {
        return step->isAncestor(index.getParentBlock()->getParentOp());
      }))
    return;
  ImplicitLocOpBuilder b(read.getLoc(), step);
  auto number = [&](int64_t n) { return arith::ConstantIndexOp::create(b, n); };
  Value place = number(panels * block);
  auto add = [&](Value index, int64_t weight) {
    place = arith::AddIOp::create(
        b, place, arith::MulIOp::create(b, index, number(weight)));
  };
  for (auto [loop, weight] : rowLoops)
    add(arith::DivUIOp::create(b, loop.getInductionVar(), loop.getStep()),
        weight * steps * perStep);
  for (auto [loop, weight] : stepLoops)
    add(loop.getInductionVar(), weight * (perStep - width));
  emitPrefetches(b, buffer, indices, place, perStep);
}

namespace {
struct CPUPrefetchPanelsPass
    : sluice::impl::CPUPrefetchPanelsBase<CPUPrefetchPanelsPass> {
  void runOnOperation() override {
    SmallVector<vector::TransferReadOp> reads;
    getOperation().walk(
        [&](vector::TransferReadOp read) { reads.push_back(read); });
    llvm::for_each(reads, prefetchPanel);
    getOperation().walk(prefetchLines);
  }
};
} // namespace
