// Gathers, scatters, and the other ops that work by elements' positions.

#include "Ops.h"

using namespace sluice;
using namespace sluice::onnx;

Number onnx::wrapIndex(Builder &b, const Number &index, const Number &size) {
  Number at = b.asIndex(index);
  return select(at < 0, at + size, at);
}

Tensor onnx::gather(Builder &b, const Tensor &data, const Tensor &indices,
                    int64_t axis) {
  Shape shape = b.getShape(data);
  int64_t end = axis + indices.getRank();
  if (end == axis && Builder::isKnown(indices))
    return b.take(data, axis, wrapIndex(b, b.getScalar(indices), shape[axis]));
  Tensor result = b.compute(
      shape.slice(0, axis) + b.getShape(indices) + shape.slice(axis + 1),
      data.element, Use{indices, b.getLoops(axis, end)},
      [&](const Numbers &in, const Numbers &at) {
        return b.read(data, at.slice(0, axis) +
                                Numbers{wrapIndex(b, in[0], shape[axis])} +
                                at.slice(end));
      });
  result.narrowBits = data.narrowBits;
  return result;
}

static Tensors gatherElements(Builder &b, const Node &node) {
  int64_t axis = node.getAxis(node[0].getRank());
  Number size = b.getShape(node[0])[axis];
  return {b.compute(b.getShape(node[1]), node[0].element, b.use(node[1]),
                    [&](const Numbers &in, Numbers at) {
                      at[axis] = wrapIndex(b, in[0], size);
                      return b.read(node[0], at);
                    })};
}

/// How many dimensions each entry of `indices` has an index for.
static int64_t getDepth(Builder &b, const Tensor &indices, int64_t most) {
  std::optional<int64_t> depth = b.getShape(indices)[-1].getInteger();
  expect(
      depth && *depth <= most,
      "the last dimension of its indices must be static, and at most the rank");
  return *depth;
}

static Tensors gatherSlices(Builder &b, const Node &node) {
  Shape data = b.getShape(node[0]), entries = b.getShape(node[1]).slice(0, -1);
  int64_t batch = node.getInt("batch_dims"), count = entries.size();
  expect(batch >= 0 && batch <= count, "it has too many batch dimensions");
  int64_t depth = getDepth(b, node[1], std::ssize(data) - batch);
  return {b.pick(
      node[0], entries + data.slice(batch + depth), [&](const Numbers &at) {
        Numbers place = at.slice(0, batch);
        for (int64_t i = 0; i < depth; ++i)
          place.push_back(
              wrapIndex(b, b.read(node[1], at.slice(0, count) + Numbers{i}),
                        data[batch + i]));
        return place + at.slice(count);
      })};
}

/// The position of `place` among the elements of `shape`.
static Number flattenPlace(Builder &b, const Numbers &place,
                           const Shape &shape) {
  Number position = 0;
  for (auto [index, size] : llvm::zip(place, shape)) {
    b.require((index >= 0) & (index < size), "an index is out of range");
    position = position * size + index;
  }
  return position;
}

static Tensor scatterRows(Builder &b, const Tensor &rows, const Tensor &indices,
                          const Tensor &updates, StringRef reduction) {
  if (reduction == "none")
    return b.scatter(rows, indices, updates);
  if (reduction == "mean") {
    Type word = b.getI64Type();
    Type wide = rows.isFloat() ? getWorkingType(rows.element) : word;
    Tensor sums = scatterRows(b, b.cast(rows, wide), indices,
                              b.cast(updates, wide), "add");
    Tensor counts = scatterRows(b, b.full(b.getShape(rows), word, 1), indices,
                                b.full(b.getShape(updates), word, 1), "add");
    return b.map({sums, counts}, rows.element, [&](const Numbers &in) {
      Number count = b.as(in[1], wide);
      return (rows.isFloat() ? in[0] : in[0] - modulo(in[0], count)) / count;
    });
  }
  // The sum of two bools is whether either is true.
  Reduction sum =
      rows.element.isInteger(1) ? Reduction::Maximum : Reduction::Sum;
  Reduction kind = reduction == "add"   ? sum
                   : reduction == "mul" ? Reduction::Product
                   : reduction == "max" ? Reduction::Maximum
                                        : Reduction::Minimum;
  return b.scatter(rows, indices, updates, getKind(kind, rows.element));
}

static StringRef getReduction(const Node &node) {
  return node.getChoice("reduction",
                        {"none", "add", "mul", "max", "min", "mean"});
}

Tensor onnx::scatterSlices(Builder &b, const Tensor &data,
                           const Tensor &indices, const Tensor &updates,
                           StringRef reduction) {
  Shape shape = b.getShape(data), entries = b.getShape(indices).slice(0, -1);
  int64_t depth = getDepth(b, indices, shape.size());
  Tensor rows = b.generate(entries, b.getI64Type(), [&](const Numbers &at) {
    Numbers place;
    for (int64_t i = 0; i < depth; ++i)
      place.push_back(wrapIndex(b, b.read(indices, at + Numbers{i}), shape[i]));
    return flattenPlace(b, place, shape);
  });
  Number count = entries.multiply(), width = shape.slice(depth).multiply();
  return b.reshape(
      scatterRows(b,
                  b.reshape(data, {1, shape.slice(0, depth).multiply(), width}),
                  b.reshape(rows, {1, count, 1}),
                  b.reshape(updates, {1, count, width}), reduction),
      shape);
}

