// Rebuilds a host function with a buffer and its sizes in place of each tensor.

#include "Names.h"
#include "PartsBuilder.h"
#include "Scalars.h"

#include "sluice/Analysis/Signs.h"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Host/Dialect.h"
#include "sluice/Host/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/TypeSwitch.h"

namespace sluice {
#define GEN_PASS_DEF_BUFFERIZEHOST
#include "sluice/Host/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using host::Parts;

namespace {
/// Fills a new region from a function's body, block by block.
class Bufferizer : host::PartsBuilder {
public:
  Bufferizer(func::FuncOp function, Region &body)
      : PartsBuilder(body), function(function),
        bufferType(host::BufferType::get(function.getContext())) {}

  LogicalResult run();

private:
  void convertInputs();
  void convertArguments(Block *block);
  LogicalResult convertOp(Operation *op);

  void convert(DispatchOp op);
  void convert(host::ProbeOp op);
  void convert(host::ReadVariableOp op);
  void convert(host::WriteVariableOp op);
  void convert(cf::AssertOp op);
  void convert(arith::ConstantOp op);
  void convert(arith::SelectOp op);
  void convert(ub::PoisonOp op);
  void convert(tensor::EmptyOp op);
  void convert(tensor::DimOp op);
  void convert(tensor::RankOp op);
  void convert(tensor::CastOp op) { convertCast(op.getSource(), op); }
  void convert(tensor::BitcastOp op) { convertCast(op.getSource(), op); }
  void convert(tensor::ExpandShapeOp op);
  void convert(tensor::CollapseShapeOp op);
  void convert(tensor::ReshapeOp op);
  void convert(tensor::ExtractOp op);
  void convert(tensor::InsertOp op);
  void convert(tensor::FromElementsOp op);
  void convert(func::ReturnOp op);
  void convert(cf::BranchOp op);
  void convert(cf::CondBranchOp op);
  void convert(cf::SwitchOp op);
  void convertCast(Value source, Value result);

