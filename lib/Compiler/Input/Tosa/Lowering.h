// What the lowerings of TOSA's ops share: their operands, and their results.

#ifndef SLUICE_LIB_COMPILER_INPUT_TOSA_LOWERING_H
#define SLUICE_LIB_COMPILER_INPUT_TOSA_LOWERING_H

#include "Build/TensorBuilder.h"

namespace sluice {

/// Lowers the ops of one function, one at a time and in order.
class TosaLowering : public TensorBuilder {
public:
  using TensorBuilder::TensorBuilder;

  /// Makes the users of `op` use what `lower` builds before it.
  mlir::LogicalResult replace(mlir::Operation *op,
                              llvm::function_ref<Values()> lower);

  /// Reports why the present op cannot be lowered. Returns no values.
  Values refuse(const llvm::Twine &why);
  /// Refuses the present op for its element types.
  Values refuseTypes();

  /// The signless tensor that stands for an operand.
  mlir::Value get(mlir::Value operand);
  /// The one element of an operand.
  mlir::Value getScalar(mlir::Value operand);
  /// The numbers in a `tosa.const_shape`.
  static llvm::SmallVector<int64_t> getShape(mlir::Value shape);

private:
  mlir::Value toResult(mlir::Value value, mlir::Type type);

  mlir::Operation *present = nullptr;
  llvm::DenseMap<mlir::Value, mlir::Value> signless;
};

/// Each of these lowers a family of ops. It returns nothing for any other op.
std::optional<Values> lowerElementwise(TosaLowering &b, mlir::Operation *op);
std::optional<Values> lowerReduction(TosaLowering &b, mlir::Operation *op);
std::optional<Values> lowerContraction(TosaLowering &b, mlir::Operation *op);
std::optional<Values> lowerMovement(TosaLowering &b, mlir::Operation *op);
std::optional<Values> lowerResize(TosaLowering &b, mlir::Operation *op);
std::optional<Values> lowerControlFlow(TosaLowering &b, mlir::Operation *op);

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_INPUT_TOSA_LOWERING_H
