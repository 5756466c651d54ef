// The window that a convolution or a pooling slides over an image.

#ifndef SLUICE_LIB_COMPILER_ONNX_OPS_WINDOW_H
#define SLUICE_LIB_COMPILER_ONNX_OPS_WINDOW_H

#include "Node.h"

namespace sluice::onnx {

/// Each list has an entry for each spatial dimension.
struct Window {
  /// Reads `strides`, `dilations` and `pads`.
  Window(const Node &node, Shape kernel);

  /// Finds `places` for an image of these sizes, by `auto_pad` and `ceil_mode`.
  void fit(Builder &b, const Node &node, const Shape &image);
  /// The length of a dimension that the dilated kernel covers.
  Number getSpan(size_t dimension) const {
    return (kernel[dimension] - 1) * dilations[dimension] + 1;
  }
  /// Pads `image`, whose last dimensions are the spatial ones. They are read by
  /// the loops from `firstPlace` and from `firstTap`, after `leading`.
  Use slide(Builder &b, const Tensor &image, const Number &padding,
            Indices leading, int64_t firstPlace, int64_t firstTap) const;
  /// Where in the image a tap of the kernel is.
  Number locate(size_t dimension, const Number &place,
                const Number &tap) const {
    return place * strides[dimension] + tap * dilations[dimension] -
           before[dimension];
  }

  Shape kernel, places;
  Integers strides, dilations;
  Numbers before, after;
  /// Whether the last place may reach past the padding.
  bool overhangs = false;
};

} // namespace sluice::onnx

#endif // SLUICE_LIB_COMPILER_ONNX_OPS_WINDOW_H
