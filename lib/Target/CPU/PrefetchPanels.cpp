// Fetches a product's next panel while its rows pass over the present one.

#include "Prefetch.h"

#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Target/CPU/Layouts/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

namespace sluice {
#define GEN_PASS_DEF_CPUPREFETCHPANELS
#include "sluice/Target/CPU/Layouts/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::cpu;

/// The processor's own prefetchers see to shorter panels.
static constexpr int64_t kMinPanelBytes = 16 << 10;

static std::optional<int64_t> getMostIterations(scf::ForOp loop) {
  std::optional<int64_t> step = getConstantIntValue(loop.getStep());
  FailureOr<int64_t> end = ValueBoundsConstraintSet::computeConstantBound(
      presburger::BoundType::UB, loop.getUpperBound(), nullptr,
      /*closedUB=*/true);
  if (!step || failed(end) || *end <= 0 || !isZeroInteger(loop.getLowerBound()))
    return std::nullopt;
  return llvm::divideCeil(*end, *step);
}

/// `read` starts a step of a reduction over a block of a buffer. Each pass of
/// the rows over that block fetches an equal part of the next one, so that
/// memory is asked at an even rate.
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

  // The reduction's loops carry sums, and the loops over rows are next outside.
  SmallVector<std::pair<scf::ForOp, int64_t>> stepLoops, rowLoops;
  int64_t steps = 0, passes = 1;
  for (auto loop = read->getParentOfType<scf::ForOp>(); loop;
       loop = loop->getParentOfType<scf::ForOp>()) {
    auto moved = llvm::find_if(
        indices, [&](Value index) { return dependsOn(index, loop); });
    std::optional<int64_t> iterations = getMostIterations(loop);
    if (!iterations)
      return;
    if (moved == indices.end()) {
      rowLoops.emplace_back(loop, passes);
      passes *= *iterations;
    } else if (loop.getNumResults() != 0) {
      int64_t weight = strides[moved - indices.begin()] / width;
      stepLoops.emplace_back(loop, weight);
      steps = *iterations * *getConstantIntValue(loop.getStep()) * weight;
    }
  }
  int64_t block = steps * width, perStep = llvm::divideCeil(width, passes);
  if (passes < 2 || block >= type.getNumElements() ||
      block * bytes < kMinPanelBytes)
    return;

  ImplicitLocOpBuilder b(read.getLoc(), read);
  auto number = [&](int64_t n) { return arith::ConstantIndexOp::create(b, n); };
  Value place = number(block);
  auto add = [&](Value index, int64_t factor) {
    place = arith::AddIOp::create(
        b, place, arith::MulIOp::create(b, index, number(factor)));
  };
  for (auto [loop, weight] : rowLoops)
    add(arith::DivUIOp::create(b, loop.getInductionVar(), loop.getStep()),
        weight * steps * perStep);
  for (auto [loop, weight] : stepLoops)
    add(loop.getInductionVar(), weight * (perStep - width));
  emitPrefetches(b, buffer, indices, place, perStep);
}

/// `read` starts a step of a reduction over a few lines of a matrix, along
/// which the columns then move. Each such run fetches an equal part of the next
/// few lines.
static void prefetchLines(vector::TransferReadOp read) {
  auto buffer = read.getBase().getDefiningOp<BufferOp>();
  auto stepLoop = dyn_cast<scf::ForOp>(read->getParentOp());
  ValueRange indices = read.getIndices();
  if (!buffer || !buffer.getType().hasStaticShape() || indices.size() < 2 ||
      !stepLoop || stepLoop.getNumResults() == 0)
    return;
  Value line = indices.drop_back().back(), column = indices.back();
  auto columnLoop = dyn_cast<scf::ForOp>(stepLoop->getParentOp());
  if (!columnLoop || !dependsOn(line, stepLoop) ||
      !dependsOn(column, columnLoop) ||
      llvm::any_of(buffer->getUsers(), [&](Operation *other) {
        return isa<vector::TransferReadOp>(other) &&
               other->getBlock() == read->getBlock() &&
               other->isBeforeInBlock(read);
      }))
    return;
  auto rowLoop = dyn_cast<scf::ForOp>(columnLoop->getParentOp());
  auto partLoop = rowLoop ? rowLoop->getParentOfType<scf::ForOp>() : rowLoop;
  if (!partLoop || dependsOn(line, rowLoop) || !dependsOn(line, partLoop))
    return;
  std::optional<int64_t> steps = getMostIterations(stepLoop);
  std::optional<int64_t> runs = getMostIterations(columnLoop);
  std::optional<int64_t> passes = getMostIterations(rowLoop);
  if (!steps || !runs || !passes || !isOneInteger(stepLoop.getStep()))
    return;

  MemRefType type = buffer.getType();
  int64_t width = *getConstantIntValue(columnLoop.getStep());
  int64_t perStep = llvm::divideCeil(width, *passes);
  ImplicitLocOpBuilder b(read.getLoc(), read);
  AffineExpr step, run, pass;
  bindDims(b.getContext(), step, run, pass);
  AffineExpr done =
      (pass.floorDiv(*getConstantIntValue(rowLoop.getStep())) * *runs +
       run.floorDiv(width)) *
      (*steps * perStep);
  int64_t length = type.getShape().back(), span = *runs * width;
  // From where the read is, back to the corner of these lines, and on.
  AffineExpr distance = (*steps - step + done.floorDiv(span)) * length - run +
                        done % span + step * perStep;
  Value place = affine::AffineApplyOp::create(
      b, AffineMap::get(3, 0, distance),
      ValueRange{stepLoop.getInductionVar(), columnLoop.getInductionVar(),
                 rowLoop.getInductionVar()});
  emitPrefetches(b, buffer, indices, place, perStep);
}

namespace {
struct CPUPrefetchPanelsPass
    : sluice::impl::CPUPrefetchPanelsBase<CPUPrefetchPanelsPass> {
  void runOnOperation() override {
    getOperation().walk(prefetchPanel);
    getOperation().walk(prefetchLines);
  }
};
} // namespace
