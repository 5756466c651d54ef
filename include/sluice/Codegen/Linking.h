// What every target's linker does to the module.

#ifndef SLUICE_CODEGEN_LINKING_H
#define SLUICE_CODEGEN_LINKING_H

#include "sluice/Dialect/Dialect.h"

namespace sluice {

/// Takes the variants that have kernels, have no binary yet and are accepted.
/// Merges those of one name into one variant of the executable `@linked`, which
/// `link` then gives its binary, and makes the dispatches follow. If there is a
/// `name`, it takes only the variants that have it.
mlir::LogicalResult
linkVariants(mlir::ModuleOp module, llvm::function_ref<bool(VariantOp)> accepts,
             llvm::function_ref<mlir::LogicalResult(VariantOp)> link,
             llvm::StringRef name = {});

} // namespace sluice

#endif // SLUICE_CODEGEN_LINKING_H
