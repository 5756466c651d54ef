// A stand-in for CUDA's driver. It records each call, holds the caller to the
// rules of the driver API, and runs kernels on an emulator. A stream does its
// work only when it is synchronized, so a missing wait gives wrong results.
//
//   SLUICE_STAND_IN_LOG=FILE       appends a line to the file for each call
//   SLUICE_STAND_IN_CHIP=N         is an sm_N, and not an sm_90
//   SLUICE_STAND_IN_FAIL=NAME:N    has this function return the error N

#include "Machine.h"

#include "Drivers/CUDA/API.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <mutex>
#include <set>

using namespace sluice::runtime::cuda;
using std::to_string;

struct CUctx_st {};
struct CUfunc_st {
  ptx::Program program;
  unsigned sharedLimit = 48 << 10;
};
struct CUmod_st {
  CUfunc_st function;
};
struct CUstream_st {
  std::vector<std::function<void()>> work;
};

void ptx::stop(const std::string &why) {
  std::fprintf(stderr, "CUDA stand-in: %s\n", why.c_str());
  std::abort();
}

namespace {
struct Driver {
  std::mutex mutex;
  bool isStarted = false;
  CUctx_st context;
  int owners = 0;
  ptx::GlobalMemory memory;
  std::set<const void *> modules, functions, streams;
};
Driver driver;
thread_local int pushedContexts = 0;

/// So few that a small matmul has each block run several workgroups.
constexpr int kProcessors = 3;

enum Needs : uint8_t { Nothing, Start, CurrentContext };
} // namespace

static void require(bool holds, const char *rule) {
  if (!holds)
    ptx::stop(std::string("a call breaks the rule: ") + rule);
}

static int getChip() {
  const char *chip = std::getenv("SLUICE_STAND_IN_CHIP");
  return chip ? std::stoi(chip) : 90;
}

static int getSharedBytes() {
  int chip = getChip();
  bool isLarge = chip >= 90 && chip < 120;
  return 1024 * (isLarge ? 227 : chip == 80 || chip == 87 ? 163 : 99);
}

template <typename Body>
static Result call(const std::string &name, Needs needs,
                   const std::string &details, Body body) {
  std::lock_guard lock(driver.mutex);
  if (const char *path = std::getenv("SLUICE_STAND_IN_LOG"))
    if (std::FILE *log = std::fopen(path, "a")) {
      std::fprintf(log, "%s %s\n", name.c_str(), details.c_str());
      std::fclose(log);
    }
  require(needs < Start || driver.isStarted, "cuInit comes first");
  require(needs < CurrentContext || (pushedContexts > 0 && driver.owners > 0),
          "a live context is current");
  if (const char *failure = std::getenv("SLUICE_STAND_IN_FAIL");
      failure && std::string_view(failure).starts_with(name + ":"))
    return static_cast<Result>(std::stoi(failure + name.size() + 1));
  body();
  return Result::Success;
}

static uint8_t *locate(Address address, size_t size) {
  uint8_t *memory = driver.memory.find(address, size);
  require(memory, "a range of device memory lies in one live allocation");
  return memory;
}

static CUstream_st &use(Stream stream) {
  require(driver.streams.contains(stream), "the stream is live");
  return *stream;
}

static Result enqueue(const char *name, size_t size, Stream stream,
                      const std::function<void()> &work) {
  return call(name, CurrentContext, to_string(size),
              [&] { use(stream).work.push_back(work); });
}

