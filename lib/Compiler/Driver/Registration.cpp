// Makes everything that a plan may name known to MLIR.

#include "sluice/Compiler/Registration.h"

#include "Plugins.h"
#include "SharedModel.h"

#include "sluice/Codegen/Passes.h"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Dispatch/Passes.h"
#include "sluice/Host/Dialect.h"
#include "sluice/Host/Passes.h"
#include "sluice/Input/Passes.h"
#include "sluice/Input/Reader.h"
#include "sluice/Input/TMTensor.h"
#include "sluice/Instrument/Passes.h"
#include "sluice/LLVM/Passes.h"
#include "sluice/Math/Passes.h"
#include "sluice/Runner/Runner.h"
#include "sluice/Strategy/Passes.h"
#include "sluice/Target/LLVM/Passes.h"
#ifdef SLUICE_WITH_ONNX
#include "sluice/ONNX/Import.h"
#endif
#ifdef SLUICE_WITH_GPU
#include "sluice/Target/GPU/MMA/Dialect.h"
#endif

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Target/LLVMIR/Dialect/All.h"

#include <mutex>

namespace {
struct BuiltinTarget {
  const char *name;
  void (*registerPasses)();
  void (*registerHooks)(sluice::Registry &);
};
} // namespace

#include "BuiltinModel.cpp.inc"
#include "BuiltinTargets.cpp.inc"

void sluice::registerDialects(mlir::DialectRegistry &registry) {
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  // `gpu-module-to-binary` needs these, and does not ask for them.
  mlir::registerAllGPUToLLVMIRTranslations(registry);
  registry.insert<SluiceDialect>();
  registry.insert<host::HostDialect>();
  registry.insert<tm_tensor::TMTensorDialect>();
#ifdef SLUICE_WITH_GPU
  registry.insert<mma::MMADialect>();
#endif
}

void sluice::registerPasses() {
  static std::once_flag once;
  std::call_once(once, [] {
    mlir::registerAllPasses();
    registerCodegenPasses();
    registerDispatchPasses();
    registerHostPasses();
    registerInstrumentPasses();
    registerLLVMPasses();
    registerLLVMTargetPasses();
    registerMathPasses();
    registerInputPasses();
#ifdef SLUICE_WITH_ONNX
    registerONNXPasses();
#endif
    registerRunnerPasses();
    registerStrategyPasses();
    for (const BuiltinTarget &target : kBuiltinTargets)
      target.registerPasses();
  });
}

mlir::OwningOpRef<mlir::ModuleOp>
sluice::readProgram(std::unique_ptr<llvm::MemoryBuffer> file,
                    llvm::SourceMgr &sources,
                    const mlir::ParserConfig &config) {
#ifdef SLUICE_WITH_ONNX
  if (isONNX(*file))
    return readONNX(*file, config.getContext());
#endif
  return readBuffer(std::move(file), sources, config);
}

sluice::Project sluice::getSluiceProject() {
  registerPasses();
  Project project;
  project.defaultTarget = kBuiltinTargets[0].name;
  project.tdInclude = "Sluice/Sluice.td";
  project.registerDialects = registerDialects;
  project.registerModel = [](Registry &registry) {
    addSharedModel(registry);
    registerOpProperties(registry);
    for (const BuiltinTarget &target : kBuiltinTargets)
      target.registerHooks(registry);
    registerBuiltinModel(registry);
  };
  project.readInput = [](llvm::StringRef path, llvm::SourceMgr &sources,
                         const mlir::ParserConfig &config) {
    return readInput(path, sources, config, readProgram);
  };
  acceptPlugins(project);
  return project;
}
