// Loads a user's files, and tells another project's from those that extend this
// tool.

#include "sluice/Runner/Planning.h"

#include "sluice/Plan/Build/Plan.h"

#include "mlir/Pass/PassRegistry.h"

using namespace sluice;
using namespace sluice::plan;

/// The declared passes that are not the linked ones of their flags. None if the
/// files build on this tool's own passes.
static std::set<std::string> findUnlinked(const Model &loaded,
                                          const Model &builtIn) {
  std::set<std::string> unlinked;
  for (const auto &[flag, pass] : loaded.passes) {
    const PassDecl *linked = builtIn.passes.lookup(flag);
    if (linked && linked->stepName != flag && !linked->declaredAt.empty())
      return {};
    if (linked ? linked->className != pass.className ||
                     linked->declaredAt != pass.declaredAt ||
                     linked->options != pass.options
               : !mlir::PassInfo::lookup(flag))
      unlinked.insert(flag);
  }
  return unlinked;
}

/// Puts another project's declarations in the place of this tool's.
static void adopt(Registry &registry, Model loaded,
                  std::set<std::string> unlinked) {
  registry.model = std::move(loaded);
  registry.foreseeOps = nullptr;
  Hooks &hooks = registry.hooks;
  hooks.linked = false;
  hooks.resolvers.clear();
  hooks.providers.clear();
  hooks.checkRegistered = [unlinked = std::move(unlinked),
                           checkLinked = std::move(hooks.checkRegistered)](
                              const Step &step, const Model &model,
                              Findings &found) {
    // A pipeline that the project registers in C++ is known by its contract.
    if (step.kind == Step::Kind::Nest ||
        (!unlinked.contains(step.name) &&
         (model.passes.contains(step.name) ||
          !model.contracts.contracts.contains(step.name))))
      checkLinked(step, model, found);
  };
}

static bool load(Registry &registry, const PlanOptions &options,
                 bool mayBeForeign, Findings &findings) {
  if (options.tdFiles.empty())
    return true;
  Model loaded;
  bool parsed = true;
  for (const std::string &path : options.tdFiles) {
    std::optional<LoadedFile> file = loadFile(path, options.load, findings);
    if (file)
      mergeModel(loaded, std::move(file->model), findings);
    parsed &= file.has_value();
  }
  std::set<std::string> unlinked;
  if (mayBeForeign)
    unlinked = findUnlinked(loaded, registry.model);
  if (unlinked.empty())
    overlayModel(registry.model, std::move(loaded), findings);
  else
    adopt(registry, std::move(loaded), std::move(unlinked));
  return parsed;
}

bool sluice::loadFiles(Registry &registry, const PlanOptions &options,
                       Findings &findings) {
  return load(registry, options, /*mayBeForeign=*/false, findings);
}

bool sluice::loadProject(Registry &registry, const PlanOptions &options,
                         Findings &findings) {
  return load(registry, options, /*mayBeForeign=*/true, findings);
}
