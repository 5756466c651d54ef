// Lays out a module's constants as the weights of an artifact.

#ifndef SLUICE_LIB_COMPILER_HOST_CONSTANTPOOL_H
#define SLUICE_LIB_COMPILER_HOST_CONSTANTPOOL_H

#include "sluice/Serialization/Format.h"

#include "mlir/IR/BuiltinOps.h"

namespace sluice::host {

/// The bytes that an attribute holds, where it holds them. A splat holds one
/// element. Fails for a resource that has no data.
mlir::FailureOr<format::Bytes> getRawBytes(mlir::ElementsAttr value);

/// Equal bytes are stored once, in the order of their first use.
struct ConstantPool {
  /// Of every `sluice_host.constant` and `sluice_host.variable` in the module.
  static mlir::FailureOr<ConstantPool> build(mlir::ModuleOp module);

  std::vector<format::Constant> constants;
  /// The position in `constants` of each op's value.
  llvm::DenseMap<mlir::Attribute, uint32_t> positions;
  /// The attributes whose raw bytes, each aligned, are the weights.
  llvm::SmallVector<mlir::Attribute> weights;
  uint64_t weightsSize = 0;
};

} // namespace sluice::host

#endif // SLUICE_LIB_COMPILER_HOST_CONSTANTPOOL_H
