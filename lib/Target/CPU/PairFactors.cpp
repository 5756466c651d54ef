// Stores the factors of a narrow integer product as pairs of 16-bit numbers.

#include "Products.h"

#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/LoweringConfig.h"
#include "sluice/Dispatch/Movement.h"
#include "sluice/Target/CPU/Layouts/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/Matchers.h"

namespace sluice {
#define GEN_PASS_DEF_CPUPAIRFACTORS
#include "sluice/Target/CPU/Layouts/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::cpu;
using linalg::GenericOp;

/// Pairing copies both factors, which enough rows and columns must share.
static constexpr int64_t kMinRows = 4, kMinColumns = 8, kMinDepth = 8;

namespace {
/// An input's element, extended to 32 bits, less a zero point.
struct Factor {
  /// None unless every value of `term` fits in 16 signed bits.
  static std::optional<Factor> match(Value term, GenericOp op);

  OpOperand *input;
  bool isSigned;
  int64_t zeroPoint;
};
} // namespace

std::optional<Factor> Factor::match(Value term, GenericOp op) {
  APInt zeroPoint(32, 0);
  if (auto difference = term.getDefiningOp<arith::SubIOp>();
      difference &&
      matchPattern(difference.getRhs(), m_ConstantInt(&zeroPoint)))
    term = difference.getLhs();
  Operation *extension = term.getDefiningOp();
  if (!isa_and_present<arith::ExtSIOp, arith::ExtUIOp>(extension))
    return std::nullopt;
  auto element = dyn_cast<BlockArgument>(extension->getOperand(0));
  if (!element || element.getOwner() != op.getBlock())
    return std::nullopt;

  Factor factor{op.getMatchingOpOperand(element),
                isa<arith::ExtSIOp>(extension), zeroPoint.getSExtValue()};
  int64_t count = int64_t{1} << element.getType().getIntOrFloatBitWidth();
  int64_t least = (factor.isSigned ? -count / 2 : 0) - factor.zeroPoint;
  if (!llvm::isInt<16>(least) || !llvm::isInt<16>(least + count - 1))
    return std::nullopt;
  return factor;
}

/// Makes each element of the factor hold those of two steps of `loop`: the
/// first in its low half. A last odd one is paired with zero.
static void pairUp(const Factor &factor, unsigned loop) {
  auto op = cast<GenericOp>(factor.input->getOwner());
  ImplicitLocOpBuilder b(op.getLoc(), op);
  AffineMap map = op.getMatchingIndexingMap(factor.input);
  unsigned dim = *map.getResultPosition(b.getAffineDimExpr(loop));
  Value source = factor.input->get();
  SmallVector<OpFoldResult> sizes = createSizes(b, b.getLoc(), source);
  OpFoldResult depth = sizes[dim];
  sizes[dim] = affine::makeComposedFoldedAffineApply(
      b, b.getLoc(), b.getAffineSymbolExpr(0).ceilDiv(2), {depth});

  Value numWhole;
  if (getConstantIntValue(depth).value_or(1) % 2 != 0) {
    SmallVector<OpFoldResult> none(sizes.size(), b.getIndexAttr(0));
    SmallVector<OpFoldResult> high = none;
    high[dim] = b.getIndexAttr(1);
    Value zero = arith::ConstantOp::create(
        b, b.getZeroAttr(getElementTypeOrSelf(source)));
    source = tensor::PadOp::create(b, Type(), source, none, high, zero);
    numWhole = getValueOrCreateConstantIndexOp(
        b, b.getLoc(),
        affine::makeComposedFoldedAffineApply(
            b, b.getLoc(), b.getAffineSymbolExpr(0).floorDiv(2), {depth}));
  }

  AffineMap same = b.getMultiDimIdentityMap(sizes.size());
  auto half = [&](int64_t which) {
    AffineExpr pair = b.getAffineDimExpr(dim);
    return same.replace(pair, pair * 2 + which, sizes.size(), 0);
  };
  Type word = b.getI32Type();
  Value empty = tensor::EmptyOp::create(b, sizes, word);
  auto pairs = GenericOp::create(
      b, empty.getType(), ValueRange{source, source}, empty,
      {half(0), half(1), same},
      SmallVector<utils::IteratorType>(sizes.size(),
                                       utils::IteratorType::parallel),
      [&](OpBuilder &inner, Location loc, ValueRange elements) {
        ImplicitLocOpBuilder b(loc, inner);
        auto number = [&](int64_t n) -> Value {
          return arith::ConstantIntOp::create(b, word, n);
        };
        auto widen = [&](Value element) -> Value {
          return b.createOrFold<arith::SubIOp>(
              convertScalarToDtype(b, loc, element, word, !factor.isSigned),
              number(factor.zeroPoint));
        };
        Value low =
            arith::AndIOp::create(b, widen(elements[0]), number(0xffff));
        Value high = arith::ShLIOp::create(b, widen(elements[1]), number(16));
        if (numWhole) {
          Value isWhole =
              arith::CmpIOp::create(b, arith::CmpIPredicate::ult,
                                    linalg::IndexOp::create(b, dim), numWhole);
          high = arith::SelectOp::create(b, isWhole, high, number(0));
        }
        linalg::YieldOp::create(b,
                                arith::OrIOp::create(b, low, high).getResult());
      });
  factor.input->set(pairs.getResult(0));
}

/// Gives `op` the body `sum + (low(a) * low(b) + high(a) * high(b))`.
static void multiplyPairs(GenericOp op) {
  Type word = IntegerType::get(op.getContext(), 32);
  op.getRegion().dropAllReferences();
  op.getRegion().getBlocks().clear();
  ImplicitLocOpBuilder b(op.getLoc(), op.getContext());
  Block *body = b.createBlock(&op.getRegion(), {}, SmallVector<Type>(3, word),
                              SmallVector<Location>(3, op.getLoc()));
  Value shift = arith::ConstantIntOp::create(b, word, 16);
  SmallVector<Value, 2> lows, highs;
  for (Value pair : body->getArguments().drop_back()) {
    lows.push_back(arith::ExtSIOp::create(
        b, word, arith::TruncIOp::create(b, b.getI16Type(), pair)));
    highs.push_back(arith::ShRSIOp::create(b, pair, shift));
  }
  Value low = arith::MulIOp::create(b, lows[0], lows[1]);
  Value both = arith::AddIOp::create(
      b, low, arith::MulIOp::create(b, highs[0], highs[1]));
  linalg::YieldOp::create(
      b, arith::AddIOp::create(b, body->getArgument(2), both).getResult());
}

/// The longest reduction loop that is a dimension of both inputs, and no more.
static std::optional<unsigned> chooseLoop(const Product &product) {
  linalg::LinalgOp op = product.op;
  std::optional<unsigned> best;
  for (unsigned loop : product.reductionLoops) {
    auto usesOnce = [&](OpOperand *input) {
      return llvm::count(op.getMatchingIndexingMap(input).getResults(),
                         getAffineDimExpr(loop, op.getContext())) == 1;
    };
    if (!isWindowed(op, loop) &&
        llvm::all_of(op.getDpsInputOperands(), usesOnce) &&
        product.count(loop) >= (best ? product.count(*best) : kMinDepth))
      best = loop;
  }
  return best;
}

static void pairFactors(GenericOp op) {
  std::optional<Product> product = Product::match(op);
  if (!product || op.getNumDpsInputs() != 2 || getLoweringConfig(op) ||
      !getElementTypeOrSelf(op.getResult(0)).isInteger(32) ||
      !llvm::all_of(op.getBlock()->without_terminator(),
                    [](Operation &op) { return isMemoryEffectFree(&op); }) ||
      product->count(product->rowLoops) < kMinRows ||
      product->count(product->columnLoop) < kMinColumns)
    return;
  auto sum = dyn_cast<arith::AddIOp>(getCombiner(op));
  std::optional<unsigned> loop = chooseLoop(*product);
  if (!sum || !loop)
    return;
  for (Value term : sum->getOperands()) {
    auto multiply = term.getDefiningOp<arith::MulIOp>();
    if (!multiply)
      continue;
    std::optional<Factor> a = Factor::match(multiply.getLhs(), op);
    std::optional<Factor> b = Factor::match(multiply.getRhs(), op);
    if (!a || !b || a->input == b->input)
      return;
    pairUp(*a, *loop);
    pairUp(*b, *loop);
    return multiplyPairs(op);
  }
}

namespace {
struct CPUPairFactorsPass
    : sluice::impl::CPUPairFactorsBase<CPUPairFactorsPass> {
  void runOnOperation() override { getOperation().walk(pairFactors); }
};
} // namespace
