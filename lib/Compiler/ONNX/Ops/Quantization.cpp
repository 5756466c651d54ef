// Quantizes and dequantizes tensors, and multiplies quantized ones.

#include "Ops.h"

#include "sluice/Analysis/Tensors.h"

#include "mlir/IR/Matchers.h"

using namespace sluice;
using namespace sluice::onnx;

Tensor onnx::unpackBits(Builder &b, const Tensor &bytes, unsigned bits) {
  if (bits == 8)
    return bytes;
  Shape shape = b.getShape(bytes);
  int64_t count = 8 / bits;
  Tensor parts =
      b.compute(shape + Shape{count}, bytes.element, b.use(bytes),
                [&](const Numbers &in, const Numbers &at) {
                  Number low = b.as(at[-1], bytes.element) * bits;
                  return isUnsigned(bytes.element)
                             ? (in[0] >> low) & ((1 << bits) - 1)
                             : (in[0] << (8 - bits - low)) >> (8 - bits);
                });
  parts.narrowBits = bits;
  shape[-1] = shape[-1] * count;
  return b.reshape(parts, shape);
}

static Number subtractPoint(Builder &b, const Number &x, const Number &point) {
  Number wide = b.as(x, b.getI32Type());
  return point.exists() ? wide - b.as(point, b.getI32Type()) : wide;
}

namespace {
/// A scale and a zero point, which may be nothing. They are broadcast.
struct Quantization {
  Tensor dequantize(Builder &b, const Tensor &x, Type element) const {
    return b.map(getInputs(x), element, [&](const Numbers &in) {
      Number step = b.widen(in[1]);
      return b.as(subtractPoint(b, in[0], point ? in[2] : Number()),
                  step.type) *
             step;
    });
  }

  Tensor quantize(Builder &b, const Tensor &x, const Tensor &like) const {
    int64_t bits = like.narrowBits ? like.narrowBits
                                   : like.element.getIntOrFloatBitWidth();
    expect(!like.isFloat() && bits <= 16,
           "it must give integers of up to 16 bits");
    int64_t least = isUnsigned(like.element) ? 0 : -(1 << (bits - 1));
    Tensor result = b.map(getInputs(x), like.element, [&](const Numbers &in) {
      Number steps = b.as(in[0], scale.element) / in[1];
      steps = b.apply<mlir::math::RoundEvenOp>(b.widen(steps));
      if (point)
        steps = steps + b.as(in[2], steps.type);
      // NaN becomes the least, and so the conversion needs no further test.
      steps = select(steps > least, steps, least);
      int64_t most = least + (1 << bits) - 1;
      steps = select(steps < most, steps, most);
      return Number(b,
                    b.emit<mlir::arith::FPToSIOp>(b.getI32Type(), steps.value),
                    b.getI32Type());
    });
    result.narrowBits = like.narrowBits;
    return result;
  }

  Tensors getInputs(const Tensor &x) const {
    return point ? Tensors{x, scale, point} : Tensors{x, scale};
  }

  Tensor scale, point;
};
} // namespace

/// The inputs at `first` and after it, for one `axis` of `rank` dimensions.
static Quantization getQuantization(Builder &b, const Node &node, size_t first,
                                    int64_t axis = 0, int64_t rank = 1) {
  return {alongAxis(b, node[first], axis, rank),
          alongAxis(b, node.find(first + 1), axis, rank)};
}

using Conversion = function_ref<Tensor(const Quantization &, const Tensor &)>;

/// Converts `x`, each block of whose `axis` has its own scale and zero point.
static Tensor convertBlocks(Builder &b, Quantization each, const Tensor &x,
                            int64_t axis, int64_t block, Conversion convert) {
  expect(block > 0, "the size of its blocks must be positive");
  Shape shape = b.getShape(x);
  Number blocks = b.getShape(each.scale)[axis];
  Numbers none(shape.size(), 0), added = none;
  added[axis] = blocks * block - shape[axis];
  b.require((added[axis] >= 0) & (added[axis] < block),
            "it needs a scale for each block");
  for (Tensor *parameter : {&each.scale, &each.point})
    if (*parameter && parameter->getRank() != 0)
      *parameter = b.unsqueeze(*parameter, axis + 1);
  Tensor whole = b.pad(x, none, added, 0);
  Shape split =
      shape.slice(0, axis) + Shape{blocks, block} + shape.slice(axis + 1);
  Tensor result =
      b.reshape(convert(each, b.reshape(whole, split)), b.getShape(whole));
  return b.slice(result, axis, 0, shape[axis]);
}

