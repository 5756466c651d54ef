// The arithmetic that goes lane by lane: divisions, rare conversions and the C
// library's functions. Every instruction is defined for every value.

#include "Lanes.h"

#include "sluice/Support/Scalars.h"

using namespace sluice::scalar;
using namespace sluice::vm;

static double fusedMultiplyAdd(double x, double y, double z) {
#if defined(__MINGW32__) && defined(__SIZEOF_FLOAT128__)
  // MinGW's own lets the product overflow. With 113 bits the product is exact,
  // and a sum that is rounded to odd can be rounded again.
  __extension__ using Wide = __float128;
  __extension__ using Bits = unsigned __int128;
  Wide product = Wide(x) * y, sum = product + z, part = sum - product;
  Wide lost = (product - (sum - part)) + (z - part);
  auto bits = std::bit_cast<Bits>(sum);
  if ((lost < 0 || lost > 0) && !(bits & 1))
    bits += (lost > 0) == (sum > 0) ? 1 : -1;
  return static_cast<double>(std::bit_cast<Wide>(bits));
#else
  return std::fma(x, y, z);
#endif
}
using S = int64_t;
using U = uint64_t;

/// Rounds in a mode other than to nearest with ties to even.
static float roundInMode(const Narrower &narrow, double x, Rounding mode) {
  double exact = std::fabs(x), size = narrow.roundToNearest(exact);
  double step = narrow.getStep(exact);
  if (mode == Rounding::NearestAway)
    return narrow(exact - size == step / 2 ? std::copysign(size + step, x) : x);
  if (mode == (x < 0 ? Rounding::Down : Rounding::Up))
    return narrow(std::copysign(size < exact ? size + step : size, x));
  if (std::isfinite(x))
    size = std::min(size > exact ? size - step : size, narrow.getLargest());
  return float(std::copysign(size, x));
}

static U multiplyHigh(U x, U y) {
  U low = uint32_t(x) * (y >> 32) + (U(uint32_t(x)) * uint32_t(y) >> 32);
  U middle = (x >> 32) * uint32_t(y) + uint32_t(low);
  return (x >> 32) * (y >> 32) + (low >> 32) + (middle >> 32);
}

static U power(U base, S exponent) {
  if (exponent < 0)
    return base == 1 || base == U(-1) ? (exponent & 1 ? base : 1) : 0;
  U result = 1;
  for (; exponent != 0; exponent >>= 1, base *= base)
    result *= exponent & 1 ? base : 1;
  return result;
}

/// An f64 that rounds to any narrower float as `x * y + z` itself does. The
/// multiplication must be exact.
static double fmaToStickyF64(double x, double y, double z) {
  double product = x * y, sum = product + z, part = sum - product;
  double error = (product - (sum - part)) + (z - part);
  if (!std::isfinite(sum) || error == 0 || (std::bit_cast<U>(sum) & 1))
    return sum;
  return std::nextafter(sum, error * std::numeric_limits<double>::infinity());
}

/// Serves signed and unsigned results. What neither holds becomes 0.
static U toInteger(double x) {
  if (x >= 0x1p63 && x < 0x1p64)
    return U(x);
  return x >= -0x1p63 && x < 0x1p63 ? S(x) : 0;
}

/// The sign is apart, as an f64 does not hold the parity of a large exponent.
template <typename Wide>
static Wide powerOfFloat(Wide base, S exponent) {
  Wide size = std::pow(std::fabs(base), Wide(exponent));
  return exponent & 1 ? std::copysign(size, base) : size;
}

template <typename Wide>
[[gnu::noinline]] static void callOnF64(const Lanes &lanes,
                                        Wide (*f)(Wide, Wide)) {
  lanes.map<double, double, double>(f);
}

static void call(Function function, Type type, const Lanes &lanes) {
  // The common one, which C libraries round well in f32.
  if (function == Function::Exp && type == Type::F32)
    return lanes.map<float, float>([](float x) { return std::exp(x); });
  double (*inF64)(double, double) = nullptr;
  switch (function) {
#define SLUICE_FUNCTION(name, op, value, Wide)                                 \
  case Function::name:                                                         \
    if (type == Type::F64)                                                     \
      return callOnF64<Wide>(lanes, [](Wide x, Wide y) { return value; });     \
    inF64 = [](double x, double y) { return value; };                          \
    break;
#include "sluice/Interpreter/Functions.def"
  }
  if (type == Type::F32)
    return lanes.map<float, float, float>(inF64);
  lanes.map<float, float, float>(
      [&, narrow = getNarrower(type)](float x, float y) {
        return narrow(inF64(x, y));
      });
}

