// How a function's signature keeps its signs once all integers are signless.

#include "sluice/Analysis/Signs.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

static constexpr StringLiteral kMark = "sluice.unsigned";

static bool isUnsigned(Type type) {
  Type element = getElementTypeOrSelf(type);
  if (auto quantized = dyn_cast<quant::QuantizedType>(element))
    return !quantized.isSigned();
  return element.isUnsignedInteger();
}

static Type toUnsigned(Type type) {
  auto integer = dyn_cast<IntegerType>(getElementTypeOrSelf(type));
  if (!integer || integer.getWidth() == 1)
    return type;
  Type element = IntegerType::get(type.getContext(), integer.getWidth(),
                                  IntegerType::Unsigned);
  auto tensor = dyn_cast<ShapedType>(type);
  return tensor ? tensor.clone(element) : element;
}

void sluice::markUnsigned(FunctionOpInterface function) {
  if (function.isPublic())
    markUnsignedAs(function, cast<FunctionType>(function.getFunctionType()));
}

void sluice::markUnsignedAs(FunctionOpInterface function,
                            FunctionType declared) {
  auto mark = UnitAttr::get(function.getContext());
  for (auto [position, type] : llvm::enumerate(declared.getInputs()))
    if (isUnsigned(type))
      function.setArgAttr(position, kMark, mark);
  for (auto [position, type] : llvm::enumerate(declared.getResults()))
    if (isUnsigned(type))
      function.setResultAttr(position, kMark, mark);
}

FunctionType sluice::getDeclaredType(FunctionOpInterface function) {
  SmallVector<Type> arguments(function.getArgumentTypes()),
      results(function.getResultTypes());
  for (auto [position, type] : llvm::enumerate(arguments))
    if (function.getArgAttr(position, kMark))
      type = toUnsigned(type);
  for (auto [position, type] : llvm::enumerate(results))
    if (function.getResultAttr(position, kMark))
      type = toUnsigned(type);
  return FunctionType::get(function.getContext(), arguments, results);
}
