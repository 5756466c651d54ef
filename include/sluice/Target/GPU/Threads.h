// A workgroup's threads, and the memory that they share.

#ifndef SLUICE_TARGET_GPU_THREADS_H
#define SLUICE_TARGET_GPU_THREADS_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/IR/Builders.h"

namespace sluice::simt {

using LocBuilder = mlir::ImplicitLocOpBuilder;

/// The elements of a row that a thread can keep in registers.
inline constexpr int64_t kKeptElements = 32;

/// The number of threads in each of a kernel's workgroups.
int64_t getThreadCount(mlir::func::FuncOp function);
void setThreadCount(mlir::func::FuncOp function, int64_t count);

/// The integer that the config of `op` gives for a method, or 0.
int64_t readConfig(mlir::Operation *op, llvm::StringRef method);
/// The threads that the config of `op` asks to share each reduction, or 0.
int64_t getTeamSize(mlir::Operation *op);

/// Whether `op` is an `scf.forall` over a workgroup's threads.
bool isThreadLoop(mlir::Operation *op);
/// Whether `op` makes the workgroup's threads wait, or holds an op that does.
bool synchronizes(mlir::Operation *op);

/// Tiles the function's last op into a loop over threads, and fuses the others.
mlir::LogicalResult distributeToThreads(mlir::func::FuncOp function);

mlir::Value emitThreadId(LocBuilder &b, int64_t threadCount);
mlir::Value emitSharedBuffer(LocBuilder &b, llvm::ArrayRef<int64_t> shape,
                             mlir::Type element);
bool isShared(mlir::MemRefType type);

/// The greatest value that an index can have, if that is known.
std::optional<int64_t> getUpperBound(mlir::OpFoldResult value);

mlir::Value emitIndex(LocBuilder &b, int64_t value);
mlir::Value emitIndex(LocBuilder &b, mlir::OpFoldResult value);
/// `value * factor + offset`.
mlir::Value emitScaled(LocBuilder &b, mlir::Value value, int64_t factor,
                       mlir::Value offset);
/// The digits of `number` in a mixed radix, of which the last runs fastest. The
/// first digit is not reduced.
llvm::SmallVector<mlir::Value> emitDigits(LocBuilder &b, mlir::Value number,
                                          mlir::ValueRange radices);

} // namespace sluice::simt

#endif // SLUICE_TARGET_GPU_THREADS_H
