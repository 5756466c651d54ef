// The CUDA target, from the input to the artifact.

#ifndef SLUICE_TARGETS_CUDA_TD
#define SLUICE_TARGETS_CUDA_TD

include "Sluice/Pipelines/MMA.td"
include "Sluice/Targets/CUDA/Profiles.td"
include "Sluice/Targets/CUDA/Warpgroups.td"
include "Sluice/Targets/LLVM.td"

class TensorCoreIntrinsic<int n, int k, string operand, list<Predicate> also = []> : MMAIntrinsic<
    "mma_m16n" # n # "k" # k # "_" # !if(!eq(operand, "f32"), "tf32", operand), [16, n, k], operand, "f32", 32,
    [OptionIsOn<"tensor_cores">] # also>;

// With 16 columns, one ldmatrix feeds a pair of instructions.
def MMAPairF16 : TensorCoreIntrinsic<16, 16, "f16">;
def MMAPairBF16 : TensorCoreIntrinsic<16, 16, "bf16">;
def MMADeepF16 : TensorCoreIntrinsic<8, 16, "f16">;
def MMADeepBF16 : TensorCoreIntrinsic<8, 16, "bf16">;
def MMAShallowF16 : TensorCoreIntrinsic<8, 8, "f16">;
def MMAShallowBF16 : TensorCoreIntrinsic<8, 8, "bf16">;
def MMAPairTF32 : TensorCoreIntrinsic<16, 8, "f32", [OptionIsOn<"tf32">]>;

defvar TensorCoreIntrinsics =
    [MMAPairF16, MMAPairBF16, MMADeepF16, MMADeepBF16, MMAShallowF16, MMAShallowBF16, MMAPairTF32];

// Plain fused multiply-adds, 4×4 in each lane.
class ScalarIntrinsic<int k> : MMAIntrinsic<"fma_m16n32k" # k # "_f32", [16, 32, k], "f32", "f32", 32, []>;
def FMADeep : ScalarIntrinsic<4>;
def FMAPair : ScalarIntrinsic<2>;
def FMASingle : ScalarIntrinsic<1>;
defvar ScalarIntrinsics = [FMADeep, FMAPair, FMASingle];

def TensorCoreConfig : MMAConfig<"tensor_core_config", !listconcat(TensorCoreIntrinsics, ScalarIntrinsics)>;
def TensorCores : MMAPipeline<"tensor-cores", TensorCoreConfig>;
def TensorCoreStrategy : MMAStrategy<TensorCores, TensorCoreIntrinsics>;
def ScalarCoreStrategy : MMAStrategy<TensorCores, ScalarIntrinsics,
    AllHold<[IsContraction, Holds<(all (or (lt MatmulAxes, 0), (ge Extents, 32)))>]>>;

def CUDALowerToLLVM : Pipeline<"lower", summary = "Takes one thread's code to the LLVM dialect", steps = [
  // These formulas are what makes libdevice unnecessary.
  OnKernelFunction<[SluiceExpandMath<>, SluiceExpandNarrowFloats<nativeF16 = true, roundsBF16 = true>,
                    LowerAffinePass<>, CSE<>]>,
  CUDAConvertToLLVM<>
]>;

// Known ranges let 64-bit indices narrow, and tests of alignment fold. ptxas unrolls and schedules.
defvar CUDAOptimizeLLVMIR = [
  Nest<"function", [
    LLVMPass<"nvvm-intr-range">,
    LLVMPass<"sroa">,
    LLVMPass<"early-cse">,
    LLVMPass<"simplifycfg">,
    LLVMPass<"correlated-propagation">,
    LLVMPass<"instcombine<no-verify-fixpoint>">,
    LLVMPass<"infer-alignment">,
    LLVMPass<"simplifycfg">,
    Nest<"loop-mssa", [LLVMPass<"loop-rotate">, LLVMPass<"licm">]>,
    LLVMPass<"early-cse<memssa>">,
    LLVMPass<"simplifycfg">
  ]>
];

def CUDA : GPUTarget<"cuda", [Include<CUDALowerToLLVM>, CompileWithLLVM<CUDAOptimizeLLVMIR>], CUDALink<>> {
  let summary = "PTX for NVIDIA's GPUs, from Ampere on";
  let options = CUDAOptions;
  let profileOption = CUDAChipName.name;
  let strategies = !listconcat([WarpgroupStrategy, TensorCoreStrategy, ScalarCoreStrategy], GPUStrategies);
}

#endif // SLUICE_TARGETS_CUDA_TD
