// A call's work, on one of CUDA's streams.

#include "Queue.h"
#include "Drivers/GPUDriver.h"

#include <utility>

using namespace sluice::runtime;
using namespace sluice::runtime::cuda;

/// The most that one launch takes.
static constexpr uint64_t kMaxWorkgroups = 0x7fffffff,
                          kScratchBytes = 256 << 20;

static Address getAddress(const sluice_buffer_t &buffer) {
  return reinterpret_cast<uintptr_t>(buffer.memory) + buffer.offset;
}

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

sluice_status_t Queue::launch(const Executable::Kernel &kernel,
                              const sluice_dispatch_t &work, uint64_t first,
                              uint32_t blocks, sluice_error_t *error) {
  SLUICE_TRY(reserveScratch(blocks * work.scratch_size, error));
  parameters.clear();
  maps.resize(kernel.maps.size());
  for (const TensorMapLayout &layout : kernel.maps) {
    EncodedMap &map = maps[parameters.size()];
    SLUICE_TRY(
        encode(SLUICE_CUDA_BUFFER + layout.buffer * SLUICE_CUDA_ARGUMENT_KINDS,
               work, first, error));
    SLUICE_TRY(layout.encode(cu, work, words.back(), map, error));
    parameters.push_back(&map);
  }
  words.clear();
  for (uint32_t argument : kernel.arguments)
    SLUICE_TRY(encode(argument, work, first, error));
  for (uint64_t &word : words)
    parameters.push_back(&word);
  return cu.check(cu.LaunchKernel(kernel.function, blocks, 1, 1, kernel.threads,
                                  1, 1, kernel.sharedBytes, stream,
                                  parameters.data(), nullptr),
                  "cuLaunchKernel", error);
}

sluice_status_t Queue::dispatch(const sluice_dispatch_t &work,
                                sluice_error_t *error) {
  Current current(device);
  const Executable::Kernel &kernel =
      static_cast<const Executable *>(work.executable)->kernels[work.kernel];
  Launches launches(work, kMaxWorkgroups, kScratchBytes);
  if (kernel.cluster != 0) {
    uint64_t clusters = std::min<uint64_t>(launches.atOnce / kernel.cluster,
                                           kernel.residentClusters);
    return launch(kernel, work, 0,
                  std::max<uint64_t>(clusters, 1) * kernel.cluster, error);
  }
  for (uint64_t first = 0; first < launches.total; first += launches.atOnce)
    SLUICE_TRY(launch(kernel, work, first, launches.countFrom(first), error));
  return SLUICE_OK;
}

sluice_status_t Queue::copy(const sluice_buffer_t &to,
                            const sluice_buffer_t &from,
                            sluice_error_t *error) {
  Current current(device);
  return cu.check(
      cu.MemcpyDtoDAsync(getAddress(to), getAddress(from), to.size, stream),
      "cuMemcpyDtoDAsync", error);
}

sluice_status_t Queue::write(const sluice_buffer_t &to, const void *from,
                             sluice_error_t *error) {
  Current current(device);
  SLUICE_TRY(cu.check(cu.MemcpyHtoDAsync(getAddress(to), from, to.size, stream),
                      "cuMemcpyHtoDAsync", error));
  // The caller's memory may be page-locked, and is then read only later.
  return synchronize(error);
}

sluice_status_t Queue::read(void *to, const sluice_buffer_t &from,
                            sluice_error_t *error) {
  Current current(device);
  return fetch(to, getAddress(from), from.size, error);
}

sluice_status_t Queue::fetch(void *to, Address from, size_t size,
                             sluice_error_t *error) {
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
  SLUICE_TRY(fetch(&record, fault, sizeof record, error));
  if (record.status == 0)
    return SLUICE_OK;
  first = {record.status, record.tag};
  SLUICE_TRY(clearFault(error));
  return synchronize(error);
}
