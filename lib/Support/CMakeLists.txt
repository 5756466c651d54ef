# Files, signals and the operating system. It uses no other wing.

# Without MLIR's precompiled header, whose functions for debuggers would make sluice-tblgen need MLIR.
sluice_add_library(Support
  SOURCES Depfile.cpp Interrupts.cpp Output.cpp SourceText.cpp SystemPosix.cpp Version.cpp
  PUBLIC SluiceUpstream
  PRIVATE ${CMAKE_DL_LIBS})
set_property(SOURCE Version.cpp APPEND PROPERTY COMPILE_DEFINITIONS SLUICE_VERSION="${PROJECT_VERSION}")
