// Prints the IR around steps and times them, by id and on every layer.

#ifndef SLUICE_RUNNER_TRACE_H
#define SLUICE_RUNNER_TRACE_H

#include "sluice/Runner/Runner.h"

namespace sluice {

struct TraceOptions {
  /// Selectors of the steps to print around. One that names a pipeline, a stage
  /// or a point stands for each pass in it.
  std::vector<std::string> printBefore, printAfter;
  /// Whether to print around every step inside a stage, where MLIR's own
  /// printing does not reach.
  bool printBeforeStageSteps = false, printAfterStageSteps = false;
  /// Whether to print after a step only if it changed the IR.
  bool onlyChanges = false;
  /// Where to time the steps, if anywhere. It must outlive the pass manager.
  mlir::TimingManager *timing = nullptr;
};

/// Adds the instrumentation that the options ask for, or reports a selector
/// that fits no step. The plan and `steps` must outlive `manager`.
mlir::LogicalResult addTracing(mlir::PassManager &manager,
                               const plan::Plan &plan, const StepMap &steps,
                               const TraceOptions &options,
                               llvm::raw_ostream &os, plan::Findings &findings);

} // namespace sluice

#endif // SLUICE_RUNNER_TRACE_H
