sluice_add_passes(CPU Target/CPU)

find_package(LLD CONFIG REQUIRED HINTS ${LLVM_CMAKE_DIR}/../lld)

# Support.ll is compiled for each target, when a kernel needs it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Support.ll)
file(READ Support.ll support)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/sluice/Target/CPU/Support.ll.inc
  CONTENT "R\"ll(\${support})ll\"\n")

sluice_add_library(CPU USES_MLIR
  SOURCES
    ConvertToLLVM.cpp
    Link.cpp
    Options.cpp
    SharedObject.cpp
  PUBLIC Sluice::Dialect
  PRIVATE Sluice::LLVM lldELF lldCommon
  DEPENDS SluiceCPUPassesGen)

# lld would reset every command-line option of the process: see SharedObject.cpp.
target_link_options(SluiceCPU INTERFACE LINKER:--wrap=_ZN4llvm2cl25ResetAllOptionOccurrencesEv)
