# A plugin needs only MLIR and LLVM, as the shared libraries that Sluice's tools use.

cmake_minimum_required(VERSION 3.25)
project(ExamplePlugin LANGUAGES C CXX)

find_package(Sluice 0.1 REQUIRED COMPONENTS Upstream)

add_library(ExamplePlugin MODULE Plugin.cpp)
target_link_libraries(ExamplePlugin PRIVATE Sluice::Upstream)
set_target_properties(ExamplePlugin PROPERTIES PREFIX "")
