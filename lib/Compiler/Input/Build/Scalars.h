// Arithmetic on single elements, of any type.

#ifndef SLUICE_LIB_COMPILER_INPUT_BUILD_SCALARS_H
#define SLUICE_LIB_COMPILER_INPUT_BUILD_SCALARS_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Builders.h"

namespace sluice {

/// A bool counts as unsigned, and any other signless integer as signed.
bool isUnsigned(mlir::Type element);

mlir::Type toSignless(mlir::Type element);

/// The type in which a result of type `element` is worked out, so that it is
/// rounded only once.
mlir::Type getWorkingType(mlir::Type element);

/// A maximum or a minimum.
struct Extremum {
  mlir::Type element;
  bool isMaximum;
  bool ignoresNan = false;
};

/// Values are signless. A type that is passed beside one says how to read it.
class ScalarBuilder : public mlir::ImplicitLocOpBuilder {
public:
  using ImplicitLocOpBuilder::ImplicitLocOpBuilder;
  using Predicate = mlir::arith::CmpIPredicate;

  virtual ~ScalarBuilder() = default;

  template <typename Op, typename... Arguments>
  mlir::Value emit(Arguments &&...arguments) {
    return finish(Op::create(*this, std::forward<Arguments>(arguments)...));
  }

  /// An integer, an index or a float.
  mlir::Value constant(mlir::Type type, int64_t value);
  mlir::Value constant(const llvm::APInt &value);
  mlir::Value constant(mlir::Type type, const llvm::APFloat &value);
  mlir::Value index(int64_t value) { return constant(getIndexType(), value); }

  mlir::Value add(mlir::Value a, mlir::Value b);
  mlir::Value subtract(mlir::Value a, mlir::Value b);
  mlir::Value multiply(mlir::Value a, mlir::Value b);
  mlir::Value isGreater(mlir::Type element, mlir::Value a, mlir::Value b,
                        bool orEqual = false);

  /// The identity of a maximum or a minimum.
  mlir::Value getNeutral(const Extremum &extremum);
  mlir::Value choose(const Extremum &extremum, mlir::Value a, mlir::Value b);

  /// `tosa.cast`: an integer wraps, and a float is rounded and saturates.
  mlir::Value convert(mlir::Value value, mlir::Type from, mlir::Type to);
  mlir::Value convert(mlir::Value value, mlir::Type to) {
    return convert(value, value.getType(), to);
  }
  /// The nearest integer of type `to` to a signed one that is at least as wide.
  mlir::Value saturate(mlir::Value value, mlir::Type to);

  /// `value * multiplier / 2^shift` as an i64, with ties rounded up. TOSA's
  /// double rounding first moves a product 2^30 away from zero.
  mlir::Value scale(mlir::Value value, mlir::Value multiplier,
                    mlir::Value shift, bool roundsTwice = false);

protected:
  /// Sees what `emit` has just made, and may replace it.
  virtual mlir::Value finish(mlir::Value fresh) { return fresh; }

private:
  mlir::Value roundToInteger(mlir::Value value, mlir::Type to);
};

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_INPUT_BUILD_SCALARS_H
