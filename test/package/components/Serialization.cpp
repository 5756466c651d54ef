// Reads the artifact on standard input, and writes it upgraded.

#include "sluice/Serialization/Format.h"

#include <cstdio>

using namespace sluice::format;

int main() {
  std::vector<uint8_t> file(1 << 20);
  file.resize(std::fread(file.data(), 1, file.size(), stdin));
  std::string error = "its weights are damaged";
  auto artifact = ArtifactView::open(file, error);
  auto upgraded = artifact ? upgrade(*artifact) : std::nullopt;
  if (!upgraded) {
    std::fputs(error.c_str(), stderr);
    return 1;
  }
  std::fwrite(upgraded->data(), 1, upgraded->size(), stdout);
  return 0;
}
