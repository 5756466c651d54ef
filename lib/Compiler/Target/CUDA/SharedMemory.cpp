// Lays out a kernel's shared buffers in its dynamic shared memory, which unlike
// static shared memory may exceed 48 KiB.

#include "Kernel.h"

#include "sluice/Codegen/OpKinds.h"
#include "sluice/Target/GPU/MMA/Dialect.h"
#include "sluice/Target/GPU/Threads.h"

using namespace mlir;
using namespace sluice;

/// The banks of shared memory repeat after this many bytes.
static constexpr int64_t kAlignment = 128;

namespace {
/// A phase is what lies between two barriers of the function's own block, with
/// no asynchronous copy under way.
struct Buffer {
  memref::AllocaOp op;
  int64_t size, offset = 0;
  unsigned firstPhase = std::numeric_limits<unsigned>::max(), lastPhase = 0;
};
} // namespace

static DenseMap<Operation *, unsigned> numberPhases(Block &block) {
  DenseMap<Operation *, unsigned> phases;
  unsigned phase = 0;
  bool isCopying = false;
  for (Operation &op : block) {
    op.walk([&](mma::CopyOp) { isCopying = true; });
    if (auto wait = dyn_cast<mma::WaitOp>(op); wait && wait.getPending() == 0)
      isCopying = false;
    phase += isa<gpu::BarrierOp>(op) && !isCopying;
    phases[&op] = phase;
  }
  return phases;
}

int64_t cuda::placeSharedBuffers(func::FuncOp function, bool reuse) {
  DenseMap<Operation *, unsigned> phases = numberPhases(function.front());
  SmallVector<Buffer> buffers;
  int64_t total = 0, largestAlignment = kAlignment;
  function.walk([&](memref::AllocaOp op) {
    MemRefType type = op.getType();
    if (!simt::isShared(type))
      return;
    uint64_t bytes = getStorageBytes(type);
    Buffer own{op, static_cast<int64_t>(llvm::alignTo(
                       bytes * type.getNumElements(), kAlignment))};
    int64_t alignment =
        std::max<int64_t>(op.getAlignment().value_or(1), kAlignment);
    largestAlignment = std::max(largestAlignment, alignment);
    for (Operation *user : op->getUsers()) {
      unsigned phase =
          reuse ? phases.lookup(function.front().findAncestorOpInBlock(*user))
                : 0;
      own.firstPhase = std::min(own.firstPhase, phase);
      own.lastPhase = std::max(own.lastPhase, phase);
    }
    // The buffers are sorted by offset, so this finds the first gap that fits.
    for (const Buffer &other : buffers)
      if (other.firstPhase <= own.lastPhase &&
          own.firstPhase <= other.lastPhase &&
          other.offset < own.offset + own.size)
        own.offset = std::max<int64_t>(
            own.offset, llvm::alignTo(other.offset + other.size, alignment));
    total = std::max(total, own.offset + own.size);
    buffers.insert(llvm::partition_point(buffers,
                                         [&](const Buffer &other) {
                                           return other.offset <= own.offset;
                                         }),
                   own);
  });
  if (buffers.empty())
    return 0;

  Emitter b(function.getLoc(), function);
  auto memory = LLVM::GlobalOp::create(
      b, LLVM::LLVMArrayType::get(b.getI8Type(), 0),
      /*isConstant=*/false, LLVM::Linkage::External, "sluice_shared",
      Attribute(), largestAlignment, Shared);
  for (Buffer &buffer : buffers) {
    b.setInsertionPoint(buffer.op);
    buffer.op.replaceAllUsesWith(
        b.disguise(buffer.op.getType(),
                   b.advance(LLVM::AddressOfOp::create(b, memory),
                             b.getI8Type(), b.constant(64, buffer.offset))));
    buffer.op.erase();
  }
  return total;
}
