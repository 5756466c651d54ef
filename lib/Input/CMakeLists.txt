sluice_add_passes(Input Input)

# These loops touch every byte of a model's weights, so they are optimized in every kind of build.
sluice_add_library(InputData SOURCES Data/Bytes.cpp)
target_compile_options(SluiceInputData PRIVATE -O2 -ffp-contract=off)

sluice_add_library(Input USES_MLIR
  SOURCES
    Blobs.cpp
    CheckInput.cpp
    ForeignInput.cpp
    Reader.cpp
    TextSplitter.cpp
  PRIVATE
    Sluice::InputData
  DEPENDS
    SluiceInputPassesGen
)
