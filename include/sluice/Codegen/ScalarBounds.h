// Expresses a kernel's sizes in its scalars, so that the host can work them
// out before it starts the kernel.

#ifndef SLUICE_CODEGEN_SCALARBOUNDS_H
#define SLUICE_CODEGEN_SCALARBOUNDS_H

#include "mlir/Analysis/Presburger/IntegerRelation.h"
#include "mlir/IR/AffineMap.h"
#include "mlir/IR/Builders.h"

namespace sluice {

/// A closed bound of `size` in which symbol `i` stands for `sluice.scalar i`.
mlir::FailureOr<mlir::AffineExpr>
boundInScalars(mlir::OpFoldResult size, mlir::presburger::BoundType type,
               mlir::MLIRContext *context);

/// The map from the scalars, as far as `expr` reads them, to `expr`.
mlir::AffineMap getMapOfScalars(mlir::AffineExpr expr);

/// Computes `expr` inside the kernel.
mlir::Value evaluateOnScalars(mlir::ImplicitLocOpBuilder &builder,
                              mlir::AffineExpr expr);

} // namespace sluice

#endif // SLUICE_CODEGEN_SCALARBOUNDS_H
