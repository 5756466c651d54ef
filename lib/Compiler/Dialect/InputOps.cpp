// Verifies scatters, scans and sorts, and gives their results' sizes.

#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace sluice;
using Kind = arith::AtomicRMWKind;

static LogicalResult verifyKind(Operation *op, Kind kind) {
  Type element = getElementTypeOrSelf(op->getResult(0));
  bool isForFloats =
      llvm::is_contained({Kind::addf, Kind::mulf, Kind::maximumf,
                          Kind::minimumf, Kind::maxnumf, Kind::minnumf},
                         kind);
  if (kind == Kind::assign
          ? isa<ScatterOp>(op)
          : !element.isIndex() && isForFloats == isa<FloatType>(element))
    return success();
  return op->emitOpError() << "cannot combine " << element << " by '"
                           << stringifyEnum(kind) << "'";
}

static bool mayAgree(Value a, Value b, unsigned dimension) {
  return succeeded(verifyCompatibleDims(
      {cast<ShapedType>(a.getType()).getDimSize(dimension),
       cast<ShapedType>(b.getType()).getDimSize(dimension)}));
}

LogicalResult ScatterOp::verify() {
  if (getElementTypeOrSelf(getUpdates()) != getElementTypeOrSelf(getDest()))
    return emitOpError("needs updates of its destination's element type");
  for (unsigned dimension = 0; dimension < 3; ++dimension) {
    bool isRepeated =
        dimension != 1 && getIndices().getType().getDimSize(dimension) == 1;
    if ((dimension != 1 && !mayAgree(getUpdates(), getDest(), dimension)) ||
        (!isRepeated && !mayAgree(getUpdates(), getIndices(), dimension)))
      return emitOpError() << "has operands that differ in dimension "
                           << dimension;
  }
  return verifyKind(*this, getKind());
}

LogicalResult ScanOp::verify() { return verifyKind(*this, getKind()); }

LogicalResult SortOp::verify() {
  if (getKeys().getType().getDimSize(0) != getType().getDimSize(0))
    return emitOpError("needs a result with the rows of its keys");
  return success();
}

LogicalResult ScatterOp::reifyResultShapes(OpBuilder &b,
                                           ReifiedRankedShapedTypeDims &sizes) {
  sizes.push_back(tensor::getMixedSizes(b, getLoc(), getDest()));
  return success();
}

LogicalResult ScanOp::reifyResultShapes(OpBuilder &b,
                                        ReifiedRankedShapedTypeDims &sizes) {
  sizes.push_back(tensor::getMixedSizes(b, getLoc(), getSource()));
  return success();
}

LogicalResult SortOp::reifyResultShapes(OpBuilder &b,
                                        ReifiedRankedShapedTypeDims &sizes) {
  sizes.push_back(
      {tensor::getMixedSize(b, getLoc(), getKeys(), 0), getCount()});
  if (!getType().isDynamicDim(1))
    sizes.back().back() = b.getIndexAttr(getType().getDimSize(1));
  return success();
}
