// Free lists of blocks, one for each size.

#include "BlockPool.h"
#include "sluice/Runtime/OS.h"

#include "sluice/Serialization/Format.h"

#include <algorithm>
#include <bit>
#include <utility>

using namespace sluice;
using namespace sluice::runtime;

/// A pool may keep this many times the memory of its largest call.
static constexpr uint64_t kIdleFactor = 4;

Block *&BlockPool::getList(uint64_t capacity) {
  int power = std::bit_width(capacity) - 1;
  return lists[4 * power + (capacity >> (power - 2) & 3)];
}

Block *BlockPool::take(uint64_t size) {
  if (size > INT64_MAX)
    return nullptr;
  size = std::max(size, format::kAlignment);
  uint64_t capacity = format::alignUp(size, std::bit_floor(size) / 4);

  Block *&list = getList(capacity);
  Block *block = list;
  if (block) {
    list = block->next;
    idleBytes -= capacity;
  } else {
    void *memory = device ? device->allocate(capacity) : os::allocate(capacity);
    if (!memory)
      return nullptr;
    block = new Block{.memory = memory,
                      .pool = this,
                      .capacity = capacity,
                      .number = ++allocations};
  }
  if (std::exchange(block->call, call) != call) {
    usedBytes += capacity;
    if (device)
      device->clear(block->memory, capacity);
  }
  block->references = 1;
  return block;
}

void BlockPool::put(Block *block) {
  block->pool = this;
  block->next = std::exchange(getList(block->capacity), block);
  idleBytes += block->capacity;
}

void BlockPool::giveBack(Block *block) {
  block->next = givenBack.load(std::memory_order_relaxed);
  while (!givenBack.compare_exchange_weak(
      block->next, block, std::memory_order_release, std::memory_order_relaxed))
    continue;
}

void BlockPool::collect() {
  Block *block = givenBack.exchange(nullptr, std::memory_order_acquire);
  while (block)
    put(std::exchange(block, block->next));
}

/// Orders a list by the time at which its blocks were allocated.
static void sortByAge(Block *&list) {
  for (Block *rest = std::exchange(list, nullptr); rest;) {
    Block *block = std::exchange(rest, rest->next), **place = &list;
    while (*place && (*place)->number < block->number)
      place = &(*place)->next;
    block->next = std::exchange(*place, block);
  }
}

void BlockPool::startCall() {
  collect();
  // Identical calls then get the same blocks, so a driver can replay its
  // recorded commands.
  if (device && !device->driver.host_memory)
    for (Block *&list : lists)
      sortByAge(list);
  ++call;
  peakUsedBytes = std::max(peakUsedBytes, std::exchange(usedBytes, 0));
  if (idleBytes / kIdleFactor > peakUsedBytes)
    freeAll();
}

void BlockPool::freeAll() {
  collect();
  for (Block *&list : lists) {
    while (Block *block = list) {
      list = block->next;
      device ? device->free(block->memory, block->capacity)
             : os::deallocate(block->memory);
      delete block;
    }
  }
  idleBytes = 0;
}
