// The weights by which neighbouring samples are interpolated.

#ifndef SLUICE_LIB_COMPILER_ONNX_OPS_FILTER_H
#define SLUICE_LIB_COMPILER_ONNX_OPS_FILTER_H

#include "Number.h"

namespace sluice::onnx {

/// A linear filter, or Keys' cubic one.
struct Filter {
  /// The weight is 0 from this distance on.
  int64_t getRadius() const { return isCubic ? 2 : 1; }

  Number weigh(const Number &distance) const {
    Number x = abs(distance);
    if (!isCubic)
      return max(1 - x, 0);
    return select(x <= 1, (x * (a + 2) - (a + 3)) * x * x + 1,
                  select(x < 2, (((x - 5) * x + 8) * x - 4) * a, 0));
  }

  bool isCubic = false;
  double a = -0.75;
};

} // namespace sluice::onnx

#endif // SLUICE_LIB_COMPILER_ONNX_OPS_FILTER_H