static Tensors convertLinear(Builder &b, const Node &node, Conversion convert) {
  int64_t rank = node[0].getRank();
  if (int64_t block = node.getInt("block_size"))
    return {convertBlocks(b, {node[1], node.find(2)}, node[0],
                          node.getAxis(rank), block, convert)};
  return {convert(getQuantization(b, node, 1, node.getInt("axis", 1), rank),
                  node[0])};
}

/// The type of a zero point, which by default is `ui8`.
static Tensor getPointType(Builder &b, const Tensor &point) {
  return point ? point : Tensor{{}, b.getIntegerType(8, /*isSigned=*/false)};
}

static Tensors quantizeLinear(Builder &b, const Node &node) {
  Tensor like = node.getType("output_dtype", getPointType(b, node.find(2)));
  return convertLinear(b, node, [&](Quantization each, const Tensor &x) {
    each.scale =
        b.cast(each.scale, node.getType("precision", each.scale).element);
    return each.quantize(b, x, like);
  });
}

static Tensors dequantizeLinear(Builder &b, const Node &node) {
  return convertLinear(b, node, [&](const Quantization &each, const Tensor &x) {
    return each.dequantize(b, x, node.getType("output_dtype", node[1]).element);
  });
}

Quantized onnx::quantizeDynamically(Builder &b, const Tensor &x) {
  Integers axes = llvm::to_vector(llvm::seq(x.getRank()));
  Tensor least = b.reshape(reduce(b, x, axes, Reduction::Minimum), {});
  Tensor most = b.reshape(reduce(b, x, axes, Reduction::Maximum), {});
  Tensor scale = b.map({least, most}, least.element, [](const Numbers &in) {
    Number span = max(in[1], 0) - min(in[0], 0);
    return select(equals(span, 0), 1, span / 255);
  });
  Tensor like = getPointType(b, {});
  Tensor point = Quantization{scale, {}}.quantize(
      b, b.map(least, least.element, [](const Numbers &in) { return -in[0]; }),
      like);
  return {Quantization{scale, point}.quantize(b, x, like), scale, point};
}

/// The value of all elements of a constant of bytes, if they have just one.
static std::optional<int64_t> findUniformByte(const Tensor &x) {
  mlir::Attribute constant;
  if (!x.element.isInteger(8) ||
      !mlir::matchPattern(x.value, mlir::m_Constant(&constant)))
    return std::nullopt;
  std::optional<ArrayRef<char>> bytes = getRawData(constant);
  if (!bytes || bytes->empty() || !llvm::all_equal(*bytes))
    return std::nullopt;
  return bytes->front();
}

namespace {
/// An operand of an integer product. A single zero point is subtracted from
/// each element in the product, so that the operand stays narrow.
struct Factor {
  /// Several zero points are along `axis`, unless they have a shape of their
  /// own.
  Factor(Builder &b, const Tensor &x, const Tensor &points, int64_t axis)
      : tensor(x) {
    if (!points)
      return;
    if (b.getShape(points).multiply().is(1)) {
      if (Number only = b.getScalar(points); !only.is(0))
        point = only;
      return;
    }
    if (std::optional<int64_t> same = findUniformByte(points)) {
      if (*same != 0)
        point = b.as(*same, points.element);
      return;
    }
    tensor = b.map(
        {x, points.getRank() == 1 ? alongAxis(b, points, axis, x.getRank())
                                  : points},
        b.getI16Type(),
        [&](const Numbers &in) { return subtractPoint(b, in[0], in[1]); });
  }

  Tensor tensor;
  Number point;
};
} // namespace

static auto getProduct(Builder &b, const Factor &left, const Factor &right) {
  return [&](const Number &x, const Number &y) {
    return subtractPoint(b, x, left.point) * subtractPoint(b, y, right.point);
  };
}

