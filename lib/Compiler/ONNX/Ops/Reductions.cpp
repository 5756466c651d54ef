// Reductions and running reductions.

#include "Ops.h"

using namespace sluice;
using namespace sluice::onnx;

namespace math = mlir::math;

static Type getSumType(Type element) {
  return llvm::isa<mlir::FloatType>(element) ? getWorkingType(element)
                                             : element;
}

Number onnx::getStart(Builder &b, Reduction kind, Type element) {
  if (kind == Reduction::Sum || kind == Reduction::Product)
    return b.as(kind == Reduction::Product, element);
  return {b, b.getNeutral({element, kind == Reduction::Maximum}), element};
}

Number onnx::combine(Reduction kind, const Number &a, const Number &b) {
  return kind == Reduction::Sum       ? a + b
         : kind == Reduction::Product ? a * b
         : kind == Reduction::Maximum ? max(a, b)
                                      : min(a, b);
}

Builder::Kind onnx::getKind(Reduction kind, Type element) {
  using enum Builder::Kind;
  static constexpr Builder::Kind kKinds[][4] = {
      {addf, mulf, maximumf, minimumf},
      {addi, muli, maxs, mins},
      {addi, muli, maxu, minu}};
  return kKinds[llvm::isa<mlir::FloatType>(element)
                    ? 0
                    : 1 + isUnsigned(element)][int(kind)];
}

Tensor onnx::reduce(Builder &b, const Tensor &x, ArrayRef<int64_t> axes,
                    Reduction kind, function_ref<Number(const Number &)> term) {
  Shape loops = b.getShape(x), shape = loops;
  Indices kept;
  for (auto [dimension, size] : llvm::enumerate(shape)) {
    if (llvm::is_contained(axes, dimension))
      size = 1;
    else
      kept.push_back(b.loop(dimension));
  }
  Tensors results = b.accumulate(
      loops, kept, b.use(x), getStart(b, kind, getSumType(x.element)),
      [&](const Numbers &in, const Numbers &) {
        Number element = b.widen(in[0]);
        return Numbers{combine(kind, in[1], term ? term(element) : element)};
      });
  return b.reshape(results[0], shape);
}

Tensor onnx::average(Builder &b, const Tensor &x, ArrayRef<int64_t> axes,
                     Type element, function_ref<Number(const Number &)> term) {
  Number count = 1;
  for (int64_t axis : axes)
    count = count * b.getShape(x)[axis];
  return b.map(
      reduce(b, x, axes, Reduction::Sum, term), element,
      [&](const Numbers &in) { return in[0] / b.as(count, in[0].type); });
}

/// Two reductions that vectorize are faster than one that does not.
Tensor onnx::findExtreme(Builder &b, const Tensor &x, int64_t axis,
                         Reduction kind, bool takesLast) {
  Shape shape = b.getShape(x);
  Tensor positions =
      b.compute(shape, b.getI64Type(),
                {b.use(x), b.spread(reduce(b, x, axis, kind), shape)},
                [&](const Numbers &in, const Numbers &at) {
                  Number wins =
                      equals(b.widen(in[0]), in[1]) | !equals(in[0], in[0]);
                  return select(wins, at[axis], takesLast ? 0 : shape[axis]);
                });
  return reduce(b, positions, axis,
                takesLast ? Reduction::Maximum : Reduction::Minimum);
}

Tensor onnx::scan(Builder &b, const Tensor &x, int64_t axis, Reduction kind) {
  return b.wrap(
      b.scan(b.wrap(x.value, x).value, axis, getKind(kind, x.element)), x,
      b.getShape(x));
}

static Tensor dropAxes(Builder &b, const Node &node, const Tensor &x,
                       ArrayRef<int64_t> axes) {
  if (node.getInt("keepdims", 1))
    return x;
  Shape shape;
  for (auto [dimension, size] : llvm::enumerate(b.getShape(x)))
    if (!llvm::is_contained(axes, dimension))
      shape.push_back(size);
  return b.reshape(x, shape);
}

using Reducer =
    std::function<Tensor(Builder &, const Tensor &, ArrayRef<int64_t>)>;

static Lowering overAxes(const Reducer &reducer) {
  return [=](Builder &b, const Node &node) {
    int64_t rank = node[0].getRank();
    Integers axes = node.getAxes(1, rank).value_or(Integers());
    if (axes.empty() && !node.getInt("noop_with_empty_axes"))
      axes = llvm::to_vector(llvm::seq(rank));
    return Tensors{dropAxes(
        b, node, b.cast(reducer(b, node[0], axes), node[0].element), axes)};
  };
}

static Reducer plain(Reduction kind, Number (*term)(const Number &) = nullptr) {
  return [=](Builder &b, const Tensor &x, ArrayRef<int64_t> axes) {
    return term ? reduce(b, x, axes, kind, term) : reduce(b, x, axes, kind);
  };
}

static Tensor toFloats(Builder &b, const Tensor &x) {
  return x.isFloat() ? x : b.cast(x, b.getF64Type());
}

