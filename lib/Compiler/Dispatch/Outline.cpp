// Moves a group of ops into an executable, and dispatches that instead.

#include "Groups.h"

#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Dispatch/Movement.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace sluice;
using linalg::LinalgOp;

namespace {
class Outliner {
public:
  explicit Outliner(const Group &group);

  /// Builds the kernel's function, which belongs to the caller.
  func::FuncOp createFunction(StringRef name);
  void replaceByDispatch(SymbolRefAttr entry);

private:
  void addOp(Operation *op);
  void addValue(Value value);
  /// The dynamic sizes of a tensor, as values on the host.
  ArrayRef<OpFoldResult> getSizes(Value tensor);
  void unifySizes(LinalgOp op);
  Value getLeader(Value scalar);
  /// The positions among the scalars of a tensor's dynamic sizes.
  SmallVector<int64_t> addSizes(Value tensor);
  int64_t addScalar(Value scalar);

  const Group &group;
  Operation *last;
  ImplicitLocOpBuilder b;
  /// The kernel's ops, each after those that it uses.
  SetVector<Operation *> ops;
  SetVector<Value> inputs, captured;
  /// For the tensors that a body stores to.
  SetVector<bufferization::ToBufferOp> stored;
  SmallVector<Value> tensors;
  llvm::MapVector<Value, int64_t> scalars;
  DenseMap<Value, SmallVector<OpFoldResult>> sizes;
  /// Dynamic sizes of the same loop are equal, as the front end has asserted.
  /// Each set is passed as one scalar, so that fused ops get identical tiles.
  DenseMap<Value, Value> equalTo;
  SmallVector<SmallVector<int64_t>> tensorSizes, resultSizes;
  SmallVector<Type> resultTypes;
  /// For each result, the tensor that it updates, or -1.
  SmallVector<int64_t> tied;
};
} // namespace

Outliner::Outliner(const Group &group)
    : group(group), last(group.getLast()), b(group.root->getLoc(), last) {
  addOp(last);
  assert(ops.contains(group.root) &&
         "the kernel's results must depend on its root");
  for (LinalgOp op : group.ops)
    unifySizes(op);

  tensors.assign(inputs.begin(), inputs.end());
  // The destination is written, so it gets its own argument even if it is also
  // an input.
  if (tensor::InsertSliceOp insertion = group.insertion)
    tensors.push_back(insertion.getDest());
  for (bufferization::ToBufferOp buffer : stored)
    tensors.push_back(buffer.getTensor());
  for (Value tensor : tensors)
    tensorSizes.push_back(addSizes(tensor));
  for (Value result : last->getResults()) {
    resultTypes.push_back(result.getType());
    resultSizes.push_back(addSizes(result));
    tied.push_back(group.insertion ? std::ssize(inputs) : -1);
  }
  for (size_t i : llvm::seq(tensors.size() - stored.size(), tensors.size())) {
    resultTypes.push_back(tensors[i].getType());
    resultSizes.push_back(tensorSizes[i]);
    tied.push_back(i);
  }
  for (Value scalar : captured)
    addScalar(scalar);
}

void Outliner::addOp(Operation *op) {
  if (ops.contains(op))
    return;
  for (OpOperand &operand : op->getOpOperands())
    if (op != group.insertion || operand.getOperandNumber() != 1)
      addValue(operand.get());
  visitUsedValuesDefinedAbove(op->getRegions(),
                              [&](OpOperand *use) { addValue(use->get()); });
  ops.insert(op);
}

void Outliner::addValue(Value value) {
  Operation *producer = value.getDefiningOp();
  if (auto buffer = dyn_cast_if_present<bufferization::ToBufferOp>(producer)) {
    stored.insert(buffer);
    return;
  }
  bool isTensor = isa<TensorType>(value.getType());
  if (producer && (isView(producer) || isa<tensor::EmptyOp>(producer) ||
                   llvm::is_contained(group.ops, producer) ||
                   (!isTensor && producer->hasTrait<OpTrait::ConstantLike>())))
    return addOp(producer);
  (isTensor ? inputs : captured).insert(value);
}

ArrayRef<OpFoldResult> Outliner::getSizes(Value tensor) {
  // Only an op inside the kernel is looked through: the destination of an op
  // outside may not be available here.
  if (auto producer = tensor.getDefiningOp<DestinationStyleOpInterface>();
      producer && ops.contains(producer))
    return getSizes(producer.getTiedOpOperand(cast<OpResult>(tensor))->get());
  auto [entry, isNew] = sizes.try_emplace(tensor);
  if (isNew)
    entry->second = createSizes(b, b.getLoc(), tensor);
  return entry->second;
}

Value Outliner::getLeader(Value scalar) {
  while (Value next = equalTo.lookup(scalar))
    scalar = next;
  return scalar;
}

void Outliner::unifySizes(LinalgOp op) {
  for (unsigned loop = 0; loop < op.getNumLoops(); ++loop) {
    SmallVector<std::pair<Value, unsigned>> dims;
    op.mapIterationSpaceDimToAllOperandDims(loop, dims);
    Value first;
    for (auto [tensor, dim] : dims) {
      auto size = dyn_cast<Value>(getSizes(tensor)[dim]);
      if (!size)
        continue;
      size = getLeader(size);
      if (!first)
        first = size;
      else if (size != first)
        equalTo[size] = first;
    }
  }
}

