// Takes zero points out of an integer matmul. With wrapping arithmetic,
// `sum((a - z) * b)` is exactly `sum(a * b) - z * sum(b)`.

#ifndef SLUICE_LIB_COMPILER_TARGET_CPU_LAYOUTS_ZEROPOINTS_H
#define SLUICE_LIB_COMPILER_TARGET_CPU_LAYOUTS_ZEROPOINTS_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace sluice::cpu {

/// Whether `input` has a plain dimension for each reduction loop of its op.
bool canSum(mlir::OpOperand &input);

/// Subtracts from the result of `op` the product of `scale`, which
/// `isSameForAllTerms`, and the sum of `term` over the reduction loops. Both
/// are values of its body, and `term` is computed from an input that `canSum`.
void subtractScaledSum(mlir::linalg::GenericOp op, mlir::Value scale,
                       mlir::Value term);

} // namespace sluice::cpu

#endif // SLUICE_LIB_COMPILER_TARGET_CPU_LAYOUTS_ZEROPOINTS_H
