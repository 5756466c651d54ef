// The `sluice_mma` dialect, and the interface of MMA schedules.

#ifndef SLUICE_TARGET_GPU_MMA_DIALECT_H
#define SLUICE_TARGET_GPU_MMA_DIALECT_H

#include "sluice/Dialect/Dialect.h"

#include "sluice/Target/GPU/MMA/Dialect.h.inc"
#include "sluice/Target/GPU/MMA/Enums.h.inc"
#include "sluice/Target/GPU/MMA/Schedule.h.inc"

#define GET_TYPEDEF_CLASSES
#include "sluice/Target/GPU/MMA/Types.h.inc"

#define GET_OP_CLASSES
#include "sluice/Target/GPU/MMA/Ops.h.inc"

namespace sluice::mma {

/// The bytes that a `sluice_mma.copy` fills.
inline constexpr int64_t kCopyBytes = 16;

} // namespace sluice::mma

#endif // SLUICE_TARGET_GPU_MMA_DIALECT_H
