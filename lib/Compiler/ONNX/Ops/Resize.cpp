// Resize and Upsample, one axis at a time.

#include "Filter.h"
#include "Ops.h"

using namespace sluice;
using namespace sluice::onnx;

namespace math = mlir::math;

namespace {
/// The floats are tensors, so that those that depend on sizes are computed in
/// the kernels that use them.
class AxisResizer {
public:
  /// `parameters` has the scale, and the start and the end of the region.
  AxisResizer(Builder &b, const Node &node, Number before, Number after,
              Tensor parameters)
      : b(b), node(node), before(before), after(after),
        parameters(std::move(parameters)),
        mode(node.version < 11
                 ? "asymmetric"
                 : node.getChoice("coordinate_transformation_mode",
                                  {"half_pixel", "half_pixel_symmetric",
                                   "pytorch_half_pixel", "align_corners",
                                   "asymmetric", "tf_half_pixel_for_nn",
                                   "tf_crop_and_resize"})) {}

  Tensor takeNearest(const Tensor &x, int64_t axis);
  Tensor interpolate(const Tensor &x, int64_t axis, const Filter &filter);
  /// Replaces what a region takes from outside the input.
  Tensor extrapolate(const Tensor &y, int64_t axis);

private:
  Number get(int which) { return b.read(parameters, Number(which)); }
  /// Where in the input a position of the result is.
  Number locate(const Number &position);

  Builder &b;
  const Node &node;
  Number before, after;
  Tensor parameters;
  StringRef mode;
};
} // namespace

Number AxisResizer::locate(const Number &position) {
  Number x = b.asFloat(position), from = b.asFloat(before),
         to = b.asFloat(after);
  if (mode == "asymmetric")
    return x / get(0);
  if (mode == "tf_half_pixel_for_nn")
    return (x + 0.5) / get(0);
  if (mode == "align_corners")
    return x * (from - 1) / max(to - 1, 1);
  if (mode == "tf_crop_and_resize") {
    Number span = (get(2) - get(1)) * (from - 1);
    return get(1) * (from - 1) + select(to > 1, x * span / (to - 1), span / 2);
  }
  Number centered = (x + 0.5) / get(0) - 0.5;
  if (mode == "half_pixel_symmetric")
    return centered + from / 2 * (1 - to / (get(0) * from));
  return mode == "half_pixel" ? centered : select(to > 1, centered, 0);
}

Tensor AxisResizer::takeNearest(const Tensor &x, int64_t axis) {
  StringRef rounding =
      node.getChoice("nearest_mode", {"floor", "ceil", "round_prefer_floor",
                                      "round_prefer_ceil"});
  Tensor indices = b.generate({after}, b.getI64Type(), [&](const Numbers &at) {
    Number place = locate(at[0]);
    if (rounding.starts_with("round"))
      place = place + (rounding.ends_with("floor") ? -0.5 : 0.5);
    Number up = b.apply<math::CeilOp>(place),
           down = b.apply<math::FloorOp>(place);
    Number goesUp = rounding == "ceil" || rounding == "round_prefer_floor";
    return clamp(
        b.asIndex(select(node.version < 11 ? get(0) < 1 : goesUp, up, down)), 0,
        before - 1);
  });
  return gather(b, x, indices, axis);
}

Tensor AxisResizer::interpolate(const Tensor &x, int64_t axis,
                                const Filter &filter) {
  // Against aliasing, a filter widens as the image shrinks.
  bool widens = node.getInt("antialias");
  auto getNarrowing = [&] { return widens ? min(get(0), 1) : 1; };
  Number radius = filter.getRadius();
  if (widens)
    radius = b.asIndex(b.apply<math::CeilOp>(radius / getNarrowing()));
  Shape table = {after, radius * 2};
  auto getSample = [&](const Numbers &at) {
    return b.asIndex(b.apply<math::FloorOp>(locate(at[0]))) + at[1] + 1 -
           radius;
  };
  Tensor weights = b.generate(table, b.getF32Type(), [&](const Numbers &at) {
    Number sample = getSample(at);
    Number weight =
        filter.weigh((b.asFloat(sample) - locate(at[0])) * getNarrowing());
    return node.getInt("exclude_outside")
               ? select((sample >= 0) & (sample < before), weight, 0)
               : weight;
  });
  if (widens || node.getInt("exclude_outside"))
    weights =
        b.map({weights, reduce(b, weights, 1, Reduction::Sum)}, weights.element,
              [](const Numbers &in) { return in[0] / in[1]; });
  Tensor samples = b.generate(table, b.getI64Type(), [&](const Numbers &at) {
    return clamp(getSample(at), 0, before - 1);
  });

  Shape shape = b.getShape(x);
  shape[axis] = after;
  Indices entry = {b.loop(axis), b.loop(shape.size())};
  return b.sum(shape + Shape{table[1]}, shape.size(), x.element,
               {{samples, entry}, {weights, entry}},
               [&](const Numbers &in, Numbers at) {
                 at[axis] = in[0];
                 return b.read(x, at.slice(0, -1)) * b.as(in[1], x.element);
               });
}

