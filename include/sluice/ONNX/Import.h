// Reads ONNX models, and declares the pass that imports them.

#ifndef SLUICE_ONNX_IMPORT_H
#define SLUICE_ONNX_IMPORT_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/Pass/Pass.h"
#include "llvm/Support/MemoryBuffer.h"

namespace sluice {

/// Returns a module of one `sluice.onnx_model`, or null after reporting an
/// error. External data is looked for in the folder that the buffer's name has.
mlir::OwningOpRef<mlir::ModuleOp> readONNX(llvm::MemoryBuffer &file,
                                           mlir::MLIRContext *context);

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "sluice/ONNX/Passes.h.inc"

} // namespace sluice

#endif // SLUICE_ONNX_IMPORT_H
