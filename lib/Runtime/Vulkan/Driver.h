// The driver that runs SPIR-V kernels through Vulkan.

#ifndef SLUICE_LIB_RUNTIME_VULKAN_DRIVER_H
#define SLUICE_LIB_RUNTIME_VULKAN_DRIVER_H

#include "sluice/Runtime/driver.h"

namespace sluice::runtime {

extern const sluice_driver_t kVulkanDriver;

} // namespace sluice::runtime

#endif // SLUICE_LIB_RUNTIME_VULKAN_DRIVER_H
