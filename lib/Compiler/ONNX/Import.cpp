// Gives each graph that a model exports a function, with its signature.

#include "sluice/ONNX/Import.h"

#include "Importer.h"

#include "sluice/Analysis/Signs.h"
#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Iterators.h"

namespace sluice {
#define GEN_PASS_DEF_IMPORTONNX
#include "sluice/ONNX/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::onnx;

namespace {

/// The least and the most that the user allows each symbolic size to be.
class SizeBounds {
public:
  explicit SizeBounds(ArrayAttr flags) {
    for (Attribute flag : flags ? flags.getValue() : ArrayRef<Attribute>()) {
      StringRef text = cast<StringAttr>(flag);
      auto [name, range] = text.rsplit('=');
      auto [first, last] = range.split("..");
      int64_t least = 0, most = INT64_MAX;
      bool isRange = range.contains("..");
      expect(
          ((isRange && first.empty()) || llvm::to_integer(first, least, 10)) &&
              (last.empty() || llvm::to_integer(last, most, 10)) &&
              least >= 0 && least <= most,
          "'" + text + "' must be NAME=SIZE or NAME=LEAST..MOST");
      bounds[name] = {least, isRange ? most : least};
    }
  }

  std::pair<int64_t, int64_t> get(const std::string &name) {
    names.insert(name);
    return bounds.contains(name) ? bounds.at(name)
                                 : std::pair<int64_t, int64_t>(0, INT64_MAX);
  }

  void checkAllUsed() const {
    for (StringRef name : bounds.keys())
      expect(names.contains(name.str()),
             "the model's inputs have no size '" + name + "'; " +
                 (names.empty() ? "all are fixed"
                                : "they have: " + llvm::join(names, ", ")));
  }

private:
  llvm::StringMap<std::pair<int64_t, int64_t>> bounds;
  std::set<std::string> names;
};

class FunctionBuilder {
public:
  FunctionBuilder(func::FuncOp function, const proto::GraphProto &graph)
      : function(function), graph(graph), context(function.getContext()) {}

  void addArguments(SizeBounds &bounds);
  /// Checks the arguments' sizes, and returns the arguments.
  Tensors relateSizes(onnx::Builder &b, SizeBounds &bounds);
  void finish(onnx::Builder &b, ArrayRef<Tensor> results);

private:
  struct Port {
    const proto::ValueInfoProto *info;
    Type element;
    /// For each dimension, the name of its size if that is symbolic.
    SmallVector<std::string> sizes;
  };

  DictionaryAttr describe(const Port &port);

