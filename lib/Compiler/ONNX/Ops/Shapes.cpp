// The ops that make tensors, tell their shapes, or only rearrange them.

#include "Ops.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace sluice;
using namespace sluice::onnx;

static Tensors constant(Builder &b, const Node &node) {
  auto make = [&](const auto &values, Type element, bool isList) {
    return Tensors{b.fromElements(Numbers(values.begin(), values.end()),
                                  element,
                                  isList ? Shape{values.size()} : Shape())};
  };
  for (StringRef name : {"value", "sparse_value"})
    if (node.has(name))
      return {node.getTensor(name)};
  if (node.has("value_int"))
    return make(std::array{node.getInt("value_int")}, b.getI64Type(), false);
  if (node.has("value_float"))
    return make(std::array{node.getFloat("value_float")}, b.getF32Type(),
                false);
  if (node.has("value_ints"))
    return make(node.getInts("value_ints"), b.getI64Type(), true);
  expect(node.has("value_floats"), "Sluice has no element type STRING");
  return make(node.getFloats("value_floats"), b.getF32Type(), true);
}

static Tensors constantOfShape(Builder &b, const Node &node) {
  Tensor value = node.getTensor("value");
  Tensor result =
      b.full(b.getIndices(node[0]), value ? value.element : b.getF32Type(),
             value ? b.getScalar(value) : 0);
  result.narrowBits = value.narrowBits;
  return {result};
}

static Tensors range(Builder &b, const Node &node) {
  auto get = [&](size_t input) {
    Number number = b.getScalar(node[input]);
    return node[0].isFloat() ? b.widen(number) : b.asIndex(number);
  };
  Number start = get(0), span = get(1) - start, step = get(2), count;
  b.require(!equals(step, 0), "its step is 0");
  if (node[0].isFloat())
    count = max(b.asIndex(b.apply<mlir::math::CeilOp>(
                    b.as(span, b.getF64Type()) / b.as(step, b.getF64Type()))),
                0);
  else
    count = divideUp(max(select(step > 0, span, -span), 0), abs(step));
  return {b.generate({count}, node[0].element, [&](const Numbers &at) {
    return start + (node[0].isFloat() ? b.as(at[0], step.type) : at[0]) * step;
  })};
}

static Tensors shapeOf(Builder &b, const Node &node) {
  Shape shape = b.getShape(node[0]);
  int64_t rank = shape.size();
  auto toBound = [&](int64_t at) {
    return std::clamp<int64_t>(at < 0 ? at + rank : at, 0, rank);
  };
  shape = shape.slice(toBound(node.getInt("start")),
                      toBound(node.getInt("end", rank)));
  return {b.fromElements(shape, b.getI64Type(), {shape.size()})};
}

static Tensors reshape(Builder &b, const Node &node) {
  Shape before = b.getShape(node[0]), shape = b.getIndices(node[1]), known;
  for (auto [dimension, size] : llvm::enumerate(shape)) {
    if (!node.getInt("allowzero") && dimension < before.size()) {
      // A size of another tensor would be lost in a select, for the sake of
      // an empty tensor with a shape that its model did not mean.
      Number copied = before[dimension];
      if (size.getInteger() || !(size >= 0).is(1))
        size = select(equals(size, 0), copied, size);
      else if (!equals(size, copied).is(1))
        b.require(equals(copied, 0) | !equals(size, 0),
                  "a size that it computes is 0, and its input's is not");
    }
    known.push_back(select(equals(size, -1), 1, size));
  }
  Number rest;
  for (Number &size : shape) {
    Number isOpen = equals(size, -1);
    if (isOpen.is(0))
      continue;
    if (!rest.exists()) {
      Number divisor = known.multiply();
      rest = before.multiply() / (isOpen.is(1) ? divisor : max(divisor, 1));
    }
    size = select(isOpen, rest, size);
  }
  return {b.reshape(node[0], shape)};
}

static Tensors flatten(Builder &b, const Node &node) {
  Shape shape = b.getShape(node[0]);
  int64_t axis = node.getInt("axis");
  return {b.reshape(node[0], {shape.slice(0, axis).multiply(),
                              shape.slice(axis).multiply()})};
}

