// The ops that sort, and those whose results' sizes depend on data.

#include "Ops.h"

using namespace sluice;
using namespace sluice::onnx;

static Tensor sortAlong(Builder &b, const Tensor &x, int64_t axis,
                        const Number &count, bool descends = false) {
  Shape shape = b.getShape(x);
  b.require(count <= shape[axis], "it asks for more elements than there are");
  shape[axis] = count;
  return b.wrap(b.sort(b.wrap(x.value, x).value, x.element, axis,
                       b.toSizes(shape)[axis], descends),
                {{}, b.getI64Type()}, shape);
}

static Tensors topK(Builder &b, const Node &node) {
  int64_t axis = node.getAxis(node[0].getRank());
  Number count =
      node.find(1) ? b.asIndex(b.getScalar(node[1])) : node.getInt("k");
  Tensor positions =
      sortAlong(b, node[0], axis, count, node.getInt("largest", 1));
  return {b.wrap(b.takeAlong(node[0].value, positions.value, axis), node[0],
                 b.getShape(positions)),
          positions};
}

static Tensor count(Builder &b, const Number &size) {
  return b.generate({size}, b.getI64Type(),
                    [](const Numbers &at) { return at[0]; });
}

/// A list of `size` numbers, in which each `positions[i]` holds `i`.
static Tensor invert(Builder &b, const Tensor &positions, const Number &size) {
  Shape list = {1, b.getShape(positions)[0], 1};
  return b.reshape(b.scatter(b.full({1, size, 1}, b.getI64Type(), 0),
                             b.reshape(positions, list),
                             b.reshape(count(b, list[1]), list)),
                   {size});
}

/// The positions, among all its elements, of those of `x` that are not zero.
static Tensor findAll(Builder &b, const Tensor &x) {
  Type word = b.getI64Type();
  Number size = b.getShape(x).multiply();
  Tensor flags = b.cast(b.cast(b.reshape(x, {size}), b.getI1Type()), word);
  Number found = b.asIndex(b.getScalar(reduce(b, flags, 0, Reduction::Sum)));
  // The zeros all go to place 0, which is then dropped.
  Tensor places = b.map({scan(b, flags, 0, Reduction::Sum), flags}, word,
                        [](const Numbers &in) { return in[0] * in[1]; });
  b.toSizes({found});
  return b.slice(invert(b, places, found + 1), 0, 1, found);
}

/// For each dimension of `x`, the indices of the elements that are not zero.
static Tensor findIndices(Builder &b, const Tensor &x) {
  Shape shape = b.getShape(x);
  Tensor positions = findAll(b, x);
  return b.compute(
      Shape{shape.size()} + b.getShape(positions), b.getI64Type(),
      Use{positions, {b.loop(1)}}, [&](const Numbers &in, const Numbers &at) {
        Number rest = b.asIndex(in[0]), index = 0;
        for (int64_t dimension = shape.size(); dimension-- > 0;) {
          Number size = max(shape[dimension], 1);
          index = select(equals(at[0], dimension), rest % size, index);
          rest = rest / size;
        }
        return index;
      });
}

/// The first input and its axis. Without an axis, all its elements in a row.
static std::pair<Tensor, int64_t> getItems(Builder &b, const Node &node) {
  if (node.has("axis"))
    return {node[0], node.getAxis(node[0].getRank())};
  return {b.reshape(node[0], {b.getShape(node[0]).multiply()}), 0};
}

static Tensors unique(Builder &b, const Node &node) {
  auto [x, axis] = getItems(b, node);
  Type word = b.getI64Type();
  Tensor rows = b.moveAxis(x, axis, 0);
  Number size = b.getShape(rows)[0],
         width = b.getShape(rows).slice(1).multiply();
  rows = b.reshape(rows, {size, width});
  auto permute = [&](const Tensor &list, const Tensor &order) {
    return gather(b, list, order, 0);
  };
  // Stable sorts by each column, from the last to the first.
  Tensor order = b.repeat(
      width, 1, count(b, size), [&](const Number &i, ArrayRef<Tensor> now) {
        Tensor keys = permute(b.take(rows, 1, width - 1 - i), now[0]);
        return Iteration{{permute(now[0], sortAlong(b, keys, 0, size))}};
      })[0];
  Tensor sorted = permute(rows, order);
  Tensor isNew = b.accumulate(
      {size, width}, b.loop(0), b.use(sorted), b.as(0, word),
      [&](const Numbers &in, const Numbers &at) {
        Number before = b.read(sorted, {max(at[0] - 1, 0), at[1]});
        Number isSame = equals(in[0], before) |
                        !(equals(in[0], in[0]) | equals(before, before));
        return Numbers{in[1] | b.as(equals(at[0], 0) | !isSame, word)};
      })[0];
  Tensor starts = findAll(b, isNew), firsts = permute(order, starts);
  Number found = b.getShape(starts)[0];
  Tensor counts = b.map({b.pad(starts, {-1}, {1}, size), starts}, word,
                        [](const Numbers &in) { return in[0] - in[1]; });
  Tensor groups = b.map(scan(b, isNew, 0, Reduction::Sum), word,
                        [](const Numbers &in) { return in[0] - 1; });
  groups = permute(groups, invert(b, order, size));
  if (!node.getInt("sorted")) {
    Tensor byAge = sortAlong(b, firsts, 0, found);
    firsts = permute(firsts, byAge);
    counts = permute(counts, byAge);
    groups = permute(invert(b, byAge, found), groups);
  }
  return {gather(b, x, firsts, axis), firsts, groups, counts};
}

