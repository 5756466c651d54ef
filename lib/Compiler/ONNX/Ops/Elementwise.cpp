// The ops that compute each element from those at the same place.

#include "Ops.h"

#include <numbers>

using namespace sluice;
using namespace sluice::onnx;

namespace math = mlir::math;

static Number sigmoid(Builder &b, const Number &x) {
  return 1 / (1 + b.apply<math::ExpOp>(-x));
}

/// In this form no large `x` overflows.
static Number softplus(Builder &b, const Number &x) {
  return max(x, 0) + b.apply<math::Log1pOp>(b.apply<math::ExpOp>(-abs(x)));
}

#define FORMULA(expression)                                                    \
  [](Builder &b, const Number &x, double alpha, double beta) -> Number {       \
    return expression;                                                         \
  }
#define MATH(Op) FORMULA(b.apply<math::Op>(x))

// The standard's bodies of these exist only in late opsets, or lose accuracy.
static const Activation kActivations[] = {
    {"Abs", FORMULA(abs(x))},
    {"Acos", MATH(AcosOp)},
    {"Acosh", MATH(AcoshOp)},
    {"Asin", MATH(AsinOp)},
    {"Asinh", MATH(AsinhOp)},
    {"Atan", MATH(AtanOp)},
    {"Atanh", MATH(AtanhOp)},
    {"Ceil", MATH(CeilOp)},
    {"Cos", MATH(CosOp)},
    {"Cosh", MATH(CoshOp)},
    {"Elu", FORMULA(select(x < 0, alpha *b.apply<math::ExpM1Op>(x), x)), 1, 1},
    {"Erf", FORMULA(b.apply<math::ErfOp>(
                llvm::isa<mlir::FloatType>(x.type) ? x : b.asFloat(x)))},
    {"Exp", MATH(ExpOp)},
    {"Expm1", MATH(ExpM1Op)},
    {"Floor", MATH(FloorOp)},
    {"HardSigmoid", FORMULA(clamp(x * alpha + beta, 0, 1)), 2, 0.2, 0.5},
    {"LeakyRelu", FORMULA(select(x < 0, x *alpha, x)), 1, 0.01},
    {"Log", MATH(LogOp)},
    {"Log1p", MATH(Log1pOp)},
    {"Neg", FORMULA(-x)},
    {"Reciprocal", FORMULA(1 / x)},
    {"Relu", FORMULA(max(x, 0))},
    {"Round", MATH(RoundEvenOp)},
    {"Sigmoid", FORMULA(sigmoid(b, x))},
    {"Sign", FORMULA(select(x > 0, 1, select(x < 0, -1, x)))},
    {"Sin", MATH(SinOp)},
    {"Sinh", MATH(SinhOp)},
    {"Softplus", FORMULA(softplus(b, x))},
    {"Softsign", FORMULA(x / (1 + abs(x)))},
    {"Sqrt", MATH(SqrtOp)},
    {"Tan", MATH(TanOp)},
    {"Tanh", MATH(TanhOp)},
    {"ThresholdedRelu", FORMULA(select(x > alpha, x, 0)), 1, 1},
    {"com.microsoft.Gelu",
     FORMULA(x * 0.5 *
             (1 + b.apply<math::ErfOp>(x * (1 / std::numbers::sqrt2))))},
    {"com.microsoft.QuickGelu", FORMULA(x * sigmoid(b, x *alpha)), 1, 1.702}};

#undef MATH
#undef FORMULA

Activation onnx::getActivation(StringRef name) {
  for (const Activation &activation : kActivations)
    if (activation.name.equals_insensitive(name))
      return activation;
  refuse("it has the unknown activation '" + name + "'");
}

Tensor onnx::add(Builder &b, const Tensor &first, const Tensor &second) {
  if (!second)
    return first;
  return b.map({first, second}, first.element, [&](const Numbers &in) {
    return in[0] + b.as(in[1], first.element);
  });
}

Tensor onnx::alongAxis(Builder &b, const Tensor &vector, int64_t axis,
                       int64_t rank) {
  if (!vector)
    return {};
  Number count = b.getShape(vector).multiply();
  if (count.is(1))
    return b.reshape(vector, {});
  Shape shape(rank - getAxis(axis, rank), 1);
  shape[0] = count;
  return b.reshape(vector, shape);
}