static Tensors squeeze(Builder &b, const Node &node) {
  std::optional<Integers> axes = node.getAxes(1, node[0].getRank());
  Shape shape;
  for (auto [dimension, size] : llvm::enumerate(b.getShape(node[0]))) {
    bool goes = axes ? llvm::is_contained(*axes, dimension) : size.is(1);
    if (goes)
      b.require(equals(size, 1),
                "a dimension that it removes is not of size 1");
    else
      shape.push_back(size);
    if (!goes && !axes)
      b.require(!equals(size, 1),
                "without axes, its result's rank depends on a "
                "size being 1: fix that size");
  }
  return {b.reshape(node[0], shape)};
}

static Tensors unsqueeze(Builder &b, const Node &node) {
  Shape shape = b.getShape(node[0]);
  int64_t added = node.getList("axes", 1).value_or(Numbers()).size();
  Integers axes = node.getAxes(1, shape.size() + added).value_or(Integers());
  llvm::sort(axes);
  for (int64_t axis : axes)
    shape.insert(shape.begin() + axis, 1);
  return {b.reshape(node[0], shape)};
}

static Tensors transpose(Builder &b, const Node &node) {
  Integers order = node.getInts("perm");
  if (order.empty())
    order = llvm::to_vector(llvm::reverse(llvm::seq(node[0].getRank())));
  return {b.transpose(node[0], order)};
}

static Tensors expand(Builder &b, const Node &node) {
  Shape wanted = b.getIndices(node[1]);
  b.toSizes(wanted);
  Shape shape = b.broadcastShapes(b.getShape(node[0]), wanted);
  for (auto [size, full] :
       llvm::zip(llvm::reverse(wanted), llvm::reverse(shape)))
    if (Number isFull = equals(size, full); !isFull.is(1))
      b.require(isFull | equals(size, 1), "its input does not fit its shape");
  return {b.copy(shape, b.spread(node[0], shape))};
}

/// Each repetition is a loop of its own, outside that of its dimension.
static Tensors tile(Builder &b, const Node &node) {
  Use source{node[0], {}};
  Numbers repeats = b.getIndices(node[1]);
  Shape split, merged;
  for (auto [dimension, size] : llvm::enumerate(b.getShape(node[0]))) {
    if (!repeats[dimension].is(1))
      split.push_back(repeats[dimension]);
    source.indices.push_back(b.loop(split.size()));
    split.push_back(size);
    merged.push_back(size * repeats[dimension]);
  }
  return {b.reshape(b.copy(split, source), merged)};
}

/// Exporters write "to the end" as a huge number.
static Number resolveBound(Builder &b, const Number &bound,
                           const Number &size) {
  constexpr int64_t kHuge = 1'000'000'000;
  std::optional<int64_t> known = bound.getInteger();
  if (!known || (*known > -kHuge && *known < kHuge) || size.getInteger())
    return select(bound < 0, min(bound, 0) + size, bound);
  if (*known > -(1LL << 62) && *known < 1LL << 62)
    b.require(size < std::abs(*known), "a dimension is longer than its bound");
  return *known < 0 ? -1 : size;
}

static Tensors slice(Builder &b, const Node &node) {
  Shape shape = b.getShape(node[0]);
  Numbers starts = *node.getList("starts", 1), ends = *node.getList("ends", 2);
  Numbers steps = node.getList("steps", 4).value_or(Numbers(starts.size(), 1));
  Integers axes =
      node.getAxes(3, shape.size())
          .value_or(llvm::to_vector(llvm::seq<int64_t>(starts.size())));
  // Their differences must not overflow. One that is a size cannot.
  constexpr int64_t kFar = 1LL << 62;
  for (auto [input, bounds] : {std::pair(1, &starts), {2, &ends}})
    for (Number &bound : *bounds)
      if (bound.getInteger() || !Builder::isKnown(node[input]))
        bound = clamp(bound, -kFar, kFar);
  Numbers offsets(shape.size(), 0), strides(shape.size(), 1);
  for (auto [i, axis] : llvm::enumerate(axes)) {
    Number size = shape[axis], step = steps[i], rises = step > 0;
    b.require(!equals(step, 0), "a step is 0");
    Number first = max(resolveBound(b, starts[i], size), 0);
    Number end = resolveBound(b, ends[i], size);
    first = select(rises, first, min(first, size - 1));
    Number span = select(rises, min(end, size) - first, first - max(end, -1));
    // A step may be huge too.
    step = clamp(step, -(1LL << 48), 1LL << 48);
    shape[axis] = divideUp(max(span, 0), abs(step));
    offsets[axis] = first;
    strides[axis] = step;
  }
  return {b.slice(node[0], offsets, shape, strides)};
}

