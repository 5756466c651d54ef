// CUDA's driver, an open device, and its loaded binaries.

#include "Device.h"

#include "sluice/Runtime/OS.h"
#include "sluice/Runtime/cuda_kernel.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <span>
#include <string_view>

using namespace sluice;
using namespace sluice::runtime;
using namespace sluice::runtime::cuda;

/// CUDA 11.8, the first to take the compiler's version of PTX.
static constexpr int kLeastVersion = 11080;

std::string Adapter::describe() const {
  return std::string(name) + " (sm_" + std::to_string(capability) + ", " +
         std::to_string(sharedBytes) + " bytes of shared memory)";
}

bool Adapter::has(const char *feature) const {
  std::string_view text = feature;
  if (text == SLUICE_CUDA_TENSOR_MAPS)
    return hasTensorMaps;
  for (auto [prefix, own] :
       {std::pair<std::string_view, int>(SLUICE_CUDA_CAPABILITY, capability),
        {SLUICE_CUDA_SHARED_BYTES, sharedBytes}}) {
    if (!text.starts_with(prefix))
      continue;
    int needed = 0;
    const char *end = feature + text.size();
    auto [stop, problem] =
        std::from_chars(feature + prefix.size(), end, needed);
    std::string_view suffix(stop, end);
    return problem == std::errc() && needed <= own &&
           (suffix.empty() || (suffix == "a" && needed == own) ||
            (suffix == "f" && needed / 10 == own / 10));
  }
  return false;
}

sluice_status_t Library::check(Result result, const char *name,
                               sluice_error_t *error) const {
  if (result == Result::Success)
    return SLUICE_OK;
  const char *text = nullptr;
  if (GetErrorString(result, &text) != Result::Success || !text)
    text = "unknown error";
  return fail(error,
              result == Result::OutOfMemory ? SLUICE_OUT_OF_MEMORY
                                            : SLUICE_SYSTEM_ERROR,
              "%s failed: %s (CUDA error %d)", name, text,
              static_cast<int>(result));
}

sluice_status_t Library::open(sluice_error_t *error) {
  os::SharedLibrary library;
  SLUICE_TRY(
      library.open(os::choose("libcuda.so.1", "libcuda.dylib", "nvcuda.dll"),
                   "the CUDA driver", error));
  const char *missing = nullptr;
  auto bind = [&]<typename T>(T &function, const char *symbol) {
    function = reinterpret_cast<T>(library.find(symbol));
    if (!function && !std::is_same_v<T, decltype(TensorMapEncodeTiled)>)
      missing = symbol;
  };
#define SLUICE_CUDA_FUNCTION(name, suffix, ...) bind(name, "cu" #name suffix);
#include "Functions.def"
  if (missing)
    return fail(error, SLUICE_UNSUPPORTED,
                "the CUDA driver is too old: it lacks %s", missing);

  // Whatever keeps the driver from starting, another may serve.
  int version = 0, count = 0;
  if (check(Init(0), "cuInit", error) != SLUICE_OK ||
      check(DriverGetVersion(&version), "cuDriverGetVersion", error) !=
          SLUICE_OK ||
      check(DeviceGetCount(&count), "cuDeviceGetCount", error) != SLUICE_OK)
    return SLUICE_UNSUPPORTED;
  if (version < kLeastVersion)
    return fail(error, SLUICE_UNSUPPORTED,
                "the CUDA driver is for version %d.%d, but 11.8 is needed",
                version / 1000, version % 1000 / 10);
  if (count < 1)
    return fail(error, SLUICE_UNSUPPORTED, "the CUDA driver finds no device");

  for (int ordinal = 0; ordinal < count; ++ordinal) {
    Adapter &own = adapters.emplace_back();
    SLUICE_TRY(check(DeviceGet(&own.handle, ordinal), "cuDeviceGet", error));
    SLUICE_TRY(check(DeviceGetName(own.name, sizeof own.name - 1, own.handle),
                     "cuDeviceGetName", error));
    int major = 0, minor = 0;
    for (auto [value, attribute] :
         {std::pair(&major, Attribute::CapabilityMajor),
          {&minor, Attribute::CapabilityMinor},
          {&own.processors, Attribute::Processors},
          {&own.sharedBytes, Attribute::SharedBytesByOptIn}})
      SLUICE_TRY(check(DeviceGetAttribute(value, attribute, own.handle),
                       "cuDeviceGetAttribute", error));
    own.capability = 10 * major + minor;
    own.hasTensorMaps = TensorMapEncodeTiled != nullptr;
  }
  return SLUICE_OK;
}

sluice_status_t Device::open(sluice_error_t *error) {
  SLUICE_TRY(cu.open(error));
  Context retained = nullptr;
  SLUICE_TRY(cu.check(cu.DevicePrimaryCtxRetain(&retained, getAdapter().handle),
                      "cuDevicePrimaryCtxRetain", error));
  context = retained;
  return SLUICE_OK;
}