Tensor AxisResizer::extrapolate(const Tensor &y, int64_t axis) {
  if (mode != "tf_crop_and_resize")
    return y;
  return b.compute(b.getShape(y), y.element, b.use(y),
                   [&](const Numbers &in, const Numbers &at) {
                     Number place = locate(at[axis]);
                     return select((place < 0) |
                                       (place > b.asFloat(before - 1)),
                                   node.getFloat("extrapolation_value"), in[0]);
                   });
}

/// An input, unless it is empty, as exporters leave those that they do not use.
static Tensor findList(Builder &b, const Node &node, size_t input) {
  Tensor list = node.find(input);
  return list && !b.getShape(list).multiply().is(0) ? list : Tensor();
}

/// The size of each of `axes` in the result, and a tensor of their scales.
static std::pair<Shape, Tensor> getTargets(Builder &b, const Node &node,
                                           const Shape &sizes) {
  Type real = b.getF32Type();
  Tensor scales = findList(b, node, node.version < 11 ? 1 : 2),
         wanted = findList(b, node, 3);
  if (node.has("scales")) {
    SmallVector<double> given = node.getFloats("scales");
    scales = b.fromElements(Numbers(given.begin(), given.end()), real,
                            {given.size()});
  }
  expect(bool(scales) != bool(wanted), "it needs either scales or sizes");
  b.agree(b.getShape(scales ? scales : wanted).multiply(), sizes.size(),
          "its axes and its scales or sizes");
  StringRef policy = node.getChoice("keep_aspect_ratio_policy",
                                    {"stretch", "not_larger", "not_smaller"});
  if (wanted) {
    scales = b.map(
        {wanted, b.fromElements(sizes, b.getI64Type(), {sizes.size()})}, real,
        [&](const Numbers &in) { return b.asFloat(in[0]) / b.asFloat(in[1]); });
    if (policy == "stretch")
      return {b.getIndices(wanted), scales};
    scales = reduce(b, scales, 0,
                    policy == "not_larger" ? Reduction::Minimum
                                           : Reduction::Maximum);
    scales = b.copy({sizes.size()}, b.spread(scales, {sizes.size()}));
  }
  Shape targets;
  for (auto [size, scale] : llvm::zip_equal(sizes, b.getElements(scales))) {
    // A whole scale keeps a symbolic size related to the input's.
    double known = scale.getReal().value_or(0);
    if (known >= 1 && known <= 0x1p20 && known == std::floor(known))
      targets.push_back(size * int64_t(known));
    else
      targets.push_back(
          b.asIndex(b.asFloat(size) * scale + (wanted ? 0.5 : 0)));
  }
  return {targets, scales};
}

static Tensors resize(Builder &b, const Node &node) {
  Tensor y = node[0];
  Shape shape = b.getShape(y), sizes;
  Integers axes = node.has("axes") ? *node.getAxes(0, shape.size())
                                   : llvm::to_vector(llvm::seq(y.getRank()));
  for (int64_t axis : axes)
    sizes.push_back(shape[axis]);
  auto [targets, scales] = getTargets(b, node, sizes);
  bool crops =
      node.getString("coordinate_transformation_mode") == "tf_crop_and_resize";
  StringRef mode = node.getChoice("mode", {"nearest", "linear", "cubic"});
  if (mode != "nearest")
    y = b.cast(y, y.isFloat() ? getWorkingType(y.element) : b.getF32Type());

  SmallVector<std::pair<AxisResizer, int64_t>> resizers;
  // The last axis is gathered element by element, so it goes while it is small.
  for (int64_t i = axes.size(); i-- > 0;) {
    Number scale = b.read(scales, Number(i));
    if (!crops && equals(targets[i], sizes[i]).is(1) &&
        (findList(b, node, 3) || scale.getReal() == 1))
      continue;
    Tensor parameters = b.slice(scales, 0, i, 1);
    if (crops)
      parameters = b.concatenate(
          {parameters,
           b.cast(b.slice(node[1], Numbers{i}, Shape{2}, Numbers{axes.size()}),
                  scales.element)},
          0);
    AxisResizer resizer(b, node, sizes[i], targets[i], parameters);
    y = mode == "nearest"
            ? resizer.takeNearest(y, axes[i])
            : resizer.interpolate(
                  y, axes[i],
                  {mode == "cubic", node.getFloat("cubic_coeff_a")});
    resizers.emplace_back(resizer, axes[i]);
  }
  for (auto &[resizer, axis] : resizers)
    y = resizer.extrapolate(y, axis);
  return {b.cast(y, node[0].element)};
}

void onnx::addResizeOps(OpTable &ops) {
  ops["Resize"] = ops["Upsample"] = resize;
}
