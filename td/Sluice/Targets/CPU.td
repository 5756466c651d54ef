// The CPU target, from the input to the artifact.

#ifndef SLUICE_TARGETS_CPU_TD
#define SLUICE_TARGETS_CPU_TD

include "Sluice/Targets/CPU/Profiles.td"
include "Sluice/Targets/LLVM.td"
include "Sluice/Tensor/Target.td"

def CPUConfig : LoweringConfig<"cpu_config"> {
  let summary = "Tile and vector sizes of one op on a CPU";
  let fields = [
    Tiles<"workgroup", level = Distribution>,
    Tiles<"cache", level = Cache, optional = true>,
    Tiles<"vector", level = Register>,
    NativeVector<"native_vector", optional = true>
  ];
  let rules = [
    ParallelLoopsOnly<Distribution>,
    ProductAtMost<Register, MaxVectorElements>,
    LengthIs<FieldNamed<"native_vector">, 1>,
    PowersOfTwo<FieldNamed<"native_vector">>,
    EachAtMost<FieldNamed<"native_vector">, FixedLimit<256>>
  ];
}

//===----------------------------------------------------------------------===//
// Kernels
//===----------------------------------------------------------------------===//

// A pipeline that a strategy chooses runs on the kernel's module, and leaves it bufferized. With
// `columnsFirst`, a thread keeps to a few panels of the weights, and so reads only its share of them.
// Without, it keeps to a range of rows, and so runs straight through memory.
class CPUKernelPipeline<string name, string summary, bit columnsFirst = false, list<Step> onBuffers = []>
    : Pipeline<name, !listconcat([
  Nest<"func.func", [
    At<PreTile>,
    TileAndDistributeToWorkgroups<columnsFirst = columnsFirst>,
    TileAndFuse<level = Cache>,
    TileAndFuse<level = Register>,
    At<PreVectorize>,
    GenericVectorization<>,
    At<PostVectorize>,
    CSE<>,
    Canonicalizer<>,
    CSE<>
  ]>,
  Include<Bufferize>
], onBuffers), CPUConfig, summary>;

def CPUFinishMatmul : Nest<"func.func", [CPUPrefetchPanels<>, CPUMultiplyGroups<>]>;
// On NEON, the config of a matmul already unrolls its reduction.
def CPUUnrollReduction : Nest<"func.func", [If<AllHold<[TargetsX86, OptionIsOn<"fma">]>, [CPUUnrollSums<>]>]>;

def Matmul : CPUKernelPipeline<"matmul", "Contractions, with the elementwise work on their results",
                               columnsFirst = true, onBuffers = [CPUFinishMatmul, CPUUnrollReduction]>;
def Convolution : CPUKernelPipeline<"convolution", "Convolutions and pooling, with the elementwise work on their results",
    columnsFirst = true, onBuffers = [CPUFinishMatmul, CPURedirectPads<>, CPUUnrollReduction]>;
def Reduction : CPUKernelPipeline<"reduction", "Reductions, with all the other work on their rows",
                                  onBuffers = [Nest<"func.func", [CPUPrefetchRows<>]>]>;
def Elementwise : CPUKernelPipeline<"elementwise", "Elementwise work and copies">;

def CPUConfigValues : ConfigStruct<"CPUConfig", CPUConfig.fields>;

def TileForCaches : TypedHeuristic<"tileForCaches", CPUConfigValues, [CPUCoreValues, CPUTilingParameters],
    "For a contraction: the register tile that keeps the FMA units busiest, and workgroups that fit the caches">;
def TileForNEON : TypedHeuristic<"tileForNEON", CPUConfigValues, [CPUCoreValues, CPUTilingParameters],
    "As tileForCaches, with the reduction unrolled, since the loop's own instructions count beside such short vectors">;
def TileForVectors : TypedHeuristic<"tileForVectors", CPUConfigValues, [CPUCoreValues, CPUTilingParameters],
    "For an op that is bound by memory: a few vectors along its contiguous loop, in workgroups worth a thread's time">;

def SuitsNEON : AllHold<[UsesVectorUnit<NEON>, HasStaticShape, InputElementTypeIs<["f32"]>]>;
def NEONMatmul : Strategy<AllHold<[SuitsNEON, IsContraction]>, Matmul, TileForNEON>;
def NEONConvolution : Strategy<AllHold<[SuitsNEON, IsConvolution]>, Convolution, TileForNEON>;
def CPUMatmul : Strategy<IsContraction, Matmul, TileForCaches>;
def CPUConvolution : Strategy<IsConvolution, Convolution, TileForCaches>;
def CPUReduction : Strategy<IsReduction, Reduction, TileForVectors>;
def CPUElementwise : Strategy<Always, Elementwise, TileForVectors>;

def CPULowerToLLVM : Pipeline<"lower", summary = "Takes a kernel on buffers to the LLVM dialect", steps = [
  AssignScratch<>,
  LowerWorkgroups<>,
  Nest<"builtin.module", [Nest<"func.func", [
    At<PostBufferize>,
    // These three are for what could not be vectorized, distributed or stored as whole vectors.
    ConvertLinalgToLoopsPass<>,
    SCFForallToForLoop<>,
    ConvertVectorToSCF<>,
    LowerVectorTransfers<>,
    If<LacksMasks, [CPUBypassMasks<>], [If<HasSlowMaskedStores, [CPUBypassMasks<loads = false>]>]>,
    // More than any unrolled tile has of a few functions.
    SluiceShareFormulas<leastSaved = 128, divisions = false>,
    SluiceExpandMath<fma = From<FMA>.value, rounding = From<RoundingInstructions>.value>,
    SluiceExpandNarrowFloats<nativeF16 = From<F16Conversion>.value>,
    ExpandStridedMetadataPass<>,
    LowerAffinePass<>,
    CSE<>,
    SCFToControlFlowPass<>
  ]>]>,
  CPUConvertToLLVM<>,
  Nest<"builtin.module", [SluiceNarrowFloatsToIntegers<nativeF16 = From<F16Conversion>.value>]>
]>;

//===----------------------------------------------------------------------===//
// The whole compile
//===----------------------------------------------------------------------===//

def CPULayouts : Pipeline<"layouts", summary = "Fuses ops, and lays out images and weights", steps = [
  Include<RelaxPrecision>,
  Nest<"func.func", [
    WrapHostScalars<>,
    FuseElementwise<>,
    At<PreLayouts>,
    CPUChannelsLast<>
  ]>,
  If<AllowsFastPrecision, [CPUWinograd<>]>,
  Nest<"func.func", [
    CPUMergeColumns<>,
    // Only x86-64 multiplies such groups in one instruction.
    If<OptionStartsWith<"triple", "x86_64">, [CPUGroupFactors<>]>,
    NormalizeLoops<>,
    SluiceCSE<>,
    CPUFuseAttention<>,
    CPUPadInPlace<>
  ]>,
  CPUPackOperands<>,
  FoldConstants<>
]>;

def CPU : TensorTarget<"cpu", layouts = [Include<CPULayouts>], link = CPULink<>,
                       lower = [Include<CPULowerToLLVM>, CompileWithLLVM<CleanUpLLVMIR, CPUBackEnd>]> {
  let summary = "Native code for x86-64 or AArch64, by default for this machine";
  let options = CPUOptions;
  let profileOption = "profile";
  let resolver = "resolveCPUOptions";
  let rules = CPUOptionRules;
  let strategies = [NEONMatmul, NEONConvolution, CPUMatmul, CPUConvolution, CPUReduction, CPUElementwise];
}

#endif // SLUICE_TARGETS_CPU_TD
