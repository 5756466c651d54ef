// An open Vulkan device, its memory and its loaded binaries.

#include "Device.h"
#include "Matrices.h"

#include "sluice/Runtime/vulkan_kernel.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <span>

using namespace sluice::runtime;
using namespace sluice::runtime::vulkan;

static int getRank(const Adapter &adapter) {
  if (adapter.lack)
    return 0;
  switch (adapter.properties.deviceType) {
  case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
    return 3;
  case VK_PHYSICAL_DEVICE_TYPE_CPU:
    return 1;
  default:
    return 2;
  }
}

sluice_status_t Device::chooseAdapter(sluice_error_t *error) {
  if (const char *wanted = std::getenv("SLUICE_VULKAN_DEVICE")) {
    for (size_t i = 0; i < vk.adapters.size(); ++i)
      if (std::to_string(i) == wanted)
        adapter = &vk.adapters[i];
    if (!adapter)
      return fail(error, SLUICE_INVALID_ARGUMENT,
                  "SLUICE_VULKAN_DEVICE is '%s', not a number from 0 to %zu",
                  wanted, vk.adapters.size() - 1);
  } else {
    adapter = &*std::ranges::max_element(vk.adapters, {}, getRank);
  }
  if (adapter->lack)
    return fail(error, SLUICE_UNSUPPORTED, "the Vulkan device '%s' lacks %s",
                adapter->properties.deviceName, adapter->lack);
  VkPhysicalDeviceType type = adapter->properties.deviceType;
  isUnified = !std::getenv("SLUICE_VULKAN_STAGING") &&
              (type == VK_PHYSICAL_DEVICE_TYPE_CPU ||
               type == VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU);
  return SLUICE_OK;
}

sluice_status_t Device::open(sluice_error_t *error) {
  SLUICE_TRY(vk.open(error));
  SLUICE_TRY(chooseAdapter(error));

  VkPhysicalDeviceVulkan12Features features12 = {
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
      .storageBuffer8BitAccess = adapter->hasInt8,
      .shaderInt8 = adapter->hasInt8,
      .bufferDeviceAddress = VK_TRUE};
  VkPhysicalDeviceVulkan11Features features11 = {
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
      .pNext = &features12,
      .storageBuffer16BitAccess = adapter->hasInt16};
  VkPhysicalDeviceFeatures features = {.shaderFloat64 = adapter->hasFloat64,
                                       .shaderInt64 = VK_TRUE,
                                       .shaderInt16 = adapter->hasInt16};
  float priority = 1;
  VkDeviceQueueCreateInfo queueInfo = {
      .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
      .queueFamilyIndex = adapter->queueFamily,
      .queueCount = 1,
      .pQueuePriorities = &priority};
  VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                             .pNext = &features11,
                             .queueCreateInfoCount = 1,
                             .pQueueCreateInfos = &queueInfo,
                             .pEnabledFeatures = &features};
  MatrixFeatures matrices = {.cooperativeMatrix = VK_TRUE};
  VkPhysicalDeviceVulkan13Features features13 = {
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
      .pNext = &matrices,
      .subgroupSizeControl = VK_TRUE,
      .computeFullSubgroups = VK_TRUE};
  if (!adapter->matrixFeatures.empty()) {
    features12.pNext = &features13;
    features12.shaderFloat16 = features12.vulkanMemoryModel = VK_TRUE;
    info.enabledExtensionCount = 1;
    info.ppEnabledExtensionNames = &kMatrixExtension;
  }
  SLUICE_TRY(check(vk.CreateDevice(adapter->handle, &info, nullptr, &handle),
                   "vkCreateDevice", error));
  vk.GetDeviceQueue(handle, adapter->queueFamily, 0, &queue);

  VkPushConstantRange range = {VK_SHADER_STAGE_COMPUTE_BIT, 0,
                               SLUICE_VULKAN_PUSHED_WORDS * sizeof(uint64_t)};
  VkPipelineLayoutCreateInfo layoutInfo = {
      .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
      .pushConstantRangeCount = 1,
      .pPushConstantRanges = &range};
  return check(vk.CreatePipelineLayout(handle, &layoutInfo, nullptr, &layout),
               "vkCreatePipelineLayout", error);
}

