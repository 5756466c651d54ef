// What a kernel says when one of its assertions fails.

#ifndef SLUICE_CODEGEN_ASSERTIONS_H
#define SLUICE_CODEGEN_ASSERTIONS_H

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "llvm/Support/Path.h"

namespace sluice {

/// The assertion's message, with its file and line.
inline std::string describeAssertion(mlir::cf::AssertOp op) {
  std::string text = op.getMsg().str();
  // Without the folder, the artifact does not depend on where it was made.
  if (auto source = op.getLoc()->findInstanceOf<mlir::FileLineColLoc>())
    text += (" (" + llvm::sys::path::filename(source.getFilename()) + ":" +
             llvm::Twine(source.getLine()) + ")")
                .str();
  return text;
}

} // namespace sluice

#endif // SLUICE_CODEGEN_ASSERTIONS_H
