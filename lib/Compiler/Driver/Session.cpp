// Plans a compile, reads its input, and runs its one pass manager.

#include "Session.h"

#include "Cursors.h"
#include "DumpKernels.h"

#include "sluice/Dialect/Dialect.h"
#include "sluice/Model/Report.h"
#include "sluice/Plan/Build/Edits.h"
#include "sluice/Plan/Build/Slice.h"
#include "sluice/Plan/Build/TargetSpec.h"
#include "sluice/Runner/Audit.h"
#include "sluice/Runner/Failures.h"
#include "sluice/Runner/Progress.h"
#include "sluice/Runner/Remarks.h"
#include "sluice/Strategy/Tuning.h"
#include "sluice/Support/ControlGroups.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace sluice;
using plan::quote;

PlanOptions Session::getPlanOptions() {
  PlanOptions given = options.plan;
  given.load.onRead = [this](const std::string &path) {
    inputs.add(path);
    if (options.plan.load.onRead)
      options.plan.load.onRead(path);
  };
  if (options.probe)
    given.customize = [own = given.customize](plan::PlanEditor &editor) {
      if (own)
        own(editor);
      plan::SourceLoc loc{"--probe", 0, 1};
      editor.injectAfter("pre-link",
                         {plan::makeStep(plan::Step::Kind::Text,
                                         "sluice-probe-dispatches", {}, loc)},
                         loc);
    };
  return given;
}

/// A file that only adds targets changes nothing until one of them is named.
static void warnOfUnusedTarget(const plan::Model &model,
                               const PlanOptions &options,
                               raw_ostream &errors) {
  const plan::TargetDecl *unused = nullptr;
  for (const auto &[name, target] : model.targets) {
    if (!llvm::is_contained(options.tdFiles, target.loc.file))
      continue;
    if (name == options.targets.front())
      return;
    unused = &target;
  }
  plan::Findings findings;
  if (unused)
    findings
        .warning("bad-flag", unused->loc,
                 "compiling for " + quote(options.targets.front()) +
                     ", not for " + quote(unused->name))
        .note({}, "choose it with --target=" + unused->name);
  plan::printFindings(findings.all(), errors);
}

void Session::planAnew(plan::Findings &findings, bool &needsInput) {
  PlanOptions given = getPlanOptions();
  if (given.targets.empty())
    given.targets = {project.defaultTarget};
  std::optional<plan::Plan> made =
      preparePlan(*registry, given, findings, &needsInput);
  if (!made)
    return;
  if (options.plan.targets.empty())
    warnOfUnusedTarget(registry->model, given, errors);
  plan = std::move(*made);
  range = plan::resolveRange(plan, options.plan.range, findings)
              .value_or(plan::Range());
}

void Session::planReplay(Replay replay, plan::Findings &findings) {
  PlanOptions given = getPlanOptions();
  if (!given.targets.empty() || !given.tdFiles.empty() || given.range.start)
    findings.error("bad-flag", {},
                   "a reproducer has its own target, .td files and start");
  isReplay = true;
  registry->model = std::move(replay.model);
  plan = editPlan(std::move(replay.plan), *registry, given, findings);
  // The reproducer's own plan is not verified, since an invalid plan may be the
  // very fault that it reproduces.
  if (given.verify && (!given.edits.empty() || given.customize))
    checkPlan(plan, *registry, nullptr, findings);
  range = plan::resolveRange(plan, {std::nullopt, given.range.stop}, findings)
              .value_or(plan::Range());
  range.start = replay.start;
}

/// The names in two lists of targets if those differ, or else the first option
/// that does.
static std::pair<std::string, std::string> findDifference(StringRef first,
                                                          StringRef second) {
  auto getNames = [](StringRef targets) {
    return llvm::join(
        llvm::map_range(llvm::split(targets, ';'),
                        [](StringRef one) { return one.split(':').first; }),
        "+");
  };
  if (getNames(first) != getNames(second))
    return {getNames(first), getNames(second)};
  SmallVector<StringRef> ones, others;
  llvm::SplitString(first, ones, ":;");
  llvm::SplitString(second, others, ":;");
  for (auto [one, other] : llvm::zip(ones, others))
    if (one != other)
      return {one.str(), other.str()};
  return {first.str(), second.str()};
}

