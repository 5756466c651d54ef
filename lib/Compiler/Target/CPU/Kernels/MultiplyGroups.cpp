// Rewrites the dot product of two words' parts as one x86 instruction.
// LLVM can find these by itself, but not once instcombine has run.

#include "X86.h"

#include "sluice/Target/CPU/Layouts/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

namespace sluice {
#define GEN_PASS_DEF_CPUMULTIPLYGROUPS
#include "sluice/Target/CPU/Layouts/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::cpu;

namespace {
/// Some of the bits of words, extended to 32 bits, less a zero point.
struct Part {
  static std::optional<Part> match(Value value);
  bool operator==(const Part &) const = default;
  unsigned getCount() const {
    return getElementTypeOrSelf(words).getIntOrFloatBitWidth() / bits;
  }
  /// Whether it is a signed number of 16 bits, or can be widened to one.
  bool fitsHalf() const {
    return bits == 16 ? isSigned && zeroPoint == 0
                      : bits == 8 && llvm::isInt<15>(zeroPoint);
  }

  Value words;
  /// Which of the word's parts it is, from the lowest bits up.
  uint64_t number;
  unsigned bits;
  bool isSigned;
  int64_t zeroPoint;
};
} // namespace

std::optional<Part> Part::match(Value value) {
  if (auto broadcast = value.getDefiningOp<vector::BroadcastOp>())
    value = broadcast.getSource();
  APInt zeroPoint;
  if (auto difference = value.getDefiningOp<arith::SubIOp>();
      difference &&
      matchPattern(difference.getRhs(), m_ConstantInt(&zeroPoint)))
    value = difference.getLhs();
  Operation *extension = value.getDefiningOp();
  if (!isa_and_present<arith::ExtSIOp, arith::ExtUIOp>(extension))
    return std::nullopt;
  auto truncation = extension->getOperand(0).getDefiningOp<arith::TruncIOp>();
  if (!truncation)
    return std::nullopt;
  Value words = truncation.getIn();
  APInt amount;
  if (auto shift = words.getDefiningOp<arith::ShRUIOp>();
      shift && matchPattern(shift.getRhs(), m_ConstantInt(&amount)))
    words = shift.getLhs();
  unsigned bits =
      getElementTypeOrSelf(truncation.getType()).getIntOrFloatBitWidth();
  if (amount.getZExtValue() % bits != 0 ||
      getElementTypeOrSelf(words).getIntOrFloatBitWidth() % bits != 0)
    return std::nullopt;
  return Part{words, amount.getZExtValue() / bits, bits,
              isa<arith::ExtSIOp>(extension), zeroPoint.getSExtValue()};
}

using Operands = std::array<Part, 2>;

/// The operands of the last term, if `sum` is the dot product of the parts of
/// two words, from their lowest bits up.
static std::optional<Operands> matchDotProduct(Value sum) {
  auto addition = sum.getDefiningOp<arith::AddIOp>();
  auto multiply =
      (addition ? addition.getRhs() : sum).getDefiningOp<arith::MulIOp>();
  if (!multiply)
    return std::nullopt;
  std::optional<Part> a = Part::match(multiply.getLhs());
  std::optional<Part> b = Part::match(multiply.getRhs());
  if (!a || !b || a->getCount() != b->getCount() || a->number != b->number ||
      (addition ? a->number == 0 : a->number != 0))
    return std::nullopt;
  Operands last = {*a, *b}, before = last;
  for (Part &part : before)
    --part.number;
  if (addition && matchDotProduct(addition.getLhs()) != before)
    return std::nullopt;
  return last;
}

/// The intrinsic for `width` results, or nothing if the CPU has none.
static std::string getIntrinsic(const X86Features &cpu,
                                const Operands &operands, int64_t width) {
  bool fits = width == 4   ? cpu.isX86()
              : width == 8 ? cpu.has("avx2")
                           : width == 16 && cpu.has("avx512bw");
  auto [a, b] = operands;
  if (fits && a.getCount() == 4 && a.bits == 8 && b.bits == 8 && !a.isSigned &&
      b.isSigned && a.zeroPoint == 0 && b.zeroPoint == 0 &&
      cpu.canMultiplyBytes())
    return "llvm.x86.avx512.vpdpbusd." + std::to_string(32 * width);
  if (!fits || a.getCount() != 2 || !a.fitsHalf() || !b.fitsHalf())
    return {};
  return width == 4   ? "llvm.x86.sse2.pmadd.wd"
         : width == 8 ? "llvm.x86.avx2.pmadd.wd"
                      : "llvm.x86.avx512.pmaddw.d.512";
}

/// `total` adds such a dot product to an accumulator.
static void multiplyGroups(arith::AddIOp total) {
  auto type = dyn_cast<VectorType>(total.getType());
  if (!type || type.getRank() != 1 || !type.getElementType().isInteger(32))
    return;
  Value before = total.getLhs();
  std::optional<Operands> operands = matchDotProduct(total.getRhs());
  if (!operands) {
    before = total.getRhs();
    operands = matchDotProduct(total.getLhs());
  }
  if (!operands || operands->front().number + 1 != operands->front().getCount())
    return;
  if (operands->front().isSigned)
    std::swap(operands->front(), operands->back());
  int64_t width = type.getNumElements(), count = operands->front().getCount();
  std::string intrinsic = getIntrinsic(X86Features(total), *operands, width);
  if (intrinsic.empty())
    return;

  ImplicitLocOpBuilder b(total.getLoc(), total);
  bool accumulates = count == 4;
  SmallVector<Value> arguments(accumulates ? 1 : 0, before);
  auto parts = VectorType::get(width * count, b.getIntegerType(32 / count));
  for (const Part &part : *operands) {
    Value vector = vector::BitCastOp::create(
        b, parts.clone(b.getIntegerType(part.bits)),
        b.createOrFold<vector::BroadcastOp>(
            type.clone(getElementTypeOrSelf(part.words)), part.words));
    if (vector.getType() != parts) {
      vector = part.isSigned
                   ? arith::ExtSIOp::create(b, parts, vector).getResult()
                   : arith::ExtUIOp::create(b, parts, vector);
      vector = b.createOrFold<arith::SubIOp>(
          vector, arith::ConstantOp::create(
                      b, DenseElementsAttr::get(
                             parts, static_cast<int16_t>(part.zeroPoint))));
    }
    arguments.push_back(vector);
  }
  Value sum = LLVM::CallIntrinsicOp::create(b, type, b.getStringAttr(intrinsic),
                                            arguments)
                  .getResult(0);
  total.replaceAllUsesWith(accumulates ? sum
                                       : arith::AddIOp::create(b, before, sum));
  total.erase();
}

namespace {
struct CPUMultiplyGroupsPass
    : sluice::impl::CPUMultiplyGroupsBase<CPUMultiplyGroupsPass> {
  void runOnOperation() override { getOperation().walk(multiplyGroups); }
};
} // namespace
