// Reads the file that a compile starts from.

#ifndef SLUICE_INPUT_READER_H
#define SLUICE_INPUT_READER_H

#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/SourceMgr.h"

namespace sluice {

/// Reads MLIR text or bytecode from `path`, or from standard input if that is
/// "-".
///
/// Returns null after reporting an error to the context of `config`. Text is
/// added to `sources`, less its large constants, so that diagnostics can quote
/// it. Large `dense` constants in hexadecimal become `dense_resource`
/// constants.
mlir::OwningOpRef<mlir::ModuleOp> readInput(llvm::StringRef path,
                                            llvm::SourceMgr &sources,
                                            const mlir::ParserConfig &config);

/// Likewise, from memory. The module may refer to the data of bytecode.
mlir::OwningOpRef<mlir::ModuleOp>
readBuffer(std::unique_ptr<llvm::MemoryBuffer> file, llvm::SourceMgr &sources,
           const mlir::ParserConfig &config);

} // namespace sluice

#endif // SLUICE_INPUT_READER_H
