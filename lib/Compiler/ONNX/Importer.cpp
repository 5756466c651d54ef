// Lowers the nodes of graphs and functions in order.

#include "Importer.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SaveAndRestore.h"

#include <onnx/defs/schema.h>

#include <set>

using namespace mlir;
using namespace sluice;
using namespace sluice::onnx;
using llvm::SaveAndRestore;

/// Functions may call each other in a circle, or expand exponentially.
static constexpr int64_t kMaxDepth = 100, kMaxNodes = 1 << 20;

Importer::Importer(const Definitions &definitions, ArrayAttr weights,
                   Block &entry, SymbolTable &symbols)
    : b(entry), weights(weights), definitions(definitions), symbols(symbols),
      file(b.getLoc()), opsets(definitions.opsets) {}

SmallVector<const proto::ValueInfoProto *>
onnx::getTrueInputs(const proto::GraphProto &graph) {
  llvm::StringSet<> initialized;
  for (const proto::TensorProto &tensor : graph.initializer())
    initialized.insert(tensor.name());
  for (const proto::SparseTensorProto &tensor : graph.sparse_initializer())
    initialized.insert(tensor.values().name());
  SmallVector<const proto::ValueInfoProto *> inputs;
  for (const proto::ValueInfoProto &input : graph.input())
    if (!initialized.contains(input.name()))
      inputs.push_back(&input);
  return inputs;
}

Tensor Importer::lookUp(const std::string &name) const {
  if (name.empty())
    return {};
  for (const Scope *next = scope; next; next = next->outer)
    if (auto found = next->values.find(name); found != next->values.end())
      return found->second;
  refuse("nothing before it defines '" + name + "'");
}

void Importer::addInitializers(const proto::GraphProto &graph) {
  auto add = [&](const auto &tensor, const std::string &name) {
    try {
      scope->values[name] = createConstant(b, tensor, weights);
    } catch (const Refusal &refusal) {
      refuse("the initializer '" + name + "' cannot be read: " + refusal.why);
    }
  };
  for (const proto::TensorProto &tensor : graph.initializer())
    add(tensor, tensor.name());
  for (const proto::SparseTensorProto &tensor : graph.sparse_initializer())
    add(tensor, tensor.values().name());
}

Tensors Importer::runGraph(const proto::GraphProto &graph,
                           ArrayRef<Tensor> arguments) {
  Scope inner{{}, scope};
  SaveAndRestore enter(scope, &inner);
  if (&graph != &definitions.model.graph())
    addInitializers(graph);
  SmallVector<const proto::ValueInfoProto *> inputs = getTrueInputs(graph);
  expect(inputs.size() == arguments.size(),
         "its graph must have " + Twine(arguments.size()) + " inputs");
  for (auto [input, argument] : llvm::zip_equal(inputs, arguments))
    inner.values[input->name()] = argument;
  runNodes(graph.node());
  Tensors results;
  for (const proto::ValueInfoProto &output : graph.output())
    results.push_back(lookUp(output.name()));
  return results;
}

Tensors Importer::call(const proto::FunctionProto &function,
                       ArrayRef<Tensor> arguments) {
  Scope inner;
  SaveAndRestore enter(scope, &inner);
  SaveAndRestore imports(opsets, Opsets(function.opset_import(), opsets));
  for (auto [position, name] : llvm::enumerate(function.input()))
    inner.values[name] =
        position < arguments.size() ? arguments[position] : Tensor();
  runNodes(function.node());
  Tensors results;
  for (const std::string &name : function.output())
    results.push_back(inner.values.lookup(name));
  return results;
}

/// Visits the names that a node reads, also in its graphs.
static void forEachInput(const proto::NodeProto &node,
                         llvm::function_ref<void(const std::string &)> visit) {
  llvm::for_each(node.input(), visit);
  for (const proto::AttributeProto &attribute : node.attribute()) {
    for (const proto::NodeProto &inner : attribute.g().node())
      forEachInput(inner, visit);
    for (const proto::ValueInfoProto &output : attribute.g().output())
      visit(output.name());
  }
}

