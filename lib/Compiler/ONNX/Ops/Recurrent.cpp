// RNN, GRU and LSTM.

#include "Ops.h"

using namespace sluice;
using namespace sluice::onnx;

namespace {
/// One direction of a recurrent layer.
class Layer {
public:
  /// The op has `gates` gates, and these activations by default.
  Layer(Builder &b, const Node &node, int64_t direction, int64_t gates,
        ArrayRef<StringRef> defaults);

  /// Returns the last states, and then the hidden states of all steps.
  Tensors run(const Tensor &x, bool isReversed);

private:
  Tensor getPart(const Tensor &all, int64_t first, int64_t count = 1) {
    return b.slice(all, -1, hidden * first, hidden * count);
  }
  /// Whether it is DynamicQuantizeLSTM, whose weights are transposed.
  bool isQuantized() const { return bool(node.find(8)); }
  /// `x` times the input's (0) or the recurrent (1) weights of some gates.
  Tensor project(const Tensor &x, size_t which, int64_t first, int64_t count);
  /// `state` times the recurrent weights of some gates, with their biases.
  Tensor recur(const Tensor &state, int64_t first, int64_t count);
  Number activate(size_t which, const Number &x);
  Tensors stepGRU(const Tensor &input, const Tensor &state);
  Tensors stepLSTM(const Tensor &input, ArrayRef<Tensor> states);

  Builder &b;
  const Node &node;
  int64_t direction, gates;
  Type element;
  Number hidden;
  Tensors weights;
  Tensor bias;
  SmallVector<Activation> activations;
};
} // namespace

Layer::Layer(Builder &b, const Node &node, int64_t direction, int64_t gates,
             ArrayRef<StringRef> defaults)
    : b(b), node(node), direction(direction), gates(gates),
      element(node[0].element),
      hidden(b.getShape(node[2])[isQuantized() ? 1 : 2]),
      weights{b.take(node[1], 0, direction), b.take(node[2], 0, direction)} {
  bias = node.find(3) ? b.take(node[3], 0, direction)
                      : b.full({hidden * 2 * gates}, element, 0);
  SmallVector<StringRef> names = node.getStrings("activations");
  SmallVector<double> alphas = node.getFloats("activation_alpha"),
                      betas = node.getFloats("activation_beta");
  size_t first = direction * defaults.size(), nextAlpha = 0, nextBeta = 0;
  for (size_t i = 0; i < first + defaults.size(); ++i) {
    Activation activation = getActivation(
        i < names.size() ? names[i] : defaults[i % defaults.size()]);
    if (activation.parameters > 0 && nextAlpha < alphas.size())
      activation.alpha = alphas[nextAlpha++];
    if (activation.parameters > 1 && nextBeta < betas.size())
      activation.beta = betas[nextBeta++];
    if (i >= first)
      activations.push_back(activation);
  }
}

Tensor Layer::project(const Tensor &x, size_t which, int64_t first,
                      int64_t count) {
  if (isQuantized())
    return multiplyToFloats(b, quantizeDynamically(b, x),
                            {weights[which],
                             b.take(node[8 + 2 * which], 0, direction),
                             b.take(node[9 + 2 * which], 0, direction)});
  return multiply(b, x,
                  b.slice(weights[which], 0, hidden * first, hidden * count),
                  /*isTransposed=*/true);
}

Tensor Layer::recur(const Tensor &state, int64_t first, int64_t count) {
  return add(b, project(state, 1, first, count),
             getPart(bias, gates + first, count));
}

Number Layer::activate(size_t which, const Number &x) {
  double bound = node.getFloat("clip");
  return b.as(
      activations[which](b, node.has("clip") ? clamp(x, -bound, bound) : x),
      element);
}

Tensors Layer::stepGRU(const Tensor &input, const Tensor &state) {
  Tensor both =
      b.map({getPart(input, 0, 2), recur(state, 0, 2)}, element,
            [&](const Numbers &in) { return activate(0, in[0] + in[1]); });
  auto reset = [&](const Tensor &x) {
    return b.map({x, getPart(both, 1)}, element,
                 [](const Numbers &in) { return in[0] * in[1]; });
  };
  Tensor earlier = node.getInt("linear_before_reset")
                       ? reset(recur(state, 2, 1))
                       : recur(reset(state), 2, 1);
  return {b.map({getPart(both, 0), getPart(input, 2), earlier, state}, element,
                [&](const Numbers &in) {
                  return (1 - in[0]) * activate(1, in[1] + in[2]) +
                         in[0] * in[3];
                })};
}

