// Keeps the memory of one call for the next call.

#ifndef SLUICE_LIB_RUNTIME_CORE_BLOCKPOOL_H
#define SLUICE_LIB_RUNTIME_CORE_BLOCKPOOL_H

#include "Device.h"

#include <array>
#include <atomic>

namespace sluice::runtime {
class BlockPool;
} // namespace sluice::runtime

/// One allocation: a pool's or, without a pool, a variable's or a lone
/// tensor's.
struct sluice_storage_t {
  void *memory = nullptr;
  sluice::runtime::BlockPool *pool = nullptr;
  /// The module that a result keeps alive, and with it the pool.
  sluice_module_t *module = nullptr;
  sluice_storage_t *next = nullptr;
  uint64_t capacity = 0;
  /// The block's serial number in its pool.
  uint64_t number = 0;
  /// The last call that used it.
  uint64_t call = 0;
  /// How many buffer registers and variables refer to it.
  uint32_t references = 0;
};

namespace sluice::runtime {

using Block = sluice_storage_t;

/// What a buffer register or a variable holds. Inputs, constants and slices
/// have no block.
struct Buffer {
  sluice_buffer_t range = {};
  Block *block = nullptr;
};

/// Sizes are rounded up to one of four size classes in each power of two, and a
/// block is reused only within its class. A repeated call therefore allocates
/// nothing. One thread uses a pool at a time, except for `giveBack`.
class BlockPool {
public:
  /// Without a device, the memory is the host's.
  explicit BlockPool(sluice_device_t *device) : device(device) {}
  BlockPool(const BlockPool &) = delete;
  ~BlockPool() { freeAll(); }

  /// The most recently used block that fits, with one reference. Null if there
  /// is no memory. The device clears a block when a call first takes it.
  Block *take(uint64_t size);
  /// Takes a block that has no references left, which may come from a variable.
  void put(Block *block);
  /// Likewise, from any thread.
  void giveBack(Block *block);

  /// Frees what is idle if there is far more of it than any call has needed.
  /// The device must not be using any of it.
  void startCall();
  /// Frees all that is idle, on the same condition.
  void freeAll();

private:
  void collect();
  Block *&getList(uint64_t capacity);

  sluice_device_t *device;
  std::array<Block *, 4 * 64> lists = {};
  std::atomic<Block *> givenBack = nullptr;
  uint64_t call = 1, allocations = 0;
  uint64_t idleBytes = 0, usedBytes = 0, peakUsedBytes = 0;
};

} // namespace sluice::runtime

#endif // SLUICE_LIB_RUNTIME_CORE_BLOCKPOOL_H
