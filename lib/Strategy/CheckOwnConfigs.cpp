// Checks the configs that the input's ops bring, while those ops all exist.

#include "Kernel.h"

#include "sluice/Strategy/Passes.h"

namespace sluice {
#define GEN_PASS_DEF_CHECKOWNCONFIGS
#include "sluice/Strategy/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

static LogicalResult checkFor(TargetAttr target, ModuleOp module) {
  FailureOr<TargetView> view = TargetView::get(target, module.getLoc());
  if (failed(view))
    return failure();
  bool good = true;
  module.walk([&](linalg::LinalgOp op) {
    auto config = op->getAttrOfType<DeclaredConfigAttr>(kLoweringConfigName);
    if (config && view->takes(config.getSchema()))
      good &= succeeded(checkConfig(op, config, *view));
  });
  return success(good);
}

namespace {

struct CheckOwnConfigs : sluice::impl::CheckOwnConfigsBase<CheckOwnConfigs> {
  void runOnOperation() override {
    markAllAnalysesPreserved();
    ModuleOp module = getOperation();
    auto targets = module->getAttrOfType<ArrayAttr>(TargetAttr::kListName);
    if (!targets)
      return;
    for (Attribute entry : targets)
      if (auto target = dyn_cast<TargetAttr>(entry);
          target && failed(checkFor(target, module)))
        return signalPassFailure();
  }
};

} // namespace
