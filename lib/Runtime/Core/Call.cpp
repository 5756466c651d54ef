// Finds a frame and a state for a call, and runs it.

#include "Frame.h"
#include "Signature.h"

#include <mutex>

using namespace sluice;
using namespace sluice::runtime;
using Condition = sluice_state_t::Condition;

sluice_status_t sluice_call_with(const sluice_function_t *function,
                                 const sluice_tensor_t *inputs,
                                 size_t input_count, sluice_tensor_t *results,
                                 size_t result_count,
                                 const sluice_call_options_t *options,
                                 sluice_error_t *error) {
  sluice_module_t &module = *function->module;
  sluice_error_t ignored;
  DefaultFloatEnvironment environment;
  Call call = {options ? *options : sluice_call_options_t{},
               function,
               {inputs, input_count},
               {results, result_count},
               error ? error : &ignored,
               &environment};
  if (!call.state)
    call.state = &module.state;
  sluice_state_t &state = *call.state;
  if (&state.module != &module)
    return fail(error, SLUICE_INVALID_ARGUMENT,
                "the state belongs to another module than '%s' does",
                function->name);
  SLUICE_TRY(checkArguments(*function, call.inputs, result_count, call.outputs,
                            error));
  SLUICE_TRY(module.device.checkProcess(error));

  TakenFrame frame;
  if (module.variables.empty()) {
    SLUICE_TRY(module.takeFrame(frame, call.error));
    return frame->run(call);
  }
  std::lock_guard guard(state);
  SLUICE_TRY(state.checkCondition(error));
  SLUICE_TRY(module.takeFrame(frame, call.error));
  if (state.condition == Condition::Unused)
    SLUICE_TRY(frame->assign(state, nullptr, call.error));
  SLUICE_TRY(frame->run(call));
  state.condition = Condition::Sound;
  return SLUICE_OK;
}

sluice_status_t sluice_call_observed(
    const sluice_function_t *function, const sluice_tensor_t *inputs,
    size_t input_count, sluice_tensor_t *results, size_t result_count,
    sluice_observer_t observer, void *context, sluice_error_t *error) {
  sluice_call_options_t options = {};
  options.observer = observer;
  options.context = context;
  return sluice_call_with(function, inputs, input_count, results, result_count,
                          &options, error);
}

sluice_status_t sluice_call_probed(const sluice_function_t *function,
                                   const sluice_tensor_t *inputs,
                                   size_t input_count, sluice_tensor_t *results,
                                   size_t result_count, sluice_prober_t prober,
                                   void *context, sluice_error_t *error) {
  sluice_call_options_t options = {};
  options.prober = prober;
  options.context = context;
  return sluice_call_with(function, inputs, input_count, results, result_count,
                          &options, error);
}

sluice_status_t sluice_call(const sluice_function_t *function,
                            const sluice_tensor_t *inputs, size_t input_count,
                            sluice_tensor_t *results, size_t result_count,
                            sluice_error_t *error) {
  return sluice_call_with(function, inputs, input_count, results, result_count,
                          nullptr, error);
}
