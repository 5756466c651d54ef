// An artifact that is ready to be called on a device.

#ifndef SLUICE_LIB_RUNTIME_CORE_MODULE_H
#define SLUICE_LIB_RUNTIME_CORE_MODULE_H

#include "ArtifactFile.h"
#include "Device.h"
#include "State.h"

#include <vector>

namespace sluice::runtime {
class Frame;

/// A frame that no other call uses for as long as this holds it.
struct FrameReturner {
  void operator()(Frame *frame) const;
};
using TakenFrame = std::unique_ptr<Frame, FrameReturner>;

/// Fills `size` bytes, a multiple of the pattern's, with copies of it.
void repeat(format::Bytes pattern, uint8_t *to, uint64_t size);
} // namespace sluice::runtime

/// All but the frames, the users and the state is constant once `load` has
/// succeeded.
struct sluice_module_t : sluice::runtime::Shared<sluice_module_t> {
  using Frame = sluice::runtime::Frame;

  explicit sluice_module_t(sluice_device_t &device);
  ~sluice_module_t();

  /// Loads `file`, which is open.
  sluice_status_t load(sluice_error_t *error);

  sluice_status_t takeFrame(sluice::runtime::TakenFrame &taken,
                            sluice_error_t *error);

  /// The users are the caller's handle and its states. A result also keeps the
  /// module alive, perhaps for long, but does not need the weights.
  void addUser() { ++users; }
  void removeUser();

  struct Variable {
    /// The element that the initial value repeats. If it has none, its constant
    /// is in `constants`.
    std::vector<uint8_t> splat;
  };

  sluice_device_t &device;
  sluice::runtime::ArtifactFile file;

  const sluice::format::Program *program = nullptr;
  /// Both are null if the program has no kernels.
  const sluice::format::Variant *variant = nullptr;
  void *executable = nullptr;
  std::vector<sluice_buffer_t> constants;
  std::vector<sluice_function_t> functions;
  std::vector<Variable> variables;
  sluice_state_t state;

private:
  sluice_status_t placeConstants(const std::vector<bool> &isPlaced,
                                 sluice_error_t *error);
  /// Marks the initial values that must be placed as constants.
  void listVariables(std::vector<bool> &isPlaced);
  void listFunctions(const sluice::format::Artifact &artifact);

  /// What `functions` point to.
  std::vector<sluice_tensor_t> types;
  std::vector<sluice_names_t> names;
  std::vector<const char *> sizeNames;
  std::atomic<size_t> users = 1;
  /// The device memory of those constants that are not used in place.
  std::vector<sluice_buffer_t> constantMemory;
  /// A list that only grows. It has no lock, which a `fork` could leave held.
  std::atomic<Frame *> frames = nullptr;
};

#endif // SLUICE_LIB_RUNTIME_CORE_MODULE_H
