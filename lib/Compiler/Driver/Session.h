// A plan and an input that have been checked against each other.

#ifndef SLUICE_LIB_COMPILER_DRIVER_SESSION_H
#define SLUICE_LIB_COMPILER_DRIVER_SESSION_H

#include "Inputs.h"

#include "sluice/Compiler/Compile.h"
#include "sluice/Runner/Checkpoint.h"
#include "sluice/Runner/Crashes.h"
#include "sluice/Strategy/TuningFile.h"

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/ThreadPool.h"

namespace sluice {

class Session {
public:
  Session(const Project &project, const CompileOptions &options,
          llvm::raw_ostream &errors)
      : project(project), options(options), errors(errors) {}

  /// Makes the plan and reads the input.
  mlir::LogicalResult prepare();

  using Hook = llvm::function_ref<void(mlir::PassManager &, const StepMap &)>;

  /// Runs a range of `plan` on the module, and sets `failedStep` to the id of a
  /// step that fails. If `hook` is given, it adds the instrumentation, in place
  /// of what the options ask for.
  mlir::LogicalResult run(const plan::Range &part, std::string &failedStep,
                          Hook hook = nullptr);

  /// Ends the context's threads. If enabled, new ones start as they are needed.
  void setThreading(bool isEnabled);

  /// Calls `runInChild`, so that this process keeps the module as it was read.
  ChildResult
  isolate(llvm::function_ref<mlir::LogicalResult(std::string &answer)> work,
          bool quiet);

  const Project &project;
  const CompileOptions &options;
  llvm::raw_ostream &errors;
  Inputs inputs{options};

  std::shared_ptr<Registry> registry;
  /// The whole plan, and the part of it that is asked for.
  plan::Plan plan;
  plan::Range range;
  /// The options' tuning file, which the module carries too.
  TuningFile tuning;

private:
  void planAnew(plan::Findings &findings, bool &needsInput);
  void planReplay(Replay replay, plan::Findings &findings);
  void checkStart(const std::optional<Checkpoint> &checkpoint,
                  plan::Findings &findings);
  mlir::LogicalResult readTuning();
  /// Gives an ONNX model its sizes, and counts its external data as input.
  void prepareModel(plan::Findings &findings);
  PlanOptions getPlanOptions();

  bool isReplay = false, isImported = false;
  std::optional<llvm::DefaultThreadPool> pool;
  std::optional<mlir::MLIRContext> context;
  llvm::SourceMgr sources;
  std::optional<mlir::SourceMgrDiagnosticHandler> printer;

public:
  /// Declared last, because it must be destroyed before its context.
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_DRIVER_SESSION_H
