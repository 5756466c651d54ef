// Gives a kernel the interface that cuda_kernel.h describes.

#include "Kernel.h"

#include "sluice/Codegen/Assertions.h"
#include "sluice/Runtime/cuda_kernel.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/MapVector.h"

#include <cstddef>

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;

/// A kernel has at most 4 KiB of parameters.
static constexpr size_t kMaxArguments = 512;

namespace {
class InterfaceLowering {
public:
  InterfaceLowering(KernelOp kernel, func::FuncOp function)
      : kernel(kernel), function(function), b(kernel.getLoc(), function) {}

  FailureOr<SmallVector<int32_t>> run();

private:
  LogicalResult lower(Operation *op);
  Value getArgument(int kind, const APInt &position = APInt());
  Value emitPointer(int kind, const APInt &position = APInt());
  Value emitScalar(ScalarOp op);
  void emitAssert(cf::AssertOp op);
  void emitReport();

  KernelOp kernel;
  func::FuncOp function;
  Emitter b;
  llvm::MapVector<int32_t, Value> arguments;
  DenseSet<Value> written;
  /// The thread's first failure, once there is an assertion. A thread that has
  /// failed runs on, as the others wait for it at barriers.
  Value status;
  SetVector<Attribute> messages;
};
} // namespace

static bool isPointer(int kind) {
  return kind == SLUICE_CUDA_BUFFER || kind == SLUICE_CUDA_SCRATCH ||
         kind == SLUICE_CUDA_FAULT;
}

Value InterfaceLowering::getArgument(int kind, const APInt &position) {
  Value &argument = arguments[static_cast<int32_t>(
      kind + position.getZExtValue() * SLUICE_CUDA_ARGUMENT_KINDS)];
  if (!argument) {
    (void)function.insertArgument(function.getNumArguments(),
                                  isPointer(kind) ? b.getPointerType(Global)
                                                  : b.getI64Type(),
                                  {}, b.getLoc());
    argument = function.getArguments().back();
  }
  return argument;
}

/// A memref's type does not tell global memory from a thread's own, so both get
/// generic pointers. The back end finds their address spaces again.
Value InterfaceLowering::emitPointer(int kind, const APInt &position) {
  return LLVM::AddrSpaceCastOp::create(b, b.getPointerType(Generic),
                                       getArgument(kind, position));
}

Value InterfaceLowering::emitScalar(ScalarOp op) {
  Value bits = getArgument(SLUICE_CUDA_SCALAR, op.getPosition());
  if (op.getType().isIndex())
    return bits;
  if (unsigned width = op.getType().getIntOrFloatBitWidth(); width < 64)
    bits = arith::TruncIOp::create(b, b.getIntegerType(width), bits);
  return b.createOrFold<arith::BitcastOp>(op.getType(), bits);
}

void InterfaceLowering::emitAssert(cf::AssertOp op) {
  if (!status) {
    OpBuilder::InsertionGuard guard(b);
    b.setInsertionPointToStart(&function.front());
    status = LLVM::AllocaOp::create(b, b.getPointerType(Generic),
                                    b.getI32Type(), b.constant(32, 1));
    LLVM::StoreOp::create(b, b.constant(32, 0), status);
  }
  Attribute message = b.getStringAttr(describeAssertion(op));
  messages.insert(message);
  int64_t code = llvm::find(messages, message) - messages.begin() + 1;
  Value earlier = LLVM::LoadOp::create(b, b.getI32Type(), status);
  Value keep =
      LLVM::OrOp::create(b, op.getArg(),
                         LLVM::ICmpOp::create(b, LLVM::ICmpPredicate::ne,
                                              earlier, b.constant(32, 0)));
  LLVM::StoreOp::create(
      b, LLVM::SelectOp::create(b, keep, earlier, b.constant(32, code)),
      status);
}

