// The passes that turn host functions and a linked executable into an artifact.

#ifndef SLUICE_HOST_PASSES_H
#define SLUICE_HOST_PASSES_H

#include "mlir/Pass/Pass.h"

namespace sluice {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "sluice/Host/Passes.h.inc"

} // namespace sluice

#endif // SLUICE_HOST_PASSES_H
