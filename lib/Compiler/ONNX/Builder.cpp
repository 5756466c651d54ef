// Simplifies scalars as they are built, and reads tensors' sizes and elements.

#include "Builder.h"

#include "Builders.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::onnx;

int64_t onnx::getAxis(int64_t axis, int64_t rank) {
  expect(axis >= -rank && axis < rank, "the axis " + Twine(axis) +
                                           " is out of range for rank " +
                                           Twine(rank));
  return axis < 0 ? axis + rank : axis;
}

onnx::Builder::Builder(Block &entry)
    : TensorBuilder(entry.getParentOp()->getLoc(),
                    entry.getParentOp()->getContext()),
      entry(entry) {
  setInsertionPointToEnd(&entry);
}

static bool isConstant(Value value) {
  return matchPattern(value, m_Constant());
}

bool onnx::Builder::isKnown(const Tensor &tensor) {
  if (!tensor.value)
    return false;
  DenseElementsAttr elements;
  return tensor.value.getDefiningOp<tensor::FromElementsOp>() ||
         (matchPattern(tensor.value, m_Constant(&elements)) &&
          elements.size() <= kMaxScalars);
}

void onnx::Builder::startNode(StringRef op, Location loc,
                              ArrayRef<Tensor> inputs) {
  subject = op;
  setLoc(loc);
  hasKnownInputs = hasConstantInputs = true;
  for (const Tensor &input : inputs) {
    hasKnownInputs &= !input || isKnown(input);
    hasConstantInputs &= !input || (isKnown(input) && isConstant(input.value));
  }
}

void onnx::Builder::eraseTrials() {
  // An inner one comes before the one that holds it.
  for (Operation *op : trials)
    op->erase();
}

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

bool onnx::Builder::isInBody() {
  // A body may be built before its op is.
  Operation *parent = getInsertionBlock()->getParentOp();
  return !parent || isa<linalg::GenericOp>(parent);
}

bool onnx::Builder::isVisible(Value value) {
  return value.getParentRegion()->isAncestor(getInsertionBlock()->getParent());
}

Value onnx::Builder::getConstant(TypedAttr value) {
  Value &known = constants[value];
  if (!known) {
    InsertionGuard guard(*this);
    setInsertionPointToStart(&entry);
    known = arith::ConstantOp::create(*this, value);
  }
  return known;
}

Value onnx::Builder::finish(Value fresh) {
  Operation *op = fresh.getDefiningOp();
  if (isa<ShapedType>(fresh.getType()) || isa<arith::ConstantOp>(op))
    return fresh;
  // Some of upstream's folders of floats ignore a rounding or a sign.
  SmallVector<OpFoldResult> folded;
  if ((fresh.getType().isIntOrIndex() || isa<tensor::ExtractOp>(op) ||
       llvm::all_of(op->getOperands(), isConstant)) &&
      succeeded(op->fold(folded)) && !folded.empty() &&
      folded[0] != OpFoldResult(fresh)) {
    Value same = dyn_cast<Value>(folded[0]);
    auto constant = dyn_cast<Attribute>(folded[0]);
    if (isa_and_present<IntegerAttr, FloatAttr>(constant))
      same = getConstant(llvm::cast<TypedAttr>(constant));
    if (same) {
      op->erase();
      fresh = same;
    }
  }
  return simplify(fresh);
}

Value onnx::Builder::reuse(Value &known, Value scalar) {
  if (!known || !isVisible(known))
    known = scalar;
  return known;
}

/// A minimum is at most its operands, and a maximum at least.
void onnx::Builder::learnFrom(Operation *op) {
  if (!isa<arith::MinSIOp, arith::MaxSIOp>(op))
    return;
  Polynomial result = analysis.get(op->getResult(0));
  for (Value operand : op->getOperands()) {
    if (isa<arith::MinSIOp>(op))
      analysis.assumeAtLeast(analysis.get(operand), result);
    else
      analysis.assumeAtLeast(result, analysis.get(operand));
  }
}

Value onnx::Builder::simplify(Value scalar) {
  Type type = scalar.getType();
  if (isInBody() || isConstant(scalar) ||
      !(type.isInteger(1) || SizeAnalysis::isTracked(type)))
    return scalar;
  if (Operation *op = scalar.getDefiningOp();
      op && op->getNumRegions() == 0 && isMemoryEffectFree(op)) {
    auto comparison = dyn_cast<arith::CmpIOp>(op);
    SmallVector<intptr_t> key = {
        reinterpret_cast<intptr_t>(op->getName().getAsOpaquePointer()),
        reinterpret_cast<intptr_t>(type.getAsOpaquePointer()),
        comparison ? intptr_t(comparison.getPredicate()) : 0};
    for (Value operand : op->getOperands())
      key.push_back(reinterpret_cast<intptr_t>(
          (isConstant(operand) && operand.getType().isIntOrIndex()
               ? getConstant(
                     operand.getDefiningOp<arith::ConstantOp>().getValue())
               : operand)
              .getAsOpaquePointer()));
    if (!isa<arith::CmpFOp>(op))
      scalar = reuse(byStructure[key], scalar);
  }
  if (type.isInteger(1)) {
    std::optional<bool> known = analysis.decide(scalar);
    return known ? getConstant(getBoolAttr(*known)) : scalar;
  }
  Polynomial polynomial = analysis.get(scalar);
  if (std::optional<int64_t> known = polynomial.getConstant())
    return getConstant(getIntegerAttr(type, *known));
  if (Operation *op = scalar.getDefiningOp())
    learnFrom(op);
  return reuse(byPolynomial[{polynomial.getTerms(), type.isIndex()}], scalar);
}

