// If, Loop and Scan.

#include "Ops.h"

using namespace sluice;
using namespace sluice::onnx;

static Tensors conditional(Builder &b, const Node &node) {
  return b.branch(
      b.getScalar(node[0]), [&] { return node.runGraph("then_branch", {}); },
      [&] { return node.runGraph("else_branch", {}); });
}

/// Runs a loop that carries a sequence while the model is imported.
static Tensors
unroll(Builder &b, const Number &count, Number goesOn, Tensors carried,
       function_ref<Iteration(const Number &, ArrayRef<Tensor>)> body) {
  SmallVector<Tensors> stacks;
  for (int64_t i = 0;; ++i) {
    Number runs = count.exists() ? goesOn & (i < count) : goesOn;
    expect(runs.getInteger().has_value(),
           "a loop that carries a sequence must have a number of iterations "
           "that is known before the model runs");
    if (runs.is(0))
      break;
    Iteration next = body(i, carried);
    stacks.resize(next.outputs.size());
    for (auto [stack, output] : llvm::zip_equal(stacks, next.outputs))
      stack.push_back(b.unsqueeze(output, 0));
    carried = next.carried;
    goesOn = next.goesOn;
  }
  for (const Tensors &stack : stacks)
    carried.push_back(b.concatenate(stack, 0));
  return carried;
}

static Tensors loop(Builder &b, const Node &node) {
  Number count = node.find(0) ? b.asIndex(b.getScalar(node[0])) : Number();
  Number starts = node.find(1) ? b.getScalar(node[1]) : 1;
  expect(node.find(0) || node.find(1),
         "it has neither a count nor a condition");
  Tensors initial(llvm::drop_begin(node.inputs, 2));
  auto body = [&](const Number &i, ArrayRef<Tensor> carried) {
    Tensors arguments = {b.full({}, b.getI64Type(), i),
                         b.full({}, b.getI1Type(), 1)};
    llvm::append_range(arguments, carried);
    Tensors results = node.runGraph("body", arguments);
    expect(results.size() > carried.size(), "its body has too few outputs");
    ArrayRef<Tensor> rest = ArrayRef(results).drop_front();
    return Iteration{Tensors(rest.take_front(carried.size())),
                     Tensors(rest.drop_front(carried.size())),
                     b.as(b.getScalar(results[0]), b.getI1Type())};
  };
  if (llvm::any_of(initial,
                   [](const Tensor &value) { return bool(value.items); }))
    return unroll(b, count, starts, initial, body);
  return b.repeat(count, starts, initial, body);
}

static Tensors scanGraph(Builder &b, const Node &node) {
  expect(node.version >= 9, "Sluice reads it from opset 9 on");
  size_t scanned = node.getInt("num_scan_inputs"),
         states = node.inputs.size() - scanned;
  expect(scanned > 0 && scanned <= node.inputs.size() &&
             states <= node.countOutputs(),
         "its numbers of inputs and outputs do not fit");
  Integers axes = node.getInts("scan_input_axes", scanned, 0),
           backwards = node.getInts("scan_input_directions", scanned, 0);
  Number count = b.getShape(node[states])[axes[0]];
  for (auto [i, axis] : llvm::enumerate(axes))
    count = b.agree(count, b.getShape(node[states + i])[axis],
                    "its scanned inputs");
  Tensors results = b.repeat(
      count, 1, ArrayRef(node.inputs).take_front(states),
      [&](const Number &step, ArrayRef<Tensor> carried) {
        Tensors arguments(carried);
        for (auto [i, axis] : llvm::enumerate(axes))
          arguments.push_back(b.take(node[states + i], axis,
                                     backwards[i] ? count - 1 - step : step));
        Tensors next = node.runGraph("body", arguments);
        expect(next.size() >= states, "its body has too few outputs");
        return Iteration{Tensors(ArrayRef(next).take_front(states)),
                         Tensors(ArrayRef(next).drop_front(states))};
      });
  size_t outputs = results.size() - states;
  for (auto [stack, axis, isBackwards] :
       llvm::zip_equal(llvm::drop_begin(results, states),
                       node.getInts("scan_output_axes", outputs, 0),
                       node.getInts("scan_output_directions", outputs, 0)))
    stack = b.moveAxis(isBackwards ? b.flip(stack, 0) : stack, 0, axis);
  return results;
}

void onnx::addControlOps(OpTable &ops) {
  ops["If"] = conditional;
  ops["Loop"] = loop;
  ops["Scan"] = scanGraph;
}
