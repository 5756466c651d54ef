// Plans a compile, runs its one pass manager, and writes the artifact.

#include "sluice/Compiler/Compile.h"

#include "sluice/Host/Artifact.h"
#include "sluice/Model/Report.h"
#include "sluice/Runner/Audit.h"
#include "sluice/Runner/Failures.h"
#include "sluice/Runner/Output.h"

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace sluice;

static LogicalResult runPlan(ModuleOp module, const plan::Plan &plan,
                             const Registry &registry,
                             const CompileOptions &options,
                             raw_ostream &errors) {
  StepMap steps;
  plan::Findings findings;
  PassManager manager(module.getContext(), plan.anchor);
  manager.enableVerifier(options.verifyEach);
  if (failed(populatePassManager(manager, plan, registry.hooks, steps,
                                 findings)) ||
      failed(
          addTracing(manager, plan, steps, options.trace, errors, findings))) {
    plan::printErrors(findings, errors);
    return failure();
  }
  auto ownedLog = std::make_unique<FailureLog>(steps);
  const FailureLog &log = *ownedLog;
  manager.addInstrumentation(std::move(ownedLog));
  if (options.plan.audit)
    manager.addInstrumentation(
        createAudit(registry.model, plan, steps, errors));
  if (options.configure && failed(options.configure(manager)))
    return failure();

  // A pass may report an error and go on, or fail without a word.
  bool sawError = false;
  ScopedDiagnosticHandler watcher(
      module.getContext(), [&](Diagnostic &diagnostic) {
        sawError |= diagnostic.getSeverity() == DiagnosticSeverity::Error;
        return failure();
      });
  if (succeeded(manager.run(module)))
    return failure(sawError);
  if (std::string step = log.describeFirst(); !step.empty())
    (sawError ? llvm::WithColor::note(errors) : llvm::WithColor::error(errors))
        << step << " failed\n";
  return failure();
}

LogicalResult sluice::compile(const Project &project,
                              const CompileOptions &options,
                              raw_ostream &errors) {
  PlanOptions planOptions = options.plan;
  if (planOptions.targets.empty())
    planOptions.targets = {project.defaultTarget};
  std::shared_ptr<Registry> registry = project.createRegistry();
  plan::Findings findings;
  bool needsInput = false;
  std::optional<plan::Plan> plan =
      preparePlan(*registry, planOptions, findings, &needsInput);
  if (plan && (planOptions.range.start || planOptions.range.stop))
    findings.error("bad-flag", {},
                   "this build cannot stop or resume a compile");
  if (llvm::sys::fs::is_regular_file(options.input) &&
      llvm::sys::fs::equivalent(options.input, options.output))
    findings.error("bad-flag", {}, "the output would replace the input");
  plan::printErrors(findings, errors);
  if (findings.hasErrors())
    return failure();

  DialectRegistry dialects;
  project.fillDialects(dialects, registry);
  MLIRContext context(dialects);
  context.printOpOnDiagnostic(false);
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler printer(sources, &context, errors);
  OwningOpRef<ModuleOp> module = project.read(options.input, sources, context);
  if (module && needsInput) {
    checkPlan(*plan, *registry, *module, findings);
    plan::printErrors(findings, errors);
  }
  if (!module || findings.hasErrors() ||
      failed(runPlan(*module, *plan, *registry, options, errors)))
    return failure();
  return writeOutput(
      options.output,
      [&](raw_ostream &os) { return writeArtifact(*module, os); }, errors);
}