/// The standard wants nodes sorted, but ONNX Runtime's tools write files that
/// are not. A node waits for its inputs, unless all others wait too.
static SmallVector<int> sortNodes(const Nodes &nodes) {
  llvm::StringMap<SmallVector<int>> readers;
  for (const proto::NodeProto &node : nodes)
    for (const std::string &name : node.output())
      if (!name.empty())
        readers.try_emplace(name);
  SmallVector<int> missing(nodes.size()), order;
  std::set<std::pair<bool, int>> queue;
  for (int i : llvm::seq(nodes.size())) {
    forEachInput(nodes[i], [&](const std::string &name) {
      if (auto found = readers.find(name); found != readers.end()) {
        found->second.push_back(i);
        ++missing[i];
      }
    });
    queue.emplace(missing[i] != 0, i);
  }
  while (!queue.empty()) {
    order.push_back(queue.extract(queue.begin()).value().second);
    for (const std::string &name : nodes[order.back()].output())
      for (int reader : std::exchange(readers[name], {}))
        if (--missing[reader] == 0 && queue.erase({true, reader}))
          queue.emplace(false, reader);
  }
  return order;
}

void Importer::runNodes(const Nodes &nodes) {
  SaveAndRestore deeper(depth, depth + 1);
  expect(depth <= kMaxDepth, "functions and graphs are nested more than " +
                                 Twine(kMaxDepth) +
                                 " deep, or call themselves");
  for (int position : sortNodes(nodes))
    runNode(nodes[position]);
}

/// Checks the element types of the inputs against the op's constraints.
static void checkTypes(const Node &node) {
  const auto &formals = node.schema->inputs();
  llvm::StringMap<int> bound;
  for (auto [position, input] : llvm::enumerate(node.inputs)) {
    if (!input.value)
      continue;
    const auto &formal = formals[std::min(position, formals.size() - 1)];
    proto::TypeProto type;
    int dataType = getDataType(input);
    type.mutable_tensor_type()->set_elem_type(dataType);
    proto::DataType name = proto::Utils::DataTypeUtils::ToType(type);
    type.mutable_optional_type()
        ->mutable_elem_type()
        ->mutable_tensor_type()
        ->set_elem_type(dataType);
    // Exporters use types that only later opsets allow.
    const auto &latest = proto::OpSchemaRegistry::Schema(node.schema->Name(),
                                                         node.schema->domain())
                             ->inputs();
    auto allows = [&](const proto::OpSchema::FormalParameter &parameter) {
      return parameter.GetTypes().contains(name) ||
             parameter.GetTypes().contains(
                 proto::Utils::DataTypeUtils::ToType(type));
    };
    expect(allows(formal) || llvm::any_of(latest,
                                          [&](const auto &parameter) {
                                            return parameter.GetName() ==
                                                       formal.GetName() &&
                                                   allows(parameter);
                                          }),
           "its input '" + formal.GetName() + "' cannot be a " + *name);
    expect(!formal.GetIsHomogeneous() ||
               bound.try_emplace(formal.GetTypeStr(), dataType).first->second ==
                   dataType,
           "its input '" + formal.GetName() + "' is a " + *name +
               ", unlike those before it");
  }
}

Tensors Importer::lower(const Node &node) {
  if (node.schema) {
    if (!node.schema->Deprecated())
      node.schema->Verify(node.proto);
    expect(node.inputs.empty() || !node.schema->inputs().empty(),
           "it takes no inputs");
    checkTypes(node);
  }
  if (const Lowering *lowering = definitions.findLowering(node.proto))
    if (Tensors results = (*lowering)(b, node); !results.empty())
      return results;
  SaveAndRestore inside(caller,
                        node.schema ? LocationAttr(b.getLoc()) : caller);
  return call(definitions.instantiate(node, opsets.getVersion(node.proto)),
              node.inputs);
}

/// The node's name, in the model's file or at the line that it was made from.
static Location locate(const proto::NodeProto &node, Location file) {
  for (const proto::StringStringEntryProto &entry : node.metadata_props()) {
    auto [path, number] = StringRef(entry.value()).rsplit(':');
    if (unsigned line = 0;
        entry.key() == "sluice.source" && llvm::to_integer(number, line))
      file = FileLineColLoc::get(file.getContext(), path, line, 1);
  }
  StringRef name = node.name().empty() && node.output_size() != 0
                       ? node.output(0)
                       : node.name();
  return NameLoc::get(StringAttr::get(file.getContext(), name), file);
}

