# What the Python package holds besides its sources. hatch_build.py installs this component into the wheel.

# The runtime as a library of its own, so that calling an artifact needs no LLVM.
file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
add_library(SluicePythonRuntime MODULE ${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp)
target_link_libraries(SluicePythonRuntime PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,SluiceRuntime>")

set(in_wheel COMPONENT python EXCLUDE_FROM_ALL)
add_custom_target(SluicePython DEPENDS SluicePythonRuntime)
install(TARGETS SluicePythonRuntime LIBRARY DESTINATION lib ${in_wheel})

if(SLUICE_BUILD_COMPILER)
  add_dependencies(SluicePython SluiceCAPI sluice-tblgen)
  # The compiler finds the helper and the .td files by this layout.
  install(TARGETS SluiceCAPI sluice-tblgen
    LIBRARY DESTINATION lib ${in_wheel} NAMELINK_SKIP RUNTIME DESTINATION bin ${in_wheel})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/td/Sluice ${PROJECT_BINARY_DIR}/td/Sluice DESTINATION share/sluice/td
    ${in_wheel} FILES_MATCHING PATTERN "*.td")
endif()
