// Turns a kernel's object back into assembly.

#ifndef SLUICE_LLVM_DISASSEMBLE_H
#define SLUICE_LLVM_DISASSEMBLE_H

#include "sluice/Dialect/Dialect.h"

namespace sluice {

/// The object's code, with offsets and symbols. Nothing if LLVM cannot read it.
std::optional<std::string> disassemble(llvm::StringRef object,
                                       TargetAttr target);

} // namespace sluice

#endif // SLUICE_LLVM_DISASSEMBLE_H
