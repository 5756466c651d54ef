// Convolutions, transposed ones, and the folding of columns into images.

#include "Ops.h"
#include "Window.h"

using namespace sluice;
using namespace sluice::onnx;

/// The loops are the batch, the group, the filter in the group, the places,
/// the channel in the group and the taps. Those of size 1 are dropped later.
static Tensor convolveIn(Builder &b, const Window &window, int64_t groups,
                         const Tensor &image, const Tensor &filters,
                         const Number &padding, Type element, Product product) {
  Shape x = b.getShape(image), w = b.getShape(filters);
  expect(groups > 0, "its number of groups must be positive");
  b.agree(x[1], w[1] * groups, "the channels of its input and its weights");
  int64_t rank = window.kernel.size();
  auto multiplyAll = [&](const Shape &outer, const Shape &inner,
                         const Tensor &source, Indices channels,
                         const Use &weights) {
    int64_t kept = outer.size() + rank;
    Use pixels = window.slide(b, source, padding, std::move(channels),
                              outer.size(), kept + inner.size());
    Tensor sums =
        b.sum(outer + window.places + inner + window.kernel, kept, element,
              {pixels, weights}, [&](const Numbers &in, const Numbers &) {
                return product ? product(in[0], in[1]) : in[0] * in[1];
              });
    return b.reshape(sums, Shape{x[0], w[0]} + window.places);
  };
  auto withTaps = [&](Indices leading, int64_t first, int64_t end) {
    leading.append(b.getLoops(first, end));
    return leading;
  };
  if (groups == 1)
    return multiplyAll(
        {x[0], w[0]}, {w[1]}, image, {b.loop(0), b.loop(2 + rank)},
        {filters, withTaps({b.loop(1)}, 2 + rank, 3 + 2 * rank)});
  if (w[1].is(1) && w[0].is(groups))
    return multiplyAll({x[0], groups}, {}, image, b.getLoops(0, 2),
                       {b.reshape(filters, Shape{groups} + window.kernel),
                        withTaps({b.loop(1)}, 2 + rank, 2 + 2 * rank)});
  Number perGroup = w[0] / groups;
  return multiplyAll({x[0], groups, perGroup}, {w[1]},
                     b.reshape(image, Shape{x[0], groups, w[1]} + x.slice(2)),
                     {b.loop(0), b.loop(1), b.loop(3 + rank)},
                     {b.reshape(filters, Shape{groups, perGroup} + w.slice(1)),
                      withTaps(b.getLoops(1, 3), 3 + rank, 4 + 2 * rank)});
}

Tensor onnx::convolve(Builder &b, const Node &node, const Tensor &image,
                      const Tensor &filters, const Number &padding,
                      Type element, Product product) {
  Window window(node, b.getShape(filters).slice(2));
  window.fit(b, node, b.getShape(image).slice(2));
  return convolveIn(b, window, node.getInt("group", 1), image, filters, padding,
                    element, product);
}

/// Sums `columns`, which is [batch, channel, taps..., places...], into an
/// image.
static Tensor fold(Builder &b, const Window &window, const Tensor &columns,
                   const Shape &image) {
  int64_t rank = image.size();
  return b.sum(
      b.getShape(columns).slice(0, 2) + image + window.kernel, 2 + rank,
      columns.element, {}, [&](const Numbers &, const Numbers &at) {
        Numbers taps = at.slice(2 + rank), places;
        Number exists = 1;
        for (int64_t i = 0; i < rank; ++i) {
          Number start = at[2 + i] - window.locate(i, 0, taps[i]);
          places.push_back(start / window.strides[i]);
          exists = exists & (start >= 0) & (places[i] < window.places[i]) &
                   equals(start % window.strides[i], 0);
        }
        return select(exists, b.read(columns, at.slice(0, 2) + taps + places),
                      0);
      });
}

