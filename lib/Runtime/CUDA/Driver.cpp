// The driver that runs PTX kernels through CUDA. A queue is a stream, and a
// block of memory is known by its address on the device.

#include "Driver.h"
#include "../GPUSupport.h"
#include "Device.h"

#include "sluice/Runtime/cuda_kernel.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <span>
#include <utility>

using namespace sluice::runtime;
using namespace sluice::runtime::cuda;

/// A grid that is larger, or needs more scratch memory, is launched in parts.
static constexpr uint64_t kMaxWorkgroups = 0x7fffffff,
                          kScratchBytes = 256 << 20;

static Address getAddress(const sluice_buffer_t &buffer) {
  return reinterpret_cast<uintptr_t>(buffer.memory) + buffer.offset;
}

namespace {
class Queue {
public:
  explicit Queue(const Device &device) : device(device), cu(device.cu) {}
  Queue(const Queue &) = delete;
  Queue &operator=(const Queue &) = delete;
  ~Queue();

  sluice_status_t open(sluice_error_t *error);
  sluice_status_t dispatch(const sluice_dispatch_t &work,
                           sluice_error_t *error);
  sluice_status_t copy(Address to, Address from, size_t size,
                       sluice_error_t *error);
  sluice_status_t write(Address to, const void *from, size_t size,
                        sluice_error_t *error);
  sluice_status_t read(void *to, Address from, size_t size,
                       sluice_error_t *error);
  sluice_status_t wait(sluice_fault_t &first, sluice_error_t *error);

private:
  sluice_status_t synchronize(sluice_error_t *error) {
    return cu.check(cu.StreamSynchronize(stream), "cuStreamSynchronize", error);
  }
  sluice_status_t clearFault(sluice_error_t *error) {
    return cu.check(
        cu.MemsetD8Async(fault, 0, sizeof(sluice_cuda_fault_t), stream),
        "cuMemsetD8Async", error);
  }
  sluice_status_t reserveScratch(uint64_t size, sluice_error_t *error);
  sluice_status_t encode(uint32_t argument, const sluice_dispatch_t &work,
                         uint64_t first, sluice_error_t *error);

  const Device &device;
  const Library &cu;
  Stream stream = nullptr;
  Address fault = 0, scratch = 0;
  uint64_t scratchSize = 0;
  /// Whether a kernel that can fail has started since the last wait.
  bool mayHaveFailed = false;
  std::vector<uint64_t> words;
  std::vector<void *> parameters;
};
} // namespace

sluice_status_t Queue::open(sluice_error_t *error) {
  Current current(device);
  Stream created = nullptr;
  SLUICE_TRY(cu.check(cu.StreamCreate(&created, kNonBlocking), "cuStreamCreate",
                      error));
  stream = created;
  fault = device.allocate(sizeof(sluice_cuda_fault_t));
  return fault ? clearFault(error)
               : failToAllocate(error, sizeof(sluice_cuda_fault_t));
}

Queue::~Queue() {
  Current current(device);
  if (!stream)
    return;
  cu.StreamSynchronize(stream);
  device.free(scratch);
  device.free(fault);
  cu.StreamDestroy(stream);
}

sluice_status_t Queue::reserveScratch(uint64_t size, sluice_error_t *error) {
  if (size <= scratchSize)
    return SLUICE_OK;
  SLUICE_TRY(synchronize(error));
  device.free(scratch);
  scratch = device.allocate(size);
  scratchSize = scratch ? size : 0;
  return scratch ? SLUICE_OK : failToAllocate(error, size);
}

sluice_status_t Queue::encode(uint32_t argument, const sluice_dispatch_t &work,
                              uint64_t first, sluice_error_t *error) {
  uint32_t kind = argument % SLUICE_CUDA_ARGUMENT_KINDS;
  uint32_t position = argument / SLUICE_CUDA_ARGUMENT_KINDS;
  if ((kind == SLUICE_CUDA_BUFFER && position >= work.buffer_count) ||
      (kind == SLUICE_CUDA_SCALAR && position >= work.scalar_count))
    return fail(error, SLUICE_INVALID_ARTIFACT,
                "a dispatch lacks an argument of its kernel");
  // What is empty still gets an address that can be read.
  uint64_t word = fault;
  if (kind == SLUICE_CUDA_BUFFER && work.buffers[position].size != 0)
    word = getAddress(work.buffers[position]);
  else if (kind == SLUICE_CUDA_SCRATCH && scratch)
    word = scratch;
  else if (kind == SLUICE_CUDA_SCALAR)
    word = work.scalars[position];
  else if (kind == SLUICE_CUDA_FIRST_WORKGROUP)
    word = first;
  else if (kind == SLUICE_CUDA_TAG)
    word = work.tag;
  mayHaveFailed |= kind == SLUICE_CUDA_FAULT;
  words.push_back(word);
  return SLUICE_OK;
}

