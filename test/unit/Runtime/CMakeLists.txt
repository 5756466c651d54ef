if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

# Kernels written in C stand in for the compiler's, so these tests need no LLVM.
add_library(RuntimeTestKernels MODULE Kernels.c)
target_link_libraries(RuntimeTestKernels PRIVATE SluiceOptions)
target_compile_options(RuntimeTestKernels PRIVATE -O1 -fno-sanitize=all)
target_link_options(RuntimeTestKernels PRIVATE -fno-sanitize=all -nostdlib)

sluice_add_unittest(RuntimeTests
  SOURCES
    CallTest.cpp
    FormatTest.cpp
    Fixtures.cpp
    Kernels.c
    MockDriver.cpp
    ModuleTest.cpp
    NpyTest.cpp
    ThreadPoolTest.cpp
  PRIVATE Sluice::RunSupport
  DEPENDS RuntimeTestKernels)
target_include_directories(RuntimeTests PRIVATE ${PROJECT_SOURCE_DIR}/lib/Runtime)
target_compile_definitions(RuntimeTests PRIVATE
  KERNELS_PATH="$<TARGET_FILE:RuntimeTestKernels>")
if(SLUICE_WITH_VM)
  target_sources(RuntimeTests PRIVATE StrangerTest.cpp)
  target_link_libraries(RuntimeTests PRIVATE Sluice::Interpreter)
endif()
