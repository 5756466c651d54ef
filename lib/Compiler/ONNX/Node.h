// What a lowering sees of a node, and the table of lowerings.

#ifndef SLUICE_LIB_COMPILER_ONNX_NODE_H
#define SLUICE_LIB_COMPILER_ONNX_NODE_H

#include "Builder.h"

#include "llvm/ADT/StringMap.h"

namespace sluice_onnx {
class AttributeProto;
class NodeProto;
class OpSchema;
} // namespace sluice_onnx

namespace sluice::onnx {

class Importer;

/// An attribute that the node lacks has the default of its op's schema, and
/// without one the `fallback`.
class Node {
public:
  /// An input that must be there.
  const Tensor &operator[](size_t position) const;
  /// An input, or nothing.
  Tensor find(size_t position) const {
    return position < inputs.size() ? inputs[position] : Tensor();
  }
  size_t countOutputs() const;
  bool wants(size_t output) const;

  bool has(StringRef name) const;
  int64_t getInt(StringRef name, int64_t fallback = 0) const;
  double getFloat(StringRef name, double fallback = 0) const;
  StringRef getString(StringRef name, StringRef fallback = {}) const;
  /// A string, which must be one of `choices`. The first is the fallback.
  StringRef getChoice(StringRef name, ArrayRef<StringRef> choices) const;
  Integers getInts(StringRef name) const;
  /// A list of `count` entries, or else that many of `fallback`.
  Integers getInts(StringRef name, size_t count, int64_t fallback) const;
  SmallVector<double> getFloats(StringRef name) const;
  SmallVector<StringRef> getStrings(StringRef name) const;
  Tensor getTensor(StringRef name) const;
  /// An empty tensor of the element type that an attribute names.
  Tensor getType(StringRef name, const Tensor &fallback = {}) const;
  /// The attribute `axis`, for a tensor of `rank`.
  int64_t getAxis(int64_t rank, int64_t fallback = 0) const {
    return onnx::getAxis(getInt("axis", fallback), rank);
  }

  /// A list that older opsets give as an attribute, and newer ones as an input.
  std::optional<Numbers> getList(StringRef name, size_t input) const;
  /// The same for the `axes` of a tensor of `rank`, which must be constants.
  std::optional<Integers> getAxes(size_t input, int64_t rank) const;

  /// Builds the graph that an attribute holds.
  Tensors runGraph(StringRef name, ArrayRef<Tensor> arguments) const;
  /// How many times this node has run before, which the module keeps count of.
  /// Also a number that no other node has.
  std::pair<Number, int64_t> countRuns() const;

  Importer &importer;
  const sluice_onnx::NodeProto &proto;
  /// Null for an op that is not the standard's.
  const sluice_onnx::OpSchema *schema;
  /// The opset in which the op last changed.
  int version;
  Tensors inputs;

private:
  const sluice_onnx::AttributeProto *findAttribute(StringRef name,
                                                   int type) const;
};

/// Returns the node's outputs, or none to have its function body used.
using Lowering = std::function<Tensors(Builder &b, const Node &node)>;
/// By an op's name, which outside the default domain is `domain.name`.
using OpTable = llvm::StringMap<Lowering>;

} // namespace sluice::onnx

#endif // SLUICE_LIB_COMPILER_ONNX_NODE_H
