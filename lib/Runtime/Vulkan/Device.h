// An open Vulkan device, its memory and its loaded binaries.

#ifndef SLUICE_LIB_RUNTIME_VULKAN_DEVICE_H
#define SLUICE_LIB_RUNTIME_VULKAN_DEVICE_H

#include "Instance.h"

#include "sluice/Runtime/driver.h"

#include <memory>
#include <mutex>

namespace sluice::runtime::vulkan {

struct Device;

/// One allocation, and the buffer that covers it.
struct Memory {
  explicit Memory(Device &device) : device(device) {}
  Memory(const Memory &) = delete;
  ~Memory();

  Device &device;
  VkDeviceMemory allocation = {};
  VkBuffer buffer = {};
  VkDeviceAddress address = 0;
  uint64_t size = 0;
  /// Null if the host must go through a copy.
  uint8_t *mapped = nullptr;
};

struct Device {
  ~Device();
  sluice_status_t open(sluice_error_t *error);
  const Adapter &getAdapter() const { return *adapter; }

  enum class Use { Kernels, Host };
  /// Null if there is no such memory.
  std::unique_ptr<Memory> allocate(uint64_t size, Use use);

  Instance vk;
  const Adapter *adapter = nullptr;
  VkDevice handle = {};
  VkPipelineLayout layout = {};
  /// Whether the device's memory is the host's.
  bool isUnified = false;
  /// Grows whenever something is destroyed that recorded commands may name.
  std::atomic<uint64_t> epoch = 0;

  std::mutex queueMutex;
  VkQueue queue = {};

private:
  sluice_status_t chooseAdapter(sluice_error_t *error);
};

/// The kernels of a binary. Each is compiled when it first runs.
class Executable {
public:
  struct Kernel {
    std::vector<uint32_t> arguments, code;
    VkPipeline pipeline = {};
  };

  explicit Executable(Device &device) : device(device) {}
  ~Executable();

  sluice_status_t load(const sluice_binary_t &binary, sluice_error_t *error);
  sluice_status_t getKernel(uint32_t position, const Kernel *&kernel,
                            sluice_error_t *error);

private:
  Device &device;
  std::mutex mutex;
  std::vector<Kernel> kernels;
  /// For the kernels that have cooperative matrices.
  uint32_t subgroupSize = 0;
};

} // namespace sluice::runtime::vulkan

#endif // SLUICE_LIB_RUNTIME_VULKAN_DEVICE_H
