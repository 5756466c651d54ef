add_subdirectory(c-api)
if(NOT SLUICE_BUILD_COMPILER)
  return()
endif()

add_subdirectory(plugin)
add_subdirectory(own-dialect)
