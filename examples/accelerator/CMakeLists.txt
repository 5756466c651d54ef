# An accelerator as two plugins: its target for sluice-compile, and its simulator for sluice-run.

cmake_minimum_required(VERSION 3.25)
project(NPU LANGUAGES C CXX)

find_package(Sluice 0.1 REQUIRED COMPONENTS Compiler)
list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
include(TableGen)

set(folders ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})

set(LLVM_TARGET_DEFINITIONS Dialect.td)
tablegen(MLIR Dialect.h.inc -gen-dialect-decls EXTRA_INCLUDES ${SLUICE_TD_DIRS})
tablegen(MLIR Dialect.cpp.inc -gen-dialect-defs EXTRA_INCLUDES ${SLUICE_TD_DIRS})
tablegen(MLIR Ops.h.inc -gen-op-decls EXTRA_INCLUDES ${SLUICE_TD_DIRS})
tablegen(MLIR Ops.cpp.inc -gen-op-defs EXTRA_INCLUDES ${SLUICE_TD_DIRS})
set(LLVM_TARGET_DEFINITIONS Passes.td)
tablegen(MLIR Passes.h.inc -gen-pass-decls -name NPU EXTRA_INCLUDES ${SLUICE_TD_DIRS})
add_custom_target(NPUDialectGen DEPENDS ${TABLEGEN_OUTPUT})

sluice_tablegen(NPUStepsGen SOURCE Passes.td OUTPUT Steps.td FLAGS --gen-steps --name=NPU --flag-prefix=npu-)
sluice_tablegen(NPUModelGen SOURCE NPU.td OUTPUT Model.cpp.inc
  FLAGS --gen-registration --name=NPU INCLUDES ${folders} DEPENDS NPUStepsGen)

# It links none of Sluice's libraries, because the tool that loads it has them.
add_library(NPUCompiler MODULE Convert.cpp Plugin.cpp Serialize.cpp)
add_dependencies(NPUCompiler NPUDialectGen NPUModelGen Sluice::Compiler)
target_include_directories(NPUCompiler PRIVATE ${folders})
target_compile_features(NPUCompiler PRIVATE cxx_std_20)
target_link_libraries(NPUCompiler PRIVATE Sluice::Headers Sluice::Upstream)

add_library(NPUSimulator MODULE simulator.c)
target_link_libraries(NPUSimulator PRIVATE Sluice::Headers m)

set_target_properties(NPUCompiler NPUSimulator PROPERTIES PREFIX "" DEFINE_SYMBOL "")
