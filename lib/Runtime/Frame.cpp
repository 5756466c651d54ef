// Starts and ends a call, and counts the references to its buffers.

#include "Frame.h"

#include <algorithm>
#include <utility>

using namespace sluice;
using namespace sluice::runtime;

Frame::Frame(sluice_module_t &module, void *queue)
    : queue(queue), module(module), driver(module.device.driver),
      devicePool(&module.device), hostPool(nullptr) {}

Frame::~Frame() {
  driver.destroy_queue(queue);
  module.device.free(arena);
}

sluice_status_t Frame::run(const Call &request) {
  call = request;
  devicePool.startCall();
  hostPool.startCall();
  const format::Function &function = *module.program->functions()->Get(
      call.function - module.functions.data());
  resultsFilled = 0;

  sluice_status_t status = enter(function);
  if (status == SLUICE_OK)
    status = interpret(function);
  if (status == SLUICE_OK)
    return status;

  // If a kernel failed earlier, that is the cause.
  if (sluice_status_t earlier = wait(); earlier != SLUICE_OK)
    status = earlier;
  for (std::vector<Buffer> *list : {&buffers, &returned})
    for (Buffer &buffer : *list)
      release(buffer);
  for (sluice_tensor_t &result : call.results.first(resultsFilled))
    sluice_tensor_release(&result);
  if (status == SLUICE_OUT_OF_MEMORY) {
    devicePool.freeAll();
    hostPool.freeAll();
  }
  return status;
}

sluice_status_t Frame::enter(const format::Function &function) {
  if (uint64_t size = function.arena_size(); size > arenaSize) {
    module.device.free(arena);
    arena = module.device.allocate(size);
    arenaSize = arena ? size : 0;
    if (!arena)
      return failToAllocate(call.error, size);
  }

  buffers.resize(function.buffer_registers());
  scalars.assign(function.scalar_registers(), 0);
  const auto &literals = *function.literals();
  std::copy_n(literals.data(), literals.size(),
              scalars.end() - literals.size());

  int64_t *nextSize = scalars.data();
  for (size_t i = 0; i < call.inputs.size(); ++i) {
    const sluice_tensor_t &input = call.inputs[i];
    for (uint32_t dim = 0; dim < input.rank; ++dim)
      if (call.function->inputs[i].shape[dim] == SLUICE_DYNAMIC)
        *nextSize++ = input.shape[dim];
    uint64_t size = sluice_tensor_size(&input);
    if (driver.host_memory) {
      buffers[i].range = {input.data, 0, size, /*writable=*/0};
    } else if (size != 0) {
      SLUICE_TRY(allocate(buffers[i], size));
      SLUICE_TRY(
          driver.write(queue, &buffers[i].range, input.data, call.error));
    }
  }
  return SLUICE_OK;
}

sluice_status_t Frame::leave(Registers results, Registers sizes) {
  // With the registers gone, only a result that stands twice is shared.
  returned.resize(results.size());
  for (size_t i = 0; i < results.size(); ++i)
    share(returned[i], buffers[results[i]]);
  for (Buffer &buffer : buffers)
    release(buffer);

  const uint32_t *nextSize = sizes.data();
  for (size_t i = 0; i < results.size(); ++i) {
    sluice_tensor_t &result = call.results[i] = call.function->results[i];
    ++resultsFilled;
    for (int64_t &size : std::span(result.shape, result.rank))
      if (size == SLUICE_DYNAMIC)
        size = scalars[*nextSize++];
    if (sluice_tensor_size(&result) != int64_t(returned[i].range.size))
      return fail(call.error, SLUICE_PROGRAM_FAILED,
                  "the shape of result %zu does not fit its data", i);
    SLUICE_TRY(handOver(returned[i], result));
  }
  return wait();
}

sluice_status_t Frame::handOver(Buffer &buffer, sluice_tensor_t &result) {
  uint64_t size = buffer.range.size;
  Block *block = nullptr;
  if (driver.host_memory) {
    SLUICE_TRY(own(buffer));
    block = std::exchange(buffer, {}).block;
  } else if (block = hostPool.take(size); !block) {
    return failToAllocate(call.error, size);
  }
  block->module = &module;
  module.retain();
  result.owner = block;
  result.data = block->memory;
  if (!driver.host_memory && size != 0)
    SLUICE_TRY(driver.read(queue, result.data, &buffer.range, call.error));
  release(buffer);
  return SLUICE_OK;
}

void Frame::share(Buffer &to, const Buffer &from) {
  Buffer shared = from;
  if (shared.block)
    ++shared.block->references;
  release(to);
  to = shared;
}

void Frame::release(Buffer &buffer) {
  Block *block = std::exchange(buffer, {}).block;
  if (block && --block->references == 0)
    devicePool.put(block);
}

sluice_status_t Frame::allocate(Buffer &buffer, uint64_t size) {
  release(buffer);
  Block *block = devicePool.take(size);
  if (!block)
    return failToAllocate(call.error, size);
  buffer = {{block->memory, 0, size, /*writable=*/1}, block};
  return SLUICE_OK;
}

sluice_status_t Frame::own(Buffer &buffer) {
  if (buffer.block && buffer.block->references == 1)
    return SLUICE_OK;
  Buffer original = std::exchange(buffer, {});
  sluice_status_t status = allocate(buffer, original.range.size);
  if (status == SLUICE_OK)
    status = copy(buffer, original);
  release(original);
  return status;
}

sluice_status_t Frame::copy(const Buffer &to, const Buffer &from) {
  if (to.range.size != from.range.size || !to.range.writable)
    return fail(call.error, SLUICE_PROGRAM_FAILED,
                "a copy does not fit its destination");
  if (to.range.size == 0)
    return SLUICE_OK;
  return driver.copy(queue, &to.range, &from.range, call.error);
}

const char *Frame::getLocation(uint32_t site) const {
  return flatbuffers::GetCstring(
      module.program->sites()->Get(site)->location());
}

const char *Frame::getMessage(uint32_t site) const {
  return flatbuffers::GetCstring(module.program->sites()->Get(site)->message());
}

sluice_status_t Frame::locate(sluice_status_t status, uint32_t site) {
  if (status == SLUICE_OK || !*getLocation(site))
    return status;
  sluice_error_t bare = *call.error;
  return fail(call.error, status, "%s: %s", getLocation(site), bare.message);
}
