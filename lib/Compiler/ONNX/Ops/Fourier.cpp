// Fourier transforms. A signal is [rows, length, 2], or has only real parts.

#include "Ops.h"

#include <numbers>

using namespace sluice;
using namespace sluice::onnx;

namespace math = mlir::math;

/// Up to this length, one matmul is faster than the passes of a fast transform.
static constexpr int64_t kMaxDirectLength = 512;

namespace {
struct Complex {
  Complex operator*(const Complex &other) const {
    return {real * other.real - imaginary * other.imaginary,
            real * other.imaginary + imaginary * other.real};
  }
  Complex conjugate() const { return {real, -imaginary}; }
  Number getPart(const Number &which) const {
    return select(equals(which, 0), real, imaginary);
  }

  Number real, imaginary;
};

class Transformer {
public:
  Transformer(Builder &b, Type element) : b(b), element(element) {}

  /// The first `count` frequencies of each row.
  Tensor transform(const Tensor &x, const Number &count);
  /// The number that the last dimension of `x` holds at a place.
  Complex read(const Tensor &x, const Numbers &at);
  Tensor generate(const Shape &shape,
                  function_ref<Complex(const Numbers &)> formula) {
    return b.generate(shape + Shape{2}, element, [&](const Numbers &at) {
      return formula(at.slice(0, -1)).getPart(at[-1]);
    });
  }

private:
  Complex rotate(const Number &turns, const Number &period);
  Tensor transformDirectly(const Tensor &x, const Number &count);
  Tensor transformPowerOfTwo(const Tensor &x);
  Tensor transformByChirps(const Tensor &x, const Number &count);

  Builder &b;
  Type element;
};
} // namespace

Complex Transformer::read(const Tensor &x, const Numbers &at) {
  bool isReal =
      llvm::cast<mlir::ShapedType>(x.value.getType()).getShape().back() == 1;
  return {b.read(x, at + Numbers{0}),
          isReal ? b.as(0, element) : b.read(x, at + Numbers{1})};
}

/// `exp(-2 pi i * turns / period)`, with exact zeros.
Complex Transformer::rotate(const Number &turns, const Number &period) {
  Number phase = turns % period;
  Number angle =
      b.as(select(phase * 2 > period, phase - period, phase), element) /
      b.as(period, element) * (-2 * std::numbers::pi);
  return {select(equals(phase * 4, period) | equals(phase * 4, period * 3), 0,
                 b.apply<math::CosOp>(angle)),
          select(equals(phase * 2, period), 0, b.apply<math::SinOp>(angle))};
}

Tensor Transformer::transformDirectly(const Tensor &x, const Number &count) {
  Shape shape = b.getShape(x);
  Tensor roots = generate(
      {shape[1]}, [&](const Numbers &at) { return rotate(at[0], shape[1]); });
  Tensor matrix = generate({shape[1], shape[2], count}, [&](const Numbers &at) {
    Complex root = read(roots, {at[0] * at[2] % shape[1]});
    Number isReal = equals(at[1], 0);
    return Complex{select(isReal, root.real, -root.imaginary),
                   select(isReal, root.imaginary, root.real)};
  });
  Number depth = shape[1] * shape[2];
  return b.reshape(multiply(b, b.reshape(x, {shape[0], depth}),
                            b.reshape(matrix, {depth, count * 2})),
                   {shape[0], count, 2});
}

/// Stockham's algorithm, whose passes need no reordering.
Tensor Transformer::transformPowerOfTwo(const Tensor &x) {
  Shape shape = b.getShape(x).slice(0, 2);
  Number half = shape[1] / 2;
  Tensor roots = generate(
      {half}, [&](const Numbers &at) { return rotate(at[0], shape[1]); });
  Tensor start =
      generate(shape, [&](const Numbers &at) { return read(x, at); });
  return b.repeat(
      {}, half > 0, start, [&](const Number &pass, ArrayRef<Tensor> now) {
        Number span = 1 << pass, step = half >> pass;
        Tensor next = generate(shape, [&](const Numbers &at) {
          Number k = at[1] & (span - 1),
                 source = ((at[1] >> (pass + 1)) << pass) + k;
          Complex even = read(now[0], {at[0], source});
          Complex odd =
              read(now[0], {at[0], source + half}) * read(roots, {k * step});
          Number adds = equals(at[1] & span, 0);
          return Complex{even.real + select(adds, odd.real, -odd.real),
                         even.imaginary +
                             select(adds, odd.imaginary, -odd.imaginary)};
        });
        return Iteration{{next}, {}, span < half};
      })[0];
}

