// Names the step in which a run failed.

#ifndef SLUICE_RUNNER_FAILURES_H
#define SLUICE_RUNNER_FAILURES_H

#include "sluice/Runner/Runner.h"

#include "mlir/Pass/PassInstrumentation.h"

#include <mutex>

namespace sluice {

class FailureLog : public mlir::PassInstrumentation {
public:
  explicit FailureLog(const StepMap &steps) : steps(steps) {}

  void runAfterPassFailed(mlir::Pass *pass, mlir::Operation *op) override;

  /// "step 'id' on 'op' @name", for the first step that failed; or empty.
  std::string describeFirst() const;

private:
  const StepMap &steps;
  mutable std::mutex mutex;
  std::string first;
};

} // namespace sluice

#endif // SLUICE_RUNNER_FAILURES_H
