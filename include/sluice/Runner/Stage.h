// How the steps inside a stage, which MLIR's instrumentation cannot see, are
// watched.

#ifndef SLUICE_RUNNER_STAGE_H
#define SLUICE_RUNNER_STAGE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace mlir {
class Operation;
} // namespace mlir

namespace sluice {

/// One run of a stage's step. A step runs once for each unit of its layer's IR,
/// such as a function or a loop.
struct StageEvent {
  /// The op that the carrier pass runs on.
  mlir::Operation *op;
  /// The step's id.
  llvm::StringRef step;
  /// Prints the IR around the unit as it is now.
  llvm::function_ref<void(llvm::raw_ostream &)> print;
};

/// Is called on the thread that runs the carrier pass, so on several at once.
class StageObserver {
public:
  virtual ~StageObserver() = default;

  /// Asked once for each step, before any runs on `op`.
  virtual bool skips(mlir::Operation *op, llvm::StringRef step) {
    return false;
  }
  virtual void before(const StageEvent &event) {}
  /// May be left out after a step that deletes its unit.
  virtual void after(const StageEvent &event) {}
};

/// A second base of each pass that carries a stage. Instrumentation finds it by
/// `dynamic_cast` in `runBeforePass`, and adds the observers of that one run.
class StageCarrier {
public:
  virtual ~StageCarrier() = default;

  void observe(StageObserver &observer) { observers.push_back(&observer); }

protected:
  llvm::SmallVector<StageObserver *> takeObservers() {
    return std::exchange(observers, {});
  }

private:
  llvm::SmallVector<StageObserver *> observers;
};

} // namespace sluice

#endif // SLUICE_RUNNER_STAGE_H
