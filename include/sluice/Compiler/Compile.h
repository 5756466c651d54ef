// Compiles one file of MLIR into an artifact.

#ifndef SLUICE_COMPILER_COMPILE_H
#define SLUICE_COMPILER_COMPILE_H

#include "sluice/Runner/Planning.h"
#include "sluice/Runner/Project.h"
#include "sluice/Runner/Trace.h"

namespace mlir {
class PassManager;
} // namespace mlir

namespace sluice {

struct CompileOptions {
  /// A path, or "-" for standard input.
  std::string input;
  /// A path, or "-" for standard output. An older file is replaced only by a
  /// whole new one.
  std::string output;
  /// Without a target, the project's default is taken.
  PlanOptions plan;
  /// Whether MLIR's verifier runs after each step.
  bool verifyEach = true;
  /// What to print and time. The IR goes where errors do.
  TraceOptions trace;
  /// Called before the run, to add instrumentation.
  std::function<mlir::LogicalResult(mlir::PassManager &)> configure;
};

/// Prints what goes wrong to `errors`. Several compiles may run at once.
mlir::LogicalResult compile(const Project &project,
                            const CompileOptions &options,
                            llvm::raw_ostream &errors);

} // namespace sluice

#endif // SLUICE_COMPILER_COMPILE_H
