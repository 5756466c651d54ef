// Reads the file that a compile starts from.

#ifndef SLUICE_INPUT_READER_H
#define SLUICE_INPUT_READER_H

#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/SourceMgr.h"

namespace sluice {

/// Reads MLIR text or bytecode. The module may refer to the data of bytecode.
///
/// Returns null after reporting an error to the context of `config`. Text is
/// added to `sources`, less its large constants, so that diagnostics can quote
/// it. Large `dense` constants in hexadecimal become `dense_resource`
/// constants.
mlir::OwningOpRef<mlir::ModuleOp>
readBuffer(std::unique_ptr<llvm::MemoryBuffer> file, llvm::SourceMgr &sources,
           const mlir::ParserConfig &config);

/// Has `read` read the file `path`, or standard input if that is "-".
mlir::OwningOpRef<mlir::ModuleOp>
readInput(llvm::StringRef path, llvm::SourceMgr &sources,
          const mlir::ParserConfig &config,
          decltype(readBuffer) &read = readBuffer);

/// Whether the name or the first bytes of a file are an ONNX model's.
bool isONNX(llvm::MemoryBufferRef file);

} // namespace sluice

#endif // SLUICE_INPUT_READER_H
