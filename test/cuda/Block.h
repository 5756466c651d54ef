// One block of a launch, with its threads and its shared memory.

#ifndef SLUICE_TEST_CUDA_BLOCK_H
#define SLUICE_TEST_CUDA_BLOCK_H

#include "Machine.h"

#include <array>
#include <deque>

namespace ptx {

inline constexpr size_t kWarpSize = 32, kCopyBytes = 16;
/// Where shared and local memory, and parameters, lie among generic addresses.
inline constexpr uint64_t kWindow = uint64_t{1} << 32, kSharedWindow = kWindow,
                          kLocalWindow = 2 * kWindow,
                          kParamWindow = 3 * kWindow;

struct Thread {
  struct Copy {
    uint64_t target;
    std::array<uint8_t, kCopyBytes> bytes;
    uint64_t group;
  };
  /// A `wgmma` that has been issued. It takes effect when it is waited for.
  struct Multiply {
    const Instruction *in;
    uint64_t a, b, group;
  };

  uint64_t &at(const Instruction &in, size_t operand) {
    return registers[in.operands[operand]];
  }
  uint64_t getAddress(const Instruction &in, size_t operand) {
    return at(in, operand) + at(in, operand + 1);
  }
  int getId() const { return static_cast<int>(registers[ThreadId]); }

  std::vector<uint64_t> registers;
  std::vector<uint8_t> local;
  std::deque<Copy> copies;
  uint64_t groups = 0;
  /// A warp's first thread keeps these for it.
  std::deque<Multiply> multiplies;
  uint64_t multiplyGroups = 0;
  bool isFenced = false;
  size_t next = 0;
  /// The instruction at which it waits for other threads, if any.
  const Instruction *waitsAt = nullptr;
};
using Warp = std::span<Thread>;

/// An `mbarrier`, and the bulk copies that will signal it.
struct Barrier {
  struct Copy {
    uint64_t target;
    std::vector<uint8_t> bytes;
  };

  int64_t arrivals = 0, pending = 0, pendingBytes = 0;
  uint64_t phase = 0;
  std::vector<Copy> copies;
};

class Block {
public:
  /// `cluster` is to hold this block and its neighbours.
  Block(const Launch &launch, GlobalMemory &global, std::deque<Block> &cluster);
  void start(uint32_t number);
  /// Gives each thread a turn. Returns whether anything happened.
  bool advance();
  /// Whether all threads wait at such an instruction.
  bool waitsAt(Opcode opcode) const;
  void passBarrier();
  /// Says where a thread is that cannot go on.
  void reportDeadlock();

private:
  void require(const char *problem, const Instruction &in,
               Thread &thread) const;
  void access(const Instruction &in, Thread &thread, uint64_t address,
              std::span<uint8_t> bytes, bool writes);
  void transfer(const Instruction &in, Thread &thread);
  void startCopy(const Instruction &in, Thread &thread);
  /// Both run until they have to wait, and return whether anything happened.
  bool advance(Thread &thread);
  bool advance(Warp warp);
  void loadMatrices(const Instruction &in, Warp warp);

  // Hopper.cpp
  Barrier &findBarrier(const Instruction &in, Thread &thread, uint64_t address);
  /// Returns false if the thread waits for a phase that has not completed.
  bool useBarrier(const Instruction &in, Thread &thread);
  void startTensorCopy(const Instruction &in, Thread &thread);
  void runWarpgroupInstruction(const Instruction &in, Warp warp);
  void finishMultiply(const Thread::Multiply &multiply, Warp warp);

  const Launch &launch;
  GlobalMemory &global;
  std::deque<Block> &cluster;
  SharedMemory shared;
  std::vector<Thread> threads;
  std::map<uint64_t, Barrier> barriers;
};

} // namespace ptx

#endif // SLUICE_TEST_CUDA_BLOCK_H
