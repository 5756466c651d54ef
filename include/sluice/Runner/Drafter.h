// Watches passes run, and drafts their contracts.

#ifndef SLUICE_RUNNER_DRAFTER_H
#define SLUICE_RUNNER_DRAFTER_H

#include "sluice/Plan/Contracts/Draft.h"

#include "mlir/Pass/PassInstrumentation.h"

namespace sluice {

/// Adds what each successful run of a pass did to `traces`. It tells which op
/// came from which by their locations, so it overwrites those. It needs one
/// thread.
std::unique_ptr<mlir::PassInstrumentation>
createDrafter(const plan::contracts::Library &library,
              std::set<plan::contracts::Trace> &traces);

} // namespace sluice

#endif // SLUICE_RUNNER_DRAFTER_H
