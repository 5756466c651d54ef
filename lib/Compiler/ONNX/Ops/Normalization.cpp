// Softmaxes and normalizations. The standard's bodies of the latter take the
// variance from the mean of squares, which loses all accuracy far from 0.

#include "Ops.h"

using namespace sluice;
using namespace sluice::onnx;

namespace math = mlir::math;

using AlongAxis = Tensor (*)(Builder &, const Tensor &, int64_t);

/// Before opset 13, these ops take all dimensions from the axis on as one.
static Lowering alongRows(AlongAxis apply) {
  return [=](Builder &b, const Node &node) {
    Shape shape = b.getShape(node[0]);
    int64_t axis = node.getAxis(shape.size(), -1);
    if (node.version >= 13)
      return Tensors{apply(b, node[0], axis)};
    Tensor rows = b.reshape(node[0], shape.slice(0, axis) +
                                         Shape{shape.slice(axis).multiply()});
    return Tensors{b.reshape(apply(b, rows, axis), shape)};
  };
}

static Tensor softmax(Builder &b, const Tensor &x, int64_t axis) {
  Shape shape = b.getShape(x);
  mlir::Value init = b.empty(b.toSizes(shape), x.element);
  return b.wrap(mlir::linalg::SoftmaxOp::create(
                    b, init.getType(), b.wrap(x.value, x).value, init, axis)
                    ->getResult(0),
                x, shape);
}

static Tensor logSoftmax(Builder &b, const Tensor &x, int64_t axis) {
  Tensor largest = reduce(b, x, axis, Reduction::Maximum);
  Tensor shifted = b.map({x, largest}, largest.element, [&](const Numbers &in) {
    return b.widen(in[0]) - in[1];
  });
  Tensor sum =
      reduce(b, shifted, axis, Reduction::Sum,
             [&](const Number &term) { return b.apply<math::ExpOp>(term); });
  Tensor logarithm = b.map(sum, sum.element, [&](const Numbers &in) {
    return b.apply<math::LogOp>(in[0]);
  });
  return b.map({shifted, logarithm}, x.element,
               [](const Numbers &in) { return in[0] - in[1]; });
}

static Tensor hardmax(Builder &b, const Tensor &x, int64_t axis) {
  Shape shape = b.getShape(x);
  return b.compute(shape, x.element,
                   b.spread(findExtreme(b, x, axis, Reduction::Maximum), shape),
                   [&](const Numbers &in, const Numbers &at) {
                     return equals(in[0], at[axis]);
                   });
}

namespace {
/// The statistics of some axes, in `f32` or wider.
struct Moments {
  Moments(Builder &b, const Tensor &x, ArrayRef<int64_t> axes,
          bool centers = true) {
    Type wide = x.isFloat() ? getWorkingType(x.element) : x.element;
    centered = x;
    if (centers) {
      mean = average(b, x, axes, wide);
      centered = b.map({x, mean}, mean.element, [&](const Numbers &in) {
        return b.widen(in[0]) - in[1];
      });
    }
    variance = average(b, centered, axes, wide,
                       [](const Number &term) { return term * term; });
  }

  Tensor mean, centered, variance;
};
} // namespace

static Tensor invertDeviation(Builder &b, const Tensor &variance,
                              double epsilon) {
  return b.map(variance, getWorkingType(variance.element),
               [&](const Numbers &in) {
                 return 1 / b.apply<math::SqrtOp>(b.widen(in[0]) + epsilon);
               });
}

/// `centered * inverse * scale + bias`, of which the bias may be nothing.
static Tensor scaleAndShift(Builder &b, const Tensor &centered,
                            const Tensor &inverse, const Tensor &scale,
                            const Tensor &bias, Type element) {
  Tensors inputs = {centered, inverse, scale};
  if (bias)
    inputs.push_back(bias);
  return b.map(inputs, element, [&](const Numbers &in) {
    Number x = b.widen(in[0]);
    x = x * b.as(in[1], x.type) * b.as(in[2], x.type);
    return bias ? x + b.as(in[3], x.type) : x;
  });
}

