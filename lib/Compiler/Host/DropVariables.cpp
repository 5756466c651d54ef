// Gives up a variable's buffer just before an update, which then needs no copy.
//
// The drop comes as late as it can, because a call that fails after it has
// spoiled its state.

#include "sluice/Host/Dialect.h"
#include "sluice/Host/Passes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/MapVector.h"

namespace sluice {
#define GEN_PASS_DEF_DROPVARIABLES
#include "sluice/Host/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

namespace {
/// Where the contents of one variable may still be read, by the function or by
/// a later call.
class VariableLiveness {
public:
  /// The accesses are in the order of the function.
  VariableLiveness(func::FuncOp function, ArrayRef<Operation *> accesses) {
    for (Operation *access : accesses)
      accessesIn[access->getBlock()].push_back(access);
    for (Block &block : function) {
      auto own = accessesIn.find(&block);
      if (own != accessesIn.end() ? isRead(own->second.front())
                                  : block.hasNoSuccessors())
        liveIn.insert(&block);
    }
    for (size_t next = 0; next < liveIn.size(); ++next)
      for (Block *before : liveIn[next]->getPredecessors())
        if (!accessesIn.contains(before))
          liveIn.insert(before);
  }

  bool isLiveAt(Operation *op) const {
    Block *block = op->getBlock();
    if (auto own = accessesIn.find(block); own != accessesIn.end()) {
      const auto *next =
          llvm::partition_point(own->second, [&](Operation *access) {
            return access->isBeforeInBlock(op);
          });
      if (next != own->second.end())
        return isRead(*next);
    }
    return block->hasNoSuccessors() ||
           llvm::any_of(block->getSuccessors(),
                        [&](Block *next) { return liveIn.contains(next); });
  }

private:
  static bool isRead(Operation *op) { return isa<host::ShareVariableOp>(op); }

  DenseMap<Block *, SmallVector<Operation *, 2>> accessesIn;
  SetVector<Block *> liveIn;
};
} // namespace

/// The `own` ops whose source may be the buffer that a variable holds.
static SmallVector<host::OwnOp> findUpdates(ArrayRef<Operation *> accesses) {
  SetVector<Value> buffers;
  for (Operation *access : accesses)
    buffers.insert(isa<host::ShareVariableOp>(access) ? access->getResult(0)
                                                      : access->getOperand(0));
  SmallVector<host::OwnOp> updates;
  for (size_t next = 0; next < buffers.size(); ++next) {
    for (OpOperand &use : buffers[next].getUses()) {
      Operation *user = use.getOwner();
      if (auto own = dyn_cast<host::OwnOp>(user))
        updates.push_back(own);
      else if (auto select = dyn_cast<arith::SelectOp>(user))
        buffers.insert(select);
      else if (auto branch = dyn_cast<BranchOpInterface>(user))
        if (std::optional<BlockArgument> argument =
                branch.getSuccessorBlockArgument(use.getOperandNumber()))
          buffers.insert(*argument);
    }
  }
  return updates;
}

namespace {
struct DropVariables : sluice::impl::DropVariablesBase<DropVariables> {
  void runOnOperation() override {
    func::FuncOp function = getOperation();
    llvm::MapVector<StringAttr, SmallVector<Operation *>> accessesOf;
    for (Operation &op : function.getOps()) {
      if (auto share = dyn_cast<host::ShareVariableOp>(op))
        accessesOf[share.getVariableAttr().getAttr()].push_back(&op);
      else if (auto store = dyn_cast<host::StoreVariableOp>(op))
        accessesOf[store.getVariableAttr().getAttr()].push_back(&op);
    }

    // Decide everything first, as an insertion renumbers its block.
    SmallVector<std::pair<host::OwnOp, StringAttr>> drops;
    for (auto &[variable, accesses] : accessesOf) {
      VariableLiveness liveness(function, accesses);
      for (host::OwnOp own : findUpdates(accesses))
        if (!liveness.isLiveAt(own))
          drops.emplace_back(own, variable);
    }
    for (auto [own, variable] : drops) {
      OpBuilder builder(own);
      host::DropVariableOp::create(builder, own.getLoc(), variable);
    }
  }
};
} // namespace
