cmake_minimum_required(VERSION 3.25)
project(Sluice VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "A tensor compiler on MLIR whose back ends are data")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(SluiceOptions)

# These hold for this folder and below, and not for a project that includes it.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
elseif(NOT SLUICE_INSTALL)
  # Another project builds only the parts that it uses.
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL TRUE)
endif()

include(SluiceLibraries)
include(SluiceFunctions)

if(SLUICE_BUILD_COMPILER)
  include(SluiceMLIR)
  include(SluiceONNX)
  add_subdirectory(td)
  add_subdirectory(gen)
endif()
add_subdirectory(lib)
add_subdirectory(tools)

if(SLUICE_INSTALL)
  add_subdirectory(python)
  include(SluiceInstall)
endif()

# Nothing that follows is part of the package.
set(SLUICE_INSTALL OFF)
if(SLUICE_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(SLUICE_BUILD_TESTS)
  add_subdirectory(test)
endif()
