// What the tiling passes share.

#ifndef SLUICE_CODEGEN_TILING_H
#define SLUICE_CODEGEN_TILING_H

#include "sluice/Dialect/LoweringConfig.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/Transforms/TileUsingInterface.h"

namespace sluice {

/// The linalg ops on tensors in `function`, in program order.
llvm::SmallVector<mlir::linalg::LinalgOp>
getComputeOps(mlir::func::FuncOp function);

/// Gives each of `ops` that has no config the root's, mapped onto its loops.
void propagateConfig(llvm::ArrayRef<mlir::linalg::LinalgOp> ops);

/// The sizes of a level for the loops of one type. They are 0 for other loops
/// and for those that one tile covers.
llvm::SmallVector<int64_t> getTileSizes(mlir::linalg::LinalgOp op,
                                        TilingLevel level,
                                        mlir::utils::IteratorType type);

/// The op that produces `use`, if it can run within any tile of the user
/// without computing an element twice.
mlir::linalg::LinalgOp getPointwiseProducer(mlir::OpOperand &use);

/// Tiles `op` by `sizes`, fuses those of its producers that are in `fusable`,
/// and erases what that leaves unused. Returns the ops in the tile, which is
/// the untouched ones when all sizes are 0.
mlir::FailureOr<llvm::SmallVector<mlir::linalg::LinalgOp>>
tileAndFuse(mlir::linalg::LinalgOp op, llvm::ArrayRef<int64_t> sizes,
            llvm::ArrayRef<mlir::linalg::LinalgOp> fusable,
            const mlir::scf::SCFTilingOptions &loops = {});

/// Folds sizes, shrinks temporaries to their tiles and merges equal tiles.
mlir::LogicalResult simplifyTiles(mlir::func::FuncOp function);

} // namespace sluice

#endif // SLUICE_CODEGEN_TILING_H
