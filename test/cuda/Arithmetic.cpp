// The PTX instructions that work on a thread's registers alone.

#include "Program.h"

#include <algorithm>
#include <bit>
#include <cmath>

using namespace ptx;
__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;

double ptx::toDouble(Type type, uint64_t bits) {
  if (type.kind == Type::BFloat)
    return std::bit_cast<float>(static_cast<uint32_t>(bits << 16));
  if (type.kind == Type::TF32)
    return std::bit_cast<float>(static_cast<uint32_t>(bits & ~0x1fffU));
  if (type.bits == 16)
    return std::bit_cast<_Float16>(static_cast<uint16_t>(bits));
  return type.bits == 32 ? std::bit_cast<float>(static_cast<uint32_t>(bits))
                         : std::bit_cast<double>(bits);
}

uint64_t ptx::fromDouble(Type type, double value) {
  if (type.kind == Type::BFloat) {
    auto bits = std::bit_cast<uint32_t>(static_cast<float>(value));
    return std::isnan(value) ? 0x7fff
                             : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  }
  if (type.kind != Type::Float)
    stop("no result of this type is emulated");
  if (type.bits == 16)
    return std::bit_cast<uint16_t>(static_cast<_Float16>(value));
  return type.bits == 32 ? std::bit_cast<uint32_t>(static_cast<float>(value))
                         : std::bit_cast<uint64_t>(value);
}

uint64_t ptx::extend(Type type, uint64_t bits) {
  int rest = 64 - type.bits;
  return type.kind == Type::Signed
             ? static_cast<uint64_t>(static_cast<int64_t>(bits << rest) >> rest)
             : bits << rest >> rest;
}

static Int128 toInteger(Type type, uint64_t bits) {
  bits = extend(type, bits);
  return type.kind == Type::Signed ? Int128(static_cast<int64_t>(bits))
                                   : Int128(bits);
}

static bool isFloat(Type type) { return type.kind >= Type::Float; }

template <typename T>
static bool compare(const Instruction &in, T a, T b, bool unordered) {
  auto test = static_cast<Modifier>(std::countr_zero(in.modifiers));
  if (unordered || test >= Num)
    return unordered == (test == Nan || (test >= Equ && test <= Geu));
  const bool answers[] = {a == b, a != b, a<b, a <= b, a> b, a >= b};
  return answers[test % Equ];
}

static uint64_t convert(const Instruction &in, uint64_t bits) {
  if (in.type.kind == Type::TF32 && in.has(Rna))
    return std::isfinite(toDouble(in.source, bits))
               ? (bits + 0x1000) & ~0x1fffULL
               : bits;
  if (!isFloat(in.source)) {
    Int128 value = toInteger(in.source, bits);
    if (!isFloat(in.type))
      return extend(in.type, value);
    return fromDouble(in.type, in.type.bits == 32 ? static_cast<float>(value)
                                                  : static_cast<double>(value));
  }
  double value = toDouble(in.source, bits);
  value = in.has(Rni)   ? std::nearbyint(value)
          : in.has(Rzi) ? std::trunc(value)
          : in.has(Rmi) ? std::floor(value)
          : in.has(Rpi) ? std::ceil(value)
                        : value;
  if (isFloat(in.type))
    return fromDouble(in.type, value);
  bool isSigned = in.type.kind == Type::Signed;
  Int128 end = Int128(1) << (in.type.bits - isSigned);
  auto whole = static_cast<Int128>(
      std::isnan(value) ? 0 : std::clamp(value, -0x1p65, 0x1p65));
  return std::clamp(whole, isSigned ? -end : 0, end - 1);
}

/// Rounding twice does no harm here: a double has over twice a float's digits.
static double computeFloat(const Instruction &in, double a, double b,
                           double c) {
  switch (in.opcode) {
  case Opcode::Abs:
    return std::fabs(a);
  case Opcode::Add:
    return a + b;
  case Opcode::Copysign:
    return std::copysign(b, a);
  case Opcode::Div:
    return a / b;
  case Opcode::Fma:
    return in.type.bits == 32 ? std::fmaf(float(a), float(b), float(c))
                              : std::fma(a, b, c);
  case Opcode::Max:
  case Opcode::Min:
    if (std::isnan(a) || std::isnan(b))
      return in.has(PropagateNaN) ? NAN : std::isnan(a) ? b : a;
    return (a == b ? std::signbit(a) : a < b) == (in.opcode == Opcode::Min) ? a
                                                                            : b;
  case Opcode::Mul:
    return a * b;
  case Opcode::Neg:
    return -a;
  case Opcode::Rcp:
    return 1 / a;
  case Opcode::Sqrt:
    return std::sqrt(a);
  case Opcode::Sub:
    return a - b;
  default:
    stop("not emulated: " + in.text);
  }
}

static uint64_t permute(uint64_t bytes, uint64_t selectors) {
  uint64_t result = 0;
  for (int i = 0; i < 4; ++i, selectors >>= 4) {
    uint64_t byte = bytes >> 8 * (selectors & 7) & 0xff;
    result |= (selectors & 8 ? (byte >> 7) * 0xff : byte) << 8 * i;
  }
  return result;
}

