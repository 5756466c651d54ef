add_subdirectory(c-api)
add_subdirectory(plugin)