using Binary = Number (*)(const Number &, const Number &);

static Lowering combineAll(Binary formula, bool compares = false) {
  return [=](Builder &b, const Node &node) {
    Tensor result = node[0];
    for (const Tensor &next : llvm::drop_begin(node.inputs))
      result = b.map({result, next}, compares ? b.getI1Type() : result.element,
                     [&](const Numbers &in) { return formula(in[0], in[1]); });
    return Tensors{result};
  };
}

/// An op that gives its first input's type, and reads attributes.
static Lowering mapAll(Number (*formula)(Builder &, const Node &,
                                         const Numbers &)) {
  return [=](Builder &b, const Node &node) {
    Tensors given;
    llvm::copy_if(node.inputs, std::back_inserter(given),
                  [](const Tensor &input) { return bool(input); });
    return Tensors{b.map(given, node[0].element, [&](const Numbers &in) {
      return formula(b, node, in);
    })};
  };
}

static Number power(Builder &b, const Node &node, const Numbers &in) {
  if (!node[0].isFloat() && !node[1].isFloat()) {
    Number exponent = b.as(in[1], in[0].type);
    unsigned bits = in[0].type.getIntOrFloatBitWidth();
    // One that does not fit keeps its sign, and powers wrap with this period.
    if (in[1].type != in[0].type &&
        in[1].type.getIntOrFloatBitWidth() >= bits) {
      int64_t period = 1LL << (bits - 2);
      exponent = select(
          in[1] < 0, exponent | -period,
          select(in[1] < period, exponent, (exponent & (period - 1)) | period));
    }
    return {b, b.emit<math::IPowIOp>(in[0].value, exponent.value), in[0].type};
  }
  Number base =
      node[0].isFloat() ? b.widen(in[0]) : b.as(in[0], b.getF64Type());
  return b.apply<math::PowFOp>(base, in[1]);
}

static Number shift(Builder &b, const Node &node, const Numbers &in) {
  int64_t last = in[0].type.getIntOrFloatBitWidth() - 1;
  Number fits = (in[1] >= 0) & (in[1] <= last);
  Number places = select(fits, in[1], last);
  if (node.getChoice("direction", {"LEFT", "RIGHT"}) == "LEFT")
    return select(fits, in[0] << places, 0);
  Number shifted = in[0] >> places;
  return isUnsigned(in[0].type) ? select(fits, shifted, 0) : shifted;
}

static Number clip(Builder &, const Node &node, const Numbers &in) {
  Number x = in[0];
  if (node.version < 11)
    return clamp(x, node.getFloat("min"), node.getFloat("max"));
  if (node.find(1))
    x = max(x, in[1]);
  return node.find(2) ? min(x, in[-1]) : x;
}

static Tensors cast(Builder &b, const Tensor &x, const Tensor &like) {
  Tensor result = b.cast(x, like.element);
  if (like.narrowBits) {
    int unused = 8 - like.narrowBits;
    result = b.map(result, like.element, [&](const Numbers &in) {
      return (in[0] << unused) >> unused;
    });
    result.narrowBits = like.narrowBits;
  }
  return {result};
}

static Tensors bitCast(Builder &b, const Node &node) {
  Tensor like = node.getType("to");
  auto getBits = [](const Tensor &tensor) {
    return tensor.narrowBits
               ? tensor.narrowBits
               : std::max(tensor.element.getIntOrFloatBitWidth(), 8U);
  };
  expect(getBits(like) == getBits(node[0]), "its types differ in width");
  if (getBits(like) <= 8)
    return cast(b, node[0], like);
  return {b.map(node[0], like.element, [&](const Numbers &in) {
    return Number(
        b,
        b.emit<mlir::arith::BitcastOp>(toSignless(like.element), in[0].value),
        like.element);
  })};
}

static Lowering test(Number (*formula)(const Node &, const Number &)) {
  return [=](Builder &b, const Node &node) {
    return Tensors{b.map(node[0], b.getI1Type(), [&](const Numbers &in) {
      return formula(node, in[0]);
    })};
  };
}

