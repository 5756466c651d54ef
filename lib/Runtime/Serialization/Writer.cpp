// Packs metadata. It is apart so that a program that only reads leaves it out.

#include "sluice/Serialization/Format.h"

using namespace sluice;

std::vector<uint8_t> format::writeHeader(const ArtifactT &metadata,
                                         uint64_t weightsSize) {
  flatbuffers::FlatBufferBuilder builder;
  FinishArtifactBuffer(builder, Artifact::Pack(builder, &metadata));
  return frameMetadata({builder.GetBufferPointer(), builder.GetSize()},
                       weightsSize);
}

std::vector<uint8_t> format::write(const ArtifactT &metadata, Bytes weights) {
  std::vector<uint8_t> file = writeHeader(metadata, weights.size());
  file.insert(file.end(), weights.begin(), weights.end());
  return file;
}

std::optional<std::vector<uint8_t>>
format::upgrade(const ArtifactView &artifact) {
  if (!artifact.hasIntactWeights())
    return std::nullopt;
  // The schema only grows, so it unpacks every version, with defaults for the
  // fields that came later. Version 2 only added fields and instructions.
  ArtifactT metadata;
  artifact.getMetadata().UnPackTo(&metadata);
  static_assert(kVersion == 2, "convert what the new version changed, here");
  return write(metadata, artifact.getWeights());
}
