// Sees an op as a sum of products of two matrices.

#ifndef SLUICE_CODEGEN_MATRIXPRODUCT_H
#define SLUICE_CODEGEN_MATRIXPRODUCT_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/TypeUtilities.h"

namespace sluice {

/// A contraction or a convolution whose body only widens, multiplies and adds.
/// Its axes follow from its indexing maps, so its tiles have the same.
struct MatrixProduct {
  enum Axis : uint8_t { Rows, Columns, Depth };

  static std::optional<MatrixProduct> match(mlir::linalg::LinalgOp op);

  mlir::Type getFactorType() const {
    return mlir::getElementTypeOrSelf(factors[Rows]->get());
  }

  /// By axis. The columns are the result's last loop that only one factor
  /// reads, and the rows its last that only the other reads. The depth is the
  /// last reduction loop that both read without a window.
  std::array<unsigned, 3> loops;
  /// The factor that has the rows, and the one that has the columns.
  std::array<mlir::OpOperand *, 2> factors;
};

} // namespace sluice

#endif // SLUICE_CODEGEN_MATRIXPRODUCT_H
