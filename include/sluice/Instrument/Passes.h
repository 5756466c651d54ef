// Passes that make a program report on itself.

#ifndef SLUICE_INSTRUMENT_PASSES_H
#define SLUICE_INSTRUMENT_PASSES_H

#include "mlir/Pass/Pass.h"

namespace sluice {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "sluice/Instrument/Passes.h.inc"

} // namespace sluice

#endif // SLUICE_INSTRUMENT_PASSES_H
