// The VM's binaries: read, written again, and run with each set of vectors.

#include "Fuzz.h"

#include "sluice/Interpreter/Machine.h"

using namespace sluice;
using namespace sluice::vm;

static void run(const Kernel &kernel, Extension extension) {
  constexpr uint64_t kScratch = 1024, kMaxRegisterBytes = 1 << 20;
  constexpr int64_t kScalars[] = {3, 5, 7, 2, 300, 0, -1, INT64_MAX};
  uint64_t registers = Machine::measureRegisters(kernel);
  if (registers > kMaxRegisterBytes)
    return;
  // Each is an allocation of its own, so the sanitizer sees any overrun.
  static const std::vector<char> ones(4096, 1);
  std::vector<char> workspace(registers + kScratch);
  std::vector<std::vector<char>> data(6, ones);
  std::vector<Memory> buffers;
  for (std::vector<char> &bytes : data)
    buffers.push_back({bytes.data(), bytes.size(), !buffers.empty()});

  // With its deadline past, a machine stops after a fixed amount of work.
  Machine machine(extension);
  machine.prepare(kernel, buffers, kScalars, workspace.data(), kScratch,
                  Clock::time_point::min());
  machine.run({});
  fuzz::require(data[0] == ones, "a read-only buffer stays as it is");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  std::string fault;
  auto kernels = decode({reinterpret_cast<const char *>(data), size}, fault);
  fuzz::require(kernels.has_value() == fault.empty(), "a refusal says why");
  if (!kernels || kernels->empty())
    return 0;
  std::string written = encode(kernels->front());
  auto again = decode(written, fault);
  fuzz::require(again && again->size() == 1 &&
                    encode(again->front()) == written,
                "a kernel reads back as it was written");
  run(kernels->front(), Extension(size % (size_t(getBestExtension()) + 1)));
  return 0;
}
