// Tracks the sizes of tensors, and builds generics on them.

#include "TensorBuilder.h"

#include "Builders.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace sluice;

RankedTensorType sluice::getTensorType(ArrayRef<Size> sizes, Type element) {
  return RankedTensorType::get(decomposeMixedValues(sizes).first, element);
}

void TensorBuilder::startOn(Operation *op) {
  subject = op->getName().getStringRef();
  worker = nullptr;
  setLoc(op->getLoc());
  setInsertionPoint(op);
}

/// The operand whose shape `tensor` has, if another dialect's op computes it.
static Value getShapeSource(Value tensor) {
  Operation *op = tensor.getDefiningOp();
  if (auto inPlace = dyn_cast_if_present<DestinationStyleOpInterface>(op))
    return inPlace.getTiedOpOperand(cast<OpResult>(tensor))->get();
  if (!op || !OpTrait::hasElementwiseMappableTraits(op))
    return {};
  Value last = op->getOperands().back();
  auto type = dyn_cast<RankedTensorType>(last.getType());
  bool isAlike =
      type && type.getShape() == cast<ShapedType>(tensor.getType()).getShape();
  return isAlike ? last : Value();
}

Sizes TensorBuilder::getSizes(Value tensor) {
  // In a block that is never reached, ops may form a cycle.
  SetVector<Value> alike;
  while (tensor && alike.insert(tensor) && !knownSizes.contains(tensor))
    tensor = getShapeSource(tensor);
  Value source = alike.back();
  Sizes sizes = knownSizes.lookup(source);
  if (!knownSizes.contains(source)) {
    // Here they serve every user. A size is never folded to a constant that
    // the type does not show, so that sizes and types always match.
    InsertionGuard guard(*this);
    setInsertionPointAfterValue(source);
    for (auto [dimension, extent] :
         llvm::enumerate(cast<ShapedType>(source.getType()).getShape()))
      sizes.push_back(ShapedType::isStatic(extent)
                          ? size(extent)
                          : emit<tensor::DimOp>(source, dimension));
  }
  for (Value each : alike)
    withSizes(each, sizes);
  return sizes;
}

Value TensorBuilder::withSizes(Value tensor, ArrayRef<Size> sizes) {
  knownSizes.try_emplace(tensor, sizes);
  return tensor;
}

Value TensorBuilder::compare(Predicate predicate, Size a, Size b) {
  Value left = toValue(a);
  return simplify(createOrFold<arith::CmpIOp>(predicate, left, toValue(b)));
}

void TensorBuilder::require(Value condition, const Twine &fault) {
  if (matchPattern(condition, m_One()))
    return;
  if (!matchPattern(condition, m_Zero()))
    cf::AssertOp::create(*this, condition, (subject + ": " + fault).str());
  else if (!std::exchange(failed, true))
    emitError() << "'" << subject << "' cannot run: " << fault;
}

Size TensorBuilder::agree(Size a, Size b, const Twine &what) {
  if (!isSame(a, b))
    require(compare(Predicate::eq, a, b),
            "the operands differ in the size of " + what);
  return isa<Attribute>(b) ? b : a;
}

Size TensorBuilder::countSteps(Size extent, Size extra, int64_t stride) {
  Size span = compute<arith::AddIOp>(extent, extra);
  require(compare(Predicate::sge, span, size(0)), "the image is too small");
  return failed ? size(0) : compute<arith::DivSIOp>(span, size(stride));
}

SmallVector<AffineExpr> TensorBuilder::loops(unsigned count) {
  return llvm::to_vector(getMultiDimIdentityMap(count).getResults());
}

Access TensorBuilder::whole(Value tensor) {
  return {tensor, loops(cast<ShapedType>(tensor.getType()).getRank())};
}

SmallVector<Value> TensorBuilder::getPosition(unsigned count) {
  return llvm::map_to_vector(llvm::seq(count), [&](unsigned number) {
    return emit<linalg::IndexOp>(number);
  });
}

Value TensorBuilder::empty(ArrayRef<Size> sizes, Type element) {
  return withSizes(emit<tensor::EmptyOp>(sizes, toSignless(element)), sizes);
}

