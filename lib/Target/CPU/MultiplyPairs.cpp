// Turns sums of two 16-bit products into one x86 instruction.

#include "sluice/Dialect/Dialect.h"
#include "sluice/Target/CPU/Layouts/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

namespace sluice {
#define GEN_PASS_DEF_CPUMULTIPLYPAIRS
#include "sluice/Target/CPU/Layouts/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

static Value skipBroadcast(Value value) {
  auto broadcast = value.getDefiningOp<vector::BroadcastOp>();
  return broadcast ? broadcast.getSource() : value;
}

/// The words whose signed halves `low` and `high` are, or null.
static Value matchHalves(Value low, Value high) {
  auto extension = skipBroadcast(low).getDefiningOp<arith::ExtSIOp>();
  auto shift = skipBroadcast(high).getDefiningOp<arith::ShRSIOp>();
  APInt amount;
  if (!extension || !shift ||
      !matchPattern(shift.getRhs(), m_ConstantInt(&amount)) || amount != 16)
    return {};
  auto truncation = extension.getIn().getDefiningOp<arith::TruncIOp>();
  if (!truncation || truncation.getIn() != shift.getLhs() ||
      !getElementTypeOrSelf(truncation.getType()).isInteger(16))
    return {};
  return shift.getLhs();
}

/// The intrinsic for `width` results, or nothing if the CPU has none. LLVM can
/// find the instruction by itself, but not once instcombine has run.
static StringRef getIntrinsic(TargetAttr target, int64_t width) {
  if (!target || !target.getString("triple").starts_with("x86_64"))
    return {};
  auto has = [&](StringRef feature) {
    return llvm::is_contained(
        llvm::split(target.getString("required_features"), ','), feature);
  };
  if (width == 16 && has("avx512bw"))
    return "llvm.x86.avx512.pmaddw.d.512";
  if (width == 8 && has("avx2"))
    return "llvm.x86.avx2.pmadd.wd";
  return width == 4 ? "llvm.x86.sse2.pmadd.wd" : "";
}

static void multiplyPairs(arith::AddIOp sum) {
  auto type = dyn_cast<VectorType>(sum.getType());
  auto lows = sum.getLhs().getDefiningOp<arith::MulIOp>();
  auto highs = sum.getRhs().getDefiningOp<arith::MulIOp>();
  if (!type || type.getRank() != 1 || !type.getElementType().isInteger(32) ||
      !lows || !highs)
    return;
  std::array<Value, 2> words = {matchHalves(lows.getLhs(), highs.getLhs()),
                                matchHalves(lows.getRhs(), highs.getRhs())};
  int64_t width = type.getNumElements();
  StringRef intrinsic = getIntrinsic(TargetAttr::lookup(sum), width);
  if (!words[0] || !words[1] || intrinsic.empty())
    return;

  ImplicitLocOpBuilder b(sum.getLoc(), sum);
  for (Value &word : words)
    word = vector::BitCastOp::create(
        b, VectorType::get(2 * width, b.getI16Type()),
        b.createOrFold<vector::BroadcastOp>(type, word));
  sum->replaceAllUsesWith(LLVM::CallIntrinsicOp::create(
      b, type, b.getStringAttr(intrinsic), ValueRange(ArrayRef<Value>(words))));
  sum.erase();
}

namespace {
struct CPUMultiplyPairsPass
    : sluice::impl::CPUMultiplyPairsBase<CPUMultiplyPairsPass> {
  void runOnOperation() override { getOperation().walk(multiplyPairs); }
};
} // namespace
