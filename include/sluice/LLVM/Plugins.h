// Loads pass plugins, for MLIR and for LLVM.

#ifndef SLUICE_LLVM_PLUGINS_H
#define SLUICE_LLVM_PLUGINS_H

#include "llvm/Support/Error.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace sluice {

/// Loads a library that defines `mlirGetPassPluginInfo`,
/// `llvmGetPassPluginInfo` or both. Its machine passes register with LLVM's
/// `PassRegistry` as it loads. Like those registries, the plugin then serves
/// the whole process, so load it before any compile starts. Loading it again
/// does nothing.
llvm::Error loadPassPlugin(llvm::StringRef path);

/// Lets `builder` parse the LLVM IR passes of the plugins loaded so far.
void registerPluginPasses(llvm::PassBuilder &builder);

} // namespace sluice

#endif // SLUICE_LLVM_PLUGINS_H
