# The runtime. It uses no other wing, and neither LLVM nor MLIR.

add_subdirectory(Serialization)
add_subdirectory(Interpreter)
add_subdirectory(RunSupport)

find_package(Threads REQUIRED)

sluice_add_library(Runtime C_INTERFACE
  SOURCES
    Core/ArtifactFile.cpp
    Core/BlockPool.cpp
    Drivers/CPU/CPUDriver.cpp
    Drivers/CPU/CPUFeatures.cpp
    Core/Call.cpp
    Core/Choice.cpp
    Core/Device.cpp
    Core/Dispatch.cpp
    Core/Frame.cpp
    Core/Interpreter.cpp
    Core/Module.cpp
    Core/OS.cpp
    $<IF:$<PLATFORM_ID:Windows>,Core/OSWindows.cpp,Core/OSPosix.cpp>
    Core/Signature.cpp
    Core/State.cpp
    Core/Tensor.cpp
    Core/Variables.cpp
    Drivers/CPU/ThreadPool.cpp
  PRIVATE
    Sluice::Serialization
    Threads::Threads
    ${CMAKE_DL_LIBS}
  PACKAGES Threads
)
sluice_make_lean(SluiceRuntime)
set_property(SOURCE Core/Device.cpp APPEND PROPERTY COMPILE_DEFINITIONS SLUICE_VERSION="${PROJECT_VERSION}")

# The VM's driver uses the CPU's memory and threads, so only the listing goes.
if(SLUICE_WITH_CPU)
  set_property(SOURCE Core/Device.cpp APPEND PROPERTY COMPILE_DEFINITIONS SLUICE_WITH_CPU)
endif()

if(SLUICE_WITH_VM)
  target_sources(SluiceRuntime PRIVATE Drivers/VM/VMDriver.cpp)
  target_link_libraries(SluiceRuntime PRIVATE Sluice::Interpreter)
  set_property(SOURCE Core/Device.cpp APPEND PROPERTY COMPILE_DEFINITIONS SLUICE_WITH_VM)
endif()

# The driver needs only the headers. A runtime that is built without them has no Vulkan.
if(SLUICE_WITH_VULKAN)
  find_path(SLUICE_VULKAN_INCLUDE_DIR vulkan/vulkan_core.h)
endif()
if(SLUICE_WITH_VULKAN AND SLUICE_VULKAN_INCLUDE_DIR)
  set(vulkan Drivers/Vulkan/Device.cpp Drivers/Vulkan/Driver.cpp Drivers/Vulkan/Executable.cpp Drivers/Vulkan/FloatControls.cpp Drivers/Vulkan/Instance.cpp
    Drivers/Vulkan/Matrices.cpp Drivers/Vulkan/Queue.cpp)
  target_sources(SluiceRuntime PRIVATE ${vulkan})
  target_include_directories(SluiceRuntime SYSTEM PRIVATE ${SLUICE_VULKAN_INCLUDE_DIR})
  target_compile_definitions(SluiceRuntime PRIVATE SLUICE_WITH_VULKAN)
  # Vulkan's structures are meant to be left zero.
  if(NOT MSVC)
    set_source_files_properties(${vulkan} PROPERTIES COMPILE_OPTIONS -Wno-missing-field-initializers)
  endif()
endif()

if(SLUICE_WITH_CUDA)
  target_sources(SluiceRuntime PRIVATE Drivers/CUDA/Device.cpp Drivers/CUDA/Driver.cpp Drivers/CUDA/Queue.cpp Drivers/CUDA/TensorMap.cpp)
  set_property(SOURCE Core/Device.cpp APPEND PROPERTY COMPILE_DEFINITIONS SLUICE_WITH_CUDA)
endif()
