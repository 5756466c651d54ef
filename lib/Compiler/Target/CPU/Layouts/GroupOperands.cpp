// Stores the operands of a narrow integer matmul two or four to a word.

#include "Heuristics/Matmul.h"
#include "X86.h"
#include "ZeroPoints.h"

#include "sluice/Analysis/Remarks.h"
#include "sluice/Analysis/Tensors.h"
#include "sluice/Analysis/Weights.h"
#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/LoweringConfig.h"
#include "sluice/Dispatch/Movement.h"
#include "sluice/Target/CPU/Layouts/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/Matchers.h"

namespace sluice {
#define GEN_PASS_DEF_CPUGROUPFACTORS
#include "sluice/Target/CPU/Layouts/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::cpu;
using linalg::GenericOp;

static constexpr Remarks kRemarks("packing", "sluice-cpu-group-factors");

namespace {
/// An input's element, extended to 32 bits, less a zero point.
struct NarrowOperand {
  /// None unless every value of `term` fits in 16 signed bits.
  static std::optional<NarrowOperand> match(Value term, GenericOp op);
  Value compute(ImplicitLocOpBuilder &b, Value element) const;
  /// Emits its value at the start of its op's body.
  Value emitInBody() const;
  GenericOp getOp() const { return cast<GenericOp>(input->getOwner()); }
  /// Whether it is a weight that would grow if it were stored in 16 bits.
  bool isByteWeight() const;

