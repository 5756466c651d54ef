// The checked arithmetic that stands in for a compiler's own.

#include "sluice/Support/Overflow.h"

#include <doctest/doctest.h>

#include <vector>

using namespace sluice;

TEST_CASE("the largest results fit, and the next do not") {
  int64_t result = 0;
  CHECK(!multiplyOverflows(INT64_MIN / 2, 2, result));
  CHECK(result == INT64_MIN);
  CHECK(multiplyOverflows(INT64_MIN, -1, result));
  CHECK(!addOverflows(INT64_MAX - 1, 1, result));
  CHECK(addOverflows(result, 1, result));
}

TEST_CASE_TEMPLATE("the portable forms agree with the compiler's", T, int64_t,
                   uint64_t) {
  std::vector<T> values;
  for (int bit : {0, 1, 31, 32, 33, 62, 63})
    for (uint64_t less : {0, 1})
      for (uint64_t sign : {uint64_t(1), UINT64_MAX})
        values.push_back(T(sign * ((uint64_t(1) << bit) - less)));
  for (T a : values)
    for (T b : values) {
      T actual = 0, expected = 0;
      CHECK(portable::addOverflows(a, b, actual) ==
            addOverflows(a, b, expected));
      CHECK(actual == expected);
      CHECK(portable::multiplyOverflows(a, b, actual) ==
            multiplyOverflows(a, b, expected));
      CHECK(actual == expected);
    }
}
