// Plans a pipeline of upstream's passes.

#include "sluice/Runner/Planning.h"

#include "mlir/Transforms/Passes.h"

int main() {
  mlir::registerCSE();
  sluice::Registry registry;
  sluice::linkHooks(registry.hooks, [](mlir::DialectRegistry &) {});
  sluice::plan::Findings findings;
  auto plan = planPipeline(registry, "builtin.module(cse)", {}, findings);
  return plan && plan->steps.size() == 1 ? 0 : 1;
}
