// Gives each executable a variant for each target, whose kernels work on the
// dispatch's buffers.

#include "Groups.h"

#include "sluice/Dispatch/Passes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace sluice {
#define GEN_PASS_DEF_MATERIALIZEINTERFACES
#include "sluice/Dispatch/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

namespace {
/// Turns a source kernel's arguments and results into interface ops.
class Binder {
public:
  explicit Binder(func::FuncOp function)
      : function(function), b(ImplicitLocOpBuilder::atBlockBegin(
                                function.getLoc(), &function.front())) {}

  LogicalResult run();

private:
  Value createBuffer(Type type, Attribute sizes);
  Value createTensor(Value buffer, bool writable);
  void storeResult(Value result, Value buffer);

  func::FuncOp function;
  ImplicitLocOpBuilder b;
  SmallVector<Value> buffers, scalars;
};
} // namespace

/// Returns null if `sizes` does not name a scalar for each dynamic size.
Value Binder::createBuffer(Type type, Attribute sizes) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  SmallVector<Value> dynamicSizes;
  if (auto positions = dyn_cast_or_null<DenseI64ArrayAttr>(sizes))
    for (uint64_t position : positions.asArrayRef())
      if (position < scalars.size())
        dynamicSizes.push_back(scalars[position]);
  if (!tensor || dynamicSizes.size() != tensor.getNumDynamicDims())
    return {};
  return buffers.emplace_back(BufferOp::create(
      b, MemRefType::get(tensor.getShape(), tensor.getElementType()),
      b.getIndexAttr(buffers.size()), dynamicSizes));
}

Value Binder::createTensor(Value buffer, bool writable) {
  return bufferization::ToTensorOp::create(
      b, memref::getTensorTypeFromMemRefType(buffer.getType()), buffer,
      /*restrict=*/true, writable);
}

void Binder::storeResult(Value result, Value buffer) {
  OpBuilder::InsertionGuard guard(b);
  OpOperand *init = nullptr;
  for (Value value = result; value.getDefiningOp<linalg::LinalgOp>();
       value = init->get())
    init = value.getDefiningOp<linalg::LinalgOp>().getDpsInitOperand(
        cast<OpResult>(value).getResultNumber());
  if (init && init->get().getDefiningOp<tensor::EmptyOp>()) {
    b.setInsertionPointAfterValue(buffer);
    init->set(createTensor(buffer, /*writable=*/true));
  }
  b.setInsertionPoint(function.front().getTerminator());
  bufferization::MaterializeInDestinationOp::create(
      b, Type(), result, buffer, /*restrict=*/false, /*writable=*/true);
}

LogicalResult Binder::run() {
  for (BlockArgument argument : function.getArguments())
    if (!isa<ShapedType>(argument.getType()))
      argument.replaceAllUsesWith(scalars.emplace_back(ScalarOp::create(
          b, argument.getType(), b.getIndexAttr(scalars.size()))));
  for (BlockArgument argument : function.getArguments()) {
    if (!isa<ShapedType>(argument.getType()))
      continue;
    Value buffer = createBuffer(
        argument.getType(),
        function.getArgAttr(argument.getArgNumber(), kSizesAttrName));
    if (!buffer)
      return failure();
    // A body stores to this one, and the function only returns it.
    auto users = argument.getUsers();
    if (auto stored =
            llvm::find_if(users, llvm::IsaPred<bufferization::ToBufferOp>);
        stored != users.end()) {
      stored->getResult(0).replaceAllUsesWith(buffer);
      continue;
    }
    argument.replaceAllUsesWith(createTensor(buffer, /*writable=*/false));
  }

  Operation *terminator = function.front().getTerminator();
  SmallVector<Value> results(terminator->getOperands());
  terminator->setOperands({});
  for (auto [i, result] : llvm::enumerate(results)) {
    auto tied = function.getResultAttrOfType<IntegerAttr>(i, kTiedAttrName);
    if (!tied) {
      Value buffer = createBuffer(result.getType(),
                                  function.getResultAttr(i, kSizesAttrName));
      if (!buffer)
        return failure();
      storeResult(result, buffer);
      continue;
    }

    if (isa<BlockArgument>(result))
      continue;
    auto insertion = result.getDefiningOp<tensor::InsertSliceOp>();
    if (!insertion || tied.getValue().uge(buffers.size()))
      return failure();
    Value whole = buffers[tied.getInt()];
    // The slice's offsets and sizes are constants or multiples of scalar
    // arguments, so they can be computed before the buffers are bound.
    for (Value operand : insertion->getOperands().drop_front(2)) {
      if (Operation *constant = operand.getDefiningOp<arith::ConstantOp>())
        constant->moveBefore(&function.front().front());
      else if (auto multiple = operand.getDefiningOp<affine::AffineApplyOp>())
        multiple->moveAfter(scalars.back().getDefiningOp());
    }
    b.setInsertionPointAfterValue(whole);
    MemRefType type = memref::SubViewOp::inferRankReducedResultType(
        insertion.getSourceType().getShape(), cast<MemRefType>(whole.getType()),
        insertion.getMixedOffsets(), insertion.getMixedSizes(),
        insertion.getMixedStrides());
    storeResult(insertion.getSource(),
                memref::SubViewOp::create(
                    b, type, whole, insertion.getMixedOffsets(),
                    insertion.getMixedSizes(), insertion.getMixedStrides()));
    insertion.erase();
  }

  function.walk([](bufferization::ToBufferOp unused) { unused.erase(); });
  function.front().eraseArguments(0, function.getNumArguments());
  function.removeArgAttrsAttr();
  function.removeResAttrsAttr();
  function.setFunctionType(b.getFunctionType({}, {}));
  return success();
}