static Tensor multiplyIntegers(Builder &b, const Tensor &a,
                               const Tensor &aPoint, const Tensor &w,
                               const Tensor &wPoint,
                               bool isTransposed = false) {
  // A zero point for each column is taken out of the sums, so that the product
  // stays one of bytes.
  bool isPerColumn = wPoint && wPoint.getRank() == 1 && w.getRank() == 2 &&
                     !b.getShape(wPoint)[0].is(1) && !findUniformByte(wPoint);
  Type word = b.getI32Type();
  Factor left(b, a, aPoint, -2),
      right(b, w, isPerColumn ? Tensor() : wPoint, isTransposed ? -2 : -1);
  Tensor sums = multiply(b, left.tensor, right.tensor, isTransposed, word,
                         getProduct(b, left, right));
  if (!isPerColumn)
    return sums;
  Tensor terms = b.map(left.tensor, word, [&](const Numbers &in) {
    return subtractPoint(b, in[0], left.point);
  });
  return b.map(
      {sums, reduce(b, terms, a.getRank() - 1, Reduction::Sum), wPoint}, word,
      [&](const Numbers &in) { return in[0] - in[1] * b.as(in[2], word); });
}

static Tensor convolveIntegers(Builder &b, const Node &node, const Tensor &x,
                               const Tensor &xPoint, const Tensor &w,
                               const Tensor &wPoint) {
  Factor image(b, x, xPoint, 1), filters(b, w, wPoint, 0);
  return convolve(b, node, image.tensor, filters.tensor,
                  image.point.exists() ? image.point : 0, b.getI32Type(),
                  getProduct(b, image, filters));
}

/// The floats that sums of integer products stand for.
static Tensor scaleSums(Builder &b, const Tensor &sums, const Tensor &first,
                        const Tensor &second, double alpha = 1) {
  Tensor scale = b.map({first, second}, b.getF32Type(), [&](const Numbers &in) {
    return b.asFloat(in[0]) * b.asFloat(in[1]) * alpha;
  });
  return Quantization{scale, {}}.dequantize(b, sums, scale.element);
}

Tensor onnx::multiplyToFloats(Builder &b, const Quantized &a,
                              const Quantized &w) {
  return scaleSums(b, multiplyIntegers(b, a.codes, a.point, w.codes, w.point),
                   a.scale, w.scale);
}

Tensors onnx::requantize(Builder &b, const Node &node, size_t first,
                         const Tensor &x) {
  Quantization result = getQuantization(b, node, first);
  result.scale = b.cast(result.scale, x.element);
  return {result.quantize(b, x, result.point ? result.point : node[0])};
}

static Tensors multiplyQuantized(Builder &b, const Node &node) {
  Tensor rowScale =
      node[1].getRank() == 1 ? alongAxis(b, node[1], 0, 2) : node[1];
  return requantize(b, node, 6,
                    multiplyToFloats(b, {node[0], rowScale, node[2]},
                                     {node[3], node[4], node[5]}));
}

static Tensors convolveQuantized(Builder &b, const Node &node) {
  int64_t rank = node[0].getRank();
  Tensor sums =
      add(b, convolveIntegers(b, node, node[0], node[2], node[3], node[5]),
          alongAxis(b, node.find(8), 1, rank));
  return requantize(
      b, node, 6, scaleSums(b, sums, node[1], alongAxis(b, node[4], 1, rank)));
}

static Tensors gemmQuantized(Builder &b, const Node &node) {
  Tensor a = node.getInt("transA") ? b.moveAxis(node[0], 0, 1) : node[0];
  Tensor sums = add(
      b,
      multiplyIntegers(b, a, node[2], node[3], node[5], node.getInt("transB")),
      node.find(6));
  Tensor y = scaleSums(b, sums, node[1], node[4], node.getFloat("alpha", 1));
  return node.find(7) ? requantize(b, node, 7, y) : Tensors{y};
}

Tensor onnx::dequantize(Builder &b, const Quantized &x) {
  return Quantization{alongAxis(b, x.scale, 0, 1), alongAxis(b, x.point, 0, 1)}
      .dequantize(b, x.codes, b.getF32Type());
}

/// Zero points that are packed as the weights are, for `blocks` in each row.
static Tensor unpackPoints(Builder &b, const Tensor &points, const Shape &shape,
                           unsigned bits) {
  Shape packed = shape;
  packed[-1] = divideUp(shape[-1] * bits, 8);
  return b.slice(unpackBits(b, b.reshape(points, packed), bits), -1, 0,
                 shape[-1]);
}

