// Hopper's barriers in shared memory, tensor copies and warpgroup instructions.
// Whatever is asynchronous happens as late as it may, so a missing wait shows.

#include "Block.h"

#include <algorithm>
#include <cstring>

using namespace ptx;

/// `mapa` puts a block's rank, plus one, above this many bits of an address.
static constexpr unsigned kRankShift = 24;
static constexpr uint64_t kLineBytes = 128;

/// The 16-byte pieces of a line are permuted by the line's place among eight.
static uint64_t swizzle(uint64_t address) {
  return address ^ (address >> 7 & 7) << 4;
}

Barrier &Block::findBarrier(const Instruction &in, Thread &thread,
                            uint64_t address) {
  uint64_t rank = address >> kRankShift;
  require(rank > cluster.size() ? "names a block outside the cluster" : nullptr,
          in, thread);
  Block &owner = rank ? cluster[rank - 1] : *this;
  require(owner.waitsAt(Opcode::Ret) ? "signals a block that has ended"
                                     : nullptr,
          in, thread);
  auto found = owner.barriers.find(address % (1 << kRankShift));
  require(found == owner.barriers.end() ? "names no mbarrier" : nullptr, in,
          thread);
  return found->second;
}

static void settle(Barrier &barrier) {
  if (barrier.pending != 0 || barrier.pendingBytes != 0)
    return;
  ++barrier.phase;
  barrier.pending = barrier.arrivals;
}

bool Block::useBarrier(const Instruction &in, Thread &thread) {
  if (in.opcode == Opcode::Mapa) {
    thread.at(in, 0) = (thread.at(in, 2) + 1) << kRankShift | thread.at(in, 1);
    return true;
  }
  if (in.opcode == Opcode::Init) {
    uint64_t address = thread.getAddress(in, 0);
    require(address % 8 ? "is misaligned"
                        : shared.startCopy(address, 8, thread.getId()),
            in, thread);
    auto count = static_cast<int32_t>(thread.at(in, 2));
    barriers[address] = {count, count, 0, 0, {}};
    return true;
  }
  Barrier &barrier = findBarrier(in, thread, thread.getAddress(in, 1));
  if (in.opcode == Opcode::Arrive) {
    if (in.has(Expect))
      barrier.pendingBytes += static_cast<int32_t>(thread.at(in, 3));
    require(--barrier.pending < 0 ? "is one arrival too many" : nullptr, in,
            thread);
    settle(barrier);
    return true;
  }
  auto isDone = [&] { return (barrier.phase ^ thread.at(in, 3)) & 1; };
  for (; !isDone() && !barrier.copies.empty(); barrier.copies.pop_back()) {
    const Barrier::Copy &copy = barrier.copies.back();
    require(shared.finishCopy(copy.target, copy.bytes, SharedMemory::kEngine),
            in, thread);
    barrier.pendingBytes -= static_cast<int64_t>(copy.bytes.size());
    settle(barrier);
  }
  return (thread.at(in, 0) = isDone());
}

/// The operands are the target, the map, its coordinates, the barrier, and
/// perhaps a mask of the blocks that receive the box.
void Block::startTensorCopy(const Instruction &in, Thread &thread) {
  uint64_t target = thread.getAddress(in, 0),
           parameter = thread.at(in, 2) - kParamWindow;
  require(parameter >= launch.parameters.size() || parameter % 64
              ? "has a tensor map that is no parameter"
              : nullptr,
          in, thread);
  TensorMap map;
  std::memcpy(&map, &launch.parameters[parameter], sizeof map);
  size_t end = in.operands.size() - in.has(Multicast);
  require(end != 5 + map.rank ? "has another rank than its map" : nullptr, in,
          thread);
  require(target % (8 * kLineBytes) || thread.at(in, 3) * map.elementBytes % 16
              ? "is misaligned"
              : nullptr,
          in, thread);

  uint64_t count = 1;
  for (uint32_t size : std::span(map.box, map.rank))
    count *= size;
  Barrier::Copy copy = {target, std::vector<uint8_t>(count * map.elementBytes)};
  for (uint64_t element = 0; element < count; ++element) {
    uint64_t rest = element, address = map.address;
    bool isInside = true;
    for (uint32_t dim = 0; dim < map.rank; rest /= map.box[dim++]) {
      uint64_t index =
          static_cast<int32_t>(thread.at(in, 3 + dim)) + rest % map.box[dim];
      isInside &= index < map.sizes[dim];
      address += index * (dim ? map.strides[dim - 1] : map.elementBytes);
    }
    if (!isInside)
      continue;
    const uint8_t *source = global.find(address, map.elementBytes);
    require(source ? nullptr : "is out of bounds", in, thread);
    std::copy_n(source, map.elementBytes,
                &copy.bytes[swizzle(element * map.elementBytes)]);
  }

  for (size_t rank = 0; rank < cluster.size(); ++rank) {
    Block &block = cluster[rank];
    if (in.has(Multicast) ? !(thread.at(in, end) >> rank & 1) : &block != this)
      continue;
    require(block.shared.startCopy(target, copy.bytes.size(),
                                   SharedMemory::kEngine),
            in, thread);
    block.findBarrier(in, thread, thread.getAddress(in, end - 2))
        .copies.push_back(copy);
  }
}