bool onnx::Builder::isSame(Size a, Size b) {
  return analysis.get(a) == analysis.get(b) || TensorBuilder::isSame(a, b);
}

Value onnx::Builder::getValue(const Number &number, Type type) {
  Type signless = toSignless(type);
  if (!number.value) {
    expect(number.exists(), "an operand is missing");
    if (isa<FloatType>(type))
      return getConstant(getFloatAttr(type, *number.getReal()));
    if (std::optional<int64_t> integer = number.getInteger())
      return getConstant(getIntegerAttr(
          signless, APInt(type.isIndex() ? 64 : type.getIntOrFloatBitWidth(),
                          type.isInteger(1) ? *integer != 0 : *integer,
                          /*isSigned=*/false, /*implicitTrunc=*/true)));
    return getValue(as(number, getF64Type()), type);
  }
  if (number.type == type)
    return number.value;
  Type word = getI64Type();
  if (number.type.isIndex())
    return getValue({*this, emit<arith::IndexCastOp>(word, number.value), word},
                    type);
  if (type.isIndex())
    return emit<arith::IndexCastOp>(type, getValue(number, word));
  Value value = number.value;
  // `convert` rounds to the nearest integer.
  if (isa<FloatType>(number.type) && !isa<FloatType>(type) &&
      !type.isInteger(1))
    return convert(emit<math::TruncOp>(widen(number).value), type);
  return convert(value, number.type, type);
}

Number onnx::Builder::widen(const Number &number) {
  return isa_and_present<FloatType>(number.type)
             ? as(number, getWorkingType(number.type))
             : number;
}

void onnx::Builder::require(const Number &condition, const Twine &otherwise) {
  require(getValue(condition, getI1Type()), otherwise);
}

void onnx::Builder::require(Value condition, const Twine &otherwise) {
  if (matchPattern(condition, m_One()))
    return;
  if (matchPattern(condition, m_Zero()))
    throw Refusal{otherwise.str(), {}, /*failsAlways=*/true};
  cf::AssertOp::create(
      *this, condition,
      (subject + (subject.empty() ? "" : ": ") + otherwise).str());
  if (getInsertionBlock() != &entry)
    return;
  analysis.assume(condition);
  auto test = condition.getDefiningOp<arith::CmpIOp>();
  if (!test || test.getPredicate() != Predicate::sle ||
      !SizeAnalysis::isTracked(test.getLhs().getType()))
    return;
  analysis.assumeAtLeast(analysis.get(test.getRhs()),
                         analysis.get(test.getLhs()));
}

Number onnx::Builder::agree(const Number &a, const Number &b,
                            const Twine &what) {
  if (a.getInteger() && b.getInteger())
    require(Number(a.is(*b.getInteger())),
            "the sizes of " + what + " differ: " + Twine(*a.getInteger()) +
                " is not " + Twine(*b.getInteger()));
  else if (!isSame(toSize(a), toSize(b)))
    require(equals(a, b), "the sizes of " + what + " differ");
  return toNumber(toSize(b.getInteger() ? b : a));
}

/// Whether `size` is the least of `other` and a constant above 1. Then it is 1
/// only if `other` is.
static bool isClampOf(const Number &size, const Number &other) {
  auto least =
      size.value ? size.value.getDefiningOp<arith::MinSIOp>() : nullptr;
  return least && least.getLhs() == other.value &&
         getConstantIntValue(least.getRhs()) > 1;
}

Shape onnx::Builder::broadcastShapes(Shape a, Shape b) {
  if (a.size() < b.size())
    std::swap(a, b);
  for (auto [x, y] : llvm::zip(llvm::reverse(a), llvm::reverse(b))) {
    bool areStatic = x.getInteger() && y.getInteger() && !x.is(1) && !y.is(1);
    if (areStatic || isClampOf(x, y) || isClampOf(y, x))
      x = agree(x, y, "a dimension that is not broadcast");
    else
      x = toNumber(join(toSize(x), toSize(y)));
  }
  return a;
}

