sluice_add_library(Analysis USES_MLIR SOURCES Contraction.cpp Extents.cpp OpKinds.cpp Signs.cpp Tensors.cpp Weights.cpp)
