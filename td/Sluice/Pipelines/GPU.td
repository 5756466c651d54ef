// What all GPU targets share: from the input's ops to the scalar code of one thread.

#ifndef SLUICE_PIPELINES_GPU_TD
#define SLUICE_PIPELINES_GPU_TD

include "Sluice/Targets/GPU/Config.td"
include "Sluice/Tensor/Target.td"

def HalfMatmuls : Pipeline<"half-matmuls", summary = "Readies matmuls of 16-bit floats for matrix instructions", steps = [
  Nest<"func.func", [PrepareHalfMatmuls<>]>,
  FoldConstants<>
]>;

def GPULayouts : Pipeline<"layouts", !listconcat([Include<HalfMatmuls>], FuseInPlace, [FoldConstants<>]),
                          summary = "Fuses ops, and leaves tensors in the layouts that they have">;

def GPUPrepareKernels : Pipeline<"prepare", summary = "Readies kernels for their strategies", steps = [
  OnKernels<[Nest<"builtin.module", [Nest<"func.func", [GuardKernel<>, GPURecompute<>, SluiceShareFormulas<>]>]>]>,
  GPUSplitKernels<>
]>;

// A pipeline that a strategy chooses runs on the kernel's module, and leaves it bufferized.
class GPUKernelPipeline<string name, string summary, list<Step> tiling, Config config = GPUConfig,
                        list<Step> onBuffers = []>
    : Pipeline<name, [
    Nest<"func.func", !listconcat([At<PreTile>, TileAndDistributeToWorkgroups<>], tiling, [
      At<PreVectorize>,
      GenericVectorization<transposeStores = false>,
      Assume<absent = "vector.* *<vector> -sluice_mma.*", because = "a thread's vectors have one lane">,
      At<PostVectorize>,
      CSE<>,
      Canonicalizer<>,
      CSE<>
    ])>,
    Include<Bufferize>
  ] # onBuffers, config, summary>;

defvar GPUTileMatmul = [GPUShareReductions<>, GPUDistributeToThreads<>, GPUStageOperands<>];

def GPUMatmul : GPUKernelPipeline<"matmul", "Contractions, with the elementwise work on their results", GPUTileMatmul>;
def GPUConvolution : GPUKernelPipeline<"convolution",
    "Convolutions and pooling, with the elementwise work on their results", GPUTileMatmul>;
def GPUReduction : GPUKernelPipeline<"reduction", "Reductions, with all the other work on their rows",
                                     [GPUShareReductions<>, GPUDistributeToThreads<>]>;
def GPUElementwise : GPUKernelPipeline<"elementwise", "Elementwise work and copies", [GPUDistributeToThreads<>]>;

def GPUConfigValues : ConfigStruct<"GPUConfig", GPUConfig.fields>;

def TileForSharedMemory : TypedHeuristic<"tileForSharedMemory", GPUConfigValues, [GPUOptionValues, GPUTilingParameters],
    "For a contraction: a tile of accumulators for each thread, and steps whose operands fit in shared memory">;
def TileForThreads : TypedHeuristic<"tileForThreads", GPUConfigValues, [GPUOptionValues, GPUTilingParameters],
    "For any other op: a few elements for each thread, or a team of threads for each long reduction">;

def GPUMatmulStrategy : Strategy<IsContraction, GPUMatmul, TileForSharedMemory>;
def GPUConvolutionStrategy : Strategy<IsConvolution, GPUConvolution, TileForSharedMemory>;
def GPUReductionStrategy : Strategy<IsReduction, GPUReduction, TileForThreads>;
def GPUElementwiseStrategy : Strategy<Always, GPUElementwise, TileForThreads>;

defvar GPUStrategies = [GPUMatmulStrategy, GPUConvolutionStrategy, GPUReductionStrategy, GPUElementwiseStrategy];

def GPULowerToThreads : Pipeline<"threads", summary = "Takes a kernel on buffers to one thread's code", steps = [
  OnKernelFunction<[At<PostBufferize>, GPULowerThreads<>]>,
  LowerWorkgroups<>,
  OnKernelFunction<[GPUPlaceTemporaries<>]>,
  AssignScratch<>,
  OnKernelFunction<[
    // These two are for what could not be unrolled or distributed.
    ConvertLinalgToLoopsPass<>,
    SCFForallToForLoop<>,
    ResolveRankedShapeTypeResultDimsPass<>,
    Canonicalizer<>,
    FoldMemRefAliasOpsPass<>,
    AffineExpandIndexOps<>,
    GPUUnrollSweeps<>,
    Canonicalizer<>,
    CSE<>,
    Assume<absent = "memref.{cast,collapse_shape,dim,expand_shape,rank,subview}",
           because = "every view is only loaded from or stored to, and has been folded into that">
  ]>,
  GPUFlattenBuffers<>,
  OnKernelFunction<[CSE<>, GPUReuseLoads<>, CSE<>, GPUCombineAccesses<>]>
]>;

// A target that takes the code of one thread further with the steps `lower`.
class GPUTarget<string name, list<Step> lower, Step link>
    : TensorTarget<name, [Include<GPULowerToThreads>] # lower, link, layouts = [Include<GPULayouts>],
                   prepare = [Include<GPUPrepareKernels>], guard = []> {
  let options = GPUOptions;
  let strategies = GPUStrategies;
}

#endif // SLUICE_PIPELINES_GPU_TD
