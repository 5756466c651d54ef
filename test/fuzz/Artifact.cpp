// Whole artifacts, with the size and the checksum mended as a forger would.

#include "Fuzz.h"

#include "sluice/Serialization/Format.h"

#include <cstring>

using namespace sluice;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  std::vector<uint8_t> file(data, data + size);
  if (format::Preamble preamble; size >= sizeof preamble) {
    constexpr size_t kStart = offsetof(format::Preamble, fileSize);
    std::memcpy(&preamble, data, sizeof preamble);
    preamble.fileSize = size;
    std::memcpy(file.data(), &preamble, sizeof preamble);
    if (preamble.weightsOffset >= kStart && preamble.weightsOffset <= size)
      preamble.checksum = format::checksum(
          format::Bytes(file).first(preamble.weightsOffset).subspan(kStart));
    std::memcpy(file.data(), &preamble, sizeof preamble);
  }
  fuzz::exercise(file);
  return 0;
}
