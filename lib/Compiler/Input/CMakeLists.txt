sluice_add_passes(Input Passes/Input.td Input)
sluice_mlir_tablegen(SluiceTMTensorGen Dialect/TMTensor.td
  Input/TMTensorDialect.h.inc -gen-dialect-decls
  Input/TMTensorDialect.cpp.inc -gen-dialect-defs
  Input/TMTensorOps.h.inc -gen-op-decls
  Input/TMTensorOps.cpp.inc -gen-op-defs)

# These loops touch every byte of a model's weights, so they are optimized in every kind of build.
sluice_add_library(InputData SOURCES Data/Bytes.cpp Data/LoopNest.cpp Data/ScalarOps.cpp)
target_compile_options(SluiceInputData PRIVATE -O2 -ffp-contract=off)

sluice_add_library(Input USES_MLIR
  SOURCES
    Simplify/AbsorbScales.cpp
    Sizes/AssertSizes.cpp
    Constants/Blobs.cpp
    Builders.cpp
    Build/Broadcast.cpp
    Build/Scalars.cpp
    Build/Sequences.cpp
    Build/TensorBuilder.cpp
    Torch/LowerTMTensor.cpp
    Torch/TMTensor.cpp
    Simplify/CSE.cpp
    Normalize/CarryConfigs.cpp
    Checks/CheckInput.cpp
    Checks/CheckNormalized.cpp
    Constants/ConstantData.cpp
    Normalize/ConvertElementwise.cpp
    Normalize/DecomposeTensorOps.cpp
    Normalize/DropPoisonFlags.cpp
    Constants/EvaluateGeneric.cpp
    Constants/EvaluateMovement.cpp
    Normalize/ExpandScaling.cpp
    Constants/FoldConstants.cpp
    Simplify/FoldUnitDims.cpp
    Simplify/FoldUnitReshapes.cpp
    Reading/ForeignInput.cpp
    Constants/FreezeGlobals.cpp
    Normalize/Generalize.cpp
    Normalize/Inline.cpp
    Normalize/KeepCasts.cpp
    Normalize/KeepSliceRanks.cpp
    Simplify/NarrowDoubles.cpp
    Simplify/PrepareHalfMatmuls.cpp
    Reading/Reader.cpp
    Checks/RequireRanks.cpp
    Normalize/SequentializeLoops.cpp
    Simplify/SimplifyGenerics.cpp
    Sizes/SimplifySizes.cpp
    Simplify/SinkReshapes.cpp
    Simplify/SinkTransposes.cpp
    Sizes/SizeAnalysis.cpp
    Normalize/StructureRegions.cpp
    Reading/TextSplitter.cpp
    Normalize/WidenAccumulators.cpp
    Normalize/WidenIntegers.cpp
    Normalize/ZeroEmptyTensors.cpp
  PRIVATE
    Sluice::InputData
    Sluice::Dialect
    Sluice::Model
    Sluice::Analysis
  DEPENDS
    SluiceInputPassesGen
    SluiceTMTensorGen
)
add_subdirectory(Tosa)
