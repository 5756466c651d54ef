// The view of a contraction or a convolution that all back ends share.

#ifndef SLUICE_ANALYSIS_CONTRACTION_H
#define SLUICE_ANALYSIS_CONTRACTION_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace sluice {

/// An op seen as `result[batch, m, n] += lhs[batch, m, k] * rhs[batch, k, n]`.
///
/// A loop's role follows only from which operands vary along it, and not from
/// how they are indexed. So a convolution is the matmul that im2col would make
/// of it, with its image loops in `m` and its filter loops in `k`, and a tile
/// of an op has the same view as the op. Each parallel loop is in exactly one
/// of `batch`, `m` and `n`, in the order of the result's dimensions. Any of
/// the lists may be empty, except `reductionLoops`.
struct Contraction {
  /// Succeeds for each op that `isMultiplyAccumulate` and `isRegular`. Its body
  /// may convert or offset the operands, and read further inputs that do not
  /// vary along a reduction loop, or that scale blocks of a narrow operand.
  static std::optional<Contraction> match(mlir::linalg::LinalgOp op);

  /// Whether the innermost dimension of the result is in `n`. A vector of
  /// results then needs a vector of `rhs` and only one element of `lhs`.
  bool hasInnermostN() const;

  mutable mlir::linalg::LinalgOp op;
  /// Of the loops that only one operand varies along, `rhs` has the innermost.
  /// So `lhs` may be the op's second input.
  mlir::OpOperand *lhs = nullptr, *rhs = nullptr;
  /// Both operands vary along `batch`, only `rhs` along `n`, and `rhs` does not
  /// vary along `m`.
  llvm::SmallVector<unsigned> batch, m, n;
  /// All reduction loops, and those of them that both operands vary along.
  llvm::SmallVector<unsigned> reductionLoops, k;
};

/// Whether the body of `op` is `acc + a * b` in f32, and no more.
bool hasPlainF32MultiplyAdd(mlir::linalg::LinalgOp op);

} // namespace sluice

#endif // SLUICE_ANALYSIS_CONTRACTION_H