static unsigned getBits(const Node &node) {
  int64_t bits = node.getInt("bits", 4);
  expect(bits == 2 || bits == 4 || bits == 8,
         "its weights must have 2, 4 or 8 bits");
  return bits;
}

static Tensors multiplyNBits(Builder &b, const Node &node) {
  expect(!node.find(4), "Sluice does not take weights in a shuffled order");
  unsigned bits = getBits(node);
  Number depth = node.getInt("K"), block = node.getInt("block_size");
  Shape blocks = {node.getInt("N"), divideUp(depth, block)};
  Tensor codes =
      unpackBits(b, b.reshape(node[1], blocks + Shape{block * bits / 8}), bits);
  Tensor scales = b.reshape(node[2], blocks + Shape{1}), points = node.find(3),
         weights;
  if (points && points.isFloat()) {
    weights = b.map({codes, scales, b.reshape(points, blocks + Shape{1})},
                    node[0].element, [&](const Numbers &in) {
                      Number point = b.widen(in[2]);
                      return (b.as(in[0], point.type) - point) * b.widen(in[1]);
                    });
  } else {
    points = points ? b.unsqueeze(unpackPoints(b, points, blocks, bits), 2)
                    : b.full({}, codes.element, 1 << (bits - 1));
    weights =
        Quantization{scales, points}.dequantize(b, codes, node[0].element);
  }
  weights =
      b.slice(b.reshape(weights, {blocks[0], blocks[1] * block}), 1, 0, depth);
  return {add(b, multiply(b, node[0], weights, /*isTransposed=*/true),
              node.find(5))};
}

/// Decodes only the rows that it gathers.
static Tensors gatherBlocks(Builder &b, const Node &node) {
  int64_t rank = node[0].getRank(),
          axis = getAxis(node.getInt("gather_axis"), rank),
          blocked = getAxis(node.getInt("quantize_axis", 1), rank);
  expect(axis != blocked,
         "Sluice does not gather along the axis of its blocks");
  Tensor codes = gather(b, node[0], node[1], axis), points = node.find(3);
  if (!codes.narrowBits) {
    unsigned bits = getBits(node);
    codes = unpackBits(b, codes, bits);
    if (points)
      points = unpackPoints(b, points, b.getShape(node[2]), bits);
  }
  Quantization each{gather(b, node[2], node[1], axis), {}};
  if (points)
    each.point = gather(b, points, node[1], axis);
  else if (!node[0].narrowBits)
    each.point = b.full({}, codes.element, 1 << (getBits(node) - 1));
  return {
      convertBlocks(b, each, codes,
                    blocked < axis ? blocked : blocked + codes.getRank() - rank,
                    node.getInt("block_size", 128),
                    [&](const Quantization &block, const Tensor &x) {
                      return block.dequantize(b, x, node[2].element);
                    })};
}

void onnx::addQuantizationOps(OpTable &ops) {
  ops["QuantizeLinear"] = ops["com.microsoft.QuantizeLinear"] = quantizeLinear;
  ops["DequantizeLinear"] = ops["com.microsoft.DequantizeLinear"] =
      dequantizeLinear;
  ops["DynamicQuantizeLinear"] = [](Builder &b, const Node &node) {
    auto [codes, scale, point] = quantizeDynamically(b, node[0]);
    return Tensors{codes, scale, point};
  };
  ops["MatMulInteger"] = [](Builder &b, const Node &node) {
    return Tensors{
        multiplyIntegers(b, node[0], node.find(2), node[1], node.find(3))};
  };
  ops["ConvInteger"] = [](Builder &b, const Node &node) {
    return Tensors{convolveIntegers(b, node, node[0], node.find(2), node[1],
                                    node.find(3))};
  };
  ops["QLinearMatMul"] = multiplyQuantized;
  ops["QLinearConv"] = convolveQuantized;
  ops["com.microsoft.MatMulNBits"] = multiplyNBits;
  ops["com.microsoft.GatherBlockQuantized"] = gatherBlocks;
  ops["com.microsoft.QGemm"] = gemmQuantized;
}
