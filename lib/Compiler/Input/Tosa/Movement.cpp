// Lowers TOSA's constants, and the ops that only move elements.

#include "Lowering.h"

#include "Builders.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace sluice;
using Predicate = arith::CmpIPredicate;

namespace {

Value copy(TosaLowering &b, ArrayRef<Size> sizes, const Access &source) {
  return b.map(sizes, getElementTypeOrSelf(source.tensor), source,
               [](ValueRange in) { return in[0]; });
}

Values lower(TosaLowering &b, tosa::ConstOp op) {
  ElementsAttr values = op.getValues();
  Type element = toSignless(values.getElementType());
  if (auto sparse = dyn_cast<SparseElementsAttr>(values))
    values = SparseElementsAttr::get(values.getShapedType().clone(element),
                                     sparse.getIndices(),
                                     sparse.getValues().bitcast(element));
  return {b.emit<arith::ConstantOp>(reinterpret(values, element))};
}

Values lower(TosaLowering &b, tosa::IdentityOp op) {
  return {b.get(op.getInput1())};
}

Values lower(TosaLowering &b, tosa::ConcatOp op) {
  Values inputs = llvm::map_to_vector<2>(
      op.getInput1(), [&](Value input) { return b.get(input); });
  Sizes sizes = b.getSizes(inputs.front());
  for (Value input : llvm::drop_begin(inputs))
    for (auto [dimension, size, own] :
         llvm::enumerate(sizes, b.getSizes(input)))
      size = dimension == op.getAxis()
                 ? b.compute<arith::AddIOp>(size, own)
                 : b.agree(size, own, "dimension " + Twine(dimension));
  if (b.hasFailed())
    return {};
  return {b.withSizes(b.emit<tensor::ConcatOp>(op.getAxis(), inputs), sizes)};
}

Values lower(TosaLowering &b, tosa::PadOp op) {
  Value input = b.get(op.getInput1());
  Value scalar = b.getScalar(op.getPadConst());
  if (scalar.getType() != getElementTypeOrSelf(input))
    return b.refuse("its padding has another type than its input");
  return {b.pad(input, b.getShape(op.getPadding()), 0, scalar)};
}

/// The product of the static sizes, and that of the others.
std::pair<int64_t, Size> multiplyAll(TosaLowering &b, ArrayRef<Size> sizes) {
  uint64_t fixed = 1;
  Size rest = b.size(1);
  for (Size size : sizes) {
    if (std::optional<int64_t> known = getConstantIntValue(size))
      fixed = llvm::SaturatingMultiply<uint64_t>(fixed, *known);
    else
      rest = b.compute<arith::MulIOp>(size, rest);
  }
  return {std::min<uint64_t>(fixed, INT64_MAX), rest};
}

Values lower(TosaLowering &b, tosa::ReshapeOp op) {
  Value input = b.get(op.getInput1());
  SmallVector<int64_t> shape = b.getShape(op.getShape());
  ArrayRef<int64_t> declared = cast<ShapedType>(op.getType()).getShape();
  Sizes sizes;
  std::optional<size_t> open;
  for (auto [dimension, extent] : llvm::enumerate(shape)) {
    if (extent < 0 && ShapedType::isStatic(declared[dimension]))
      extent = declared[dimension];
    if (extent < 0 && open)
      return b.refuse("more than one of its sizes is left open");
    if (extent < 0)
      open = dimension;
    sizes.push_back(b.size(extent < 0 ? 1 : extent));
  }
  auto [fixed, rest] = multiplyAll(b, b.getSizes(input));
  int64_t given = multiplyAll(b, sizes).first;
  Size total = b.compute<arith::MulIOp>(rest, b.size(fixed));
  Size filled = b.size(given);
  if (open && given == 0)
    return b.refuse("a size is left open beside one that is 0");
  if (open) {
    // In this form, a size that is only passed on stays the same value.
    sizes[*open] = fixed % given == 0
                       ? b.compute<arith::MulIOp>(rest, b.size(fixed / given))
                       : b.compute<arith::DivUIOp>(total, filled);
    filled = b.compute<arith::MulIOp>(sizes[*open], filled);
  }
  b.require(b.compare(Predicate::eq, total, filled),
            "the new shape has another number of elements");
  return {b.hasFailed() ? input : b.reshape(input, sizes)};
}

Values lower(TosaLowering &b, tosa::ReverseOp op) {
  Value input = b.get(op.getInput1());
  Sizes sizes = b.getSizes(input);
  if (op.getAxis() >= sizes.size())
    return b.refuse("its input has no such axis");
  Value last =
      b.toValue(b.compute<arith::SubIOp>(sizes[op.getAxis()], b.size(1)));
  return {b.map(sizes, getElementTypeOrSelf(input), {}, [&](ValueRange) {
    SmallVector<Value> position = b.getPosition(sizes.size());
    position[op.getAxis()] = b.subtract(last, position[op.getAxis()]);
    return b.emit<tensor::ExtractOp>(input, position);
  })};
}

/// A size of -1 reaches to the end.
Values lower(TosaLowering &b, tosa::SliceOp op) {
  Value input = b.get(op.getInput1());
  Sizes offsets, sizes;
  for (auto [whole, start, extent] :
       llvm::zip_equal(b.getSizes(input), b.getShape(op.getStart()),
                       b.getShape(op.getSize()))) {
    if (start < 0 || extent < -1)
      return b.refuse("a start or a size is negative");
    Size room = b.compute<arith::SubIOp>(whole, b.size(start));
    b.require(
        b.compare(Predicate::sge, room, b.size(std::max<int64_t>(extent, 0))),
        "the slice is out of range in dimension " + Twine(sizes.size()));
    offsets.push_back(b.size(start));
    sizes.push_back(extent < 0 ? room : b.size(extent));
  }
  if (b.hasFailed())
    return {};
  return {
      b.withSizes(b.emit<tensor::ExtractSliceOp>(
                      input, offsets, sizes, Sizes(sizes.size(), b.size(1))),
                  sizes)};
}

/// Each repetition is a loop of its own, outside that of its dimension.
Values lower(TosaLowering &b, tosa::TileOp op) {
  Access source{b.get(op.getInput1()), {}};
  Sizes split, merged;
  for (auto [size, times] : llvm::zip_equal(b.getSizes(source.tensor),
                                            b.getShape(op.getMultiples()))) {
    if (times < 1)
      return b.refuse("its multiples must be positive");
    if (times > 1)
      split.push_back(b.size(times));
    source.indices.push_back(b.loop(split.size()));
    split.push_back(size);
    merged.push_back(b.compute<arith::MulIOp>(size, b.size(times)));
  }
  return {b.reshape(copy(b, split, source), merged)};
}

Values lower(TosaLowering &b, tosa::TransposeOp op) {
  return {b.transpose(b.get(op.getInput1()),
                      llvm::to_vector_of<int64_t>(op.getPerms()))};
}

Values lower(TosaLowering &b, tosa::GatherOp op) {
  Value values = b.get(op.getValues()), indices = b.get(op.getIndices());
  Sizes sizes = b.getSizes(values), rows = b.getSizes(indices);
  sizes[0] = b.agree(sizes[0], rows[0], "the batch");
  sizes[1] = rows[1];
  return {b.map(sizes, getElementTypeOrSelf(values), b.whole(indices),
                [&](ValueRange in) {
                  SmallVector<Value> position = b.getPosition(3);
                  position[1] = castToIndex(b, b.getLoc(), in[0]);
                  return b.emit<tensor::ExtractOp>(values, position);
                })};
}

Values lower(TosaLowering &b, tosa::ScatterOp op) {
  Value values = b.get(op.getValuesIn()), indices = b.get(op.getIndices()),
        input = b.get(op.getInput());
  Sizes sizes = b.getSizes(values), rows = b.getSizes(indices),
        given = b.getSizes(input);
  b.agree(b.agree(sizes[0], given[0], "the batch"), rows[0], "the batch");
  b.agree(rows[1], given[1], "the indices");
  b.agree(sizes[2], given[2], "the channels");
  indices = b.toRows(b.convertAll(indices, b.getI64Type()), 1, 2);
  return {b.scatter(values, indices, input, TensorBuilder::Kind::assign)};
}

} // namespace

std::optional<Values> sluice::lowerMovement(TosaLowering &b, Operation *op) {
  return TypeSwitch<Operation *, std::optional<Values>>(op)
      .Case<tosa::ConcatOp, tosa::ConstOp, tosa::GatherOp, tosa::IdentityOp,
            tosa::PadOp, tosa::ReshapeOp, tosa::ReverseOp, tosa::ScatterOp,
            tosa::SliceOp, tosa::TileOp, tosa::TransposeOp>(
          [&](auto typed) { return lower(b, typed); })
      .Default(std::nullopt);
}
