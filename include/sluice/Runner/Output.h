// Writes a tool's output whole, or not at all.

#ifndef SLUICE_RUNNER_OUTPUT_H
#define SLUICE_RUNNER_OUTPUT_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/LogicalResult.h"
#include "llvm/Support/raw_ostream.h"

namespace sluice {

/// Writes to a path, or to standard output for "-". If `write` or the disk
/// fails, an older file stays as it was. `write` reports its own errors.
llvm::LogicalResult
writeOutput(llvm::StringRef path,
            llvm::function_ref<llvm::LogicalResult(llvm::raw_ostream &)> write,
            llvm::raw_ostream &errors);

} // namespace sluice

#endif // SLUICE_RUNNER_OUTPUT_H
