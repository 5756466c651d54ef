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

} // namespace sluice

#endif // SLUICE_ANALYSIS_WEIGHTS_H
