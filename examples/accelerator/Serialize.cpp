// Encodes kernels in the accelerator's format, and links them.

#include "NPU.h"
#include "isa.h"

#include "sluice/Codegen/Linking.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace npu {
#define GEN_PASS_DEF_NPULINK
#define GEN_PASS_DEF_NPUSERIALIZE
#include "Passes.h.inc"
} // namespace npu

using namespace mlir;
using namespace npu;
using sluice::KernelOp;
using sluice::VariantOp;

std::optional<uint32_t> npu::findFunction(StringRef name) {
#define NPU_NAME(name, formula) #name,
  static constexpr StringLiteral kNames[] = {NPU_FUNCTIONS(NPU_NAME)};
  const StringLiteral *found = llvm::find(kNames, name);
  return found == std::end(kNames) ? std::nullopt
                                   : std::optional<uint32_t>(found - kNames);
}

/// Adds `scale` times an index: a constant, or a multiple of the workgroup.
static bool addIndex(OpFoldResult index, int64_t scale, NPUAddress &address) {
  if (std::optional<int64_t> constant = getConstantIntValue(index)) {
    address.offset += *constant * scale;
    return true;
  }
  Operation *op = cast<Value>(index).getDefiningOp();
  if (isa_and_nonnull<sluice::WorkgroupIdOp>(op)) {
    address.step += scale;
    return true;
  }
  auto product = dyn_cast_or_null<arith::MulIOp>(op);
  std::optional<int64_t> factor =
      product ? getConstantIntValue(product.getRhs()) : std::nullopt;
  return factor && addIndex(product.getLhs(), scale * *factor, address);
}

/// Finds the buffer that a view is of, and where in it the view starts.
static bool locate(Value view, NPUAddress &address) {
  Operation *op = view.getDefiningOp();
  if (auto buffer = dyn_cast_or_null<sluice::BufferOp>(op)) {
    address.buffer = buffer.getPosition().getZExtValue();
    return buffer.getType().hasStaticShape() &&
           buffer.getType().getNumElements() <= UINT32_MAX;
  }
  if (auto temporary = dyn_cast_or_null<memref::ViewOp>(op)) {
    std::optional<int64_t> bytes =
        getConstantIntValue(temporary.getByteShift());
    address.buffer = NPU_SCRATCH;
    address.offset += bytes.value_or(0) / sizeof(float);
    return bytes.has_value();
  }
  if (auto part = dyn_cast_or_null<memref::SubViewOp>(op))
    return llvm::all_of(
               llvm::zip(part.getMixedOffsets(),
                         part.getSourceType().getStridesAndOffset().first),
               [&](auto pair) {
                 auto [offset, stride] = pair;
                 return ShapedType::isStatic(stride) &&
                        addIndex(offset, stride, address);
               }) &&
           locate(part.getSource(), address);
  return isa_and_nonnull<memref::CastOp, memref::CollapseShapeOp,
                         memref::ExpandShapeOp>(op) &&
         locate(op->getOperand(0), address);
}

static FailureOr<NPUInstruction>
encode(Operation *op, const DenseMap<Value, uint32_t> &registers) {
  NPUInstruction in = {};
  auto tile = cast<VectorType>(isa<StoreOp>(op) ? op->getOperand(0).getType()
                                                : op->getResult(0).getType());
  if (tile.getNumElements() > NPU_TILE_ELEMENTS)
    return emitError(op->getLoc())
           << "the accelerator's registers cannot hold a " << tile;
  in.rows = tile.getDimSize(0);
  in.columns = tile.getDimSize(1);
  for (auto [operand, field] : llvm::zip(op->getOperands(), in.operands))
    field = registers.lookup(operand);

  auto move = [&](uint32_t opcode, auto access) {
    in.opcode = opcode;
    in.address.row_stride = access.getRowStride();
    in.address.column_stride = access.getColumnStride();
    return locate(access.getView(), in.address);
  };
  auto compute = [&](uint32_t opcode, StringRef name) {
    in.opcode = opcode;
    in.function = findFunction(name).value_or(0);
    return findFunction(name).has_value();
  };
  bool isEncoded = true;
  if (auto load = dyn_cast<LoadOp>(op))
    isEncoded = move(NPU_LOAD, load);
  else if (auto store = dyn_cast<StoreOp>(op))
    isEncoded = move(NPU_STORE, store);
  else if (auto apply = dyn_cast<ApplyOp>(op))
    isEncoded = compute(NPU_APPLY, apply.getFunction());
  else if (auto reduce = dyn_cast<ReduceOp>(op))
    isEncoded = compute(NPU_REDUCE, reduce.getFunction());
  else
    in.opcode = isa<SplatOp>(op) ? NPU_SPLAT : NPU_MATMUL;
  if (auto splat = dyn_cast<SplatOp>(op))
    in.value = splat.getValue().convertToFloat();
  if (!isEncoded)
    return emitError(op->getLoc())
           << "the accelerator has no encoding for this '" << op->getName()
           << "'; tile only its rows";
  return in;
}

static LogicalResult serialize(KernelOp kernel) {
  ModuleOp module = kernel.getInnerModule();
  auto function =
      module ? module.lookupSymbol<func::FuncOp>(kernel.getSymName()) : nullptr;
  if (!function || !function.getBody().hasOneBlock())
    return emitError(kernel.getLoc(), "this kernel is not one block of code");
  std::vector<NPUInstruction> code;
  DenseMap<Value, uint32_t> registers;
  for (Operation &op : function.front().without_terminator()) {
    // Views and indices become part of the addresses that use them.
    if (!isa<NPUDialect>(op.getDialect())) {
      if (isMemoryEffectFree(&op))
        continue;
      return emitError(op.getLoc())
             << "the accelerator has no instruction for '" << op.getName()
             << "'";
    }
    FailureOr<NPUInstruction> in = encode(&op, registers);
    if (failed(in))
      return failure();
    for (Value result : op.getResults())
      registers[result] = code.size();
    code.push_back(*in);
  }
  if (code.size() > NPU_REGISTERS)
    return emitError(kernel.getLoc(), "this kernel needs too many registers");
  code.emplace_back().opcode = NPU_END;
  kernel.setObject(StringRef(reinterpret_cast<const char *>(code.data()),
                             code.size() * sizeof code[0]));
  kernel.getContent().getBlocks().clear();
  return success();
}

static LogicalResult join(VariantOp variant) {
  std::string binary;
  for (KernelOp kernel : variant.getOps<KernelOp>()) {
    if (!kernel.getObject())
      return emitError(kernel.getLoc(), "this kernel has not been serialized");
    binary += *kernel.getObject();
    kernel.removeObjectAttr();
  }
  variant.setDriver(NPU_DRIVER);
  variant.setFormat(NPU_FORMAT);
  variant.setBinary(binary);
  return success();
}

namespace {

struct Serialize : npu::impl::NPUSerializeBase<Serialize> {
  void runOnOperation() override {
    if (failed(serialize(getOperation())))
      signalPassFailure();
  }
};

struct Link : npu::impl::NPULinkBase<Link> {
  using Base::Base;

  void runOnOperation() override {
    auto isOurs = [](VariantOp candidate) {
      return candidate.getTargetAttr().getInteger("array_rows") != 0;
    };
    if (failed(sluice::linkVariants(getOperation(), isOurs, join, variant)))
      signalPassFailure();
  }
};

} // namespace