Value TensorBuilder::fill(ArrayRef<Size> sizes, Value scalar) {
  return withSizes(
      createFill(*this, getLoc(), scalar, empty(sizes, scalar.getType())),
      sizes);
}

Value TensorBuilder::pad(Value tensor, ArrayRef<int64_t> amounts,
                         unsigned first, Value scalar) {
  if (llvm::all_of(amounts, [](int64_t amount) { return amount == 0; }))
    return tensor;
  Sizes sizes = getSizes(tensor), low(sizes.size(), size(0)), high = low;
  for (size_t at = 0; at < amounts.size(); at += 2) {
    size_t dimension = first + at / 2;
    low[dimension] = size(amounts[at]);
    high[dimension] = size(amounts[at + 1]);
    sizes[dimension] =
        countSteps(sizes[dimension],
                   compute<arith::AddIOp>(low[dimension], high[dimension]), 1);
  }
  return withSizes(emit<tensor::PadOp>(getTensorType(sizes, scalar.getType()),
                                       tensor, low, high, scalar),
                   sizes);
}

/// `sluice-simplify-sizes` finds the dimensions that stay as they are.
Value TensorBuilder::reshape(Value tensor, ArrayRef<Size> sizes) {
  auto all = [](size_t rank) {
    return llvm::to_vector_of<int64_t, 2>(llvm::seq(rank));
  };
  Sizes before = getSizes(tensor);
  if (llvm::equal(before, sizes))
    return tensor;
  return withSizes(
      createReshape(*this, getLoc(), tensor, {all(before.size())},
                    {all(sizes.size())},
                    getTensorType(sizes, getElementTypeOrSelf(tensor)), sizes),
      sizes);
}

Value TensorBuilder::map(ArrayRef<Size> sizes, Type element,
                         ArrayRef<Access> inputs, Body body) {
  return reduce(sizes.size(), inputs, empty(sizes, element),
                loops(sizes.size()), [&](ValueRange elements) {
                  return Values{body(elements.drop_back())};
                })[0];
}

Value TensorBuilder::convertAll(Value tensor, Type element) {
  if (getElementTypeOrSelf(tensor) == toSignless(element))
    return tensor;
  return map(getSizes(tensor), element, whole(tensor),
             [&](ValueRange in) { return convert(in[0], element); });
}

Values TensorBuilder::reduce(unsigned count, ArrayRef<Access> inputs,
                             ValueRange inits, ArrayRef<AffineExpr> result,
                             function_ref<Values(ValueRange)> body) {
  SmallVector<Value> tensors;
  SmallVector<AffineMap> maps;
  for (const Access &input : inputs) {
    tensors.push_back(input.tensor);
    maps.push_back(AffineMap::get(count, 0, input.indices, getContext()));
  }
  maps.append(inits.size(), AffineMap::get(count, 0, result, getContext()));
  auto iterators = llvm::map_to_vector(loops(count), [&](AffineExpr each) {
    return llvm::is_contained(result, each) ? utils::IteratorType::parallel
                                            : utils::IteratorType::reduction;
  });
  auto generic = linalg::GenericOp::create(
      *this, inits.getTypes(), tensors, inits, maps, iterators,
      [&](OpBuilder &, Location, ValueRange elements) {
        linalg::YieldOp::create(*this, body(elements));
      });
  if (!worker || worker.getNumReductionLoops() == 0)
    worker = generic;
  for (auto [value, init] : llvm::zip_equal(generic.getResults(), inits))
    withSizes(value, getSizes(init));
  return generic.getResults();
}

Value TensorBuilder::transpose(Value tensor, ArrayRef<int64_t> order) {
  Access source = whole(tensor);
  Sizes before = getSizes(tensor), sizes;
  for (int64_t dimension : order) {
    source.indices[dimension] = loop(sizes.size());
    sizes.push_back(before[dimension]);
  }
  return map(sizes, getElementTypeOrSelf(tensor), source,
             [](ValueRange in) { return in[0]; });
}
