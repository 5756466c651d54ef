# What the Python package holds besides its sources.

# The runtime as a library of its own, so that calling an artifact needs no LLVM.
file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
add_library(SluicePythonRuntime MODULE ${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp)
target_link_libraries(SluicePythonRuntime PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,SluiceRuntime>")

# scikit-build-core sets this.
if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(wheel)
endif()
