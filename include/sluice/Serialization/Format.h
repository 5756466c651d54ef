// The artifact file: a preamble, a FlatBuffer of metadata, and aligned weights.

#ifndef SLUICE_SERIALIZATION_FORMAT_H
#define SLUICE_SERIALIZATION_FORMAT_H

#include "sluice/Serialization/Schema.inc"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sluice::format {

using Bytes = std::span<const uint8_t>;

/// Rises whenever an older reader could misread a newer file.
inline constexpr uint32_t kVersion = 2;

/// The earliest version that is still read. See docs/project/compatibility.md.
inline constexpr uint32_t kOldestVersion = 1;

/// The alignment of each constant in the file, and of each slice of an arena.
inline constexpr uint64_t kAlignment = 64;

/// The highest rank of an input or a result.
inline constexpr uint32_t kMaxRank = 32;

/// The size of a dynamic dimension in a signature.
inline constexpr int64_t kDynamic = -1;

/// The deepest stack that a launch formula may need.
inline constexpr uint32_t kMaxFormulaDepth = 64;

/// The start of the file. `magic` and `version` keep their place for ever.
struct Preamble {
  char magic[8];
  uint64_t version;
  /// The checksum of the bytes from `fileSize` up to the weights.
  uint64_t checksum;
  uint64_t fileSize;
  uint64_t weightsOffset;
  uint64_t reserved[3];
};
static_assert(sizeof(Preamble) == kAlignment);

constexpr uint64_t alignUp(uint64_t size, uint64_t alignment = kAlignment) {
  return (size + alignment - 1) / alignment * alignment;
}

/// A checksum that runs at memory speed. It detects damage, but not forgery.
uint64_t checksum(Bytes bytes);

/// The same, for bytes that come in pieces.
class Checksum {
public:
  /// Each piece but the last must be a multiple of 64 bytes.
  void add(Bytes piece);
  uint64_t get() const;

private:
  /// Independent lanes hide the latency of the multiplication.
  using Lanes = std::array<uint64_t, 8>;

  Lanes lanes = {1, 2, 3, 4, 5, 6, 7, 8}, tail = {};
  uint64_t size = 0;
};

/// The bytes that one element takes in memory.
uint32_t sizeOf(Element element);

/// The name of an element type, as MLIR spells it.
const char *nameOf(Element element);

/// A shape and an element type as text, such as `3x?xf32`.
std::string describe(Element element, std::span<const int64_t> shape);
std::string describe(const Tensor &tensor);

/// An artifact of version 1 has no table of variables.
inline uint32_t countVariables(const Artifact &artifact) {
  return artifact.variables() ? artifact.variables()->size() : 0;
}

/// Everything that comes before `weightsSize` bytes of weights in a file.
std::vector<uint8_t> frameMetadata(Bytes metadata, uint64_t weightsSize);

/// Likewise, for metadata that is yet to be packed. It must stay under the
/// 2 GiB that a FlatBuffer can hold.
std::vector<uint8_t> writeHeader(const ArtifactT &metadata,
                                 uint64_t weightsSize);

/// What is wrong with metadata that fits the schema, or null.
const char *findFlaw(const Artifact &artifact, uint64_t weightsSize);

/// The size of all that comes before the weights, from as much of a preamble as
/// the file has. 0 if this runtime cannot read the file.
uint64_t measureHeader(Bytes start, uint64_t fileSize, std::string &error);

/// The metadata in those bytes, if it is valid as that of an `ArtifactView` is.
const Artifact *openHeader(Bytes header, std::string &error);

/// An artifact in someone else's memory. Its structure, its checksum and its
/// bytecode are valid: each position in it is in range.
class ArtifactView {
public:
  /// Reads nothing of the weights. `file` must be aligned to 8 bytes, as a
  /// `std::vector` is. The weights are as aligned as it is, up to `kAlignment`.
  static std::optional<ArtifactView> open(Bytes file, std::string &error);

  uint64_t getVersion() const { return version; }
  const Artifact &getMetadata() const { return *metadata; }
  Bytes getWeights() const { return weights; }
  Bytes getStored(const Constant &constant) const {
    return weights.subspan(constant.offset(), constant.stored());
  }

  /// Whether each constant still has its checksum.
  bool hasIntactWeights() const;

private:
  uint64_t version = 0;
  const Artifact *metadata = nullptr;
  Bytes weights;
};

/// A whole file, at the current version.
std::vector<uint8_t> write(const ArtifactT &metadata, Bytes weights);

/// An artifact of any version that is still read, written anew at the current
/// one. Nothing if its weights are damaged.
std::optional<std::vector<uint8_t>> upgrade(const ArtifactView &artifact);

} // namespace sluice::format

#endif // SLUICE_SERIALIZATION_FORMAT_H
