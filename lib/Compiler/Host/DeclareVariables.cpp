// Turns `ml_program`'s globals and TOSA's variables into the host's variables.

#include "sluice/Analysis/Tensors.h"
#include "sluice/Codegen/OpKinds.h"
#include "sluice/Host/Dialect.h"
#include "sluice/Host/Passes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace sluice {
#define GEN_PASS_DEF_DECLAREVARIABLES
#include "sluice/Host/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

static bool isStorable(Type type) {
  if (auto integer = dyn_cast<IntegerType>(type))
    return llvm::is_contained({1U, 8U, 16U, 32U, 64U}, integer.getWidth());
  return isa<IndexType, Float16Type, BFloat16Type, Float32Type, Float64Type>(
      type);
}

/// A resource whose elements are all equal becomes a splat, which takes no room
/// in the artifact.
static ElementsAttr compress(ElementsAttr value) {
  std::optional<ArrayRef<char>> data = getRawData(value);
  if (!isa<DenseResourceElementsAttr>(value) || !data || data->empty() ||
      value.empty())
    return value;
  ShapedType type = value.getShapedType();
  size_t size = getStorageBytes(type);
  if (data->size() != size * value.getNumElements() ||
      data->drop_front(size) != data->drop_back(size))
    return value;
  if (type.getElementType().isInteger(1))
    return DenseElementsAttr::get(type, data->front() != 0);
  return DenseElementsAttr::getFromRawBuffer(type, data->take_front(size));
}

/// Null if `given` is not a value of the type.
static ElementsAttr getInitialValue(RankedTensorType type, Attribute given) {
  Type element = type.getElementType();
  if (!given) {
    SmallVector<int64_t> shape(type.getShape());
    llvm::replace(shape, ShapedType::kDynamic, int64_t(0));
    return DenseElementsAttr::get(
        type.clone(shape), Builder(type.getContext()).getZeroAttr(element));
  }
  if (isa<IntegerAttr, FloatAttr>(given))
    given = DenseElementsAttr::get(
        RankedTensorType::get({}, cast<TypedAttr>(given).getType()), given);
  if (!isa<DenseIntOrFPElementsAttr, DenseResourceElementsAttr>(given))
    return {};
  auto value = cast<ElementsAttr>(given);
  if (value.getElementType() != element ||
      !value.getShapedType().hasStaticShape() ||
      failed(verifyCompatibleShape(type, value.getType())))
    return {};
  return compress(value);
}

namespace {
class Declarer {
public:
  explicit Declarer(ModuleOp module) : module(module), rewriter(module) {}

  LogicalResult run();

private:
  LogicalResult declare(Operation *global, Type declared, Attribute given);
  /// Prepares to replace an access, and returns its variable's type. Null after
  /// an error.
  RankedTensorType enter(Operation *access, StringAttr name);
  LogicalResult replaceLoad(Operation *load, StringAttr name);
  LogicalResult replaceStore(Operation *store, StringAttr name);

  ModuleOp module;
  IRRewriter rewriter;
  DenseMap<StringAttr, RankedTensorType> types;
};
} // namespace

LogicalResult Declarer::declare(Operation *global, Type declared,
                                Attribute given) {
  StringAttr name = SymbolTable::getSymbolName(global);
  auto refuse = [&] {
    return emitError(global->getLoc())
           << "the variable '" << name.getValue() << "' ";
  };
  auto type = dyn_cast<RankedTensorType>(declared);
  if (!isStorable(type ? type.getElementType() : declared) ||
      (type && type.getEncoding()))
    return refuse() << "has the unsupported type " << declared
                    << ": it must be a scalar or a ranked tensor of i1, i8, "
                       "i16, i32, i64, index, f16, bf16, f32 or f64";
  if (!type)
    type = RankedTensorType::get({}, declared);
  ElementsAttr initial = getInitialValue(type, given);
  if (!initial)
    return refuse() << "needs an initial value that fits " << declared
                    << ": a number, 'dense' or 'dense_resource'";
  types[name] = type;
  rewriter.setInsertionPoint(global);
  rewriter.replaceOpWithNewOp<host::VariableOp>(global, name,
                                                TypeAttr::get(type), initial);
  return success();
}

RankedTensorType Declarer::enter(Operation *access, StringAttr name) {
  Operation *around = access->getParentOp();
  while (isa_and_present<scf::SCFDialect>(around->getDialect()) ||
         isa<tosa::IfOp, tosa::WhileOp>(around))
    around = around->getParentOp();
  if (!isa<func::FuncOp>(around)) {
    emitError(access->getLoc())
        << "the variable '" << name.getValue()
        << "' cannot be loaded or stored inside '" << around->getName() << "'";
    return {};
  }
  if (!types.contains(name))
    emitError(access->getLoc())
        << "the module declares no variable '" << name.getValue() << "'";
  rewriter.setInsertionPoint(access);
  return types.lookup(name);
}

LogicalResult Declarer::replaceLoad(Operation *load, StringAttr name) {
  RankedTensorType type = enter(load, name);
  if (!type)
    return failure();
  Location loc = load->getLoc();
  Value tensor = host::ReadVariableOp::create(rewriter, loc, type, name);
  Type wanted = load->getResult(0).getType();
  if (isa<TensorType>(wanted))
    rewriter.replaceOp(load, castTensor(rewriter, loc, tensor, wanted));
  else
    rewriter.replaceOpWithNewOp<tensor::ExtractOp>(load, tensor, ValueRange());
  return success();
}

LogicalResult Declarer::replaceStore(Operation *store, StringAttr name) {
  RankedTensorType type = enter(store, name);
  if (!type)
    return failure();
  Location loc = store->getLoc();
  Value value = store->getOperand(0);
  if (!isa<TensorType>(value.getType()))
    value = tensor::FromElementsOp::create(rewriter, loc, type, value);
  rewriter.replaceOpWithNewOp<host::WriteVariableOp>(
      store, name, castTensor(rewriter, loc, value, type));
  return success();
}

LogicalResult Declarer::run() {
  for (Operation &op : llvm::make_early_inc_range(module.getOps()))
    if (failed(TypeSwitch<Operation *, LogicalResult>(&op)
                   .Case([&](ml_program::GlobalOp global) {
                     return declare(global, global.getType(),
                                    global.getValueAttr());
                   })
                   .Case([&](tosa::VariableOp variable) {
                     return declare(variable, tosa::getVariableType(variable),
                                    variable.getInitialValueAttr());
                   })
                   .Default(success())))
      return failure();

  WalkResult walk = module.walk([&](Operation *op) -> WalkResult {
    return TypeSwitch<Operation *, LogicalResult>(op)
        .Case<ml_program::GlobalLoadOp, ml_program::GlobalLoadConstOp>(
            [&](auto load) {
              return replaceLoad(op, load.getGlobal().getLeafReference());
            })
        .Case([&](ml_program::GlobalStoreOp store) {
          return replaceStore(op, store.getGlobal().getLeafReference());
        })
        .Case([&](tosa::VariableReadOp read) {
          return replaceLoad(op, read.getNameAttr());
        })
        .Case([&](tosa::VariableWriteOp write) {
          return replaceStore(op, write.getNameAttr());
        })
        .Default(success());
  });
  return failure(walk.wasInterrupted());
}

namespace {
struct DeclareVariables : sluice::impl::DeclareVariablesBase<DeclareVariables> {
  void runOnOperation() override {
    if (failed(Declarer(getOperation()).run()))
      signalPassFailure();
  }
};
} // namespace
