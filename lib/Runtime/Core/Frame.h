// The state of one running call. Later calls reuse it, and all its memory.

#ifndef SLUICE_LIB_RUNTIME_CORE_FRAME_H
#define SLUICE_LIB_RUNTIME_CORE_FRAME_H

#include "BlockPool.h"
#include "Module.h"

#include "sluice/Support/FloatEnvironment.h"

#include <chrono>
#include <span>
#include <vector>

namespace sluice::runtime {

/// What the caller asked for. The inputs fit the function's signature. If the
/// module has variables, the state is locked and sound.
struct Call : sluice_call_options_t {
  const sluice_function_t *function;
  std::span<const sluice_tensor_t> inputs;
  std::span<sluice_tensor_t> results;
  sluice_error_t *error;
  /// The caller's floating-point environment, in which the observer and the
  /// prober run.
  DefaultFloatEnvironment *environment;
};

/// Frame.cpp starts and ends a call and manages its buffers, Interpreter.cpp
/// runs its instructions, Dispatch.cpp talks to the queue, and Variables.cpp
/// to the state.
class Frame {
public:
  Frame(sluice_module_t &module, void *queue);
  ~Frame();

  /// Leaves the frame fit for another call, whether this one succeeds or not.
  sluice_status_t run(const Call &request);

  /// Gives a state the values of `source`, or the initial ones if that is null.
  sluice_status_t assign(sluice_state_t &state, const sluice_state_t *source,
                         sluice_error_t *error);

  void *const queue;
  /// For the module's list of frames.
  Frame *next = nullptr;
  std::atomic<bool> isTaken = true;

private:
  using Registers = std::span<const uint32_t>;
  using Clock = std::chrono::steady_clock;

  sluice_status_t reserveRegisters(const format::Function &function);
  sluice_status_t reserveArena(uint64_t size);
  /// Gives back all the memory that serves only later calls.
  void shrink();
  /// Of the time limit: 0 without one, and negative once it has passed.
  int64_t getNanosecondsLeft() const;
  sluice_status_t failToFinish();

  sluice_status_t enter(const format::Function &function);
  sluice_status_t interpret(const format::Function &function);
  sluice_status_t leave(Registers results, Registers sizes);

  /// Makes `to` one more reference to what `from` is.
  void share(Buffer &to, const Buffer &from);
  void release(Buffer &buffer);
  sluice_status_t allocate(Buffer &buffer, uint64_t size);
  sluice_status_t own(Buffer &buffer);
  sluice_status_t copy(const Buffer &to, const Buffer &from);
  /// Moves an owned buffer's contents to a result.
  sluice_status_t handOver(Buffer &buffer, sluice_tensor_t &result);
  /// Copies the returned buffers that have outputs to those.
  sluice_status_t writeOutputs();

  /// Leaves a variable's buffer unshared and of this size, with any contents.
  sluice_status_t makeRoom(Buffer &buffer, uint64_t size);
  sluice_status_t fill(const Buffer &buffer, format::Bytes pattern);
  sluice_status_t assignVariable(sluice_state_t::Variable &variable,
                                 uint32_t position,
                                 const sluice_state_t *source);
  /// Marks the state as spoiled, which it stays unless the call succeeds.
  sluice_status_t beginChange();
  void shareVariable(uint32_t position, Buffer &buffer, Registers sizes);
  sluice_status_t storeVariable(uint32_t position, const Buffer &buffer,
                                Registers sizes, uint32_t site);
  sluice_status_t dropVariable(uint32_t position);

  sluice_status_t dispatch(uint32_t entry, uint32_t site, Registers operands,
                           Registers values);
  sluice_status_t probe(uint32_t site, const Buffer &buffer, sluice_type_t type,
                        Registers sizes);
  /// One kernel of the current dispatch.
  sluice_status_t runKernel(uint32_t ordinal, uint32_t site);
  /// Adds the workspace and the time that is left, and hands it to the driver.
  sluice_status_t submit(sluice_dispatch_t &work);
  /// Waits for the queue, and fails if one of its kernels did.
  sluice_status_t wait();

  /// Puts a site's location before the message of a failure.
  sluice_status_t locate(sluice_status_t status, uint32_t site);
  const char *getLocation(uint32_t site) const;
  const char *getMessage(uint32_t site) const;

  sluice_module_t &module;
  const sluice_driver_t &driver;
  Call call = {};
  size_t resultsFilled = 0;
  /// The running call's time limit, if not 0, and its start.
  std::chrono::microseconds timeLimit = {};
  Clock::time_point started;

  std::vector<int64_t> scalars;
  std::vector<Buffer> buffers;
  /// The bytes of the registers, which count against the device's memory limit.
  uint64_t registerBytes = 0;
  void *arena = nullptr;
  uint64_t arenaSize = 0;
  BlockPool devicePool;
  /// For the results of a device with memory of its own.
  BlockPool hostPool;

  /// Room for the operands of one instruction.
  std::vector<sluice_buffer_t> dispatchBuffers;
  std::vector<int64_t> dispatchScalars;
  std::vector<Buffer> returned, temporaries;
};

} // namespace sluice::runtime

#endif // SLUICE_LIB_RUNTIME_CORE_FRAME_H