/// The operands are the accumulators, two descriptors, three scales, and
/// whether each matrix is transposed: whether its lines run across the depth.
void Block::finishMultiply(const Thread::Multiply &multiply, Warp warp) {
  const Instruction &in = *multiply.in;
  size_t count = in.firstCount;
  auto read = [&](uint64_t descriptor, bool isTransposed, size_t side) {
    uint64_t start = (descriptor & 0x3fff) << 4,
             leading = (descriptor >> 16 & 0x3fff) << 4,
             stride = (descriptor >> 32 & 0x3fff) << 4;
    std::array<float, 16> line;
    for (size_t k = 0; k < line.size(); ++k) {
      uint64_t offset = isTransposed
                            ? side / 64 * leading + side % 64 * 2 +
                                  k / 8 * stride + k % 8 * kLineBytes
                            : side / 8 * stride + side % 8 * kLineBytes + k * 2;
      uint16_t bits = 0;
      require(shared.read(swizzle(start + offset),
                          {reinterpret_cast<uint8_t *>(&bits), sizeof bits},
                          SharedMemory::kEngine),
              in, warp.front());
      line[k] = static_cast<float>(toDouble(in.source, bits));
    }
    return line;
  };
  std::array<float, 16> a[16];
  for (size_t row = 0; row < 16; ++row)
    a[row] = read(multiply.a, warp.front().at(in, count + 5),
                  warp.front().getId() / kWarpSize % 4 * 16 + row);
  for (size_t column = 0; column < 2 * count; ++column) {
    auto b = read(multiply.b, warp.front().at(in, count + 6), column);
    for (size_t row = 0; row < 16; ++row) {
      uint64_t &bits = warp[row % 8 * 4 + column % 8 / 2].at(
          in, column / 8 * 4 + row / 8 * 2 + column % 2);
      double sum = toDouble(in.type, bits);
      for (size_t k = 0; k < b.size(); ++k)
        sum += double(a[row][k]) * b[k];
      bits = fromDouble(in.type, sum);
    }
  }
}

void Block::runWarpgroupInstruction(const Instruction &in, Warp warp) {
  Thread &first = warp.front();
  if (in.has(Fence)) {
    first.isFenced = true;
  } else if (in.has(CommitGroup)) {
    ++first.multiplyGroups;
  } else if (in.has(WaitGroup)) {
    for (; !first.multiplies.empty() &&
           first.multiplies.front().group + first.at(in, 0) <
               first.multiplyGroups;
         first.multiplies.pop_front())
      finishMultiply(first.multiplies.front(), warp);
    first.isFenced &= !first.multiplies.empty();
  } else {
    size_t count = in.firstCount;
    require(first.isFenced ? nullptr : "follows no wgmma.fence", in, first);
    for (Thread &thread : warp)
      for (size_t operand = count; operand < count + 5; ++operand) {
        uint64_t value = thread.at(in, operand);
        if (operand < count + 2
                ? value != first.at(in, operand) || value >> 46 != 1 << 16
                : value != 1)
          stop("not emulated: " + in.text);
      }
    first.multiplies.push_back({&in, first.at(in, count),
                                first.at(in, count + 1), first.multiplyGroups});
  }
}
