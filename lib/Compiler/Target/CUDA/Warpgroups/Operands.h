// The operands that Hopper's copy engine can bring to its warpgroups.

#ifndef SLUICE_LIB_COMPILER_TARGET_CUDA_WARPGROUPS_OPERANDS_H
#define SLUICE_LIB_COMPILER_TARGET_CUDA_WARPGROUPS_OPERANDS_H

#include "sluice/Codegen/MatmulAxes.h"
#include "sluice/Target/GPU/MMA/Dialect.h"

namespace sluice::cuda {

/// A warpgroup's threads, and the rows of its accumulators.
inline constexpr int64_t kWarpgroupSize = 128, kWarpgroupRows = 64;
/// A line in shared memory has the width of the widest swizzle. So its elements
/// are the depth of a step.
inline constexpr int64_t kLineBytes = 128, kLineElements = 64;

/// The shared memory of a ring of stages, with its barriers.
constexpr int64_t getRingBytes(int64_t rows, int64_t columns, int64_t stages) {
  return stages * ((rows + columns) * kLineBytes + 2 * sizeof(uint64_t));
}

/// Whether `op` is a matmul of 16-bit floats, and a tensor map can describe
/// both of its operands.
bool suitsTiledCopies(mlir::Operation *op);

/// Describes one operand of such an op, once that is a workgroup's tile of a
/// kernel. `terms` are its reduction loops. Null if the operand is no plain
/// slice of a dispatch's buffer.
mma::TilesOp emitTiles(mlir::ImplicitLocOpBuilder &b, const MatmulAxes &axes,
                       MatmulAxes::Axis axis, llvm::ArrayRef<unsigned> terms,
                       mma::FragmentType type);

} // namespace sluice::cuda

#endif // SLUICE_LIB_COMPILER_TARGET_CUDA_WARPGROUPS_OPERANDS_H