/// The dimensions at either end in which the updates are as large as the data
/// are independent. Those between become one.
static Tensors scatterElements(Builder &b, const Node &node) {
  Shape shape = b.getShape(node[0]), given = b.getShape(node[1]);
  int64_t rank = shape.size(), axis = node.getAxis(rank), first = 0, end = rank;
  expect(given.size() == shape.size(), "its indices must have its data's rank");
  while (first < axis && equals(shape[first], given[first]).is(1))
    ++first;
  while (end > axis + 1 && equals(shape[end - 1], given[end - 1]).is(1))
    --end;
  Tensor rows = b.compute(given, b.getI64Type(), b.use(node[1]),
                          [&](const Numbers &in, Numbers at) {
                            at[axis] = wrapIndex(b, in[0], shape[axis]);
                            return flattenPlace(b, at.slice(first, end),
                                                shape.slice(first, end));
                          });
  auto toRows = [&](const Tensor &tensor, const Shape &own) {
    return b.reshape(tensor, {own.slice(0, first).multiply(),
                              own.slice(first, end).multiply(),
                              own.slice(end).multiply()});
  };
  return {b.reshape(scatterRows(b, toRows(node[0], shape), toRows(rows, given),
                                toRows(node[2], given), getReduction(node)),
                    shape)};
}

Tensor onnx::writeRows(Builder &b, const Tensor &cache, const Tensor &update,
                       const Tensor &starts, int64_t axis, bool wraps) {
  Shape shape = b.getShape(cache);
  expect(axis > 0, "its axis must come after the batch");
  Number count = b.getShape(update)[axis],
         outer = shape.slice(0, axis).multiply(),
         inner = shape.slice(axis + 1).multiply();
  Tensor rows = b.generate(shape.slice(0, axis) + Shape{count}, b.getI64Type(),
                           [&](const Numbers &at) {
                             Number row =
                                 starts
                                     ? b.asIndex(b.read(starts, at[0])) + at[-1]
                                     : at[-1];
                             return wraps ? modulo(row, shape[axis]) : row;
                           });
  return b.reshape(b.scatter(b.reshape(cache, {outer, shape[axis], inner}),
                             b.reshape(rows, {outer, count, 1}),
                             b.reshape(update, {outer, count, inner})),
                   shape);
}

static Tensors oneHot(Builder &b, const Node &node) {
  Shape shape = b.getShape(node[0]);
  int64_t axis = node.getAxis(shape.size() + 1);
  Number depth = b.asIndex(b.getScalar(node[1]));
  shape.insert(shape.begin() + axis, depth);
  Use indices{node[0], b.getLoops(0, shape.size())};
  indices.indices.erase(indices.indices.begin() + axis);
  return {b.compute(
      shape, node[2].element, indices,
      [&](const Numbers &in, const Numbers &at) {
        return select(equals(wrapIndex(b, in[0], depth), at[axis]),
                      b.read(node[2], Number(1)), b.read(node[2], Number(0)));
      })};
}

static Tensors triangle(Builder &b, const Node &node) {
  Number k = node.find(1) ? b.asIndex(b.getScalar(node[1])) : 0;
  return {b.compute(b.getShape(node[0]), node[0].element, b.use(node[0]),
                    [&](const Numbers &in, const Numbers &at) {
                      Number diagonal = at[-1] - at[-2];
                      return select(node.getInt("upper") ? diagonal >= k
                                                         : diagonal <= k,
                                    in[0], 0);
                    })};
}

static Tensors reverseSequence(Builder &b, const Node &node) {
  int64_t batch = node.getInt("batch_axis"), time = node.getInt("time_axis");
  return {b.pick(node[0], b.getShape(node[0]), [&](Numbers at) {
    Number length = b.asIndex(b.read(node[1], at[batch]));
    at[time] = select(at[time] < length, length - 1 - at[time], at[time]);
    return at;
  })};
}

void onnx::addIndexingOps(OpTable &ops) {
  ops["Gather"] = [](Builder &b, const Node &node) {
    return Tensors{
        gather(b, node[0], node[1], node.getAxis(node[0].getRank()))};
  };
  ops["GatherElements"] = gatherElements;
  ops["GatherND"] = gatherSlices;
  ops["Scatter"] = ops["ScatterElements"] = scatterElements;
  ops["ScatterND"] = [](Builder &b, const Node &node) {
    return Tensors{
        scatterSlices(b, node[0], node[1], node[2], getReduction(node))};
  };
  ops["TensorScatter"] = [](Builder &b, const Node &node) {
    return Tensors{writeRows(
        b, node[0], node[1], node.find(2), node.getAxis(node[0].getRank()),
        node.getChoice("mode", {"linear", "circular"}) != "linear")};
  };
  ops["OneHot"] = oneHot;
  ops["Trilu"] = triangle;
  ops["ReverseSequence"] = reverseSequence;
  ops["EyeLike"] = [](Builder &b, const Node &node) {
    return Tensors{b.generate(b.getShape(node[0]),
                              node.getType("dtype", node[0]).element,
                              [&](const Numbers &at) {
                                return equals(at[1] - at[0], node.getInt("k"));
                              })};
  };
}