void Session::checkStart(const std::optional<Checkpoint> &checkpoint,
                         plan::Findings &findings) {
  std::string input = quote(options.input);
  if (!checkpoint) {
    if (range.start && options.plan.verify &&
        !plan::isSamePlace(plan, range.start, std::nullopt))
      findings
          .error("bad-checkpoint", range.start->loc,
                 input + " is not a checkpoint")
          .note({}, "--stop-before and --stop-after write one; --no-verify "
                    "starts from any IR");
    return;
  }
  if (checkpoint->isReproducer && !isReplay) {
    findings.error("bad-checkpoint", {},
                   "a reproducer must be given as a file, with its first line "
                   "and its last");
    return;
  }
  std::string target = plan::printTargetSpecs(plan);
  if (checkpoint->target != target) {
    auto [theirs, ours] = findDifference(checkpoint->target, target);
    findings
        .error("bad-checkpoint", {},
               input + " is a checkpoint of another target: it has " +
                   quote(theirs) + ", not " + quote(ours))
        .note({}, "resume it with --target=" +
                      plan::join(plan::split(checkpoint->target, ';'),
                                 " --target="));
  } else if (!range.start) {
    range.start = checkpoint->bound;
  } else if (!plan::isSamePlace(plan, range.start, checkpoint->bound)) {
    findings
        .error("bad-checkpoint", range.start->loc,
               input + " is a checkpoint of another step: it stopped " +
                   plan::describe(checkpoint->bound) + ", not " +
                   plan::describe(*range.start))
        .note({}, "resume it with " + plan::getStartFlag(checkpoint->bound));
  }
}

LogicalResult Session::readTuning() {
  if (options.tuning.empty())
    return success();
  FailureOr<TuningFile> file =
      readTuningFile(options.tuning, sources, &*context);
  if (failed(file))
    return failure();
  tuning = std::move(*file);
  return attachTuning(tuning, options.tuning, *module);
}

void Session::prepareModel(plan::Findings &findings) {
  auto models = module->getOps<ONNXModelOp>();
  isImported = !models.empty();
  if (!isImported && !options.sizes.empty())
    findings.error("bad-flag", {},
                   "only the sizes of an ONNX model have names to set them by");
  for (ONNXModelOp model : models) {
    if (!options.sizes.empty())
      model.setSizesAttr(Builder(model).getStrArrayAttr(
          llvm::to_vector_of<StringRef>(options.sizes)));
    if (auto files = cast_if_present<ArrayAttr>(model.removeFilesAttr())) {
      for (StringRef file : files.getAsValueRange<StringAttr>())
        inputs.add(file.str());
      inputs.checkOutputs(findings);
    }
  }
}

LogicalResult Session::prepare() {
  registry = project.createRegistry();
  plan::Findings findings;
  auto report = [&] {
    plan::printErrors(findings, errors);
    return failure(findings.hasErrors());
  };
  bool needsInput = false;
  if (std::optional<Replay> replay = readReplay(options.input, findings))
    planReplay(std::move(*replay), findings);
  else if (!findings.hasErrors())
    planAnew(findings, needsInput);
  plan::walkActive(plan.steps, [&](const plan::Step &step) {
    if (step.name == plan::kTransformScriptFlag)
      inputs.add(step.getOption("file"));
  });
  inputs.checkOutputs(findings);
  if (!findings.hasErrors())
    plan::slicePlan(plan, range, findings);
  if (failed(report()))
    return failure();
  if (options.plan.verify)
    warnOfLostGuards(plan, *registry, errors);

  DialectRegistry dialects;
  project.fillDialects(dialects, registry);
  context.emplace(dialects, MLIRContext::Threading::DISABLED);
  setThreading(true);
  context->printOpOnDiagnostic(false);
  printer.emplace(sources, &*context, errors);
  ReadModule read = readModule(project, options.input, sources, *context);
  module = std::move(read.module);
  if (!module || failed(readTuning()))
    return failure();
  prepareModel(findings);
  checkStart(read.checkpoint, findings);
  // The input of a checkpoint is no longer known, so it cannot be checked.
  if (needsInput && !range.start)
    checkPlan(plan, *registry, *module, findings);
  if (!findings.hasErrors())
    plan::slicePlan(plan, range, findings);
  if (failed(report()))
    return failure();
  return range.start ? takeCursors(*module, plan, *range.start) : success();
}

