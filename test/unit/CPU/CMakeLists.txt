sluice_add_unittest(CPUTests USES_MLIR SOURCES OptionsTest.cpp PRIVATE Sluice::CPU)