/// Returns the result, the mean if it `centers`, and the inverse deviation.
static Tensors normalize(Builder &b, const Tensor &x, int64_t axis,
                         double epsilon, const Tensor &scale,
                         const Tensor &bias, bool centers) {
  Moments moments(b, x, llvm::to_vector(llvm::seq(axis, x.getRank())), centers);
  Tensor inverse = invertDeviation(b, moments.variance, epsilon);
  return {
      scaleAndShift(b, moments.centered, inverse, scale, bias, scale.element),
      moments.mean, inverse};
}

static Lowering layerNorm(bool centers) {
  return [=](Builder &b, const Node &node) {
    Tensors results = normalize(b, node[0], node.getAxis(node[0].getRank(), -1),
                                node.getFloat("epsilon", 1e-5), node[1],
                                node.find(2), centers);
    if (!centers)
      results.erase(results.begin() + 1);
    for (Tensor &statistic : llvm::drop_begin(results))
      statistic = b.cast(statistic, b.getF32Type());
    return results;
  };
}

static Lowering skipLayerNorm(bool centers) {
  return [=](Builder &b, const Node &node) {
    Tensor sum = add(b, add(b, node[0], node[1]), node.find(centers ? 4 : 3));
    Tensors results = normalize(b, sum, getAxis(-1, sum.getRank()),
                                node.getFloat("epsilon", 1e-12), node[2],
                                centers ? node.find(3) : Tensor(), centers);
    results.push_back(sum);
    return results;
  };
}

static Tensors embedLayerNorm(Builder &b, const Node &node) {
  Tensor positions = node.find(8);
  if (!positions)
    positions = b.generate({b.getShape(node[0])[1]}, b.getI32Type(),
                           [](const Numbers &at) { return at[0]; });
  Tensor sum =
      add(b, gather(b, node[2], node[0], 0), gather(b, node[3], positions, 0));
  if (node.find(1))
    sum = add(b, sum, gather(b, node[4], node[1], 0));
  Shape batch = b.getShape(node[0]).slice(0, 1);
  Tensor lengths =
      node.find(7) ? b.reshape(reduce(b, node[7], 1, Reduction::Sum,
                                      [&](const Number &bit) {
                                        return b.as(equals(bit, 1), bit.type);
                                      }),
                               batch)
                   : b.full(batch, b.getI32Type(), 0);
  return {normalize(b, sum, 2, node.getFloat("epsilon", 1e-12), node[5],
                    node[6],
                    /*centers=*/true)[0],
          lengths, sum};
}

static Tensor normalizeGroups(Builder &b, const Node &node,
                              const Number &groups) {
  Shape shape = b.getShape(node[0]);
  Shape split = Shape{shape[0], groups, shape[1] / groups} + shape.slice(2);
  Moments moments(b, b.reshape(node[0], split),
                  llvm::to_vector(llvm::seq<int64_t>(2, split.size())));
  // Before opset 21, a group has one scale and one bias.
  Shape along(split.size() - 1, 1);
  along[0] = groups;
  along[1] = b.getShape(node[1]).multiply() / groups;
  return b.reshape(scaleAndShift(b, moments.centered,
                                 invertDeviation(b, moments.variance,
                                                 node.getFloat("epsilon")),
                                 b.reshape(node[1], along),
                                 b.reshape(node[2], along), node[0].element),
                   shape);
}

static Tensors batchNorm(Builder &b, const Node &node) {
  expect(node.getInt("spatial", 1), "Sluice takes one mean for each channel");
  int64_t rank = node[0].getRank();
  auto get = [&](size_t input) { return alongAxis(b, node[input], 1, rank); };
  auto finish = [&](const Tensor &centered, const Tensor &variance) {
    return scaleAndShift(b, centered,
                         invertDeviation(b, variance, node.getFloat("epsilon")),
                         get(1), get(2), node[0].element);
  };
  if (!node.getInt("training_mode")) {
    Type wide = getWorkingType(node[0].element);
    return {finish(b.map({node[0], get(3)}, wide,
                         [&](const Numbers &in) {
                           return b.widen(in[0]) - b.as(in[1], wide);
                         }),
                   get(4))};
  }
  Integers axes = llvm::to_vector(llvm::seq<int64_t>(1, rank));
  axes[0] = 0;
  Moments moments(b, node[0], axes);
  double momentum = node.getFloat("momentum");
  auto update = [&](const Tensor &before, const Tensor &now) {
    return b.map({before, b.reshape(now, b.getShape(before))}, before.element,
                 [&](const Numbers &in) {
                   return b.as(in[0], now.element) * momentum +
                          in[1] * (1 - momentum);
                 });
  };
  return {finish(moments.centered, moments.variance),
          update(node[3], moments.mean), update(node[4], moments.variance)};
}

