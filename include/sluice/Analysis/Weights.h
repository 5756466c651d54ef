// What several phases ask of weights, and of the bodies that decode them.

#ifndef SLUICE_ANALYSIS_WEIGHTS_H
#define SLUICE_ANALYSIS_WEIGHTS_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace sluice {

/// A constant of at most this many elements, such as a bias, may be widened or
/// stored twice.
inline constexpr int64_t kMaxSmallElements = 4096;

/// Whether `type`, or its element type, has 8 or 16 bits.
bool isNarrow(mlir::Type type);

/// The constant that `tensor` is, or that elementwise ops and pads make it from
/// with no other tensor. Otherwise null.
mlir::Attribute findWeight(mlir::Value tensor);

/// The values in the body of `op` that `scalar` is computed from, with itself.
llvm::SetVector<mlir::Value> getSliceOfBody(mlir::linalg::LinalgOp op,
                                            mlir::Value scalar);

/// The inputs of `op` that `scalar`, a value in its body, is computed from.
llvm::SmallVector<mlir::OpOperand *> getInputsOf(mlir::linalg::LinalgOp op,
                                                 mlir::Value scalar);

/// Computes `scalar` again, from `elements` of those inputs.
mlir::Value recompute(mlir::OpBuilder &builder, mlir::linalg::LinalgOp op,
                      mlir::Value scalar, mlir::ValueRange elements);

/// Whether `scalar` is computed only from inputs of `op` that plain parallel
/// loops index, and so is the same throughout each reduction.
bool isSameForAllTerms(mlir::linalg::LinalgOp op, mlir::Value scalar);

/// Replaces the uses of the result of `op` by an elementwise op. Its body gets
/// an element of that result, one of `other`, which `map` indexes by the loops
/// of `op`, and `scalar`, which `isSameForAllTerms`.
void appendCorrection(
    mlir::linalg::LinalgOp op, mlir::Value other, mlir::AffineMap map,
    mlir::Value scalar,
    llvm::function_ref<mlir::Value(mlir::ImplicitLocOpBuilder &, mlir::Value,
                                   mlir::Value, mlir::Value)>
        body);

} // namespace sluice

#endif // SLUICE_ANALYSIS_WEIGHTS_H
