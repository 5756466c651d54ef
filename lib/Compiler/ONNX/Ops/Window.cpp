// Works out a window's padding and places.

#include "Window.h"

using namespace sluice;
using namespace sluice::onnx;

Window::Window(const Node &node, Shape sizes) : kernel(std::move(sizes)) {
  size_t rank = kernel.size();
  strides = node.getInts("strides", rank, 1);
  dilations = node.getInts("dilations", rank, 1);
  Integers pads = node.getInts("pads", 2 * rank, 0);
  before.append(pads.begin(), pads.begin() + rank);
  after.append(pads.begin() + rank, pads.end());
  for (size_t i = 0; i < rank; ++i)
    expect(std::min(strides[i], dilations[i]) > 0 &&
               std::max(strides[i], dilations[i]) <= INT32_MAX &&
               !(kernel[i] > 0).is(0),
           "its kernel, strides and dilations must be positive");
}

void Window::fit(Builder &b, const Node &node, const Shape &image) {
  expect(image.size() == kernel.size(),
         "its kernel does not fit its input's rank");
  StringRef mode = node.getChoice(
      "auto_pad", {"NOTSET", "", "VALID", "SAME_UPPER", "SAME_LOWER"});
  overhangs = node.getInt("ceil_mode");
  for (auto [i, size] : llvm::enumerate(image)) {
    int64_t stride = strides[i];
    if (mode.starts_with("SAME")) {
      places.push_back(divideUp(size, stride));
      Number total = max((places[i] - 1) * stride + getSpan(i) - size, 0);
      before[i] = (total + (mode == "SAME_LOWER")) / 2;
      after[i] = total - before[i];
      continue;
    }
    if (mode == "VALID")
      before[i] = after[i] = 0;
    Number room = size + before[i] + after[i] - getSpan(i) + stride;
    // A last place is added only if it starts before the image ends.
    if (overhangs && stride > 1)
      room = min(room + stride - 1, size + before[i] + stride - 1);
    b.require(room >= stride, "its input is smaller than its kernel");
    places.push_back(room / stride);
  }
}

Use Window::slide(Builder &b, const Tensor &image, const Number &padding,
                  Indices leading, int64_t firstPlace, int64_t firstTap) const {
  Shape shape = b.getShape(image);
  Numbers none(leading.size(), 0), reach;
  for (auto [i, size] : llvm::enumerate(shape.slice(leading.size()))) {
    Number needed =
        (places[i] - 1) * strides[i] + getSpan(i) - before[i] - size;
    reach.push_back(overhangs ? max(needed, after[i]) : after[i]);
    leading.push_back(b.loop(firstPlace + i) * strides[i] +
                      b.loop(firstTap + i) * dilations[i]);
  }
  return {b.pad(image, none + before, none + reach, padding), leading};
}