Device::~Device() {
  if (!handle)
    return;
  vk.DestroyPipelineLayout(handle, layout, nullptr);
  vk.DestroyDevice(handle, nullptr);
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

/// The first of the `allowed` types that has all the flags.
static std::optional<uint32_t> findType(const Adapter &adapter,
                                        uint32_t allowed,
                                        VkMemoryPropertyFlags flags) {
  for (uint32_t type = 0; type < adapter.memory.memoryTypeCount; ++type)
    if ((allowed >> type & 1) &&
        (adapter.memory.memoryTypes[type].propertyFlags & flags) == flags)
      return type;
  return std::nullopt;
}

std::unique_ptr<Memory> Device::allocate(uint64_t size, Use use) {
  if (size > adapter->maxAllocation)
    return nullptr;
  auto memory = std::make_unique<Memory>(*this);
  memory->size = size;
  VkBufferCreateInfo bufferInfo = {
      .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
      .size = std::max<uint64_t>(size, 1),
      .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
               VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
               VK_BUFFER_USAGE_TRANSFER_DST_BIT |
               VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT};
  if (vk.CreateBuffer(handle, &bufferInfo, nullptr, &memory->buffer) !=
      VK_SUCCESS)
    return nullptr;
  VkMemoryRequirements needs;
  vk.GetBufferMemoryRequirements(handle, memory->buffer, &needs);

  constexpr VkMemoryPropertyFlags kVisible =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT |
      VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  constexpr VkMemoryPropertyFlags kCached =
      kVisible | VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
  constexpr VkMemoryPropertyFlags kLocal = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
  VkMemoryPropertyFlags flags = kCached;
  if (use == Use::Kernels)
    flags = isUnified ? kLocal | kCached : kLocal;
  std::optional<uint32_t> type =
      findType(*adapter, needs.memoryTypeBits, flags);
  if (!type) {
    flags = use == Use::Kernels ? kLocal : kVisible;
    type = findType(*adapter, needs.memoryTypeBits, flags);
  }
  if (!type)
    return nullptr;

  VkMemoryAllocateFlagsInfo addressed = {
      .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
      .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
  VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                               .pNext = &addressed,
                               .allocationSize = needs.size,
                               .memoryTypeIndex = *type};
  void *mapped = nullptr;
  if (vk.AllocateMemory(handle, &info, nullptr, &memory->allocation) !=
          VK_SUCCESS ||
      vk.BindBufferMemory(handle, memory->buffer, memory->allocation, 0) !=
          VK_SUCCESS ||
      ((flags & kVisible) &&
       vk.MapMemory(handle, memory->allocation, 0, VK_WHOLE_SIZE, 0, &mapped) !=
           VK_SUCCESS))
    return nullptr;
  memory->mapped = static_cast<uint8_t *>(mapped);
  VkBufferDeviceAddressInfo addressInfo = {
      .sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
      .buffer = memory->buffer};
  memory->address = vk.GetBufferDeviceAddress(handle, &addressInfo);
  return memory;
}

Memory::~Memory() {
  ++device.epoch;
  device.vk.DestroyBuffer(device.handle, buffer, nullptr);
  device.vk.FreeMemory(device.handle, allocation, nullptr);
}

//===----------------------------------------------------------------------===//
// Executables
//===----------------------------------------------------------------------===//

/// Takes a count, and as many words, off the front of `bytes`.
static bool takeWords(std::span<const uint8_t> &bytes,
                      std::vector<uint32_t> &words) {
  uint32_t count = 0;
  if (bytes.size() < sizeof count)
    return false;
  std::memcpy(&count, bytes.data(), sizeof count);
  bytes = bytes.subspan(sizeof count);
  if (count > bytes.size() / sizeof count)
    return false;
  words.resize(count);
  std::copy_n(bytes.data(), count * sizeof count,
              reinterpret_cast<uint8_t *>(words.data()));
  bytes = bytes.subspan(count * sizeof count);
  return true;
}

sluice_status_t Executable::load(const sluice_binary_t &binary,
                                 sluice_error_t *error) {
  constexpr uint32_t kMagic = 0x07230203;
  std::span bytes(static_cast<const uint8_t *>(binary.data), binary.size);
  kernels.resize(binary.kernel_count);
  for (Kernel &kernel : kernels)
    if (!takeWords(bytes, kernel.arguments) || !takeWords(bytes, kernel.code) ||
        kernel.code.size() < 2 || kernel.code[0] != kMagic)
      return fail(error, SLUICE_INVALID_ARTIFACT,
                  "the Vulkan binary is damaged");
  constexpr std::string_view kPrefix = SLUICE_VULKAN_SUBGROUPS;
  for (std::string_view feature :
       std::span(binary.features, binary.feature_count))
    if (feature.starts_with(kPrefix))
      std::from_chars(feature.data() + kPrefix.size(),
                      feature.data() + feature.size(), subgroupSize);
  return SLUICE_OK;
}

sluice_status_t Executable::getKernel(uint32_t position, const Kernel *&kernel,
                                      sluice_error_t *error) {
  std::lock_guard lock(mutex);
  Kernel &own = kernels[position];
  kernel = &own;
  if (own.pipeline)
    return SLUICE_OK;
  VkShaderModuleCreateInfo code = {
      .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
      .codeSize = own.code.size() * sizeof(uint32_t),
      .pCode = own.code.data()};
  VkComputePipelineCreateInfo info = {
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                .pName = "main"},
      .layout = device.layout};
  constexpr uint32_t kVersionWord = 1, kVersionOfMatrices = 0x10600;
  VkPipelineShaderStageRequiredSubgroupSizeCreateInfo subgroups = {
      .sType =
          VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO,
      .requiredSubgroupSize = subgroupSize};
  if (subgroupSize != 0 && own.code[kVersionWord] >= kVersionOfMatrices) {
    info.stage.pNext = &subgroups;
    info.stage.flags =
        VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT;
  }
  const Instance &vk = device.vk;
  SLUICE_TRY(check(
      vk.CreateShaderModule(device.handle, &code, nullptr, &info.stage.module),
      "vkCreateShaderModule", error));
  VkResult result = vk.CreateComputePipelines(device.handle, {}, 1, &info,
                                              nullptr, &own.pipeline);
  vk.DestroyShaderModule(device.handle, info.stage.module, nullptr);
  return check(result, "vkCreateComputePipelines", error);
}

Executable::~Executable() {
  ++device.epoch;
  for (Kernel &kernel : kernels)
    device.vk.DestroyPipeline(device.handle, kernel.pipeline, nullptr);
}
