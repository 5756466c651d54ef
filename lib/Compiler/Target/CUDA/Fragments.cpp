// Converts the ops on fragments, each by the unit that takes its type.

#include "Fragments.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;
using mma::FragmentType;

static const MatrixUnit *findUnit(FragmentType type) {
  for (const MatrixUnit *unit : {&getTensorCores(), &getScalarCores()})
    if (type.getLanes() == kWarpSize && unit->takes(type))
      return unit;
  return nullptr;
}

LogicalResult cuda::checkFragments(func::FuncOp function) {
  WalkResult result = function.walk([](Operation *op) -> WalkResult {
    for (Type type : op->getResultTypes())
      if (auto fragment = dyn_cast<FragmentType>(type);
          fragment && !findUnit(fragment))
        return emitError(op->getLoc()) << "no tensor core takes a " << type;
    // A unit must take all three.
    if (auto multiply = dyn_cast<mma::MultiplyOp>(op);
        multiply &&
        findUnit(multiply.getA().getType()) != findUnit(multiply.getType()))
      return emitError(op->getLoc())
             << "no tensor core takes these fragments together";
    return success();
  });
  return failure(result.wasInterrupted());
}

static Results pack(Emitter &b, FragmentType type, ValueRange registers) {
  Value packed = LLVM::PoisonOp::create(b, findUnit(type)->getRegisters(type));
  for (auto [number, value] : llvm::enumerate(registers))
    packed = LLVM::InsertValueOp::create(b, packed, value,
                                         static_cast<int64_t>(number));
  return {packed};
}

Registers cuda::unpack(Emitter &b, Value packed) {
  auto array = dyn_cast<LLVM::LLVMArrayType>(packed.getType());
  int64_t count =
      array ? array.getNumElements()
            : cast<LLVM::LLVMStructType>(packed.getType()).getBody().size();
  Registers registers;
  for (int64_t number = 0; number < count; ++number)
    registers.push_back(LLVM::ExtractValueOp::create(b, packed, number));
  return registers;
}

std::pair<Value, Value> cuda::splitLane(Emitter &b, int64_t divisor) {
  Value lane =
      LLVM::URemOp::create(b, b.read("tid.x"), b.constant(64, kWarpSize));
  return {LLVM::UDivOp::create(b, lane, b.constant(64, divisor)),
          LLVM::URemOp::create(b, lane, b.constant(64, divisor))};
}

void cuda::populateFragmentPatterns(LLVMTypeConverter &converter,
                                    RewritePatternSet &patterns) {
  converter.addConversion(
      [](FragmentType type) { return findUnit(type)->getRegisters(type); });
  addPattern<mma::LoadOp>(
      converter, patterns, [](Emitter &b, mma::LoadOp op, auto in) {
        FragmentType type = op.getType();
        return pack(b, type,
                    findUnit(type)->load(b, op,
                                         b.advance(in.getBuffer(),
                                                   type.getElementType(),
                                                   in.getOffset())));
      });
  addPattern<mma::MultiplyOp>(
      converter, patterns, [](Emitter &b, mma::MultiplyOp op, auto in) {
        Registers left = unpack(b, in.getA()), right = unpack(b, in.getB()),
                  sum = unpack(b, in.getSum());
        return pack(b, op.getType(),
                    findUnit(op.getType())->multiply(b, op, left, right, sum));
      });
  addPattern<mma::StoreOp>(
      converter, patterns, [](Emitter &b, mma::StoreOp op, auto in) {
        FragmentType type = op.getValue().getType();
        Value first =
            b.advance(in.getBuffer(), type.getElementType(), in.getOffset());
        findUnit(type)->store(b, op, first, unpack(b, in.getValue()));
        return Results();
      });
  addPattern<mma::ZeroOp>(
      converter, patterns, [&](Emitter &b, mma::ZeroOp op, auto) -> Results {
        return {LLVM::ZeroOp::create(b, converter.convertType(op.getType()))};
      });
  addPattern<mma::CommitOp>(converter, patterns, [](Emitter &b, auto, auto) {
    b.call("cp.async.commit.group", {});
    return Results();
  });
  addPattern<mma::WaitOp>(
      converter, patterns, [](Emitter &b, mma::WaitOp op, auto) {
        b.call("cp.async.wait.group", {}, b.constant(32, op.getPending()));
        return Results();
      });
}
