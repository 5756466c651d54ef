# A stand-in for CUDA's driver, which the end-to-end tests put on the library path.

add_library(CUDAStandIn SHARED Arithmetic.cpp Hopper.cpp Machine.cpp Memory.cpp Parser.cpp StandIn.cpp)
target_link_libraries(CUDAStandIn PRIVATE SluiceOptions)
target_include_directories(CUDAStandIn PRIVATE ${PROJECT_SOURCE_DIR}/lib/Runtime)
target_compile_options(CUDAStandIn PRIVATE -O2 -ffp-contract=off)
set_target_properties(CUDAStandIn PROPERTIES OUTPUT_NAME cuda SOVERSION 1 CXX_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
