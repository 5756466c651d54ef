// Encodes a bufferized host function as bytecode.

#ifndef SLUICE_LIB_COMPILER_HOST_FUNCTIONENCODER_H
#define SLUICE_LIB_COMPILER_HOST_FUNCTIONENCODER_H

#include "ConstantPool.h"

#include "sluice/Host/Dialect.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/MapVector.h"

#include <map>

namespace sluice::host {

/// What the functions of a program refer to by position.
struct ProgramTables {
  explicit ProgramTables(const ConstantPool &pool) : pool(pool) {}

  uint32_t getSite(mlir::Location loc, llvm::StringRef message = {},
                   llvm::StringRef left = {}, llvm::StringRef right = {});
  uint32_t getEntry(DispatchOp op);

  const ConstantPool &pool;
  /// The position of each variable, by its name.
  llvm::StringMap<uint32_t> variables;
  std::vector<std::unique_ptr<format::SiteT>> sites;
  /// The first dispatch of each entry point.
  llvm::MapVector<mlir::Attribute, DispatchOp> entries;

private:
  std::map<std::array<std::string, 4>, uint32_t> sitePositions;
};

/// Null after an error.
std::unique_ptr<format::FunctionT> encodeFunction(mlir::func::FuncOp function,
                                                  ProgramTables &tables);

} // namespace sluice::host

#endif // SLUICE_LIB_COMPILER_HOST_FUNCTIONENCODER_H
