// Gets the artifact out of a module that has been serialized.

#ifndef SLUICE_HOST_ARTIFACT_H
#define SLUICE_HOST_ARTIFACT_H

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/raw_ostream.h"

namespace sluice {

/// Writes the module's artifact, straight from the memory of its weights, and
/// frees each of them once it is written.
/// Reports an error, and writes nothing, if the module holds none.
mlir::LogicalResult writeArtifact(mlir::ModuleOp module, llvm::raw_ostream &os);

} // namespace sluice

#endif // SLUICE_HOST_ARTIFACT_H