static Tensors cut(Builder &b, const Tensor &x, int64_t axis,
                   const Numbers &sizes) {
  Tensors parts;
  Number start = 0;
  for (const Number &size : sizes) {
    b.require(size >= 0, "a part's size is negative");
    parts.push_back(b.slice(x, axis, start, size));
    start = start + size;
  }
  b.agree(start, b.getShape(x)[axis], "the parts and the whole");
  return parts;
}

static Tensors split(Builder &b, const Node &node) {
  int64_t axis = node.getAxis(node[0].getRank());
  Numbers sizes = node.getList("split", 1).value_or(Numbers());
  if (sizes.empty()) {
    Number whole = b.getShape(node[0])[axis];
    int64_t count = node.countOutputs();
    sizes.assign(count, divideUp(whole, count));
    if (node.version >= 18)
      sizes[-1] = whole - sizes[0] * (count - 1);
  }
  return cut(b, node[0], axis, sizes);
}

static Tensors pad(Builder &b, const Node &node) {
  int64_t rank = node[0].getRank();
  Numbers amounts = *node.getList("pads", 1), before(rank, 0), after(rank, 0);
  Integers axes =
      node.getAxes(3, rank).value_or(llvm::to_vector(llvm::seq(rank)));
  expect(amounts.size() == 2 * axes.size(), "it needs two pads for each axis");
  for (auto [i, axis] : llvm::enumerate(axes)) {
    before[axis] = amounts[i];
    after[axis] = amounts[i + axes.size()];
  }
  StringRef mode =
      node.getChoice("mode", {"constant", "reflect", "edge", "wrap"});
  if (mode == "constant")
    return {
        b.pad(node[0], before, after,
              node.find(2) ? b.getScalar(node[2]) : node.getFloat("value"))};

  Numbers cutBefore, cutAfter;
  Shape shape = b.getShape(node[0]);
  for (auto [size, first, last] : llvm::zip_equal(shape, before, after)) {
    cutBefore.push_back(min(first, 0));
    cutAfter.push_back(min(last, 0));
    size = size + first + last;
    first = max(first, 0);
  }
  Tensor source = b.pad(node[0], cutBefore, cutAfter, 0);
  Shape kept = b.getShape(source);
  return {b.pick(source, shape, [&](Numbers at) {
    for (auto [index, size, first, last] :
         llvm::zip_equal(at, kept, before, after)) {
      if (first.is(0) && last.is(0))
        continue;
      index = index - first;
      if (mode == "edge")
        index = clamp(index, 0, size - 1);
      else if (mode == "wrap")
        index = modulo(index, max(size, 1));
      else
        index = size - 1 - abs(abs(index) % max(2 * size - 2, 1) - (size - 1));
    }
    return at;
  })};
}

static Tensors moveDepth(Builder &b, const Node &node, bool toSpace) {
  Shape x = b.getShape(node[0]);
  Number k = node.getInt("blocksize");
  bool isDCR = node.getChoice("mode", {"DCR", "CRD"}) == "DCR";
  expect(x.size() == 4 && (k > 0).is(1), "it needs images, and a block's size");
  // From [batch, row in block, column in block, channel, row, column].
  Integers order =
      isDCR ? Integers{0, 3, 4, 1, 5, 2} : Integers{0, 1, 4, 2, 5, 3};
  if (!toSpace) {
    Tensor blocks = b.reshape(node[0], {x[0], x[1], x[2] / k, k, x[3] / k, k});
    return {b.reshape(b.transpose(blocks, mlir::invertPermutationVector(order)),
                      {x[0], x[1] * k * k, x[2] / k, x[3] / k})};
  }
  Number channels = x[1] / (k * k);
  Shape depth = isDCR ? Shape{k, k, channels} : Shape{channels, k, k};
  Tensor blocks = b.reshape(node[0], x.slice(0, 1) + depth + x.slice(2));
  return {b.reshape(b.transpose(blocks, order),
                    {x[0], channels, x[2] * k, x[3] * k})};
}

static Tensor toSequence(ArrayRef<Tensor> items) {
  return {{}, {}, 0, std::make_shared<std::vector<Tensor>>(items)};
}

static const std::vector<Tensor> &getItems(const Node &node) {
  expect(bool(node.find(0).items), "its input is no sequence");
  return *node.inputs[0].items;
}

