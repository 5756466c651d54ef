sluice_add_unittest(InputTests USES_MLIR
  SOURCES BytesTest.cpp ReaderTest.cpp ScalarOpsTest.cpp SizesTest.cpp
  PRIVATE Sluice::Input Sluice::InputData)
target_include_directories(InputTests PRIVATE ${PROJECT_SOURCE_DIR}/lib/Input)
