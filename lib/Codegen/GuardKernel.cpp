// Turns a kernel's undefined behaviour into errors.

#include "sluice/Codegen/Passes.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

namespace sluice {
#define GEN_PASS_DEF_GUARDKERNEL
#include "sluice/Codegen/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

static void guardExtract(tensor::ExtractOp extract) {
  ImplicitLocOpBuilder b(extract.getLoc(), extract);
  for (auto [dim, index] : llvm::enumerate(extract.getIndices())) {
    Value size = b.createOrFold<tensor::DimOp>(extract.getTensor(), dim);
    Value inside =
        b.createOrFold<arith::CmpIOp>(arith::CmpIPredicate::ult, index, size);
    if (!matchPattern(inside, m_One()))
      cf::AssertOp::create(b, inside, "an index is out of range");
  }
}

/// The divisor is replaced as well as checked, because a vector divides in its
/// unused lanes too.
static void guardDivision(Operation *division, bool isSigned) {
  Value dividend = division->getOperand(0), divisor = division->getOperand(1);
  APInt known;
  if (!divisor.getType().isIntOrIndex() ||
      (matchPattern(divisor, m_ConstantInt(&known)) &&
       known.isStrictlyPositive()))
    return;

  ImplicitLocOpBuilder b(division->getLoc(), division);
  Type type = divisor.getType();
  unsigned bits = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  auto constant = [&](const APInt &value) -> Value {
    return arith::ConstantOp::create(b, b.getIntegerAttr(type, value));
  };
  auto differs = [&](Value value, const APInt &other) -> Value {
    return arith::CmpIOp::create(b, arith::CmpIPredicate::ne, value,
                                 constant(other));
  };
  Value safe = differs(divisor, APInt::getZero(bits));
  cf::AssertOp::create(b, safe, "an integer is divided by zero");
  if (isSigned) {
    Value fits = arith::OrIOp::create(
        b, differs(dividend, APInt::getSignedMinValue(bits)),
        differs(divisor, APInt::getAllOnes(bits)));
    safe = arith::AndIOp::create(b, safe, fits);
  }
  division->setOperand(
      1, arith::SelectOp::create(b, safe, divisor, constant(APInt(bits, 1))));
}

namespace {
struct GuardKernelPass : sluice::impl::GuardKernelBase<GuardKernelPass> {
  void runOnOperation() override {
    getOperation().walk([](Operation *op) {
      if (auto extract = dyn_cast<tensor::ExtractOp>(op))
        guardExtract(extract);
      else if (isa<arith::DivSIOp, arith::RemSIOp, arith::CeilDivSIOp,
                   arith::FloorDivSIOp>(op))
        guardDivision(op, /*isSigned=*/true);
      else if (isa<arith::DivUIOp, arith::RemUIOp, arith::CeilDivUIOp>(op))
        guardDivision(op, /*isSigned=*/false);
    });
  }
};
} // namespace