  func::FuncOp function;
  Type bufferType;
  /// The conditions that checks now test themselves.
  DenseSet<Operation *> absorbed;
};
} // namespace

static bool isTensor(Type type) { return isa<RankedTensorType>(type); }

//===----------------------------------------------------------------------===//
// Ops on tensors
//===----------------------------------------------------------------------===//

void Bufferizer::convert(DispatchOp op) {
  SmallVector<Value> buffers;
  for (Value tensor : op.getTensors())
    buffers.push_back(getParts(tensor).buffer);
  for (auto [position, result] : llvm::enumerate(op.getResults())) {
    Parts parts;
    if (std::optional<unsigned> tied = op.getTiedTensor(position)) {
      parts = makeWritable(op.getTensors()[*tied]);
      buffers[*tied] = parts.buffer;
    } else {
      parts =
          allocate(result.getType(), getScalars(op.getSizesOfResult(position)));
      buffers.push_back(parts.buffer);
    }
    tensors[result] = parts;
  }
  host::DispatchOp::create(builder, loc, op.getEntries(), buffers,
                           getScalars(op.getScalars()));
}

void Bufferizer::convert(host::ProbeOp op) {
  Parts parts = getParts(op.getTensor());
  host::RecordOp::create(builder, loc, parts.buffer, parts.sizes,
                         getElementTypeOrSelf(op.getTensor()), op.getLabel());
}

void Bufferizer::convert(host::ReadVariableOp op) {
  SmallVector<Type> sizes(op.getType().getNumDynamicDims(),
                          builder.getIndexType());
  auto share = host::ShareVariableOp::create(builder, loc, bufferType, sizes,
                                             op.getVariableAttr());
  ValueRange dynamic = share.getSizes();
  tensors[op] = {share.getBuffer(), takeSizes(op.getType(), dynamic)};
}

void Bufferizer::convert(host::WriteVariableOp op) {
  SmallVector<Value> sizes;
  appendDynamicSizes(op.getTensor(), sizes);
  host::StoreVariableOp::create(builder, loc, op.getVariableAttr(),
                                getParts(op.getTensor()).buffer, sizes);
}

void Bufferizer::convert(arith::ConstantOp op) {
  ValueRange none;
  tensors[op] = {
      host::ConstantOp::create(builder, loc, cast<ElementsAttr>(op.getValue())),
      takeSizes(op.getType(), none)};
}

void Bufferizer::convert(arith::SelectOp op) {
  Value condition = mapping.lookup(op.getCondition());
  auto select = [&](Value a, Value b) {
    return builder.createOrFold<arith::SelectOp>(loc, condition, a, b);
  };
  Parts a = getParts(op.getTrueValue()), b = getParts(op.getFalseValue());
  Parts result = {select(a.buffer, b.buffer), {}};
  for (auto [x, y] : llvm::zip(a.sizes, b.sizes))
    result.sizes.push_back(select(x, y));
  tensors[op] = result;
}

void Bufferizer::convert(ub::PoisonOp op) {
  auto type = dyn_cast<RankedTensorType>(op.getType());
  if (!type) {
    mapping.map(op.getResult(),
                arith::ConstantOp::create(builder, loc,
                                          builder.getZeroAttr(op.getType())));
    return;
  }
  tensors[op] =
      allocate(type, SmallVector<Value>(type.getNumDynamicDims(), getIndex(0)));
}

void Bufferizer::convert(tensor::EmptyOp op) {
  Parts parts = allocate(op.getType(), getScalars(op.getDynamicSizes()));
  parts.isUndefined = true;
  tensors[op] = parts;
}

void Bufferizer::convert(tensor::DimOp op) {
  Parts source = getParts(op.getSource());
  std::optional<int64_t> known = op.getConstantIndex();
  if (known && uint64_t(*known) < source.sizes.size())
    return mapping.map(op.getResult(), source.sizes[*known]);

  Value dim = mapping.lookup(op.getIndex()), result = getIndex(0);
  host::CheckIndexOp::create(builder, loc, dim, getIndex(source.sizes.size()));
  for (auto [position, size] : llvm::enumerate(source.sizes)) {
    Value isAsked = arith::CmpIOp::create(
        builder, loc, arith::CmpIPredicate::eq, dim, getIndex(position));
    result = arith::SelectOp::create(builder, loc, isAsked, size, result);
  }
  mapping.map(op.getResult(), result);
}

void Bufferizer::convert(tensor::RankOp op) {
  mapping.map(op.getResult(), getIndex(op.getTensor().getType().getRank()));
}

void Bufferizer::convertCast(Value source, Value result) {
  setView(result, source, getParts(source).sizes);
}

void Bufferizer::convert(tensor::ExpandShapeOp op) {
  SmallVector<Value> dynamic = getScalars(op.getOutputShape());
  ValueRange rest = dynamic;
  SmallVector<Value, 4> sizes =
      takeSizes(op.getType().clone(op.getStaticOutputShape()), rest);
  Parts source = getParts(op.getSrc());
  for (auto [group, size] :
       llvm::zip(op.getReassociationIndices(), source.sizes))
    checkEqual(multiply(ArrayRef(sizes).slice(group.front(), group.size())),
               size, "the parts of an expanded dimension do not give its size");
  setView(op, op.getSrc(), sizes);
}

void Bufferizer::convert(tensor::CollapseShapeOp op) {
  Parts source = getParts(op.getSrc());
  SmallVector<Value, 4> sizes;
  for (const ReassociationIndices &group : op.getReassociationIndices())
    sizes.push_back(
        group.size() == 1
            ? source.sizes[group.front()]
            : multiply(
                  ArrayRef(source.sizes).slice(group.front(), group.size())));
  if (sizes.empty())
    checkEqual(multiply(source.sizes), getIndex(1),
               "a reshape changes the number of elements");
  setView(op, op.getSrc(), sizes);
}

void Bufferizer::convert(tensor::ReshapeOp op) {
  Value shape = op.getShape();
  auto elements = shape.getDefiningOp<tensor::FromElementsOp>();
  SmallVector<Value, 4> sizes;
  for (int64_t dim = 0; dim < op.getType().getRank(); ++dim) {
    Value size =
        elements
            ? mapping.lookup(elements.getElements()[dim])
            : host::LoadOp::create(builder, loc, getElementTypeOrSelf(shape),
                                   getParts(shape).buffer, getIndex(dim));
    if (!size.getType().isIndex())
      size = builder.createOrFold<arith::IndexCastOp>(
          loc, builder.getIndexType(), size);
    sizes.push_back(size);
  }
  Value count = multiply(sizes);
  checkEqual(count, multiply(getParts(op.getSource()).sizes),
             "a reshape changes the number of elements");
  setView(op, op.getSource(), sizes);
}

void Bufferizer::convert(tensor::ExtractOp op) {
  Parts source = getParts(op.getTensor());
  Value position = getPosition(source, op.getIndices());
  mapping.map(op.getResult(), host::LoadOp::create(builder, loc, op.getType(),
                                                   source.buffer, position));
}

void Bufferizer::convert(tensor::InsertOp op) {
  Parts result = makeWritable(op.getDest());
  Value position = getPosition(result, op.getIndices());
  host::StoreOp::create(builder, loc, mapping.lookup(op.getScalar()),
                        result.buffer, position);
  tensors[op] = result;
}

void Bufferizer::convert(tensor::FromElementsOp op) {
  Parts result = allocate(op.getType(), {});
  for (auto [position, element] : llvm::enumerate(op.getElements()))
    host::StoreOp::create(builder, loc, mapping.lookup(element), result.buffer,
                          getIndex(position));
  tensors[op] = result;
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

void Bufferizer::convert(cf::AssertOp op) {
  SmallVector<Value> conditions = {mapping.lookup(op.getArg())};
  // The bounds of a slice or a window need not hold if it is empty.
  Value unless;
  if (auto either = conditions[0].getDefiningOp<arith::OrIOp>()) {
    Value bounds = either.getLhs(), other = either.getRhs();
    if (!bounds.getDefiningOp<arith::AndIOp>())
      std::swap(bounds, other);
    if (bounds.getDefiningOp<arith::AndIOp>()) {
      conditions = {bounds};
      unless = other;
      absorbed.insert(either);
    }
  }

  // Enough for a few bounds, and no more, since conditions may share terms.
  constexpr unsigned kMaxSplits = 8;
  for (unsigned splits = 0; !conditions.empty();) {
    Value condition = conditions.pop_back_val();
    auto both = condition.getDefiningOp<arith::AndIOp>();
    auto compare = condition.getDefiningOp<arith::CmpIOp>();
    if (both && splits++ < kMaxSplits) {
      conditions.append({both.getRhs(), both.getLhs()});
      absorbed.insert(both);
    } else if (compare && host::getWidth(compare.getLhs().getType()) == 64) {
      host::CheckOrderOp::create(builder, loc, compare.getPredicate(),
                                 compare.getLhs(), compare.getRhs(),
                                 op.getMsg(), unless);
      absorbed.insert(compare);
    } else {
      if (unless)
        condition = arith::OrIOp::create(builder, loc, condition, unless);
      cf::AssertOp::create(builder, loc, condition, op.getMsg());
    }
  }
}

void Bufferizer::convert(func::ReturnOp op) {
  SmallVector<Value> results, sizes;
  for (Value value : op.getOperands()) {
    if (isTensor(value.getType())) {
      results.push_back(getParts(value).buffer);
      appendDynamicSizes(value, sizes);
      continue;
    }
    results.push_back(
        allocate(RankedTensorType::get({}, value.getType()), {}).buffer);
    host::StoreOp::create(builder, loc, mapping.lookup(value), results.back(),
                          getIndex(0));
  }
  results.append(sizes);
  func::ReturnOp::create(builder, loc, results);
}

void Bufferizer::convert(cf::BranchOp op) {
  cf::BranchOp::create(builder, loc, mapping.lookup(op.getDest()),
                       flatten(op.getDestOperands()));
}

void Bufferizer::convert(cf::CondBranchOp op) {
  cf::CondBranchOp::create(
      builder, loc, mapping.lookup(op.getCondition()),
      mapping.lookup(op.getTrueDest()), flatten(op.getTrueDestOperands()),
      mapping.lookup(op.getFalseDest()), flatten(op.getFalseDestOperands()));
}

void Bufferizer::convert(cf::SwitchOp op) {
  SmallVector<Block *> blocks;
  SmallVector<SmallVector<Value>> operands;
  for (auto [position, block] : llvm::enumerate(op.getCaseDestinations())) {
    blocks.push_back(mapping.lookup(block));
    operands.push_back(flatten(op.getCaseOperands(position)));
  }
  cf::SwitchOp::create(builder, loc, mapping.lookup(op.getFlag()),
                       mapping.lookup(op.getDefaultDestination()),
                       flatten(op.getDefaultOperands()), op.getCaseValuesAttr(),
                       blocks, llvm::to_vector_of<ValueRange>(operands));
}

void Bufferizer::convertInputs() {
  Block &entry = body.front();
  builder.setInsertionPointToEnd(&entry);
  for (BlockArgument input : function.getArguments())
    entry.addArgument(bufferType, input.getLoc());
  for (BlockArgument input : function.getArguments()) {
    Value buffer = entry.getArgument(input.getArgNumber());
    if (auto type = dyn_cast<RankedTensorType>(input.getType())) {
      SmallVector<Value> dynamic(type.getNumDynamicDims());
      for (Value &size : dynamic)
        size = entry.addArgument(builder.getIndexType(), input.getLoc());
      ValueRange rest = dynamic;
      tensors[input] = {buffer, takeSizes(type, rest)};
    } else {
      mapping.map(input, host::LoadOp::create(builder, loc, input.getType(),
                                              buffer, getIndex(0)));
    }
  }
}

void Bufferizer::convertArguments(Block *block) {
  Block *converted = mapping.lookup(block);
  for (BlockArgument old : block->getArguments()) {
    auto type = dyn_cast<RankedTensorType>(old.getType());
    Value first =
        converted->addArgument(type ? bufferType : old.getType(), old.getLoc());
    if (!type) {
      mapping.map(old, first);
      continue;
    }
    SmallVector<Value> dynamic(type.getNumDynamicDims());
    for (Value &size : dynamic)
      size = converted->addArgument(builder.getIndexType(), old.getLoc());
    ValueRange rest = dynamic;
    tensors[old] = {first, takeSizes(type, rest)};
  }
}

//===----------------------------------------------------------------------===//
// The function
//===----------------------------------------------------------------------===//

static LogicalResult checkTypes(ValueRange values) {
  for (Value value : values) {
    auto tensor = dyn_cast<RankedTensorType>(value.getType());
    if (!host::getWidth(tensor ? tensor.getElementType() : value.getType()))
      return emitError(value.getLoc()) << "a host program cannot hold a value "
                                       << "of type " << value.getType();
  }
  return success();
}

LogicalResult Bufferizer::convertOp(Operation *op) {
  loc = op->getLoc();
  if (failed(checkTypes(op->getResults())))
    return failure();
  if (op->getNumRegions() == 0 && !op->hasTrait<OpTrait::IsTerminator>() &&
      !isa<DispatchOp, cf::AssertOp, ub::PoisonOp>(op) &&
      llvm::none_of(op->getOperandTypes(), isTensor) &&
      llvm::none_of(op->getResultTypes(), isTensor)) {
    builder.clone(*op, mapping);
    return success();
  }
  auto refuse = [](Operation *other) -> LogicalResult {
    return other->emitOpError("cannot run in a host program");
  };
  if (isa<arith::SelectOp>(op) && isTensor(op->getOperand(0).getType()))
    return refuse(op);
  return TypeSwitch<Operation *, LogicalResult>(op)
      .Case<DispatchOp, host::ProbeOp, host::ReadVariableOp,
            host::WriteVariableOp, cf::AssertOp, arith::ConstantOp,
            arith::SelectOp, ub::PoisonOp, tensor::EmptyOp, tensor::DimOp,
            tensor::RankOp, tensor::CastOp, tensor::BitcastOp,
            tensor::ExpandShapeOp, tensor::CollapseShapeOp, tensor::ReshapeOp,
            tensor::ExtractOp, tensor::InsertOp, tensor::FromElementsOp,
            func::ReturnOp, cf::BranchOp, cf::CondBranchOp, cf::SwitchOp>(
          [&](auto known) {
            convert(known);
            return success();
          })
      .Default(refuse);
}

LogicalResult Bufferizer::run() {
  // In this order a value is converted before its uses, and a block that
  // nothing reaches is left out.
  llvm::ReversePostOrderTraversal<Block *> blocks(&function.front());
  for (Block *block : blocks)
    mapping.map(block, &body.emplaceBlock());
  for (Block *block : blocks) {
    if (failed(checkTypes(block->getArguments())))
      return failure();
    block->isEntryBlock() ? convertInputs() : convertArguments(block);
    builder.setInsertionPointToEnd(mapping.lookup(block));
    for (Operation &op : *block)
      if (failed(convertOp(&op)))
        return failure();
  }
  for (Block &block : llvm::reverse(body))
    for (Operation &op : llvm::make_early_inc_range(llvm::reverse(block)))
      if (op.use_empty() && absorbed.contains(&op))
        op.erase();
  return success();
}

/// Erases what nothing reads, such as the buffer of a `tensor.empty` or of a
/// shape. The checks of its size stay.
static void eraseUnused(Region &body) {
  for (Block &block : body)
    for (auto alloc : block.getOps<host::AllocOp>())
      if (llvm::all_of(alloc->getUsers(), llvm::IsaPred<host::StoreOp>))
        for (Operation *store : llvm::make_early_inc_range(alloc->getUsers()))
          store->erase();
  for (Block &block : llvm::reverse(body))
    for (Operation &op : llvm::make_early_inc_range(llvm::reverse(block)))
      if (isa<host::AllocOp, host::ConstantOp, arith::ConstantOp>(op) &&
          op.use_empty())
        op.erase();
}

namespace {
struct BufferizeHost : sluice::impl::BufferizeHostBase<BufferizeHost> {
  void runOnOperation() override {
    func::FuncOp function = getOperation();
    auto *dialect = getContext().getLoadedDialect<host::HostDialect>();
    auto signature = dialect->getSignatureAttrHelper();
    if (function.isExternal() || signature.isAttrPresent(function))
      return;
    OwningOpRef<func::FuncOp> draft = function.cloneWithoutRegions();
    Region &body = draft->getBody();
    FailureOr<ArrayAttr> names = host::gatherNames(function);
    if (failed(names) || failed(Bufferizer(function, body).run()))
      return signalPassFailure();
    eraseUnused(body);

    SmallVector<Type> results(function.getNumResults(),
                              host::BufferType::get(&getContext()));
    for (Type type : function.getResultTypes())
      if (auto tensor = dyn_cast<RankedTensorType>(type))
        results.append(tensor.getNumDynamicDims(),
                       IndexType::get(&getContext()));
    signature.setAttr(function, TypeAttr::get(getDeclaredType(function)));
    if (*names)
      dialect->getNamesAttrHelper().setAttr(function, *names);
    function.getBody().takeBody(body);
    function.setFunctionType(FunctionType::get(
        &getContext(), function.front().getArgumentTypes(), results));
    function.removeArgAttrsAttr();
    function.removeResAttrsAttr();
  }
};
} // namespace
