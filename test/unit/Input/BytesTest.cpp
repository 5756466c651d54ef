// Hexadecimal decoding and strided copies, against plain loops.

#include "Data/Bytes.h"

#include "llvm/ADT/StringExtras.h"

#include <algorithm>
#include <cstring>
#include <doctest/doctest.h>
#include <random>

using namespace sluice;

TEST_CASE("every character decodes as a digit or is refused, anywhere in a "
          "long string") {
  for (int character = 0; character < 256; ++character) {
    for (size_t place : {0, 1, 77, 198, 199}) {
      std::string digits(200, '7'), expected, bytes(100, '\0');
      digits[place] = static_cast<char>(character);
      bool isValid = llvm::tryGetFromHex(digits, expected);
      REQUIRE(decodeHex(digits.data(), bytes.size(), bytes.data()) == isValid);
      if (isValid)
        REQUIRE(bytes == expected);
    }
  }
}

TEST_CASE("a strided copy moves what nested loops move") {
  std::mt19937 random(1);
  auto backwards = [](size_t count, const std::function<void(size_t)> &body) {
    while (count-- > 0)
      body(count);
  };
  for (int round = 0; round < 200; ++round) {
    unsigned bytes = 1 << random() % 4;
    std::vector<CopyLoop> loops(random() % 5);
    int64_t targetSize = 1, sourceSize = 1, origin = 0;
    for (CopyLoop &loop : loops) {
      loop.size =
          1 + static_cast<int64_t>(random() % (loops.size() < 3 ? 300 : 12));
      loop.targetStep = std::exchange(targetSize, targetSize * loop.size);
    }
    std::ranges::shuffle(loops, random);
    for (CopyLoop &loop : loops) {
      // A dimension may be broadcast, reversed or sampled.
      int64_t scale = std::array{1, 1, 1, 0, -1, 2}[random() % 6];
      loop.sourceStep = scale * sourceSize;
      origin += scale < 0 ? (loop.size - 1) * sourceSize : 0;
      sourceSize *= loop.size * std::max<int64_t>(scale, 1);
    }

    std::vector<char> source(sourceSize * bytes), expected(targetSize * bytes),
        actual = expected;
    std::ranges::generate(source, [&] { return static_cast<char>(random()); });
    for (int64_t point = 0; point < targetSize; ++point) {
      int64_t from = origin;
      for (const CopyLoop &loop : loops)
        from += point / loop.targetStep % loop.size * loop.sourceStep;
      std::memcpy(&expected[point * bytes], &source[from * bytes], bytes);
    }
    copyStrided(&source[origin * bytes], actual.data(), bytes, loops,
                backwards);
    REQUIRE(actual == expected);
  }
}
