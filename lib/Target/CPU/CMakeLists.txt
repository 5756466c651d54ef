sluice_add_passes(CPU Target/CPU)
sluice_add_passes(CPULayouts Target/CPU/Layouts)

find_package(LLD CONFIG REQUIRED HINTS ${LLVM_CMAKE_DIR}/../lld)
sluice_adapt_lld()

# Support.ll is compiled for each target, when a kernel needs it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Support.ll)
file(READ Support.ll support)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/sluice/Target/CPU/Support.ll.inc
  CONTENT "R\"ll(\${support})ll\"\n")

sluice_add_library(CPU USES_MLIR
  SOURCES
    BypassMasks.cpp
    ChannelsLast.cpp
    ConvertToLLVM.cpp
    FuseAttention.cpp
    GroupFactors.cpp
    Link.cpp
    MergeColumns.cpp
    MultiplyGroups.cpp
    Options.cpp
    PackOperands.cpp
    PadInPlace.cpp
    Prefetch.cpp
    PrefetchLines.cpp
    PrefetchPanels.cpp
    PrefetchRows.cpp
    Products.cpp
    RedirectPads.cpp
    Registration.cpp
    SharedObject.cpp
    TileForCaches.cpp
    TileForNEON.cpp
    TileForVectors.cpp
    Tiles.cpp
    UnrollSums.cpp
    Winograd.cpp
    WinogradMatrices.cpp
  PUBLIC Sluice::Dialect
  PRIVATE Sluice::Codegen Sluice::Dispatch Sluice::LLVM Sluice::Model lldELF lldCommon
  PACKAGES LLD
  DEPENDS SluiceCPULayoutsPassesGen SluiceCPUPassesGen)

# lld would reset every command-line option of the process: see SharedObject.cpp.
target_link_options(SluiceCPU INTERFACE LINKER:--wrap=_ZN4llvm2cl25ResetAllOptionOccurrencesEv)
