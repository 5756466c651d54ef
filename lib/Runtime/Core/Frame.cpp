// Starts and ends a call, and counts the references to its buffers.

#include "Frame.h"
#include "Signature.h"

#include <algorithm>
#include <utility>

using namespace sluice;
using namespace sluice::runtime;

Frame::Frame(sluice_module_t &module, void *queue)
    : queue(queue), module(module), driver(module.device.driver),
      devicePool(&module.device), hostPool(nullptr) {}

Frame::~Frame() {
  driver.destroy_queue(queue);
  shrink();
}

void Frame::shrink() {
  devicePool.freeAll();
  hostPool.freeAll();
  module.device.free(std::exchange(arena, nullptr), arenaSize);
  arenaSize = 0;
  scalars = decltype(scalars)();
  buffers = decltype(buffers)();
  module.device.refund(std::exchange(registerBytes, 0));
}

int64_t Frame::getNanosecondsLeft() const {
  if (timeLimit.count() == 0)
    return 0;
  std::chrono::nanoseconds left = timeLimit - (Clock::now() - started);
  return left.count() > 0 ? left.count() : -1;
}

sluice_status_t Frame::failToFinish() {
  return fail(call.error, SLUICE_TIMED_OUT,
              "the call ran past its time limit of %g seconds",
              std::chrono::duration<double>(timeLimit).count());
}

sluice_status_t Frame::run(const Call &request) {
  call = request;
  devicePool.startCall();
  hostPool.startCall();
  const format::Function &function = *module.program->functions()->Get(
      call.function - module.functions.data());
  resultsFilled = 0;
  // A limit of more than a century would overflow as nanoseconds.
  timeLimit = std::chrono::microseconds(
      std::min<uint64_t>(module.device.callMicroseconds, uint64_t(1) << 52));
  if (timeLimit.count() != 0)
    started = Clock::now();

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
  if (status == SLUICE_OUT_OF_MEMORY)
    shrink();
  return status;
}

sluice_status_t Frame::reserveRegisters(const format::Function &function) {
  size_t scalarCount = function.scalar_registers();
  size_t bufferCount = function.buffer_registers();
  uint64_t bytes = std::max(scalars.capacity(), scalarCount) * sizeof(int64_t) +
                   std::max(buffers.capacity(), bufferCount) * sizeof(Buffer);
  if (bytes > registerBytes) {
    if (!module.device.charge(bytes - registerBytes))
      return module.device.failToAllocate(call.error, bytes);
    registerBytes = bytes;
  }
  scalars.assign(scalarCount, 0);
  buffers.assign(bufferCount, {});
  return SLUICE_OK;
}

sluice_status_t Frame::reserveArena(uint64_t size) {
  if (size > arenaSize) {
    module.device.free(arena, arenaSize);
    arena = module.device.allocate(size);
    if (!arena) {
      devicePool.freeAll();
      arena = module.device.allocate(size);
    }
    arenaSize = arena ? size : 0;
    if (!arena)
      return module.device.failToAllocate(call.error, size);
  }
  module.device.clear(arena, size);
  return SLUICE_OK;
}

sluice_status_t Frame::enter(const format::Function &function) {
  SLUICE_TRY(reserveArena(function.arena_size()));
  SLUICE_TRY(reserveRegisters(function));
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
  // Once the registers are released, a buffer is shared only if it is returned
  // twice.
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
    if (!call.outputs || !call.outputs[i].data) {
      SLUICE_TRY(handOver(returned[i], result));
      continue;
    }
    SLUICE_TRY(
        checkOutput(*call.function, i, result, call.outputs[i], call.error));
    // It may be an input, which an output may overlap.
    if (!returned[i].block)
      SLUICE_TRY(own(returned[i]));
  }
  SLUICE_TRY(wait());
  return call.outputs ? writeOutputs() : SLUICE_OK;
}

sluice_status_t Frame::writeOutputs() {
  for (size_t i = 0; i < returned.size(); ++i) {
    void *data = call.outputs[i].data;
    if (!data)
      continue;
    call.results[i].data = data;
    if (returned[i].range.size != 0)
      SLUICE_TRY(driver.read(queue, data, &returned[i].range, call.error));
    release(returned[i]);
  }
  return SLUICE_OK;
}

sluice_status_t Frame::handOver(Buffer &buffer, sluice_tensor_t &result) {
  uint64_t size = buffer.range.size;
  Block *block = nullptr;
  if (driver.host_memory) {
    SLUICE_TRY(own(buffer));
    block = std::exchange(buffer, {}).block;
    // It may have been a variable's.
    block->pool = &devicePool;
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
  if (!block) {
    // Idle blocks of other sizes may be using the memory that is needed.
    SLUICE_TRY(wait());
    devicePool.freeAll();
    block = devicePool.take(size);
  }
  if (!block)
    return module.device.failToAllocate(call.error, size);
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
