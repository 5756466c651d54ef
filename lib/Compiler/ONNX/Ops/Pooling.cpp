// Poolings, and the reverse of a maximum's.

#include "Ops.h"
#include "Window.h"

using namespace sluice;
using namespace sluice::onnx;

namespace math = mlir::math;

static Shape getKernel(const Node &node) {
  Integers sizes = node.getInts("kernel_shape");
  return {sizes.begin(), sizes.end()};
}

namespace {
/// The loops are the batch, the channel, the places and the taps.
struct Pooling : Window {
  Pooling(Builder &b, const Node &node)
      : Window(node, getKernel(node)), b(b), x(node[0]), shape(b.getShape(x)),
        kept(shape.size()) {
    fit(b, node, shape.slice(2));
    loops = shape.slice(0, 2) + places + kernel;
  }

  Use read(const Number &padding) const {
    return slide(b, x, padding, b.getLoops(0, 2), 2, kept);
  }
  Tensor sum(function_ref<Number(const Number &)> term) const {
    return b.sum(loops, kept, getWorkingType(x.element), read(0),
                 [&](const Numbers &in, const Numbers &) {
                   return term(b.widen(in[0]));
                 });
  }

  Builder &b;
  const Tensor &x;
  Shape shape, loops;
  int64_t kept;
};
} // namespace

static Tensors maxPool(Builder &b, const Node &node) {
  Pooling pool(b, node);
  Number lowest = getStart(b, Reduction::Maximum, node[0].element);
  Use window = pool.read(lowest);
  Tensors results =
      b.accumulate(pool.loops, b.getLoops(0, pool.kept), window, lowest,
                   [](const Numbers &in, const Numbers &) {
                     return Numbers{max(in[1], in[0])};
                   });
  if (!node.wants(1))
    return results;
  // The first tap inside the image that has the maximum.
  auto step = [&](const Numbers &in, const Numbers &at) {
    Number wins = (in[2] < 0) & (equals(in[0], in[1]) | !equals(in[0], in[0]));
    Number position = at[0] * pool.shape[1] + at[1];
    for (int64_t count = pool.kernel.size(), step = 0; step < count; ++step) {
      int64_t i = node.getInt("storage_order") ? count - 1 - step : step;
      Number index = pool.locate(i, at[2 + i], at[pool.kept + i]);
      wins = wins & (index >= 0) & (index < pool.shape[2 + i]);
      position = position * pool.shape[2 + i] + index;
    }
    return Numbers{select(wins, b.as(position, b.getI64Type()), in[2])};
  };
  results.append(b.accumulate(pool.loops, b.getLoops(0, pool.kept),
                              {window, b.use(results[0])},
                              b.as(-1, b.getI64Type()), step));
  return results;
}

static Tensors averagePool(Builder &b, const Node &node) {
  Pooling pool(b, node);
  Tensor sums = pool.sum([](const Number &x) { return x; });
  bool countsPads = node.getInt("count_include_pad"),
       isUniform = !pool.overhangs;
  expect(
      !countsPads || !pool.overhangs ||
          llvm::all_of(pool.dilations, [](int64_t step) { return step == 1; }),
      "with dilations, ceil_mode and count_include_pad, the standard and ONNX "
      "Runtime disagree on its result");
  for (auto [first, last] : llvm::zip_equal(pool.before, pool.after))
    isUniform &= countsPads || (first.is(0) && last.is(0));
  Tensor counts =
      isUniform
          ? b.full({}, sums.element, pool.kernel.multiply())
          : b.generate(pool.places, sums.element, [&](const Numbers &at) {
              Number count = 1;
              for (auto [i, place] : llvm::enumerate(at)) {
                Number start = pool.locate(i, place, 0);
                Number end =
                    pool.shape[2 + i] + (countsPads ? pool.after[i] : 0);
                auto countBefore = [&](const Number &bound) {
                  return min(divideUp(max(bound - start, 0), pool.dilations[i]),
                             pool.kernel[i]);
                };
                count = count *
                        (countBefore(end) - (countsPads ? 0 : countBefore(0)));
              }
              return count;
            });
  return {b.map({sums, counts}, node[0].element,
                [](const Numbers &in) { return in[0] / in[1]; })};
}

static Tensors normPool(Builder &b, const Node &node) {
  double p = node.getInt("p");
  Tensor sums = Pooling(b, node).sum(
      [&](const Number &x) { return b.apply<math::PowFOp>(abs(x), p); });
  return {b.map(sums, node[0].element, [&](const Numbers &in) {
    return b.apply<math::PowFOp>(in[0], 1 / p);
  })};
}

static Tensors unpool(Builder &b, const Node &node) {
  Shape x = b.getShape(node[0]), shape = x;
  Window window(node, getKernel(node));
  for (auto [i, size] : llvm::enumerate(window.kernel))
    shape[2 + i] = window.locate(i, x[2 + i] - 1, size) - window.after[i];
  if (node.find(2))
    shape = b.getIndices(node[2]);
  Shape list = {1, x.multiply(), 1};
  return {
      b.reshape(b.scatter(b.full({1, shape.multiply(), 1}, node[0].element, 0),
                          b.reshape(node[1], list), b.reshape(node[0], list)),
                shape)};
}

void onnx::addPoolingOps(OpTable &ops) {
  ops["MaxPool"] = maxPool;
  ops["AveragePool"] = averagePool;
  ops["LpPool"] = normPool;
  ops["MaxUnpool"] = unpool;
}
