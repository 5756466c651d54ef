// Moves buffers between a frame and the variables of a state.

#include "Frame.h"

#include <algorithm>
#include <cstring>

using namespace sluice;
using namespace sluice::runtime;
using Condition = sluice_state_t::Condition;

/// Takes a block from its pool. Whichever pool gets it next will clear it.
static void detach(Block &block) {
  block.pool = nullptr;
  block.call = 0;
}

sluice_status_t Frame::fill(const Buffer &buffer, format::Bytes pattern) {
  // A piece this small stays in the cache.
  constexpr uint64_t kMaxRepeats = 1 << 14;
  uint64_t size = buffer.range.size;
  std::vector<uint8_t> piece(std::min(size, pattern.size() * kMaxRepeats));
  repeat(pattern, piece.data(), piece.size());
  sluice_buffer_t part = buffer.range;
  for (; part.offset < size; part.offset += part.size) {
    part.size = std::min<uint64_t>(piece.size(), size - part.offset);
    SLUICE_TRY(driver.write(queue, &part, piece.data(), call.error));
  }
  return SLUICE_OK;
}

sluice_status_t Frame::makeRoom(Buffer &buffer, uint64_t size) {
  if (buffer.block && buffer.block->references == 1 &&
      buffer.range.size == size)
    return SLUICE_OK;
  SLUICE_TRY(allocate(buffer, size));
  detach(*buffer.block);
  return SLUICE_OK;
}

sluice_status_t Frame::assignVariable(sluice_state_t::Variable &variable,
                                      uint32_t position,
                                      const sluice_state_t *source) {
  if (source) {
    const sluice_state_t::Variable &original = source->variables[position];
    variable.sizes = original.sizes;
    SLUICE_TRY(makeRoom(variable.buffer, original.buffer.range.size));
    return copy(variable.buffer, original.buffer);
  }
  const format::Artifact &artifact = module.file.getMetadata();
  const format::Variable &declared = *artifact.variables()->Get(position);
  variable.sizes.assign(declared.sizes()->begin(), declared.sizes()->end());
  SLUICE_TRY(makeRoom(variable.buffer,
                      artifact.constants()->Get(declared.constant())->size()));
  format::Bytes splat = module.variables[position].splat;
  return splat.empty()
             ? copy(variable.buffer, {module.constants[declared.constant()]})
             : fill(variable.buffer, splat);
}

sluice_status_t Frame::assign(sluice_state_t &state,
                              const sluice_state_t *source,
                              sluice_error_t *error) {
  call = {};
  call.error = error;
  devicePool.startCall();
  state.variables.resize(module.variables.size());
  sluice_status_t status = SLUICE_OK;
  for (uint32_t i = 0; i < state.variables.size() && status == SLUICE_OK; ++i)
    status = assignVariable(state.variables[i], i, source);
  if (sluice_status_t waited = wait(); waited != SLUICE_OK)
    status = waited;
  // After a failure, the next call tries again.
  state.condition = status == SLUICE_OK ? Condition::Sound : Condition::Unused;
  if (status != SLUICE_OK) {
    for (sluice_state_t::Variable &variable : state.variables)
      release(variable.buffer);
    shrink();
  }
  return status;
}

sluice_status_t Frame::beginChange() {
  if (call.state->condition == Condition::Spoiled)
    return SLUICE_OK;
  // If a kernel has already failed, the state can still be spared.
  SLUICE_TRY(wait());
  call.state->condition = Condition::Spoiled;
  return SLUICE_OK;
}

void Frame::shareVariable(uint32_t position, Buffer &buffer, Registers sizes) {
  const sluice_state_t::Variable &variable = call.state->variables[position];
  share(buffer, variable.buffer);
  for (size_t i = 0; i < sizes.size(); ++i)
    scalars[sizes[i]] = variable.sizes[i];
}

sluice_status_t Frame::storeVariable(uint32_t position, const Buffer &buffer,
                                     Registers sizes, uint32_t site) {
  sluice_state_t::Variable &variable = call.state->variables[position];
  SLUICE_TRY(beginChange());
  share(variable.buffer, buffer);
  for (size_t i = 0; i < sizes.size(); ++i)
    variable.sizes[i] = scalars[sizes[i]];
  // An input or a slice would not outlast the call.
  if (!buffer.block)
    SLUICE_TRY(locate(own(variable.buffer), site));
  detach(*variable.buffer.block);
  return SLUICE_OK;
}

sluice_status_t Frame::dropVariable(uint32_t position) {
  SLUICE_TRY(beginChange());
  release(call.state->variables[position].buffer);
  return SLUICE_OK;
}
