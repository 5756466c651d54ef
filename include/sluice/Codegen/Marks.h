// The attributes by which a target's layout passes steer the forming of
// kernels, and those that tell the stages of a kernel apart.

#ifndef SLUICE_CODEGEN_MARKS_H
#define SLUICE_CODEGEN_MARKS_H

#include "llvm/ADT/StringRef.h"

namespace sluice {

/// On a reduction: its kernel should become an earlier stage of the kernel that
/// reads its result. In a kernel, it marks the root of each earlier stage.
inline constexpr llvm::StringLiteral kJoinAttrName = "sluice.join";

/// On each op of an earlier stage: a number that tells it from other stages.
inline constexpr llvm::StringLiteral kStageAttrName = "sluice.stage";

/// On a `tensor.pad`: products too should read it in place.
inline constexpr llvm::StringLiteral kInPlaceAttrName = "sluice.in_place";

} // namespace sluice

#endif // SLUICE_CODEGEN_MARKS_H
