// Decides which plans to check, and checks them.

#include "sluice/Runner/Verify.h"

#include "../Fix/FixPlans.h"
#include "../Tool/Check.h"
#include "../Tool/GenericIR.h"
#include "../Trial/RunPlans.h"
#include "Checks.h"

#include "sluice/Runner/Summarize.h"

using namespace mlir;
using namespace sluice;
using plan::Finding;
using plan::Findings;

/// `builtIn` are the targets from before the files were loaded.
static std::vector<std::string> chooseTargets(const plan::Model &model,
                                              const PlanOptions &options,
                                              ArrayRef<std::string> builtIn) {
  std::vector<std::string> declared;
  for (const auto &[name, target] : model.targets)
    if (!plan::contains(builtIn, name) ||
        plan::contains(options.tdFiles, target.loc.file))
      declared.push_back(name);
  return declared.empty() ? model.targets.keys() : declared;
}

/// The op set of these dialects, among which may be single ops, or else the
/// name of a goal.
static std::string describeDialects(ArrayRef<std::string> names,
                                    const DialectRegistry &dialects,
                                    const Registry &registry,
                                    Findings &findings) {
  std::vector<std::string> goals = registry.model.contracts.goals.keys();
  if (names.size() == 1 && plan::contains(goals, names[0]))
    return names[0];
  auto known = llvm::to_vector_of<std::string>(dialects.getDialectNames());
  known.emplace_back("builtin");
  std::vector<std::string> sets;
  for (const std::string &name : names) {
    std::string dialect = name.substr(0, name.find('.'));
    if (plan::contains(known, dialect) ||
        (!registry.hooks.linked && !plan::contains(goals, name))) {
      sets.push_back(name == dialect ? name + ".*" : name);
      continue;
    }
    findings.error("bad-flag", {"--must-reach=" + plan::join(names, ","), 0, 0},
                   plan::contains(goals, name)
                       ? "the goal " + plan::quote(name) + " must stand alone"
                       : "there is no dialect or goal " + plan::quote(dialect) +
                             plan::suggest(dialect, llvm::concat<std::string>(
                                                        known, goals)));
  }
  return plan::join(sets, " ");
}

/// Checks the plans for each module of a split input, or for no input.
static void checkForEach(ArrayRef<plan::Plan> plans, const Registry &registry,
                         ArrayRef<ModuleOp> modules, Findings &findings) {
  if (modules.size() <= 1)
    return checkPlans(plans, registry,
                      modules.empty() ? ModuleOp() : modules[0], findings);
  std::vector<Findings> each(modules.size(), findings);
  for (auto [module, own] : llvm::zip(modules, each))
    checkPlans(plans, registry, module, own);
  // A step that has nothing to do for one module may be there for another.
  auto holdsForAll = [&](const Finding &finding) {
    return llvm::all_of(each, [&](const Findings &own) {
      return llvm::any_of(own.all(), [&](const Finding &other) {
        return other.code == finding.code && other.loc == finding.loc;
      });
    });
  };
  for (const Findings &own : each)
    for (const Finding &finding : own.all())
      if ((finding.code != "idle-step" && finding.code != "absent-nest") ||
          holdsForAll(finding))
        findings.add(finding);
}

static void auditPlans(ArrayRef<plan::Plan> plans, const Registry &registry,
                       ArrayRef<ModuleOp> modules, const VerifyOptions &options,
                       Findings &findings) {
  std::vector<tool::Sample> samples;
  for (ModuleOp module : modules)
    samples.push_back(
        {options.input, tool::printGeneric(module, /*withLocations=*/true)});
  for (const plan::Plan &plan : plans)
    if (auto leaves = tool::flatten(plan.steps, findings);
        leaves && options.trial.tool)
      tool::audit(*options.trial.tool, *leaves, registry, samples, findings);
}

