sluice_add_target(VM Targets/VM.td Pipelines/Sharing.td)
sluice_add_passes(VM Targets/VM/Passes.td Target/VM)

sluice_add_library(VM USES_MLIR
  SOURCES
    Assembler.cpp
    DecodeTiles.cpp
    EmitBytecode.cpp
    Heuristics.cpp
    Link.cpp
    LoopOddOps.cpp
    PadTiles.cpp
    Registration.cpp
  PUBLIC Sluice::Dialect
  PRIVATE Sluice::Codegen Sluice::Interpreter
  DEPENDS SluiceVMDeclsGen SluiceVMDefsGen SluiceVMPassesGen)