#pragma GCC visibility push(default)
// NOLINTBEGIN(readability-identifier-naming): the names are CUDA's.
extern "C" {

Result cuGetErrorString(Result, const char **text) {
  *text = "the stand-in was told to fail";
  return Result::Success;
}

Result cuInit(unsigned flags) {
  return call(__func__, Nothing, "", [&] {
    require(flags == 0, "cuInit's flags are 0");
    driver.isStarted = true;
  });
}

Result cuDriverGetVersion(int *version) {
  return call(__func__, Nothing, "", [&] { *version = 12000; });
}

Result cuDeviceGetCount(int *count) {
  return call(__func__, Start, "", [&] { *count = 1; });
}

Result cuDeviceGet(int *device, int ordinal) {
  return call(__func__, Start, "", [&] {
    require(ordinal == 0, "an ordinal is below the count of devices");
    *device = 7;
  });
}

Result cuDeviceGetName(char *name, int size, int) {
  return call(__func__, Start, "",
              [&] { std::snprintf(name, size, "Stand-in"); });
}

Result cuDeviceGetAttribute(int *value, Attribute attribute, int) {
  return call(__func__, Start, "", [&] {
    *value = attribute == Attribute::CapabilityMajor   ? getChip() / 10
             : attribute == Attribute::CapabilityMinor ? getChip() % 10
             : attribute == Attribute::Processors      ? kProcessors
                                                       : getSharedBytes();
  });
}

Result cuDevicePrimaryCtxRetain(Context *context, int device) {
  return call(__func__, Start, "", [&] {
    require(device == 7, "a device comes from cuDeviceGet");
    ++driver.owners;
    *context = &driver.context;
  });
}

Result cuDevicePrimaryCtxRelease_v2(int) {
  return call(__func__, Start, "", [&] {
    require(--driver.owners >= 0 && pushedContexts == 0,
            "a context is retained, and popped, before it is released");
    require(driver.owners > 0 ||
                (driver.memory.isEmpty() && driver.modules.empty() &&
                 driver.streams.empty()),
            "nothing leaks");
  });
}

Result cuCtxPushCurrent_v2(Context context) {
  require(context == &driver.context, "a context comes from the driver");
  ++pushedContexts;
  return Result::Success;
}

Result cuCtxPopCurrent_v2(Context *context) {
  require(--pushedContexts >= 0, "a context is pushed before it is popped");
  *context = &driver.context;
  return Result::Success;
}

Result cuMemAlloc_v2(Address *address, size_t size) {
  if (size > size_t{1} << 32)
    return Result::OutOfMemory;
  return call(__func__, CurrentContext, to_string(size), [&] {
    require(size != 0, "an allocation is not empty");
    *address = driver.memory.allocate(size);
  });
}

Result cuMemFree_v2(Address address) {
  return call(__func__, CurrentContext, "", [&] {
    require(driver.memory.free(address), "what is freed is a live allocation");
  });
}

Result cuModuleLoadDataEx(Module *module, const void *text, unsigned,
                          JitOption *, void **) {
  return call(__func__, CurrentContext, "", [&] {
    *module = new CUmod_st{{ptx::Program(static_cast<const char *>(text))}};
    require((*module)->function.program.chip <= getChip(),
            "PTX is not for a later chip");
    driver.modules.insert(*module);
  });
}

Result cuModuleUnload(Module module) {
  return call(__func__, CurrentContext, "", [&] {
    require(driver.modules.erase(module), "the module is live");
    driver.functions.erase(&module->function);
    delete module;
  });
}

Result cuModuleGetFunction(Function *function, Module module,
                           const char *name) {
  return call(__func__, CurrentContext, name, [&] {
    require(driver.modules.contains(module) &&
                module->function.program.name == name,
            "the module is live, and has the entry point");
    driver.functions.insert(*function = &module->function);
  });
}

Result cuFuncSetAttribute(Function function, FunctionAttribute, int value) {
  return call(__func__, CurrentContext, to_string(value), [&] {
    require(value <= getSharedBytes(),
            "the device has that much shared memory");
    function->sharedLimit = value;
  });
}

Result cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks,
                                                   Function function, int,
                                                   size_t sharedBytes) {
  return call(__func__, CurrentContext, "", [&] {
    require(driver.functions.contains(function), "the function is live");
    *blocks = sharedBytes <= function->sharedLimit;
  });
}

