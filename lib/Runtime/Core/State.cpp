// Creates, locks and frees states.

#include "State.h"
#include "Frame.h"

#include <mutex>
#include <utility>

using namespace sluice;
using namespace sluice::runtime;

void sluice_state_t::lock() {
  uint64_t process = os::getProcessId(), seen = 0;
  while (!holder.compare_exchange_strong(seen, process)) {
    if (seen == process) {
      holder.wait(process);
      seen = 0;
    }
  }
  if (seen == 0)
    return;
  // The lost thread may have left the blocks in any state, so they are leaked.
  for (Variable &variable : variables)
    variable.buffer = {};
  condition = Condition::Spoiled;
}

void sluice_state_t::unlock() {
  holder = 0;
  holder.notify_one();
}

void sluice_state_t::clear() {
  if (variables.empty())
    return;
  DefaultFloatEnvironment environment;
  std::lock_guard guard(*this);
  for (Variable &variable : variables) {
    Block *block = variable.buffer.block;
    if (!block || --block->references != 0)
      continue;
    if (!module.device.isInherited())
      module.device.free(block->memory, block->capacity);
    delete block;
  }
  variables.clear();
  condition = Condition::Unused;
}

sluice_status_t sluice_state_t::checkCondition(sluice_error_t *error) const {
  if (condition != Condition::Spoiled)
    return SLUICE_OK;
  return fail(error, SLUICE_INVALID_ARGUMENT,
              "the state is spoiled, because a call that had begun to change "
              "it did not finish; reset it");
}

/// Gives a state the values of `source`, or the initial ones if that is null.
/// The caller has locked whichever of them other threads can see.
static sluice_status_t assign(sluice_state_t &state,
                              const sluice_state_t *source,
                              sluice_error_t *error) {
  if (state.module.variables.empty())
    return SLUICE_OK;
  sluice_error_t ignored;
  if (!error)
    error = &ignored;
  SLUICE_TRY(state.module.device.checkProcess(error));
  DefaultFloatEnvironment environment;
  TakenFrame frame;
  SLUICE_TRY(state.module.takeFrame(frame, error));
  return frame->assign(state, source, error);
}

static sluice_status_t create(sluice_module_t &module,
                              const sluice_state_t *source,
                              sluice_state_t **state, sluice_error_t *error) {
  module.addUser();
  *state = new sluice_state_t(module);
  sluice_status_t status = assign(**state, source, error);
  if (status != SLUICE_OK)
    sluice_state_release(std::exchange(*state, nullptr));
  return status;
}

sluice_status_t sluice_state_create(sluice_module_t *module,
                                    sluice_state_t **state,
                                    sluice_error_t *error) {
  return create(*module, nullptr, state, error);
}

sluice_status_t sluice_state_copy(sluice_state_t *source, sluice_state_t **copy,
                                  sluice_error_t *error) {
  *copy = nullptr;
  std::lock_guard guard(*source);
  SLUICE_TRY(source->checkCondition(error));
  bool isUnused = source->condition == sluice_state_t::Condition::Unused;
  return create(source->module, isUnused ? nullptr : source, copy, error);
}

sluice_status_t sluice_state_reset(sluice_state_t *state,
                                   sluice_error_t *error) {
  std::lock_guard guard(*state);
  return assign(*state, nullptr, error);
}

void sluice_state_release(sluice_state_t *state) {
  if (!state || state == &state->module.state)
    return;
  sluice_module_t &module = state->module;
  delete state;
  module.removeUser();
}

sluice_state_t *sluice_module_state(sluice_module_t *module) {
  return &module->state;
}
