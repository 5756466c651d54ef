sluice_add_library(Utils USES_MLIR SOURCES Tensors.cpp)
