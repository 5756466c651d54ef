# Runs sluice-tblgen as a part of the build.

# Where Sluice's .td files are, with the generated ones and MLIR's.
set(_sluice_td_dirs ${PROJECT_SOURCE_DIR}/td ${PROJECT_BINARY_DIR}/td ${MLIR_INCLUDE_DIRS})
list(REMOVE_DUPLICATES _sluice_td_dirs)
set(SLUICE_TD_DIRS "${_sluice_td_dirs}" CACHE INTERNAL "")

# tblgen-lsp-server reads this file. MLIR's tablegen() adds to it too.
file(REMOVE ${CMAKE_BINARY_DIR}/tablegen_compile_commands.yml)

# sluice_describe_td(FILES file.td... [INCLUDES dir...]) tells tblgen-lsp-server how to parse files.
function(sluice_describe_td)
  cmake_parse_arguments(ARG "" "" "FILES;INCLUDES" ${ARGN})
  list(APPEND ARG_INCLUDES ${SLUICE_TD_DIRS})
  foreach(file IN LISTS ARG_FILES)
    file(APPEND ${CMAKE_BINARY_DIR}/tablegen_compile_commands.yml
      "--- !FileInfo:\n  filepath: \"${file}\"\n  includes: \"${ARG_INCLUDES}\"\n")
  endforeach()
endfunction()

# sluice_tablegen(Target SOURCE File.td OUTPUT file FLAGS --gen-... [INCLUDES dir...] [DEPENDS target...])
# declares a target that checks File.td and generates one file from it. Relative paths start at the
# current source folder, and for the output at the current build folder.
function(sluice_tablegen target)
  cmake_parse_arguments(ARG "" "SOURCE;OUTPUT" "FLAGS;INCLUDES;DEPENDS" ${ARGN})
  cmake_path(ABSOLUTE_PATH ARG_SOURCE)
  cmake_path(ABSOLUTE_PATH ARG_OUTPUT BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  cmake_path(GET ARG_OUTPUT PARENT_PATH folder)
  cmake_path(GET ARG_OUTPUT FILENAME name)
  file(MAKE_DIRECTORY ${folder})
  set(includes "")
  foreach(dir IN LISTS ARG_INCLUDES)
    cmake_path(ABSOLUTE_PATH dir)
    list(APPEND includes ${dir})
  endforeach()
  sluice_describe_td(FILES ${ARG_SOURCE} INCLUDES ${includes})
  list(TRANSFORM includes PREPEND -I)
  # Every file but a list of passes may include the generated step classes.
  if(NOT "--gen-steps" IN_LIST ARG_FLAGS)
    list(APPEND ARG_DEPENDS SluiceUpstreamStepsGen)
  endif()
  add_custom_command(OUTPUT ${ARG_OUTPUT}
    COMMAND sluice-tblgen ${ARG_FLAGS} ${includes} ${ARG_SOURCE} -o ${ARG_OUTPUT} -d ${ARG_OUTPUT}.d
    DEPENDS sluice-tblgen ${ARG_SOURCE} ${ARG_DEPENDS}
    DEPFILE ${ARG_OUTPUT}.d
    COMMENT "Generating ${name}"
    VERBATIM)
  add_custom_target(${target} DEPENDS ${ARG_OUTPUT})
endfunction()

# sluice_verify_after_linking(tool) fails the build if the linked verifier refuses its built-in targets.
function(sluice_verify_after_linking tool)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${tool}.verified)
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${tool}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${tool}
    COMMENT "Verifying the targets of ${tool}"
    VERBATIM)
  add_custom_target(${tool}-targets ALL DEPENDS ${stamp})
endfunction()
