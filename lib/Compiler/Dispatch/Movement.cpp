// Builds and absorbs the ops that only move a tensor's elements.

#include "sluice/Dispatch/Movement.h"

#include "sluice/Codegen/Marks.h"
#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/LoweringConfig.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/Iterators.h"

using namespace mlir;
using namespace sluice;

linalg::GenericOp sluice::createMove(OpBuilder &b, Location loc, Value source,
                                     AffineMap map, Value destination) {
  assert(map.getNumResults() == cast<ShapedType>(source.getType()).getRank() &&
         "the map must index each dimension of the source");
  unsigned rank = map.getNumDims();
  return linalg::GenericOp::create(
      b, loc, destination.getType(), source, destination,
      {map, b.getMultiDimIdentityMap(rank)},
      SmallVector<utils::IteratorType>(rank, utils::IteratorType::parallel),
      [](OpBuilder &b, Location loc, ValueRange arguments) {
        linalg::YieldOp::create(b, loc, arguments.front());
      });
}

Value sluice::createCopy(OpBuilder &b, Location loc, Value source) {
  int64_t rank = cast<ShapedType>(source.getType()).getRank();
  return createMove(b, loc, source, b.getMultiDimIdentityMap(rank),
                    createEmptyLike(b, loc, source))
      .getResult(0);
}

Value sluice::createTranspose(OpBuilder &b, Location loc, Value source,
                              ArrayRef<int64_t> permutation) {
  assert(isPermutationVector(permutation) && "expected a permutation");
  auto type = cast<RankedTensorType>(source.getType());
  auto like = createEmptyLike(b, loc, source).getDefiningOp<tensor::EmptyOp>();
  Value empty = tensor::EmptyOp::create(
      b, loc, applyPermutation(like.getMixedSizes(), permutation),
      type.getElementType());
  like.erase();
  AffineMap map = AffineMap::getPermutationMap(
      invertPermutationVector(permutation), b.getContext());
  return createMove(b, loc, source, map, empty).getResult(0);
}

void sluice::setOperand(OpOperand &operand, Value tensor, AffineMap map) {
  auto op = cast<linalg::GenericOp>(operand.getOwner());
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  assert(map.getNumDims() == op.getNumLoops() &&
         "the map must take the op's loops");
  maps[operand.getOperandNumber()] = map;
  op.setIndexingMapsAttr(Builder(op.getContext()).getAffineMapArrayAttr(maps));
  operand.set(tensor);
  if (op.isDpsInit(&operand))
    op.getTiedOpResult(&operand).setType(tensor.getType());
}

bool sluice::absorbMovement(OpOperand &input) {
  auto user = cast<linalg::GenericOp>(input.getOwner());
  auto producer = input.get().getDefiningOp<linalg::GenericOp>();
  OpOperand *source = producer ? getMovedInput(producer) : nullptr;
  if (!source || getLoweringConfig(producer))
    return false;

  SmallVector<AffineMap> maps = user.getIndexingMapsArray();
  AffineMap &map = maps[input.getOperandNumber()];
  map = producer.getMatchingIndexingMap(source)
            .compose(inversePermutation(producer.getIndexingMapsArray().back()))
            .compose(map);
  // The broadcast must stay if no other operand gives one of the loops its
  // extent.
  if (!inversePermutation(concatAffineMaps(maps, user.getContext())))
    return false;
  setOperand(input, source->get(), map);
  return true;
}

void sluice::eraseUnusedTensors(Operation *root) {
  root->walk<WalkOrder::PostOrder, ReverseIterator>([](Operation *op) {
    if (isa<linalg::LinalgOp>(op)
            ? op->use_empty() && !op->hasAttr(kStoresAttrName)
            : isOpTriviallyDead(op))
      op->erase();
  });
}
