// Gathers a call's commands, and submits them when the host needs a value.

#include "Queue.h"
#include "../GPUDriver.h"

#include <algorithm>
#include <cstring>
#include <utility>

using namespace sluice::runtime;
using namespace sluice::runtime::vulkan;

static constexpr uint64_t kStagingBytes = 8 << 20, kStagingAlignment = 16;
/// The most scratch memory that one launch takes.
static constexpr uint64_t kScratchBytes = 64 << 20;
static constexpr size_t kMaxRecordings = 32;
/// A loop on the host must not pile up commands without end.
static constexpr size_t kMaxCommands = 4096;

static const Memory &getMemory(const sluice_buffer_t &buffer) {
  return *static_cast<const Memory *>(buffer.memory);
}

static sluice_buffer_t slice(sluice_buffer_t buffer, uint64_t offset,
                             uint64_t size) {
  return {buffer.memory, buffer.offset + offset, size, buffer.writable};
}

sluice_status_t Queue::open(sluice_error_t *error) {
  staging = device.allocate(kStagingBytes, Device::Use::Host);
  if (!staging)
    return failToAllocate(error, kStagingBytes);
  VkCommandPoolCreateInfo poolInfo = {
      .sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
      .queueFamilyIndex = device.adapter->queueFamily};
  SLUICE_TRY(
      check(vk.CreateCommandPool(device.handle, &poolInfo, nullptr, &pool),
            "vkCreateCommandPool", error));
  VkFenceCreateInfo fenceInfo = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
  return check(vk.CreateFence(device.handle, &fenceInfo, nullptr, &fence),
               "vkCreateFence", error);
}

Queue::~Queue() {
  vk.DestroyFence(device.handle, fence, nullptr);
  vk.DestroyCommandPool(device.handle, pool, nullptr);
}

//===----------------------------------------------------------------------===//
// Gathering
//===----------------------------------------------------------------------===//

sluice_status_t Queue::stage(uint64_t size, sluice_buffer_t &part,
                             sluice_error_t *error) {
  if (size > kStagingBytes)
    return failToAllocate(error, size);
  if (size > kStagingBytes - staged || commands.size() >= kMaxCommands)
    SLUICE_TRY(flush(error));
  part = {staging.get(), staged, size, /*writable=*/1};
  staged +=
      (size + kStagingAlignment - 1) / kStagingAlignment * kStagingAlignment;
  return SLUICE_OK;
}

sluice_status_t Queue::reserveScratch(uint64_t size, sluice_error_t *error) {
  if (size == 0 || (scratch && scratch->size >= size))
    return SLUICE_OK;
  SLUICE_TRY(flush(error));
  scratch.reset();
  scratch = device.allocate(size, Device::Use::Kernels);
  return scratch ? SLUICE_OK : failToAllocate(error, size);
}

