find_package(Sluice 0.1 REQUIRED COMPONENTS ${component})

get_directory_property(loaded IMPORTED_TARGETS)
get_target_property(type Sluice::${component} TYPE)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/loaded.txt "${loaded}")

file(GLOB source ${PROJECT_SOURCE_DIR}/${component}.*)
if(NOT source)
  set(source ${PROJECT_SOURCE_DIR}/empty.cpp)
endif()
add_executable(${component}.program ${source})
target_link_libraries(${component}.program PRIVATE Sluice::${component})
set_target_properties(${component}.program PROPERTIES OUTPUT_NAME program)

# With all of the archive in the program, a call to anything that the component does not link is an error.
if(type STREQUAL "STATIC_LIBRARY")
  target_link_options(${component}.program PRIVATE
    LINKER:--whole-archive $<TARGET_FILE:Sluice::${component}> LINKER:--no-whole-archive)
endif()
