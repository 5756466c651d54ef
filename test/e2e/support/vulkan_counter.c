// A stand-in for libvulkan.so.1 that passes every call on to the library at the
// path in $REAL_LOADER, and prints at exit how often some were made.

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNTED(result, name, parameters, ...)                                 \
  static PFN_vk##name real##name;                                              \
  static int calls##name;                                                      \
  static result count##name parameters {                                       \
    ++calls##name;                                                             \
    return real##name(__VA_ARGS__);                                            \
  }

COUNTED(VkResult, AllocateMemory,
        (VkDevice device, const VkMemoryAllocateInfo *info,
         const VkAllocationCallbacks *allocator, VkDeviceMemory *memory),
        device, info, allocator, memory)
COUNTED(VkResult, BeginCommandBuffer,
        (VkCommandBuffer buffer, const VkCommandBufferBeginInfo *info), buffer,
        info)
COUNTED(void, CmdCopyBuffer,
        (VkCommandBuffer buffer, VkBuffer from, VkBuffer to, uint32_t count,
         const VkBufferCopy *ranges),
        buffer, from, to, count, ranges)
COUNTED(VkResult, QueueSubmit,
        (VkQueue queue, uint32_t count, const VkSubmitInfo *infos,
         VkFence fence),
        queue, count, infos, fence)

#define FOR_EACH_COUNTED(DO)                                                   \
  DO(AllocateMemory) DO(BeginCommandBuffer) DO(CmdCopyBuffer) DO(QueueSubmit)

PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance,
                                         const char *wanted) {
  PFN_vkGetInstanceProcAddr find = (PFN_vkGetInstanceProcAddr)dlsym(
      dlopen(getenv("REAL_LOADER"), RTLD_NOW | RTLD_LOCAL),
      "vkGetInstanceProcAddr");
  PFN_vkVoidFunction found = find(instance, wanted);
#define INTERCEPT(name)                                                        \
  if (strcmp(wanted, "vk" #name) == 0) {                                       \
    real##name = (PFN_vk##name)found;                                          \
    return (PFN_vkVoidFunction)count##name;                                    \
  }
  FOR_EACH_COUNTED(INTERCEPT)
  return found;
}

__attribute__((destructor)) static void report(void) {
#define PRINT(name) fprintf(stderr, "calls of " #name ": %d\n", calls##name);
  FOR_EACH_COUNTED(PRINT)
}
