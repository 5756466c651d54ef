// The passes that cut a program into kernels and the dispatches that run them.

#ifndef SLUICE_DISPATCH_PASSES_H
#define SLUICE_DISPATCH_PASSES_H

#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Pass/Pass.h"

namespace sluice {

/// On one of several programs: the names of its targets' variants.
inline constexpr llvm::StringLiteral kVariantsAttrName = "sluice.variants";

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "sluice/Dispatch/Passes.h.inc"

} // namespace sluice

#endif // SLUICE_DISPATCH_PASSES_H
