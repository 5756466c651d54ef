// The memories of the emulated device, which check every access.

#include "Machine.h"

#include <algorithm>

using namespace ptx;

static constexpr const char *kOutside = "is outside shared memory";
static constexpr const char *kAwaited = "meets a copy that is under way";

uint64_t GlobalMemory::allocate(uint64_t size) {
  uint64_t address = next;
  blocks[address].assign(size, kGarbage);
  next += (size / 256 + 4096) * 256;
  return address;
}

uint8_t *GlobalMemory::find(uint64_t address, uint64_t size) {
  auto after = blocks.upper_bound(address);
  if (after == blocks.begin())
    return nullptr;
  auto &[start, bytes] = *--after;
  uint64_t offset = address - start;
  return offset <= bytes.size() && size <= bytes.size() - offset
             ? bytes.data() + offset
             : nullptr;
}

void SharedMemory::clear() { std::ranges::fill(cells, Cell()); }

const char *SharedMemory::read(uint64_t address, std::span<uint8_t> bytes,
                               int thread) {
  if (!holds(address, bytes.size()))
    return kOutside;
  for (uint8_t &byte : bytes) {
    Cell &cell = cells[address++];
    if (cell.isAwaited)
      return kAwaited;
    if (cell.writtenAt == epoch && cell.writer != thread)
      return "reads what another thread has written since the last barrier";
    cell.reader =
        int16_t(cell.readAt == epoch && cell.reader != thread ? kMany : thread);
    cell.readAt = epoch;
    byte = cell.value;
  }
  return nullptr;
}

const char *SharedMemory::write(uint64_t address,
                                std::span<const uint8_t> bytes, int thread) {
  if (!holds(address, bytes.size()))
    return kOutside;
  for (uint8_t byte : bytes) {
    Cell &cell = cells[address++];
    if (cell.isAwaited)
      return kAwaited;
    if ((cell.readAt == epoch && cell.reader != thread) ||
        (cell.writtenAt == epoch && cell.writer != thread &&
         cell.value != byte))
      return "changes what another thread has used since the last barrier";
    cell.writer = int16_t(thread);
    cell.writtenAt = epoch;
    cell.value = byte;
  }
  return nullptr;
}

const char *SharedMemory::startCopy(uint64_t address, size_t size, int thread) {
  if (const char *problem =
          write(address, std::vector<uint8_t>(size, kGarbage), thread))
    return problem;
  for (Cell &cell : std::span(cells).subspan(address, size))
    cell.isAwaited = true;
  return nullptr;
}

const char *SharedMemory::finishCopy(uint64_t address,
                                     std::span<const uint8_t> bytes,
                                     int thread) {
  for (Cell &cell : std::span(cells).subspan(address, bytes.size()))
    cell.isAwaited = false;
  return write(address, bytes, thread);
}
