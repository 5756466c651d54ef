sluice_add_passes(GPU Target/GPU)

sluice_add_library(GPU USES_MLIR
  SOURCES
    CombineAccesses.cpp
    DistributeToThreads.cpp
    FlattenBuffers.cpp
    Heuristics.cpp
    LowerThreads.cpp
    PlaceTemporaries.cpp
    Recompute.cpp
    Reductions.cpp
    Registration.cpp
    ShareReductions.cpp
    SplitKernels.cpp
    StageOperands.cpp
    Threads.cpp
  PUBLIC Sluice::Dialect
  PRIVATE Sluice::Codegen
  DEPENDS SluiceGPUPassesGen)
