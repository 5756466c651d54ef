// Splits off the small copies that let a tensor be updated in place.
//
// The host copies a whole tensor before an update if its old contents are still
// needed. A kernel reads a slice directly from the tensor's buffer, which keeps
// the old contents alive for longer than the program itself does.

#include "Groups.h"

#include "sluice/Dispatch/Movement.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace sluice;
using linalg::LinalgOp;

/// Whether the result of `op` is its operand's buffer on the host.
static bool isAlias(Operation *op) {
  return isa<tensor::BitcastOp, tensor::CastOp, tensor::CollapseShapeOp,
             tensor::ExpandShapeOp>(op);
}

/// The tensor whose buffer a kernel reads for `tensor`.
static Value getStorage(Value tensor) {
  for (Operation *op;
       (op = tensor.getDefiningOp()) && (isAlias(op) || isView(op));)
    tensor = op->getOperand(0);
  return tensor;
}

/// An input or a constant, which is copied before an update in any case.
static bool isReadOnly(Value storage) {
  auto argument = dyn_cast<BlockArgument>(storage);
  return argument ? argument.getOwner()->isEntryBlock() &&
                        isa<func::FuncOp>(argument.getOwner()->getParentOp())
                  : matchPattern(storage, m_Constant());
}

/// The ops that may write to the buffer of `tensor`.
static void collectUpdates(Value tensor,
                           SmallVectorImpl<Operation *> &updates) {
  for (OpOperand &use : tensor.getUses()) {
    Operation *user = use.getOwner();
    if (isAlias(user))
      collectUpdates(user->getResult(0), updates);
    else if (isa<scf::ForOp, scf::WhileOp, bufferization::ToBufferOp>(user) ||
             (isa<tensor::InsertOp, tensor::InsertSliceOp>(user) &&
              use.getOperandNumber() == 1))
      updates.push_back(user);
  }
}

static SmallVector<OpOperand *> getTensorUses(const Group &group) {
  SmallVector<OpOperand *> uses;
  auto add = [&](OpOperand *use) {
    if (isa<TensorType>(use->get().getType()))
      uses.push_back(use);
  };
  for (LinalgOp op : group.ops) {
    llvm::for_each(op.getDpsInputOperands(), add);
    visitUsedValuesDefinedAbove(op->getRegions(), add);
  }
  return uses;
}

static Group createCopyGroup(OpBuilder &b, Location loc, Value source) {
  auto copy = createCopy(b, loc, source).getDefiningOp<LinalgOp>();
  return {{copy}, copy, {}};
}

/// A group that reads the tensor that it updates computes into a buffer of its
/// own, which a second kernel inserts.
static void splitInsertions(SmallVectorImpl<Group> &groups) {
  for (size_t index : llvm::seq(groups.size())) {
    tensor::InsertSliceOp insertion = groups[index].insertion;
    Value storage = insertion ? getStorage(insertion.getDest()) : Value();
    if (!storage || isReadOnly(storage) ||
        llvm::none_of(getTensorUses(groups[index]), [&](OpOperand *use) {
          return getStorage(use->get()) == storage;
        }))
      continue;
    OpBuilder b(insertion);
    Group copy = createCopyGroup(b, insertion.getLoc(), insertion.getSource());
    insertion.getSourceMutable().set(copy.root->getResult(0));
    std::swap(copy.insertion, groups[index].insertion);
    groups.push_back(copy);
  }
}

/// A slice that is taken before an update, and read after it, is copied first.
static void copyOutlivingSlices(SmallVectorImpl<Group> &groups) {
  DenseMap<Value, SmallVector<Operation *>> updatesOf;
  llvm::MapVector<Value, SmallVector<OpOperand *>> lateUses;
  for (const Group &group : groups) {
    for (OpOperand *use : getTensorUses(group)) {
      Operation *view = use->get().getDefiningOp();
      Value storage = getStorage(use->get());
      if (!view || !isView(view) || isReadOnly(storage))
        continue;
      auto [updates, isNew] = updatesOf.try_emplace(storage);
      if (isNew)
        collectUpdates(storage, updates->second);
      Block *block = view->getBlock();
      Operation *reader = block->findAncestorOpInBlock(*group.getLast());
      if (reader && llvm::any_of(updates->second, [&](Operation *update) {
            update = block->findAncestorOpInBlock(*update);
            return update && view->isBeforeInBlock(update) &&
                   !reader->isBeforeInBlock(update);
          }))
        lateUses[use->get()].push_back(use);
    }
  }
  for (auto &[view, uses] : lateUses) {
    OpBuilder b(view.getContext());
    b.setInsertionPointAfterValue(view);
    groups.push_back(createCopyGroup(b, view.getLoc(), view));
    for (OpOperand *use : uses)
      use->set(groups.back().root->getResult(0));
  }
}

void sluice::separateReadsFromUpdates(SmallVectorImpl<Group> &groups) {
  splitInsertions(groups);
  copyOutlivingSlices(groups);
}
