// ONNX Runtime's ops that are another op between conversions, or before an
// activation.

#include "Ops.h"

using namespace sluice;
using namespace sluice::onnx;

/// `node`'s attributes, with other inputs.
static Node withInputs(Node node, Tensors inputs) {
  node.inputs = std::move(inputs);
  return node;
}

static Tensor dequantizeInput(Builder &b, const Node &node, size_t first) {
  return dequantize(b, {node[first], node[first + 1], node.find(first + 2)});
}

/// Applies the attribute `activation`.
static Tensors activate(Builder &b, const Node &node, const Tensor &x,
                        ArrayRef<double> parameters) {
  StringRef name = node.getString("activation");
  if (name.empty())
    return {x};
  Activation activation =
      name == "Clip"
          ? Activation{name,
                       [](Builder &, const Number &y, double least,
                          double most) { return clamp(y, least, most); },
                       2}
          : getActivation(name);
  expect(parameters.size() >= size_t(activation.parameters),
         "its activation lacks a parameter");
  if (activation.parameters > 0)
    activation.alpha = parameters[0];
  if (activation.parameters > 1)
    activation.beta = parameters[1];
  return {b.map(x, x.element,
                [&](const Numbers &in) { return activation(b, in[0]); })};
}

void onnx::addFusedOps(OpTable &ops) {
  auto define = [&](StringRef name, Lowering lowering) {
    ops[("com.microsoft." + name).str()] = std::move(lowering);
  };
  define("FusedConv", [&ops](Builder &b, const Node &node) {
    return activate(b, node, add(b, ops.at("Conv")(b, node)[0], node.find(3)),
                    node.getFloats("activation_params"));
  });
  define("FusedGemm", [&ops](Builder &b, const Node &node) {
    return activate(
        b, node, ops.at("Gemm")(b, node)[0],
        {node.getFloat("activation_alpha"), node.getFloat("activation_beta")});
  });
  define("MatMulIntegerToFloat", [](Builder &b, const Node &node) {
    Tensor y = multiplyToFloats(b, {node[0], node[2], node.find(4)},
                                {node[1], node[3], node.find(5)});
    return Tensors{add(b, b.cast(y, node[2].element), node.find(6))};
  });
  define("DynamicQuantizeMatMul", [](Builder &b, const Node &node) {
    Tensor y = multiplyToFloats(b, quantizeDynamically(b, node[0]),
                                {node[1], node[2], node.find(3)});
    return Tensors{add(b, y, node.find(4))};
  });
  for (auto [name, kind] : {std::pair("QLinearAdd", Reduction::Sum),
                            {"QLinearMul", Reduction::Product}})
    define(name, [kind](Builder &b, const Node &node) {
      return requantize(
          b, node, 6,
          b.map({dequantizeInput(b, node, 0), dequantizeInput(b, node, 3)},
                b.getF32Type(), [&](const Numbers &in) {
                  return combine(kind, in[0], in[1]);
                }));
    });
  for (StringRef name : {"Sigmoid", "LeakyRelu"})
    define(("QLinear" + name).str(), [name](Builder &b, const Node &node) {
      Activation activation = getActivation(name);
      activation.alpha = node.getFloat("alpha", activation.alpha);
      return requantize(
          b, node, 3,
          b.map(dequantizeInput(b, node, 0), b.getF32Type(),
                [&](const Numbers &in) { return activation(b, in[0]); }));
    });
  define("QLinearGlobalAveragePool", [](Builder &b, const Node &node) {
    int64_t first = node.getInt("channels_last") ? 1 : 2,
            end = node[0].getRank() + first - 2;
    return requantize(b, node, 3,
                      average(b, dequantizeInput(b, node, 0),
                              llvm::to_vector(llvm::seq(first, end)),
                              b.getF32Type()));
  });
  define("QLinearConcat", [](Builder &b, const Node &node) {
    Tensors parts;
    for (size_t first = 2; first < node.inputs.size(); first += 3)
      parts.append(requantize(b, node, 0, dequantizeInput(b, node, first)));
    return Tensors{b.concatenate(parts, node.getInt("axis"))};
  });
  define("QLinearAveragePool", [&ops](Builder &b, const Node &node) {
    expect(!node.getInt("ceil_mode") || !node.getInt("count_include_pad"),
           "Sluice does not take ceil_mode with count_include_pad");
    int64_t channels = node.getInt("channels_last") ? -1 : 1;
    Tensor x = b.moveAxis(dequantizeInput(b, node, 0), channels, 1);
    Tensor y = ops.at("AveragePool")(b, withInputs(node, {x}))[0];
    return requantize(b, node, 3, b.moveAxis(y, 1, channels));
  });
  define("QLinearSoftmax", [&ops](Builder &b, const Node &node) {
    Node plain = withInputs(node, {dequantizeInput(b, node, 0)});
    plain.version = int(node.getInt("opset"));
    return requantize(b, node, 3, ops.at("Softmax")(b, plain)[0]);
  });
  define("QEmbedLayerNormalization", [&ops](Builder &b, const Node &node) {
    Tensors inputs = {node[0], node.find(1)};
    for (size_t i = 2; i < 7; ++i)
      inputs.push_back(node.find(i)
                           ? dequantize(b, {node[i], node[i + 6], node[i + 11]})
                           : Tensor());
    inputs.push_back(node.find(7));
    return ops.at("com.microsoft.EmbedLayerNormalization")(
        b, withInputs(node, inputs));
  });
}
