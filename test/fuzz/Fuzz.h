// What the fuzz targets share.

#ifndef SLUICE_TEST_FUZZ_FUZZ_H
#define SLUICE_TEST_FUZZ_FUZZ_H

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

namespace sluice::fuzz {

/// Makes a finding of a broken promise.
inline void require(bool holds, const char *promise) {
  if (holds)
    return;
  std::fprintf(stderr, "it is not so that %s\n", promise);
  std::abort();
}

/// Loads an artifact on the VM, under tight limits, and calls its functions.
void exercise(std::span<const uint8_t> artifact);

} // namespace sluice::fuzz

#endif // SLUICE_TEST_FUZZ_FUZZ_H
