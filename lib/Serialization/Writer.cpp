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
