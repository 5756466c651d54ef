// Random numbers. Each is a hash of its node's seed, of how often the node has
// run, and of its position, so that no element waits for another.

#include "Ops.h"

#include <numbers>

using namespace sluice;
using namespace sluice::onnx;

namespace math = mlir::math;

namespace {
class Generator {
public:
  Generator(Builder &b, const Node &node, std::optional<int64_t> seed)
      : b(b), word(b.getIntegerType(32, /*isSigned=*/false)) {
    auto [runs, number] = node.countRuns();
    key = {b.as(seed.value_or(0x5eed0000 + number), word), b.as(runs, word)};
  }

  /// A tensor of `formula` on two uniform numbers from 0 up to 1.
  Tensor draw(const Shape &shape, Type element,
              function_ref<Number(const Number &, const Number &)> formula) {
    Tensor flat =
        b.generate({shape.multiply()}, element, [&](const Numbers &at) {
          Numbers bits = hash({b.as(at[0], word), b.as(at[0] >> 32, word)});
          auto toUnit = [&](const Number &x) {
            return b.asFloat(b.as(x >> 8, b.getI32Type())) * 0x1p-24;
          };
          return formula(toUnit(bits[0]), toUnit(bits[1]));
        });
    return b.reshape(flat, shape);
  }

  Tensor drawUniform(const Shape &shape) {
    return draw(shape, b.getF32Type(),
                [](const Number &u, const Number &) { return u; });
  }

private:
  /// Threefry-2x32 with 20 rounds (Salmon et al., 2011).
  Numbers hash(const Numbers &counter) const {
    static constexpr int kRotations[] = {13, 15, 26, 6, 17, 29, 16, 24};
    Numbers keys = key + Numbers{key[0] ^ key[1] ^ 0x1bd11bda};
    Number x = counter[0] + keys[0], y = counter[1] + keys[1];
    for (int round = 1; round <= 20; ++round) {
      int places = kRotations[(round - 1) % 8];
      x = x + y;
      y = ((y << places) | (y >> (32 - places))) ^ x;
      if (int group = round / 4; round % 4 == 0) {
        x = x + keys[group % 3];
        y = y + keys[(group + 1) % 3] + group;
      }
    }
    return {x, y};
  }

  Builder &b;
  Type word;
  Numbers key;
};
} // namespace

static Generator getGenerator(Builder &b, const Node &node) {
  if (!node.has("seed"))
    return {b, node, std::nullopt};
  return {b, node, llvm::bit_cast<uint32_t>(float(node.getFloat("seed")))};
}

static Lowering distribution(bool isNormal) {
  return [=](Builder &b, const Node &node) {
    Integers sizes = node.getInts("shape");
    Shape shape =
        node.find(0) ? b.getShape(node[0]) : Shape(sizes.begin(), sizes.end());
    Type element = node.getType("dtype", node.find(0)).element;
    auto formula = [&](const Number &u, const Number &v) {
      if (!isNormal) {
        double low = node.getFloat("low"), high = node.getFloat("high");
        // Rounding must not reach the end of the range.
        Number x = b.as(u * (high - low) + low, element);
        return select(equals(x, high), low, x);
      }
      // The Box-Muller transform.
      Number radius = b.apply<math::SqrtOp>(b.apply<math::LogOp>(1 - u) * -2);
      return radius * b.apply<math::CosOp>(v * (2 * std::numbers::pi)) *
                 node.getFloat("scale") +
             node.getFloat("mean");
    };
    return Tensors{getGenerator(b, node).draw(shape, element, formula)};
  };
}

static Tensors bernoulli(Builder &b, const Node &node) {
  return {
      b.map({getGenerator(b, node).drawUniform(b.getShape(node[0])), node[0]},
            node.getType("dtype", node[0]).element,
            [&](const Numbers &in) { return in[0] < b.asFloat(in[1]); })};
}

/// The class that is the most likely once Gumbel noise is added.
static Tensors multinomial(Builder &b, const Node &node) {
  Shape x = b.getShape(node[0]),
        shape = {x[0], node.getInt("sample_size"), x[1]};
  Tensor noise = getGenerator(b, node).draw(
      shape, b.getF32Type(), [&](const Number &u, const Number &) {
        return -b.apply<math::LogOp>(-b.apply<math::LogOp>(max(u, 0x1p-25)));
      });
  Tensor best = findExtreme(b, add(b, noise, b.unsqueeze(node[0], 1)), 2,
                            Reduction::Maximum);
  return {b.cast(b.reshape(best, shape.slice(0, 2)),
                 node.getType("dtype").element)};
}

static Tensors dropout(Builder &b, const Node &node) {
  Shape shape = b.getShape(node[0]);
  Type maskType = node.version < 10 ? node[0].element : b.getI1Type();
  auto drop = [&] {
    Tensor ratio = node.find(1) ? node[1] : b.full({}, b.getF32Type(), 0.5);
    Generator generator(b, node,
                        node.has("seed") ? std::optional(node.getInt("seed"))
                                         : std::nullopt);
    Tensor mask =
        b.map({generator.drawUniform(shape), ratio}, maskType,
              [&](const Numbers &in) { return in[0] >= b.asFloat(in[1]); });
    return Tensors{b.map({node[0], mask, ratio}, node[0].element,
                         [&](const Numbers &in) {
                           Number x = b.widen(in[0]);
                           return select(in[1], x / (1 - b.as(in[2], x.type)),
                                         0);
                         }),
                   mask};
  };
  return b.branch(node.find(2) ? b.getScalar(node[2]) : 0, drop,
                  [&] { return Tensors{node[0], b.full(shape, maskType, 1)}; });
}

void onnx::addRandomOps(OpTable &ops) {
  ops["RandomUniform"] = ops["RandomUniformLike"] =
      distribution(/*isNormal=*/false);
  ops["RandomNormal"] = ops["RandomNormalLike"] =
      distribution(/*isNormal=*/true);
  ops["Bernoulli"] = bernoulli;
  ops["Multinomial"] = multinomial;
  ops["Dropout"] = dropout;
}