int64_t Outliner::addScalar(Value scalar) {
  return scalars.try_emplace(getLeader(scalar), scalars.size()).first->second;
}

SmallVector<int64_t> Outliner::addSizes(Value tensor) {
  SmallVector<int64_t> positions;
  for (auto [dim, size] : llvm::enumerate(getSizes(tensor)))
    if (cast<ShapedType>(tensor.getType()).isDynamicDim(dim))
      positions.push_back(
          addScalar(getValueOrCreateConstantIndexOp(b, b.getLoc(), size)));
  return positions;
}

func::FuncOp Outliner::createFunction(StringRef name) {
  SmallVector<Type> types(ValueRange(tensors).getTypes());
  for (Value scalar : scalars.keys())
    types.push_back(scalar.getType());
  auto function = func::FuncOp::create(b.getLoc(), name,
                                       b.getFunctionType(types, resultTypes));
  for (auto [i, positions] : llvm::enumerate(tensorSizes))
    if (!positions.empty())
      function.setArgAttr(i, kSizesAttrName, b.getDenseI64ArrayAttr(positions));
  for (auto [i, positions] : llvm::enumerate(resultSizes))
    if (!positions.empty())
      function.setResultAttr(i, kSizesAttrName,
                             b.getDenseI64ArrayAttr(positions));

  Block *body = function.addEntryBlock();
  IRMapping mapping;
  mapping.map(inputs, body->getArguments().take_front(inputs.size()));
  for (Value scalar : captured)
    mapping.map(scalar, body->getArgument(tensors.size() + addScalar(scalar)));
  assert(body->getNumArguments() == tensors.size() + scalars.size() &&
         "every scalar must be known before the signature is built");
  auto inner = OpBuilder::atBlockBegin(body);
  auto updated =
      body->getArguments().slice(tensors.size() - stored.size(), stored.size());
  for (auto [buffer, tensor] : llvm::zip_equal(stored, updated))
    inner.clone(*buffer, mapping)->setOperand(0, tensor);
  for (Operation *op : ops)
    inner.clone(*op, mapping);
  mapping.lookup(group.root.operator->())
      ->setDiscardableAttr(kRootAttrName, b.getUnitAttr());

  Operation *copy = mapping.lookup(last);
  if (group.insertion)
    cast<tensor::InsertSliceOp>(copy).getDestMutable().set(
        body->getArgument(inputs.size()));
  for (auto [i, tensor] : llvm::enumerate(tied))
    if (tensor >= 0)
      function.setResultAttr(i, kTiedAttrName, b.getI64IntegerAttr(tensor));
  SmallVector<Value> results(copy->getResults());
  llvm::append_range(results, updated);
  func::ReturnOp::create(inner, b.getLoc(), results);
  return function;
}

void Outliner::replaceByDispatch(SymbolRefAttr entry) {
  SmallVector<Value> operands(scalars.keys()), dynamicSizes;
  for (ArrayRef<int64_t> positions : resultSizes)
    for (int64_t position : positions)
      dynamicSizes.push_back(operands[position]);
  ResultRange results =
      DispatchOp::create(b, resultTypes, b.getArrayAttr({entry}), tensors,
                         operands, dynamicSizes,
                         tied.back() < 0 ? nullptr
                                         : b.getDenseI64ArrayAttr(tied))
          .getResults();
  last->replaceAllUsesWith(results.take_front(last->getNumResults()));
  for (auto [buffer, result] :
       llvm::zip_equal(stored, results.take_back(stored.size())))
    for (Operation *user : buffer->getUsers())
      if (isa<bufferization::ToTensorOp>(user))
        user->getResult(0).replaceAllUsesWith(result);
  if (group.insertion)
    last->erase();
  for (LinalgOp op : llvm::reverse(group.ops))
    if (op->use_empty())
      op.erase();
}

/// A name such as `contraction_3_Dx384x768`, which identifies the kernel in a
/// profile.
static std::string getName(LinalgOp root, unsigned number) {
  std::string name = (getOpKind(root) + "_" + Twine(number)).str();
  for (auto [loop, extent] : llvm::enumerate(root.getStaticLoopRanges()))
    name += (loop ? "x" : "_") +
            (ShapedType::isDynamic(extent) ? "D" : std::to_string(extent));
  return name;
}

void sluice::outline(const Group &group, unsigned number, func::FuncOp host,
                     SymbolTable &symbols) {
  ImplicitLocOpBuilder b(group.root->getLoc(), host);
  auto enter = [&](Region &region) {
    b.setInsertionPointToStart(&region.emplaceBlock());
  };
  auto executable = ExecutableOp::create(b, getName(group.root, number));
  StringAttr name = symbols.insert(executable);
  enter(executable.getContent());
  auto variant = VariantOp::create(b, "source", TargetAttr(), StringAttr(),
                                   StringAttr(), ArrayAttr(), StringAttr());
  enter(variant.getContent());
  auto kernel =
      KernelOp::create(b, TypeRange(), ValueRange(),
                       b.getNamedAttr(SymbolTable::getSymbolAttrName(), name));
  enter(kernel.getContent());

  Outliner outliner(group);
  ModuleOp::create(b).push_back(outliner.createFunction(name));
  outliner.replaceByDispatch(SymbolRefAttr::get(
      name, {FlatSymbolRefAttr::get(variant.getSymNameAttr()),
             FlatSymbolRefAttr::get(name)}));
}
