find_package(Threads REQUIRED)

sluice_add_library(Runtime
  SOURCES
    BlockPool.cpp
    CPUDriver.cpp
    CPUFeatures.cpp
    Call.cpp
    Device.cpp
    Dispatch.cpp
    Frame.cpp
    Interpreter.cpp
    Module.cpp
    OSLinux.cpp
    Tensor.cpp
    ThreadPool.cpp
  PRIVATE
    Sluice::Serialization
    Threads::Threads
    ${CMAKE_DL_LIBS}
)
sluice_make_lean(SluiceRuntime)

option(SLUICE_WITH_VM "Build the VM's driver and its interpreter into the runtime" ON)
if(SLUICE_WITH_VM)
  target_sources(SluiceRuntime PRIVATE VMDriver.cpp)
  target_link_libraries(SluiceRuntime PRIVATE Sluice::Interpreter)
  set_property(SOURCE Device.cpp APPEND PROPERTY COMPILE_DEFINITIONS SLUICE_WITH_VM)
endif()

# The driver needs only the headers. A runtime that is built without them has no Vulkan.
find_path(SLUICE_VULKAN_INCLUDE_DIR vulkan/vulkan_core.h)
if(SLUICE_VULKAN_INCLUDE_DIR)
  set(vulkan Vulkan/Device.cpp Vulkan/Driver.cpp Vulkan/Instance.cpp Vulkan/Queue.cpp)
  target_sources(SluiceRuntime PRIVATE ${vulkan})
  target_include_directories(SluiceRuntime SYSTEM PRIVATE ${SLUICE_VULKAN_INCLUDE_DIR})
  target_compile_definitions(SluiceRuntime PRIVATE SLUICE_WITH_VULKAN)
  # Vulkan's structures are meant to be left zero.
  set_source_files_properties(${vulkan} PROPERTIES COMPILE_OPTIONS -Wno-missing-field-initializers)
endif()