Result cuTensorMapEncodeTiled(TensorMap *encoded, MapElement element,
                              uint32_t rank, void *address,
                              const uint64_t *sizes, const uint64_t *strides,
                              const uint32_t *box, const uint32_t *steps,
                              MapInterleave interleave, MapSwizzle swizzle,
                              MapPromotion, MapFill fill) {
  return call(__func__, CurrentContext, to_string(rank), [&] {
    ptx::TensorMap map = {reinterpret_cast<uintptr_t>(address),    {},   {},
                          element == MapElement::Bits16 ? 2U : 4U, rank, {}};
    require(reinterpret_cast<uintptr_t>(encoded) % 64 == 0 &&
                map.address % 16 == 0,
            "a tensor map and its tensor are aligned");
    require(rank >= 1 && rank <= 5, "a tensor map has from 1 to 5 dimensions");
    require(interleave == MapInterleave::None &&
                swizzle == MapSwizzle::Bytes128 && fill == MapFill::Zeros &&
                box[0] * map.elementBytes == 128,
            "a box has swizzled lines of 128 bytes");
    for (uint32_t dim = 0; dim < rank; ++dim) {
      map.sizes[dim] = sizes[dim];
      map.box[dim] = box[dim];
      require(sizes[dim] >= 1 && sizes[dim] <= uint64_t{1} << 32 &&
                  box[dim] >= 1 && box[dim] <= 256 && steps[dim] == 1,
              "a tensor's sizes are from 1 to 2^32, and a box's to 256");
      if (dim == 0)
        continue;
      map.strides[dim - 1] = strides[dim - 1];
      require(strides[dim - 1] % 16 == 0 && strides[dim - 1] < uint64_t{1}
                                                                   << 40,
              "a stride is a multiple of 16 below 2^40");
    }
    std::memcpy(encoded, &map, sizeof map);
  });
}

Result cuStreamCreate(Stream *stream, unsigned) {
  return call(__func__, CurrentContext, "",
              [&] { driver.streams.insert(*stream = new CUstream_st); });
}

Result cuStreamDestroy_v2(Stream stream) {
  return call(__func__, CurrentContext, "", [&] {
    use(stream);
    driver.streams.erase(stream);
    delete stream;
  });
}

Result cuStreamSynchronize(Stream stream) {
  return call(__func__, CurrentContext, "", [&] {
    for (const std::function<void()> &work : use(stream).work)
      work();
    stream->work.clear();
  });
}

Result cuMemcpyHtoDAsync_v2(Address to, const void *from, size_t size,
                            Stream stream) {
  return enqueue(__func__, size, stream,
                 [=] { std::memcpy(locate(to, size), from, size); });
}

Result cuMemcpyDtoHAsync_v2(void *to, Address from, size_t size,
                            Stream stream) {
  return enqueue(__func__, size, stream,
                 [=] { std::memcpy(to, locate(from, size), size); });
}

Result cuMemcpyDtoDAsync_v2(Address to, Address from, size_t size,
                            Stream stream) {
  require(to + size <= from || from + size <= to,
          "copied ranges do not overlap");
  return enqueue(__func__, size, stream, [=] {
    std::memcpy(locate(to, size), locate(from, size), size);
  });
}

Result cuMemsetD8Async(Address to, unsigned char value, size_t size,
                       Stream stream) {
  return enqueue(__func__, size, stream,
                 [=] { std::memset(locate(to, size), value, size); });
}

Result cuLaunchKernel(Function function, unsigned blocks, unsigned blocksY,
                      unsigned blocksZ, unsigned threads, unsigned threadsY,
                      unsigned threadsZ, unsigned sharedBytes, Stream stream,
                      void **parameters, void **extra) {
  std::string details = to_string(blocks) + " " + to_string(threads) + " " +
                        to_string(sharedBytes);
  return call(__func__, CurrentContext, details, [&] {
    require(driver.functions.contains(function), "the function is live");
    require(blocks >= 1 && blocks <= 0x7fffffff && blocksY == 1 && blocksZ == 1,
            "a grid has from 1 to 2^31 - 1 blocks");
    require(threads == function->program.threads && threads <= 1024 &&
                threadsY == 1 && threadsZ == 1,
            "a block has the threads of .reqntid, and at most 1024");
    require(sharedBytes <= function->sharedLimit,
            "shared memory beyond 48 KiB is asked for first");
    require(blocks % function->program.cluster == 0,
            "a grid has whole clusters");
    require(!extra, "parameters are given in one way");
    ptx::Launch launch = {function->program, blocks, sharedBytes, {}};
    for (uint32_t size : function->program.parameters)
      std::copy_n(static_cast<uint8_t *>(*parameters++), size,
                  std::back_inserter(launch.parameters));
    use(stream).work.emplace_back([=] {
      require(driver.functions.contains(function),
              "a module outlives its launches");
      ptx::run(launch, driver.memory);
    });
  });
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
#pragma GCC visibility pop
