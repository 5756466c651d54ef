// Registers one group of passes.

#include "Registered.h"

#include "sluice/Target/Vulkan/Registration.h"

int main() {
  sluice::registerVulkanTargetPasses();
  return expectOnly("sluice-vulkan-link");
}