//===----------------------------------------------------------------------===//
// Tensors
//===----------------------------------------------------------------------===//

Number onnx::Builder::toNumber(Size size) {
  if (std::optional<int64_t> known = getConstantIntValue(size))
    return *known;
  return {*this, simplify(llvm::cast<Value>(size)), getIndexType()};
}

Size onnx::Builder::toSize(const Number &number) {
  return getAsOpFoldResult(simplify(getValue(number, getIndexType())));
}

Shape onnx::Builder::getShape(const Tensor &tensor) {
  expect(bool(tensor.value), "an input is missing, or is no tensor");
  Shape shape;
  for (Size size : getSizes(tensor.value))
    shape.push_back(toNumber(size));
  return shape;
}

Sizes onnx::Builder::toSizes(const Shape &shape) {
  constexpr size_t kMaxRank = 16;
  expect(shape.size() <= kMaxRank, "the highest rank is 16");
  Sizes sizes;
  double elements = 1;
  for (const Number &size : shape) {
    require(size >= 0, "a size is negative");
    sizes.push_back(toSize(size));
    if (size.value && getInsertionBlock() == &entry)
      analysis.assumeSize(analysis.get(sizes.back()));
    elements *=
        std::max<double>(getConstantIntValue(sizes.back()).value_or(1), 1);
  }
  expect(elements <= 0x1p40, "a tensor holds at most 2^40 bytes");
  return sizes;
}

Tensor onnx::Builder::wrap(Value value, const Tensor &like,
                           const Shape &shape) {
  Sizes sizes = toSizes(shape);
  Type type = getTensorType(sizes, toSignless(like.element));
  expect(succeeded(verifyCompatibleShape(value.getType(), type)),
         "its sizes contradict each other");
  return {withSizes(castTensor(*this, getLoc(), value, type), sizes),
          like.element, like.narrowBits};
}

Tensor onnx::Builder::wrap(Value value, const Tensor &like) {
  return wrap(value, like, getShape({value, like.element}));
}

Number onnx::Builder::read(const Tensor &tensor, ArrayRef<Number> at) {
  expect(tensor.value && tensor.getRank() == std::ssize(at),
         "an input is missing, or has the wrong rank");
  SmallVector<Value> indices;
  for (auto [index, size] : llvm::zip_equal(
           at, llvm::cast<ShapedType>(tensor.value.getType()).getShape())) {
    // Folding would take this for granted.
    if (std::optional<int64_t> known = index.getInteger();
        known && ShapedType::isStatic(size) && !isInBody())
      expect(*known >= 0 && *known < size, "an index is out of range");
    indices.push_back(getValue(index, getIndexType()));
  }
  return {*this, emit<tensor::ExtractOp>(tensor.value, indices),
          tensor.element};
}

Numbers onnx::Builder::getElements(const Tensor &tensor) {
  Integers shape;
  for (const Number &size : getShape(tensor)) {
    expect(
        size.getInteger().has_value(),
        "a list of sizes or axes must have a length that is known before the "
        "model runs");
    shape.push_back(*size.getInteger());
  }
  constexpr int64_t kMaxList = 4096;
  int64_t count = computeProduct(shape);
  expect(count <= kMaxList, "a list of sizes or axes is too long");
  Numbers elements;
  for (int64_t position = 0; position < count; ++position)
    elements.push_back(read(tensor, llvm::to_vector_of<Number>(delinearize(
                                        position, computeStrides(shape)))));
  return elements;
}

Numbers onnx::Builder::getIndices(const Tensor &tensor) {
  Numbers indices = getElements(tensor);
  for (Number &index : indices)
    index = asIndex(index);
  return indices;
}

Integers onnx::Builder::getConstants(const Tensor &tensor, const Twine &what) {
  Integers integers;
  for (const Number &index : getIndices(tensor)) {
    expect(index.getInteger().has_value(),
           what + " must be known before the model runs");
    integers.push_back(*index.getInteger());
  }
  return integers;
}

Number onnx::Builder::getScalar(const Tensor &tensor) {
  Shape shape = getShape(tensor);
  for (const Number &size : shape)
    require(equals(size, 1), "an input must have just one element");
  return read(tensor, Numbers(shape.size(), 0));
}

Tensor onnx::Builder::fromElements(ArrayRef<Number> elements, Type element,
                                   const Shape &shape) {
  RankedTensorType type = getTensorType(toSizes(shape), toSignless(element));
  SmallVector<Value> values;
  SmallVector<Attribute> attributes;
  for (const Number &number : elements) {
    values.push_back(getValue(number, element));
    if (Attribute known; matchPattern(values.back(), m_Constant(&known)))
      attributes.push_back(known);
  }
  if (attributes.size() == values.size())
    return {getConstant(DenseElementsAttr::get(type, attributes)), element};
  return {emit<tensor::FromElementsOp>(type, values), element};
}
