// Reshapes, slices, joins and pads tensors.

#include "Builder.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::onnx;

static bool isStatic(const Numbers &numbers) {
  return llvm::all_of(numbers, [](const Number &n) { return n.getInteger(); });
}

static bool hasNoElements(const Shape &shape) {
  return llvm::any_of(shape, [](const Number &size) { return size.is(0); });
}

/// `tensor`, whose elements are those of `source`.
static Tensor movedFrom(const Tensor &source, Tensor tensor) {
  tensor.narrowBits = source.narrowBits;
  return tensor;
}

Tensor onnx::Builder::copy(const Shape &shape, const Use &source) {
  return movedFrom(
      source.tensor,
      compute(shape, source.tensor.element, source,
              [](const Numbers &in, const Numbers &) { return in[0]; }));
}

Tensor onnx::Builder::pick(const Tensor &source, const Shape &shape,
                           function_ref<Numbers(Numbers)> locate) {
  return movedFrom(source,
                   generate(shape, source.element, [&](const Numbers &at) {
                     return read(source, locate(at));
                   }));
}

Tensor onnx::Builder::reshape(const Tensor &tensor, const Shape &shape) {
  Sizes sizes = toSizes(shape);
  Number count = agree(getShape(tensor).multiply(), shape.multiply(),
                       "the old and the new shape");
  if (count.is(0))
    return movedFrom(tensor, full(shape, tensor.element, 0));
  if (isKnown(tensor) && isStatic(shape))
    return movedFrom(tensor,
                     fromElements(getElements(tensor), tensor.element, shape));
  return wrap(TensorBuilder::reshape(wrap(tensor.value, tensor).value, sizes),
              tensor, shape);
}

Tensor onnx::Builder::transpose(const Tensor &tensor, ArrayRef<int64_t> order) {
  Shape shape = getShape(tensor);
  expect(order.size() == shape.size() && isPermutationVector(order),
         "its order of dimensions is no permutation of its input's");
  if (isIdentityPermutation(order))
    return tensor;
  return copy(Shape(applyPermutation(ArrayRef<Number>(shape), order)),
              {tensor, applyPermutation(getLoops(0, order.size()),
                                        invertPermutationVector(order))});
}

Tensor onnx::Builder::moveAxis(const Tensor &tensor, int64_t from, int64_t to) {
  int64_t rank = getShape(tensor).size();
  return transpose(tensor, computePermutationVector(rank, getAxis(from, rank),
                                                    getAxis(to, rank)));
}

Tensor onnx::Builder::slice(const Tensor &tensor, const Numbers &starts,
                            const Shape &shape, const Numbers &steps) {
  if (hasNoElements(shape))
    return movedFrom(tensor, full(shape, tensor.element, 0));
  if (isKnown(tensor) || hasNoElements(getShape(tensor)) ||
      llvm::any_of(steps, [](const Number &step) {
        return step.getInteger().value_or(0) <= 0;
      }))
    return pick(tensor, shape, [&](Numbers at) {
      for (auto [index, start, step] : llvm::zip_equal(at, starts, steps))
        index = start + index * step;
      return at;
    });
  Sizes offsets, strides;
  for (auto [start, count, step, size] :
       llvm::zip_equal(starts, shape, steps, getShape(tensor))) {
    if (isStatic({start, count, size}))
      require((start >= 0) & (start + (count - 1) * step < size),
              "a slice is out of range");
    offsets.push_back(toSize(start));
    strides.push_back(toSize(step));
  }
  return wrap(emit<tensor::ExtractSliceOp>(tensor.value, offsets,
                                           toSizes(shape), strides),
              tensor, shape);
}

Tensor onnx::Builder::slice(const Tensor &tensor, int64_t axis,
                            const Number &start, const Number &count) {
  Shape shape = getShape(tensor);
  if (start.is(0) && equals(count, shape[axis]).is(1))
    return tensor;
  Numbers starts(shape.size(), 0);
  starts[axis] = start;
  shape[axis] = count;
  return slice(tensor, starts, shape, Numbers(shape.size(), 1));
}

Tensor onnx::Builder::take(const Tensor &tensor, int64_t axis,
                           const Number &position) {
  Shape shape = getShape(tensor);
  axis = getAxis(axis, shape.size());
  shape.erase(shape.begin() + axis);
  return reshape(slice(tensor, axis, position, 1), shape);
}

