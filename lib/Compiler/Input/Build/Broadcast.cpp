// Broadcasts operands, of which any dynamic size may turn out to be 1.
//
// A generic reads each operand at its full size or at a static size of 1. An
// operand that may be smaller goes through a branch, which copies it only if it
// is. Most need none: their sizes are broadcasts of the same sizes as the
// result's.

#include "TensorBuilder.h"

#include "Builders.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace sluice;

/// The reference lasts until another size is asked about for the first time.
const llvm::SparseBitVector<> &TensorBuilder::getSources(Value size) {
  auto [known, isNew] = sources.try_emplace(size);
  if (isNew)
    known->second.set(sources.size());
  return known->second;
}

bool TensorBuilder::isSame(Size a, Size b) {
  if (a == b || isa<Attribute>(a) || isa<Attribute>(b))
    return a == b;
  llvm::SparseBitVector<> first = getSources(cast<Value>(a));
  return first == getSources(cast<Value>(b));
}

Size TensorBuilder::join(Size a, Size b) {
  if (isOneInteger(a) || isOneInteger(b))
    return isOneInteger(a) ? b : a;
  if (isa<Attribute>(a) || isa<Attribute>(b))
    return isa<Attribute>(a) ? a : b;
  if (isSame(a, b))
    return a;
  llvm::SparseBitVector<> both = getSources(cast<Value>(a));
  both |= getSources(cast<Value>(b));
  for (Size each : {a, b})
    if (getSources(cast<Value>(each)) == both)
      return each;
  // Not the maximum, since 1 is also broadcast to 0.
  Value joined = emit<arith::SelectOp>(compare(Predicate::eq, a, size(1)),
                                       toValue(b), toValue(a));
  sources[joined] = std::move(both);
  return joined;
}

Sizes TensorBuilder::getBroadcastSizes(ValueRange tensors) {
  Sizes sizes = getSizes(tensors.front());
  for (Value tensor : tensors.drop_front())
    for (auto [joined, own] : llvm::zip(sizes, getSizes(tensor)))
      joined = join(joined, own);
  return sizes;
}

Value TensorBuilder::stretch(Value tensor, ArrayRef<Size> sizes) {
  auto fits = [&](Value candidate) {
    return llvm::equal(getSizes(candidate), sizes,
                       [&](Size a, Size b) { return isSame(a, b); });
  };
  if (fits(tensor))
    return tensor;
  std::pair key(tensor, getInsertionBlock());
  if (Value earlier = stretched.lookup(key); earlier && fits(earlier))
    return earlier;

  Value isWhole;
  SmallVector<Value> repeats(sizes.size());
  for (auto [dimension, own, full] : llvm::enumerate(getSizes(tensor), sizes)) {
    if (isSame(own, full))
      continue;
    Value isFull = compare(Predicate::eq, own, full);
    repeats[dimension] = compare(Predicate::eq, own, size(1));
    require(createOrFold<arith::OrIOp>(isFull, repeats[dimension]),
            "the operands differ in the size of dimension " + Twine(dimension) +
                ", and it is not 1");
    isWhole = isWhole ? emit<arith::AndIOp>(isWhole, isFull) : isFull;
  }

  Type element = getElementTypeOrSelf(tensor);
  auto type = RankedTensorType::get(decomposeMixedValues(sizes).first, element);
  auto keep = [&](OpBuilder &, Location) {
    scf::YieldOp::create(*this, castTensor(*this, getLoc(), tensor, type));
  };
  auto copy = [&](OpBuilder &, Location) {
    scf::YieldOp::create(*this, map(sizes, element, {}, [&](ValueRange) {
      SmallVector<Value> position = getPosition(sizes.size());
      for (auto [place, isRepeated] : llvm::zip_equal(position, repeats))
        if (isRepeated)
          place = emit<arith::SelectOp>(isRepeated, index(0), place);
      return emit<tensor::ExtractOp>(tensor, position);
    }));
  };
  Value result = scf::IfOp::create(*this, isWhole, keep, copy).getResult(0);
  return stretched[key] = withSizes(result, sizes);
}

Access TensorBuilder::broadcast(Value tensor, ArrayRef<Size> loops,
                                unsigned first) {
  Sizes sizes = getSizes(tensor);
  Access access;
  for (auto [dimension, own] : llvm::enumerate(sizes)) {
    Size full = loops[first + dimension];
    if (isOneInteger(own) && !isOneInteger(full)) {
      access.indices.push_back(getAffineConstantExpr(0));
    } else {
      access.indices.push_back(loop(first + dimension));
      own = full;
    }
  }
  access.tensor = stretch(tensor, sizes);
  return access;
}
