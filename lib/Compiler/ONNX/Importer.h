// Walks a model's graphs and functions, and has each node lowered.

#ifndef SLUICE_LIB_COMPILER_ONNX_IMPORTER_H
#define SLUICE_LIB_COMPILER_ONNX_IMPORTER_H

#include "Node.h"
#include "Proto.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

namespace sluice::onnx {

using Nodes = google::protobuf::RepeatedPtrField<proto::NodeProto>;

/// The domain of the nodes by which a model has several functions, and state.
inline constexpr llvm::StringLiteral kOwnDomain = "sluice";

/// The version of each domain that some nodes use.
class Opsets {
public:
  Opsets() = default;
  /// Adds `imports` to those of `outer`.
  Opsets(const google::protobuf::RepeatedPtrField<proto::OperatorSetIdProto>
             &imports,
         const Opsets &outer);

  /// The standard's definition of a node's op, or null.
  const proto::OpSchema *findSchema(const proto::NodeProto &node) const;
  int getVersion(const proto::NodeProto &node) const;

private:
  llvm::StringMap<int> versions;
};

/// What can stand in for a node: a lowering, a function of the model, or the
/// standard's function body. It is implemented in Functions.cpp.
class Definitions {
public:
  explicit Definitions(const proto::ModelProto &model);

  const Lowering *findLowering(const proto::NodeProto &node) const;
  const proto::FunctionProto *findLocal(const proto::NodeProto &node) const;
  /// The function that defines `node`, with its attributes filled in.
  proto::FunctionProto instantiate(const Node &node, int opset) const;
  /// Refuses the model for all its ops that have no definition.
  void checkAll() const;

  const proto::ModelProto &model;
  Opsets opsets;

private:
  struct Search;
  void search(const Nodes &nodes, const Opsets &opsets, Search &found) const;

  OpTable lowerings;
  llvm::StringMap<const proto::FunctionProto *> locals;
};

/// Builds one function of the module.
class Importer {
public:
  Importer(const Definitions &definitions, mlir::ArrayAttr weights,
           mlir::Block &entry, mlir::SymbolTable &symbols);

  /// Makes a graph's initializers visible to the graphs that are run later.
  void addInitializers(const proto::GraphProto &graph);
  /// Makes an initializer a variable of the module, which `Store` nodes write.
  void makeVariable(StringRef name);
  /// `arguments` are the graph's inputs, less its initializers.
  Tensors runGraph(const proto::GraphProto &graph, ArrayRef<Tensor> arguments);
  std::pair<Number, int64_t> countRuns();

  Builder b;
  mlir::ArrayAttr weights;

private:
  struct Scope {
    llvm::StringMap<Tensor> values;
    const Scope *outer = nullptr;
  };

  Tensor lookUp(const std::string &name) const;
  void runNodes(const Nodes &nodes);
  void runNode(const proto::NodeProto &node);
  Tensors lower(const Node &node);
  Tensors call(const proto::FunctionProto &function,
               ArrayRef<Tensor> arguments);
  void store(const Node &node);
  mlir::ml_program::GlobalOp addVariable(StringRef name, mlir::TypedAttr value);
  mlir::Value load(mlir::ml_program::GlobalOp variable);

  const Definitions &definitions;
  mlir::SymbolTable &symbols;
  mlir::Location file;
  Scope top, *scope = &top;
  Opsets opsets;
  /// While a function body of the standard is built, the node that it defines.
  mlir::LocationAttr caller;
  llvm::StringMap<mlir::ml_program::GlobalOp> variables;
  int64_t depth = 0, nodesRun = 0;
};

/// The inputs of a graph that are not initializers.
SmallVector<const proto::ValueInfoProto *>
getTrueInputs(const proto::GraphProto &graph);

/// The key of a node's op in an `OpTable`.
std::string getOpName(const proto::NodeProto &node);

} // namespace sluice::onnx

#endif // SLUICE_LIB_COMPILER_ONNX_IMPORTER_H
