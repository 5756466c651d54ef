// Takes zero points out of an integer matmul.

#include "ZeroPoints.h"

#include "sluice/Analysis/Tensors.h"
#include "sluice/Analysis/Weights.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace sluice;
using linalg::GenericOp;

Value cpu::createGeneric(
    ImplicitLocOpBuilder &b, ValueRange inputs, Value init,
    ArrayRef<AffineMap> maps,
    function_ref<Value(ImplicitLocOpBuilder &, ValueRange)> body) {
  SmallVector<utils::IteratorType> types;
  for (unsigned loop = 0; loop < maps.back().getNumDims(); ++loop)
    types.push_back(maps.back().isFunctionOfDim(loop)
                        ? utils::IteratorType::parallel
                        : utils::IteratorType::reduction);
  return GenericOp::create(b, init.getType(), inputs, init, maps, types,
                           [&](OpBuilder &inner, Location loc, ValueRange in) {
                             ImplicitLocOpBuilder b(loc, inner);
                             linalg::YieldOp::create(b, body(b, in));
                           })
      .getResult(0);
}

/// How many of its op's reduction loops index `input`, if only plain loops do.
static std::optional<size_t> countReductions(OpOperand &input) {
  auto op = cast<GenericOp>(input.getOwner());
  AffineMap map = op.getMatchingIndexingMap(&input);
  if (!map.isProjectedPermutation())
    return std::nullopt;
  SmallVector<unsigned> loops;
  op.getReductionDims(loops);
  return llvm::count_if(
      loops, [&](unsigned loop) { return map.isFunctionOfDim(loop); });
}

bool cpu::isSameForAllTerms(GenericOp op, Value scalar) {
  return !op.hasIndexSemantics() &&
         llvm::all_of(getInputsOf(op, scalar), [](OpOperand *input) {
           return countReductions(*input) == 0U;
         });
}

bool cpu::canSum(OpOperand &input) {
  return countReductions(input) ==
         cast<GenericOp>(input.getOwner()).getNumReductionLoops();
}

/// Computes `scalar` again, from `elements` of the inputs that it depends on.
static Value recompute(OpBuilder &b, GenericOp op, Value scalar,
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

/// Returns the sums, and the map from the loops of `op` to them.
static std::pair<Value, AffineMap> createSums(GenericOp op, Value term) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  SmallVector<Value> inputs;
  SmallVector<AffineMap> maps;
  for (OpOperand *input : getInputsOf(op, term)) {
    inputs.push_back(input->get());
    maps.push_back(op.getMatchingIndexingMap(input));
  }
  AffineMap written = op.getIndexingMapsArray().back();
  llvm::SmallBitVector unused = getUnusedDimsBitVector(maps);
  SmallVector<unsigned> kept;
  for (unsigned dim = 0; dim < written.getNumResults(); ++dim)
    if (!unused[written.getDimPosition(dim)])
      kept.push_back(dim);
  maps.push_back(written.getSubMap(kept));

  SmallVector<OpFoldResult> sizes =
      createSizes(b, b.getLoc(), op.getOutputs()[0]);
  Value empty = tensor::EmptyOp::create(
      b, llvm::map_to_vector(kept, [&](unsigned dim) { return sizes[dim]; }),
      term.getType());
  Value zero = arith::ConstantOp::create(b, b.getZeroAttr(term.getType()));
  Value sums = cpu::createGeneric(
      b, inputs, linalg::FillOp::create(b, zero, empty).getResult(0),
      compressUnusedDims(maps), [&](ImplicitLocOpBuilder &b, ValueRange in) {
        return arith::AddIOp::create(b, in.back(), recompute(b, op, term, in));
      });
  return {sums, maps.back()};
}

void cpu::subtractScaledSum(GenericOp op, Value scale, Value term) {
  auto [sums, map] = createSums(op, term);
  Value result = op.getResult(0);
  AffineMap written = op.getIndexingMapsArray().back();
  SmallVector<Value> inputs = {result, sums};
  SmallVector<AffineMap> maps = {written, map};
  for (OpOperand *input : getInputsOf(op, scale)) {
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
                      Value factor = recompute(b, op, scale, in.drop_front(2));
                      return arith::SubIOp::create(
                          b, in[0], arith::MulIOp::create(b, in[1], factor));
                    });
  result.replaceAllUsesExcept(corrected, corrected.getDefiningOp());
}
