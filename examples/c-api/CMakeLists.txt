add_executable(nearest nearest.c)
target_link_libraries(nearest PRIVATE Sluice::Runtime)
set_target_properties(nearest PROPERTIES C_STANDARD 11 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
