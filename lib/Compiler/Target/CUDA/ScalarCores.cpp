// Multiplies fragments of f32 with plain fused multiply-adds, so that matmuls
// which may not round to TF32 still get an MMA schedule's pipeline.
//
// Each lane has 4×4 of a 16×32 accumulator: every fourth row, and neighbouring
// columns. Bits 0 and 3 of its number choose the rows, and the others the
// columns. Neighbouring lanes then load equal addresses, which shared memory
// serves at twice the rate.

#include "Fragments.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;
using mma::FragmentType;
using mma::Role;

static constexpr int64_t kRows = 16, kColumns = 32, kSide = 4;

/// The lane's first row, and its first column.
static std::pair<Value, Value> locateLane(Emitter &b) {
  Value lane = b.read("tid.x");
  auto take = [&](int64_t first, int64_t count) -> Value {
    return LLVM::AndOp::create(
        b, LLVM::LShrOp::create(b, lane, b.constant(64, first)),
        b.constant(64, (1 << count) - 1));
  };
  return {
      b.scale(take(3, 1), 2, take(0, 1)),
      b.scale(b.scale(take(4, 1), 4, take(1, 2)), kSide, b.constant(64, 0))};
}

/// The alignment of an element, given that of the first of its run. The back
/// end then joins the accesses of a run.
static unsigned getAlignment(int64_t place, int64_t run) {
  return sizeof(float) * std::gcd(place, run);
}

namespace {
struct ScalarCores : MatrixUnit {
  static int64_t getDepth(FragmentType type) {
    return type.getRole() == Role::A   ? type.getColumns()
           : type.getRole() == Role::B ? type.getRows()
                                       : kSide;
  }

  bool takes(FragmentType type) const override {
    return type.getElementType().isF32() &&
           (type.getRole() == Role::B || type.getRows() == kRows) &&
           (type.getRole() == Role::A || type.getColumns() == kColumns) &&
           llvm::is_contained({1, 2, 4}, getDepth(type));
  }

  /// An operand's registers go along the depth first.
  LLVM::LLVMArrayType getRegisters(FragmentType type) const override {
    return LLVM::LLVMArrayType::get(type.getElementType(),
                                    kSide * getDepth(type));
  }

  Registers load(Emitter &b, mma::LoadOp op, Value first) const override {
    bool isA = op.getType().getRole() == Role::A;
    bool linesRunAlongDepth = isA != op.getTransposed();
    auto stride = static_cast<int64_t>(op.getStride());
    int64_t depth = getDepth(op.getType()),
            across = linesRunAlongDepth ? stride : 1,
            along = linesRunAlongDepth ? 1 : stride;
    auto [row, column] = locateLane(b);
    Type f32 = b.getF32Type();
    first = b.advance(first, f32,
                      b.scale(isA ? row : column, across, b.constant(64, 0)));
    Registers registers;
    for (int64_t i = 0; i < kSide; ++i)
      for (int64_t k = 0; k < depth; ++k) {
        int64_t offset = i * (isA ? kSide : 1) * across + k * along;
        registers.push_back(LLVM::LoadOp::create(
            b, f32, b.advance(first, f32, b.constant(64, offset)),
            linesRunAlongDepth ? getAlignment(k, depth)
                               : getAlignment(i, isA ? 1 : kSide)));
      }
    return registers;
  }

  void store(Emitter &b, mma::StoreOp op, Value first,
             ValueRange sum) const override {
    auto stride = static_cast<int64_t>(op.getStride());
    auto [row, column] = locateLane(b);
    Type f32 = b.getF32Type();
    first = b.advance(first, f32, b.scale(row, stride, column));
    for (int64_t i = 0; i < kSide; ++i)
      for (int64_t j = 0; j < kSide; ++j)
        LLVM::StoreOp::create(
            b, sum[i * kSide + j],
            b.advance(first, f32, b.constant(64, i * kSide * stride + j)),
            getAlignment(j, kSide));
  }

  Registers multiply(Emitter &b, mma::MultiplyOp op, ValueRange left,
                     ValueRange right, ValueRange sum) const override {
    int64_t depth = getDepth(op.getA().getType());
    Registers results = sum;
    for (int64_t k = 0; k < depth; ++k)
      for (auto [number, result] : llvm::enumerate(results))
        result = LLVM::FMAOp::create(b, left[number / kSide * depth + k],
                                     right[number % kSide * depth + k], result);
    return results;
  }
};
} // namespace

const MatrixUnit &cuda::getScalarCores() {
  static const ScalarCores unit;
  return unit;
}
