# The plan, its edits and its checks are headers that need only the standard library.
add_library(SluicePlan INTERFACE)
add_library(Sluice::Plan ALIAS SluicePlan)
target_link_libraries(SluicePlan INTERFACE SluiceOptions)

sluice_add_library(Model USES_MLIR
  SOURCES Load.cpp Report.cpp Serialization.cpp
  PUBLIC Sluice::Plan)

# Where a tool that has not been installed finds its helper and the .td files.
list(JOIN SLUICE_TD_DIRS "\",\"" folders)
set_property(SOURCE Load.cpp APPEND PROPERTY COMPILE_DEFINITIONS
  "SLUICE_TD_DIRS=\"${folders}\"" "SLUICE_TOOL_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
