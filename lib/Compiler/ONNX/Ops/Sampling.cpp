// The ops that read an image between its pixels, at places that are data.

#include "Filter.h"
#include "Ops.h"
#include "Window.h"

using namespace sluice;
using namespace sluice::onnx;

namespace math = mlir::math;

static Number floorToIndex(Builder &b, const Number &x) {
  // Far outside, the exact place does not matter.
  return b.asIndex(b.apply<math::FloorOp>(clamp(x, -0x1p30, 0x1p30)));
}

/// Tap `tap` of a filter around `place`: the sample's index, and its weight.
static std::pair<Number, Number> getTap(Builder &b, const Filter &filter,
                                        const Number &place,
                                        const Number &tap) {
  Number sample = floorToIndex(b, place) + tap + 1 - filter.getRadius();
  return {sample, filter.weigh(b.as(sample, place.type) - place)};
}

/// An element of `image`, or 0 if its last indices, `samples`, are outside.
static Number readOrZero(Builder &b, const Tensor &image, const Shape &shape,
                         Numbers leading, const Numbers &samples) {
  Number isInside = 1;
  for (const Number &sample : samples) {
    Number size = shape[leading.size()];
    isInside = isInside & (sample >= 0) & (sample < size);
    leading.push_back(sample);
  }
  return select(isInside, b.widen(b.read(image, leading)), 0);
}

static Tensors gridSample(Builder &b, const Node &node) {
  Shape x = b.getShape(node[0]), grid = b.getShape(node[1]);
  int64_t rank = std::ssize(x) - 2;
  expect(rank > 0 && grid.size() == x.size(),
         "its grid must have its input's rank");
  b.agree(grid[-1], rank, "its coordinates and its input's dimensions");
  StringRef mode = node.getChoice(
      "mode", {"linear", "bilinear", "nearest", "cubic", "bicubic"});
  StringRef padding =
      node.getChoice("padding_mode", {"zeros", "border", "reflection"});
  bool alignsCorners = node.getInt("align_corners");
  Filter filter{mode.ends_with("cubic")};
  Type real = getWorkingType(node[1].element);
  Tensor image = node[0].isFloat() ? node[0] : b.cast(node[0], real);

  // Brings a coordinate, or a sample's index, inside as the padding says.
  auto confine = [&](Number place, const Number &last) {
    if (padding == "reflection") {
      double margin = alignsCorners ? 0 : 0.5;
      Number span = last + 2 * margin;
      place =
          span - abs(abs(place + margin) % max(span * 2, 1) - span) - margin;
    }
    return padding == "zeros" ? place : clamp(place, 0, last);
  };
  Shape shape = x.slice(0, 2) + grid.slice(1, -1);
  Shape taps(rank, mode == "nearest" ? 1 : 2 * filter.getRadius());
  Tensor y =
      b.sum(shape + taps, shape.size(), getWorkingType(image.element), {},
            [&](const Numbers &, const Numbers &at) {
              Numbers samples, entry = Numbers{at[0]} + at.slice(2, 2 + rank);
              Number weight = b.as(1, real);
              for (int64_t i = 0; i < rank; ++i) {
                Number last = b.as(x[2 + i] - 1, real);
                Number unit =
                    b.widen(b.read(node[1], entry + Numbers{rank - 1 - i})) + 1;
                Number place = alignsCorners ? unit / 2 * last
                                             : (unit * (last + 1) - 1) / 2;
                if (!filter.isCubic)
                  place = confine(place, last);
                if (mode == "nearest") {
                  samples.push_back(
                      floorToIndex(b, b.apply<math::RoundEvenOp>(place)));
                  continue;
                }
                auto [sample, own] = getTap(b, filter, place, at[2 + rank + i]);
                samples.push_back(
                    filter.isCubic
                        ? floorToIndex(b, confine(b.as(sample, real), last))
                        : sample);
                weight = weight * own;
              }
              Number value = readOrZero(b, image, x, at.slice(0, 2), samples);
              return value * b.as(weight, value.type);
            });
  return {b.cast(y, node[0].element)};
}