static Tensors meanVariance(Builder &b, const Node &node) {
  Integers axes = node.getInts("axes");
  if (axes.empty())
    axes = llvm::to_vector(llvm::seq(node[0].getRank()));
  for (int64_t &axis : axes)
    axis = getAxis(axis, node[0].getRank());
  Moments moments(b, node[0], axes);
  return {b.map({moments.centered, moments.variance}, node[0].element,
                [&](const Numbers &in) {
                  return in[0] / (b.apply<math::SqrtOp>(in[1]) +
                                  node.getFloat("epsilon", 1e-9));
                })};
}

static Tensors unitLength(Builder &b, const Node &node) {
  bool isEuclidean = node.getInt("p") == 2;
  expect(isEuclidean || node.getInt("p") == 1, "its p must be 1 or 2");
  Tensor sum =
      reduce(b, node[0], node.getAxis(node[0].getRank()), Reduction::Sum,
             [&](const Number &x) { return isEuclidean ? x * x : abs(x); });
  return {b.map({node[0], sum}, node[0].element, [&](const Numbers &in) {
    Number length = isEuclidean ? b.apply<math::SqrtOp>(in[1]) : in[1];
    return select(equals(length, 0), 0, b.widen(in[0]) / length);
  })};
}

static Tensors localResponse(Builder &b, const Node &node) {
  Shape shape = b.getShape(node[0]);
  int64_t size = node.getInt("size"), rank = shape.size();
  expect(size > 0, "its size must be positive");
  Numbers before(rank, 0), after = before;
  before[1] = (size - 1) / 2;
  after[1] = size / 2;
  Use window = b.use(b.pad(node[0], before, after, 0));
  window.indices[1] = b.loop(1) + b.loop(rank);
  Tensor sum = b.sum(shape + Shape{size}, rank, getWorkingType(node[0].element),
                     window, [&](const Numbers &in, const Numbers &) {
                       return b.widen(in[0]) * b.widen(in[0]);
                     });
  return {b.map({node[0], sum}, node[0].element, [&](const Numbers &in) {
    Number base =
        in[1] * (node.getFloat("alpha") / double(size)) + node.getFloat("bias");
    return b.widen(in[0]) / b.apply<math::PowFOp>(base, node.getFloat("beta"));
  })};
}

void onnx::addNormalizationOps(OpTable &ops) {
  ops["Softmax"] = alongRows(softmax);
  ops["LogSoftmax"] = alongRows(logSoftmax);
  ops["Hardmax"] = alongRows(hardmax);
  ops["LayerNormalization"] = layerNorm(/*centers=*/true);
  ops["RMSNormalization"] = ops["SimplifiedLayerNormalization"] =
      layerNorm(/*centers=*/false);
  ops["com.microsoft.SkipLayerNormalization"] = skipLayerNorm(/*centers=*/true);
  ops["com.microsoft.SkipSimplifiedLayerNormalization"] =
      skipLayerNorm(/*centers=*/false);
  ops["com.microsoft.EmbedLayerNormalization"] = embedLayerNorm;
  ops["InstanceNormalization"] = [](Builder &b, const Node &node) {
    return Tensors{normalizeGroups(b, node, b.getShape(node[0])[1])};
  };
  ops["GroupNormalization"] = [](Builder &b, const Node &node) {
    return Tensors{normalizeGroups(b, node, node.getInt("num_groups"))};
  };
  ops["BatchNormalization"] = batchNorm;
  ops["MeanVarianceNormalization"] = meanVariance;
  ops["LpNormalization"] = unitLength;
  ops["LRN"] = localResponse;
}
