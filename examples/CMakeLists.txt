add_subdirectory(c-api)
add_subdirectory(plugin)
add_subdirectory(own-dialect)
