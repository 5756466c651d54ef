// Shows on a terminal how far a long run has come.

#ifndef SLUICE_RUNNER_PROGRESS_H
#define SLUICE_RUNNER_PROGRESS_H

#include "sluice/Runner/Runner.h"

#include <chrono>

namespace sluice {

/// After `delay`, keeps one line of `terminal` up to date with the running step
/// and the count of finished ops that are named `unit`. The line is erased for
/// diagnostics, and when the manager is destroyed.
void showProgress(mlir::PassManager &manager, const StepMap &steps,
                  llvm::StringRef unit, std::chrono::milliseconds delay,
                  llvm::raw_ostream &terminal);

} // namespace sluice

#endif // SLUICE_RUNNER_PROGRESS_H
