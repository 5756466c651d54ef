// The passes that choose how tensors lie in a CPU's memory.

#ifndef SLUICE_TARGET_CPU_LAYOUTS_PASSES_H
#define SLUICE_TARGET_CPU_LAYOUTS_PASSES_H

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Pass/Pass.h"

namespace sluice {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "sluice/Target/CPU/Layouts/Passes.h.inc"

} // namespace sluice

#endif // SLUICE_TARGET_CPU_LAYOUTS_PASSES_H
