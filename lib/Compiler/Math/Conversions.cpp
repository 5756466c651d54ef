// Conversions to and from f16 and bf16 that need no library, and round only
// once.

#include "Conversions.h"

#include "Exact.h"

using namespace mlir;

namespace sluice::numerics {

/// What turns the exponent of an f16, moved to its place in an f32, into that
/// of an f32.
constexpr int64_t F16Rebias = (127 - 15) << 23;
constexpr int64_t F16Infinity = 0x7c00;

/// `bits / 2^count`, to nearest with ties to even.
static Expr shiftRightRounding(Expr bits, int count) {
  return (bits + ((1 << (count - 1)) - 1) + ((bits >> count) & 1)) >> count;
}

static Expr f16ToF32(Expr x) {
  Expr bits = resizeUnsigned(toBits(x), 32);
  Expr magnitude = bits & 0x7fff;
  Expr normal = (magnitude << 13) + F16Rebias;
  Expr denormal =
      toBits(toFloat(magnitude, x.builder().getF32Type()) * 0x1p-24);
  Expr result = select(magnitude >= F16Infinity, normal + F16Rebias,
                       select(magnitude < 0x400, denormal, normal));
  return fromBits(result | ((bits & 0x8000) << 16));
}

static Expr f32ToF16Bits(Expr x) {
  Expr a = abs(x);
  Expr normal =
      atMost(shiftRightRounding(toBits(a) - F16Rebias, 13), F16Infinity);
  // Just above one half, f32s are spaced like denormal f16s, so the addition
  // rounds.
  Expr denormal = toBits(a + 0.5) - x.format().bitsOf(0.5);
  Expr magnitude =
      select(isNaN(x), 0x7e00, select(a < 0x1p-14, denormal, normal));
  return magnitude | ((toBits(x) >> 16) & 0x8000);
}

static Expr f32ToBF16Bits(Expr x) {
  Expr bits = toBits(x);
  return select(isNaN(x), (bits >> 16) | 0x40, shiftRightRounding(bits, 16));
}

static Expr f64ToOddF32(Expr x) {
  Expr nearest = toFloat(x, x.builder().getF32Type());
  Expr back = toFloat(nearest, x.element());
  Expr overshot = abs(back) > abs(x);
  return roundToOdd(nearest, overshot | (abs(back) < abs(x)), overshot);
}

Expr convertFloat(Expr x, Type element) {
  bool native = x.machine().f16Conversions;
  if (x.element().isBF16())
    x = fromBits(resizeUnsigned(toBits(x), 32) << 16);
  else if (x.element().isF16())
    x = native ? toFloat(x, x.builder().getF32Type()) : f16ToF32(x);
  if (!element.isF16() && !element.isBF16())
    return toFloat(x, element);

  if (x.element().isF64())
    x = f64ToOddF32(x);
  if (element.isF16() ? native : x.machine().roundsBF16)
    return toFloat(x, element);
  Expr bits = element.isF16() ? f32ToF16Bits(x) : f32ToBF16Bits(x);
  return fromBits(resizeUnsigned(bits, 16), element);
}

Expr truncateFloat(Expr x, Type element, arith::RoundingMode mode) {
  Expr nearest = convertFloat(x, element);
  if (mode == arith::RoundingMode::to_nearest_even)
    return nearest;

  // The result is the nearest float or its neighbour, which is one away in the
  // bits.
  Expr bits = toBits(nearest);
  Expr a = abs(x), got = abs(convertFloat(nearest, x.element()));
  Expr outward = select(got < a, bits + 1, bits),
       inward = select(got > a, bits - 1, bits);
  if (mode == arith::RoundingMode::toward_zero)
    return fromBits(inward, element);
  if (mode == arith::RoundingMode::to_nearest_away) {
    Expr beyond = abs(convertFloat(fromBits(outward, element), x.element()));
    return fromBits(select(beyond - a == a - got, outward, bits), element);
  }
  Expr grows = mode == arith::RoundingMode::upward ? x > 0 : x < 0;
  return fromBits(select(grows, outward, inward), element);
}

Expr integerToNarrowFloat(Expr x, bool isSigned, Type element) {
  int width = static_cast<int>(x.element().getIntOrFloatBitWidth());
  // Any integer that f32 has to round is beyond the range of f16. For bf16,
  // round it to odd, with 13 to 24 of its bits left.
  if (width > 24 && element.isBF16()) {
    Expr magnitude = isSigned ? x ^ shiftRightSigned(x, width - 1) : x;
    Expr lost = x.splatInteger(0);
    for (int bit = 24; bit < std::min(width, 64); bit += 12)
      lost =
          select((magnitude >> bit) != 0, (int64_t{1} << (bit - 12)) - 1, lost);
    x = (x | ((x & lost) + lost)) & ~lost;
  }
  Type f32 = x.typeWith(x.builder().getF32Type());
  return convertFloat(isSigned ? x.emit<arith::SIToFPOp>(f32, x.value())
                               : x.emit<arith::UIToFPOp>(f32, x.value()),
                      element);
}

} // namespace sluice::numerics