void Importer::runNode(const proto::NodeProto &proto) {
  Location loc = caller ? Location(caller) : locate(proto, file);
  std::string op = getOpName(proto);
  try {
    expect(++nodesRun <= kMaxNodes,
           "the model has more than " + Twine(kMaxNodes) +
               " nodes once its functions are inlined");
    const proto::OpSchema *schema =
        definitions.findLocal(proto) ? nullptr : opsets.findSchema(proto);
    Node node{*this,
              proto,
              schema,
              schema ? schema->since_version() : opsets.getVersion(proto),
              {}};
    for (const std::string &name : proto.input())
      node.inputs.push_back(lookUp(name));
    if (op == "sluice.Require") {
      b.startNode("", loc, node.inputs);
      return b.require(b.getScalar(node[0]), node.getString("message"));
    }
    b.startNode(op, loc, node.inputs);
    if (proto.domain() == kOwnDomain)
      return store(node);
    Tensors results = lower(node);
    for (auto [position, name] : llvm::enumerate(proto.output())) {
      if (name.empty())
        continue;
      expect(position < results.size(),
             "Sluice does not compute its output " + Twine(position));
      scope->values[name] = results[position];
    }
  } catch (Refusal &refusal) {
    if (!refusal.loc) {
      refusal.why = op + " cannot be compiled: " + refusal.why;
      refusal.loc = caller ? LocationAttr() : LocationAttr(loc);
    }
    throw;
  } catch (const std::exception &error) {
    throw Refusal{op + " is invalid: " + error.what(), loc};
  }
}

//===----------------------------------------------------------------------===//
// State
//===----------------------------------------------------------------------===//

ml_program::GlobalOp Importer::addVariable(StringRef name, TypedAttr value) {
  OpBuilder detached(b.getContext());
  auto variable = ml_program::GlobalOp::create(
      detached, file, name, value.getType(), /*is_mutable=*/true, value,
      b.getStringAttr("private"));
  symbols.insert(variable);
  return variable;
}

Value Importer::load(ml_program::GlobalOp variable) {
  return ml_program::GlobalLoadOp::create(b, variable.getType(),
                                          SymbolRefAttr::get(variable));
}

void Importer::makeVariable(StringRef name) {
  Tensor &tensor = top.values[name];
  auto initial =
      tensor.value ? tensor.value.getDefiningOp<arith::ConstantOp>() : nullptr;
  expect(bool(initial), "the variable '" + name + "' is no plain initializer");
  std::string symbol = ("state." + name).str();
  auto variable = symbols.lookup<ml_program::GlobalOp>(symbol);
  if (!variable)
    variable = addVariable(symbol, initial.getValue());
  variables[name] = variable;
  tensor.value = load(variable);
}

void Importer::store(const Node &node) {
  ml_program::GlobalOp variable = variables.lookup(node.getString("variable"));
  expect(node.proto.op_type() == "Store" && variable,
         "it is no store to an initializer in a function's own graph");
  const Tensor &old = top.values[node.getString("variable")];
  expect(node[0].element == old.element, "it changes a variable's type");
  ml_program::GlobalStoreOp::create(b, SymbolRefAttr::get(variable),
                                    b.reshape(node[0], b.getShape(old)).value);
}

std::pair<Number, int64_t> Importer::countRuns() {
  Type word = b.getI32Type();
  ml_program::GlobalOp counter = addVariable(
      "runs", cast<TypedAttr>(b.getZeroAttr(RankedTensorType::get({}, word))));
  Tensor before{load(counter), word};
  // What depends on it is no constant, whatever the node's inputs are.
  b.startNode("a random op", b.getLoc(), before);
  Number runs = b.getScalar(before);
  ml_program::GlobalStoreOp::create(b, SymbolRefAttr::get(counter),
                                    b.fromElements(runs + 1, word, {}).value);
  // Each counter makes the module longer.
  return {runs, counter->getBlock()->getOperations().size()};
}