void InterfaceLowering::emitReport() {
  auto enterIf = [&](Value condition) {
    b.setInsertionPointToStart(scf::IfOp::create(b, condition).thenBlock());
  };
  auto emitField = [&](int64_t offset) {
    return b.advance(getArgument(SLUICE_CUDA_FAULT), b.getI8Type(),
                     b.constant(64, offset));
  };
  Value code = LLVM::LoadOp::create(b, b.getI32Type(), status);
  Value none = b.constant(32, 0);
  enterIf(LLVM::ICmpOp::create(b, LLVM::ICmpPredicate::ne, code, none));
  Value exchange = LLVM::AtomicCmpXchgOp::create(
      b, emitField(offsetof(sluice_cuda_fault_t, status)), none, code,
      LLVM::AtomicOrdering::monotonic, LLVM::AtomicOrdering::monotonic,
      "device");
  enterIf(LLVM::ExtractValueOp::create(b, exchange, 1));
  LLVM::StoreOp::create(b, getArgument(SLUICE_CUDA_TAG),
                        emitField(offsetof(sluice_cuda_fault_t, tag)));
}

static bool isOnlyRead(Value buffer) {
  return llvm::all_of(buffer.getUsers(), [&](Operation *user) {
    return isa<MemoryEffectOpInterface>(user) &&
           !hasEffect<MemoryEffects::Write>(user, buffer) &&
           hasEffect<MemoryEffects::Read>(user, buffer);
  });
}

LogicalResult InterfaceLowering::lower(Operation *op) {
  b.setLoc(op->getLoc());
  b.setInsertionPoint(op);
  Value result;
  if (auto buffer = dyn_cast<BufferOp>(op)) {
    result = emitPointer(SLUICE_CUDA_BUFFER, buffer.getPosition());
    if (!isOnlyRead(buffer))
      written.insert(getArgument(SLUICE_CUDA_BUFFER, buffer.getPosition()));
  } else if (auto scalar = dyn_cast<ScalarOp>(op)) {
    if (DataLayout().getTypeSizeInBits(scalar.getType()) > 64)
      return b.emitError() << "a scalar of type " << scalar.getType()
                           << " does not fit the 64 bits of its parameter";
    result = emitScalar(scalar);
  } else if (isa<ScratchOp>(op)) {
    result = emitPointer(SLUICE_CUDA_SCRATCH);
  } else if (auto id = dyn_cast<WorkgroupIdOp>(op);
             id && id.getDimension() == 0) {
    result = LLVM::AddOp::create(b, getArgument(SLUICE_CUDA_FIRST_WORKGROUP),
                                 b.read("ctaid.x"));
  } else if (auto assertion = dyn_cast<cf::AssertOp>(op)) {
    emitAssert(assertion);
  } else {
    if (isa<func::ReturnOp>(op) && status)
      emitReport();
    return success();
  }
  if (result)
    op->getResult(0).replaceAllUsesWith(
        b.disguise(op->getResult(0).getType(), result));
  op->erase();
  return success();
}

FailureOr<SmallVector<int32_t>> InterfaceLowering::run() {
  SmallVector<Operation *> ops;
  function.getBody().walk([&](Operation *op) { ops.push_back(op); });
  for (Operation *op : ops)
    if (failed(lower(op)))
      return failure();
  if (arguments.size() > kMaxArguments)
    return emitError(kernel.getLoc())
           << "this kernel has " << arguments.size()
           << " parameters, but CUDA allows " << kMaxArguments;
  if (!messages.empty())
    kernel.setMessagesAttr(b.getArrayAttr(messages.getArrayRef()));

  for (auto [code, value] : arguments) {
    if (code % SLUICE_CUDA_ARGUMENT_KINDS != SLUICE_CUDA_BUFFER)
      continue;
    unsigned number = cast<BlockArgument>(value).getArgNumber();
    // With these two, a load may go through the cache for read-only data.
    function.setArgAttr(number, LLVM::LLVMDialect::getNoAliasAttrName(),
                        b.getUnitAttr());
    if (!written.contains(value))
      function.setArgAttr(number, LLVM::LLVMDialect::getReadonlyAttrName(),
                          b.getUnitAttr());
    function.setArgAttr(number, LLVM::LLVMDialect::getAlignAttrName(),
                        b.getI64IntegerAttr(16));
  }
  return llvm::to_vector(arguments.keys());
}

FailureOr<SmallVector<int32_t>> cuda::lowerInterface(KernelOp kernel,
                                                     func::FuncOp function) {
  return InterfaceLowering(kernel, function).run();
}
