# A project with its own dialect. It uses the pipeline language, and none of the tensor compiler.

cmake_minimum_required(VERSION 3.25)
project(Horner LANGUAGES C CXX)

find_package(Sluice 0.1 REQUIRED COMPONENTS Runner Tools)
list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR})
include(TableGen)

set(folders ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})

# The dialect and the passes, as in any project on MLIR.
set(LLVM_TARGET_DEFINITIONS Dialect.td)
tablegen(MLIR Dialect.h.inc -gen-dialect-decls EXTRA_INCLUDES ${SLUICE_TD_DIRS})
tablegen(MLIR Dialect.cpp.inc -gen-dialect-defs EXTRA_INCLUDES ${SLUICE_TD_DIRS})
tablegen(MLIR Ops.h.inc -gen-op-decls EXTRA_INCLUDES ${SLUICE_TD_DIRS})
tablegen(MLIR Ops.cpp.inc -gen-op-defs EXTRA_INCLUDES ${SLUICE_TD_DIRS})
set(LLVM_TARGET_DEFINITIONS Passes.td)
tablegen(MLIR Passes.h.inc -gen-pass-decls -name Horner EXTRA_INCLUDES ${SLUICE_TD_DIRS})
add_custom_target(HornerDialectGen DEPENDS ${TABLEGEN_OUTPUT})

# Step classes from the same Pass records, the config interface, and the checked model.
sluice_tablegen(HornerStepsGen SOURCE Passes.td OUTPUT Steps.td
  FLAGS --gen-steps --name=Horner --flag-prefix=horner-)
sluice_tablegen(HornerInterfacesGen SOURCE Interfaces.td OUTPUT Interfaces.h.inc
  FLAGS --gen-interfaces --namespace=horner)
sluice_tablegen(HornerModelGen SOURCE Pipelines.td OUTPUT Model.cpp.inc
  FLAGS --gen-registration --name=Horner INCLUDES ${folders} DEPENDS HornerStepsGen)

add_library(Horner STATIC Horner.cpp Passes.cpp)
add_dependencies(Horner HornerDialectGen HornerInterfacesGen HornerModelGen)
target_include_directories(Horner PUBLIC ${folders})
target_link_libraries(Horner PUBLIC Sluice::Runner)
set_property(SOURCE Horner.cpp PROPERTY COMPILE_DEFINITIONS
  "HORNER_SOURCE_DIR=\"${CMAKE_CURRENT_SOURCE_DIR}\"" "HORNER_BINARY_DIR=\"${CMAKE_CURRENT_BINARY_DIR}\"")

foreach(tool horner-opt horner-verify)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE Horner Sluice::Tools)
endforeach()
sluice_verify_after_linking(horner-verify)
