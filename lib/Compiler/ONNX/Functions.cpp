// Finds what defines each op: a lowering, a local function or the standard.

#include "Importer.h"

#include "Ops/Ops.h"

#include "llvm/ADT/MapVector.h"

#include <onnx/defs/schema.h>
#include <onnx/shape_inference/attribute_binder.h>

using namespace sluice;
using namespace sluice::onnx;

/// Before this, ops broadcast by other rules. Only those that have not changed
/// since are read.
static constexpr int kOldestOpset = 7;

static std::string getDomain(const std::string &domain) {
  return domain == "ai.onnx" ? "" : domain;
}

std::string onnx::getOpName(const proto::NodeProto &node) {
  std::string domain = getDomain(node.domain());
  return domain.empty() ? node.op_type() : domain + "." + node.op_type();
}

Opsets::Opsets(
    const google::protobuf::RepeatedPtrField<proto::OperatorSetIdProto>
        &imports,
    const Opsets &outer)
    : versions(outer.versions) {
  for (const proto::OperatorSetIdProto &import : imports)
    versions[getDomain(import.domain())] =
        int(std::clamp<int64_t>(import.version(), 0, INT_MAX));
}

int Opsets::getVersion(const proto::NodeProto &node) const {
  std::string domain = getDomain(node.domain());
  int version = versions.lookup(domain);
  if (!domain.empty())
    return version;
  int newest = proto::OpSchemaRegistry::DomainToVersionRange::Instance()
                   .Map()
                   .at(domain)
                   .second;
  expect(version != 0, "the model names no opset: it is truncated or damaged");
  auto find = [&](int opset) {
    return proto::OpSchemaRegistry::Schema(node.op_type(), opset);
  };
  expect(version <= newest &&
             find(version) == find(std::max(version, kOldestOpset)),
         "the model has opset " + Twine(version) + ", and Sluice reads " +
             Twine(kOldestOpset) + " to " + Twine(newest) +
             ": convert it with onnx.version_converter");
  return version;
}

const proto::OpSchema *Opsets::findSchema(const proto::NodeProto &node) const {
  return proto::OpSchemaRegistry::Schema(node.op_type(), getVersion(node),
                                         getDomain(node.domain()));
}

static std::string getKey(const std::string &domain, const std::string &name,
                          const std::string &overload) {
  return getDomain(domain) + '\0' + name + '\0' + overload;
}

Definitions::Definitions(const proto::ModelProto &model)
    : model(model), opsets(model.opset_import(), {}) {
  for (auto add :
       {addAttentionOps, addControlOps, addConvolutionOps, addElementwiseOps,
        addFourierOps, addFusedOps, addIndexingOps, addLinearOps,
        addNormalizationOps, addPoolingOps, addQuantizationOps, addRandomOps,
        addRecurrentOps, addReductionOps, addResizeOps, addSamplingOps,
        addSelectionOps, addShapeOps})
    add(lowerings);
  for (const proto::FunctionProto &function : model.functions())
    locals[getKey(function.domain(), function.name(), function.overload())] =
        &function;
}

const Lowering *Definitions::findLowering(const proto::NodeProto &node) const {
  auto found = lowerings.find(getOpName(node));
  return found == lowerings.end() || findLocal(node) ? nullptr : &found->second;
}

const proto::FunctionProto *
Definitions::findLocal(const proto::NodeProto &node) const {
  return locals.lookup(getKey(node.domain(), node.op_type(), node.overload()));
}

/// The opset of the body that suits `opset`: the latest up to that, if any.
static int chooseBody(const std::vector<int> &versions, int opset) {
  auto later = llvm::upper_bound(versions, opset);
  return later == versions.begin() ? *later : *std::prev(later);
}

static proto::FunctionProto buildStandard(const Node &node, int opset) {
  const proto::OpSchema &schema = *node.schema;
  if (!schema.HasContextDependentFunction())
    return *schema.GetFunction(
        chooseBody(schema.function_opset_versions(), opset));
  std::vector<proto::TypeProto> types(node.inputs.size());
  for (auto [input, type] : llvm::zip_equal(node.inputs, types)) {
    if (!input.value)
      continue;
    type.mutable_tensor_type()->set_elem_type(getDataType(input));
    proto::TensorShapeProto &shape =
        *type.mutable_tensor_type()->mutable_shape();
    for (const Number &size : node.importer.b.getShape(input)) {
      proto::TensorShapeProto::Dimension &dimension = *shape.add_dim();
      if (std::optional<int64_t> known = size.getInteger())
        dimension.set_dim_value(*known);
    }
  }
  proto::FunctionProto function;
  expect(schema.BuildContextDependentFunction(
             proto::FunctionBodyBuildContextImpl(node.proto, types), function,
             chooseBody(schema.context_dependent_function_opset_versions(),
                        opset)),
         "the standard does not define it for these inputs and attributes");
  return function;
}

static bool hasBody(const proto::OpSchema *schema) {
  return schema &&
         (schema->HasFunction() || schema->HasContextDependentFunction());
}

proto::FunctionProto Definitions::instantiate(const Node &node,
                                              int opset) const {
  const proto::FunctionProto *local = findLocal(node.proto);
  expect(local || hasBody(node.schema), "Sluice does not support it");
  proto::FunctionProto function = local ? *local : buildStandard(node, opset);
  proto::internal::AttributeMap attributes;
  if (local)
    for (const proto::AttributeProto &fallback : local->attribute_proto())
      attributes[fallback.name()] = &fallback;
  else
    for (const auto &[name, declared] : node.schema->attributes())
      if (declared.default_value.has_type())
        attributes[name] = &declared.default_value;
  for (const proto::AttributeProto &attribute : node.proto.attribute())
    attributes[attribute.name()] = &attribute;
  proto::internal::AttributeBinder(attributes).VisitFunction(function);
  return function;
}

struct Definitions::Search {
  /// For each op without a definition, its first node and how many there are.
  llvm::MapVector<std::string, std::pair<StringRef, int64_t>,
                  llvm::StringMap<unsigned>>
      missing;
  llvm::SetVector<const proto::FunctionProto *> called;
};

void Definitions::search(const Nodes &nodes, const Opsets &opsets,
                         Search &found) const {
  for (const proto::NodeProto &node : nodes) {
    if (const proto::FunctionProto *local = findLocal(node))
      found.called.insert(local);
    else if (!hasBody(opsets.findSchema(node)) && !findLowering(node) &&
             node.domain() != kOwnDomain)
      ++found.missing.try_emplace(getOpName(node), node.name(), 0)
            .first->second.second;
    for (const proto::AttributeProto &attribute : node.attribute())
      search(attribute.g().node(), opsets, found);
  }
}

void Definitions::checkAll() const {
  Search found;
  search(model.graph().node(), opsets, found);
  for (size_t next = 0; next < found.called.size(); ++next)
    search(found.called[next]->node(),
           Opsets(found.called[next]->opset_import(), opsets), found);
  if (found.missing.empty())
    return;
  std::string list;
  for (const auto &[op, nodes] : found.missing) {
    auto [first, count] = nodes;
    list += (list.empty() ? "" : ", ") + op;
    if (count > 1)
      list += (" (" + Twine(count) + " nodes" +
               (first.empty() ? Twine() : ", such as '" + first + "'") + ")")
                  .str();
    else if (!first.empty())
      list += (" (node '" + first + "')").str();
  }
  refuse("Sluice does not support these ops of the model: " + list);
}
