// Reads scalars and vectors of tensors, through the views that lie over them.

#include "Reader.h"

#include "sluice/Codegen/OpKinds.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::vectorize;

static bool isUniform(ArrayRef<Index> indices) {
  return llvm::all_of(indices,
                      [](const Index &index) { return index.laneStride == 0; });
}

namespace {
/// One load on its way down through views. Each step returns the value, or null
/// if the lanes' elements are not neighbours in memory.
class Load {
public:
  Load(LocBuilder &b, ArrayRef<Index> indices, Lanes lanes)
      : b(b), indices(indices), lanes(std::move(lanes)) {}

  Value from(Value tensor);

private:
  Value fromSlice(tensor::ExtractSliceOp slice);
  Value fromPad(tensor::PadOp pad);
  Value fromUnpack(linalg::UnPackOp unpack);
  Value fromExpansion(tensor::ExpandShapeOp expand);
  Value fromCollapse(tensor::CollapseShapeOp collapse);
  Value fromMemory(Value tensor);
  Value fromEveryOther(Value tensor);
  Value both(Value lhs, Value rhs);

  LocBuilder &b;
  Indices indices;
  Lanes lanes;
  /// Where the indices lie inside the pads passed so far; null for everywhere.
  Value inside;
  /// Whether the value read so far is zero wherever it is not `inside`.
  bool isZeroOutside = false;
};
} // namespace

Value Load::from(Value tensor) {
  return TypeSwitch<Operation *, Value>(
             tensor.getDefiningOp() ? tensor.getDefiningOp()
                                    : tensor.getParentBlock()->getParentOp())
      .Case([&](linalg::FillOp fill) {
        Value value = fill.getInputs().front();
        return value.getType() == getElementTypeOrSelf(tensor)
                   ? value
                   : fromMemory(tensor);
      })
      .Case([&](tensor::CastOp cast) { return from(cast.getSource()); })
      .Case([&](tensor::ExtractSliceOp op) { return fromSlice(op); })
      .Case([&](tensor::PadOp op) { return fromPad(op); })
      .Case([&](linalg::UnPackOp op) { return fromUnpack(op); })
      .Case([&](tensor::ExpandShapeOp op) { return fromExpansion(op); })
      .Case([&](tensor::CollapseShapeOp op) { return fromCollapse(op); })
      .Default([&](Operation *) { return fromMemory(tensor); });
}

Value Load::both(Value lhs, Value rhs) {
  if (!lhs || !rhs)
    return lhs ? lhs : rhs;
  if (lhs.getType() == rhs.getType())
    return arith::AndIOp::create(b, lhs, rhs);
  return both(lanes.broadcast(b, lhs), lanes.broadcast(b, rhs));
}

Value Load::fromSlice(tensor::ExtractSliceOp slice) {
  llvm::SmallBitVector dropped = slice.getDroppedDims();
  Indices source;
  const Index *index = indices.begin();
  for (auto [dim, offset, stride] :
       llvm::enumerate(slice.getMixedOffsets(), slice.getMixedStrides())) {
    source.push_back(Index::of(offset));
    if (dropped[dim])
      continue;
    Index scaled = *index++;
    if (std::optional<int64_t> factor = getConstantIntValue(stride))
      scaled = scaled * *factor;
    else if (scaled.laneStride != 0)
      return {};
    else
      scaled = Index::of(
          arith::MulIOp::create(b, scaled.emitScalar(b), cast<Value>(stride))
              .getResult());
    source.back() = source.back() + scaled;
  }
  indices = std::move(source);
  return from(slice.getSource());
}

