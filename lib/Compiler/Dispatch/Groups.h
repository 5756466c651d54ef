// The steps of forming dispatches: prepare the ops, group them, outline each
// group.

#ifndef SLUICE_LIB_COMPILER_DISPATCH_GROUPS_H
#define SLUICE_LIB_COMPILER_DISPATCH_GROUPS_H

#include "sluice/Dispatch/Passes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/SymbolTable.h"

namespace sluice {

/// On an argument or a result of a source kernel: for each dynamic size, the
/// position of the scalar that holds it.
inline constexpr llvm::StringLiteral kSizesAttrName = "sluice.sizes";
/// On a result of a source kernel: the argument that it updates in place.
inline constexpr llvm::StringLiteral kTiedAttrName = "sluice.tied";

/// The ops of one kernel.
struct Group {
  /// In program order. Only the last one's results are used elsewhere.
  llvm::SmallVector<mlir::linalg::LinalgOp> ops;
  mlir::linalg::LinalgOp root;
  /// Set if the result goes straight into a part of another tensor.
  mlir::tensor::InsertSliceOp insertion;

  /// The op in whose place the kernel runs.
  mlir::Operation *getLast() const {
    return insertion ? insertion : ops.back().operator->();
  }
};

/// Whether kernels read `op` in place, each with its own copy of it.
bool isView(mlir::Operation *op);

/// Rewrites each scatter, scan and sort as generics that are marked
/// `sluice.stores`. Each stands between a `to_buffer` and a `to_tensor` of what
/// it stores to. Returns whether there were any.
bool expandSequentialOps(mlir::func::FuncOp function);

/// Allows a `tensor.extract` whose value a select discards to be out of bounds,
/// in the cases that a kernel's own bounds checks do not cover.
void prepareBorderReads(mlir::func::FuncOp function);

/// Adds the copies that let all work be done by linalg ops. Afterwards each
/// init is empty or has a private fill or move, each inserted slice has a
/// private producer, and only kernels use views.
void prepareForGrouping(mlir::func::FuncOp function);

/// Puts each linalg op of `block` in a group.
llvm::SmallVector<Group> formGroups(mlir::Block &block,
                                    const FormDispatchesOptions &limits);

/// Makes each group that has an op marked `sluice.join` a fused producer of the
/// group that reads it, if that is its only reader and has a matmul as its
/// root.
void joinMarkedProducers(llvm::SmallVectorImpl<Group> &groups);

/// Adds groups that copy a slice, where the host would otherwise have to copy
/// the whole of a tensor in order to update it.
void separateReadsFromUpdates(llvm::SmallVectorImpl<Group> &groups);

/// Collapses the loops of a lone elementwise op that are contiguous in every
/// operand, so that short rows still fill vectors.
void collapseLoops(Group &group);

/// Replaces `group` by a dispatch of a new executable, which is inserted before
/// `host`. `number` makes its name unique.
void outline(const Group &group, unsigned number, mlir::func::FuncOp host,
             mlir::SymbolTable &symbols);

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_DISPATCH_GROUPS_H
