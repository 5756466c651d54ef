// Brings scans, scatters and sorts of any shape to the forms of Sluice's ops.

#include "TensorBuilder.h"

#include "Builders.h"

#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace sluice;

Size TensorBuilder::multiplyAll(ArrayRef<Size> sizes) {
  Size product = size(1);
  for (Size factor : sizes)
    product = compute<arith::MulIOp>(product, factor);
  return product;
}

Value TensorBuilder::toRows(Value tensor, unsigned first, unsigned end) {
  Sizes sizes = getSizes(tensor);
  ArrayRef<Size> all = sizes;
  return reshape(tensor, {multiplyAll(all.take_front(first)),
                          multiplyAll(all.slice(first, end - first)),
                          multiplyAll(all.drop_front(end))});
}

static constexpr int64_t kBlock = 1024;

/// Scans each block, and then combines the blocks before it into it.
Value TensorBuilder::scanInBlocks(Value rows, Kind kind) {
  Sizes sizes = getSizes(rows);
  Type element = getElementTypeOrSelf(rows);
  Size blocks = countSteps(sizes[1], size(kBlock - 1), kBlock);
  Sizes whole = sizes, none(3, size(0)), high = none;
  whole[1] = compute<arith::MulIOp>(blocks, size(kBlock));
  high[1] = compute<arith::SubIOp>(whole[1], sizes[1]);
  Value padded = emit<tensor::PadOp>(getTensorType(whole, element), rows, none,
                                     high, constant(element, 0));
  Sizes split = {sizes[0], blocks, size(kBlock), sizes[2]};
  auto scanRows = [&](Value tensor) {
    return withSizes(emit<ScanOp>(kind, tensor), getSizes(tensor));
  };
  Value inner = reshape(
      scanRows(toRows(reshape(withSizes(padded, whole), split), 2, 3)), split);
  Access lasts{inner,
               {loop(0), loop(1), getAffineConstantExpr(kBlock - 1), loop(2)}};
  Value outer = scanRows(map({sizes[0], blocks, sizes[2]}, element, lasts,
                             [](ValueRange in) { return in[0]; }));
  Value sums = map(split, element, this->whole(inner), [&](ValueRange in) {
    SmallVector<Value> at = getPosition(4);
    Value isFirst = compare(Predicate::eq, at[1], size(0));
    Value before = emit<arith::MaxSIOp>(subtract(at[1], index(1)), index(0));
    Value earlier =
        emit<tensor::ExtractOp>(outer, ValueRange{at[0], before, at[3]});
    return emit<arith::SelectOp>(
        isFirst, in[0],
        arith::getReductionOp(kind, *this, getLoc(), earlier, in[0]));
  });
  return emit<tensor::ExtractSliceOp>(reshape(sums, whole), none, sizes,
                                      Sizes(3, size(1)));
}

Value TensorBuilder::scan(Value tensor, unsigned axis, Kind kind) {
  constexpr int64_t kLongRow = 16 * kBlock, kFewRows = 32;
  Type element = getElementTypeOrSelf(tensor);
  Value rows =
      toRows(convertAll(tensor, getWorkingType(element)), axis, axis + 1);
  Sizes sizes = getSizes(rows);
  // A few long rows would leave threads idle.
  Size count = multiplyAll({sizes[0], sizes[2]});
  Value isNarrow = createOrFold<arith::AndIOp>(
      compare(Predicate::sgt, sizes[1], size(kLongRow)),
      createOrFold<arith::AndIOp>(
          compare(Predicate::sgt, count, size(0)),
          compare(Predicate::slt, count, size(kFewRows))));
  auto build = [&](bool inBlocks) {
    return castTensor(*this, getLoc(),
                      inBlocks ? scanInBlocks(rows, kind)
                               : emit<ScanOp>(kind, rows),
                      rows.getType());
  };
  auto branch = [&](bool inBlocks) {
    return [&, inBlocks](OpBuilder &, Location) {
      scf::YieldOp::create(*this, build(inBlocks));
    };
  };
  Value sums =
      matchPattern(isNarrow, m_Constant())
          ? build(matchPattern(isNarrow, m_One()))
          : scf::IfOp::create(*this, isNarrow, branch(true), branch(false))
                .getResult(0);
  return convertAll(reshape(withSizes(sums, sizes), getSizes(tensor)), element);
}

Value TensorBuilder::scatter(Value dest, Value indices, Value updates,
                             Kind kind) {
  return withSizes(emit<ScatterOp>(kind, updates, dest, indices),
                   getSizes(dest));
}

/// A signed integer that is ordered as `value` is.
static Value toKey(ScalarBuilder &b, Value value, Type element, Type key) {
  unsigned width = key.getIntOrFloatBitWidth();
  if (!isa<FloatType>(element)) {
    value = b.convert(value, element, key);
    return isUnsigned(element)
               ? b.emit<arith::XOrIOp>(
                     value, b.constant(APInt::getSignedMinValue(width)))
               : value;
  }
  value = b.convert(value, getWorkingType(element));
  Value largest = b.constant(APInt::getSignedMaxValue(width)),
        zero = b.constant(key, 0), bits = b.emit<arith::BitcastOp>(key, value);
  Value magnitude = b.emit<arith::AndIOp>(bits, largest);
  Value number = b.emit<arith::SelectOp>(
      b.isGreater(key, zero, bits), b.subtract(zero, magnitude), magnitude);
  return b.emit<arith::SelectOp>(
      b.emit<arith::CmpFOp>(arith::CmpFPredicate::UNO, value, value), largest,
      number);
}

Value TensorBuilder::sort(Value tensor, Type element, unsigned axis, Size count,
                          bool descends) {
  unsigned rank = getSizes(tensor).size();
  auto order = llvm::to_vector(llvm::seq<int64_t>(rank));
  std::rotate(order.begin() + axis, order.begin() + axis + 1, order.end());
  if (axis + 1 != rank)
    tensor = transpose(tensor, order);
  Sizes sizes = getSizes(tensor);
  Type key = getIntegerType(element.getIntOrFloatBitWidth() > 32 ? 64 : 32);
  Value keys = map(sizes, key, whole(tensor), [&](ValueRange in) {
    Value rising = toKey(*this, in[0], element, key);
    return descends ? emit<arith::XOrIOp>(rising, constant(key, -1)) : rising;
  });
  Size rows = multiplyAll(ArrayRef(sizes).drop_back());
  Value positions =
      emit<SortOp>(getTensorType({rows, count}, getI64Type()),
                   reshape(keys, {rows, sizes.back()}), toValue(count));
  sizes.back() = count;
  positions = reshape(withSizes(positions, {rows, count}), sizes);
  return axis + 1 == rank
             ? positions
             : transpose(positions, invertPermutationVector(order));
}

Value TensorBuilder::takeAlong(Value tensor, Value positions, unsigned axis) {
  Sizes sizes = getSizes(positions);
  return map(sizes, getElementTypeOrSelf(tensor), whole(positions),
             [&](ValueRange in) {
               SmallVector<Value> at = getPosition(sizes.size());
               at[axis] = castToIndex(*this, getLoc(), in[0]);
               return emit<tensor::ExtractOp>(tensor, at);
             });
}
