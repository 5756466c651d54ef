// Gives matmuls the aligned 16-bit operands that matrix instructions take.

#include "Builders.h"
#include "Constants/ConstantData.h"

#include "sluice/Analysis/Contraction.h"
#include "sluice/Analysis/Remarks.h"
#include "sluice/Input/Passes.h"
#include "sluice/Support/NarrowFloats.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/IR/Matchers.h"

namespace sluice {
#define GEN_PASS_DEF_PREPAREHALFMATMULS
#include "sluice/Input/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using linalg::GenericOp;

static constexpr Remarks kRemarks("layout", "sluice-prepare-half-matmuls");

/// Asynchronous copies take rows that are multiples of 16 bytes.
static constexpr int64_t kAlignedElements = 8;

static bool isHalf(Value tensor) {
  return isa<Float16Type, BFloat16Type>(getElementTypeOrSelf(tensor));
}

/// The tensor of f16 or bf16 of which `tensor` is a widened copy, or null.
static Value findNarrowSource(Value tensor) {
  auto op = tensor.getDefiningOp<GenericOp>();
  if (!op || op.getNumDpsInputs() != 1 || op.getNumResults() != 1 ||
      hasOwnConfig(op) || !llvm::hasNItems(*op.getBody(), 2) ||
      !llvm::all_of(op.getIndexingMapsArray(),
                    std::mem_fn(&AffineMap::isIdentity)))
    return {};
  auto widening = op.getBody()
                      ->getTerminator()
                      ->getOperand(0)
                      .getDefiningOp<arith::ExtFOp>();
  Value source = op.getInputs().front();
  return widening && widening.getIn() == op.getBody()->getArgument(0) &&
                 isHalf(source)
             ? source
             : Value();
}

/// Whether `tensor` is an f32 constant that loses nothing as `half`.
static bool fitsExactly(Value tensor, Type half) {
  std::optional<ConstantData> data = ConstantData::get(tensor);
  if (!data || !matchPattern(tensor, m_Constant()) ||
      !getElementTypeOrSelf(tensor).isF32())
    return false;
  return llvm::all_of(llvm::seq(data->storedElements), [&](int64_t place) {
    float value = 0;
    std::memcpy(&value, data->data + place * sizeof value, sizeof value);
    return value == (half.isF16() ? scalar::fromF16(scalar::toF16(value))
                                  : scalar::fromBF16(scalar::toBF16(value)));
  });
}

namespace {
class Preparer {
public:
  void narrow(const Contraction &matmul);
  void align(OpOperand &operand);

private:
  /// An op for `sluice-fold-constants`, one for all users of the constant.
  Value convert(Value constant, Type element, bool transposes);

  DenseMap<std::tuple<Value, Type, unsigned>, Value> converted;
};
} // namespace

Value Preparer::convert(Value constant, Type element, bool transposes) {
  Value &result = converted[{constant, element, transposes}];
  if (result)
    return result;
  ImplicitLocOpBuilder b(constant.getLoc(), constant.getContext());
  b.setInsertionPointAfterValue(constant);
  SmallVector<int64_t> shape(cast<ShapedType>(constant.getType()).getShape());
  AffineMap written = b.getMultiDimIdentityMap(shape.size()), read = written;
  if (transposes) {
    std::swap(shape[0], shape[1]);
    read = written.getSubMap({1, 0});
  }
  Value empty = tensor::EmptyOp::create(b, shape, element);
  auto op = GenericOp::create(
      b, empty.getType(), constant, empty, ArrayRef{read, written},
      SmallVector<utils::IteratorType>(shape.size(),
                                       utils::IteratorType::parallel),
      [&](OpBuilder &inside, Location loc, ValueRange values) {
        linalg::YieldOp::create(inside, loc,
                                convertScalarToDtype(inside, loc, values[0],
                                                     element,
                                                     /*isUnsignedCast=*/false));
      });
  return result = op.getResult(0);
}

/// PyTorch exports a half-precision linear layer with a bias as an f32 matmul.
/// Large weights are still narrow then, and the body widens them.
void Preparer::narrow(const Contraction &matmul) {
  OpOperand *operands[] = {matmul.lhs, matmul.rhs};
  Value sources[] = {findNarrowSource(matmul.lhs->get()),
                     findNarrowSource(matmul.rhs->get())};
  if (!getElementTypeOrSelf(matmul.op->getResult(0)).isF32() ||
      (!sources[0] && !sources[1]))
    return;
  Type half = getElementTypeOrSelf(sources[0] ? sources[0] : sources[1]);
  for (auto [operand, source] : llvm::zip_equal(operands, sources))
    if (getElementTypeOrSelf(source ? source : operand->get()) != half &&
        !fitsExactly(operand->get(), half)) {
      kRemarks.missed(matmul.op,
                      "the matmul stays f32: only one operand is exact in {0}",
                      half);
      return;
    }
  kRemarks.passed(
      matmul.op,
      "the matmul reads its operands as {0}, which holds them exactly", half);
  auto b = OpBuilder::atBlockBegin(matmul.op.getBlock());
  for (auto [operand, source] : llvm::zip_equal(operands, sources)) {
    if (isHalf(operand->get()))
      continue;
    operand->set(source ? source
                        : convert(operand->get(), half, /*transposes=*/false));
    BlockArgument element = matmul.op.getMatchingBlockArgument(operand);
    Type type = element.getType();
    element.setType(half);
    auto wide = arith::ExtFOp::create(b, matmul.op.getLoc(), type, element);
    element.replaceAllUsesExcept(wide, wide);
  }
}

/// The weights of a language model's head have a column for each token.
void Preparer::align(OpOperand &operand) {
  auto op = cast<GenericOp>(operand.getOwner());
  Value weights = operand.get();
  auto type = cast<ShapedType>(weights.getType());
  if (!isHalf(weights) || type.getRank() != 2 ||
      type.getDimSize(1) % kAlignedElements == 0 ||
      type.getDimSize(0) % kAlignedElements != 0)
    return;
  if (!matchPattern(weights, m_Constant()) &&
      !llvm::is_contained(converted.values(), weights))
    return;
  operand.set(convert(weights, type.getElementType(), /*transposes=*/true));
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  AffineMap &map = maps[operand.getOperandNumber()];
  map = map.getSubMap({1, 0});
  op.setIndexingMapsAttr(Builder(op).getAffineMapArrayAttr(maps));
  kRemarks.passed(
      op, "transposed the weights, whose rows were no multiple of 16 bytes");
}

namespace {
struct PrepareHalfMatmuls
    : sluice::impl::PrepareHalfMatmulsBase<PrepareHalfMatmuls> {
  void runOnOperation() override {
    Preparer preparer;
    getOperation().walk([&](GenericOp op) {
      std::optional<Contraction> matmul = Contraction::match(op);
      if (!matmul || hasOwnConfig(op) || matmul->m.empty() || matmul->n.empty())
        return;
      preparer.narrow(*matmul);
      preparer.align(*matmul->lhs);
      preparer.align(*matmul->rhs);
    });
  }
};
} // namespace
