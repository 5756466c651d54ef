// What the front end and the back ends both ask of tensor IR. Nothing here
// needs the `sluice` dialect.

#ifndef SLUICE_ANALYSIS_TENSORS_H
#define SLUICE_ANALYSIS_TENSORS_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace sluice {

/// The sizes of `tensor`, taken from its destination if it has one, so that
/// they do not count as a use of the op that computes it.
llvm::SmallVector<mlir::OpFoldResult>
createSizes(mlir::OpBuilder &builder, mlir::Location loc, mlir::Value tensor);

/// A `tensor.empty` of exactly `type`. Only the dynamic ones among `sizes` are
/// used.
mlir::Value createEmpty(mlir::OpBuilder &builder, mlir::Location loc,
                        mlir::RankedTensorType type,
                        llvm::ArrayRef<mlir::OpFoldResult> sizes);

/// A `tensor.empty` of exactly the type and sizes of `tensor`.
mlir::Value createEmptyLike(mlir::OpBuilder &builder, mlir::Location loc,
                            mlir::Value tensor);

/// `value` as a tensor of `type`, through a `tensor.cast` if need be.
mlir::Value castTensor(mlir::OpBuilder &builder, mlir::Location loc,
                       mlir::Value value, mlir::Type type);

/// A generic with one result. The loops that this lacks are reductions.
mlir::Value
createGeneric(mlir::ImplicitLocOpBuilder &b, mlir::ValueRange inputs,
              mlir::Value init, llvm::ArrayRef<mlir::AffineMap> maps,
              llvm::function_ref<mlir::Value(mlir::ImplicitLocOpBuilder &,
                                             mlir::ValueRange)>
                  body);

/// The bytes of a dense constant or of a resource, as MLIR holds them: one
/// element for a splat, and one bit for a dense `i1`.
std::optional<llvm::ArrayRef<char>> getRawData(mlir::Attribute constant);

} // namespace sluice

#endif // SLUICE_ANALYSIS_TENSORS_H
