// What a GPU target needs to put matmuls on matrix instructions: it declares its intrinsics, and
// one record of each of the other classes.

#ifndef SLUICE_PIPELINES_MMA_TD
#define SLUICE_PIPELINES_MMA_TD

include "Sluice/Pipelines/GPU.td"
include "Sluice/Sluice.td"

// An instruction by which the `lanes` threads of a subgroup add an M×K times a K×N matrix to an
// M×N one. `shape` is [M, N, K]. A matmul of 16-bit floats has a result of their type or of f32,
// whatever `accumulator` is, since the front end widens it.
class MMAIntrinsic<string name, list<int> shape, string operand, string accumulator, int lanes, list<Predicate> onDevice>
    : Choice<name> {
  let summary = !interleave(shape, "×") # ", " # operand # " into " # accumulator;
  let conditions = onDevice # [
    PropertyIs<MatmulOperandType, [operand]>,
    ElementTypeIs<!if(!or(!eq(operand, "f16"), !eq(operand, "bf16")), ["f32", operand], [accumulator])>
  ];
  let properties = [Set<"shape", shape>, Set<"lanes", [lanes]>, SetText<"sum", accumulator>];
}

// `subgroups` and `tiles` count along the rows and the columns. `thread` is a thread's tile in the
// work that follows the matmul.
class MMAFields<list<MMAIntrinsic> intrinsics> {
  list<Field> fields = [
    Tiles<"workgroup", level = Distribution>,
    Tiles<"reduction", level = Cache>,
    Tiles<"thread", level = Register>,
    OneOf<"intrinsic", intrinsics, IntrinsicName>,
    Field<"subgroups", IntListValue, SubgroupCounts>,
    Field<"tiles", IntListValue, TileCounts>,
    Field<"stages", IntValue, StageCount, optional_ = true>
  ];
}

class MMAConfig<string name, list<MMAIntrinsic> intrinsics> : LoweringConfig<name> {
  let summary = "The tiles of a matmul, and its schedule on matrix instructions";
  let fields = MMAFields<intrinsics>.fields;
  let rules = [
    ChoiceFits<FieldNamed<"intrinsic">>,
    LengthIs<FieldNamed<"subgroups">, 2>,
    EachAtLeast<FieldNamed<"subgroups">, 1>,
    JointProductAtMost<FieldNamed<"subgroups">, PropertyOf<"intrinsic", "lanes">, TargetLimit<"max_threads">>,
    LengthIs<FieldNamed<"tiles">, 2>,
    EachAtLeast<FieldNamed<"tiles">, 1>,
    ProductAtMost<FieldNamed<"tiles">, FixedLimit<64>>,
    ParallelLoopsOnly<Distribution>,
    TileIsProduct<Distribution, FieldNamed<"subgroups">, FieldNamed<"tiles">, PropertyOf<"intrinsic", "shape">>,
    ReductionLoopsOnly<Cache>,
    StepIsMultiple<Cache, PropertyOf<"intrinsic", "shape">>,
    EachAtMost<Cache, FixedLimit<256>>,
    EachAtLeast<FieldNamed<"stages">, 2>,
    EachAtMost<FieldNamed<"stages">, FixedLimit<8>>,
    StagedBytesAtMost<Distribution, Cache, FieldNamed<"stages">, TargetLimit<"shared_bytes">>,
    ProductAtMost<Register, MaxVectorElements>
  ];
}

class MMAPipeline<string name, Config config>
    : GPUKernelPipeline<name, "Matmuls on matrix instructions, with the elementwise work on their results",
                        [GPUScheduleProducts<>, GPUDistributeToThreads<>], config>;

def MMAConfigValues : ConfigStruct<"MMAConfig", MMAFields<[]>.fields # [
  Field<"intrinsic.shape", IntListValue>, Field<"intrinsic.lanes", IntValue>
]>;
def TileForSubgroups : TypedHeuristic<"tileForSubgroups", MMAConfigValues,
    [GPUOptionValues, GPUFeatureValues, MMAParameters],
    "For a matmul on the intrinsic that was chosen: the tiles of a workgroup and of its subgroups">;

// Takes those of `ops` that one of the intrinsics fits, and uses the first that does.
class MMAStrategy<Pipeline pipeline, list<MMAIntrinsic> intrinsics,
                  Predicate ops = AnyHolds<[IsContraction, IsConvolution]>> : Strategy<
    AllHold<[ops,
             AnyHolds<!foreach(intrinsic, intrinsics, AllHold<intrinsic.conditions>)>]>,
    pipeline, TileForSubgroups>;

#endif // SLUICE_PIPELINES_MMA_TD
