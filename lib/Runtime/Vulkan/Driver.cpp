// The driver that runs SPIR-V kernels through Vulkan.

#include "Driver.h"
#include "../GPUSupport.h"
#include "Queue.h"

using namespace sluice::runtime;
using namespace sluice::runtime::vulkan;

static Device &asDevice(void *device) { return *static_cast<Device *>(device); }
static Queue &asQueue(void *queue) { return *static_cast<Queue *>(queue); }

static sluice_status_t supports(void *device, const sluice_binary_t *binary,
                                sluice_error_t *error) {
  return checkBinary(*binary, SLUICE_VULKAN_FORMAT, *asDevice(device).adapter,
                     error);
}

static sluice_status_t list(void (*visit)(void *, const char *), void *context,
                            sluice_error_t *error) {
  Instance instance;
  SLUICE_TRY(instance.open(error));
  for (const Adapter &adapter : instance.adapters)
    visit(context, adapter.describe().c_str());
  return SLUICE_OK;
}

const sluice_driver_t sluice::runtime::kVulkanDriver = {
    .version = SLUICE_DRIVER_VERSION,
    .name = SLUICE_VULKAN_DRIVER,
    .host_memory = 0,
    .open =
        [](uint32_t threads, void **out, sluice_error_t *error) {
          auto device = std::make_unique<Device>();
          return handOut(device->open(error), device, out);
        },
    .close = [](void *device) { delete &asDevice(device); },
    .supports = supports,
    .load =
        [](void *device, const sluice_binary_t *binary, void **out,
           sluice_error_t *error) {
          auto executable = std::make_unique<Executable>(asDevice(device));
          return handOut(executable->load(*binary, error), executable, out);
        },
    .unload =
        [](void *, void *executable) {
          delete static_cast<Executable *>(executable);
        },
    .allocate = [](void *device, uint64_t size) -> void * {
      return asDevice(device).allocate(size, Device::Use::Kernels).release();
    },
    .free = [](void *, void *memory) { delete static_cast<Memory *>(memory); },
    .create_queue =
        [](void *device, void **out, sluice_error_t *error) {
          auto queue = std::make_unique<Queue>(asDevice(device));
          return handOut(queue->open(error), queue, out);
        },
    .destroy_queue = [](void *queue) { delete &asQueue(queue); },
    .dispatch =
        [](void *queue, const sluice_dispatch_t *work, sluice_error_t *error) {
          return asQueue(queue).dispatch(*work, error);
        },
    .copy =
        [](void *queue, const sluice_buffer_t *to, const sluice_buffer_t *from,
           sluice_error_t *) {
          asQueue(queue).copy(*to, *from);
          return SLUICE_OK;
        },
    .write =
        [](void *queue, const sluice_buffer_t *to, const void *from,
           sluice_error_t *error) {
          return asQueue(queue).write(*to, from, error);
        },
    .read =
        [](void *queue, void *to, const sluice_buffer_t *from,
           sluice_error_t *error) {
          return asQueue(queue).read(to, *from, error);
        },
    .wait =
        [](void *queue, sluice_fault_t *fault, sluice_error_t *error) {
          return asQueue(queue).wait(*fault, error);
        },
    .list = list,
    .untrusted = 0,
    .measure = nullptr,
};
