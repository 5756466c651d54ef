// Runs LLVM's IR passes and its code generator on a module.

#ifndef SLUICE_LLVM_STAGES_H
#define SLUICE_LLVM_STAGES_H

#include "llvm/Support/Error.h"

#include <string>

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace sluice {

/// Runs a pipeline in the syntax of `opt -passes`.
llvm::Error runIRPipeline(llvm::Module &module, llvm::TargetMachine &machine,
                          llvm::StringRef pipeline);

/// The object file that the back end's own passes make of a module.
llvm::Expected<std::string> emitObject(llvm::Module &module,
                                       llvm::TargetMachine &machine);

} // namespace sluice

#endif // SLUICE_LLVM_STAGES_H
