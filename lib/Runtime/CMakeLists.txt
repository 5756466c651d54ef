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
