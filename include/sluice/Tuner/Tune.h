// Searches for faster configs of a program's hottest kernels.

#ifndef SLUICE_TUNER_TUNE_H
#define SLUICE_TUNER_TUNE_H

#include "sluice/Runner/Planning.h"
#include "sluice/Runner/Project.h"
#include "sluice/Runtime/runtime.h"

#include <chrono>

namespace sluice {

struct TuneOptions {
  /// A path, or "-" for standard input.
  std::string input;
  /// The tuning file to write. It is replaced after each gain.
  std::string output;
  /// One target, which this machine can run, and no stop.
  PlanOptions plan;
  /// As `CompileOptions::sizes`.
  std::vector<std::string> sizes;
  /// If set, a tuning file to start from. Its entries are kept unless a faster
  /// config is found.
  std::string start;

  /// The function to time. If empty, every public one.
  std::string function;
  /// Its arguments. If there are none, random ones are generated.
  std::vector<sluice_tensor_t> arguments;
  /// The threads that it runs on; 0 for one on each CPU.
  uint32_t threads = 0;

  /// The time for all the work.
  std::chrono::duration<double> budget{60};
  /// The most candidates to try.
  uint64_t maxTrials = UINT64_MAX;
  /// Asked several times a second. Once it says so, the search ends early.
  std::function<bool()> isInterrupted;

  /// Whether progress, and each candidate, are shown where errors go.
  bool showProgress = false, showTrials = false;
};

/// Prints what goes wrong to `errors`. Candidates are compiled and run in child
/// processes: the caller must have only one thread, and errors must go to a
/// file or a terminal.
mlir::LogicalResult tune(const Project &project, const TuneOptions &options,
                         llvm::raw_ostream &errors);

} // namespace sluice

#endif // SLUICE_TUNER_TUNE_H
