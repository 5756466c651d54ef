// A driver as unlike the CPU's as the interface allows.

#include "Fixtures.h"
#include "Kernels.h"

#include "sluice/Runtime/OS.h"
#include "sluice/Runtime/cpu_kernel.h"

#include <cstring>
#include <functional>
#include <utility>

using namespace sluice;
using namespace sluice::test;

MockState test::mock;

namespace {
/// What a buffer's `memory` points to, so that it is no address of data.
using Memory = std::vector<char>;
using Executable = std::vector<sluice_cpu_kernel_t>;

struct Queue {
  void flush() {
    for (const std::function<void()> &job : std::exchange(jobs, {}))
      job();
  }
  std::vector<std::function<void()>> jobs;
  sluice_fault_t fault = {};
};
} // namespace

static char *addressOf(const sluice_buffer_t &buffer) {
  auto &memory = *static_cast<Memory *>(buffer.memory);
  REQUIRE(buffer.offset + buffer.size <= memory.size());
  return memory.data() + buffer.offset;
}

template <typename T>
static sluice_status_t create(void **object, T value) {
  ++mock.liveObjects;
  *object = new T(std::move(value));
  return SLUICE_OK;
}

template <typename T>
static void destroy(void *object) {
  --mock.liveObjects;
  delete static_cast<T *>(object);
}

static sluice_status_t supports(void *device, const sluice_binary_t *binary,
                                sluice_error_t *error) {
  for (std::string name : std::span(binary->features, binary->feature_count)) {
    if (name != "a" && name != "b") {
      std::snprintf(error->message, sizeof error->message, "needs %s",
                    name.c_str());
      return SLUICE_UNSUPPORTED;
    }
  }
  return SLUICE_OK;
}

static sluice_status_t load(void *device, const sluice_binary_t *binary,
                            void **executable, sluice_error_t *error) {
  mock.loadedFeatures = binary->feature_count;
  Executable kernels;
  for (std::string name : std::span(binary->kernels, binary->kernel_count))
    kernels.push_back(name == "increment" ? increment : markWorkgroup);
  return create(executable, kernels);
}

static sluice_status_t dispatch(void *opaque, const sluice_dispatch_t *request,
                                sluice_error_t *error) {
  Queue &queue = *static_cast<Queue *>(opaque);
  sluice_dispatch_t work = *request;
  std::vector<int64_t> scalars(work.scalars, work.scalars + work.scalar_count);
  std::vector<void *> buffers;
  for (const auto &buffer : std::span(work.buffers, work.buffer_count))
    buffers.push_back(addressOf(buffer));
  queue.jobs.emplace_back([=, &queue] {
    auto kernel = static_cast<Executable *>(work.executable)->at(work.kernel);
    void *scratch = os::allocate(work.scratch_size);
    auto [columns, rows, layers] = work.grid;
    for (int64_t i = 0; i < columns * rows * layers && !queue.fault.status;
         ++i) {
      int64_t id[] = {i % columns, i / columns % rows, i / columns / rows};
      queue.fault = {kernel(buffers.data(), scalars.data(), id, scratch),
                     work.tag};
    }
    os::deallocate(scratch);
  });
  return SLUICE_OK;
}

static sluice_status_t enqueue(void *queue, std::function<void()> job) {
  static_cast<Queue *>(queue)->jobs.push_back(std::move(job));
  return SLUICE_OK;
}

const sluice_driver_t test::kMockDriver = {
    .version = SLUICE_DRIVER_VERSION,
    .name = "mock",
    .host_memory = 0,
    .open = [](uint32_t, void **device,
               sluice_error_t *) { return create(device, 0); },
    .close = destroy<int>,
    .supports = supports,
    .load = load,
    .unload = [](void *, void *executable) { destroy<Executable>(executable); },
    .allocate = [](void *, uint64_t size) -> void * {
      if (size > mock.memoryLimit - mock.liveBytes)
        return nullptr;
      mock.liveBytes += size;
      ++mock.allocations;
      return new Memory(size, '\x55');
    },
    .free =
        [](void *, void *memory) {
          mock.liveBytes -= static_cast<Memory *>(memory)->size();
          delete static_cast<Memory *>(memory);
        },
    .create_queue = [](void *, void **queue,
                       sluice_error_t *) { return create(queue, Queue()); },
    .destroy_queue = destroy<Queue>,
    .dispatch = dispatch,
    .copy =
        [](void *queue, const sluice_buffer_t *to, const sluice_buffer_t *from,
           sluice_error_t *) {
          return enqueue(queue, [to = *to, from = *from] {
            std::memmove(addressOf(to), addressOf(from), to.size);
          });
        },
    .write =
        [](void *queue, const sluice_buffer_t *to, const void *from,
           sluice_error_t *) {
          std::string bytes(static_cast<const char *>(from), to->size);
          return enqueue(
              queue, [bytes, to = *to] { bytes.copy(addressOf(to), to.size); });
        },
    .read =
        [](void *queue, void *to, const sluice_buffer_t *from,
           sluice_error_t *) {
          static_cast<Queue *>(queue)->flush();
          std::memcpy(to, addressOf(*from), from->size);
          return SLUICE_OK;
        },
    .wait =
        [](void *queue, sluice_fault_t *fault, sluice_error_t *) {
          static_cast<Queue *>(queue)->flush();
          *fault = std::exchange(static_cast<Queue *>(queue)->fault, {});
          return SLUICE_OK;
        },
    .list = nullptr,
    .untrusted = 0,
    .measure = nullptr,
};