/// With a stride of `s`, the results `s * q + p` for one phase `p` are a plain
/// convolution by every `s`th weight. All phases share one convolution.
static Tensor convolvePhases(Builder &b, const Window &given, int64_t groups,
                             const Tensor &image, const Tensor &filters) {
  Shape x = b.getShape(image), w = b.getShape(filters);
  int64_t rank = given.kernel.size();
  Shape phases(given.strides.begin(), given.strides.end()), merged;
  Window window = given;
  for (int64_t i = 0; i < rank; ++i) {
    window.kernel[i] = given.kernel[i] / phases[i];
    window.strides[i] = 1;
    window.before[i] = window.after[i] = window.kernel[i] - 1;
    window.places[i] = x[2 + i] + window.before[i];
    merged.push_back(window.places[i] * phases[i]);
  }
  Number inputs = w[0] / groups, outputs = w[1] * groups;
  Tensor weights = b.pick(
      filters, Shape{groups, w[1]} + phases + Shape{inputs} + window.kernel,
      [&](const Numbers &at) {
        Numbers place = {at[0] * inputs + at[2 + rank], at[1]};
        for (int64_t i = 0; i < rank; ++i)
          place.push_back(at[2 + i] +
                          (window.before[i] - at[3 + rank + i]) * phases[i]);
        return place;
      });
  weights = b.reshape(weights, Shape{outputs * phases.multiply(), inputs} +
                                   window.kernel);
  Tensor all =
      convolveIn(b, window, groups, image, weights, 0, image.element, nullptr);
  Integers order = {0, 1};
  for (int64_t i = 0; i < rank; ++i)
    order.append({2 + rank + i, 2 + i});
  all = b.reshape(all, Shape{x[0], outputs} + phases + window.places);
  return b.reshape(b.transpose(all, order), Shape{x[0], outputs} + merged);
}

static Tensor convolveTransposed(Builder &b, const Node &node) {
  Shape x = b.getShape(node[0]), w = b.getShape(node[1]), image;
  Window window(node, w.slice(2));
  window.places = x.slice(2);
  int64_t rank = window.kernel.size(), groups = node.getInt("group");
  expect(x.size() == w.size() && groups > 0,
         "its weights do not fit its input");
  Integers extra = node.getInts("output_padding", rank, 0),
           wanted = node.getInts("output_shape");
  StringRef mode = node.getChoice(
      "auto_pad", {"NOTSET", "", "VALID", "SAME_UPPER", "SAME_LOWER"});
  Numbers before(2, 0), after(2, 0);
  bool hasWholePhases = true;
  for (int64_t i = 0; i < rank; ++i) {
    Number reach = (x[2 + i] - 1) * window.strides[i] + window.getSpan(i);
    image.push_back(reach + extra[i] - window.before[i] - window.after[i]);
    if (!wanted.empty() || mode.starts_with("SAME")) {
      image[i] = wanted.empty()
                     ? x[2 + i] * window.strides[i]
                     : Numbers(wanted.begin(), wanted.end())[i - rank];
      Number total = max(reach + extra[i] - image[i], 0);
      window.before[i] = (total + (mode != "SAME_UPPER")) / 2;
    }
    before.push_back(-window.before[i]);
    after.push_back(image[i] + window.before[i] - reach);
    hasWholePhases &= window.dilations[i] == 1 &&
                      (window.kernel[i] % window.strides[i]).is(0);
  }
  if (hasWholePhases)
    return b.pad(convolvePhases(b, window, groups, node[0], node[1]), before,
                 after, 0);

  Number inputs = w[0] / groups;
  Tensor columns = multiply(
      b,
      b.moveAxis(b.reshape(node[1], {groups, inputs, w.slice(1).multiply()}), 1,
                 2),
      b.reshape(node[0], {x[0], groups, inputs, window.places.multiply()}));
  return fold(b, window,
              b.reshape(columns, Shape{x[0], w[1] * groups} + window.kernel +
                                     window.places),
              image);
}

static Tensors columnsToImage(Builder &b, const Node &node) {
  Shape x = b.getShape(node[0]), image = b.getIndices(node[1]);
  Window window(node, b.getIndices(node[2]));
  window.fit(b, node, image);
  Shape split = Shape{x[0], x[1] / window.kernel.multiply()} + window.kernel +
                window.places;
  return {fold(b, window, b.reshape(node[0], split), image)};
}

void onnx::addConvolutionOps(OpTable &ops) {
  auto addBias = [](Builder &b, const Node &node, const Tensor &sums) {
    return Tensors{add(b, sums, alongAxis(b, node.find(2), 1, sums.getRank()))};
  };
  ops["Conv"] = [=](Builder &b, const Node &node) {
    return addBias(
        b, node,
        convolve(b, node, node[0], node[1], 0, node[0].element, nullptr));
  };
  ops["ConvTranspose"] = [=](Builder &b, const Node &node) {
    return addBias(b, node, convolveTransposed(b, node));
  };
  ops["Col2Im"] = columnsToImage;
}