/// Bluestein's algorithm: any length, as a convolution of a longer one.
Tensor Transformer::transformByChirps(const Tensor &x, const Number &count) {
  Shape shape = b.getShape(x);
  Number length = shape[1], padded = length * 2 - 2;
  for (int places = 1; places < 64; places *= 2)
    padded = padded | (padded >> places);
  padded = padded + 1;
  Tensor chirps = generate({length}, [&](const Numbers &at) {
    return rotate(at[0] * at[0], length * 2);
  });
  auto orZero = [](const Number &exists, const Complex &z) {
    return Complex{select(exists, z.real, 0), select(exists, z.imaginary, 0)};
  };
  Tensor signal =
      transformPowerOfTwo(generate({shape[0], padded}, [&](const Numbers &at) {
        Number n = min(at[1], length - 1);
        return orZero(at[1] < length, read(x, {at[0], n}) * read(chirps, {n}));
      }));
  Tensor filter =
      transformPowerOfTwo(generate({1, padded}, [&](const Numbers &at) {
        Number n = min(at[1], padded - at[1]);
        return orZero(n < length,
                      read(chirps, {min(n, length - 1)}).conjugate());
      }));
  // The inverse transform is the conjugate of the conjugate's.
  Tensor product =
      transformPowerOfTwo(generate({shape[0], padded}, [&](const Numbers &at) {
        return (read(signal, at) * read(filter, {0, at[1]})).conjugate();
      }));
  return generate({shape[0], count}, [&](const Numbers &at) {
    Complex z = read(product, at).conjugate() * read(chirps, {at[1]});
    return Complex{z.real / b.as(padded, element),
                   z.imaginary / b.as(padded, element)};
  });
}

Tensor Transformer::transform(const Tensor &x, const Number &count) {
  Number length = b.getShape(x)[1];
  b.require(length > 0, "its length must be positive");
  auto transformFast = [&] {
    return Tensors{(length & (length - 1)).is(0)
                       ? b.slice(transformPowerOfTwo(x), 1, 0, count)
                       : transformByChirps(x, count)};
  };
  return b.branch(
      length <= kMaxDirectLength,
      [&] { return Tensors{transformDirectly(x, count)}; }, transformFast)[0];
}

static Tensor toSignal(Builder &b, const Tensor &x) {
  Number parts = b.getShape(x)[-1];
  expect(parts.is(1) || parts.is(2),
         "the last dimension of its signal must be 1 or 2");
  return b.cast(b.wrap(x.value, x), getWorkingType(x.element));
}

