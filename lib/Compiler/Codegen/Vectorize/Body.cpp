// Emits the scalar body of a linalg op for one vector's worth of points.

#include "Body.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace sluice::vectorize;

Operation *sluice::vectorize::emitOn(LocBuilder &b, Operation *op,
                                     ValueRange operands) {
  Operation *copy = b.clone(*op);
  copy->setOperands(operands);
  if (auto type = dyn_cast<VectorType>(operands.front().getType()))
    for (OpResult result : copy->getResults())
      result.setType(type.clone(result.getType()));
  return copy;
}

namespace {
class BodyEmitter {
public:
  BodyEmitter(LocBuilder &b, Reader &reader, const Point &point)
      : b(b), reader(reader), point(point), lanes(point.lanes) {}

  void emit(Operation &op);

  IRMapping values;

private:
  bool isVector(Value value) {
    return isa<VectorType>(values.lookupOrDefault(value).getType());
  }
  std::optional<Indices> getLinear(ValueRange indices);
  std::optional<Index> computeLinear(Operation &op);
  void emitAssert(cf::AssertOp op);
  void emitAccess(Operation &op, Value buffer, ValueRange indices);
  void emitPerLane(Operation &op);

  LocBuilder &b;
  Reader &reader;
  const Point &point;
  const Lanes &lanes;
  /// The index values that are linear in the loops.
  DenseMap<Value, Index> linear;
};
} // namespace

std::optional<Indices> BodyEmitter::getLinear(ValueRange indices) {
  Indices result;
  for (Value index : indices) {
    if (auto found = linear.find(index); found != linear.end())
      result.push_back(found->second);
    else if (index.getType().isIndex() && !isVector(index))
      result.push_back(Index::of(values.lookupOrDefault(index)));
    else
      return std::nullopt;
  }
  return result;
}

std::optional<Index> BodyEmitter::computeLinear(Operation &op) {
  if (auto index = dyn_cast<linalg::IndexOp>(op))
    return point.loops[index.getDim()];
  if (!isa<arith::AddIOp, arith::SubIOp, arith::MulIOp, affine::AffineApplyOp>(
          op))
    return std::nullopt;
  std::optional<Indices> operands = getLinear(op.getOperands());
  if (!operands)
    return std::nullopt;
  ArrayRef<Index> in = *operands;
  if (auto apply = dyn_cast<affine::AffineApplyOp>(op)) {
    unsigned numDims = apply.getMap().getNumDims();
    return evaluate(apply.getMap().getResult(0), in.take_front(numDims),
                    in.drop_front(numDims));
  }
  if (isa<arith::MulIOp>(op))
    return in[1].isConstant() ? std::optional(in[0] * in[1].constant)
                              : std::nullopt;
  return isa<arith::AddIOp>(op) ? in[0] + in[1] : in[0] - in[1];
}

void BodyEmitter::emitAssert(cf::AssertOp op) {
  Value holds = values.lookup(op.getArg());
  if (lanes.mask)
    holds = arith::SelectOp::create(
        b, lanes.mask, holds,
        lanes.broadcast(b, arith::ConstantIntOp::create(b, 1, 1)));
  cf::AssertOp::create(
      b, op.getLoc(),
      vector::ReductionOp::create(b, vector::CombiningKind::AND, holds),
      op.getMsg());
}

/// A load or a store, whose lanes are neighbours in a row of the buffer.
void BodyEmitter::emitAccess(Operation &op, Value buffer, ValueRange indices) {
  Indices first = *getLinear(indices);
  SmallVector<Value> place = llvm::map_to_vector(
      first, [&](const Index &index) { return index.emitScalar(b); });
  AffineMap map =
      AffineMap::getMinorIdentityMap(place.size(), 1, b.getContext());
  if (isa<memref::StoreOp>(op)) {
    vector::TransferWriteOp::create(
        b, lanes.broadcast(b, values.lookupOrDefault(op.getOperand(0))), buffer,
        place, AffineMapAttr::get(map), lanes.mask, b.getBoolArrayAttr(true));
    return;
  }
  Type element = op.getResult(0).getType();
  values.map(op.getResult(0),
             vector::TransferReadOp::create(
                 b, VectorType::get(lanes.width, element), buffer, place, map,
                 arith::ConstantOp::create(b, b.getZeroAttr(element)),
                 lanes.mask, b.getBoolArrayAttr(true)));
}

void BodyEmitter::emitPerLane(Operation &op) {
  auto extract = dyn_cast<tensor::ExtractOp>(op);
  SmallVector<Value> operands;
  for (Value operand : op.getOperands()) {
    operand = values.lookupOrDefault(operand);
    // An unused lane reads element 0, which exists if any lane is in bounds.
    if (extract && lanes.mask && isa<VectorType>(operand.getType()))
      operand = arith::SelectOp::create(
          b, lanes.mask, operand, lanes.broadcast(b, Index().emitScalar(b)));
    operands.push_back(operand);
  }

  for (OpResult result : op.getResults())
    values.map(result, lanes.gather(b, [&](int64_t lane) -> Value {
      SmallVector<Value> scalars = operands;
      for (Value &scalar : scalars)
        if (isa<VectorType>(scalar.getType()))
          scalar = vector::ExtractOp::create(b, scalar, lane);
      if (!extract)
        return emitOn(b, &op, scalars)->getResult(result.getResultNumber());
      return reader.read(
          extract.getTensor(),
          llvm::map_to_vector(ArrayRef(scalars).drop_front(), Index::of), {});
    }));
}

void BodyEmitter::emit(Operation &op) {
  if (std::optional<Index> index = computeLinear(op)) {
    linear[op.getResult(0)] = *index;
    return values.map(op.getResult(0), index->laneStride == 0
                                           ? index->emitScalar(b)
                                           : index->emitVector(b, lanes.width));
  }
  if (auto extract = dyn_cast<tensor::ExtractOp>(op))
    if (std::optional<Indices> indices = getLinear(extract.getIndices()))
      return values.map(extract.getResult(),
                        reader.read(values.lookupOrDefault(extract.getTensor()),
                                    *indices, lanes));

  if (llvm::none_of(op.getOperands(), [&](Value v) { return isVector(v); })) {
    b.clone(op, values);
  } else if (auto assertion = dyn_cast<cf::AssertOp>(op)) {
    emitAssert(assertion);
  } else if (auto load = dyn_cast<memref::LoadOp>(op)) {
    emitAccess(op, load.getMemRef(), load.getIndices());
  } else if (auto store = dyn_cast<memref::StoreOp>(op)) {
    emitAccess(op, store.getMemRef(), store.getIndices());
  } else if (OpTrait::hasElementwiseMappableTraits(&op)) {
    SmallVector<Value> operands;
    for (Value operand : op.getOperands())
      operands.push_back(lanes.broadcast(b, values.lookupOrDefault(operand)));
    values.map(op.getResults(), emitOn(b, &op, operands)->getResults());
  } else {
    emitPerLane(op);
  }
}

SmallVector<Value> sluice::vectorize::emitBody(LocBuilder &b, Reader &reader,
                                               linalg::LinalgOp op,
                                               const Point &point,
                                               ArrayRef<Value> arguments) {
  BodyEmitter emitter(b, reader, point);
  Block *body = op.getBlock();
  for (auto [argument, value] :
       llvm::zip_equal(body->getArguments(), arguments))
    if (value)
      emitter.values.map(argument, value);
  for (Operation &scalarOp : body->without_terminator())
    emitter.emit(scalarOp);
  return llvm::map_to_vector(
      body->getTerminator()->getOperands(),
      [&](Value v) { return emitter.values.lookupOrDefault(v); });
}
