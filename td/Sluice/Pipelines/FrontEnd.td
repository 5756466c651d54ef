// The front end, which is the same for every target: from the input to generics on tensors.

#ifndef SLUICE_PIPELINES_FRONTEND_TD
#define SLUICE_PIPELINES_FRONTEND_TD

include "Sluice/Pipelines/Tosa.td"
include "Sluice/Sluice.td"

def PreNormalize : InjectionPoint<"pre-normalize",
  "Calls are inlined and TOSA is lowered; linalg and tensor ops are still as the input has them">;
def PostNormalize : InjectionPoint<"post-normalize",
  "Only generics, fills, slices, pads and reshapes work on tensors, and constants are folded">;

def Decompose : Pipeline<"decompose", summary = "Leaves few kinds of ops, on asserted sizes", steps = [
  Nest<"func.func", [
    DropPoisonFlags<>,
    ZeroEmptyTensors<>,
    SequentializeLoops<>,
    DecomposeTensorOps<>,
    KeepSliceRanks<>,
    SluiceConvertElementwiseToLinalg<>,
    RestoreConfigs<>,
    ExpandScaling<>,
    // Nothing before this may fold: that would take for granted that sizes agree.
    AssertSizes<>,
    Generalize<>,
    WidenAccumulators<>,
    WidenIntegers<>,
    KeepCasts<>
  ]>
]>;

def Simplify : Pipeline<"simplify", summary = "Removes what exporters write needlessly", steps = [
  Nest<"func.func", [
    SimplifySizes<>,
    SimplifyGenerics<>,
    Canonicalizer<>,
    FoldUnitDims<>,
    SimplifySizes<>,
    FoldUnitReshapes<>,
    // Those two have made slices that drop dimensions.
    KeepSliceRanks<>,
    SimplifySizes<>,
    SinkTransposes<>,
    Canonicalizer<>,
    SinkReshapes<>,
    SimplifyGenerics<>,
    Canonicalizer<>
  ]>,
  FoldConstants<>,
  Nest<"func.func", [AbsorbScales<>, FuseWeights<>]>,
  FoldConstants<>,
  Nest<"func.func", [SimplifyGenerics<>, Canonicalizer<>, SimplifySizes<>]>
]>;

def FrontEnd : Pipeline<"front-end", summary = "Checks the input and normalizes it", steps = [
#ifdef SLUICE_WITH_ONNX
  ImportONNX<>,
#endif
  Nest<"func.func", [LowerTMTensor<>]>,
  FreezeGlobals<>,
  StripQuantization<>,
  CheckInput<>,
  CheckOwnConfigs<>,
  StructureRegions<>,
  SluiceInline<>,
  SymbolDCE<>,
  DeclareVariables<>,
  // Nothing before this may fold.
  Include<LowerTosa>,
  Nest<"func.func", [LowerAffinePass<>, StashConfigs<>]>,
  At<PreNormalize>,
  Include<Decompose>,
  Include<Simplify>,
  At<PostNormalize>,
  Nest<"func.func", [CheckNormalized<>]>
]>;

#endif // SLUICE_PIPELINES_FRONTEND_TD
