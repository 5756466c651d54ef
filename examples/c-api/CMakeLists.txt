# A C program that runs an artifact. It needs neither LLVM nor a C++ compiler.

cmake_minimum_required(VERSION 3.25)
project(Nearest LANGUAGES C)

find_package(Sluice 0.1 REQUIRED COMPONENTS Runtime)

# A package with only the runtime has no compiler.
if(TARGET Sluice::sluice-compile)
  sluice_compile(distances SOURCE distances.mlir OUTPUT distances.sluice)
endif()

add_executable(nearest nearest.c)
target_link_libraries(nearest PRIVATE Sluice::Runtime)
set_target_properties(nearest PROPERTIES C_STANDARD 11 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
