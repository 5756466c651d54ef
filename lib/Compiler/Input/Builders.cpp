// Builds casts, empty tensors, reshapes and simple generics.

#include "Builders.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;

ElementsAttr sluice::reinterpret(ElementsAttr value, Type element) {
  Type present = value.getElementType();
  if (present == element || !present.isIntOrFloat() ||
      !element.isIntOrFloat() ||
      present.getIntOrFloatBitWidth() != element.getIntOrFloatBitWidth())
    return value;
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value))
    return DenseResourceElementsAttr::get(value.getShapedType().clone(element),
                                          resource.getRawHandle());
  if (auto dense = dyn_cast<DenseElementsAttr>(value))
    return dense.bitcast(element);
  return value;
}

Value sluice::castToIndex(OpBuilder &builder, Location loc, Value value) {
  return getValueOrCreateCastToIndexLike(builder, loc, builder.getIndexType(),
                                         value);
}

Value sluice::createFill(OpBuilder &builder, Location loc, Value scalar,
                         Value init) {
  return linalg::FillOp::create(builder, loc, scalar, init).getResult(0);
}

Value sluice::createIndexed(OpBuilder &builder, Location loc, Value init,
                            function_ref<Value(ValueRange)> element) {
  int64_t rank = cast<RankedTensorType>(init.getType()).getRank();
  auto body = [&](OpBuilder &, Location, ValueRange) {
    SmallVector<Value> indices;
    for (int64_t loop = 0; loop < rank; ++loop)
      indices.push_back(linalg::IndexOp::create(builder, loc, loop));
    linalg::YieldOp::create(builder, loc, element(indices));
  };
  return linalg::GenericOp::create(builder, loc, init.getType(), ValueRange(),
                                   init, builder.getMultiDimIdentityMap(rank),
                                   SmallVector<utils::IteratorType>(rank), body)
      .getResult(0);
}

Value sluice::createReshape(OpBuilder &builder, Location loc, Value source,
                            ArrayRef<ReassociationIndices> sourceGroups,
                            ArrayRef<ReassociationIndices> resultGroups,
                            RankedTensorType type,
                            ArrayRef<OpFoldResult> sizes) {
  int64_t sourceRank = cast<RankedTensorType>(source.getType()).getRank();
  assert((sourceRank == 0 || type.getRank() == 0 ||
          sourceGroups.size() == resultGroups.size()) &&
         "each of the source's groups must have one in the result");
  if (sourceRank == 0 || type.getRank() == 0) {
    // There are no groups, and upstream wants to see that each size on the
    // other side is 1.
    auto getUnitType = [&](int64_t rank) {
      return type.clone(SmallVector<int64_t>(rank, 1));
    };
    ArrayRef<ReassociationIndices> none;
    Value result = castTensor(builder, loc, source, getUnitType(sourceRank));
    if (sourceRank > 0)
      result =
          tensor::CollapseShapeOp::create(builder, loc, type, result, none);
    else if (type.getRank() > 0)
      result = tensor::ExpandShapeOp::create(
          builder, loc, getUnitType(type.getRank()), result, none);
    return castTensor(builder, loc, result, type);
  }

  if (std::ssize(sourceGroups) < sourceRank)
    source =
        tensor::CollapseShapeOp::create(builder, loc, source, sourceGroups);
  source =
      castTensor(builder, loc, source,
                 tensor::CollapseShapeOp::inferCollapsedType(
                     type, SmallVector<ReassociationIndices>(resultGroups)));
  if (std::ssize(resultGroups) == type.getRank())
    return source;
  SmallVector<OpFoldResult> shape;
  for (auto [extent, size] : llvm::zip_equal(type.getShape(), sizes)) {
    if (ShapedType::isDynamic(extent))
      shape.push_back(getValueOrCreateConstantIndexOp(builder, loc, size));
    else
      shape.push_back(builder.getIndexAttr(extent));
  }
  return tensor::ExpandShapeOp::create(builder, loc, type, source, resultGroups,
                                       shape);
}

BlockArgument sluice::appendInput(linalg::GenericOp op, Value tensor,
                                  AffineMap map) {
  assert(map.getNumDims() == op.getNumLoops() &&
         "the map must take the op's loops");
  unsigned position = op.getNumDpsInputs();
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  maps.insert(maps.begin() + position, map);
  op.getInputsMutable().append(tensor);
  op.setIndexingMapsAttr(Builder(op).getAffineMapArrayAttr(maps));
  return op.getBody()->insertArgument(position, getElementTypeOrSelf(tensor),
                                      op.getLoc());
}

OpOperand *sluice::getOnlyUse(Value tensor) {
  auto uses = llvm::make_filter_range(tensor.getUses(), [](OpOperand &use) {
    return !isa<tensor::DimOp>(use.getOwner());
  });
  return llvm::hasSingleElement(uses) ? &*uses.begin() : nullptr;
}

bool sluice::writesEachElementOnce(linalg::GenericOp op, OpOperand &init) {
  return op.getMatchingIndexingMap(&init).isPermutation();
}

void sluice::retype(Operation *op, AttrTypeReplacer &replacer) {
  replacer.replaceElementsIn(op, /*replaceAttrs=*/false, /*replaceLocs=*/false,
                             /*replaceTypes=*/true);
  if (auto function = dyn_cast<FunctionOpInterface>(op))
    function.setType(replacer.replace(function.getFunctionType()));
  else if (auto constant = dyn_cast<tosa::ConstOp>(op))
    constant.setValuesAttr(reinterpret(
        constant.getValues(), getElementTypeOrSelf(constant.getType())));
}