sluice_status_t Queue::dispatch(const sluice_dispatch_t &work,
                                sluice_error_t *error) {
  if (fault.status != 0)
    return SLUICE_OK;
  const Executable::Kernel *kernel = nullptr;
  SLUICE_TRY(static_cast<Executable *>(work.executable)
                 ->getKernel(work.kernel, kernel, error));
  Launches launches(
      work, device.adapter->properties.limits.maxComputeWorkGroupCount[0],
      kScratchBytes);
  SLUICE_TRY(reserveScratch(launches.atOnce * work.scratch_size, error));

  size_t count = kernel->arguments.size();
  size_t pushed = std::min<size_t>(count, SLUICE_VULKAN_PUSHED_ARGUMENTS);
  sluice_buffer_t part;
  SLUICE_TRY(stage((1 + count - pushed) * sizeof(uint64_t), part, error));
  auto *record = reinterpret_cast<uint64_t *>(staging->mapped + part.offset);
  record[0] = 0;
  Command command = {.pipeline = kernel->pipeline};
  command.words[SLUICE_VULKAN_RECORD_WORD] = staging->address + part.offset;
  for (size_t i = 0; i < count; ++i) {
    uint32_t kind = kernel->arguments[i] % SLUICE_VULKAN_ARGUMENT_KINDS;
    uint32_t position = kernel->arguments[i] / SLUICE_VULKAN_ARGUMENT_KINDS;
    // What is empty still gets an address that can be read.
    uint64_t word = staging->address;
    if (kind == SLUICE_VULKAN_SCRATCH) {
      word = scratch ? scratch->address : word;
    } else if (position >= (kind == SLUICE_VULKAN_SCALAR ? work.scalar_count
                                                         : work.buffer_count)) {
      return fail(error, SLUICE_INVALID_ARTIFACT,
                  "a dispatch lacks an argument of its kernel");
    } else if (kind == SLUICE_VULKAN_SCALAR) {
      word = work.scalars[position];
    } else if (const sluice_buffer_t &buffer = work.buffers[position];
               buffer.size != 0) {
      word = getMemory(buffer).address + buffer.offset;
    }
    (i < pushed ? command.words[SLUICE_VULKAN_FIRST_ARGUMENT_WORD + i]
                : record[1 + i - pushed]) = word;
  }

  records.push_back({part.offset, work.tag});
  for (uint64_t first = 0; first < launches.total; first += launches.atOnce) {
    command.words[SLUICE_VULKAN_FIRST_WORKGROUP_WORD] = first;
    command.workgroups = launches.countFrom(first);
    commands.push_back(command);
  }
  return SLUICE_OK;
}

void Queue::addCopy(const sluice_buffer_t &to, const sluice_buffer_t &from) {
  commands.push_back({.from = getMemory(from).buffer,
                      .to = getMemory(to).buffer,
                      .fromOffset = from.offset,
                      .toOffset = to.offset,
                      .size = to.size});
}

sluice_status_t Queue::write(const sluice_buffer_t &to, const void *from,
                             sluice_error_t *error) {
  if (uint8_t *mapped = getMemory(to).mapped; mapped && commands.empty()) {
    std::memcpy(mapped + to.offset, from, to.size);
    return SLUICE_OK;
  }
  sluice_buffer_t part;
  for (uint64_t done = 0; done < to.size; done += part.size) {
    SLUICE_TRY(stage(std::min(to.size - done, kStagingBytes), part, error));
    std::memcpy(staging->mapped + part.offset,
                static_cast<const uint8_t *>(from) + done, part.size);
    addCopy(slice(to, done, part.size), part);
  }
  return SLUICE_OK;
}

sluice_status_t Queue::read(void *to, const sluice_buffer_t &from,
                            sluice_error_t *error) {
  if (const uint8_t *mapped = getMemory(from).mapped) {
    SLUICE_TRY(flush(error));
    std::memcpy(to, mapped + from.offset, from.size);
    return SLUICE_OK;
  }
  sluice_buffer_t part;
  for (uint64_t done = 0; done < from.size; done += part.size) {
    SLUICE_TRY(stage(std::min(from.size - done, kStagingBytes), part, error));
    addCopy(part, slice(from, done, part.size));
    SLUICE_TRY(flush(error));
    std::memcpy(static_cast<uint8_t *>(to) + done,
                staging->mapped + part.offset, part.size);
  }
  return SLUICE_OK;
}

//===----------------------------------------------------------------------===//
// Submitting
//===----------------------------------------------------------------------===//

