// Lowers every TOSA op of a function, as the specification defines it.
//
// Upstream's folders and conversions give wrong results for many ordinary
// operands. Every pattern driver folds, so this pass uses none, and must run
// before any pass that does.

#include "sluice/Input/Passes.h"

#include "Lowering.h"

#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace sluice {
#define GEN_PASS_DEF_TOSATOGENERICS
#include "sluice/Input/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

namespace {

Values lower(TosaLowering &b, Operation *op) {
  for (Value operand : op->getOperands())
    if (isa<tosa::shapeType>(operand.getType()) &&
        !operand.getDefiningOp<tosa::ConstShapeOp>())
      return b.refuse("its shapes must be constants");
  if (llvm::any_of(op->getOperandTypes(), llvm::IsaPred<UnrankedTensorType>) ||
      llvm::any_of(op->getResultTypes(), llvm::IsaPred<UnrankedTensorType>))
    return b.refuse("a tensor needs a known rank");
  for (auto family : {lowerElementwise, lowerMovement, lowerContraction,
                      lowerReduction, lowerResize, lowerControlFlow})
    if (std::optional<Values> values = family(b, op))
      return *values;
  return b.refuse("it has no lowering");
}

struct TosaToGenericsPass
    : sluice::impl::TosaToGenericsBase<TosaToGenericsPass> {
  void runOnOperation() override {
    SmallVector<Operation *> ops;
    getOperation().walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (isa_and_present<tosa::TosaDialect>(op->getDialect()))
        ops.push_back(op);
    });
    if (ops.empty())
      return markAllAnalysesPreserved();

    TosaLowering b(getOperation().getLoc(), &getContext());
    for (Operation *op : ops)
      if (!isa<tosa::ConstShapeOp, tosa::YieldOp>(op) &&
          failed(b.replace(op, [&] { return lower(b, op); })))
        return signalPassFailure();
    for (Operation *op : ops)
      op->dropAllReferences();
    for (Operation *op : llvm::reverse(ops))
      op->erase();
  }
};

} // namespace
