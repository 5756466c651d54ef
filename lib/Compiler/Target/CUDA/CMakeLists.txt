sluice_add_target(CUDA Targets/CUDA.td Pipelines/MMA.td)
sluice_add_passes(CUDA Targets/CUDA/Passes.td Target/CUDA)

sluice_add_library(CUDA USES_MLIR
  SOURCES
    Assembly.cpp
    ConvertToLLVM.cpp
    Copies.cpp
    Fragments.cpp
    Interface.cpp
    Link.cpp
    Registration.cpp
    ScalarCores.cpp
    SharedMemory.cpp
    TensorCores.cpp
    Warpgroups/FollowAccumulators.cpp
    Warpgroups/Heuristic.cpp
    Warpgroups/Operands.cpp
    Warpgroups/Ring.cpp
    Warpgroups/Specialize.cpp
    Warpgroups/StreamMatmul.cpp
  PUBLIC Sluice::Dialect
  PRIVATE Sluice::Codegen Sluice::GPU Sluice::LLVMTarget
  DEPENDS SluiceCUDADeclsGen SluiceCUDADefsGen SluiceCUDAPassesGen)
