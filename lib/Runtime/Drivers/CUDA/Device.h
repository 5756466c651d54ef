// CUDA's driver, an open device, and its loaded binaries.

#ifndef SLUICE_LIB_RUNTIME_DRIVERS_CUDA_DEVICE_H
#define SLUICE_LIB_RUNTIME_DRIVERS_CUDA_DEVICE_H

#include "API.h"
#include "Core/Support.h"
#include "TensorMap.h"

#include "sluice/Runtime/driver.h"

#include <string>
#include <vector>

namespace sluice::runtime::cuda {

struct Adapter {
  std::string describe() const;
  /// Whether it can run a variant that lists this feature.
  bool has(const char *feature) const;

  int handle = 0;
  char name[256] = {};
  /// The compute capability, times ten.
  int capability = 0;
  int sharedBytes = 0, processors = 0;
  bool hasTensorMaps = false;
};

/// The driver's library, with the devices that it has found.
struct Library : API {
  sluice_status_t open(sluice_error_t *error);
  /// Turns the result of the function `name` into a status.
  sluice_status_t check(Result result, const char *name,
                        sluice_error_t *error) const;

  std::vector<Adapter> adapters;
};

/// Uses the device's primary context, which other users of CUDA in the process
/// share.
struct Device {
  Device() = default;
  Device(const Device &) = delete;
  Device &operator=(const Device &) = delete;
  ~Device();

  sluice_status_t open(sluice_error_t *error);
  /// 0 on failure.
  Address allocate(uint64_t size) const;
  void free(Address memory) const;

  Library cu;
  Context context = nullptr;
  const Adapter &getAdapter() const { return cu.adapters.front(); }
};

/// Makes a device's context the calling thread's, and restores the one before.
class Current {
public:
  explicit Current(const Device &device)
      : cu(device.cu),
        isPushed(cu.CtxPushCurrent(device.context) == Result::Success) {}
  Current(const Current &) = delete;
  Current &operator=(const Current &) = delete;
  ~Current() {
    if (Context popped = nullptr; isPushed)
      cu.CtxPopCurrent(&popped);
  }

private:
  const Library &cu;
  bool isPushed;
};

struct Executable {
  struct Kernel {
    Module module = nullptr;
    Function function = nullptr;
    uint32_t threads = 0, sharedBytes = 0;
    /// If the kernel is persistent: the blocks of a cluster, and the clusters
    /// that the device can hold at once.
    uint32_t cluster = 0, residentClusters = 0;
    /// Its parameters are the maps, and then the arguments.
    std::vector<TensorMapLayout> maps;
    std::vector<uint32_t> arguments;
  };

  explicit Executable(const Device &device) : device(device) {}
  Executable(const Executable &) = delete;
  Executable &operator=(const Executable &) = delete;
  ~Executable();

  /// Has the driver compile each kernel's PTX for the device.
  sluice_status_t load(const sluice_binary_t &binary, sluice_error_t *error);

  const Device &device;
  std::vector<Kernel> kernels;
};

} // namespace sluice::runtime::cuda

#endif // SLUICE_LIB_RUNTIME_DRIVERS_CUDA_DEVICE_H
