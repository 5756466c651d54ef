# The step classes: one for each of upstream's passes, and one for each of ours.

function(_sluice_generate_steps name files)
  list(TRANSFORM files REPLACE "(.+)" "include \"\\1\"\n")
  list(JOIN files "" content)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}Passes.td)
  file(CONFIGURE OUTPUT ${source} CONTENT "${content}")
  sluice_tablegen(Sluice${name}StepsGen SOURCE ${source} OUTPUT Sluice/Steps/${name}.td
    FLAGS --gen-steps --name=${name} ${ARGN})
endfunction()

set(upstream "")
foreach(dir IN LISTS MLIR_INCLUDE_DIRS)
  file(GLOB_RECURSE found RELATIVE ${dir} ${dir}/mlir/*/Passes.td)
  list(APPEND upstream ${found})
endforeach()
list(REMOVE_DUPLICATES upstream)
_sluice_generate_steps(Upstream "${upstream}")

file(GLOB own CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} Sluice/Passes/*.td Sluice/Targets/*/*Passes.td)
# The language's own pass has a file apart, which a project without tensors can include.
list(REMOVE_ITEM own Sluice/Passes/LLVM.td)
_sluice_generate_steps(LLVM Sluice/Passes/LLVM.td --flag-prefix=sluice-)
_sluice_generate_steps(Sluice "${own}" --flag-prefix=sluice-)

set(switches "// The parts that this Sluice was built with.\n\n")
set(parts ${SLUICE_TARGETS})
if(SLUICE_WITH_ONNX)
  list(APPEND parts ONNX)
endif()
foreach(target IN LISTS parts)
  string(TOUPPER ${target} target)
  string(APPEND switches "#ifndef SLUICE_WITH_${target}\n#define SLUICE_WITH_${target}\n#endif\n")
endforeach()
file(CONFIGURE OUTPUT Sluice/Switches.td CONTENT "${switches}")

file(GLOB_RECURSE all Sluice/*.td)
sluice_describe_td(FILES ${all})

sluice_tablegen(SluiceReferenceGen SOURCE Sluice/Reference.td
  OUTPUT ${PROJECT_BINARY_DIR}/docs/reference.md FLAGS --gen-reference)
if(SLUICE_INSTALL OR PROJECT_IS_TOP_LEVEL)
  set_target_properties(SluiceReferenceGen PROPERTIES EXCLUDE_FROM_ALL FALSE)
endif()
