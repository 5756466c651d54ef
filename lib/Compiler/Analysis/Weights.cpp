// What several phases ask of weights, and of the bodies that decode them.

#include "sluice/Analysis/Weights.h"

#include "sluice/Analysis/Tensors.h"
#include "sluice/Codegen/OpKinds.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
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

Value sluice::recompute(OpBuilder &b, LinalgOp op, Value scalar,
                        ValueRange elements) {
  IRMapping mapping;
  for (auto [input, element] : llvm::zip(getInputsOf(op, scalar), elements))
    mapping.map(op.getMatchingBlockArgument(input), element);
  SetVector<Value> slice = getSliceOfBody(op, scalar);
  for (Operation &step : op.getBlock()->without_terminator())
    if (llvm::any_of(step.getResults(),
                     [&](Value result) { return slice.contains(result); }))
      b.clone(step, mapping);
  return mapping.lookupOrDefault(scalar);
}

bool sluice::isSameForAllTerms(LinalgOp op, Value scalar) {
  SmallVector<unsigned> reductions;
  op.getReductionDims(reductions);
  return llvm::none_of(getSliceOfBody(op, scalar), [&](Value value) {
    auto argument = dyn_cast<BlockArgument>(value);
    if (!argument)
      return isa<linalg::IndexOp>(value.getDefiningOp());
    OpOperand *operand = op.getMatchingOpOperand(argument);
    AffineMap map = op.getMatchingIndexingMap(operand);
    return op.isDpsInit(operand) || !map.isProjectedPermutation() ||
           llvm::any_of(reductions, [&](unsigned loop) {
             return map.isFunctionOfDim(loop);
           });
  });
}

void sluice::appendCorrection(
    LinalgOp op, Value other, AffineMap map, Value scalar,
    function_ref<Value(ImplicitLocOpBuilder &, Value, Value, Value)> body) {
  Value result = op->getResult(0);
  AffineMap written = op.getIndexingMapsArray().back();
  SmallVector<Value> inputs = {result, other};
  SmallVector<AffineMap> maps = {written, map};
  for (OpOperand *input : getInputsOf(op, scalar)) {
    inputs.push_back(input->get());
    maps.push_back(op.getMatchingIndexingMap(input));
  }
  maps.push_back(written);
  for (AffineMap &each : maps)
    each = each.compose(inverseAndBroadcastProjectedPermutation(written));

  ImplicitLocOpBuilder b(op.getLoc(), op.getContext());
  b.setInsertionPointAfter(op);
  Value corrected =
      createGeneric(b, inputs, createEmptyLike(b, b.getLoc(), result), maps,
                    [&](ImplicitLocOpBuilder &b, ValueRange in) {
                      return body(b, in[0], in[1],
                                  recompute(b, op, scalar, in.drop_front(2)));
                    });
  result.replaceAllUsesExcept(corrected, corrected.getDefiningOp());
}
