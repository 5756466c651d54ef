// Checks the caller's tensors against a function's signature.

#ifndef SLUICE_LIB_RUNTIME_CORE_SIGNATURE_H
#define SLUICE_LIB_RUNTIME_CORE_SIGNATURE_H

#include "sluice/Runtime/runtime.h"

#include <span>

namespace sluice::runtime {

/// `outputs` is null, or has one tensor for each result.
sluice_status_t checkArguments(const sluice_function_t &function,
                               std::span<const sluice_tensor_t> inputs,
                               size_t resultCount,
                               const sluice_tensor_t *outputs,
                               sluice_error_t *error);

/// Whether an output can hold a result, whose sizes may still be dynamic.
sluice_status_t checkOutput(const sluice_function_t &function, size_t position,
                            const sluice_tensor_t &result,
                            const sluice_tensor_t &output,
                            sluice_error_t *error);

} // namespace sluice::runtime

#endif // SLUICE_LIB_RUNTIME_CORE_SIGNATURE_H
