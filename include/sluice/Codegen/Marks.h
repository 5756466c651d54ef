// The attributes by which a target's layout passes steer the forming of
// kernels, and those that tell a kernel's fused producers apart.

#ifndef SLUICE_CODEGEN_MARKS_H
#define SLUICE_CODEGEN_MARKS_H

#include "llvm/ADT/StringRef.h"

namespace sluice {

/// On a reduction: its kernel should become a fused producer in the kernel that
/// reads its result. In a kernel, it marks the root of each fused producer.
inline constexpr llvm::StringLiteral kJoinAttrName = "sluice.join";

/// On each op of a fused producer: a number that tells it from the others.
inline constexpr llvm::StringLiteral kFusedProducerAttrName = "sluice.producer";

/// On a `tensor.pad`: contractions too should read it in place.
inline constexpr llvm::StringLiteral kInPlaceAttrName = "sluice.in_place";

/// On a generic whose body stores to a buffer, so that each point must run just
/// once. It is true if the last parallel loop runs along the buffer's rows, and
/// no other index of an access depends on that loop.
inline constexpr llvm::StringLiteral kStoresAttrName = "sluice.stores";

} // namespace sluice

#endif // SLUICE_CODEGEN_MARKS_H
