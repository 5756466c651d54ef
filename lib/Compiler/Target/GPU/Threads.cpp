// A workgroup's threads, and the memory that they share.

#include "sluice/Target/GPU/Threads.h"

#include "sluice/Dialect/LoweringConfig.h"
#include "sluice/Target/GPU/MMA/Dialect.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace mlir;
using namespace sluice;

static constexpr StringLiteral kBlockSizeName =
    gpu::GPUDialect::KnownBlockSizeAttrHelper::getNameStr();

int64_t simt::getThreadCount(func::FuncOp function) {
  auto sizes = function->getAttrOfType<DenseI32ArrayAttr>(kBlockSizeName);
  return sizes && !sizes.empty() ? std::max(sizes[0], 1) : 1;
}

void simt::setThreadCount(func::FuncOp function, int64_t count) {
  function->setAttr(kBlockSizeName, DenseI32ArrayAttr::get(
                                        function.getContext(),
                                        {static_cast<int32_t>(count), 1, 1}));
}

int64_t simt::readConfig(Operation *op, StringRef method) {
  auto config = op->getAttrOfType<DeclaredConfigAttr>(kLoweringConfigName);
  return config ? config.getInteger(config.getBoundField(method, "")) : 0;
}

int64_t simt::getTeamSize(Operation *op) {
  return readConfig(op, "getTeamSize");
}

bool simt::isThreadLoop(Operation *op) {
  auto loop = dyn_cast<scf::ForallOp>(op);
  return loop && loop.getMapping() &&
         llvm::any_of(*loop.getMapping(),
                      llvm::IsaPred<gpu::GPUThreadMappingAttr>);
}

bool simt::synchronizes(Operation *op) {
  WalkResult walked = op->walk([](Operation *inner) {
    return isa<gpu::BarrierOp, mma::StreamOp>(inner) ? WalkResult::interrupt()
                                                     : WalkResult::advance();
  });
  return walked.wasInterrupted();
}

Value simt::emitThreadId(LocBuilder &b, int64_t threadCount) {
  if (threadCount == 1)
    return emitIndex(b, 0);
  return gpu::ThreadIdOp::create(b, gpu::Dimension::x,
                                 b.getIndexAttr(threadCount));
}

Value simt::emitSharedBuffer(LocBuilder &b, ArrayRef<int64_t> shape,
                             Type element) {
  auto space = b.getAttr<gpu::AddressSpaceAttr>(gpu::AddressSpace::Workgroup);
  return memref::AllocOp::create(
      b, MemRefType::get(shape, element, AffineMap(), space));
}

bool simt::isShared(MemRefType type) {
  return gpu::GPUDialect::hasWorkgroupMemoryAddressSpace(type);
}

std::optional<int64_t> simt::getUpperBound(OpFoldResult value) {
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return constant;
  return ValueBoundsConstraintSet::computeConstantBound(
      presburger::BoundType::UB, value, nullptr, /*closedUB=*/true);
}

Value simt::emitIndex(LocBuilder &b, int64_t value) {
  return arith::ConstantIndexOp::create(b, value);
}

Value simt::emitIndex(LocBuilder &b, OpFoldResult value) {
  return getValueOrCreateConstantIndexOp(b, b.getLoc(), value);
}

Value simt::emitScaled(LocBuilder &b, Value value, int64_t factor,
                       Value offset) {
  return b.createOrFold<arith::AddIOp>(
      b.createOrFold<arith::MulIOp>(value, emitIndex(b, factor)), offset);
}

SmallVector<Value> simt::emitDigits(LocBuilder &b, Value number,
                                    ValueRange radices) {
  SmallVector<Value> digits(radices.size());
  for (size_t i = radices.size(); i-- > 1;) {
    digits[i] = b.createOrFold<arith::RemUIOp>(number, radices[i]);
    number = b.createOrFold<arith::DivUIOp>(number, radices[i]);
  }
  if (!digits.empty())
    digits[0] = number;
  return digits;
}