Tensors Layer::stepLSTM(const Tensor &input, ArrayRef<Tensor> states) {
  Tensor sums = add(b, recur(states[0], 0, 4), input);
  // The gates are in the order input, output, forget and cell.
  auto getGate = [&](int64_t which, const Tensor &cell) {
    Tensors inputs = {getPart(sums, which)};
    if (node.find(7))
      inputs.append({getPart(b.take(node[7], 0, direction), which), cell});
    return b.map(inputs, element, [&](const Numbers &in) {
      return activate(0, node.find(7) ? in[0] + in[1] * in[2] : in[0]);
    });
  };
  Tensor cell = b.map({getGate(0, states[1]), getGate(2, states[1]),
                       getPart(sums, 3), states[1]},
                      element, [&](const Numbers &in) {
                        Number keeps =
                            node.getInt("input_forget") ? 1 - in[0] : in[1];
                        return keeps * in[3] + in[0] * activate(1, in[2]);
                      });
  return {b.map({getGate(1, cell), cell}, element,
                [&](const Numbers &in) {
                  return in[0] * b.as(activations[2](b, in[1]), element);
                }),
          cell};
}

Tensors Layer::run(const Tensor &x, bool isReversed) {
  Shape shape = b.getShape(x);
  Tensor inputs = add(b, project(x, 0, 0, gates), getPart(bias, 0, gates));
  Tensor zeros = b.full({shape[1], hidden}, element, 0);
  auto within = [&](const Number &time, const Tensor &inside,
                    const Tensor &outside) {
    if (!node.find(4))
      return inside;
    return b.map(
        {b.unsqueeze(node[4], 1), inside, outside}, element,
        [&](const Numbers &in) { return select(time < in[0], in[1], in[2]); });
  };
  // As in ONNX Runtime, an empty sequence ends with zeros.
  Tensors initial;
  for (size_t input = 5; input < (gates == 4 ? 7U : 6U); ++input)
    initial.push_back(
        node.find(input)
            ? within(0, b.take(node[input], node.getInt("layout"), direction),
                     zeros)
            : zeros);
  Tensors results = b.repeat(
      shape[0], 1, initial, [&](const Number &step, ArrayRef<Tensor> states) {
        Number time = isReversed ? shape[0] - 1 - step : step;
        Tensor input = b.take(inputs, 0, time);
        Tensors next = gates == 4 ? stepLSTM(input, states)
                       : gates == 3
                           ? stepGRU(input, states[0])
                           : Tensors{b.map({input, recur(states[0], 0, 1)},
                                           element, [&](const Numbers &in) {
                                             return activate(0, in[0] + in[1]);
                                           })};
        // Past its length, a sequence keeps its states and gives zeros.
        Iteration iteration{{}, {within(time, next[0], zeros)}};
        for (auto [now, before] : llvm::zip_equal(next, states))
          iteration.carried.push_back(within(time, now, before));
        return iteration;
      });
  if (isReversed)
    results.back() = b.flip(results.back(), 0);
  return results;
}

static Lowering recurrent(int64_t gates,
                          const SmallVector<StringRef> &defaults) {
  return [=](Builder &b, const Node &node) {
    StringRef way =
        node.getChoice("direction", {"forward", "reverse", "bidirectional"});
    bool isBatchFirst = node.getInt("layout");
    expect(node[0].getRank() == 3, "its input must have three dimensions");
    Tensor x = isBatchFirst ? b.moveAxis(node[0], 0, 1) : node[0];
    SmallVector<Tensors> parts(gates == 4 ? 3 : 2);
    for (int64_t direction = 0; direction < 1 + (way == "bidirectional");
         ++direction) {
      Tensors results = Layer(b, node, direction, gates, defaults)
                            .run(x, way == "reverse" || direction == 1);
      std::rotate(results.begin(), results.end() - 1, results.end());
      for (auto [part, result] : llvm::zip_equal(parts, results))
        part.push_back(b.unsqueeze(result, -3));
    }
    Tensors outputs;
    for (const Tensors &part : parts) {
      Tensor joined = b.concatenate(part, -3);
      outputs.push_back(isBatchFirst ? b.moveAxis(joined, -2, 0) : joined);
    }
    return outputs;
  };
}

void onnx::addRecurrentOps(OpTable &ops) {
  ops["RNN"] = recurrent(1, {"Tanh"});
  ops["GRU"] = recurrent(3, {"Sigmoid", "Tanh"});
  ops["LSTM"] = ops["com.microsoft.DynamicQuantizeLSTM"] =
      recurrent(4, {"Sigmoid", "Tanh", "Tanh"});
}
