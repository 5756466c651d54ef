// Runs the blocks of a launch: memory accesses, branches, barriers, and what a
// warp does together. The layouts of matrices are those of the PTX manual.

#include "Block.h"

#include <algorithm>
#include <cstring>
#include <utility>

using namespace ptx;

Block::Block(const Launch &launch, GlobalMemory &global,
             std::deque<Block> &cluster)
    : launch(launch), global(global), cluster(cluster),
      shared(launch.sharedBytes), threads(launch.program.threads) {
  for (size_t id = 0; id < threads.size(); ++id) {
    threads[id].registers = launch.program.registers;
    threads[id].registers[ThreadId] = id;
    threads[id].registers[BlockCount] = launch.blocks;
  }
}

void Block::require(const char *problem, const Instruction &in,
                    Thread &thread) const {
  if (problem)
    stop("in " + launch.program.name + ", block " +
         std::to_string(thread.registers[BlockId]) + ", thread " +
         std::to_string(thread.getId()) + ": " + in.text + problem);
}

void Block::access(const Instruction &in, Thread &thread, uint64_t address,
                   std::span<uint8_t> bytes, bool writes) {
  require(address % bytes.size() ? "is misaligned" : nullptr, in, thread);
  bool isGeneric = !in.has(Shared) && !in.has(Local) && !in.has(Global);
  auto isIn = [&](Modifier space, uint64_t window) {
    if (!isGeneric || address - window >= kWindow)
      return in.has(space);
    address -= window;
    return true;
  };
  uint8_t *memory = nullptr;
  if (in.has(Param)) {
    std::memcpy(bytes.data(), &launch.parameters[address], bytes.size());
    return;
  }
  if (isIn(Shared, kSharedWindow))
    return require(writes ? shared.write(address, bytes, thread.getId())
                          : shared.read(address, bytes, thread.getId()),
                   in, thread);
  if (!isIn(Local, kLocalWindow))
    memory = global.find(address, bytes.size());
  else if (address < kWindow && address + bytes.size() <= thread.local.size())
    memory = &thread.local[address];
  if (!memory)
    return require("is out of bounds", in, thread);
  std::memcpy(writes ? memory : bytes.data(), writes ? bytes.data() : memory,
              bytes.size());
}

void Block::transfer(const Instruction &in, Thread &thread) {
  bool writes = in.opcode == Opcode::St;
  size_t count = in.operands.size() - 2, size = in.type.bits / 8;
  uint8_t bytes[32];
  for (size_t i = 0; writes && i < count; ++i)
    std::memcpy(bytes + i * size, &thread.at(in, 2 + i), size);
  access(in, thread, thread.getAddress(in, writes ? 0 : count),
         {bytes, count * size}, writes);
  for (size_t i = 0; !writes && i < count; ++i) {
    uint64_t value = 0;
    std::memcpy(&value, bytes + i * size, size);
    thread.at(in, i) = extend(in.type, value);
  }
}

void Block::startCopy(const Instruction &in, Thread &thread) {
  Thread::Copy copy = {thread.getAddress(in, 0), {}, thread.groups};
  uint64_t address = thread.getAddress(in, 2);
  auto size = static_cast<uint32_t>(thread.at(in, in.operands.size() - 1));
  const uint8_t *source = global.find(address, size);
  if (thread.at(in, 4) != kCopyBytes || size > kCopyBytes || !source ||
      (address | copy.target) % kCopyBytes != 0)
    return require("is out of bounds, or misaligned", in, thread);
  std::copy_n(source, size, copy.bytes.begin());
  require(shared.startCopy(copy.target, kCopyBytes, thread.getId()), in,
          thread);
  thread.copies.push_back(copy);
}

