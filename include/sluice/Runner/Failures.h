// Knows which step each thread is in, so that a failure or a crash can name it.

#ifndef SLUICE_RUNNER_FAILURES_H
#define SLUICE_RUNNER_FAILURES_H

#include "sluice/Runner/Runner.h"
#include "sluice/Runner/Stage.h"

#include "mlir/Pass/PassInstrumentation.h"

#include <mutex>

namespace sluice {

/// One run of a step. It refers to strings of the plan and of the context.
struct Activity {
  /// The step's id or, for a pass of no plan, its flag.
  llvm::StringRef step;
  /// What it runs in, such as "kernel", and the name of that. May be empty.
  llvm::StringRef kind, name;
  /// Where that comes from. May be empty.
  llvm::StringRef file;
  unsigned line = 0, column = 0;

  /// "file:1:2: error: step 'id' crashed in kernel 'name'", without a newline.
  /// It allocates nothing.
  void print(llvm::raw_ostream &os, llvm::StringRef severity,
             llvm::StringRef verb) const;
};

class StepTracker : public mlir::PassInstrumentation, private StageObserver {
public:
  /// Without `steps`, passes go by their flags. Work inside an op that is named
  /// `unit` goes by that op's name, and other work by the nearest symbol.
  explicit StepTracker(const StepMap *steps, llvm::StringRef unit = {})
      : steps(steps), unit(unit) {}
  ~StepTracker() override;

  /// The first run that failed.
  std::optional<Activity> getFailure() const;

  /// What the calling thread is doing. A thread that only helps a pass gets the
  /// step that began last. It is safe to call from a signal handler.
  static std::optional<Activity> getCurrent();

private:
  void runBeforePass(mlir::Pass *pass, mlir::Operation *op) override;
  void runAfterPass(mlir::Pass *pass, mlir::Operation *op) override;
  void runAfterPassFailed(mlir::Pass *pass, mlir::Operation *op) override;
  void before(const StageEvent &event) override;
  void after(const StageEvent &event) override;

  llvm::StringRef getName(const mlir::Pass *pass) const;

  const StepMap *steps;
  llvm::StringRef unit;
  mutable std::mutex mutex;
  std::optional<Activity> failure;
};

} // namespace sluice

#endif // SLUICE_RUNNER_FAILURES_H
