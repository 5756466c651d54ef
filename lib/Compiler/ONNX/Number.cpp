// Computes with literals at once, and emits ops for all other numbers.

#include "Builder.h"

#include "mlir/IR/Matchers.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::onnx;

void onnx::refuse(const Twine &why) { throw Refusal{why.str()}; }

Number::Number(onnx::Builder &b, Value value, Type type) {
  std::optional<int64_t> known = getConstantIntValue(value);
  if (known && type.isIndex()) {
    literal = *known;
    return;
  }
  builder = &b;
  this->value = value;
  this->type = type;
}

std::optional<int64_t> Number::getInteger() const {
  if (const auto *integer = std::get_if<int64_t>(&literal))
    return *integer;
  APInt bits;
  if (!value || !matchPattern(value, m_ConstantInt(&bits)))
    return std::nullopt;
  return isUnsigned(type) ? int64_t(bits.getZExtValue()) : bits.getSExtValue();
}

std::optional<double> Number::getReal() const {
  if (const auto *real = std::get_if<double>(&literal))
    return *real;
  FloatAttr real;
  if (value && matchPattern(value, m_Constant(&real)))
    return real.getValueAsDouble();
  return getInteger();
}

size_t Numbers::locate(int64_t position) const {
  expect(position >= -std::ssize(*this) && position < std::ssize(*this),
         "an input has too few dimensions, or a list too few entries");
  return position < 0 ? position + size() : position;
}

Numbers Numbers::slice(int64_t first, std::optional<int64_t> end) const {
  auto toBound = [&](int64_t position) {
    return position == std::ssize(*this) ? size() : locate(position);
  };
  size_t from = toBound(first), to = toBound(end.value_or(size()));
  return ArrayRef<Number>(*this).slice(from, std::max(from, to) - from);
}

Numbers Numbers::operator+(const Numbers &more) const {
  Numbers all = *this;
  all.append(more);
  return all;
}

Number Numbers::multiply() const {
  Number product = 1;
  for (const Number &factor : *this)
    product = product * factor;
  return product;
}

namespace {
/// Two numbers as values of one type, unless both are literals.
struct Pair {
  Pair(const Number &first, const Number &second) {
    expect(first.exists() && second.exists(), "an operand is missing");
    b = first.builder ? first.builder : second.builder;
    if (!b)
      return;
    type = first.value ? first.type : second.type;
    if (first.value && second.value && first.type != second.type) {
      expect(first.type.isIntOrIndex() && second.type.isIntOrIndex() &&
                 (first.type.isIndex() || second.type.isIndex()),
             "its operands differ in type");
      type = b->getIndexType();
    }
    x = b->getValue(first, type);
    y = b->getValue(second, type);
  }

  bool isFloat() const { return isa<FloatType>(type); }

  /// `void` stands for an op that does not exist.
  template <typename Float, typename Signed, typename Unsigned = Signed>
  Number emit() {
    if (!isFloat())
      return {*b,
              isUnsigned(type) ? b->emit<Unsigned>(x, y)
                               : b->emit<Signed>(x, y),
              type};
    if constexpr (std::is_void_v<Float>)
      refuse("it needs integers");
    else
      return {*b, b->emit<Float>(x, y), type};
  }

  onnx::Builder *b;
  Type type;
  Value x, y;
};
} // namespace

/// `onIntegers` returns nothing if it overflows.
template <typename Float, typename Signed, typename Unsigned = Signed>
static Number combine(const Number &a, const Number &b, auto onIntegers,
                      auto onReals) {
  Pair pair(a, b);
  if (pair.b)
    return pair.emit<Float, Signed, Unsigned>();
  if (!a.getInteger() || !b.getInteger())
    return double(onReals(*a.getReal(), *b.getReal()));
  std::optional<int64_t> result = onIntegers(*a.getInteger(), *b.getInteger());
  expect(result.has_value(), "a size overflows, or is divided by zero");
  return *result;
}

template <typename Signed, typename Unsigned = Signed>
static Number combineBits(const Number &a, const Number &b, auto onIntegers) {
  return combine<void, Signed, Unsigned>(
      a, b, onIntegers,
      [](double, double) -> double { refuse("it needs integers"); });
}

/// Applies `divide`, unless that is undefined.
static auto guardDivision(auto divide) {
  return [=](int64_t x, int64_t y) {
    return y == 0 || (y == -1 && x == INT64_MIN) ? std::nullopt
                                                 : std::optional(divide(x, y));
  };
}

Number onnx::operator+(const Number &a, const Number &b) {
  return combine<arith::AddFOp, arith::AddIOp>(a, b, llvm::checkedAdd<int64_t>,
                                               std::plus());
}

Number onnx::operator-(const Number &a, const Number &b) {
  return combine<arith::SubFOp, arith::SubIOp>(a, b, llvm::checkedSub<int64_t>,
                                               std::minus());
}

Number onnx::operator*(const Number &a, const Number &b) {
  return combine<arith::MulFOp, arith::MulIOp>(a, b, llvm::checkedMul<int64_t>,
                                               std::multiplies());
}

