// The families of lowerings, and what one borrows from another.

#ifndef SLUICE_LIB_COMPILER_ONNX_OPS_OPS_H
#define SLUICE_LIB_COMPILER_ONNX_OPS_OPS_H

#include "Node.h"

namespace sluice::onnx {

void addAttentionOps(OpTable &ops);
void addControlOps(OpTable &ops);
void addConvolutionOps(OpTable &ops);
void addElementwiseOps(OpTable &ops);
void addFourierOps(OpTable &ops);
/// These call others of `ops`.
void addFusedOps(OpTable &ops);
void addIndexingOps(OpTable &ops);
void addLinearOps(OpTable &ops);
void addNormalizationOps(OpTable &ops);
void addPoolingOps(OpTable &ops);
void addQuantizationOps(OpTable &ops);
void addRandomOps(OpTable &ops);
void addRecurrentOps(OpTable &ops);
void addReductionOps(OpTable &ops);
void addResizeOps(OpTable &ops);
void addSamplingOps(OpTable &ops);
void addSelectionOps(OpTable &ops);
void addShapeOps(OpTable &ops);

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Elementwise.cpp

/// A function of one float, with the defaults of its parameters.
struct Activation {
  Number operator()(Builder &b, const Number &x) const {
    return formula(b, b.widen(x), alpha, beta);
  }

  StringRef name;
  Number (*formula)(Builder &b, const Number &x, double alpha, double beta);
  /// How many of the parameters it has.
  int parameters = 0;
  double alpha = 0, beta = 0;
};
Activation getActivation(StringRef name);
/// Returns `a` if `b` is nothing.
Tensor add(Builder &b, const Tensor &first, const Tensor &second);
/// Reshapes a vector so that it is broadcast along `axis` of `rank` dimensions.
/// One element is broadcast along all.
Tensor alongAxis(Builder &b, const Tensor &vector, int64_t axis, int64_t rank);

// Indexing.cpp

/// A negative index counts from the end.
Number wrapIndex(Builder &b, const Number &index, const Number &size);
Tensor gather(Builder &b, const Tensor &data, const Tensor &indices,
              int64_t axis);
/// As ScatterND.
Tensor scatterSlices(Builder &b, const Tensor &data, const Tensor &indices,
                     const Tensor &updates, StringRef reduction);
/// Writes the rows of `update` along `axis`, from a start for each batch.
Tensor writeRows(Builder &b, const Tensor &cache, const Tensor &update,
                 const Tensor &starts, int64_t axis, bool wraps);

// Reductions.cpp

enum class Reduction : uint8_t { Sum, Product, Maximum, Minimum };
/// The value that a reduction starts from.
Number getStart(Builder &b, Reduction kind, Type element);
Number combine(Reduction kind, const Number &a, const Number &b);
Builder::Kind getKind(Reduction kind, Type element);
/// Reduces `axes` to size 1. Narrow floats are reduced, and returned, as `f32`.
Tensor reduce(Builder &b, const Tensor &x, ArrayRef<int64_t> axes,
              Reduction kind,
              function_ref<Number(const Number &)> term = nullptr);
/// The mean over `axes`, likewise. It is given as `element`.
Tensor average(Builder &b, const Tensor &x, ArrayRef<int64_t> axes,
               Type element,
               function_ref<Number(const Number &)> term = nullptr);
/// The position of the first, or the last, largest element along `axis`, which
/// is left with size 1.
Tensor findExtreme(Builder &b, const Tensor &x, int64_t axis, Reduction kind,
                   bool takesLast = false);
Tensor scan(Builder &b, const Tensor &x, int64_t axis, Reduction kind);

// Linear.cpp

/// The product of two elements, in the type of the sum.
using Product = function_ref<Number(const Number &, const Number &)>;
/// As MatMul. With `isTransposed`, the last two dimensions of `right` are
/// swapped.
Tensor multiply(Builder &b, const Tensor &left, const Tensor &right,
                bool isTransposed = false, Type element = {},
                Product product = nullptr);

// Convolution.cpp

/// As Conv without its bias. The image is padded with `padding`.
Tensor convolve(Builder &b, const Node &node, const Tensor &image,
                const Tensor &filters, const Number &padding, Type element,
                Product product);

// Quantization.cpp

/// Integers, and what they stand for. The zero point may be nothing.
struct Quantized {
  Tensor codes, scale, point;
};
/// As DynamicQuantizeLinear.
Quantized quantizeDynamically(Builder &b, const Tensor &x);
/// The product of what two matrices stand for, as `f32`.
Tensor multiplyToFloats(Builder &b, const Quantized &a, const Quantized &w);
Tensor dequantize(Builder &b, const Quantized &x);
/// Quantizes by the inputs at `first` and after it.
Tensors requantize(Builder &b, const Node &node, size_t first, const Tensor &x);
/// Splits each byte of the last dimension into integers, the lowest bits first.
Tensor unpackBits(Builder &b, const Tensor &bytes, unsigned bits);

} // namespace sluice::onnx

#endif // SLUICE_LIB_COMPILER_ONNX_OPS_OPS_H
