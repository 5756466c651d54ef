// Computes f16 and bf16 ops in f32, and expands the conversions of these types.

#include "Conversions.h"
#include "sluice/Math/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

#include <optional>

namespace sluice {
#define GEN_PASS_DEF_SLUICEEXPANDNARROWFLOATS
#include "sluice/Math/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice::numerics;

/// Whether `type` is a scalar or a vector of one of `Elements`.
template <typename... Elements>
static bool holds(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return isa<Elements...>(vector ? vector.getElementType() : type);
}

static bool isNarrow(Type type) {
  return holds<Float16Type, BFloat16Type>(type);
}

static bool isCommonFloat(Type type) {
  return isNarrow(type) || holds<Float32Type, Float64Type>(type);
}

/// Whether the op looks at the numbers that it is given, rather than moving
/// their bits.
static bool computes(Operation *op) {
  if (isa_and_present<arith::ArithDialect, math::MathDialect>(op->getDialect()))
    return !isa<arith::ConstantOp, arith::SelectOp, arith::BitcastOp>(op);
  return isa<vector::ContractionOp, vector::FMAOp, vector::MultiDimReductionOp,
             vector::OuterProductOp, vector::ReductionOp, vector::ScanOp>(op);
}

/// The replacement of a conversion to a float, if it needs one.
static std::optional<Expr> expandConversion(Operation *op, Emitter &emitter) {
  Expr x(emitter, op->getOperand(0));
  Type type = op->getResult(0).getType();
  Type element = getElementTypeOrSelf(type);
  if (!x.isFloat()) {
    if (!isNarrow(type))
      return std::nullopt;
    return integerToNarrowFloat(x, isa<arith::SIToFPOp>(op), element);
  }
  if (!isCommonFloat(x.type()) || !isCommonFloat(type))
    return std::nullopt;
  if (auto truncation = dyn_cast<arith::TruncFOp>(op);
      truncation && truncation.getRoundingmode())
    return truncateFloat(x, element, *truncation.getRoundingmode());
  if (!isNarrow(x.type()) && !isNarrow(type))
    return std::nullopt;
  return convertFloat(x, element);
}

/// Makes `op` work in f32. That has over twice the digits of either type, so a
/// sum, product, quotient or root is still correctly rounded when it is rounded
/// again.
static void computeInF32(Operation *op, Machine machine) {
  // A mask's region holds just the one op, so the conversions go around the
  // mask.
  SmallVector<Operation *, 2> nest = {op};
  if (isa<vector::MaskOp>(op->getParentOp()))
    nest.push_back(op->getParentOp());
  Operation *outer = nest.back();

  Emitter emitter(outer, machine);
  Type f32 = emitter.getF32Type();
  for (Operation *each : nest)
    for (OpOperand &operand : each->getOpOperands())
      if (isNarrow(operand.get().getType()))
        operand.set(convertFloat(Expr(emitter, operand.get()), f32).value());

  emitter.setInsertionPointAfter(outer);
  for (OpResult result : outer->getResults()) {
    if (!isNarrow(result.getType()))
      continue;
    Expr wide(emitter, result);
    Type element = wide.element();
    SmallVector<OpOperand *> uses(llvm::make_pointer_range(result.getUses()));
    for (Operation *each : nest)
      each->getResult(result.getResultNumber()).setType(wide.typeWith(f32));
    Value rounded = convertFloat(wide, element).value();
    for (OpOperand *use : uses)
      use->set(rounded);
  }
}

/// LLVM would narrow a `maxnumf` or `minnumf` of widened values, and then call
/// the C library for it.
static void expandToSelect(Operation *op, Machine machine) {
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  Value a = op->getOperand(0), b = op->getOperand(1);
  using Predicate = arith::CmpFPredicate;
  auto wins = arith::CmpFOp::create(
      builder, isa<arith::MaxNumFOp>(op) ? Predicate::OGT : Predicate::OLT, a,
      b);
  auto isAlone = arith::CmpFOp::create(builder, Predicate::UNO, b, b);
  op->replaceAllUsesWith(arith::SelectOp::create(
      builder, arith::OrIOp::create(builder, wins, isAlone), a, b));
  op->erase();
  computeInF32(wins, machine);
  computeInF32(isAlone, machine);
}

namespace {
struct ExpandNarrowFloats
    : sluice::impl::SluiceExpandNarrowFloatsBase<ExpandNarrowFloats> {
  using Base::Base;

  void runOnOperation() override {
    Machine machine{.f16Conversions = nativeF16, .roundsBF16 = roundsBF16};
    SmallVector<Operation *> ops;
    getOperation().walk([&](Operation *op) {
      if (computes(op))
        ops.push_back(op);
    });
    auto takesNarrow = [](Operation *op) {
      return llvm::any_of(op->getOperandTypes(), isNarrow);
    };
    bool extendsNatively = nativeF16 && llvm::any_of(ops, takesNarrow);
    for (Operation *op : ops) {
      if (isa<arith::ExtFOp, arith::TruncFOp, arith::SIToFPOp, arith::UIToFPOp>(
              op)) {
        Emitter emitter(op, machine);
        if (std::optional<Expr> result = expandConversion(op, emitter)) {
          op->getResult(0).replaceAllUsesWith(result->value());
          op->erase();
        }
      } else if (isa<arith::MaxNumFOp, arith::MinNumFOp>(op) &&
                 !isa<vector::MaskOp>(op->getParentOp()) &&
                 (extendsNatively || takesNarrow(op))) {
        expandToSelect(op, machine);
      } else if (takesNarrow(op)) {
        computeInF32(op, machine);
      }
    }
  }
};
} // namespace