sluice_status_t Queue::dispatch(const sluice_dispatch_t &work,
                                sluice_error_t *error) {
  Current current(device);
  const Executable::Kernel &kernel =
      static_cast<const Executable *>(work.executable)->kernels[work.kernel];
  uint64_t total = work.grid[0] * work.grid[1] * work.grid[2];
  uint64_t atOnce = std::min(total, kMaxWorkgroups);
  if (work.scratch_size != 0)
    atOnce = std::clamp<uint64_t>(kScratchBytes / work.scratch_size, 1, atOnce);
  SLUICE_TRY(reserveScratch(atOnce * work.scratch_size, error));

  for (uint64_t first = 0; first < total; first += atOnce) {
    words.clear();
    for (uint32_t argument : kernel.arguments)
      SLUICE_TRY(encode(argument, work, first, error));
    parameters.clear();
    for (uint64_t &word : words)
      parameters.push_back(&word);
    auto count = static_cast<unsigned>(std::min(atOnce, total - first));
    SLUICE_TRY(cu.check(
        cu.LaunchKernel(kernel.function, count, 1, 1, kernel.threads, 1, 1,
                        kernel.sharedBytes, stream, parameters.data(), nullptr),
        "cuLaunchKernel", error));
  }
  return SLUICE_OK;
}

sluice_status_t Queue::copy(Address to, Address from, size_t size,
                            sluice_error_t *error) {
  Current current(device);
  return cu.check(cu.MemcpyDtoDAsync(to, from, size, stream),
                  "cuMemcpyDtoDAsync", error);
}

sluice_status_t Queue::write(Address to, const void *from, size_t size,
                             sluice_error_t *error) {
  Current current(device);
  SLUICE_TRY(cu.check(cu.MemcpyHtoDAsync(to, from, size, stream),
                      "cuMemcpyHtoDAsync", error));
  // The caller's memory may be page-locked, and is then read only later.
  return synchronize(error);
}

sluice_status_t Queue::read(void *to, Address from, size_t size,
                            sluice_error_t *error) {
  Current current(device);
  SLUICE_TRY(cu.check(cu.MemcpyDtoHAsync(to, from, size, stream),
                      "cuMemcpyDtoHAsync", error));
  return synchronize(error);
}

sluice_status_t Queue::wait(sluice_fault_t &first, sluice_error_t *error) {
  Current current(device);
  first = {};
  if (!std::exchange(mayHaveFailed, false))
    return synchronize(error);
  sluice_cuda_fault_t record = {};
  SLUICE_TRY(read(&record, fault, sizeof record, error));
  if (record.status == 0)
    return SLUICE_OK;
  first = {record.status, record.tag};
  SLUICE_TRY(clearFault(error));
  return synchronize(error);
}

static Device &asDevice(void *device) { return *static_cast<Device *>(device); }
static Queue &asQueue(void *queue) { return *static_cast<Queue *>(queue); }

static sluice_status_t supports(void *device, const sluice_binary_t *binary,
                                sluice_error_t *error) {
  return checkBinary(*binary, SLUICE_CUDA_FORMAT, asDevice(device).getAdapter(),
                     error);
}

static sluice_status_t list(void (*visit)(void *, const char *), void *context,
                            sluice_error_t *error) {
  Library library;
  SLUICE_TRY(library.open(error));
  for (const Adapter &adapter : library.adapters)
    visit(context, adapter.describe().c_str());
  return SLUICE_OK;
}

const sluice_driver_t sluice::runtime::kCUDADriver = {
    .version = SLUICE_DRIVER_VERSION,
    .name = SLUICE_CUDA_DRIVER,
    .host_memory = 0,
    .open =
        [](uint32_t, void **out, sluice_error_t *error) {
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
    .allocate =
        [](void *device, uint64_t size) {
          // NOLINTNEXTLINE(performance-no-int-to-ptr): only the driver uses it.
          return reinterpret_cast<void *>(asDevice(device).allocate(size));
        },
    .free =
        [](void *device, void *memory) {
          asDevice(device).free(reinterpret_cast<uintptr_t>(memory));
        },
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
           sluice_error_t *error) {
          return asQueue(queue).copy(getAddress(*to), getAddress(*from),
                                     to->size, error);
        },
    .write =
        [](void *queue, const sluice_buffer_t *to, const void *from,
           sluice_error_t *error) {
          return asQueue(queue).write(getAddress(*to), from, to->size, error);
        },
    .read =
        [](void *queue, void *to, const sluice_buffer_t *from,
           sluice_error_t *error) {
          return asQueue(queue).read(to, getAddress(*from), from->size, error);
        },
    .wait =
        [](void *queue, sluice_fault_t *fault, sluice_error_t *error) {
          return asQueue(queue).wait(*fault, error);
        },
    .list = list,
    .untrusted = 0,
    .measure = nullptr,
};