  OpOperand *input;
  bool isSigned;
  int64_t zeroPoint;
  /// The bounds of its values.
  int64_t least, most;
  /// A zero point that is no constant, or null. All else leaves it out.
  Value offset;
};
} // namespace

std::optional<NarrowOperand> NarrowOperand::match(Value term, GenericOp op) {
  APInt zeroPoint(32, 0);
  Value offset;
  if (auto difference = term.getDefiningOp<arith::SubIOp>()) {
    if (!matchPattern(difference.getRhs(), m_ConstantInt(&zeroPoint)))
      offset = difference.getRhs();
    term = difference.getLhs();
  }
  if (offset && !isSameForAllTerms(op, offset))
    return std::nullopt;
  Operation *extension = term.getDefiningOp();
  if (!isa_and_present<arith::ExtSIOp, arith::ExtUIOp>(extension))
    return std::nullopt;
  auto element = dyn_cast<BlockArgument>(extension->getOperand(0));
  if (!element || element.getOwner() != op.getBlock())
    return std::nullopt;

  bool isSigned = isa<arith::ExtSIOp>(extension);
  int64_t count = int64_t{1} << element.getType().getIntOrFloatBitWidth();
  int64_t least = (isSigned ? -count / 2 : 0) - zeroPoint.getSExtValue();
  if (!llvm::isInt<16>(least) || !llvm::isInt<16>(least + count - 1))
    return std::nullopt;
  return NarrowOperand{op.getMatchingOpOperand(element),
                       isSigned,
                       zeroPoint.getSExtValue(),
                       least,
                       least + count - 1,
                       offset};
}

static Value createWord(ImplicitLocOpBuilder &b, int64_t value) {
  return arith::ConstantIntOp::create(b, b.getI32Type(), value);
}

Value NarrowOperand::compute(ImplicitLocOpBuilder &b, Value element) const {
  Value wide =
      convertScalarToDtype(b, b.getLoc(), element, b.getI32Type(), !isSigned);
  return b.createOrFold<arith::SubIOp>(wide, createWord(b, zeroPoint));
}

Value NarrowOperand::emitInBody() const {
  GenericOp op = getOp();
  auto b = ImplicitLocOpBuilder::atBlockBegin(op.getLoc(), op.getBlock());
  return compute(b, op.getMatchingBlockArgument(input));
}

bool NarrowOperand::isByteWeight() const {
  auto weight = dyn_cast_if_present<ElementsAttr>(findWeight(input->get()));
  return weight && weight.size() > kMaxSmallElements &&
         getElementTypeOrSelf(input->get()).isInteger(8);
}

/// Makes each element of the operand hold those of `size` steps of `loop`, the
/// first in its lowest bits. Zeros fill the last group. With `keepsBytes`, the
/// parts stay bytes, and the zero point is not yet subtracted.
static void group(NarrowOperand operand, unsigned loop, int64_t size,
                  bool keepsBytes = false) {
  GenericOp op = operand.getOp();
  ImplicitLocOpBuilder b(op.getLoc(), op);
  AffineMap map = op.getMatchingIndexingMap(operand.input);
  unsigned dim = *map.getResultPosition(b.getAffineDimExpr(loop));
  Value source = operand.input->get();
  SmallVector<OpFoldResult> sizes = createSizes(b, b.getLoc(), source);
  OpFoldResult depth = sizes[dim];
  sizes[dim] = affine::makeComposedFoldedAffineApply(
      b, b.getLoc(), b.getAffineSymbolExpr(0).ceilDiv(size), {depth});

  bool isRagged = getConstantIntValue(depth).value_or(1) % size != 0;
  if (isRagged) {
    SmallVector<OpFoldResult> none(sizes.size(), b.getIndexAttr(0));
    SmallVector<OpFoldResult> high = none;
    high[dim] = b.getIndexAttr(size - 1);
    Value zero = arith::ConstantOp::create(
        b, b.getZeroAttr(getElementTypeOrSelf(source)));
    source = tensor::PadOp::create(b, Type(), source, none, high, zero);
  }

  AffineMap same = b.getMultiDimIdentityMap(sizes.size());
  AffineExpr number = b.getAffineDimExpr(dim);
  SmallVector<AffineMap> maps(size + 1, same);
  for (int64_t i = 0; i < size; ++i)
    maps[i] = same.replace(number, number * size + i, sizes.size(), 0);
  assert((size == 2 || size == 4) && "a word holds halves or bytes");
  int64_t bits = 32 / size;
  if (keepsBytes) {
    bits = 8;
    operand.zeroPoint = 0;
  }
  Type stored = b.getIntegerType(size * bits);
  operand.input->set(createGeneric(
      b, SmallVector<Value>(size, source),
      tensor::EmptyOp::create(b, sizes, stored), maps,
      [&](ImplicitLocOpBuilder &b, ValueRange elements) {
        Value word = createWord(b, 0);
        for (int64_t i = 0; i < size; ++i) {
          Value part = arith::AndIOp::create(b, operand.compute(b, elements[i]),
                                             createWord(b, (1 << bits) - 1));
          part = b.createOrFold<arith::ShLIOp>(part, createWord(b, i * bits));
          if (isRagged && i != 0) {
            Value first =
                arith::MulIOp::create(b, linalg::IndexOp::create(b, dim),
                                      arith::ConstantIndexOp::create(b, size));
            Value step = arith::AddIOp::create(
                b, first, arith::ConstantIndexOp::create(b, i));
            Value exists = arith::CmpIOp::create(
                b, arith::CmpIPredicate::ult, step,
                getValueOrCreateConstantIndexOp(b, b.getLoc(), depth));
            part = arith::SelectOp::create(b, exists, part, createWord(b, 0));
          }
          word = b.createOrFold<arith::OrIOp>(part, word);
        }
        return convertScalarToDtype(b, b.getLoc(), word, stored,
                                    /*isUnsignedCast=*/true);
      }));
}

/// Makes the op add the dot product of the `size` parts of its operands' words,
/// and read nothing else. Bytes of the first operand are unsigned.
static void multiplyGroups(const NarrowOperand &first,
                           const NarrowOperand &second, int64_t size) {
  GenericOp op = first.getOp();
  op.getRegion().dropAllReferences();
  op.getRegion().getBlocks().clear();
  ImplicitLocOpBuilder b(op.getLoc(), op.getContext());
  Type word = b.getI32Type();
  SmallVector<const NarrowOperand *> operands = {&first, &second};
  if (second.input->getOperandNumber() < first.input->getOperandNumber())
    std::swap(operands[0], operands[1]);
  SmallVector<Value> inputs = {operands[0]->input->get(),
                               operands[1]->input->get()};
  Block *body = b.createBlock(
      &op.getRegion(), {},
      {getElementTypeOrSelf(inputs[0]), getElementTypeOrSelf(inputs[1]), word},
      SmallVector<Location>(3, op.getLoc()));
  Value sum;
  for (int64_t i = 0; i < size; ++i) {
    SmallVector<Value, 2> parts;
    for (auto [operand, words] : llvm::zip(operands, body->getArguments())) {
      Type type = words.getType();
      int64_t bits = type.getIntOrFloatBitWidth() / size;
      Value part = b.createOrFold<arith::ShRUIOp>(
          words, arith::ConstantIntOp::create(b, type, i * bits));
      part = arith::TruncIOp::create(b, b.getIntegerType(bits), part);
      parts.push_back(
          type != word ? operand->compute(b, part)
                       : convertScalarToDtype(b, b.getLoc(), part, word,
                                              size == 4 && operand == &first));
    }
    Value term = arith::MulIOp::create(b, parts[0], parts[1]);
    sum = sum ? arith::AddIOp::create(b, sum, term) : term;
  }
  linalg::YieldOp::create(
      b, arith::AddIOp::create(b, body->getArgument(2), sum).getResult());
  op.setIndexingMapsAttr(
      b.getAffineMapArrayAttr({op.getMatchingIndexingMap(operands[0]->input),
                               op.getMatchingIndexingMap(operands[1]->input),
                               op.getIndexingMapsArray().back()}));
  op.getInputsMutable().assign(inputs);
}

/// Lowers the values of `operand` by `amount`. A multiple of the sum of `other`
/// compensates.
static void shift(NarrowOperand &operand, int64_t amount,
                  const NarrowOperand &other) {
  if (amount == 0)
    return;
  GenericOp op = operand.getOp();
  auto b = ImplicitLocOpBuilder::atBlockBegin(op.getLoc(), op.getBlock());
  subtractScaledSum(op, createWord(b, -amount), other.emitInBody());
  operand.zeroPoint += amount;
  operand.least -= amount;
  operand.most -= amount;
}

/// The instruction for bytes needs an unsigned operand and a signed one. Unless
/// `shiftsBoth`, the second must be in that range already.
static bool groupBytes(NarrowOperand withoutSign, NarrowOperand withSign,
                       unsigned loop, bool shiftsBoth) {
  int64_t excess = std::min<int64_t>(withSign.least - INT8_MIN, 0) +
                   std::max<int64_t>(withSign.most - INT8_MAX, 0);
  if (withoutSign.most - withoutSign.least > UINT8_MAX ||
      withSign.most - withSign.least > UINT8_MAX || !canSum(*withSign.input) ||
      (excess != 0 && !(shiftsBoth && canSum(*withoutSign.input))))
    return false;
  shift(withSign, excess, withoutSign);
  shift(withoutSign, withoutSign.least, withSign);
  group(withoutSign, loop, 4);
  group(withSign, loop, 4);
  multiplyGroups(withoutSign, withSign, 4);
  return true;
}

/// The longest reduction loop that is a dimension of both inputs, and no more.
static std::optional<unsigned> chooseLoop(const Matmul &matmul) {
  linalg::LinalgOp op = matmul.op;
  std::optional<unsigned> best;
  for (unsigned loop : matmul.reductionLoops) {
    auto usesOnce = [&](OpOperand *input) {
      return llvm::count(op.getMatchingIndexingMap(input).getResults(),
                         getAffineDimExpr(loop, op.getContext())) == 1;
    };
    if (!isWindowed(op, loop) && usesOnce(matmul.lhs) && usesOnce(matmul.rhs) &&
        matmul.count(loop) >=
            (best ? matmul.count(*best)
                  : readOptions<CPULayoutParameters>(op).groupMinDepth))
      best = loop;
  }
  return best;
}

static bool paysOff(const Matmul &matmul, std::optional<unsigned> loop) {
  if (getLoweringConfig(matmul.op))
    return kRemarks.missed(
        matmul.op, "operands not grouped: the op has a config of its own");
  int64_t rows = matmul.count(matmul.m),
          columns = matmul.count(matmul.columnLoop);
  auto parameters = readOptions<CPULayoutParameters>(matmul.op);
  // The compiler groups a weight, and in one way for any number of rows.
  if ((rows < parameters.groupMinRows && !findWeight(matmul.rhs->get())) ||
      columns < parameters.groupMinColumns)
    return kRemarks.missed(matmul.op,
                           "operands not grouped: the result is {0}x{1}, and "
                           "it takes {2}x{3} to pay for the copies",
                           rows, columns, parameters.groupMinRows,
                           parameters.groupMinColumns);
  return loop || kRemarks.missed(matmul.op,
                                 "operands not grouped: no reduction loop "
                                 "outside a window has {0} iterations",
                                 parameters.groupMinDepth);
}

static void groupOperands(GenericOp op) {
  std::optional<Matmul> matmul = Matmul::match(op);
  if (!matmul || !getElementTypeOrSelf(op.getResult(0)).isInteger(32) ||
      !llvm::all_of(op.getBlock()->without_terminator(),
                    [](Operation &op) { return isMemoryEffectFree(&op); }))
    return;
  auto add = dyn_cast<arith::AddIOp>(getCombiner(op));
  auto multiply =
      add ? add->getOperand(add.getLhs() == op.getRegionOutputArgs().front())
                .getDefiningOp<arith::MulIOp>()
          : nullptr;
  std::optional<unsigned> loop = chooseLoop(*matmul);
  if (!multiply || !paysOff(*matmul, loop))
    return;
  std::optional<NarrowOperand> a = NarrowOperand::match(multiply.getLhs(), op);
  std::optional<NarrowOperand> b = NarrowOperand::match(multiply.getRhs(), op);
  if (!a || !b || a->input == b->input || (a->offset && !canSum(*b->input)) ||
      (b->offset && !canSum(*a->input))) {
    kRemarks.missed(op, "operands not grouped: they are not both integers that "
                        "fit in 16 bits, less a constant zero point");
    return;
  }
  // The compensation for constant weights is computed at compile time.
  Value term = multiply.getLhs();
  if (findWeight(a->input->get())) {
    std::swap(a, b);
    term = multiply.getRhs();
  }
  if (b->offset)
    subtractScaledSum(op, b->offset, term);
  if (a->offset)
    subtractScaledSum(op, a->offset, b->emitInBody());
  bool hasByteDots = X86Features(op).canMultiplyBytes();
  if (hasByteDots &&
      (groupBytes(*a, *b, *loop, /*shiftsBoth=*/false) ||
       groupBytes(*b, *a, *loop, /*shiftsBoth=*/false) ||
       (b->isByteWeight() && groupBytes(*a, *b, *loop, /*shiftsBoth=*/true))))
    return kRemarks.passed(op, "grouped the operands four to a word, for the "
                               "CPU's dot product of bytes");
  kRemarks.passed(op, "grouped the operands two to a word, since {0}",
                  hasByteDots ? "they do not suit the dot product of bytes"
                              : "the CPU has no dot product of bytes");
  group(*a, *loop, 2);
  group(*b, *loop, 2, b->isByteWeight());
  multiplyGroups(*a, *b, 2);
}

namespace {
struct CPUGroupFactorsPass
    : sluice::impl::CPUGroupFactorsBase<CPUGroupFactorsPass> {
  void runOnOperation() override { getOperation().walk(groupOperands); }
};
} // namespace