Value Load::fromPad(tensor::PadOp pad) {
  Value padding = pad.getConstantPaddingValue();
  if (!padding)
    return fromMemory(pad);
  if (pad.getRegion().isAncestor(padding.getParentRegion()))
    padding = b.clone(*padding.getDefiningOp())->getResult(0);

  Value inSource;
  for (auto [dim, low, high] :
       llvm::enumerate(pad.getMixedLowPad(), pad.getMixedHighPad())) {
    if (isZeroInteger(low) && isZeroInteger(high))
      continue;
    Index &index = indices[dim];
    index = index - Index::of(low);
    Value size = Index::of(emitSize(b, pad.getSource(), dim)).emitScalar(b);
    // A negative index compares as a huge one.
    constexpr auto kBelow = arith::CmpIPredicate::ult;
    inSource = both(
        inSource,
        index.laneStride == 0
            ? arith::CmpIOp::create(b, kBelow, index.emitScalar(b), size)
            : arith::CmpIOp::create(b, kBelow, index.emitVector(b, lanes.width),
                                    lanes.broadcast(b, size)));
  }
  inside = both(inside, inSource);
  Value value = from(pad.getSource());
  if (!value || !inSource || (isZeroOutside && isZeroBits(padding)))
    return value;
  isZeroOutside = false;
  return arith::SelectOp::create(b, inSource, lanes.broadcast(b, value),
                                 lanes.broadcast(b, padding));
}

Value Load::fromUnpack(linalg::UnPackOp unpack) {
  if (ShapedType::isDynamicShape(unpack.getStaticInnerTiles()))
    return fromMemory(unpack->getResult(0));
  Indices inner;
  for (auto [dim, tile] : llvm::zip_equal(unpack.getInnerDimsPos(),
                                          unpack.getStaticInnerTiles())) {
    Index &outer = indices[dim];
    int64_t divisor = outer.getDivisorOfTerms();
    bool hasLanes = outer.laneStride != 0;
    int64_t width = hasLanes ? lanes.width : 1;
    if (hasLanes && (outer.laneStride != 1 || divisor % width != 0 ||
                     outer.constant % width != 0 || tile % width != 0))
      return {};

    bool isAligned = divisor % tile == 0 && outer.constant >= 0;
    int64_t offset = isAligned ? std::exchange(outer.constant, 0) : 0;
    // The tile that holds the first element of the loops' current iteration is
    // stored whole, so a vector in it needs no mask.
    if (isAligned && hasLanes && offset < tile)
      lanes.mask = Value();
    Value whole = outer.emitScalar(b), size = Index(tile).emitScalar(b);
    Index place = isAligned
                      ? Index(offset % tile)
                      : Index::of(b.createOrFold<arith::RemUIOp>(whole, size));
    place.laneStride = outer.laneStride;
    inner.push_back(place);
    outer =
        Index::of(b.createOrFold<arith::DivUIOp>(whole, size)) + offset / tile;
  }
  if (!unpack.getOuterDimsPerm().empty())
    applyPermutationToVector(indices, unpack.getOuterDimsPerm());
  indices.append(inner);
  return from(unpack.getSource());
}

Value Load::fromExpansion(tensor::ExpandShapeOp expand) {
  ArrayRef<int64_t> shape = expand.getResultType().getShape();
  Indices source;
  for (const ReassociationIndices &group : expand.getReassociationIndices()) {
    Index linear;
    for (int64_t dim : group) {
      if (shape[dim] == 1)
        continue;
      if (ShapedType::isStatic(shape[dim]))
        linear = linear * shape[dim];
      else if (!linear.isConstant() || linear.constant != 0)
        return fromMemory(expand);
      linear = linear + indices[dim];
    }
    source.push_back(linear);
  }
  indices = std::move(source);
  return from(expand.getSrc());
}

Value Load::fromCollapse(tensor::CollapseShapeOp collapse) {
  ArrayRef<int64_t> shape = collapse.getSrcType().getShape();
  Indices source(shape.size());
  for (auto [index, group] :
       llvm::zip_equal(indices, collapse.getReassociationIndices())) {
    auto isLong = [&](int64_t dim) { return shape[dim] != 1; };
    if (llvm::count_if(group, isLong) > 1)
      return fromMemory(collapse);
    const int64_t *dim = llvm::find_if(group, isLong);
    source[dim == group.end() ? group.back() : *dim] = index;
  }
  indices = std::move(source);
  return from(collapse.getSrc());
}

