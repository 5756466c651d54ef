// Registers and verifies the `sluice_mma` dialect.

#include "sluice/Target/GPU/MMA/Dialect.h"

#include "sluice/Dialect/LoweringConfig.h"
#include "sluice/Target/GPU/Threads.h"

#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace sluice::mma;

#include "sluice/Target/GPU/MMA/Dialect.cpp.inc"
#include "sluice/Target/GPU/MMA/Enums.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "sluice/Target/GPU/MMA/Types.cpp.inc"

#define GET_OP_CLASSES
#include "sluice/Target/GPU/MMA/Ops.cpp.inc"

void MMADialect::initialize() {
  addTypes<FragmentType>();
  addOperations<
#define GET_OP_LIST
#include "sluice/Target/GPU/MMA/Ops.cpp.inc"
      >();
  ConfigAttr::attachInterface<MMAScheduleAttrInterface::DeclaredModel>(
      *getContext());
}

LogicalResult FragmentType::verify(function_ref<InFlightDiagnostic()> emitError,
                                   Role, VectorType matrix, int64_t lanes) {
  if (matrix.getRank() != 2 || !matrix.getElementType().isIntOrFloat() ||
      lanes < 1)
    return emitError() << "a fragment is a matrix of numbers, in one thread "
                          "or more";
  return success();
}

static LogicalResult verifyAccess(Operation *op, FragmentType fragment,
                                  MemRefType buffer, bool ofAccumulator) {
  if ((fragment.getRole() == Role::Sum) != ofAccumulator)
    return op->emitOpError()
           << "takes " << (ofAccumulator ? "an accumulator" : "an operand");
  if (!sluice::simt::isShared(buffer) ||
      buffer.getElementType() != fragment.getElementType())
    return op->emitOpError()
           << "needs shared memory of " << fragment.getElementType();
  return success();
}

LogicalResult LoadOp::verify() {
  return verifyAccess(*this, getType(), getBuffer().getType(),
                      /*ofAccumulator=*/false);
}

LogicalResult StoreOp::verify() {
  return verifyAccess(*this, getValue().getType(), getBuffer().getType(),
                      /*ofAccumulator=*/true);
}

LogicalResult MultiplyOp::verify() {
  FragmentType a = getA().getType(), b = getB().getType(), acc = getType();
  if (a.getRole() != Role::A || b.getRole() != Role::B ||
      acc.getRole() != Role::Sum || a.getRows() != acc.getRows() ||
      a.getColumns() != b.getRows() || b.getColumns() != acc.getColumns() ||
      a.getElementType() != b.getElementType() ||
      !llvm::all_equal({a.getLanes(), b.getLanes(), acc.getLanes()}))
    return emitOpError()
           << "needs operands and an accumulator that fit each other";
  return success();
}

LogicalResult TilesOp::verify() {
  size_t rank = getOrigin().size();
  auto isSizeList = [&](AffineMap map) {
    return map.getNumResults() == rank &&
           llvm::all_of(map.getResults(),
                        llvm::IsaPred<AffineConstantExpr, AffineSymbolExpr>);
  };
  if (getType().getRole() == Role::Sum || size_t(getAcross()) + 1 >= rank ||
      getMoves().getNumResults() != rank || getMoves().getNumSymbols() != 0 ||
      !isSizeList(getShape()) || !isSizeList(getEnds()))
    return emitOpError() << "needs an operand's type, and an origin, a move, a "
                            "size and an end for each of the buffer's "
                            "dimensions";
  return success();
}

LogicalResult StreamOp::verify() {
  auto comesFromTiles = [&](Value operand) {
    auto tiles = operand.getDefiningOp<TilesOp>();
    return tiles && tiles.getMoves().getNumDims() == getCounts().size();
  };
  FragmentType a = getA().getType(), b = getB().getType();
  if (!comesFromTiles(getA()) || !comesFromTiles(getB()) ||
      a.getRole() != Role::A || b.getRole() != Role::B ||
      a.getColumns() != b.getRows() ||
      a.getElementType() != b.getElementType() ||
      a.getLanes() != b.getLanes() ||
      a.getRows() * b.getColumns() != getType().getNumElements() * a.getLanes())
    return emitOpError()
           << "needs tiles and accumulators that fit each other and its counts";
  return success();
}
