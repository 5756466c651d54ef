// The passes of the front end: checking, normalizing and constant folding.

#ifndef SLUICE_INPUT_PASSES_H
#define SLUICE_INPUT_PASSES_H

#include "mlir/Pass/Pass.h"

namespace sluice {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "sluice/Input/Passes.h.inc"

} // namespace sluice

#endif // SLUICE_INPUT_PASSES_H
