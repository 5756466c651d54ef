// Runs the VM's kernels, and checks each of their accesses.

#ifndef SLUICE_INTERPRETER_MACHINE_H
#define SLUICE_INTERPRETER_MACHINE_H

#include "sluice/Interpreter/Bytecode.h"

#include <memory>
#include <span>

namespace sluice::vm {

struct Memory {
  char *data = nullptr;
  uint64_t size = 0;
  bool writable = false;
};

/// A kernel ends with one of these, or with `i + 1` for its message `i`.
enum Status : int32_t { Done = 0, BadAccess = -1, OutOfMemory = -2 };

/// The vector instructions that a machine's loops are built for.
enum class Extension { None, AVX2, AVX512 };
/// The last of them that this CPU has.
Extension getBestExtension();

/// One thread's registers and scratch memory.
class Machine {
public:
  explicit Machine(Extension extension = getBestExtension());
  ~Machine();

  /// Gets ready for workgroups of a kernel that `decode` returned. The kernel
  /// and the scalars must last until the last of them has run.
  Status prepare(const Kernel &kernel, std::span<const Memory> buffers,
                 std::span<const int64_t> scalars, uint64_t scratchSize);
  Status run(const std::array<int64_t, 3> &workgroup);

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace sluice::vm

#endif // SLUICE_INTERPRETER_MACHINE_H