  func::FuncOp function;
  const proto::GraphProto &graph;
  MLIRContext *context;
  SmallVector<Port> inputs;
};

} // namespace

static const proto::TypeProto::Tensor &
getTensorType(const proto::ValueInfoProto &info) {
  return info.type().has_optional_type()
             ? info.type().optional_type().elem_type().tensor_type()
             : info.type().tensor_type();
}

/// Some exporters give one of these names to all sizes that they do not know.
static StringRef getSizeName(const proto::TensorShapeProto::Dimension &size) {
  return llvm::is_contained({"?", "None", "-1"}, size.dim_param())
             ? StringRef()
             : size.dim_param();
}

void FunctionBuilder::addArguments(SizeBounds &bounds) {
  for (const proto::ValueInfoProto *info : getTrueInputs(graph)) {
    std::string what = "the input '" + info->name() + "'";
    const proto::TypeProto::Tensor &type = getTensorType(*info);
    expect(type.has_shape(), what + " must be a tensor of a known rank");
    Tensor like;
    try {
      like = getElementType(type.elem_type(), context);
    } catch (const Refusal &refusal) {
      refuse(what + " cannot be passed: " + refusal.why);
    }
    expect(!like.narrowBits, what + " must have elements of 8 bits or more");
    Port &port = inputs.emplace_back(Port{info, like.element, {}});
    Integers shape;
    for (auto [dimension, size] : llvm::enumerate(type.shape().dim())) {
      std::string &name = port.sizes.emplace_back();
      shape.push_back(size.dim_value());
      if (size.has_dim_value() && size.dim_value() >= 0)
        continue;
      name = getSizeName(size);
      if (name.empty())
        name = info->name() + "[" + std::to_string(dimension) + "]";
      auto [least, most] = bounds.get(name);
      shape.back() = least == most ? least : ShapedType::kDynamic;
    }
    function.front().addArgument(
        RankedTensorType::get(shape, toSignless(like.element)),
        NameLoc::get(StringAttr::get(context, info->name()),
                     function.getLoc()));
  }
}

Tensors FunctionBuilder::relateSizes(onnx::Builder &b, SizeBounds &bounds) {
  Tensors arguments;
  llvm::StringMap<Number> known;
  for (auto [port, value] :
       llvm::zip_equal(inputs, function.front().getArguments())) {
    arguments.push_back({value, port.element});
    b.startNode("the input '" + port.info->name() + "'", value.getLoc(), {});
    Shape shape = b.getShape(arguments.back());
    b.toSizes(shape);
    for (auto [name, size] : llvm::zip_equal(port.sizes, shape)) {
      if (size.getInteger())
        continue;
      auto [least, most] = bounds.get(name);
      auto [first, isNew] = known.try_emplace(name, size);
      if (!isNew) {
        b.require(equals(size, first->second),
                  "its size '" + name + "' differs from an earlier one");
        continue;
      }
      b.require(size >= least, "its size '" + name + "' is too small");
      if (most != INT64_MAX)
        b.require(size <= most, "its size '" + name + "' is too large");
    }
  }
  return arguments;
}

DictionaryAttr FunctionBuilder::describe(const Port &port) {
  mlir::Builder b(context);
  return b.getDictionaryAttr(
      {b.getNamedAttr("sluice.name", b.getStringAttr(port.info->name())),
       b.getNamedAttr(
           "sluice.size_names",
           b.getStrArrayAttr(llvm::to_vector_of<StringRef>(port.sizes)))});
}

void FunctionBuilder::finish(onnx::Builder &b, ArrayRef<Tensor> results) {
  b.setLoc(function.getLoc());
  SmallVector<Port> outputs;
  SmallVector<Value> values;
  for (auto [info, result] : llvm::zip_equal(graph.output(), results)) {
    expect(result.value && !result.narrowBits,
           "the output '" + info.name() +
               "' must be a tensor, with elements of 8 bits or more");
    values.push_back(b.wrap(result.value, result).value);
    Port &port = outputs.emplace_back(Port{&info, result.element, {}});
    port.sizes.resize(result.getRank());
    const auto &declared = getTensorType(info).shape().dim();
    if (declared.size() == result.getRank())
      for (auto [name, size] : llvm::zip_equal(port.sizes, declared))
        name = getSizeName(size);
  }
  func::ReturnOp::create(b, values);
  b.eraseTrials();

  function.setType(b.getFunctionType(function.front().getArgumentTypes(),
                                     ValueRange(values).getTypes()));
  auto describeAll = [&](ArrayRef<Port> ports) {
    return llvm::map_to_vector(
        ports, [&](const Port &port) { return describe(port); });
  };
  function.setAllArgAttrs(describeAll(inputs));
  function.setAllResultAttrs(describeAll(outputs));
  auto getElements = [](ArrayRef<Port> ports) {
    return llvm::map_to_vector(ports,
                               [](const Port &port) { return port.element; });
  };
  markUnsignedAs(function,
                 b.getFunctionType(getElements(inputs), getElements(outputs)));
  // Most scalars were only asked about.
  function.walk<WalkOrder::PostOrder, ReverseIterator>([](Operation *op) {
    if (isOpTriviallyDead(op))
      op->erase();
  });
}

static bool isOwnOp(const proto::NodeProto &node, StringRef name) {
  return node.domain() == kOwnDomain && node.op_type() == name &&
         node.attribute_size() == 1;
}

static void import(ONNXModelOp op, SymbolTable &symbols) {
  proto::ModelProto model;
  expect(model.ParseFromArray(op.getModel().data(), op.getModel().size()),
         "the model is damaged");
  Definitions definitions(model);
  definitions.checkAll();

  // A graph of `Function` nodes exports theirs, which share its initializers.
  SmallVector<std::pair<StringRef, const proto::GraphProto *>> graphs;
  for (const proto::NodeProto &node : model.graph().node())
    if (isOwnOp(node, "Function"))
      graphs.emplace_back(node.name(), &node.attribute(0).g());
  if (graphs.empty())
    graphs.emplace_back("main", &model.graph());
  std::set<StringRef> variables;
  for (const proto::GraphProto *graph : llvm::make_second_range(graphs))
    for (const proto::NodeProto &node : graph->node())
      if (isOwnOp(node, "Store"))
        variables.insert(node.attribute(0).s());

  SizeBounds bounds(op.getSizesAttr());
  SmallVector<FunctionBuilder> builders;
  SmallVector<func::FuncOp> functions;
  for (auto [name, graph] : graphs) {
    expect(graph->output_size() != 0 || !variables.empty(),
           "the model has no outputs");
    functions.push_back(func::FuncOp::create(
        op.getLoc(), name, FunctionType::get(op.getContext(), {}, {})));
    symbols.insert(functions.back());
    functions.back().addEntryBlock();
    builders.emplace_back(functions.back(), *graph).addArguments(bounds);
  }
  bounds.checkAllUsed();
  for (auto [function, builder, named] :
       llvm::zip_equal(functions, builders, graphs)) {
    Importer importer(definitions, op.getWeights(), function.front(), symbols);
    Tensors arguments = builder.relateSizes(importer.b, bounds);
    importer.b.setLoc(op.getLoc());
    importer.addInitializers(model.graph());
    for (StringRef variable : variables)
      importer.makeVariable(variable);
    builder.finish(importer.b, importer.runGraph(*named.second, arguments));
  }
}

namespace {
struct ImportONNXPass : sluice::impl::ImportONNXBase<ImportONNXPass> {
  void runOnOperation() override {
    auto models = llvm::to_vector(getOperation().getOps<ONNXModelOp>());
    if (models.empty())
      return markAllAnalysesPreserved();
    SymbolTable symbols(getOperation());
    for (ONNXModelOp model : models) {
      try {
        import(model, symbols);
      } catch (const Refusal &refusal) {
        emitError(refusal.loc ? Location(refusal.loc) : model.getLoc(),
                  refusal.why);
        return signalPassFailure();
      }
      model.erase();
    }
  }
};
} // namespace
