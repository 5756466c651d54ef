// Makes everything that a plan may name known to MLIR and to the plan's checks.

#ifndef SLUICE_COMPILER_REGISTRATION_H
#define SLUICE_COMPILER_REGISTRATION_H

#include "sluice/Runner/Project.h"

namespace sluice {

/// Adds Sluice's dialect and upstream's, with their external models. A context
/// can parse configs only if it also has a Registry: see Project::fillDialects.
void registerDialects(mlir::DialectRegistry &registry);

/// Adds Sluice's passes and upstream's to MLIR's pass registry, once.
void registerPasses();

/// The tensor compiler with its built-in targets. Registers the passes too.
Project getSluiceProject();

/// Reads MLIR as `readBuffer` does, or an ONNX model.
mlir::OwningOpRef<mlir::ModuleOp>
readProgram(std::unique_ptr<llvm::MemoryBuffer> file, llvm::SourceMgr &sources,
            const mlir::ParserConfig &config);

} // namespace sluice

#endif // SLUICE_COMPILER_REGISTRATION_H
