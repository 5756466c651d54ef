sluice_add_passes(ONNX Passes/ONNX.td ONNX)

sluice_add_library(ONNX USES_MLIR
  SOURCES
    Builder.cpp
    Control.cpp
    Functions.cpp
    Import.cpp
    Importer.cpp
    Movement.cpp
    Nests.cpp
    Node.cpp
    Number.cpp
    Reader.cpp
    TensorData.cpp
    Ops/Attention.cpp
    Ops/Control.cpp
    Ops/Convolution.cpp
    Ops/Elementwise.cpp
    Ops/Fourier.cpp
    Ops/Fused.cpp
    Ops/Indexing.cpp
    Ops/Linear.cpp
    Ops/Normalization.cpp
    Ops/Pooling.cpp
    Ops/Quantization.cpp
    Ops/Random.cpp
    Ops/Recurrent.cpp
    Ops/Reductions.cpp
    Ops/Resize.cpp
    Ops/Sampling.cpp
    Ops/Selection.cpp
    Ops/Shapes.cpp
    Ops/Window.cpp
  PRIVATE Sluice::Analysis Sluice::Dialect Sluice::Input Sluice::ONNXStandard
  DEPENDS SluiceONNXPassesGen)
# It builds its ops as the front end's own lowerings do.
target_include_directories(SluiceONNX PRIVATE ../Input)
