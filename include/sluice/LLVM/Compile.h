// Compiles LLVM IR that is no part of a plan.

#ifndef SLUICE_LLVM_COMPILE_H
#define SLUICE_LLVM_COMPILE_H

#include "sluice/LLVM/Machine.h"

namespace sluice {

/// The object file that the back end's own passes make of textual LLVM IR.
llvm::Expected<std::string> compileIR(llvm::StringRef text,
                                      const MachineSpec &spec);

} // namespace sluice

#endif // SLUICE_LLVM_COMPILE_H