/// The position that an optional input gives, or else `last`.
static int64_t getPosition(Builder &b, const Node &node, size_t input,
                           int64_t last) {
  int64_t count = getItems(node).size(), at = last;
  if (node.find(input))
    at = b.getConstants(b.reshape(node[input], {1}), "its position")[0];
  at += at < 0 ? count : 0;
  expect(at >= 0 && at <= last, "its position is out of range");
  return at;
}

static Tensors splitToSequence(Builder &b, const Node &node) {
  int64_t axis = node.getAxis(node[0].getRank());
  Numbers sizes = node.find(1) ? b.getIndices(node[1]) : Numbers{1};
  if (!node.find(1) || node[1].getRank() == 0) {
    Number whole = b.getShape(node[0])[axis], size = sizes[0];
    std::optional<int64_t> count = divideUp(whole, size).getInteger();
    expect(count >= 0 && count <= 1 << 16,
           "the length of a sequence must be known before the model runs");
    sizes.assign(*count, size);
    if (*count != 0)
      sizes[-1] = whole - size * (*count - 1);
  }
  Tensors parts = cut(b, node[0], axis, sizes);
  if (!node.find(1) && !node.getInt("keepdims"))
    for (Tensor &part : parts)
      part = b.take(part, axis, 0);
  return {toSequence(parts)};
}

/// Sequences and optionals exist only while the model is imported.
static void addContainerOps(OpTable &ops) {
  ops["SequenceEmpty"] =
      ops["SequenceConstruct"] = [](Builder &, const Node &node) {
        return Tensors{toSequence(node.inputs)};
      };
  ops["SplitToSequence"] = splitToSequence;
  ops["SequenceLength"] = [](Builder &b, const Node &node) {
    return Tensors{b.full({}, b.getI64Type(), getItems(node).size())};
  };
  ops["SequenceAt"] = [](Builder &b, const Node &node) {
    return Tensors{getItems(
        node)[getPosition(b, node, 1, std::ssize(getItems(node)) - 1)]};
  };
  ops["SequenceInsert"] = [](Builder &b, const Node &node) {
    std::vector<Tensor> items = getItems(node);
    items.insert(items.begin() + getPosition(b, node, 2, items.size()),
                 node[1]);
    return Tensors{toSequence(items)};
  };
  ops["SequenceErase"] = [](Builder &b, const Node &node) {
    std::vector<Tensor> items = getItems(node);
    items.erase(items.begin() + getPosition(b, node, 1, std::ssize(items) - 1));
    return Tensors{toSequence(items)};
  };
  ops["ConcatFromSequence"] = [](Builder &b, const Node &node) {
    std::vector<Tensor> items = getItems(node);
    if (node.getInt("new_axis"))
      for (Tensor &item : items)
        item = b.unsqueeze(item, node.getInt("axis"));
    return Tensors{b.concatenate(items, node.getInt("axis"))};
  };
  ops["Identity"] = ops["Optional"] = ops["OptionalGetElement"] =
      [](Builder &, const Node &node) { return Tensors{node.find(0)}; };
  ops["OptionalHasElement"] = [](Builder &b, const Node &node) {
    return Tensors{b.full({}, b.getI1Type(), bool(node.find(0)))};
  };
}

void onnx::addShapeOps(OpTable &ops) {
  addContainerOps(ops);
  ops["Constant"] = constant;
  ops["ConstantOfShape"] = constantOfShape;
  ops["Range"] = range;
  ops["Shape"] = shapeOf;
  ops["Size"] = [](Builder &b, const Node &node) {
    return Tensors{b.full({}, b.getI64Type(), b.getShape(node[0]).multiply())};
  };
  ops["Reshape"] = reshape;
  ops["Flatten"] = flatten;
  ops["Squeeze"] = squeeze;
  ops["Unsqueeze"] = unsqueeze;
  ops["Transpose"] = transpose;
  ops["Expand"] = expand;
  ops["Tile"] = tile;
  ops["Slice"] = slice;
  ops["Split"] = split;
  ops["Pad"] = pad;
  ops["Concat"] = [](Builder &b, const Node &node) {
    return Tensors{b.concatenate(node.inputs, node.getInt("axis"))};
  };
  ops["DepthToSpace"] = [](Builder &b, const Node &node) {
    return moveDepth(b, node, true);
  };
  ops["SpaceToDepth"] = [](Builder &b, const Node &node) {
    return moveDepth(b, node, false);
  };
}
