// An emulated device: its memories, and the launch of a kernel.

#ifndef SLUICE_TEST_CUDA_MACHINE_H
#define SLUICE_TEST_CUDA_MACHINE_H

#include "Program.h"

#include <map>
#include <span>

namespace ptx {

/// Memory starts full of this, which is NaN in every type.
inline constexpr uint8_t kGarbage = 0xff;

/// Its addresses are not the host's, and its blocks do not touch.
class GlobalMemory {
public:
  uint64_t allocate(uint64_t size);
  bool free(uint64_t address) { return blocks.erase(address); }
  bool isEmpty() const { return blocks.empty(); }
  /// Null unless all of the range lies in one block.
  uint8_t *find(uint64_t address, uint64_t size);

private:
  std::map<uint64_t, std::vector<uint8_t>> blocks;
  uint64_t next = uint64_t{1} << 44;
};

/// Notices when two threads use a byte, one of them to change it, with no
/// barrier between. Its functions return what is wrong, or null.
class SharedMemory {
public:
  /// As a reader: a whole warp.
  static constexpr int kMany = -1;
  /// The copy engine and the tensor cores, which mbarriers keep in order.
  static constexpr int kEngine = -2;

  explicit SharedMemory(size_t size) : cells(size) {}
  void clear();
  void passBarrier() { ++epoch; }
  const char *read(uint64_t address, std::span<uint8_t> bytes, int thread);
  const char *write(uint64_t address, std::span<const uint8_t> bytes,
                    int thread);
  /// An asynchronous copy may write at any time between these two.
  const char *startCopy(uint64_t address, size_t size, int thread);
  const char *finishCopy(uint64_t address, std::span<const uint8_t> bytes,
                         int thread);

private:
  struct Cell {
    uint32_t readAt = 0, writtenAt = 0;
    int16_t reader = 0, writer = 0;
    uint8_t value = kGarbage;
    bool isAwaited = false;
  };
  bool holds(uint64_t address, size_t size) const {
    return address <= cells.size() && size <= cells.size() - address;
  }

  std::vector<Cell> cells;
  uint32_t epoch = 1;
};

/// What the stand-in keeps in a `CUtensorMap`. A box is swizzled by 128 bytes.
struct TensorMap {
  uint64_t address, sizes[5], strides[4];
  uint32_t elementBytes, rank, box[5];
};

struct Launch {
  const Program &program;
  uint32_t blocks, sharedBytes;
  std::vector<uint8_t> parameters;
};

/// Runs one thread at a time, each as far as it can get alone.
void run(const Launch &launch, GlobalMemory &memory);

} // namespace ptx

#endif // SLUICE_TEST_CUDA_MACHINE_H
