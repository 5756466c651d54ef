// What the passes that prefetch share.

#ifndef SLUICE_LIB_TARGET_CPU_PREFETCH_H
#define SLUICE_LIB_TARGET_CPU_PREFETCH_H

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace sluice::cpu {

inline constexpr int64_t kCacheLineBytes = 64;

/// Whether `index` changes with the iterations of `loop`.
bool dependsOn(mlir::Value index, mlir::scf::ForOp loop);

/// Fetches `count` elements of a buffer of static shape, from `distance` past
/// the one at `indices`. They may lie outside it.
void emitPrefetches(mlir::ImplicitLocOpBuilder &b, mlir::Value buffer,
                    mlir::ValueRange indices, mlir::Value distance,
                    int64_t count);

} // namespace sluice::cpu

#endif // SLUICE_LIB_TARGET_CPU_PREFETCH_H
