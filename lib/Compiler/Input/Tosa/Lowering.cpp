// Tracks the operands and the results of TOSA ops.

#include "Lowering.h"

#include "Builders.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace sluice;

LogicalResult TosaLowering::replace(Operation *op,
                                    function_ref<Values()> lower) {
  present = op;
  startOn(op);
  Values values = lower();
  for (auto [result, value] : llvm::zip(op->getResults(), values))
    if (Value replacement = toResult(value, result.getType()); !failed)
      result.replaceAllUsesWith(replacement);
  if (worker && hasOwnConfig(op))
    worker->setAttr(kConfigName, op->getAttr(kConfigName));
  return failure(failed);
}

/// Gives `value` the type that its op declares, and remembers what it was.
Value TosaLowering::toResult(Value value, Type type) {
  Type element = getElementTypeOrSelf(type);
  auto declared = dyn_cast<RankedTensorType>(type);
  if (toSignless(getElementTypeOrSelf(value)) != toSignless(element))
    refuseTypes();
  else if (mlir::failed(verifyCompatibleShape(value.getType(), type)) &&
           !failed) {
    emitError() << "'" << present->getName() << "' cannot run: its result is a "
                << value.getType() << ", and not a " << type;
    failed = true;
  }
  if (failed)
    return {};
  Value result = value;
  if (declared) {
    value = get(value);
    Sizes sizes = getSizes(value);
    for (auto [known, extent] : llvm::zip_equal(sizes, declared.getShape()))
      if (ShapedType::isStatic(extent))
        known = size(extent);
    auto cast = [&](Type to) { return castTensor(*this, getLoc(), value, to); };
    value = withSizes(cast(getTensorType(sizes, toSignless(element))), sizes);
    result = cast(declared.clone(toSignless(element)));
  }
  if (result.getType() != type)
    result =
        UnrealizedConversionCastOp::create(*this, type, result).getResult(0);
  signless[result] = value;
  return result;
}

Values TosaLowering::refuse(const Twine &why) {
  if (!std::exchange(failed, true))
    emitError() << "'" << present->getName() << "' is not supported: " << why;
  return {};
}

Values TosaLowering::refuseTypes() {
  std::string text;
  llvm::raw_string_ostream(text)
      << getElementTypeOrSelf(present->getOperand(0)) << " to "
      << getElementTypeOrSelf(present->getResult(0));
  return refuse("TOSA does not define it from " + text);
}

Value TosaLowering::get(Value operand) {
  Value &known = signless[operand];
  if (known)
    return known;
  auto type = dyn_cast<ShapedType>(operand.getType());
  Type element = toSignless(getElementTypeOrSelf(operand));
  if (element == getElementTypeOrSelf(operand))
    return known = operand;
  InsertionGuard guard(*this);
  setInsertionPointAfterValue(operand);
  return known = UnrealizedConversionCastOp::create(
                     *this, type ? type.clone(element) : element, operand)
                     .getResult(0);
}

Value TosaLowering::getScalar(Value operand) {
  Value tensor = get(operand);
  SmallVector<Value> origin(cast<ShapedType>(tensor.getType()).getRank(),
                            index(0));
  return createOrFold<tensor::ExtractOp>(tensor, origin);
}

SmallVector<int64_t> TosaLowering::getShape(Value shape) {
  DenseIntElementsAttr numbers;
  matchPattern(shape, m_Constant(&numbers));
  return llvm::to_vector(numbers.getValues<int64_t>());
}