/// Picks the lanes from two vectors, which end at the last element needed.
Value Load::fromEveryOther(Value tensor) {
  if (inside && isa<VectorType>(inside.getType()))
    return {};
  int64_t width = lanes.width;
  Index count = lanes.mask ? lanes.count * 2 - 1 : Index(2 * width - 1);
  auto readFrom = [&](int64_t offset) {
    Load part(b, indices, Lanes::upTo(b, width, count - offset));
    part.inside = inside;
    part.indices.back().laneStride = 1;
    part.indices.back().constant += offset;
    return part.fromMemory(tensor);
  };
  Value first = readFrom(0);
  return vector::ShuffleOp::create(
      b, first, readFrom(width - 1),
      llvm::map_to_vector(llvm::seq(width), [&](int64_t lane) {
        return 2 * lane + (2 * lane < width ? 0 : 1);
      }));
}

Value Load::fromMemory(Value tensor) {
  isZeroOutside = true;
  if (lanes.width > 1) {
    if (indices.empty() || !isUniform(ArrayRef(indices).drop_back()))
      return {};
    if (indices.back().laneStride != 1)
      return indices.back().laneStride == 2 ? fromEveryOther(tensor) : Value();
  }

  SmallVector<Value> at = llvm::map_to_vector(
      indices, [&](const Index &index) { return index.emitScalar(b); });
  Type element = getElementTypeOrSelf(tensor);
  auto zero = [&] {
    return arith::ConstantOp::create(b, b.getZeroAttr(element));
  };
  if (lanes.width > 1) {
    Value mask = both(lanes.mask, inside);
    return vector::TransferReadOp::create(
        b, VectorType::get(lanes.width, element), tensor, at,
        AffineMap::getMinorIdentityMap(at.size(), 1, b.getContext()), zero(),
        mask ? lanes.broadcast(b, mask) : Value(), b.getBoolArrayAttr(true));
  }
  if (!inside)
    return tensor::ExtractOp::create(b, tensor, at);

  auto branch = scf::IfOp::create(b, element, inside, /*withElseRegion=*/true);
  OpBuilder::InsertionGuard guard(b);
  b.setInsertionPointToStart(branch.thenBlock());
  scf::YieldOp::create(b, tensor::ExtractOp::create(b, tensor, at).getResult());
  b.setInsertionPointToStart(branch.elseBlock());
  scf::YieldOp::create(b, zero().getResult());
  return branch.getResult(0);
}

static SmallVector<intptr_t> getKey(Value tensor, ArrayRef<Index> indices,
                                    const Lanes &lanes) {
  auto id = [](Value value) {
    return reinterpret_cast<intptr_t>(value.getAsOpaquePointer());
  };
  SmallVector<intptr_t> key = {id(tensor)};
  if (!isUniform(indices))
    key.append({lanes.width, id(lanes.mask)});
  for (const Index &index : indices) {
    key.append({index.constant, index.laneStride,
                static_cast<intptr_t>(index.terms.size())});
    for (auto [value, factor] : index.terms)
      key.append({id(value), factor});
  }
  return key;
}

void Reader::remember(Value tensor, ArrayRef<Index> indices, const Lanes &lanes,
                      Value value) {
  known.try_emplace(getKey(tensor, indices, lanes), value);
}

Value Reader::read(Value tensor, ArrayRef<Index> indices, const Lanes &lanes) {
  Value &value = known[getKey(tensor, indices, lanes)];
  if (!value)
    value = Load(b, indices, isUniform(indices) ? Lanes() : lanes).from(tensor);
  if (!value)
    value = lanes.gather(b, [&](int64_t lane) {
      Index offset = lanes.clamp(b, lane);
      Indices element = llvm::map_to_vector<4>(
          indices, [&](const Index &index) { return index.atLane(offset); });
      return read(tensor, element, Lanes());
    });
  return value;
}