bool Block::advance(Thread &thread) {
  if (thread.waitsAt)
    return false;
  for (bool moved = false;; moved = true) {
    const Instruction &in = launch.program.instructions.at(thread.next++);
    if (bool(thread.registers[in.guard] & 1) == in.skipIf)
      continue;
    if (in.opcode <= Opcode::Ret) {
      thread.waitsAt = &in;
      return true;
    }
    switch (in.opcode) {
    case Opcode::Arrive:
      // Whoever waited gets a turn now, before this thread can finish anything.
      return useBarrier(in, thread);
    case Opcode::Init:
    case Opcode::Mapa:
    case Opcode::TryWait:
      if (useBarrier(in, thread))
        break;
      --thread.next;
      return moved;
    case Opcode::Fence:
      break;
    case Opcode::Atom: {
      uint64_t old = 0, address = thread.getAddress(in, 1);
      size_t size = in.type.bits / 8;
      access(in, thread, address, {reinterpret_cast<uint8_t *>(&old), size},
             false);
      if (old == extend(in.type, thread.at(in, 3)))
        access(in, thread, address,
               {reinterpret_cast<uint8_t *>(&thread.at(in, 4)), size}, true);
      thread.at(in, 0) = old;
      break;
    }
    case Opcode::Bra:
      thread.next = thread.at(in, 0);
      break;
    case Opcode::Commit:
      ++thread.groups;
      break;
    case Opcode::Copy:
      if (in.has(Tensor))
        startTensorCopy(in, thread);
      else
        startCopy(in, thread);
      break;
    case Opcode::Cvta: {
      uint64_t window = in.has(Shared)  ? kSharedWindow
                        : in.has(Local) ? kLocalWindow
                        : in.has(Param) ? kParamWindow
                                        : 0;
      thread.at(in, 0) = thread.at(in, 1) + (in.has(To) ? -window : window);
      break;
    }
    case Opcode::Ld:
    case Opcode::St:
      transfer(in, thread);
      break;
    case Opcode::Wait:
      for (; !thread.copies.empty() &&
             thread.copies.front().group + thread.at(in, 0) < thread.groups;
           thread.copies.pop_front())
        require(shared.finishCopy(thread.copies.front().target,
                                  thread.copies.front().bytes, thread.getId()),
                in, thread);
      break;
    default:
      compute(in, thread.registers.data());
    }
  }
}

/// Lanes 8i to 8i + 7 name the rows of matrix i. Each four lanes get one row of
/// it, or one column if it is transposed.
void Block::loadMatrices(const Instruction &in, Warp warp) {
  size_t count = in.firstCount;
  uint16_t matrices[4][8][8];
  for (size_t lane = 0; lane < 8 * count; ++lane) {
    uint64_t address = warp[lane].getAddress(in, count);
    auto *row = reinterpret_cast<uint8_t *>(matrices[lane / 8][lane % 8]);
    require(address % 16 || !in.has(Shared)
                ? "is misaligned, or not in shared memory"
                : shared.read(address, {row, 16}, SharedMemory::kMany),
            in, warp[lane]);
  }
  for (size_t lane = 0; lane < kWarpSize; ++lane)
    for (size_t i = 0; i < count; ++i) {
      auto get = [&](size_t place) -> uint32_t {
        return in.has(Trans) ? matrices[i][place][lane / 4]
                             : matrices[i][lane / 4][place];
      };
      warp[lane].at(in, i) = get(lane % 4 * 2) | get(lane % 4 * 2 + 1) << 16;
    }
}

/// The shapes m16n8k8 and m16n8k16, into f32. `i` numbers a lane's elements.
static void multiplyMatrices(const Instruction &in, Warp warp) {
  bool isWide = in.source.bits == 32;
  size_t depth = in.has(K16) ? 16 : 8, perRegister = isWide ? 1 : 2;
  size_t firstA = 4, firstB = firstA + depth / 2 / perRegister,
         firstC = firstB + depth / 4 / perRegister;
  double a[16][16], b[16][8];
  for (size_t lane = 0; lane < kWarpSize; ++lane) {
    size_t group = lane >> 2, inGroup = lane % 4;
    auto get = [&](size_t first, size_t i) {
      uint64_t bits = warp[lane].at(in, first + i / perRegister);
      return toDouble(in.source, isWide ? bits : bits >> 16 * (i & 1) & 0xffff);
    };
    for (size_t i = 0; i < depth / 2; ++i)
      if (isWide)
        a[i == 0 || i == 2 ? group : group + 8][i < 2 ? inGroup : inGroup + 4] =
            get(firstA, i);
      else
        a[i < 2 || (i >= 4 && i < 6) ? group : group + 8]
         [inGroup * 2 + (i & 1) + (i >= 4 ? 8 : 0)] = get(firstA, i);
    for (size_t i = 0; i < depth / 4; ++i)
      b[isWide ? inGroup + 4 * i : inGroup * 2 + (i & 1) + (i >= 2 ? 8 : 0)]
       [group] = get(firstB, i);
  }
  for (size_t lane = 0; lane < kWarpSize; ++lane) {
    double sums[4];
    for (size_t i = 0; i < 4; ++i) {
      size_t row = (lane >> 2) + (i < 2 ? 0 : 8),
             column = lane % 4 * 2 + (i & 1);
      sums[i] = toDouble(in.type, warp[lane].at(in, firstC + i));
      for (size_t k = 0; k < depth; ++k)
        sums[i] += a[row][k] * b[k][column];
    }
    for (size_t i = 0; i < 4; ++i)
      warp[lane].at(in, i) = fromDouble(in.type, sums[i]);
  }
}

