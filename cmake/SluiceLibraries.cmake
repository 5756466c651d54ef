# How Sluice's own libraries and tools are declared.

# Header paths and warnings, with no dependency on LLVM.
add_library(SluiceOptions INTERFACE)
target_include_directories(SluiceOptions INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/include)
target_compile_options(SluiceOptions INTERFACE -Wall -Wextra -Wno-unused-parameter)
# Any library may end up in a shared one. Tools get the same flag, since they share the precompiled header.
target_compile_options(SluiceOptions INTERFACE -fPIC)

if(SLUICE_BUILD_COMPILER)
  list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
  include(TableGen)

  # The shared MLIR and LLVM: they link in a fraction of the static ones' time.
  add_library(SluiceUpstream INTERFACE)
  target_include_directories(SluiceUpstream SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
  target_link_libraries(SluiceUpstream INTERFACE MLIR LLVM)

  # One precompiled header, of upstream's headers alone, serves every source that uses MLIR.
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
  add_library(SluicePrecompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
  target_link_libraries(SluicePrecompiled PRIVATE SluiceOptions SluiceUpstream)
  target_precompile_headers(SluicePrecompiled PRIVATE ${PROJECT_SOURCE_DIR}/cmake/Precompiled.h)
  # A timestamp in the header would defeat ccache.
  target_compile_options(SluicePrecompiled PRIVATE
    "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

function(_sluice_configure_target target)
  cmake_parse_arguments(ARG "USES_MLIR" "" "SOURCES;PUBLIC;PRIVATE;DEPENDS" ${ARGN})
  target_sources(${target} PRIVATE ${ARG_SOURCES})
  target_link_libraries(${target} PUBLIC SluiceOptions ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  if(ARG_DEPENDS)
    add_dependencies(${target} ${ARG_DEPENDS})
  endif()
  if(ARG_USES_MLIR)
    target_link_libraries(${target} PUBLIC SluiceUpstream)
    target_precompile_headers(${target} REUSE_FROM SluicePrecompiled)
  endif()
endfunction()

# sluice_add_library(Name [USES_MLIR] SOURCES ... [PUBLIC ...] [PRIVATE ...] [DEPENDS ...])
# declares the static library SluiceName, which others link as Sluice::Name.
function(sluice_add_library name)
  add_library(Sluice${name} STATIC)
  add_library(Sluice::${name} ALIAS Sluice${name})
  _sluice_configure_target(Sluice${name} ${ARGN})
endfunction()

# sluice_add_tool(name ...) declares an executable, with the same arguments.
function(sluice_add_tool name)
  add_executable(${name})
  _sluice_configure_target(${name} ${ARGN})
endfunction()

# sluice_mlir_tablegen(Target File.td Output.inc "flags" [Output.inc "flags"]...) runs mlir-tblgen
# on a file under td/Sluice, and writes each output under the build's include/sluice.
function(sluice_mlir_tablegen target source)
  set(LLVM_TARGET_DEFINITIONS ${PROJECT_SOURCE_DIR}/td/Sluice/${source})
  set(TABLEGEN_OUTPUT "")
  while(ARGN)
    list(POP_FRONT ARGN output flags)
    separate_arguments(flags)
    set(output ${PROJECT_BINARY_DIR}/include/sluice/${output})
    cmake_path(GET output PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    file(RELATIVE_PATH output ${CMAKE_CURRENT_BINARY_DIR} ${output})
    tablegen(MLIR ${output} ${flags} EXTRA_INCLUDES ${PROJECT_SOURCE_DIR}/td ${MLIR_INCLUDE_DIRS})
  endwhile()
  add_custom_target(${target} DEPENDS ${TABLEGEN_OUTPUT})
endfunction()

# sluice_add_passes(Group Folder) generates sluice/Folder/Passes.h.inc, with registerGroupPasses(),
# from td/Sluice/Passes/Group.td. Its target is SluiceGroupPassesGen.
function(sluice_add_passes group folder)
  sluice_mlir_tablegen(Sluice${group}PassesGen Passes/${group}.td
    ${folder}/Passes.h.inc "-gen-pass-decls -name ${group}")
endfunction()