static Tensors fourier(Builder &b, const Node &node) {
  int64_t axis = node.find(2)
                     ? b.getConstants(b.reshape(node[2], {1}), "its axis")[0]
                     : node.getInt("axis", -2);
  axis = getAxis(axis, node[0].getRank());
  expect(axis + 1 < node[0].getRank(), "its axis cannot be the last");
  Tensor x = b.moveAxis(toSignal(b, node[0]), axis, -2);
  Shape shape = b.getShape(x), outer = shape.slice(0, -2);
  bool isInverse = node.getInt("inverse"), isOneSided = node.getInt("onesided");
  bool givesReals = isInverse && isOneSided;
  Number given = shape[-2], length = givesReals ? given * 2 - 2 : given;
  if (node.find(1))
    length = b.asIndex(b.getScalar(node[1]));
  Number half = length / 2 + 1, rows = outer.multiply();
  x = b.pad(b.reshape(x, {rows, given, shape[-1]}), {0, 0, 0},
            {0, (givesReals ? half : length) - given, 0}, 0);

  Transformer transformer(b, x.element);
  if (!isInverse) {
    x = transformer.transform(x, isOneSided ? half : length);
  } else {
    // This is the conjugate of the conjugate's transform.
    Tensor conjugate =
        transformer.generate({rows, length}, [&](const Numbers &at) {
          Number isMirrored = givesReals ? at[1] >= half : 0;
          Complex z = transformer.read(
              x, {at[0], select(isMirrored, length - at[1], at[1])});
          return Complex{z.real, select(isMirrored, z.imaginary, -z.imaginary)};
        });
    x = b.slice(transformer.transform(conjugate, length), 2, 0,
                givesReals ? 1 : 2);
    x = b.compute(b.getShape(x), x.element, b.use(x),
                  [&](const Numbers &in, const Numbers &at) {
                    return select(equals(at[2], 0), in[0], -in[0]) /
                           b.as(length, x.element);
                  });
  }
  x = b.reshape(b.cast(x, node[0].element), outer + b.getShape(x).slice(1));
  return {b.moveAxis(x, -2, axis)};
}

static Tensors shortTimeFourier(Builder &b, const Node &node) {
  Tensor x =
      toSignal(b, node[0].getRank() == 2 ? b.unsqueeze(node[0], 2) : node[0]);
  Shape shape = b.getShape(x);
  Number step = b.asIndex(b.getScalar(node[1]));
  Number length = node.find(3)   ? b.asIndex(b.getScalar(node[3]))
                  : node.find(2) ? b.getShape(node[2])[0]
                                 : shape[1];
  b.require((step > 0) & (length <= shape[1]),
            "its frames do not fit its signal");
  Number frames = (shape[1] - length) / step + 1;
  Tensor cut = b.generate(
      {shape[0], frames, length, shape[2]}, x.element, [&](const Numbers &at) {
        Number sample = b.read(x, {at[0], at[1] * step + at[2], at[3]});
        return node.find(2) ? sample * b.widen(b.read(node[2], at[2])) : sample;
      });
  Number count = node.getInt("onesided") ? length / 2 + 1 : length;
  Tensor y =
      Transformer(b, x.element)
          .transform(b.reshape(cut, {shape[0] * frames, length, shape[2]}),
                     count);
  return {b.reshape(b.cast(y, node[0].element), {shape[0], frames, count, 2})};
}

static Tensors melWeights(Builder &b, const Node &node) {
  Number bands = b.asIndex(b.getScalar(node[0])),
         length = b.asIndex(b.getScalar(node[1]));
  // Evenly spaced in the logarithm of 1 + hertz / 700, which mels are.
  Tensor edges =
      b.generate({bands + 2}, b.getF32Type(), [&](const Numbers &at) {
        auto get = [&](size_t input) {
          return b.asFloat(
              b.read(node[input], Numbers(node[input].getRank(), 0)));
        };
        Number low = b.apply<math::Log1pOp>(get(3) / 700),
               high = b.apply<math::Log1pOp>(get(4) / 700);
        Number mel =
            low + b.asFloat(at[0]) * (high - low) / b.asFloat(bands + 2);
        return b.apply<math::FloorOp>(b.apply<math::ExpM1Op>(mel) * 700 *
                                      b.asFloat(length + 1) / get(2));
      });
  return {b.generate(
      {length / 2 + 1, bands}, node.getType("output_datatype").element,
      [&](const Numbers &at) {
        Number bin = b.asFloat(at[0]), peak = b.read(edges, at[1] + 1);
        Number foot = b.read(edges, at[1] + select(bin < peak, 0, 2));
        return select(equals(bin, peak), 1,
                      max(1 - abs(bin - peak) / abs(foot - peak), 0));
      })};
}

void onnx::addFourierOps(OpTable &ops) {
  ops["DFT"] = fourier;
  ops["STFT"] = shortTimeFourier;
  ops["MelWeightMatrix"] = melWeights;
}
