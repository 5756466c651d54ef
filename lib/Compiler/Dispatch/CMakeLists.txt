sluice_add_passes(Dispatch Passes/Dispatch.td Dispatch)

sluice_add_library(Dispatch USES_MLIR
  SOURCES
    BorderReads.cpp
    Decoding.cpp
    FormDispatches.cpp
    FuseElementwise.cpp
    FuseWeights.cpp
    Groups.cpp
    InPlace.cpp
    JoinProducers.cpp
    MaterializeInterfaces.cpp
    MergeExecutables.cpp
    MergePrograms.cpp
    Movement.cpp
    NormalizeLoops.cpp
    Outline.cpp
    Prepare.cpp
    Sequential.cpp
    SplitPrograms.cpp
  PUBLIC Sluice::Dialect Sluice::Analysis
  PRIVATE Sluice::Codegen
  DEPENDS SluiceDispatchPassesGen)
