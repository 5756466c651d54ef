sluice_add_library(Compiler USES_MLIR
  SOURCES
    Registration.cpp
  PRIVATE
    Sluice::CPU
    Sluice::Codegen
    Sluice::Dialect
    Sluice::Dispatch
    Sluice::Host
    Sluice::LLVM
    Sluice::Math
    Sluice::Input
)
