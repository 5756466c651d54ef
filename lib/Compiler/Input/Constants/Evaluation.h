// Computes the results of ops whose operands are constants.

#ifndef SLUICE_LIB_COMPILER_INPUT_CONSTANTS_EVALUATION_H
#define SLUICE_LIB_COMPILER_INPUT_CONSTANTS_EVALUATION_H

#include "ConstantData.h"

#include "sluice/Analysis/Weights.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace sluice {

/// Whether a result is so much larger than the `stored` elements that it
/// depends on that it should be computed at run time.
inline bool growsTooMuch(int64_t result, int64_t stored) {
  return result > std::max<int64_t>(2 * stored, kMaxSmallElements);
}

/// The results of a generic, or none: if it reads anything but constants, has
/// an op or a value that the evaluator does not define, grows too much, would
/// widen a weight, or takes too long.
std::vector<TensorData> evaluateGeneric(mlir::linalg::GenericOp op);

/// The result of a slice, a pad or a pack of constants, if `op` is one and does
/// not grow too much.
std::optional<TensorData> evaluateMovement(mlir::Operation *op);

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_INPUT_CONSTANTS_EVALUATION_H
