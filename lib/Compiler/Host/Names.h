// The names of a function's inputs and results, and of their sizes.

#ifndef SLUICE_LIB_COMPILER_HOST_NAMES_H
#define SLUICE_LIB_COMPILER_HOST_NAMES_H

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace sluice::host {

/// Those of one input or result. A name that is not given is empty.
struct Names {
  llvm::StringRef name;
  /// Empty, or one for each dimension.
  llvm::SmallVector<llvm::StringRef> sizes;
};

/// Checks the naming attributes of a function on tensors, and gathers them for
/// `sluice_host.names`. Null if it has none.
mlir::FailureOr<mlir::ArrayAttr> gatherNames(mlir::func::FuncOp function);

/// Of a bufferized function. The results are numbered after the inputs.
Names getNames(mlir::func::FuncOp function, unsigned position);

/// For each argument of a bufferized function that is a size, what a message
/// calls it: "dimension 1, 'length', of input 'ids'".
llvm::DenseMap<mlir::Value, std::string>
describeInputSizes(mlir::func::FuncOp function);

} // namespace sluice::host

#endif // SLUICE_LIB_COMPILER_HOST_NAMES_H