static UInt128 computeInteger(const Instruction &in, uint64_t *registers) {
  auto raw = [&](size_t i) {
    return i < in.operands.size() ? registers[in.operands[i]] : 0;
  };
  unsigned bits = in.type.bits;
  Type plain = {Type::Unsigned, in.type.bits};
  Int128 a = toInteger(in.type, raw(1)), b = toInteger(in.type, raw(2));
  uint64_t unsignedA = extend(plain, raw(1)), unsignedB = extend(plain, raw(2));
  auto shift = static_cast<uint32_t>(raw(2));
  auto carrying = [&](UInt128 result) {
    if (in.has(CC))
      registers[Carry] = result >> bits & 1;
    return result;
  };
  switch (in.opcode) {
  case Opcode::Abs:
    return a < 0 ? -a : a;
  case Opcode::Add:
  case Opcode::Addc:
    return carrying(UInt128(unsignedA) + unsignedB +
                    (in.opcode == Opcode::Addc ? registers[Carry] : 0));
  case Opcode::Sub:
  case Opcode::Subc:
    return carrying(UInt128(unsignedA) - unsignedB -
                    (in.opcode == Opcode::Subc ? registers[Carry] : 0));
  case Opcode::And:
    return a & b;
  case Opcode::Bfe:
    return extend({in.type.kind, static_cast<uint8_t>(raw(3))}, a >> shift);
  case Opcode::Bfi: {
    UInt128 mask = ((UInt128(1) << raw(4)) - 1) << raw(3);
    return (unsignedB & ~mask) | (UInt128(unsignedA) << raw(3) & mask);
  }
  case Opcode::Brev: {
    uint64_t reversed = 0;
    for (unsigned i = 0; i < bits; ++i)
      reversed = reversed << 1 | (unsignedA >> i & 1);
    return reversed;
  }
  case Opcode::Clz:
    return bits - std::bit_width(unsignedA);
  case Opcode::Div:
    return b == 0 ? -1 : a / b;
  case Opcode::Mad:
  case Opcode::Mul:
    return (UInt128(a) * b >> (in.has(Hi) ? bits : 0)) + raw(3);
  case Opcode::Max:
    return std::max(a, b);
  case Opcode::Min:
    return std::min(a, b);
  case Opcode::Neg:
    return -a;
  case Opcode::Not:
    return ~a;
  case Opcode::Or:
    return a | b;
  case Opcode::Popc:
    return std::popcount(unsignedA);
  case Opcode::Prmt:
    return permute(unsignedB << 32 | unsignedA, raw(3));
  case Opcode::Rem:
    return b == 0 ? -1 : a % b;
  case Opcode::Setp:
    return compare(in, a, b, /*unordered=*/false);
  case Opcode::Shf:
    shift = in.has(Wrap) ? raw(3) & 31 : std::min<uint32_t>(raw(3), 32);
    return (unsignedB << 32 | unsignedA) >> (in.has(Left) ? 32 - shift : shift);
  case Opcode::Shl:
    return UInt128(a) << std::min(shift, bits);
  case Opcode::Shr:
    return a >> std::min(shift, bits);
  case Opcode::Xor:
    return a ^ b;
  default:
    stop("not emulated: " + in.text);
  }
}

/// A move may join the elements of a vector, or take them apart.
static void move(const Instruction &in, uint64_t *registers) {
  size_t results = in.firstCount, sources = in.operands.size() - results;
  uint64_t whole = 0;
  Type part = {Type::Unsigned, static_cast<uint8_t>(in.type.bits / sources)};
  for (size_t i = 0; i < sources; ++i)
    whole |= extend(part, registers[in.operands[results + i]]) << i * part.bits;
  part.bits = in.type.bits / results;
  for (size_t i = 0; i < results; ++i)
    registers[in.operands[i]] = extend(part, whole >> i * part.bits);
}

void ptx::compute(const Instruction &in, uint64_t *registers) {
  auto raw = [&](size_t i) {
    return i < in.operands.size() ? registers[in.operands[i]] : 0;
  };
  uint64_t &result = registers[in.operands[0]];
  if (in.opcode == Opcode::Mov) {
    move(in, registers);
  } else if (in.opcode == Opcode::Selp) {
    result = raw(3) & 1 ? raw(1) : raw(2);
  } else if (in.opcode == Opcode::Cvt) {
    result = in.has(Pair) ? convert(in, raw(1)) << 16 | convert(in, raw(2))
                          : convert(in, raw(1));
  } else if (isFloat(in.type)) {
    double a = toDouble(in.type, raw(1)), b = toDouble(in.type, raw(2));
    result = in.opcode == Opcode::Setp
                 ? compare(in, a, b, std::isunordered(a, b))
                 : fromDouble(in.type, computeFloat(in, a, b,
                                                    toDouble(in.type, raw(3))));
  } else {
    result = extend(
        {Type::Unsigned, static_cast<uint8_t>(in.type.bits << in.has(Wide))},
        computeInteger(in, registers));
  }
}
