// Fetches a product's next panel while its rows pass over the present one.

#include "sluice/Dialect/Dialect.h"
#include "sluice/Target/CPU/Layouts/Passes.h"

#include "Products.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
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

static constexpr int64_t kLineBytes = 64;
/// The processor's own prefetchers see to shorter panels.
static constexpr int64_t kMinPanelBytes = 16 << 10;

static bool dependsOn(Value index, scf::ForOp loop) {
  Operation *op = index.getDefiningOp();
  if (!op)
    return index == loop.getInductionVar();
  return loop->isAncestor(op) && llvm::any_of(op->getOperands(), [&](Value v) {
           return dependsOn(v, loop);
         });
}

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
static void prefetch(vector::TransferReadOp read) {
  auto buffer = read.getBase().getDefiningOp<BufferOp>();
  ValueRange indices = read.getIndices();
  if (!buffer || !buffer.getType().hasStaticShape() || indices.size() < 3 ||
      !isZeroInteger(indices.back()))
    return;
  MemRefType type = buffer.getType();
  SmallVector<int64_t> strides = computeStrides(type.getShape());
  int64_t width = type.getShape().back(), bytes = cpu::getElementBytes(buffer);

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
  for (auto [index, stride] : llvm::zip_equal(indices, strides))
    add(index, stride);
  for (auto [loop, weight] : rowLoops)
    add(arith::DivUIOp::create(b, loop.getInductionVar(), loop.getStep()),
        weight * steps * perStep);
  for (auto [loop, weight] : stepLoops)
    add(loop.getInductionVar(), weight * (perStep - width));

  int64_t size = type.getNumElements();
  Value flat = memref::ReinterpretCastOp::create(
      b, MemRefType::get(size, type.getElementType()), buffer, 0,
      ArrayRef(size), ArrayRef<int64_t>{1});
  for (int64_t offset = 0; offset < perStep; offset += kLineBytes / bytes)
    memref::PrefetchOp::create(
        b, flat, ValueRange(arith::AddIOp::create(b, place, number(offset))),
        /*isWrite=*/false, /*localityHint=*/2, /*isDataCache=*/true);
}

namespace {
struct CPUPrefetchPanelsPass
    : sluice::impl::CPUPrefetchPanelsBase<CPUPrefetchPanelsPass> {
  void runOnOperation() override { getOperation().walk(prefetch); }
};
} // namespace
