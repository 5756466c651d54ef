// The passes that all targets share to turn a kernel into loops and vectors.

#ifndef SLUICE_CODEGEN_PASSES_H
#define SLUICE_CODEGEN_PASSES_H

#include "sluice/Dialect/Dialect.h"
#include "sluice/Dialect/LoweringConfig.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Pass/Pass.h"

namespace sluice {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "sluice/Codegen/Passes.h.inc"

} // namespace sluice

#endif // SLUICE_CODEGEN_PASSES_H
