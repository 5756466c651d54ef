// Scalars with operators, in which the lowerings write sizes and formulas.

#ifndef SLUICE_LIB_COMPILER_ONNX_NUMBER_H
#define SLUICE_LIB_COMPILER_ONNX_NUMBER_H

#include "mlir/IR/Value.h"

#include <variant>

namespace sluice::onnx {

class Builder;

/// Why a model cannot be imported. ONNX's library reports its own reasons by
/// exceptions, and the importer does the same. None leaves this library.
struct Refusal {
  std::string why;
  /// Set once the node is known.
  mlir::LocationAttr loc = {};
  /// Whether the node is understood, and would fail whenever it ran.
  bool failsAlways = false;
};

[[noreturn]] void refuse(const llvm::Twine &why);

inline void expect(bool holds, const llvm::Twine &otherwise) {
  if (!holds)
    refuse(otherwise);
}

/// A literal, or a scalar in the IR. A literal takes the type of the number
/// that it meets, and a size that is known is always a literal.
class Number {
public:
  Number() = default;
  template <std::integral T>
  Number(T integer) : literal(int64_t(integer)) {}
  Number(double real) : literal(real) {}
  /// `value` is signless, and `type` says how to read it.
  Number(Builder &b, mlir::Value value, mlir::Type type);

  bool exists() const { return value || literal.index() != 0; }
  /// The value of an integer or a bool, if it is a constant.
  std::optional<int64_t> getInteger() const;
  /// The same for any type.
  std::optional<double> getReal() const;
  /// Whether it is known to be `integer`.
  bool is(int64_t integer) const { return getInteger() == integer; }

  Builder *builder = nullptr;
  mlir::Value value;
  mlir::Type type;
  std::variant<std::monostate, int64_t, double> literal;
};

/// A list of numbers whose length may come from the model, and so is checked.
class Numbers : public llvm::SmallVector<Number, 4> {
public:
  using SmallVector::SmallVector;
  Numbers(llvm::ArrayRef<Number> numbers) : SmallVector(numbers) {}

  /// A negative position counts from the end.
  Number &operator[](int64_t position) { return begin()[locate(position)]; }
  const Number &operator[](int64_t position) const {
    return begin()[locate(position)];
  }
  /// Those from `first` up to `end`, which by default is the last.
  Numbers slice(int64_t first, std::optional<int64_t> end = {}) const;
  Numbers operator+(const Numbers &more) const;
  Number multiply() const;

private:
  size_t locate(int64_t position) const;
};
using Shape = Numbers;

// Integers wrap, and their division truncates.
Number operator+(const Number &a, const Number &b);
Number operator-(const Number &a, const Number &b);
Number operator*(const Number &a, const Number &b);
Number operator/(const Number &a, const Number &b);
Number operator%(const Number &a, const Number &b);
Number operator-(const Number &a);

Number operator&(const Number &a, const Number &b);
Number operator|(const Number &a, const Number &b);
Number operator^(const Number &a, const Number &b);
Number operator<<(const Number &a, const Number &b);
Number operator>>(const Number &a, const Number &b);
Number operator!(const Number &a);

Number operator<(const Number &a, const Number &b);
Number operator<=(const Number &a, const Number &b);
inline Number operator>(const Number &a, const Number &b) { return b < a; }
inline Number operator>=(const Number &a, const Number &b) { return b <= a; }
Number equals(const Number &a, const Number &b);

Number select(const Number &condition, const Number &a, const Number &b);
/// These return NaN if they get one.
Number min(const Number &a, const Number &b);
Number max(const Number &a, const Number &b);
Number clamp(const Number &x, const Number &least, const Number &most);
Number abs(const Number &x);
/// The remainder that has the sign of `b`.
Number modulo(const Number &a, const Number &b);
/// For `a` that is not negative.
inline Number divideUp(const Number &a, const Number &b) {
  return (a + b - 1) / b;
}

} // namespace sluice::onnx

#endif // SLUICE_LIB_COMPILER_ONNX_NUMBER_H
