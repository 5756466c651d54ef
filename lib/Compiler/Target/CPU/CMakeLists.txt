sluice_add_target(CPU Targets/CPU.td Pipelines/Sharing.td)
sluice_add_passes(CPU Targets/CPU/Passes.td Target/CPU)
sluice_add_passes(CPULayouts Targets/CPU/LayoutPasses.td Target/CPU/Layouts)

find_package(LLD CONFIG REQUIRED HINTS ${LLVM_CMAKE_DIR}/../lld)
sluice_adapt_lld()

# Linking/Support.ll is compiled for each target, when a kernel needs it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Linking/Support.ll)
file(READ Linking/Support.ll support)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/sluice/Target/CPU/Support.ll.inc
  CONTENT "R\"ll(\${support})ll\"\n")

sluice_add_library(CPU USES_MLIR
  SOURCES
    Heuristics/Matmul.cpp
    Heuristics/TileForCaches.cpp
    Heuristics/TileForNEON.cpp
    Heuristics/TileForVectors.cpp
    Heuristics/Tiles.cpp
    Kernels/BypassMasks.cpp
    Kernels/ConvertToLLVM.cpp
    Kernels/MultiplyGroups.cpp
    Kernels/Prefetch.cpp
    Kernels/PrefetchLines.cpp
    Kernels/PrefetchPanels.cpp
    Kernels/PrefetchRows.cpp
    Kernels/RedirectPads.cpp
    Kernels/UnrollReductions.cpp
    Layouts/ChannelsLast.cpp
    Layouts/FuseAttention.cpp
    Layouts/GroupOperands.cpp
    Layouts/MergeColumns.cpp
    Layouts/PackOperands.cpp
    Layouts/PadInPlace.cpp
    Layouts/Winograd.cpp
    Layouts/WinogradMatrices.cpp
    Layouts/ZeroPoints.cpp
    Linking/Link.cpp
    Linking/SharedObject.cpp
    Options.cpp
    Registration.cpp
  PUBLIC Sluice::Dialect
  PRIVATE Sluice::Codegen Sluice::Dispatch Sluice::LLVMTarget Sluice::Model lldELF lldCommon
  PACKAGES LLD
  DEPENDS SluiceCPUDeclsGen SluiceCPUDefsGen SluiceCPULayoutsPassesGen SluiceCPUPassesGen)

# lld would reset every command-line option of the process: see SharedObject.cpp.
target_link_options(SluiceCPU INTERFACE LINKER:--wrap=_ZN4llvm2cl25ResetAllOptionOccurrencesEv)
