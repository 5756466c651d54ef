sluice_add_unittest(CPUTests USES_MLIR SOURCES LinkTest.cpp OptionsTest.cpp PRIVATE Sluice::CPU Sluice::LLVM)
