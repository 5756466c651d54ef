// Matmuls on Hopper's warpgroup instructions (wgmma), fed by its tensor memory accelerator (TMA).

#ifndef SLUICE_TARGETS_CUDA_WARPGROUPS_TD
#define SLUICE_TARGETS_CUDA_WARPGROUPS_TD

include "Sluice/Pipelines/MMA.td"
include "Sluice/Targets/CUDA/Passes.td"

def SuitsTiledCopies : OpProperty<"tiled-copies",
    "Whether the op is a matmul of f16 or bf16 whose operands a tensor map can describe", [], BoolValue>;

def HasWarpgroups : AllHold<[OptionIs<"chip", "sm_90a">, OptionIsOn<"tensor_cores">, OptionIsOn<"async_copies">]>;

// The entry of a field for M (0) or N (1) is one of `sizes`.
class AxisIsOneOf<FieldRef ref, int axis, list<int> sizes> : EachEntry<
    ref, (or (ne MatmulAxes, axis), !dag(or, !foreach(size, sizes, (eq ref, size)), ?)),
    "must be one of " # !interleave(sizes, ", ")>;

defvar WarpgroupFields = [
  Tiles<"workgroup", level = Distribution>,
  Tiles<"thread", level = Register>,
  Field<"stages", IntValue, RingStages>,
  Field<"cluster", IntValue, ClusterSize, optional_ = true>
];

def WarpgroupConfig : LoweringConfig<"warpgroup_config"> {
  let summary = "The tiles of a matmul on Hopper's warpgroups";
  let fields = WarpgroupFields;
  let rules = [
    Requires<(just HasWarpgroups), "warpgroups need the options chip=sm_90a, tensor_cores and async_copies">,
    Requires<(just SuitsTiledCopies),
             "warpgroups need a matmul of f16 or bf16 whose operands have rows of a fixed multiple of 16 bytes">,
    ParallelLoopsOnly<Distribution>,
    AxisIsOneOf<Distribution, 0, [64, 128]>,
    AxisIsOneOf<Distribution, 1, [64, 128, 192, 256]>,
    EachEntry<Distribution, (or (ge MatmulAxes, 0), ReductionLoops, (eq Distribution, 1)),
              "must be 1: that loop is none of the op's axes">,
    AxisIsOneOf<Register, 1, [1, 2, 4]>,
    EachEntry<Register, (or (eq MatmulAxes, 1), (eq Register, 1)), "must be 1: a thread's run is part of one row">,
    EachAtLeast<FieldNamed<"stages">, 2>,
    EachAtMost<FieldNamed<"stages">, FixedLimit<8>>,
    EachAtLeast<FieldNamed<"cluster">, 1>,
    EachAtMost<FieldNamed<"cluster">, FixedLimit<2>>
  ];
}

def Warpgroups : GPUKernelPipeline<"warpgroups", "Matmuls on Hopper's warpgroups, with the elementwise work on their results",
                                   [CUDAStreamMatmul<>], WarpgroupConfig,
                                   onBuffers = [Nest<"func.func", [CUDAFollowAccumulators<>]>]>;

def WarpgroupConfigValues : ConfigStruct<"WarpgroupConfig", WarpgroupFields>;
def TileForWarpgroups : TypedHeuristic<"tileForWarpgroups", WarpgroupConfigValues,
    [CUDAOptionValues, WarpgroupParameters, MMAParameters],
    "For a matmul on warpgroups: the tile whose waves over the processors end first">;

// The smallest kernel must fit: two warpgroups, and two stages of 64×64 for each operand.
def WarpgroupStrategy : Strategy<
    AllHold<[AnyHolds<[IsContraction, IsConvolution]>, HasWarpgroups, OptionAtLeast<"shared_bytes", 33792>,
             OptionAtLeast<"max_threads", 256>, Holds<(just SuitsTiledCopies)>]>,
    Warpgroups, TileForWarpgroups>;

#endif // SLUICE_TARGETS_CUDA_WARPGROUPS_TD
