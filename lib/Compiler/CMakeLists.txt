sluice_add_library(Compiler USES_MLIR
  SOURCES
    Registration.cpp
  PRIVATE
    Sluice::CPU
    Sluice::Dialect
    Sluice::LLVM
    Sluice::Math
    Sluice::Input
)
