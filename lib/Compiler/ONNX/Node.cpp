// Reads a node's inputs and attributes.

#include "Importer.h"

#include <onnx/defs/schema.h>

using namespace sluice;
using namespace sluice::onnx;
using proto::AttributeProto;

const Tensor &Node::operator[](size_t position) const {
  expect(find(position).value != nullptr,
         "input " + Twine(position) + " is missing, or is no tensor");
  return inputs[position];
}

size_t Node::countOutputs() const { return proto.output_size(); }

bool Node::wants(size_t output) const {
  return output < countOutputs() && !proto.output(output).empty();
}

bool Node::has(StringRef name) const {
  return llvm::any_of(proto.attribute(), [&](const AttributeProto &attribute) {
    return attribute.name() == name;
  });
}

const AttributeProto *Node::findAttribute(StringRef name, int type) const {
  for (const AttributeProto &attribute : proto.attribute()) {
    if (attribute.name() != name)
      continue;
    expect(attribute.type() == type,
           "its attribute '" + name + "' has the wrong type");
    return &attribute;
  }
  if (!schema)
    return nullptr;
  auto declared = schema->attributes().find(name.str());
  return declared != schema->attributes().end() &&
                 declared->second.default_value.type() == type
             ? &declared->second.default_value
             : nullptr;
}

int64_t Node::getInt(StringRef name, int64_t fallback) const {
  const AttributeProto *found = findAttribute(name, AttributeProto::INT);
  return found ? found->i() : fallback;
}

double Node::getFloat(StringRef name, double fallback) const {
  const AttributeProto *found = findAttribute(name, AttributeProto::FLOAT);
  return found ? found->f() : fallback;
}

StringRef Node::getString(StringRef name, StringRef fallback) const {
  const AttributeProto *found = findAttribute(name, AttributeProto::STRING);
  return found ? StringRef(found->s()) : fallback;
}

StringRef Node::getChoice(StringRef name, ArrayRef<StringRef> choices) const {
  StringRef choice = getString(name, choices.front());
  expect(llvm::is_contained(choices, choice),
         "its " + name + " is '" + choice +
             "', and must be one of: " + llvm::join(choices, ", "));
  return choice;
}

Integers Node::getInts(StringRef name) const {
  const AttributeProto *found = findAttribute(name, AttributeProto::INTS);
  return found ? Integers(found->ints().begin(), found->ints().end())
               : Integers();
}

Integers Node::getInts(StringRef name, size_t count, int64_t fallback) const {
  Integers list = getInts(name);
  if (list.empty())
    list.assign(count, fallback);
  expect(list.size() == count,
         "its attribute '" + name + "' must have " + Twine(count) + " entries");
  return list;
}

SmallVector<double> Node::getFloats(StringRef name) const {
  const AttributeProto *found = findAttribute(name, AttributeProto::FLOATS);
  return found ? llvm::to_vector_of<double>(found->floats())
               : SmallVector<double>();
}

SmallVector<StringRef> Node::getStrings(StringRef name) const {
  const AttributeProto *found = findAttribute(name, AttributeProto::STRINGS);
  return found ? llvm::to_vector_of<StringRef>(found->strings())
               : SmallVector<StringRef>();
}

Tensor Node::getTensor(StringRef name) const {
  if (name.starts_with("sparse"))
    return createConstant(
        importer.b,
        findAttribute(name, AttributeProto::SPARSE_TENSOR)->sparse_tensor(),
        importer.weights);
  const AttributeProto *found = findAttribute(name, AttributeProto::TENSOR);
  return found ? createConstant(importer.b, found->t(), importer.weights)
               : Tensor();
}

Tensor Node::getType(StringRef name, const Tensor &fallback) const {
  int64_t dataType = getInt(name);
  if (dataType == 0 && fallback.element)
    return {{}, fallback.element, fallback.narrowBits};
  return getElementType(dataType, importer.b.getContext());
}

std::optional<Numbers> Node::getList(StringRef name, size_t input) const {
  if (has(name)) {
    Integers list = getInts(name);
    return Numbers(list.begin(), list.end());
  }
  if (Tensor list = find(input))
    return importer.b.getIndices(list);
  return std::nullopt;
}

std::optional<Integers> Node::getAxes(size_t input, int64_t rank) const {
  if (!has("axes") && !find(input))
    return std::nullopt;
  Integers axes;
  for (int64_t axis : has("axes")
                          ? getInts("axes")
                          : importer.b.getConstants(find(input), "its axes")) {
    axis = onnx::getAxis(axis, rank);
    expect(!llvm::is_contained(axes, axis), "it names an axis twice");
    axes.push_back(axis);
  }
  return axes;
}

Tensors Node::runGraph(StringRef name, ArrayRef<Tensor> arguments) const {
  const AttributeProto *found = findAttribute(name, AttributeProto::GRAPH);
  expect(found, "it has no graph '" + name + "'");
  return importer.runGraph(found->g(), arguments);
}

std::pair<Number, int64_t> Node::countRuns() const {
  return importer.countRuns();
}
