// Reads the artifact on standard input, and writes it upgraded.

#include "sluice/Serialization/Format.h"

#include <cstdio>

using namespace sluice::format;

int main() {
  alignas(kAlignment) static uint8_t file[1 << 20];
  size_t size = std::fread(file, 1, sizeof file, stdin);
  std::string error = "its weights are damaged";
  auto artifact = ArtifactView::open({file, size}, error);
  auto upgraded = artifact ? upgrade(*artifact) : std::nullopt;
  if (!upgraded) {
    std::fputs(error.c_str(), stderr);
    return 1;
  }
  std::fwrite(upgraded->data(), 1, upgraded->size(), stdout);
  return 0;
}
