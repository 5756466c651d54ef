// Builds the small pieces of IR that several of the front end's passes need.

#ifndef SLUICE_LIB_COMPILER_INPUT_BUILDERS_H
#define SLUICE_LIB_COMPILER_INPUT_BUILDERS_H

#include "sluice/Analysis/Tensors.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/ReshapeOpsUtils.h"

namespace sluice {

constexpr llvm::StringLiteral kConfigName = "lowering_config";

/// Whether the user gave `op` a config. The config has a size for each of the
/// op's loops, so the loops must not change.
inline bool hasOwnConfig(mlir::Operation *op) {
  return op->hasAttr(kConfigName);
}

/// Whether this is i4 or i48, which TOSA has but which are stored in wider
/// types.
inline bool isStoredWider(mlir::Type type) {
  return type.isSignlessInteger(4) || type.isSignlessInteger(48);
}

/// The same bits, as elements of another type of the same width.
mlir::ElementsAttr reinterpret(mlir::ElementsAttr value, mlir::Type element);

/// An integer or an index as an index.
mlir::Value castToIndex(mlir::OpBuilder &builder, mlir::Location loc,
                        mlir::Value value);

mlir::Value createFill(mlir::OpBuilder &builder, mlir::Location loc,
                       mlir::Value scalar, mlir::Value init);

/// A generic without inputs, which sets each element of `init` to a function of
/// its indices.
mlir::Value createIndexed(
    mlir::OpBuilder &builder, mlir::Location loc, mlir::Value init,
    llvm::function_ref<mlir::Value(mlir::ValueRange indices)> element);

/// Reshapes `source` to `type`, whose dimensions have `sizes`. Each group of
/// source dimensions is collapsed, then expanded to the corresponding group of
/// the result's.
mlir::Value
createReshape(mlir::OpBuilder &builder, mlir::Location loc, mlir::Value source,
              llvm::ArrayRef<mlir::ReassociationIndices> sourceGroups,
              llvm::ArrayRef<mlir::ReassociationIndices> resultGroups,
              mlir::RankedTensorType type,
              llvm::ArrayRef<mlir::OpFoldResult> sizes);

/// Makes the body of `op` see `tensor` through `map`, as a new last input.
mlir::BlockArgument appendInput(mlir::linalg::GenericOp op, mlir::Value tensor,
                                mlir::AffineMap map);

/// The one use of `tensor` that does not just ask for its sizes, or null.
mlir::OpOperand *getOnlyUse(mlir::Value tensor);

/// Whether `op` writes each element of `init` exactly once.
bool writesEachElementOnce(mlir::linalg::GenericOp op, mlir::OpOperand &init);

/// Replaces the types of `op` by others of the same bits, in a function's
/// signature and in a TOSA constant too.
void retype(mlir::Operation *op, mlir::AttrTypeReplacer &replacer);

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_INPUT_BUILDERS_H
