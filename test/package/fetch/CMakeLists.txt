# Takes Sluice from the git repository at URL, with the VM alone, and compiles MODEL with a derived target.

cmake_minimum_required(VERSION 3.25)
project(Fetch LANGUAGES C CXX)

set(SLUICE_WITH_CPU OFF)
set(SLUICE_WITH_VULKAN OFF)
set(SLUICE_WITH_CUDA OFF)

include(FetchContent)
FetchContent_Declare(Sluice GIT_REPOSITORY ${URL} GIT_TAG main UPDATE_DISCONNECTED TRUE)
FetchContent_MakeAvailable(Sluice)

sluice_compile(model SOURCE ${MODEL} OUTPUT model.sluice TD MyVM.td TARGETS my-vm)
add_dependencies(model sluice-run)

add_executable(drivers ../components/Runtime.c)
target_link_libraries(drivers PRIVATE Sluice::Runtime)