/// Applies `Op` to a sum of `term`.
template <typename Op>
static Reducer ofSum(Number (*term)(const Number &)) {
  return [=](Builder &b, const Tensor &x, ArrayRef<int64_t> axes) {
    return b.map(plain(Reduction::Sum, term)(b, toFloats(b, x), axes),
                 x.element,
                 [&](const Numbers &in) { return b.apply<Op>(in[0]); });
  };
}

static Tensor mean(Builder &b, const Tensor &x, ArrayRef<int64_t> axes) {
  Type wide = isUnsigned(x.element) ? b.getIntegerType(64, /*isSigned=*/false)
                                    : b.getI64Type();
  return average(b, x.isFloat() ? x : b.cast(x, wide), axes, x.element);
}

static Tensor logSumExp(Builder &b, const Tensor &given,
                        ArrayRef<int64_t> axes) {
  Tensor x = toFloats(b, given),
         largest = reduce(b, x, axes, Reduction::Maximum);
  Tensor shift = b.map(largest, largest.element, [](const Numbers &in) {
    return select(abs(in[0]) < kInfinity, in[0], 0);
  });
  Tensor powers = b.map({x, shift}, shift.element, [&](const Numbers &in) {
    return b.apply<math::ExpOp>(b.widen(in[0]) - in[1]);
  });
  return b.map(
      {reduce(b, powers, axes, Reduction::Sum), shift}, given.element,
      [&](const Numbers &in) { return b.apply<math::LogOp>(in[0]) + in[1]; });
}

static Lowering positionOf(Reduction kind) {
  return [=](Builder &b, const Node &node) {
    int64_t axis = node.getAxis(node[0].getRank());
    Shape others = b.getShape(node[0]);
    Number length = std::exchange(others[axis], 1);
    b.require((length > 0) | equals(others.multiply(), 0), "its axis is empty");
    return Tensors{dropAxes(
        b, node,
        findExtreme(b, node[0], axis, kind, node.getInt("select_last_index")),
        axis)};
  };
}

static Lowering running(Reduction kind) {
  return [=](Builder &b, const Node &node) {
    Tensor x = node[0];
    int64_t axis = getAxis(
        b.getConstants(b.reshape(node[1], {1}), "its axis")[0], x.getRank());
    if (node.getInt("reverse"))
      x = b.flip(x, axis);
    if (node.getInt("exclusive")) {
      Numbers before(x.getRank(), 0), after = before;
      before[axis] = 1;
      after[axis] = -1;
      x = b.pad(x, before, after, kind == Reduction::Product);
    }
    x = scan(b, x, axis, kind);
    return Tensors{node.getInt("reverse") ? b.flip(x, axis) : x};
  };
}

static Lowering overImage(const Reducer &reducer) {
  return [=](Builder &b, const Node &node) {
    expect(node[0].getRank() >= 2, "its input needs a batch and channels");
    Integers axes = llvm::to_vector(llvm::seq<int64_t>(2, node[0].getRank()));
    return Tensors{b.cast(reducer(b, node[0], axes), node[0].element)};
  };
}

void onnx::addReductionOps(OpTable &ops) {
  auto square = [](const Number &x) { return x * x; };
  ops["ReduceSum"] = overAxes(plain(Reduction::Sum));
  ops["ReduceProd"] = overAxes(plain(Reduction::Product));
  ops["ReduceMax"] = overAxes(plain(Reduction::Maximum));
  ops["ReduceMin"] = overAxes(plain(Reduction::Minimum));
  ops["ReduceL1"] = overAxes(plain(Reduction::Sum, abs));
  ops["ReduceSumSquare"] = overAxes(plain(Reduction::Sum, square));
  ops["ReduceL2"] = overAxes(ofSum<math::SqrtOp>(square));
  ops["ReduceLogSum"] = overAxes(ofSum<math::LogOp>(nullptr));
  ops["ReduceMean"] = overAxes(mean);
  ops["ReduceLogSumExp"] = overAxes(logSumExp);
  ops["ArgMax"] = positionOf(Reduction::Maximum);
  ops["ArgMin"] = positionOf(Reduction::Minimum);
  ops["CumSum"] = running(Reduction::Sum);
  ops["CumProd"] = running(Reduction::Product);
  ops["GlobalAveragePool"] = overImage(mean);
  ops["GlobalMaxPool"] = overImage(plain(Reduction::Maximum));
  ops["GlobalLpPool"] = [](Builder &b, const Node &node) {
    double p = node.getInt("p");
    return overImage([&](Builder &, const Tensor &x, ArrayRef<int64_t> axes) {
      Tensor sum =
          reduce(b, x, axes, Reduction::Sum, [&](const Number &element) {
            return b.apply<math::PowFOp>(abs(element), p);
          });
      return b.map(sum, x.element, [&](const Numbers &in) {
        return b.apply<math::PowFOp>(in[0], 1 / p);
      });
    })(b, node);
  };
}
