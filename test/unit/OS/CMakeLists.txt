# The thread pool's tests run here too where the runtime's others, which load ELF kernels, cannot.
sluice_add_unittest(OSTests SOURCES OSTest.cpp OverflowTest.cpp PRIVATE Sluice::Runtime)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_sources(OSTests PRIVATE ../Runtime/ThreadPoolTest.cpp)
  target_include_directories(OSTests PRIVATE ${PROJECT_SOURCE_DIR}/lib/Runtime)
endif()