/// The loops are the result's, the samples of a bin, and the taps of a sample.
static Tensors alignRegions(Builder &b, const Node &node) {
  Shape x = b.getShape(node[0]), regions = b.getShape(node[1]).slice(0, 1);
  Shape bins = {node.getInt("output_height"), node.getInt("output_width")};
  Type real = getWorkingType(node[0].element);
  bool isCentered =
      node.getString("coordinate_transformation_mode") == "half_pixel";
  bool averages = node.getChoice("mode", {"avg", "max"}) == "avg";
  int64_t ratio = node.getInt("sampling_ratio");
  struct Span {
    Number start, bin, samples;
  };
  auto measure = [&](const Number &region, int64_t axis) {
    auto corner = [&](int64_t which) {
      return b.widen(b.read(node[1], {region, which})) *
                 node.getFloat("spatial_scale") -
             (isCentered ? 0.5 : 0);
    };
    Number start = corner(1 - axis), length = corner(3 - axis) - start;
    Number bin = (isCentered ? length : max(length, 1)) / bins[axis];
    return Span{start, bin,
                ratio > 0 ? ratio : b.asIndex(b.apply<math::CeilOp>(bin))};
  };
  Shape most(2, ratio);
  if (ratio <= 0)
    for (int64_t axis : {0, 1}) {
      Tensor counts =
          b.generate(regions, b.getI64Type(), [&](const Numbers &at) {
            return measure(at[0], axis).samples;
          });
      most[axis] = max(
          b.asIndex(b.getScalar(reduce(b, counts, 0, Reduction::Maximum))), 1);
    }
  auto step = [&](const Numbers &in, const Numbers &at) {
    Numbers place = {b.read(node[2], at[0]), at[1]};
    Number exists = 1, isInside = 1, weight = 1, count = 1;
    for (int64_t axis : {0, 1}) {
      auto [start, bin, samples] = measure(at[0], axis);
      Number size = b.as(x[2 + axis], real);
      Number here =
          start + b.as(at[2 + axis], real) * bin +
          (b.as(at[4 + axis], real) + 0.5) * bin / b.as(max(samples, 1), real);
      exists = exists & (at[4 + axis] < samples);
      isInside = isInside & (here >= -1) & (here <= size);
      auto [sample, own] =
          getTap(b, {}, clamp(here, 0, size - 1), at[6 + axis]);
      place.push_back(clamp(sample, 0, x[2 + axis] - 1));
      weight = weight * own;
      count = count * max(samples, 1);
    }
    Number value =
        select(exists & isInside, b.widen(b.read(node[0], place)) * weight, 0);
    return Numbers{averages ? in[0] + value / b.as(count, real)
                            : select(exists, max(in[0], value), in[0])};
  };
  Tensor y = b.accumulate(regions + Shape{x[1]} + bins + most + Shape{2, 2},
                          b.getLoops(0, 4), {},
                          b.as(averages ? 0 : -kInfinity, real), step)[0];
  return {b.map(y, node[0].element, [](const Numbers &in) {
    return select(equals(in[0], -kInfinity), 0, in[0]);
  })};
}

/// Samples each tap of each place, and multiplies those columns by the weights.
static Tensors convolveDeformed(Builder &b, const Node &node) {
  Shape x = b.getShape(node[0]), w = b.getShape(node[1]);
  Window window(node, w.slice(2));
  window.fit(b, node, x.slice(2));
  int64_t rank = window.kernel.size();
  Number groups = node.getInt("group"),
         perOffset = x[1] / node.getInt("offset_group");
  Type real = getWorkingType(node[0].element);
  Shape shape = x.slice(0, 2) + window.kernel + window.places;
  Tensor columns = b.sum(
      shape + Shape(rank, 2), shape.size(), real, {},
      [&](const Numbers &, const Numbers &at) {
        Numbers places = at.slice(2 + rank, shape.size()), samples;
        Number tap = at[1] / perOffset;
        for (int64_t i = 0; i < rank; ++i)
          tap = tap * window.kernel[i] + at[2 + i];
        auto get = [&](const Tensor &tensor, const Number &channel) {
          return b.widen(b.read(tensor, Numbers{at[0], channel} + places));
        };
        Number weight = node.find(4) ? get(node[4], tap) : 1;
        for (int64_t i = 0; i < rank; ++i) {
          Number place = b.as(window.locate(i, places[i], at[2 + i]), real) +
                         get(node[2], tap * rank + i);
          auto [sample, own] = getTap(b, {}, place, at[shape.size() + i]);
          samples.push_back(sample);
          weight = weight * own;
        }
        return readOrZero(b, node[0], x, at.slice(0, 2), samples) * weight;
      });
  Number depth = w.slice(1).multiply();
  Tensor y = multiply(
      b, b.reshape(b.cast(node[1], real), {groups, w[0] / groups, depth}),
      b.reshape(columns, {x[0], groups, depth, window.places.multiply()}));
  y = b.reshape(y, Shape{x[0], w[0]} + window.places);
  return {b.cast(add(b, y, alongAxis(b, node.find(3), 1, x.size())),
                 node[0].element)};
}

void onnx::addSamplingOps(OpTable &ops) {
  ops["GridSample"] = gridSample;
  ops["RoiAlign"] = alignRegions;
  ops["DeformConv"] = convolveDeformed;
}
