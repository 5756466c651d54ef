sluice_add_passes(LLVM LLVM)

sluice_add_library(LLVM USES_MLIR
  SOURCES
    Conversion.cpp
    EmitObject.cpp
    Machine.cpp
    Stages.cpp
  PUBLIC Sluice::Dialect
  DEPENDS SluiceLLVMPassesGen)
