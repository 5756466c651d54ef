if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

# Kernels written in C stand in for the compiler's, so these tests need no LLVM.
foreach(kernels RuntimeTestKernels RuntimeOtherKernels)
  add_library(${kernels} MODULE Kernels.c)
  target_link_libraries(${kernels} PRIVATE SluiceOptions)
  target_compile_options(${kernels} PRIVATE -O1 -fno-sanitize=all)
  target_link_options(${kernels} PRIVATE -fno-sanitize=all -nostdlib)
endforeach()
target_compile_definitions(RuntimeOtherKernels PRIVATE STEP=10)

sluice_add_unittest(RuntimeTests
  SOURCES
    CallTest.cpp
    ControlGroupsTest.cpp
    FloatEnvironmentTest.cpp
    FormatTest.cpp
    Fixtures.cpp
    Kernels.c
    LoadingTest.cpp
    MockDriver.cpp
    ModuleTest.cpp
    NpyTest.cpp
    ProcessTest.cpp
    StateTest.cpp
    ThreadPoolTest.cpp
  PRIVATE Sluice::RunSupport
  DEPENDS RuntimeTestKernels RuntimeOtherKernels)
target_include_directories(RuntimeTests PRIVATE ${PROJECT_SOURCE_DIR}/lib/Runtime)
target_compile_definitions(RuntimeTests PRIVATE
  KERNELS_PATH="$<TARGET_FILE:RuntimeTestKernels>"
  OTHER_KERNELS_PATH="$<TARGET_FILE:RuntimeOtherKernels>")
if(SLUICE_WITH_VM)
  target_sources(RuntimeTests PRIVATE UntrustedTest.cpp)
  target_link_libraries(RuntimeTests PRIVATE Sluice::Interpreter)
endif()
