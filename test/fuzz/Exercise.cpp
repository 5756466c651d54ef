// Does with an artifact what a user of the VM would.

#include "Fuzz.h"

#include "sluice/Runtime/runtime.h"

#include <algorithm>
#include <vector>

using namespace sluice;

static constexpr int64_t kMaxInputBytes = 1 << 16;

/// Reads both ends, for the sanitizer to see.
static void touch(const sluice_tensor_t &tensor) {
  auto *bytes = static_cast<const uint8_t *>(tensor.data);
  int64_t size = sluice_tensor_size(&tensor);
  fuzz::require(size >= 0, "a result has a valid shape");
  [[maybe_unused]] volatile uint8_t ends =
      size ? bytes[0] ^ bytes[size - 1] : 0;
}

static void call(const sluice_function_t &function, int64_t dynamicSize) {
  std::vector inputs(function.inputs, function.inputs + function.input_count);
  std::vector<std::vector<uint8_t>> data;
  int64_t room = kMaxInputBytes;
  for (sluice_tensor_t &input : inputs) {
    std::replace(input.shape, input.shape + input.rank, int64_t(SLUICE_DYNAMIC),
                 dynamicSize);
    int64_t size = sluice_tensor_size(&input);
    if (size < 0 || size > room)
      return;
    room -= size;
    input.data = data.emplace_back(size, 1).data();
  }
  std::vector<sluice_tensor_t> results(function.result_count);
  sluice_prober_t prober = [](void *, const sluice_probe_t *probe) {
    touch(*probe->tensor);
  };
  sluice_error_t error = {};
  if (sluice_call_probed(&function, inputs.data(), inputs.size(),
                         results.data(), results.size(), prober, nullptr,
                         &error) == SLUICE_OK)
    std::ranges::for_each(results, touch);
  else
    fuzz::require(error.message[0] != 0, "a failure has a message");
  // A spoiled state would refuse the calls that follow.
  if (error.message[0] != 0)
    sluice_state_reset(sluice_module_state(function.module), nullptr);
  for (sluice_tensor_t &result : results)
    sluice_tensor_release(&result);
  for (const std::vector<uint8_t> &bytes : data)
    fuzz::require(bytes == std::vector<uint8_t>(bytes.size(), 1),
                  "inputs are only read");
}

void fuzz::exercise(std::span<const uint8_t> artifact) {
  static sluice_device_t *const device = [] {
    sluice_device_t *opened = nullptr;
    require(!sluice_device_open(sluice_driver_find("vm"), 1, &opened, nullptr),
            "the VM opens");
    sluice_device_set_limits(opened, {4 << 20, 1000});
    return opened;
  }();
  sluice_module_t *module = nullptr;
  // A forger would mend the weights' checksums too.
  if (sluice_module_load_memory(device, artifact.data(), artifact.size(),
                                SLUICE_MAP_WEIGHTS, &module,
                                nullptr) != SLUICE_OK)
    return;
  for (size_t i = 0; i < 4; ++i)
    if (const sluice_function_t *function = sluice_function_at(module, i))
      for (int64_t size : {4, 0})
        call(*function, size);
  sluice_module_release(module);
}