LogicalResult Session::run(const plan::Range &part, std::string &failedStep,
                           Hook hook) {
  assert(module && "the session must be prepared first");
  StringRef unit = KernelOp::getOperationName();
  plan::Findings findings;
  std::optional<plan::Plan> sliced = plan::slicePlan(plan, part, findings);
  StepMap steps;
  KernelDump kernels;
  TuningUse tuningUse;
  std::optional<PassManager> manager(std::in_place, &*context, plan.anchor);
  manager->enableVerifier(options.verifyEach);
  if (!sliced ||
      failed(populatePassManager(*manager, *sliced, registry->hooks, steps,
                                 findings)) ||
      (!hook && failed(addTracing(*manager, *sliced, steps, options.trace,
                                  errors, findings)))) {
    plan::printErrors(findings, errors);
    if (isReplay)
      llvm::WithColor::note(errors)
          << "a reproducer loads no plugins; give --load-pass-plugin again\n";
    return failure();
  }
  auto ownedTracker = std::make_unique<StepTracker>(&steps, unit);
  const StepTracker &tracker = *ownedTracker;
  manager->addInstrumentation(std::move(ownedTracker));
  if (options.plan.audit)
    manager->addInstrumentation(
        createAudit(registry->model, *sliced, steps, errors));
  if (hook) {
    hook(*manager, steps);
  } else {
    if (options.configure && failed(options.configure(*manager)))
      return failure();
    tuningUse.watch(*manager, *module);
    if (!options.kernelFolder.empty())
      kernels.watch(*manager);
    if (options.remarks)
      showRemarks(*manager, *options.remarks);
    if (options.progressDelay)
      showProgress(*manager, steps, unit, *options.progressDelay,
                   options.progressStream ? *options.progressStream : errors);
  }

  // A pass may report an error and still succeed, or fail without a diagnostic.
  bool sawError = false;
  ScopedDiagnosticHandler watcher(&*context, [&](Diagnostic &diagnostic) {
    sawError |= diagnostic.getSeverity() == DiagnosticSeverity::Error;
    // A node of a model has a name, and no line.
    if (auto node = diagnostic.getLocation()->findInstanceOf<NameLoc>();
        node && isImported)
      diagnostic << " (at '" << node.getName().getValue() << "')";
    return failure();
  });
  bool isDone = succeeded(manager->run(*module)) && !sawError;
  std::optional<Activity> fault = tracker.getFailure();
  manager.reset();
  if (fault) {
    fault->print(errors, sawError ? "note" : "error", "failed");
    errors << "\n";
    failedStep = fault->step;
  }
  if (!hook && !options.kernelFolder.empty())
    isDone &= succeeded(kernels.write(options.kernelFolder, errors));
  if (isDone)
    tuningUse.warnOfUnused(!part.stop &&
                           (!part.start || !options.tuning.empty()));
  if (isDone && part.stop)
    setCursors(*module, plan, *part.stop);
  return success(isDone);
}

void Session::setThreading(bool isEnabled) {
  context->disableMultithreading();
  // MLIR's default pool counts the CPUs, and ignores a control group's quota.
  unsigned cpus = llvm::hardware_concurrency().compute_thread_count();
  context->setThreadPool(
      pool.emplace(llvm::hardware_concurrency(cgroup::limitCPUs(cpus))));
  context->enableMultithreading(isEnabled);
}

ChildResult
Session::isolate(function_ref<LogicalResult(std::string &answer)> work,
                 bool quiet) {
  // A child has none of its parent's threads, so it gets a pool of its own.
  bool isThreaded = context->isMultithreadingEnabled();
  setThreading(false);
  errors.flush();
  ChildResult result = runInChild(
      [&](std::string &answer) {
        setThreading(isThreaded);
        LogicalResult done = work(answer);
        errors.flush();
        return done;
      },
      quiet);
  setThreading(isThreaded);
  return result;
}
