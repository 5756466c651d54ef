// The Vulkan target, from the input to the artifact.

#ifndef SLUICE_TARGETS_VULKAN_TD
#define SLUICE_TARGETS_VULKAN_TD

include "Sluice/Pipelines/Dispatch.td"
include "Sluice/Pipelines/FrontEnd.td"
include "Sluice/Pipelines/GPU.td"
include "Sluice/Pipelines/Host.td"

// The defaults are what desktop GPUs and lavapipe share. The resolver applies the profiles.
defvar VulkanOptions = !listconcat(GPUOptions, [
  StringOption<"profile", "The class of device, which sets the options that are not given", "desktop",
               ["desktop", "lavapipe", "minimal"]>,
  BoolOption<"int8", "Whether kernels may use i8, and tensors of i1", true>,
  BoolOption<"int16", "Whether kernels may use i16, f16 and bf16", true>,
  BoolOption<"float64", "Whether kernels may use f64", true>,
  IntOption<"loop_limit", "The iterations after which a driver may end a thread's loops; 0 for no limit", 65535>
]);

def VulkanLowerToSPIRV : Pipeline<"lower", summary = "Takes one thread's code to the SPIR-V dialect", steps = [
  OnKernelFunction<[
    // Vulkan need not fuse a multiply-add, and its own math functions are not accurate enough.
    SluiceExpandMath<fma = false, rounding = false>,
    SluiceExpandNarrowFloats<>,
    VulkanGuardLoops<>,
    LowerAffinePass<>,
    CSE<>,
    LoopInvariantCodeMotion<>,
    // A GPU takes several instructions for arithmetic in 64 bits.
    GPUNarrowIntegers<>,
    SCFForToWhileLoop<>,
    VulkanExpandScalars<>,
    CSE<>
  ]>,
  VulkanConvertToSPIRV<>
]>;

class SPIRVPass<string name> : LayerPass<"spirv", name>;

def PostSPIRVOptimize : InjectionPoint<"post-spirv-optimize", "On the SPIR-V binary, before it is validated">;

// None of these changes float arithmetic that is marked as exact.
def OptimizeSPIRV : Stage<"spirv", VulkanSerialize<>, [
  SPIRVPass<"scalar-replacement=0">,
  SPIRVPass<"ssa-rewrite">,
  SPIRVPass<"eliminate-dead-code-aggressive">,
  SPIRVPass<"merge-blocks">,
  SPIRVPass<"strip-debug">,
  SPIRVPass<"compact-ids">,
  At<PostSPIRVOptimize>,
  Required<SPIRVPass<"validate">>
], "spirv"> {
  let label = "spirv";
}

def Vulkan : Target<"vulkan", [
  SetTargets<>,
  Include<FrontEnd>,
  Include<GPULayouts>,
  At<PreDispatch>,
  Include<FormKernels>,
  Include<GPUPrepareKernels>,
  OnKernels<[
    SelectStrategy<>,
    CheckConfig<>,
    Nest<"builtin.module", [SelectPipeline<>]>,
    Include<GPULowerToThreads>,
    Include<VulkanLowerToSPIRV>,
    OptimizeSPIRV
  ]>,
  At<PreLink>,
  VulkanLink<>,
  Include<HostProgram>
]> {
  let summary = "SPIR-V for Vulkan 1.2";
  let input = TensorProgram;
  let output = "sluice_host.artifact";
  let options = VulkanOptions;
  let resolver = "resolveVulkanOptions";
  let strategies = GPUStrategies;
}

#endif // SLUICE_TARGETS_VULKAN_TD
