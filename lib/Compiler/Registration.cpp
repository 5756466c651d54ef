// Makes everything that a plan may name known to MLIR.

#include "sluice/Compiler/Registration.h"

#include "sluice/Codegen/Passes.h"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Dispatch/Passes.h"
#include "sluice/Host/Dialect.h"
#include "sluice/Host/Passes.h"
#include "sluice/Input/Passes.h"
#include "sluice/Input/Reader.h"
#include "sluice/Instrument/Passes.h"
#include "sluice/LLVM/Passes.h"
#include "sluice/LLVM/Plugins.h"
#include "sluice/LLVM/Provider.h"
#include "sluice/Math/Passes.h"
#include "sluice/Runner/Runner.h"
#include "sluice/Strategy/Passes.h"
#include "sluice/Target/CPU/Heuristics.h"
#include "sluice/Target/CPU/Layouts/Passes.h"
#include "sluice/Target/CPU/Options.h"
#include "sluice/Target/CPU/Passes.h"
#include "sluice/Target/GPU/Heuristics.h"
#include "sluice/Target/GPU/Passes.h"
#include "sluice/Target/VM/Passes.h"
#include "sluice/Target/Vulkan/Hooks.h"
#include "sluice/Target/Vulkan/Passes.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Target/LLVMIR/Dialect/All.h"

#include <mutex>

#include "BuiltinModel.cpp.inc"

void sluice::registerDialects(mlir::DialectRegistry &registry) {
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  // `gpu-module-to-binary` needs these, and does not ask for them.
  mlir::registerAllGPUToLLVMIRTranslations(registry);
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
    registerGPUPasses();
    registerVulkanPasses();
    registerHostPasses();
    registerInstrumentPasses();
    registerLLVMPasses();
    registerMathPasses();
    registerInputPasses();
    registerRunnerPasses();
    registerStrategyPasses();
    registerVMPasses();
  });
}

/// The C++ that the built-in .td files name.
static void registerHooks(sluice::Registry &registry) {
  using namespace sluice;
  registerOpProperties(registry);
  registry.hooks.providers["llvm"] = createLLVMStageProvider();
  registry.hooks.resolvers["resolveCPUOptions"] = resolveCPUOptions;
  registry.addHeuristic("tileForCaches", tileForCaches);
  registry.addHeuristic("tileForVectors", tileForVectors);
  registry.addHeuristic("tileForInterpreter", tileForInterpreter);
  registry.hooks.providers["spirv"] = createSPIRVStageProvider();
  registry.hooks.resolvers["resolveVulkanOptions"] = resolveVulkanOptions;
  registry.addHeuristic("tileForSharedMemory", tileForSharedMemory);
  registry.addHeuristic("tileForThreads", tileForThreads);
}

sluice::Project sluice::getSluiceProject() {
  registerPasses();
  Project project;
  project.defaultTarget = "cpu";
  project.tdInclude = "Sluice/Sluice.td";
  project.registerDialects = registerDialects;
  project.registerModel = [](Registry &registry) {
    registerBuiltinModel(registry);
    registerHooks(registry);
  };
  project.readInput = readInput;
  project.loadPlugin = loadPassPlugin;
  return project;
}
