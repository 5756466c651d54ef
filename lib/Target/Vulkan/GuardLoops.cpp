// Fails a kernel whose loops the device has cut short.

#include "sluice/Target/GPU/Threads.h"
#include "sluice/Target/Vulkan/Passes.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace sluice {
#define GEN_PASS_DEF_VULKANGUARDLOOPS
#include "sluice/Target/Vulkan/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

static constexpr uint64_t kUnbounded = std::numeric_limits<uint64_t>::max();

static uint64_t boundTrips(scf::ForOp loop) {
  Value upper = loop.getUpperBound();
  std::optional<int64_t> step = getConstantIntValue(loop.getStep());
  if (!step || *step < 1 || !upper.getType().isIndex())
    return kUnbounded;
  std::optional<int64_t> lower = getConstantIntValue(loop.getLowerBound());
  std::optional<int64_t> most = simt::getUpperBound(upper);
  if (!most || !lower || *lower < 0)
    return kUnbounded;
  return *most > *lower ? llvm::divideCeil(*most - *lower, *step) : 0;
}

/// A loop's last test counts too. So does a branch that is not taken, since the
/// thread's neighbours may take it.
static uint64_t boundIterations(Operation *op) {
  uint64_t inside = 0;
  for (Region &region : op->getRegions())
    for (Operation &child : region.getOps())
      inside = llvm::SaturatingAdd(inside, boundIterations(&child));
  if (!isa<LoopLikeOpInterface>(op))
    return inside;
  auto loop = dyn_cast<scf::ForOp>(op);
  constexpr uint64_t kOne = 1;
  return llvm::SaturatingMultiply(
      llvm::SaturatingAdd(loop ? boundTrips(loop) : kUnbounded, kOne),
      llvm::SaturatingAdd(inside, kOne));
}

namespace {
struct GuardLoops : sluice::impl::VulkanGuardLoopsBase<GuardLoops> {
  void runOnOperation() override {
    func::FuncOp function = getOperation();
    TargetAttr target = TargetAttr::lookup(function);
    uint64_t limit = target ? target.getInteger("loop_limit") : 0;
    if (limit == 0 || function.isExternal() ||
        boundIterations(function) < limit)
      return;

    simt::LocBuilder b(function.getLoc(), function.front().getTerminator());
    auto index = [&](int64_t value) { return simt::emitIndex(b, value); };
    // No compiler knows that this is 2.
    Value high = arith::ShRUIOp::create(
        b, WorkgroupIdOp::create(b, b.getIndexType(), 0), index(62));
    Value wanted = arith::AddIOp::create(b, high, index(2));
    auto loop = scf::ForOp::create(
        b, index(0), wanted, index(1), ValueRange(index(1)),
        [](OpBuilder &inside, Location loc, Value, ValueRange power) {
          scf::YieldOp::create(
              inside, loc,
              arith::AddIOp::create(inside, loc, power[0], power[0])
                  .getResult());
        });
    cf::AssertOp::create(b,
                         arith::CmpIOp::create(b, arith::CmpIPredicate::eq,
                                               loop.getResult(0), index(4)),
                         "the device ended a long loop early");
  }
};
} // namespace
