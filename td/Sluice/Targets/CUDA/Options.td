// The options of the CUDA target.

#ifndef SLUICE_TARGETS_CUDA_OPTIONS_TD
#define SLUICE_TARGETS_CUDA_OPTIONS_TD

include "Sluice/LLVMOptions.td"
include "Sluice/Targets/GPU/Options.td"

def CUDAChipName : StringOption<"chip", "The oldest chip that is to run the code, whose limits then apply", "any">;
def CUDAProcessor : StringOption<LLVMProcessor.name, "For LLVM. It follows from the chip">;
def CUDAFeatures : StringOption<LLVMFeatures.name, "For LLVM: the version of PTX. It follows from the chip">;

defvar CUDAOptions = GPUOptions # [
  CUDAChipName,
  BoolOption<"tensor_cores", "Whether matmuls may use tensor cores", true>,
  BoolOption<"tf32", "Whether f32 matmuls may round their operands to TF32, and so use tensor cores">,
  WithDefault<AsyncCopies, "true">,
  WithDefault<ReusesSharedMemory, "true">,
  IntOption<ShuffleWidth.name, "The threads that reduce by shuffles: a warp", 32, atLeast = 32, atMost = 32>,
  StringOption<LLVMTriple.name, "For LLVM", "nvptx64-nvidia-cuda", ["nvptx64-nvidia-cuda"]>,
  CUDAProcessor,
  CUDAFeatures
];
def CUDAOptionValues : OptionStruct<"CUDAOptions", CUDAOptions>;

def WarpgroupParameters : OptionStruct<"WarpgroupParameters", [
  Parameter<"warpgroup_processors", "The streaming multiprocessors that the tiles are to fill", 132, atMost = 65536>,
  Parameter<"warpgroup_band", "The rows of tiles that run before the next columns do", 16, atMost = 65536>
]>;

#endif // SLUICE_TARGETS_CUDA_OPTIONS_TD
