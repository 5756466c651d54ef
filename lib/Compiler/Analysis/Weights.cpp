// What several phases ask of weights, and of the bodies that decode them.

#include "sluice/Analysis/Weights.h"

#include "sluice/Codegen/OpKinds.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using linalg::LinalgOp;

bool sluice::isNarrow(Type type) {
  Type element = getElementTypeOrSelf(type);
  return element.isIntOrFloat() &&
         llvm::is_contained({8U, 16U}, element.getIntOrFloatBitWidth());
}

Attribute sluice::findWeight(Value tensor) {
  Attribute constant;
  while (!matchPattern(tensor, m_Constant(&constant))) {
    auto op = tensor.getDefiningOp<LinalgOp>();
    if (auto pad = tensor.getDefiningOp<tensor::PadOp>())
      tensor = pad.getSource();
    else if (op && isPointwise(op) && op.getNumDpsInputs() != 0 &&
             llvm::all_equal(op.getDpsInputs()))
      tensor = op.getDpsInputs().front();
    else
      return {};
    if (!isa<TensorType>(tensor.getType()))
      return {};
  }
  return constant;
}

SetVector<Value> sluice::getSliceOfBody(LinalgOp op, Value scalar) {
  SetVector<Value> slice;
  auto add = [&](Value value) {
    if (value.getParentBlock() == op.getBlock())
      slice.insert(value);
  };
  add(scalar);
  for (size_t i = 0; i < slice.size(); ++i)
    if (Operation *producer = slice[i].getDefiningOp())
      producer->walk([&](Operation *nested) {
        llvm::for_each(nested->getOperands(), add);
      });
  return slice;
}

SmallVector<OpOperand *> sluice::getInputsOf(LinalgOp op, Value scalar) {
  SetVector<Value> slice = getSliceOfBody(op, scalar);
  return llvm::filter_to_vector(
      op.getDpsInputOperands(), [&](OpOperand *input) {
        return slice.contains(op.getMatchingBlockArgument(input));
      });
}
