// An artifact that is ready to be called on a device.

#ifndef SLUICE_LIB_RUNTIME_MODULE_H
#define SLUICE_LIB_RUNTIME_MODULE_H

#include "Device.h"
#include "sluice/Runtime/OS.h"

#include "sluice/Serialization/Format.h"

#include <memory>
#include <mutex>
#include <vector>

namespace sluice::runtime {
class Frame;
} // namespace sluice::runtime

/// All but the idle frames is constant once `load` has succeeded.
struct sluice_module_t : sluice::runtime::Shared<sluice_module_t> {
  using Frame = sluice::runtime::Frame;

  explicit sluice_module_t(sluice_device_t &device);
  ~sluice_module_t();

  /// `name` stands for the bytes in messages.
  sluice_status_t load(sluice::format::Bytes bytes, const char *name,
                       uint32_t flags, sluice_error_t *error);

  /// A frame that no other call is using.
  sluice_status_t takeFrame(std::unique_ptr<Frame> &frame,
                            sluice_error_t *error);
  void putFrame(std::unique_ptr<Frame> frame);

  sluice_device_t &device;
  /// The artifact's bytes.
  sluice::os::File file;

  const sluice::format::Program *program = nullptr;
  /// Both are null if the program has no kernels.
  const sluice::format::Variant *variant = nullptr;
  void *executable = nullptr;
  std::vector<sluice_buffer_t> constants;
  std::vector<sluice_function_t> functions;

private:
  sluice_status_t placeConstants(const sluice::format::ArtifactView &view,
                                 sluice_error_t *error);
  void listFunctions(const sluice::format::Artifact &artifact);

  /// The types that `functions` point to.
  std::vector<sluice_tensor_t> types;
  /// The device memory of those constants that are not used in place.
  std::vector<sluice_buffer_t> constantMemory;
  std::mutex mutex;
  std::vector<std::unique_ptr<Frame>> idleFrames;
};

#endif // SLUICE_LIB_RUNTIME_MODULE_H