Device::~Device() {
  if (context)
    cu.DevicePrimaryCtxRelease(getAdapter().handle);
}

Address Device::allocate(uint64_t size) const {
  Current current(*this);
  Address memory = 0;
  // The driver refuses a size of 0.
  return cu.MemAlloc(&memory, std::max<uint64_t>(size, 1)) == Result::Success
             ? memory
             : 0;
}

void Device::free(Address memory) const {
  Current current(*this);
  if (memory)
    cu.MemFree(memory);
}

namespace {
/// Takes pieces off the front of a binary. Once one is missing, all are empty.
struct Reader {
  std::span<const uint8_t> takeWords(uint64_t count) {
    isWhole &= count <= rest.size() / sizeof(uint32_t);
    std::span<const uint8_t> taken =
        rest.first(isWhole ? count * sizeof(uint32_t) : 0);
    rest = rest.subspan(taken.size());
    return taken;
  }
  uint32_t takeWord() {
    uint32_t word = 0;
    std::ranges::copy(takeWords(1), reinterpret_cast<uint8_t *>(&word));
    return word;
  }

  std::span<const uint8_t> rest;
  bool isWhole = true;
};
} // namespace

static bool readArguments(Reader reader, Executable::Kernel &kernel) {
  while (reader.isWhole && !reader.rest.empty()) {
    uint32_t word = reader.takeWord();
    if (word == uint32_t(SLUICE_CUDA_PERSISTENT)) {
      kernel.cluster = reader.takeWord();
    } else if (word == uint32_t(SLUICE_CUDA_TENSOR_MAP)) {
      TensorMapLayout &map = kernel.maps.emplace_back();
      for (uint32_t *field : {&map.buffer, &map.elementBytes, &map.rank})
        *field = reader.takeWord();
      if (map.rank > SLUICE_CUDA_MAX_MAP_RANK)
        return false;
      for (uint32_t dim = 0; dim < map.rank; ++dim)
        for (uint32_t *field : {map.sizes, map.ends, map.box})
          field[dim] = reader.takeWord();
    } else {
      kernel.arguments.push_back(word);
    }
  }
  return reader.isWhole;
}

sluice_status_t Executable::load(const sluice_binary_t &binary,
                                 sluice_error_t *error) {
  const Library &cu = device.cu;
  Current current(device);
  Reader reader{{static_cast<const uint8_t *>(binary.data), binary.size}};
  for (const char *name : std::span(binary.kernels, binary.kernel_count)) {
    Kernel &kernel = kernels.emplace_back();
    kernel.threads = reader.takeWord();
    kernel.sharedBytes = reader.takeWord();
    bool isValid =
        readArguments({reader.takeWords(reader.takeWord())}, kernel) &&
        (kernel.maps.empty() || device.getAdapter().hasTensorMaps);
    std::span<const uint8_t> text = reader.takeWords(reader.takeWord());
    if (!isValid || text.empty() || text.back() != 0)
      return fail(error, SLUICE_INVALID_ARTIFACT, "the CUDA binary is damaged");

    char log[256] = {};
    JitOption options[] = {JitOption::ErrorLog, JitOption::ErrorLogSize};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a size goes in a pointer's
    // place.
    void *values[] = {log, reinterpret_cast<void *>(sizeof log - 1)};
    Module module = nullptr;
    Result result =
        cu.ModuleLoadDataEx(&module, text.data(), 2, options, values);
    if (result == Result::InvalidPTX)
      return fail(error, SLUICE_INVALID_ARTIFACT,
                  "the CUDA driver refuses the kernel '%s': %s", name, log);
    SLUICE_TRY(cu.check(result, "cuModuleLoadDataEx", error));
    kernel.module = module;
    SLUICE_TRY(cu.check(cu.ModuleGetFunction(&kernel.function, module, name),
                        "cuModuleGetFunction", error));
    // Without this, a kernel gets no more than 48 KiB.
    if (kernel.sharedBytes > 48 << 10)
      SLUICE_TRY(
          cu.check(cu.FuncSetAttribute(kernel.function,
                                       FunctionAttribute::DynamicSharedBytes,
                                       static_cast<int>(kernel.sharedBytes)),
                   "cuFuncSetAttribute", error));
    if (kernel.cluster == 0)
      continue;
    int blocks = 0;
    SLUICE_TRY(
        cu.check(cu.OccupancyMaxActiveBlocksPerMultiprocessor(
                     &blocks, kernel.function, static_cast<int>(kernel.threads),
                     kernel.sharedBytes),
                 "cuOccupancyMaxActiveBlocksPerMultiprocessor", error));
    kernel.residentClusters =
        blocks * device.getAdapter().processors / kernel.cluster;
  }
  return SLUICE_OK;
}

Executable::~Executable() {
  Current current(device);
  for (const Kernel &kernel : kernels)
    if (kernel.module)
      device.cu.ModuleUnload(kernel.module);
}