Tensor onnx::Builder::flip(const Tensor &tensor, int64_t axis) {
  Shape shape = getShape(tensor);
  Number last = shape[axis] - 1;
  return pick(tensor, shape, [&](Numbers at) {
    at[axis] = last - at[axis];
    return at;
  });
}

Tensor onnx::Builder::unsqueeze(const Tensor &tensor, int64_t axis) {
  Shape shape = getShape(tensor);
  shape.insert(shape.begin() + getAxis(axis, shape.size() + 1), 1);
  return reshape(tensor, shape);
}

Tensor onnx::Builder::concatenate(ArrayRef<Tensor> tensors, int64_t axis) {
  expect(!tensors.empty(), "it has nothing to join");
  Shape shape = getShape(tensors.front());
  axis = getAxis(axis, shape.size());
  shape[axis] = 0;
  Tensors parts;
  for (const Tensor &tensor : tensors) {
    Shape own = getShape(tensor);
    expect(own.size() == shape.size() && tensor.element == tensors[0].element,
           "its inputs differ in rank or in type");
    for (auto [dimension, size] : llvm::enumerate(shape))
      size = int64_t(dimension) == axis
                 ? size + own[axis]
                 : agree(size, own[dimension], "dimension " + Twine(dimension));
    if (!own[axis].is(0))
      parts.push_back(tensor);
  }
  if (parts.size() <= 1)
    return parts.empty() ? tensors.front() : parts.front();

  if (llvm::all_of(parts, isKnown) && !hasNoElements(shape) &&
      (shape.multiply() <= kMaxScalars).is(1)) {
    int64_t rows = *shape.slice(0, axis).multiply().getInteger();
    Numbers elements;
    for (int64_t row = 0; row < rows; ++row)
      for (const Tensor &part : parts) {
        Numbers own = getElements(part);
        int64_t length = std::ssize(own) / rows;
        elements.append(own.slice(row * length, (row + 1) * length));
      }
    return movedFrom(parts[0], fromElements(elements, parts[0].element, shape));
  }
  auto values =
      llvm::map_to_vector(parts, [](const Tensor &part) { return part.value; });
  return wrap(emit<tensor::ConcatOp>(axis, values), parts[0], shape);
}

Tensor onnx::Builder::pad(const Tensor &tensor, const Numbers &before,
                          const Numbers &after, const Number &value) {
  Shape shape = getShape(tensor), kept;
  Numbers starts, low, high;
  bool cuts = false, grows = false;
  for (auto [dimension, size] : llvm::enumerate(shape)) {
    Number first = before[dimension], last = after[dimension];
    Number total = size + first + last;
    require(total >= 0, "it cuts off more than there is");
    if ((first >= 0).is(1) && (last >= 0).is(1)) {
      starts.push_back(0);
      kept.push_back(size);
      low.push_back(first);
    } else {
      cuts = true;
      starts.push_back(max(-first, 0));
      kept.push_back(max(size - starts.back() + min(last, 0), 0));
      low.push_back(clamp(first, 0, total));
    }
    high.push_back(total - low.back() - kept.back());
    grows |= !low.back().is(0) || !high.back().is(0);
    size = total;
  }
  if (hasNoElements(kept))
    return movedFrom(tensor, full(shape, tensor.element, value));
  Tensor source =
      cuts ? slice(tensor, starts, kept, Numbers(shape.size(), 1)) : tensor;
  if (!grows)
    return source;
  Sizes lows = toSizes(low), highs = toSizes(high);
  return wrap(emit<tensor::PadOp>(Type(), source.value, lows, highs,
                                  getValue(value, tensor.element)),
              tensor, shape);
}

Tensor onnx::Builder::scatter(const Tensor &dest, const Tensor &indices,
                              const Tensor &updates, Kind kind) {
  Shape shape = getShape(dest), given = getShape(updates),
        places = getShape(indices);
  expect(dest.element == updates.element, "its updates have another type");
  for (int64_t dimension : {0, 2}) {
    agree(shape[dimension], given[dimension], "the data and the updates");
    if (!places[dimension].is(1))
      agree(places[dimension], given[dimension], "the indices and the updates");
  }
  agree(places[1], given[1], "the indices and the updates");
  if (hasNoElements(given))
    return dest;
  return wrap(TensorBuilder::scatter(dest.value,
                                     wrap(indices.value, indices).value,
                                     updates.value, kind),
              dest, shape);
}
