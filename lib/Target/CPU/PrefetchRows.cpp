// Fetches the next row while a kernel passes over the present one again.

#include "Prefetch.h"

#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Target/CPU/Layouts/Passes.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace sluice {
#define GEN_PASS_DEF_CPUPREFETCHROWS
#include "sluice/Target/CPU/Layouts/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::cpu;

/// A smaller buffer is likely to be in the cache, and longer rows overflow it.
static constexpr int64_t kMinBufferBytes = 1 << 20, kMaxRowBytes = 64 << 10;

/// The second of the loops that read `buffer` along a row. The first has waited
/// for the row, so that memory is idle during this one.
static vector::TransferReadOp findSecondSweep(func::FuncOp function,
                                              Value buffer) {
  SetVector<Operation *> sweeps;
  vector::TransferReadOp second;
  function.walk([&](vector::TransferReadOp read) {
    auto loop = dyn_cast<scf::ForOp>(read->getParentOp());
    if (read.getBase() == buffer && loop &&
        getConstantIntValue(loop.getStep()) &&
        dependsOn(read.getIndices().back(), loop) && sweeps.insert(loop) &&
        sweeps.size() == 2)
      second = read;
  });
  return second;
}

static void prefetchRows(func::FuncOp function, BufferOp buffer) {
  MemRefType type = buffer.getType();
  if (!type.hasStaticShape() || type.getRank() < 2 ||
      type.getNumElements() < kMinBufferBytes / getStorageBytes(type) ||
      type.getShape().back() > kMaxRowBytes / getStorageBytes(type))
    return;
  vector::TransferReadOp read = findSecondSweep(function, buffer);
  if (!read)
    return;
  int64_t step =
      *getConstantIntValue(cast<scf::ForOp>(read->getParentOp()).getStep());
  ImplicitLocOpBuilder b(read.getLoc(), read);
  Value row = arith::ConstantIndexOp::create(b, type.getShape().back());
  emitPrefetches(b, buffer, read.getIndices(), row, step);
  // A store, too, first fetches its line.
  for (BufferOp result : function.getOps<BufferOp>())
    if (result.getType().getShape() == type.getShape() &&
        llvm::any_of(result->getUsers(),
                     llvm::IsaPred<vector::TransferWriteOp, memref::SubViewOp>))
      emitPrefetches(b, result, read.getIndices(),
                     arith::ConstantIndexOp::create(b, 0), step);
}

namespace {
struct CPUPrefetchRowsPass
    : sluice::impl::CPUPrefetchRowsBase<CPUPrefetchRowsPass> {
  void runOnOperation() override {
    for (BufferOp buffer : getOperation().getOps<BufferOp>())
      prefetchRows(getOperation(), buffer);
  }
};
} // namespace