static void addArithmetic(OpTable &ops) {
  ops["Add"] = ops["Sum"] = combineAll(operator+);
  ops["Sub"] = combineAll(operator-);
  ops["Mul"] = combineAll(operator*);
  ops["Div"] = combineAll(operator/);
  ops["Max"] = combineAll(max);
  ops["Min"] = combineAll(min);
  ops["And"] = ops["BitwiseAnd"] = combineAll(operator&);
  ops["Or"] = ops["BitwiseOr"] = combineAll(operator|);
  ops["Xor"] = ops["BitwiseXor"] = combineAll(operator^);
  ops["Equal"] = combineAll(equals, /*compares=*/true);
  ops["Less"] = combineAll(operator<, /*compares=*/true);
  ops["LessOrEqual"] = combineAll(operator<=, /*compares=*/true);
  ops["Greater"] = combineAll(operator>, /*compares=*/true);
  ops["GreaterOrEqual"] = combineAll(operator>=, /*compares=*/true);
  ops["Not"] = ops["BitwiseNot"] = mapAll(
      [](Builder &, const Node &, const Numbers &in) { return in[0] ^ -1; });
  ops["Mod"] = mapAll([](Builder &b, const Node &node, const Numbers &in) {
    Number x = b.widen(in[0]), y = b.widen(in[1]);
    return node.getInt("fmod") ? x % y : modulo(x, y);
  });
  ops["Mean"] = mapAll([](Builder &b, const Node &, const Numbers &in) {
    Number sum = b.widen(in[0]);
    for (const Number &term : in.slice(1))
      sum = sum + b.widen(term);
    return sum / in.size();
  });
  ops["Pow"] = mapAll(power);
  ops["BitShift"] = mapAll(shift);
  ops["Clip"] = mapAll(clip);
}

static void addActivations(OpTable &ops) {
  for (const Activation &known : kActivations)
    ops[known.name] = [&known](Builder &b, const Node &node) {
      Activation activation = known;
      activation.alpha = node.getFloat("alpha", known.alpha);
      activation.beta = node.getFloat("beta", known.beta);
      return Tensors{b.map(node[0], node[0].element, [&](const Numbers &in) {
        return activation(b, in[0]);
      })};
    };
  ops["PRelu"] = combineAll([](const Number &x, const Number &slope) {
    return select(x < 0, x * slope, x);
  });
  ops["Selu"] = mapAll([](Builder &b, const Node &node, const Numbers &in) {
    Activation elu = getActivation("Elu");
    elu.alpha = node.getFloat("alpha");
    return elu(b, in[0]) * node.getFloat("gamma");
  });
  ops["Shrink"] = mapAll([](Builder &b, const Node &node, const Numbers &in) {
    Number x = node[0].isFloat() ? b.widen(in[0]) : b.asFloat(in[0]);
    double bound = node.getFloat("lambd"), bias = node.getFloat("bias");
    return select(x < -bound, x + bias, select(x > bound, x - bias, 0));
  });
  ops["com.microsoft.BiasGelu"] =
      mapAll([](Builder &b, const Node &, const Numbers &in) {
        return getActivation("com.microsoft.Gelu")(b, b.widen(in[0]) +
                                                          b.widen(in[1]));
      });
  ops["com.microsoft.FastGelu"] = mapAll([](Builder &b, const Node &,
                                            const Numbers &in) {
    Number x = in.size() > 1 ? b.widen(in[0]) + b.widen(in[1]) : b.widen(in[0]);
    Number inner = (x + x * x * x * 0.044715) * std::sqrt(2 / std::numbers::pi);
    return x * 0.5 * (1 + b.apply<math::TanhOp>(inner));
  });
}

void onnx::addElementwiseOps(OpTable &ops) {
  addArithmetic(ops);
  addActivations(ops);
  ops["Where"] = [](Builder &b, const Node &node) {
    return Tensors{b.map(node.inputs, node[1].element, [](const Numbers &in) {
      return select(in[0], in[1], in[2]);
    })};
  };
  ops["IsNaN"] =
      test([](const Node &, const Number &x) { return !equals(x, x); });
  ops["IsInf"] = test([](const Node &node, const Number &x) {
    return (equals(x, kInfinity) & (node.getInt("detect_positive") != 0)) |
           (equals(x, -kInfinity) & (node.getInt("detect_negative") != 0));
  });
  ops["Cast"] = [](Builder &b, const Node &node) {
    return cast(b, node[0], node.getType("to"));
  };
  ops["CastLike"] = [](Builder &b, const Node &node) {
    return cast(b, node[0], node[1]);
  };
  ops["BitCast"] = bitCast;
}
