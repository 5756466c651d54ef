// Makes everything that a plan may name known to MLIR.

#include "sluice/Compiler/Registration.h"

#include "sluice/Codegen/Passes.h"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Dispatch/Passes.h"
#include "sluice/Host/Dialect.h"
#include "sluice/Host/Passes.h"
#include "sluice/LLVM/Passes.h"
#include "sluice/Math/Passes.h"
#include "sluice/Target/CPU/Layouts/Passes.h"
#include "sluice/Target/CPU/Passes.h"
#include "sluice/Input/Passes.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"

#include <mutex>

void sluice::registerDialects(mlir::DialectRegistry &registry) {
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  registry.insert<SluiceDialect>();
  registry.insert<host::HostDialect>();
}

void sluice::registerPasses() {
  static std::once_flag once;
  std::call_once(once, [] {
    mlir::registerAllPasses();
    registerCodegenPasses();
    registerDispatchPasses();
    registerCPULayoutsPasses();
    registerCPUPasses();
    registerHostPasses();
    registerLLVMPasses();
    registerMathPasses();
    registerInputPasses();
  });
}