/// The butterfly and the index mode, with all lanes in one segment.
static void shuffle(const Instruction &in, Warp warp) {
  uint64_t values[kWarpSize];
  for (size_t lane = 0; lane < kWarpSize; ++lane) {
    if (uint32_t(warp[lane].at(in, 3)) != 31 ||
        uint32_t(warp[lane].at(in, 4)) != ~0U)
      stop("not emulated: " + in.text);
    values[lane] =
        warp[(in.has(Index) ? 0 : lane) ^ (warp[lane].at(in, 2) & 31)].at(in,
                                                                          1);
  }
  for (size_t lane = 0; lane < kWarpSize; ++lane)
    warp[lane].at(in, 0) = values[lane];
}

static bool agree(const Instruction &a, const Instruction &b) {
  return &a == &b || (a.opcode == Opcode::Ret && b.opcode == Opcode::Ret);
}

bool Block::advance(Warp warp) {
  for (bool moved = false;; moved = true) {
    for (Thread &thread : warp)
      moved |= advance(thread);
    if (!std::ranges::all_of(warp, &Thread::waitsAt))
      return moved;
    const Instruction &in = *warp.front().waitsAt;
    for (Thread &thread : warp)
      if (!agree(*thread.waitsAt, in))
        require("is not where this thread of the warp goes", in, thread);
    if (in.opcode >= Opcode::Bar)
      return moved;
    if (warp.size() != kWarpSize)
      require("needs a whole warp", in, warp.front());
    if (in.opcode == Opcode::Ldmatrix)
      loadMatrices(in, warp);
    else if (in.opcode == Opcode::Wgmma)
      runWarpgroupInstruction(in, warp);
    else if (in.opcode != Opcode::Setmaxnreg)
      (in.opcode == Opcode::Mma ? multiplyMatrices : shuffle)(in, warp);
    for (Thread &thread : warp)
      thread.waitsAt = nullptr;
  }
}

void Block::start(uint32_t number) {
  shared.clear();
  barriers.clear();
  for (Thread &thread : threads) {
    thread.registers[BlockId] = number;
    thread.registers[ClusterRank] = number % cluster.size();
    thread.local.assign(launch.program.localBytes, kGarbage);
    thread.copies.clear();
    thread.next = 0;
    thread.waitsAt = nullptr;
  }
}

bool Block::waitsAt(Opcode opcode) const {
  return std::ranges::all_of(threads, [&](const Thread &thread) {
    return thread.waitsAt && thread.waitsAt->opcode == opcode;
  });
}

void Block::passBarrier() {
  const Instruction &in = *threads.front().waitsAt;
  for (Thread &thread : threads)
    if (std::exchange(thread.waitsAt, nullptr) != &in &&
        in.opcode == Opcode::Bar)
      require("is not where this warp of the block goes", in, thread);
  shared.passBarrier();
}

bool Block::advance() {
  bool moved = false;
  for (size_t first = 0; first < threads.size(); first += kWarpSize)
    moved |= advance(Warp(threads).subspan(
        first, std::min(kWarpSize, threads.size() - first)));
  if (waitsAt(Opcode::Bar))
    passBarrier();
  return moved;
}

void Block::reportDeadlock() {
  for (Thread &thread : threads)
    if (!thread.waitsAt || thread.waitsAt->opcode != Opcode::Ret)
      require("waits for ever",
              thread.waitsAt ? *thread.waitsAt
                             : launch.program.instructions[thread.next],
              thread);
}

void ptx::run(const Launch &launch, GlobalMemory &memory) {
  std::deque<Block> cluster;
  while (cluster.size() < launch.program.cluster)
    cluster.emplace_back(launch, memory, cluster);
  // Backwards, since nothing may depend on their order.
  for (uint32_t number = launch.blocks; number > 0;) {
    for (size_t rank = cluster.size(); rank-- > 0;)
      cluster[rank].start(--number);
    for (bool moved = true; std::exchange(moved, false);) {
      for (Block &block : cluster)
        moved |= block.advance();
      if (std::ranges::all_of(cluster, [](const Block &block) {
            return block.waitsAt(Opcode::Barrier);
          }))
        std::ranges::for_each(cluster, &Block::passBarrier);
    }
    std::ranges::for_each(cluster, &Block::reportDeadlock);
  }
}
