// Compiles one file of MLIR into an artifact, or part of the way to one.

#ifndef SLUICE_COMPILER_COMPILE_H
#define SLUICE_COMPILER_COMPILE_H

#include "sluice/Runner/Planning.h"
#include "sluice/Runner/Project.h"
#include "sluice/Runner/Trace.h"

#include <chrono>

namespace mlir {
class PassManager;
} // namespace mlir

namespace sluice {

struct CompileOptions {
  /// A path, or "-" for standard input. It may be a checkpoint or a reproducer.
  std::string input;
  /// A path, or "-" for standard output. An older file is replaced only by a
  /// whole new one. With a stop, it is a checkpoint.
  std::string output;
  /// Without a target, the project's default is taken.
  PlanOptions plan;
  /// Each fixes a symbolic size of an ONNX model, as NAME=N, or bounds it, as
  /// NAME=LEAST..MOST.
  std::vector<std::string> sizes;
  /// If set, a file of kernels' configs, as `tune` writes it.
  std::string tuning;
  /// Whether MLIR's verifier runs after each step.
  bool verifyEach = true;
  /// What to print and time. The IR goes where errors do.
  TraceOptions trace;
  /// If set, the categories of optimization remarks to print where errors go.
  /// An empty list asks for all of them.
  std::optional<std::vector<std::string>> remarks;
  /// If set, progress is shown where errors go once this time has passed.
  std::optional<std::chrono::milliseconds> progressDelay;
  /// If set, it is shown there instead.
  llvm::raw_ostream *progressStream = nullptr;
  /// Whether the artifact reports the tensors that each dispatch returns.
  bool probe = false;
  /// If set, the folder that each kernel is written to.
  std::string kernelFolder;
  /// If set, where to write a reproducer should a step fail or crash. The steps
  /// then run in a child process: the caller must have only one thread, and
  /// errors must go to a file or a terminal.
  std::string reproducer;
  /// If set, where to write a rule for Make or Ninja that lists every file that
  /// the compile read, and `otherInputs`.
  std::string depfile;
  /// What else the output depends on, such as the plugins that were loaded.
  std::vector<std::string> otherInputs;
  /// Called before the run, to add instrumentation.
  std::function<mlir::LogicalResult(mlir::PassManager &)> configure;
};

/// Prints what goes wrong to `errors`. Several compiles may run at once.
mlir::LogicalResult compile(const Project &project,
                            const CompileOptions &options,
                            llvm::raw_ostream &errors);

/// Finds the first optional step, and the kernel, that makes a shell command
/// fail, and prints them to `os`. The command finds each artifact to judge in
/// `$1`: the options' output if they have one, and else a temporary file. The
/// caller must have only one thread.
mlir::LogicalResult bisect(const Project &project,
                           const CompileOptions &options,
                           llvm::StringRef command, llvm::raw_ostream &os,
                           llvm::raw_ostream &errors);

} // namespace sluice

#endif // SLUICE_COMPILER_COMPILE_H
