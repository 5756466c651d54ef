// Expresses dynamic sizes as polynomials in the sizes of a function's
// arguments.

#ifndef SLUICE_LIB_COMPILER_INPUT_SIZES_SIZEANALYSIS_H
#define SLUICE_LIB_COMPILER_INPUT_SIZES_SIZEANALYSIS_H

#include "Polynomial.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Builders.h"

namespace sluice {

/// Follows `index` and `i64` arithmetic and the shapes of tensors. What it
/// cannot see through is a variable. It assumes that small multiples of
/// products of sizes do not overflow.
///
/// Ask about values in the order of the program, and erase no op while the
/// analysis is in use.
class SizeAnalysis {
public:
  static bool isTracked(mlir::Type type) {
    return type.isIndex() || type.isSignlessInteger(64);
  }

  /// The value of an integer whose type is tracked.
  Polynomial get(mlir::OpFoldResult value);
  /// The size of a tensor's dimension.
  Polynomial get(mlir::Value tensor, int64_t dimension);
  llvm::SmallVector<Polynomial> getShape(mlir::Value tensor);

  /// The value of an `i1`, if it is known.
  std::optional<bool> decide(mlir::Value condition);

  /// Takes `condition` to hold in all later answers.
  void assume(mlir::Value condition);

  /// Likewise for `a >= b`, and for a number that is a tensor's size.
  void assumeAtLeast(const Polynomial &a, const Polynomial &b);
  void assumeSize(const Polynomial &size);

  /// Whether `polynomial` is the variable that stands for `value` itself.
  bool isOpaque(mlir::Value value, const Polynomial &polynomial) const;

  /// Computes `polynomial` as `type`. A `tensor.dim` is put just after its
  /// tensor's definition.
  mlir::Value materialize(mlir::OpBuilder &builder, mlir::Location loc,
                          const Polynomial &polynomial, mlir::Type type);

private:
  /// An integer, with `kScalar`, or a tensor with one of its dimensions.
  using Key = std::pair<mlir::Value, int64_t>;
  static constexpr int64_t kScalar = -1;

  struct Variable {
    Key key;
    /// Whether it is known to be neither negative nor huge.
    bool isSize;
    /// What it was assumed to equal, in terms of earlier variables.
    std::optional<Polynomial> replacement;
    /// The integer itself, or the `tensor.dim` once there is one.
    mlir::Value value;
  };

  Polynomial lookUp(Key key);
  Polynomial deriveScalar(mlir::Operation *op);
  Polynomial deriveSize(mlir::OpResult tensor, int64_t dimension);
  Polynomial derive(mlir::AffineExpr expression, mlir::ValueRange dimensions,
                    mlir::ValueRange symbols);
  Polynomial substitute(const Polynomial &polynomial) const;
  bool yieldsSize(mlir::Operation *op);
  bool cannotOverflow(const Polynomial &polynomial) const;
  bool isAtLeast(const Polynomial &a, const Polynomial &b,
                 int64_t margin = 0) const;
  std::optional<bool> compare(mlir::arith::CmpIPredicate predicate,
                              const Polynomial &a, const Polynomial &b) const;
  mlir::Value getValue(Variable &variable);

  llvm::DenseMap<Key, Polynomial> known;
  std::vector<Variable> variables;
  llvm::DenseSet<mlir::Value> assumed;
  /// The lower bounds that were assumed, of sums without a constant term.
  std::map<Polynomial::Terms, int64_t> leastValues;
};

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_INPUT_SIZES_SIZEANALYSIS_H