std::vector<plan::Plan>
sluice::verify(const Project &project,
               const std::shared_ptr<Registry> &registry,
               const VerifyOptions &options, Findings &findings,
               std::optional<Fixed> *fixed) {
  std::vector<std::string> builtIn = registry->model.targets.keys();
  llvm::StringSet<> builtInOpSets;
  if (!options.plan.tdFiles.empty())
    builtInOpSets = getOpSetTexts(registry->model.contracts);
  if (!loadProject(*registry, options.plan, findings))
    return {};
  bool isForeign = !registry->hooks.linked;
  const std::optional<OptTool> &tool = options.trial.tool;
  if (isForeign)
    builtIn = {};
  if (options.plan.audit && !tool)
    findings.error("bad-flag", {}, "--audit needs --tool");
  if (options.run && isForeign && !tool)
    findings.error("bad-flag", {},
                   "--run needs --tool, since these passes are not linked "
                   "into this tool");
  if (options.plan.verify && !options.plan.tdFiles.empty())
    checkDeclarations(*registry, findings);
  else if (options.plan.verify && !options.hasPasses())
    checkLinkedDeclarations(*registry, findings);

  std::vector<plan::Plan> plans;
  auto keep = [&](std::optional<plan::Plan> plan) {
    if (plan)
      plans.push_back(std::move(*plan));
  };
  if (options.hasPasses() && !options.plan.targets.empty())
    findings.error("bad-flag", {},
                   options.passFlags
                       ? "give passes or --target, not both"
                       : "give --pass-pipeline or --target, not both");
  if (options.hasPasses()) {
    for (const std::string &pipeline : options.pipelines)
      keep(planPipeline(*registry, pipeline, options.plan, findings));
    if (options.passFlags)
      if (auto steps = readPassFlags(*options.passFlags, findings))
        keep(planSteps(*registry, std::move(*steps), options.passFlags->loc,
                       options.plan, findings));
  } else if (options.keepApart && !options.plan.targets.empty()) {
    for (const std::string &target : options.plan.targets)
      keep(planTarget(*registry, target, options.plan, findings));
  } else if (!options.plan.targets.empty()) {
    keep(planTargets(*registry, options.plan, findings));
  } else {
    for (const std::string &target :
         chooseTargets(registry->model, options.plan, builtIn))
      keep(planTarget(*registry, target, options.plan, findings));
  }

  DialectRegistry dialects;
  bool checksOps =
      options.plan.verify && !options.plan.tdFiles.empty() && !isForeign;
  if (checksOps || !options.input.empty() || !options.mustReach.empty())
    project.fillDialects(dialects, registry);
  if (checksOps) {
    MLIRContext ops(dialects, MLIRContext::Threading::DISABLED);
    checkContractOps(registry->model.contracts, builtInOpSets, ops, findings);
  }
  std::optional<Input> input;
  SmallVector<ModuleOp> modules;
  size_t errors = findings.errorCount();
  InputOptions reading = options.inputOptions;
  reading.foreign = isForeign || tool ? registry.get() : nullptr;
  reading.tool = tool ? &*tool : nullptr;
  if (!options.input.empty())
    modules = input.emplace(project, options.input, dialects, reading, findings)
                  .getModules();
  bool hasInput = !modules.empty() || findings.errorCount() != errors;
  if ((options.run || (options.plan.audit && tool)) && !hasInput)
    findings.error("bad-flag", {},
                   std::string(options.run ? "--run" : "--audit") +
                       " needs an input");
  for (plan::Plan &plan : plans) {
    if (!options.mustReach.empty()) {
      plan.output =
          describeDialects(options.mustReach, dialects, *registry, findings);
      for (plan::Plan &part : plan.parts)
        part.output = plan.output;
      if (!hasInput && plan.getParts()[0].input.empty())
        findings.error("bad-flag", {},
                       "--must-reach needs --input, since these passes do not "
                       "declare the ops that they start from");
    }
  }
  if (options.plan.verify)
    checkForEach(plans, *registry, modules, findings);
  if (options.plan.verify && options.dialectsLeft && !findings.hasErrors())
    for (const plan::Plan &plan : plans)
      for (ModuleOp module : modules)
        addDialectsLeft(plan, *registry, module, *options.dialectsLeft);
  if (options.plan.audit && tool && !findings.hasErrors())
    auditPlans(plans, *registry, modules, options, findings);
  if (options.run || options.fix)
    runPlans(plans, *registry, modules, options, findings);
  if (auto found = fixPlans(plans, *registry, modules, options, findings);
      fixed)
    *fixed = std::move(found);
  for (const plan::Plan &plan : plans)
    plan::resolveRange(plan, options.plan.range, findings);
  return plans;
}
