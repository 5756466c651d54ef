// The steps from a thread's code to SPIR-V, and what they note on the kernel.

#ifndef SLUICE_LIB_TARGET_VULKAN_KERNEL_H
#define SLUICE_LIB_TARGET_VULKAN_KERNEL_H

#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"

namespace sluice::vulkan {

/// The kernel's arguments, as vulkan_kernel.h encodes them.
inline constexpr llvm::StringLiteral kArgumentsName = "vulkan.arguments";
/// For each option of the target, the least value that the kernel needs.
inline constexpr llvm::StringLiteral kNeedsName = "vulkan.needs";
/// Marks a kernel that has cooperative matrices. Its module is SPIR-V 1.6, with
/// Vulkan's memory model.
inline constexpr llvm::StringLiteral kMatricesName = "vulkan.matrices";

/// What a device needs for the fragments inside `root`.
llvm::SmallVector<std::string> getMatrixFeatures(mlir::Operation *root);
/// The cooperative matrix for a fragment's type, or null for any other.
mlir::Type convertFragment(mlir::Type type);
/// Emits what stands for an op on retyped fragments, and returns any result.
/// `emitPointer` is given a shared buffer and an offset.
mlir::Value lowerMatrixOp(
    mlir::ImplicitLocOpBuilder &b, mlir::Operation *op,
    llvm::function_ref<mlir::Value(mlir::Value, mlir::Value)> emitPointer);

/// Gives every value inside `root` a type that SPIR-V has: `index` becomes i64,
/// f16 and bf16 become i16, and an integer of an odd width is zero-extended.
mlir::LogicalResult retype(mlir::Operation *root);

/// Replaces the kernel's interface ops, memory accesses and assertions by
/// SPIR-V ops. Returns the bytes of shared memory.
mlir::FailureOr<int64_t> lowerInterface(KernelOp kernel,
                                        mlir::spirv::FuncOp function);

} // namespace sluice::vulkan

#endif // SLUICE_LIB_TARGET_VULKAN_KERNEL_H