static LogicalResult materialize(VariantOp source, ArrayRef<TargetAttr> targets,
                                 ArrayRef<StringAttr> names) {
  WalkResult bound = source.walk([](func::FuncOp function) -> WalkResult {
    if (!function.getBody().hasOneBlock() || failed(Binder(function).run()))
      return function.emitError("this is not a kernel as "
                                "'sluice-form-dispatches' leaves it");
    return WalkResult::advance();
  });
  if (bound.wasInterrupted())
    return failure();
  OpBuilder b(source);
  for (auto [target, name] : llvm::zip_equal(targets, names)) {
    auto variant = cast<VariantOp>(b.clone(*source));
    variant.setSymNameAttr(name);
    variant.setTargetAttr(target);
  }
  source.erase();
  return success();
}

/// The name of each target. A name that repeats gets a number.
static SmallVector<StringAttr> getVariantNames(ArrayRef<TargetAttr> targets) {
  SmallVector<StringAttr> names;
  for (TargetAttr target : targets) {
    StringAttr name = target.getName();
    for (unsigned n = 2; llvm::is_contained(names, name); ++n)
      name = StringAttr::get(name.getContext(),
                             target.getName().getValue() + "_" + Twine(n));
    names.push_back(name);
  }
  return names;
}

namespace {
struct MaterializeInterfacesPass
    : sluice::impl::MaterializeInterfacesBase<MaterializeInterfacesPass> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    auto list = module->getAttrOfType<ArrayAttr>(TargetAttr::kListName);
    if (!list || list.empty() ||
        !llvm::all_of(list, llvm::IsaPred<TargetAttr>)) {
      module.emitError() << "the module lists no targets in '"
                         << TargetAttr::kListName << "'";
      return signalPassFailure();
    }
    SmallVector<TargetAttr> targets(list.getAsRange<TargetAttr>());
    SmallVector<StringAttr> names = getVariantNames(targets);
    if (auto given = module->getAttrOfType<ArrayAttr>(kVariantsAttrName);
        given && given.size() == names.size() &&
        llvm::all_of(given, llvm::IsaPred<StringAttr>))
      llvm::copy(given.getAsRange<StringAttr>(), names.begin());

    DenseSet<StringAttr> materialized;
    for (ExecutableOp executable : module.getOps<ExecutableOp>()) {
      auto variants = executable.getOps<VariantOp>();
      if (!llvm::hasSingleElement(variants) || (*variants.begin()).getTarget())
        continue;
      if (failed(materialize(*variants.begin(), targets, names)))
        return signalPassFailure();
      materialized.insert(executable.getSymNameAttr());
    }

    module.walk([&](DispatchOp dispatch) {
      auto source = cast<SymbolRefAttr>(dispatch.getEntries()[0]);
      if (!materialized.contains(source.getRootReference()))
        return;
      SmallVector<Attribute> entries;
      for (StringAttr name : names)
        entries.push_back(SymbolRefAttr::get(
            source.getRootReference(), {FlatSymbolRefAttr::get(name),
                                        source.getNestedReferences().back()}));
      dispatch.setEntriesAttr(ArrayAttr::get(&getContext(), entries));
    });
  }
};
} // namespace
