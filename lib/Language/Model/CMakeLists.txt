# The plan, its edits and its checks are headers that need only the standard library.
add_library(SluicePlan INTERFACE)
target_link_libraries(SluicePlan INTERFACE SluiceHeaders)
target_compile_features(SluicePlan INTERFACE cxx_std_20)
sluice_export_component(Plan)

sluice_add_location(SluiceLocation ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${SLUICE_TD_DIRS})

sluice_add_library(Model
  SOURCES Load.cpp Location.cpp Packing.cpp Report.cpp
  PUBLIC Sluice::Plan Sluice::Support
  PRIVATE $<BUILD_INTERFACE:SluiceLocation>)
