// Reduces integer division to the truncating kind, and keeps it from trapping.

#include "Expr.h"
#include "sluice/Math/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

namespace sluice {
#define GEN_PASS_DEF_SLUICEEXPANDDIVISION
#include "sluice/Math/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice::numerics;

/// Changes the operands so that the divisor is 1 wherever the op might trap.
static void guard(Operation *op, bool isSigned) {
  APInt constant;
  if (matchPattern(op->getOperand(1), m_ConstantInt(&constant)) &&
      !constant.isZero() && !(isSigned && constant.isAllOnes()))
    return;
  Emitter emitter(op, Machine());
  Expr dividend(emitter, op->getOperand(0)),
      divisor(emitter, op->getOperand(1));
  if (isSigned && divisor.element().isInteger(1)) {
    // A signed i1 cannot hold 1. Its quotient is the dividend or 0, and its
    // remainder is 0.
    Expr result =
        isa<arith::RemSIOp>(op) ? dividend.splatInteger(0) : dividend & divisor;
    op->getResult(0).replaceAllUsesWith(result.value());
    op->erase();
    return;
  }
  Expr unsafe = divisor == 0;
  dividend = select(unsafe, 0, dividend);
  if (isSigned) {
    Expr negates = divisor == -1;
    dividend = select(negates, -dividend, dividend);
    unsafe = unsafe | negates;
  }
  op->setOperands({dividend.value(), select(unsafe, 1, divisor).value()});
}

namespace {
struct ExpandDivision : sluice::impl::SluiceExpandDivisionBase<ExpandDivision> {
  void runOnOperation() override {
    getOperation().walk([](Operation *op) {
      if (isa<arith::DivSIOp, arith::RemSIOp, arith::CeilDivSIOp,
              arith::FloorDivSIOp>(op))
        guard(op, /*isSigned=*/true);
      else if (isa<arith::DivUIOp, arith::RemUIOp, arith::CeilDivUIOp>(op))
        guard(op, /*isSigned=*/false);
    });
    // Not all of arith-expand, whose maximumf and minimumf ignore the sign of
    // zero.
    RewritePatternSet patterns(&getContext());
    arith::populateCeilFloorDivExpandOpsPatterns(patterns);
    walkAndApplyPatterns(getOperation(), std::move(patterns));
  }
};
} // namespace
