// What the front end and the back ends both ask of tensor IR.

#include "sluice/Analysis/Tensors.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;

SmallVector<OpFoldResult> sluice::createSizes(OpBuilder &b, Location loc,
                                              Value tensor) {
  if (cast<ShapedType>(tensor.getType()).hasStaticShape())
    return tensor::getMixedSizes(b, loc, tensor);
  while (auto producer = tensor.getDefiningOp<DestinationStyleOpInterface>())
    tensor = producer.getTiedOpOperand(cast<OpResult>(tensor))->get();
  if (auto empty = tensor.getDefiningOp<tensor::EmptyOp>())
    return empty.getMixedSizes();
  if (auto expand = tensor.getDefiningOp<tensor::ExpandShapeOp>())
    return expand.getMixedOutputShape();
  if (auto pad = tensor.getDefiningOp<tensor::PadOp>()) {
    ReifiedRankedShapedTypeDims shapes;
    if (succeeded(reifyResultShapes(b, pad, shapes)))
      return shapes.front();
  }
  return tensor::getMixedSizes(b, loc, tensor);
}

Value sluice::createEmpty(OpBuilder &b, Location loc, RankedTensorType type,
                          ArrayRef<OpFoldResult> sizes) {
  SmallVector<Value> dynamic;
  for (auto [dim, size] : llvm::enumerate(sizes))
    if (type.isDynamicDim(dim))
      dynamic.push_back(getValueOrCreateConstantIndexOp(b, loc, size));
  return tensor::EmptyOp::create(b, loc, type, dynamic);
}

Value sluice::createEmptyLike(OpBuilder &b, Location loc, Value tensor) {
  return createEmpty(b, loc, cast<RankedTensorType>(tensor.getType()),
                     createSizes(b, loc, tensor));
}

std::optional<ArrayRef<char>> sluice::getRawData(Attribute constant) {
  if (auto dense = dyn_cast<DenseIntOrFPElementsAttr>(constant))
    return dense.getRawData();
  auto resource = dyn_cast<DenseResourceElementsAttr>(constant);
  if (!resource || !resource.getRawHandle().getBlob())
    return std::nullopt;
  return resource.getData();
}

Value sluice::castTensor(OpBuilder &builder, Location loc, Value value,
                         Type type) {
  return value.getType() == type
             ? value
             : tensor::CastOp::create(builder, loc, type, value);
}

Value sluice::createGeneric(
    ImplicitLocOpBuilder &b, ValueRange inputs, Value init,
    ArrayRef<AffineMap> maps,
    function_ref<Value(ImplicitLocOpBuilder &, ValueRange)> body) {
  SmallVector<utils::IteratorType> types;
  for (unsigned loop = 0; loop < maps.back().getNumDims(); ++loop)
    types.push_back(maps.back().isFunctionOfDim(loop)
                        ? utils::IteratorType::parallel
                        : utils::IteratorType::reduction);
  return linalg::GenericOp::create(
             b, init.getType(), inputs, init, maps, types,
             [&](OpBuilder &inner, Location loc, ValueRange in) {
               ImplicitLocOpBuilder b(loc, inner);
               linalg::YieldOp::create(b, body(b, in));
             })
      .getResult(0);
}
