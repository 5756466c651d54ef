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