/// The intersection over the union of two boxes of a batch.
static Number measureOverlap(Builder &b, const Node &node, const Number &batch,
                             const Number &first, const Number &second) {
  Number shared = 1, areas[2] = {1, 1};
  for (int axis : {0, 1}) {
    Number low = -kInfinity, high = kInfinity;
    for (auto [box, area] : llvm::zip_equal(std::array{first, second}, areas)) {
      Number p = b.read(node[0], {batch, box, axis}),
             q = b.read(node[0], {batch, box, axis + 2});
      if (node.getInt("center_point_box"))
        std::tie(p, q) = std::pair(p - q / 2, p + q / 2);
      low = max(low, min(p, q));
      high = min(high, max(p, q));
      area = area * abs(q - p);
    }
    shared = shared * max(high - low, 0);
  }
  return select(shared > 0, shared / (areas[0] + areas[1] - shared), 0);
}

/// Each round takes the best box that is left of every batch and class.
static Tensors suppressNonMaxima(Builder &b, const Node &node) {
  Shape shape = b.getShape(node[1]), lists = shape.slice(0, 2);
  Type word = b.getI64Type(), real = node[1].element;
  auto get = [&](size_t input, double fallback) {
    return node.find(input) ? b.getScalar(node[input]) : b.as(fallback, real);
  };
  Number most = min(b.asIndex(get(2, 0)), shape[2]), overlap = get(3, 0),
         least = get(4, -kInfinity);
  Tensor scores = b.map(node[1], real, [&](const Numbers &in) {
    return select(in[0] > least, in[0], -kInfinity);
  });
  auto round = [&](const Number &, ArrayRef<Tensor> left) {
    Use best =
        b.use(b.reshape(findExtreme(b, left[0], 2, Reduction::Maximum), lists));
    // Counted from 1, so that 0 is none.
    Tensor taken =
        b.compute(lists, word, best, [&](const Numbers &in, const Numbers &at) {
          return select(b.read(left[0], at + in) > -kInfinity, in[0] + 1, 0);
        });
    Tensor rest = b.compute(
        shape, real, {best, b.use(left[0])},
        [&](const Numbers &in, const Numbers &at) {
          Number goes =
              equals(in[0], at[2]) |
              (measureOverlap(b, node, at[0], in[0], at[2]) > overlap);
          return select(goes, -kInfinity, in[1]);
        });
    return Iteration{{rest},
                     {taken},
                     b.getScalar(reduce(b, taken, {0, 1}, Reduction::Maximum)) >
                         0};
  };
  Tensor taken = b.moveAxis(b.repeat(most, 1, scores, round)[1], 0, 2);
  Tensor found = findIndices(b, taken);
  return {b.generate({b.getShape(found)[1], 3}, word, [&](const Numbers &at) {
    Numbers place;
    for (int dimension = 0; dimension < 3; ++dimension)
      place.push_back(b.read(found, {dimension, at[0]}));
    return select(at[1] < 2, b.read(found, {at[1], at[0]}),
                  b.read(taken, place) - 1);
  })};
}

void onnx::addSelectionOps(OpTable &ops) {
  ops["TopK"] = topK;
  ops["NonZero"] = [](Builder &b, const Node &node) {
    return Tensors{findIndices(b, node[0])};
  };
  ops["Compress"] = [](Builder &b, const Node &node) {
    auto [x, axis] = getItems(b, node);
    return Tensors{gather(b, x, findAll(b, node[1]), axis)};
  };
  ops["Unique"] = unique;
  ops["NonMaxSuppression"] = suppressNonMaxima;
}
