// Makes the CUDA target known.

#include "sluice/Target/CUDA/Registration.h"
#include "sluice/Target/CUDA/Target.h.inc"

#include "Warpgroups/Operands.h"

#include "sluice/Config/Registry.h"
#include "sluice/LLVM/Provider.h"
#include "sluice/Target/CUDA/Passes.h"
#include "sluice/Target/GPU/Registration.h"
#include "sluice/Target/LLVM/Passes.h"

#include "sluice/Target/CUDA/Target.cpp.inc"

void sluice::registerCUDATargetPasses() {
  registerGPUTargetPasses();
  registerLLVMTargetPasses();
  registerCUDAPasses();
}

void sluice::registerCUDATargetHooks(Registry &registry) {
  registerGPUTargetHooks(registry);
  registry.hooks.providers["llvm"] = createLLVMStageProvider();
  registry.properties["tiled-copies"] = [](mlir::Operation *op,
                                           std::span<const plan::Value>) {
    return std::optional(plan::Value::of(cuda::suitsTiledCopies(op)));
  };
  registerCUDATarget(registry);
}