Number onnx::operator/(const Number &a, const Number &b) {
  return combine<arith::DivFOp, arith::DivSIOp, arith::DivUIOp>(
      a, b, guardDivision(std::divides()), std::divides());
}

Number onnx::operator%(const Number &a, const Number &b) {
  return combine<arith::RemFOp, arith::RemSIOp, arith::RemUIOp>(
      a, b, guardDivision(std::modulus()),
      [](double x, double y) { return std::fmod(x, y); });
}

Number onnx::operator-(const Number &a) {
  return a.value && isa<FloatType>(a.type) ? a.builder->apply<arith::NegFOp>(a)
                                           : 0 - a;
}

Number onnx::operator&(const Number &a, const Number &b) {
  return combineBits<arith::AndIOp>(a, b, std::bit_and());
}

Number onnx::operator|(const Number &a, const Number &b) {
  return combineBits<arith::OrIOp>(a, b, std::bit_or());
}

Number onnx::operator^(const Number &a, const Number &b) {
  return combineBits<arith::XOrIOp>(a, b, std::bit_xor());
}

Number onnx::operator<<(const Number &a, const Number &b) {
  return combineBits<arith::ShLIOp>(
      a, b, [](int64_t x, int64_t y) { return x << y; });
}

Number onnx::operator>>(const Number &a, const Number &b) {
  return combineBits<arith::ShRSIOp, arith::ShRUIOp>(
      a, b, [](int64_t x, int64_t y) { return x >> y; });
}

Number onnx::operator!(const Number &a) { return a ^ 1; }

static Number compare(const Number &a, const Number &b,
                      arith::CmpFPredicate onFloats,
                      arith::CmpIPredicate onSigned,
                      arith::CmpIPredicate onUnsigned, auto onLiterals) {
  Pair pair(a, b);
  if (!pair.b)
    return a.getInteger() && b.getInteger()
               ? onLiterals(*a.getInteger(), *b.getInteger())
               : onLiterals(*a.getReal(), *b.getReal());
  Value holds =
      pair.isFloat()
          ? pair.b->emit<arith::CmpFOp>(onFloats, pair.x, pair.y)
          : pair.b->emit<arith::CmpIOp>(
                isUnsigned(pair.type) ? onUnsigned : onSigned, pair.x, pair.y);
  return {*pair.b, holds, holds.getType()};
}

Number onnx::operator<(const Number &a, const Number &b) {
  return compare(a, b, arith::CmpFPredicate::OLT, arith::CmpIPredicate::slt,
                 arith::CmpIPredicate::ult, std::less());
}

Number onnx::operator<=(const Number &a, const Number &b) {
  return compare(a, b, arith::CmpFPredicate::OLE, arith::CmpIPredicate::sle,
                 arith::CmpIPredicate::ule, std::less_equal());
}

Number onnx::equals(const Number &a, const Number &b) {
  return compare(a, b, arith::CmpFPredicate::OEQ, arith::CmpIPredicate::eq,
                 arith::CmpIPredicate::eq, std::equal_to());
}

Number onnx::select(const Number &condition, const Number &a, const Number &b) {
  Pair pair(a, b);
  std::optional<int64_t> known = condition.getInteger();
  if (known && pair.b)
    return {*pair.b, *known ? pair.x : pair.y, pair.type};
  if (known)
    return *known ? a : b;
  onnx::Builder &builder = *condition.builder;
  expect(condition.type.isInteger(1), "a condition must be a bool");
  if (!pair.b) {
    assert(a.getInteger() && b.getInteger() && "a float needs a type");
    pair.type = builder.getIndexType();
    pair.x = builder.getValue(a, pair.type);
    pair.y = builder.getValue(b, pair.type);
  }
  return {builder,
          builder.emit<arith::SelectOp>(condition.value, pair.x, pair.y),
          pair.type};
}

Number onnx::min(const Number &a, const Number &b) {
  auto least = [](auto x, auto y) { return std::min(x, y); };
  return combine<arith::MinimumFOp, arith::MinSIOp, arith::MinUIOp>(a, b, least,
                                                                    least);
}

Number onnx::max(const Number &a, const Number &b) {
  auto most = [](auto x, auto y) { return std::max(x, y); };
  return combine<arith::MaximumFOp, arith::MaxSIOp, arith::MaxUIOp>(a, b, most,
                                                                    most);
}

Number onnx::clamp(const Number &x, const Number &least, const Number &most) {
  return min(max(x, least), most);
}

Number onnx::abs(const Number &x) {
  if (x.value && isa<FloatType>(x.type))
    return x.builder->apply<math::AbsFOp>(x);
  return x.value && isUnsigned(x.type) ? x : max(x, -x);
}

Number onnx::modulo(const Number &a, const Number &b) {
  Number rest = a % b;
  Number wraps = ((rest < 0) ^ (b < 0)) & !equals(rest, 0);
  rest = select(wraps, rest + b, rest);
  return rest.value && isa<FloatType>(rest.type)
             ? rest.builder->apply<math::CopySignOp>(rest, b)
             : rest;
}
