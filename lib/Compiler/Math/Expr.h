// Builds arith ops from C++ formulas. A formula serves scalars and vectors of
// any shape alike.

#ifndef SLUICE_LIB_COMPILER_MATH_EXPR_H
#define SLUICE_LIB_COMPILER_MATH_EXPR_H

#include "Coefficients.h"

#include "mlir/IR/Builders.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <concepts>
#include <limits>
#include <variant>

namespace sluice::numerics {

inline constexpr double Infinity = std::numeric_limits<double>::infinity();
inline constexpr double NotANumber = std::numeric_limits<double>::quiet_NaN();

/// What the machine has instructions for.
struct Machine {
  bool fma = true;
  bool rounding = true;
  bool f16Conversions = true;
  bool roundsBF16 = false;
  bool f64 = true;
};

/// Inserts ops before `op`, at its location.
struct Emitter : mlir::ImplicitLocOpBuilder {
  Emitter(mlir::Operation *op, Machine machine)
      : ImplicitLocOpBuilder(op->getLoc(), op), machine(machine) {}
  Machine machine;
};

/// The layout of a float type.
struct FloatFormat {
  int width;
  int mantissa; ///< Stored bits, without the implicit one.
  int bias;

  double smallestNormal() const;
  int64_t mantissaMask() const { return (int64_t{1} << mantissa) - 1; }
  /// The bits of the nearest f32 or f64 to `value`.
  int64_t bitsOf(double value) const;
};

/// An SSA value of float or integer elements, and the place where ops on it go.
class Expr {
public:
  Expr(Emitter &emitter, mlir::Value value)
      : emitter(&emitter), ssaValue(value) {}

  mlir::Value value() const { return ssaValue; }
  mlir::Type type() const { return ssaValue.getType(); }
  mlir::Type element() const;
  bool isFloat() const { return llvm::isa<mlir::FloatType>(element()); }
  Emitter &builder() const { return *emitter; }
  const Machine &machine() const { return emitter->machine; }
  FloatFormat format() const;
  const Coefficients &coefficients() const {
    return element().isF32() ? F32Coefficients : F64Coefficients;
  }

  /// This shape with other elements.
  mlir::Type typeWith(mlir::Type element) const;
  /// A constant of this type.
  Expr splat(double constant) const;
  Expr splatInteger(int64_t constant) const;

  Expr wrap(mlir::Value other) const { return {*emitter, other}; }
  template <typename OpT, typename... Args>
  Expr emit(Args &&...args) const {
    return wrap(OpT::create(*emitter, std::forward<Args>(args)...));
  }

private:
  Emitter *emitter;
  mlir::Value ssaValue;
};

/// An `Expr`, or a C++ number that takes the type of the other operand.
class Operand {
public:
  Operand(Expr expr) : held(expr) {}
  Operand(double constant) : held(constant) {}
  Operand(std::integral auto constant) : held(static_cast<int64_t>(constant)) {}

  const Expr *getIfExpr() const { return std::get_if<Expr>(&held); }
  Expr like(Expr model) const;

private:
  std::variant<Expr, double, int64_t> held;
};

// Integers are signed, except to `>>`. Every float comparison but `!=` is false
// for NaN.
Expr operator+(Operand a, Operand b);
Expr operator-(Operand a, Operand b);
Expr operator*(Operand a, Operand b);
Expr operator/(Operand a, Operand b);
Expr operator&(Operand a, Operand b);
Expr operator|(Operand a, Operand b);
Expr operator^(Operand a, Operand b);
Expr operator<<(Operand a, Operand b);
Expr operator>>(Operand a, Operand b);
Expr operator<(Operand a, Operand b);
Expr operator<=(Operand a, Operand b);
Expr operator>(Operand a, Operand b);
Expr operator>=(Operand a, Operand b);
Expr operator==(Operand a, Operand b);
Expr operator!=(Operand a, Operand b);
Expr operator-(Expr x);
Expr operator~(Expr x);
Expr shiftRightSigned(Operand a, Operand b);
Expr lessUnsigned(Operand a, Operand b);

Expr select(Expr condition, Operand ifTrue, Operand ifFalse);
/// These keep a NaN in `x`, and are one instruction on x86, unlike
/// `arith.minimumf`.
Expr atMost(Expr x, Operand limit);
Expr atLeast(Expr x, Operand limit);
Expr clamp(Expr x, Operand low, Operand high);

Expr abs(Expr x);
Expr sqrt(Expr x);
Expr copySign(Operand magnitude, Expr sign);
Expr signBit(Expr x);
Expr isNaN(Expr x);
Expr isFinite(Expr x);

/// `a * b + c`, fused if the machine can.
Expr mulAdd(Expr a, Operand b, Operand c);
Expr polynomial(Expr x, llvm::ArrayRef<double> coefficients);
/// `x + x^3 P(x^2)`.
Expr oddPolynomial(Expr x, llvm::ArrayRef<double> coefficients);

/// Bit casts. `fromBits` gives f32 or f64 unless told otherwise.
Expr toBits(Expr x);
Expr fromBits(Expr bits, mlir::Type element = {});
/// Converts a float or a signed integer to another float type.
Expr toFloat(Expr x, mlir::Type element);
/// Converts a float to a signed integer of its own width, toward zero.
Expr toInteger(Expr x);
/// Change an integer's width.
Expr resizeUnsigned(Expr x, unsigned width);
Expr resizeSigned(Expr x, unsigned width);

using Exprs = llvm::SmallVector<Expr, 4>;

/// Returns `update()` if any lane of `condition` is set, and otherwise
/// `values`.
Exprs ifAnyLane(Expr condition, const Exprs &values,
                llvm::function_ref<Exprs()> update);
/// Applies `step` to `state` once, and again while any lane of `more(state)` is
/// set: at most `maxTrips` times.
Exprs repeatWhileAnyLane(const Exprs &state, int64_t maxTrips,
                         llvm::function_ref<Exprs(const Exprs &)> step,
                         llvm::function_ref<Expr(const Exprs &)> more);
/// Runs scalar code on each lane of `x` in a loop. Its results have the types
/// of `models`.
Exprs forEachLane(Expr x, const Exprs &models,
                  llvm::function_ref<Exprs(Expr)> body);

} // namespace sluice::numerics

#endif // SLUICE_LIB_COMPILER_MATH_EXPR_H
