// The CUDA target's passes.

#ifndef SLUICE_TARGET_CUDA_PASSES_H
#define SLUICE_TARGET_CUDA_PASSES_H

#include "sluice/Dialect/Dialect.h"

#include "mlir/Pass/Pass.h"

namespace sluice {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "sluice/Target/CUDA/Passes.h.inc"

} // namespace sluice

#endif // SLUICE_TARGET_CUDA_PASSES_H
