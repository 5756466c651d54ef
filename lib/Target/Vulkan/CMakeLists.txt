sluice_add_passes(Vulkan Target/Vulkan)

find_package(SPIRV-Tools-opt CONFIG REQUIRED)

sluice_add_library(Vulkan USES_MLIR
  SOURCES
    ConvertToSPIRV.cpp
    ExpandScalars.cpp
    GuardLoops.cpp
    Interface.cpp
    Link.cpp
    Options.cpp
    Registration.cpp
    Retype.cpp
    Serialize.cpp
  PUBLIC Sluice::Dialect
  PRIVATE Sluice::Codegen Sluice::GPU SPIRV-Tools-opt
  PACKAGES SPIRV-Tools-opt
  DEPENDS SluiceVulkanPassesGen)