sluice_status_t Queue::record(VkCommandBuffer buffer, sluice_error_t *error) {
  VkCommandBufferBeginInfo begin = {
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  SLUICE_TRY(check(vk.BeginCommandBuffer(buffer, &begin),
                   "vkBeginCommandBuffer", error));
  constexpr VkPipelineStageFlags kStages =
      VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
  constexpr VkAccessFlags kWrites =
      VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
  constexpr VkAccessFlags kReads =
      VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT;
  auto waitFor = [&](VkPipelineStageFlags stages, VkAccessFlags accesses) {
    VkMemoryBarrier barrier = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr,
                               kWrites, accesses};
    vk.CmdPipelineBarrier(buffer, kStages, stages, 0, 1, &barrier, 0, nullptr,
                          0, nullptr);
  };
  for (const Command &command : commands) {
    waitFor(kStages, kReads | kWrites);
    if (command.pipeline) {
      vk.CmdBindPipeline(buffer, VK_PIPELINE_BIND_POINT_COMPUTE,
                         command.pipeline);
      vk.CmdPushConstants(buffer, device.layout, VK_SHADER_STAGE_COMPUTE_BIT, 0,
                          sizeof command.words, command.words.data());
      vk.CmdDispatch(buffer, command.workgroups, 1, 1);
    } else {
      VkBufferCopy range = {command.fromOffset, command.toOffset, command.size};
      vk.CmdCopyBuffer(buffer, command.from, command.to, 1, &range);
    }
  }
  waitFor(VK_PIPELINE_STAGE_HOST_BIT,
          VK_ACCESS_HOST_READ_BIT | VK_ACCESS_HOST_WRITE_BIT);
  return check(vk.EndCommandBuffer(buffer), "vkEndCommandBuffer", error);
}

void Queue::forgetOldest() {
  vk.FreeCommandBuffers(device.handle, pool, 1, &recordings.front().buffer);
  recordings.pop_front();
}

sluice_status_t Queue::findRecording(VkCommandBuffer &buffer,
                                     sluice_error_t *error) {
  if (uint64_t now = device.epoch; std::exchange(epoch, now) != now)
    while (!recordings.empty())
      forgetOldest();
  if (auto known =
          std::ranges::find(recordings, commands, &Recording::commands);
      known != recordings.end()) {
    buffer = known->buffer;
    std::rotate(known, known + 1, recordings.end());
    return SLUICE_OK;
  }

  if (recordings.size() == kMaxRecordings)
    forgetOldest();
  VkCommandBufferAllocateInfo info = {
      .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
      .commandPool = pool,
      .commandBufferCount = 1};
  SLUICE_TRY(check(vk.AllocateCommandBuffers(device.handle, &info, &buffer),
                   "vkAllocateCommandBuffers", error));
  // Without its commands, a recording that failed matches no list.
  recordings.push_back({{}, buffer});
  SLUICE_TRY(record(buffer, error));
  recordings.back().commands = commands;
  return SLUICE_OK;
}

sluice_status_t Queue::submit(sluice_error_t *error) {
  VkCommandBuffer buffer = {};
  SLUICE_TRY(findRecording(buffer, error));
  VkSubmitInfo info = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                       .commandBufferCount = 1,
                       .pCommandBuffers = &buffer};
  {
    std::lock_guard lock(device.queueMutex);
    SLUICE_TRY(check(vk.QueueSubmit(device.queue, 1, &info, fence),
                     "vkQueueSubmit", error));
  }
  SLUICE_TRY(
      check(vk.WaitForFences(device.handle, 1, &fence, VK_TRUE, UINT64_MAX),
            "vkWaitForFences", error));
  return check(vk.ResetFences(device.handle, 1, &fence), "vkResetFences",
               error);
}

sluice_status_t Queue::flush(sluice_error_t *error) {
  sluice_status_t status = commands.empty() ? SLUICE_OK : submit(error);
  for (auto [offset, tag] : records)
    if (fault.status == 0) {
      std::memcpy(&fault.status, staging->mapped + offset, sizeof fault.status);
      fault.tag = tag;
    }
  commands.clear();
  records.clear();
  staged = 0;
  return status;
}

sluice_status_t Queue::wait(sluice_fault_t &first, sluice_error_t *error) {
  sluice_status_t status = flush(error);
  first = std::exchange(fault, {});
  return status;
}
