// The passes that take a thread's code to LLVM, and PTX to a binary for the CUDA driver.

#ifndef SLUICE_TARGETS_CUDA_PASSES_TD
#define SLUICE_TARGETS_CUDA_PASSES_TD

include "Sluice/PassBase.td"
include "Sluice/Targets/CUDA/Options.td"
include "Sluice/Targets/GPU/Contracts.td"
include "Sluice/Tensor/LoweringConfig.td"

def RingStages : ConfigMethod<"getRingStages", IntValue, "stages of the ring">;
def ClusterSize : ConfigMethod<"getClusterSize", IntValue, "cluster size">;

def WarpgroupInterface : ConfigInterface<"WarpgroupAttrInterface"> {
  let summary = "How a matmul's operands reach the warpgroups of a workgroup";
  let methods = [RingStages, ClusterSize];
}

def CUDAStreamMatmul : Pass<"sluice-cuda-stream-matmul", "::mlir::func::FuncOp">,
    Reads<[ReadOptions<WarpgroupParameters>,
           Read<TileSizes, Distribution>, Read<TileSizes, Register>, Read<RingStages>,
           Read<ClusterSize, optional = true>]>, HasContract<[
  Needs<HasStrategy, "sluice.kernel/linalg.*">,
  Rewrites<"sluice.kernel/linalg.*<tensor>", may = "scf.forall<tensor,mapped> sluice_mma.{extract,stream,tiles}",
           rarely = !strconcat(PartialReduction, Tiles, "scf.forall.in_parallel tensor.from_elements<tensor>")>
]> {
  let summary = "Compute a workgroup's matmul with Hopper's warpgroups and its copy engine";
  let description = [{
    Replaces the matmul by a `sluice_mma.stream`, and tiles the ops that follow it into a loop over
    threads. Orders the workgroups so that those which run together share their operands in the cache.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::gpu::GPUDialect",
    "::mlir::scf::SCFDialect", "::mlir::tensor::TensorDialect", "::sluice::mma::MMADialect"
  ];
}

def CUDAFollowAccumulators : Pass<"sluice-cuda-follow-accumulators", "::mlir::func::FuncOp">, HasContract<[
  Rejects<"scf.forall<tensor>", "it takes a kernel on buffers">,
  Lowers<"sluice_mma.extract", may = "arith.*", rarely = "gpu.shuffle scf.{for,if,yield} vector.extract<vector>">
]> {
  let summary = "Let each thread finish the accumulators that it holds";
  let description = [{
    Unrolls the loop over threads that follows a `sluice_mma.stream`, and gives each iteration to the
    thread whose registers hold its accumulators. So they never go through shared memory.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::gpu::GPUDialect", "::mlir::scf::SCFDialect", "::mlir::vector::VectorDialect"
  ];
}

def CUDAConvertToLLVM : Pass<"sluice-cuda-convert-to-llvm", "::sluice::KernelOp">,
    Reads<[ReadOptions<CUDAOptionValues>]>,
    HasContract<[
  Needs<HasFlatBuffers>,
  Rejects<!strconcat("arith.remf math.* -", MathInstructions, " -", OptionalMathInstructions),
          "a kernel cannot call libdevice">,
  Rejects<"sluice_mma.extract", "no thread has been given these accumulators">,
  Accepts<"builtin.module cf.assert func.{func,return} index.* math.* ub.* arith.*<!tensor> "
          "gpu.{barrier,block_id,shuffle,subgroup_id,thread_id} scf.{condition,for,if,while,yield}<!tensor> "
          "memref.{alloca,load,store,view} sluice.{buffer,scalar,scratch,workgroup_id} sluice_mma.* "
          "vector.{broadcast,extract,from_elements,insert,load,store}",
          "it has no conversion to the LLVM dialect">,
  Rewrites<"memref.alloca sluice_mma.stream", rarely = "../llvm.mlir.global">,
  Lowers<"* -builtin.module -func.func -llvm.*", may = "llvm.*">,
  Becomes<"func.func", "llvm.func">
]> {
  let summary = "Convert a kernel to the LLVM dialect, with NVPTX's intrinsics";
  let description = [{
    Takes a thread's code on flat buffers. Lays out shared memory, spreads fragments over the
    registers of a warp, and gives the function the parameters that `cuda_kernel.h` describes. Sets
    the kernel's `messages`, and notes how it is to be launched. A kernel with a `sluice_mma.stream`
    gets a further warpgroup that starts the copies, and loops over the workgroups of its grid.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect", "::mlir::LLVM::LLVMDialect",
    "::mlir::scf::SCFDialect", "::mlir::vector::VectorDialect"
  ];
}

def CUDALink : Pass<"sluice-cuda-link", "::mlir::ModuleOp">,
    Reads<[ReadOptions<CUDAOptionValues>]>,
    HasContract<[
  Rejects<"sluice.kernel/builtin.module", "each kernel must be PTX">,
  Rewrites<"sluice.variant">,
  Establishes<IsLinked>
]> {
  let summary = "Pack the PTX of each variant into one binary";
  let description = [{
    Leaves one executable. Each variant lists its chip, and the most shared memory of any kernel.
  }];
  let options = [OwnVariant];
}

#endif // SLUICE_TARGETS_CUDA_PASSES_TD