static void convert(Opcode opcode, Type type, const Lanes &lanes) {
  Narrower narrow = getNarrower(type);
  bool isF64 = type == Type::F64;
  switch (opcode) {
  case Opcode::SToF:
    if (isF64)
      return lanes.map<double, S>([](S x) { return x; });
    if (type == Type::F32)
      return lanes.map<float, S>([](S x) { return x; });
    return lanes.map<float, S>([&](S x) { return narrow(toStickyF64(x)); });
  case Opcode::UToF:
    if (isF64)
      return lanes.map<double, U>([](U x) { return x; });
    return lanes.map<float, U>([&](U x) { return narrow(toStickyF64(x)); });
  case Opcode::FToI:
    return isF64 ? lanes.map<U, double>(toInteger)
                 : lanes.map<U, float>(toInteger);
  case Opcode::ToBits:
    if (isF64)
      return lanes.map<S, S>([](S x) { return x; });
    if (type == Type::F32)
      return lanes.map<S, int32_t>([](int32_t x) { return x; });
    return lanes.map<S, float>([&](float x) {
      return int16_t(type == Type::F16 ? toF16(x) : toBF16(x));
    });
  default:
    if (isF64)
      return lanes.map<S, S>([](S x) { return x; });
    if (type == Type::F32)
      return lanes.map<int32_t, S>([](S x) { return x; });
    return lanes.map<float, S>(
        [&](S x) { return type == Type::F16 ? fromF16(x) : fromBF16(x); });
  }
}

void sluice::vm::computeSlowly(const Instruction &it, const Lanes &lanes) {
  auto onSigned = [&](auto f) { lanes.map<S, S, S>(f); };
  auto onUnsigned = [&](auto f) { lanes.map<U, U, U>(f); };
  uint32_t width = it.arguments[2];
  switch (it.opcode) {
  case Opcode::DivS:
    return onSigned(divideSigned);
  case Opcode::RemS:
    return onSigned(remainderSigned);
  case Opcode::DivU:
    return onUnsigned(divideUnsigned);
  case Opcode::RemU:
    return onUnsigned(remainderUnsigned);
  case Opcode::FloorDivS:
    return onSigned(floorDivideSigned);
  case Opcode::CeilDivS:
    return onSigned(ceilDivideSigned);
  case Opcode::CeilDivU:
    return onUnsigned(ceilDivideUnsigned);
  case Opcode::MulHighU:
    return onUnsigned(multiplyHigh);
  case Opcode::MulHighS:
    return onUnsigned([](U x, U y) {
      return multiplyHigh(x, y) - (S(x) < 0 ? y : 0) - (S(y) < 0 ? x : 0);
    });
  case Opcode::Power:
    return lanes.map<U, U, S>(power);
  case Opcode::LeadingZeros:
    return lanes.map<U, U>([&](U x) {
      return std::min<U>(std::countl_zero(x << (64 - width)), width);
    });
  case Opcode::TrailingZeros:
    return lanes.map<U, U>(
        [&](U x) { return std::min<U>(std::countr_zero(x), width); });
  case Opcode::CountOnes:
    return lanes.map<U, U>(
        [&](U x) { return std::popcount(x << (64 - width)); });
  case Opcode::Fma:
    if (Type(it.arguments[4]) == Type::F64)
      return lanes.map<double, double, double, double>(
          [](double x, double y, double z) {
            return fusedMultiplyAdd(x, y, z);
          });
    return lanes.map<float, float, float, float>(
        [narrow = getNarrower(Type(it.arguments[4]))](float x, float y,
                                                      float z) {
          return narrow(fmaToStickyF64(x, y, z));
        });
  case Opcode::PowerFI:
    if (Type(it.arguments[3]) == Type::F64)
      return lanes.map<double, double, S>(powerOfFloat<long double>);
    return lanes.map<float, float, S>(
        [narrow = getNarrower(Type(it.arguments[3]))](float x, S y) {
          return narrow(powerOfFloat<double>(x, y));
        });
  case Opcode::Call:
    return call(Function(it.arguments[4]), Type(it.arguments[3]), lanes);
  case Opcode::Narrow:
    return lanes.map<float, double>(
        [&, narrow = getNarrower(Type(it.arguments[2]))](double x) {
          return roundInMode(narrow, x, Rounding(it.arguments[3]));
        });
  default:
    return convert(it.opcode, Type(it.arguments[2]), lanes);
  }
}
