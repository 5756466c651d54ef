// Writes and opens the frame around an artifact's metadata.

#include "sluice/Serialization/Format.h"
#include "Sharing.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstring>

using namespace sluice;
using namespace sluice::format;

static_assert(std::endian::native == std::endian::little,
              "weights and bytecode are used where they lie in the file");

static constexpr char kMagic[8] = {'\x89', 'S', 'L', 'U', 'I', 'C', 'E', '\n'};
static constexpr size_t kChecksumStart = offsetof(Preamble, fileSize);

uint64_t format::checksum(Bytes bytes) {
  // A change to one argument always changes the result, so damage to a single
  // word is never missed.
  auto mix = [](uint64_t state, uint64_t word) {
    uint64_t product = (state ^ word) * 0x9e3779b97f4a7c15;
    return product ^ product >> 29;
  };
  // Independent lanes hide the latency of the multiplication.
  uint64_t lanes[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  auto absorb = [&](const uint8_t *block) {
    for (size_t i = 0; i < std::size(lanes); ++i) {
      uint64_t word;
      std::memcpy(&word, block + i * sizeof word, sizeof word);
      lanes[i] = mix(lanes[i], word);
    }
  };
  size_t whole = bytes.size() - bytes.size() % sizeof lanes;
  for (size_t at = 0; at < whole; at += sizeof lanes)
    absorb(bytes.data() + at);
  uint8_t tail[sizeof lanes] = {};
  std::copy(bytes.begin() + whole, bytes.end(), tail);
  absorb(tail);

  uint64_t sum = bytes.size();
  for (uint64_t lane : lanes)
    sum = mix(sum, lane);
  return sum;
}

namespace {
struct ElementInfo {
  const char *name;
  uint32_t size;
};
} // namespace

static constexpr ElementInfo kElements[] = {
    {"i1", 1},   {"i8", 1},   {"i16", 2},  {"i32", 4},  {"i64", 8},
    {"ui8", 1},  {"ui16", 2}, {"ui32", 4}, {"ui64", 8}, {"f16", 2},
    {"bf16", 2}, {"f32", 4},  {"f64", 8}};
static_assert(std::size(kElements) == size_t(Element::MAX) + 1);

uint32_t format::sizeOf(Element element) {
  return kElements[size_t(element)].size;
}

const char *format::nameOf(Element element) {
  return kElements[size_t(element)].name;
}

std::string format::describe(Element element, std::span<const int64_t> shape) {
  std::string text;
  for (int64_t size : shape)
    text += (size == kDynamic ? "?" : std::to_string(size)) + "x";
  return text + nameOf(element);
}

std::string format::describe(const Tensor &tensor) {
  return describe(tensor.element(),
                  {tensor.shape()->data(), tensor.shape()->size()});
}

std::optional<ArtifactView> ArtifactView::open(Bytes file, std::string &error) {
  auto refuse = [&](std::string why) {
    error = std::move(why);
    return std::nullopt;
  };
  if (file.size() < sizeof kMagic ||
      std::memcmp(file.data(), kMagic, sizeof kMagic) != 0)
    return refuse("it is not a Sluice artifact");
  if (reinterpret_cast<uintptr_t>(file.data()) % alignof(uint64_t) != 0)
    return refuse("it is not aligned to 8 bytes in memory");
  Preamble preamble;
  if (file.size() < sizeof preamble)
    return refuse("it is truncated");
  std::memcpy(&preamble, file.data(), sizeof preamble);
  if (bool isNewer = preamble.version > kVersion;
      isNewer || preamble.version < kOldestVersion)
    return refuse("it has format version " + std::to_string(preamble.version) +
                  ", but this runtime reads version " +
                  (isNewer ? std::to_string(kVersion) +
                                 " at most: it needs a newer Sluice"
                           : std::to_string(kOldestVersion) + " at least"));
  if (preamble.fileSize != file.size())
    return refuse("it is truncated or damaged: it has " +
                  std::to_string(file.size()) + " bytes, not " +
                  std::to_string(preamble.fileSize));
  uint64_t split = preamble.weightsOffset;
  if (split <= sizeof preamble || split > file.size() ||
      split % kAlignment != 0 || split >= FLATBUFFERS_MAX_BUFFER_SIZE ||
      checksum(file.first(split).subspan(kChecksumStart)) != preamble.checksum)
    return refuse("it is damaged: its checksum does not match");

  Bytes buffer = file.first(split).subspan(sizeof preamble);
  if (sharesTooMuch(buffer))
    return refuse("it is malformed: parts of its metadata overlap");
  flatbuffers::Verifier verifier(buffer.data(), buffer.size(), /*max_depth=*/16,
                                 /*max_tables=*/buffer.size());
  if (!VerifyArtifactBuffer(verifier))
    return refuse("it is malformed: its metadata does not fit the schema");

  ArtifactView view;
  view.version = preamble.version;
  view.metadata = GetArtifact(buffer.data());
  view.weights = file.subspan(split);
  if (const char *flaw = findFlaw(*view.metadata, view.weights.size()))
    return refuse(std::string("it is malformed: ") + flaw);
  return view;
}

bool ArtifactView::hasIntactWeights() const {
  for (const Constant *constant : *metadata->constants())
    if (checksum(getStored(*constant)) != constant->checksum())
      return false;
  return true;
}

std::vector<uint8_t> format::frameMetadata(Bytes metadata,
                                           uint64_t weightsSize) {
  std::vector<uint8_t> header(alignUp(sizeof(Preamble) + metadata.size()));
  Preamble preamble = {.magic = {},
                       .version = kVersion,
                       .checksum = 0,
                       .fileSize = header.size() + weightsSize,
                       .weightsOffset = header.size(),
                       .reserved = {}};
  std::memcpy(preamble.magic, kMagic, sizeof kMagic);
  std::memcpy(header.data(), &preamble, sizeof preamble);
  std::ranges::copy(metadata, header.begin() + sizeof preamble);
  preamble.checksum = checksum(Bytes(header).subspan(kChecksumStart));
  std::memcpy(header.data(), &preamble, sizeof preamble);
  return header;
}
