// Loads fragments with ldmatrix, and multiplies them with mma.sync.
//
// A register of an operand covers 8 rows of A, or 8 columns of B, by 16 bytes
// of the depth. Lane `4 * g + t` holds word `t` of row or column `g`. In a 16×8
// accumulator, that lane holds columns `2 * t` and `2 * t + 1` of row `g`, and
// then those of row `g + 8`.

#include "Fragments.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;
using mma::FragmentType;
using mma::Role;

/// The rows and columns of one instruction's accumulator, and its registers.
static constexpr int64_t kRows = 16, kColumns = 8, kAccumulatorRegisters = 4;
static constexpr int64_t kBlock = 8;

namespace {
/// The blocks of an operand, in the order of its registers. A has two across
/// its rows, which alternate. B has those of one instruction in a row.
struct Blocks {
  explicit Blocks(FragmentType type)
      : isA(type.getRole() == Role::A),
        blockDepth(128 / type.getElementType().getIntOrFloatBitWidth()),
        across((isA ? type.getRows() : type.getColumns()) / kBlock),
        deep((isA ? type.getColumns() : type.getRows()) / blockDepth) {}

  int64_t size() const { return across * deep; }
  /// A block's place across the depth, and along it, in elements.
  std::pair<Value, Value> locate(Emitter &b, Value block) const {
    Value fastest = b.constant(64, isA ? across : deep);
    Value first = LLVM::URemOp::create(b, block, fastest);
    Value second = LLVM::UDivOp::create(b, block, fastest);
    if (!isA)
      std::swap(first, second);
    return {LLVM::MulOp::create(b, first, b.constant(64, kBlock)),
            LLVM::MulOp::create(b, second, b.constant(64, blockDepth))};
  }

  bool isA;
  int64_t blockDepth, across, deep;
};

struct TensorCores : MatrixUnit {
  bool takes(FragmentType type) const override;
  LLVM::LLVMArrayType getRegisters(FragmentType type) const override;
  Registers load(Emitter &b, mma::LoadOp op, Value first) const override;
  void store(Emitter &b, mma::StoreOp op, Value first,
             ValueRange sum) const override;
  Registers multiply(Emitter &b, mma::MultiplyOp op, ValueRange left,
                     ValueRange right, ValueRange sum) const override;
};
} // namespace

bool TensorCores::takes(FragmentType type) const {
  Type element = type.getElementType();
  bool hasRows = type.getRows() == kRows;
  bool hasColumns = llvm::is_contained({8, 16}, type.getColumns());
  if (type.getRole() == Role::Sum)
    return element.isF32() && hasRows && hasColumns;
  bool isA = type.getRole() == Role::A;
  int64_t depth = isA ? type.getColumns() : type.getRows();
  bool isNarrow = element.isF16() || element.isBF16();
  return (isA ? hasRows : hasColumns) &&
         (depth == 8 ? isNarrow || element.isF32() : depth == 16 && isNarrow);
}

LLVM::LLVMArrayType TensorCores::getRegisters(FragmentType type) const {
  Type element = type.getElementType();
  int64_t bits =
      type.getMatrix().getNumElements() * element.getIntOrFloatBitWidth();
  return LLVM::LLVMArrayType::get(type.getRole() == Role::Sum
                                      ? element
                                      : IntegerType::get(type.getContext(), 32),
                                  bits / 32 / kWarpSize);
}

/// Calls an intrinsic that has `count` results of one type.
static SmallVector<Value> callFor(Emitter &b, const Twine &name, int64_t count,
                                  Type type, ValueRange arguments) {
  if (count == 1)
    return {b.call(name, type, arguments)};
  Type all = LLVM::LLVMStructType::getLiteral(b.getContext(),
                                              SmallVector<Type>(count, type));
  return unpack(b, b.call(name, all, arguments));
}

Registers TensorCores::load(Emitter &b, mma::LoadOp op, Value first) const {
  Blocks blocks(op.getType());
  Type element = op.getType().getElementType(), i32 = b.getI32Type();
  auto stride = static_cast<int64_t>(op.getStride());
  bool linesRunAlongDepth = blocks.isA != op.getTransposed();
  // The address of an element of a block, by its line and its place in that.
  auto emitAddress = [&](Value block, Value line, Value place) {
    auto [down, along] = blocks.locate(b, block);
    if (!linesRunAlongDepth)
      std::swap(down, along);
    return b.advance(first, element,
                     b.scale(LLVM::AddOp::create(b, down, line), stride,
                             LLVM::AddOp::create(b, along, place)));
  };

  SmallVector<Value> registers;
  if (linesRunAlongDepth || !element.isF32()) {
    // Each group of eight lanes names the lines of one block.
    auto [group, line] = splitLane(b, kBlock);
    Value block = LLVM::URemOp::create(b, group, b.constant(64, blocks.size()));
    registers = callFor(b,
                        "ldmatrix.sync.aligned.m8n8.x" + Twine(blocks.size()) +
                            (linesRunAlongDepth ? ".b16" : ".trans.b16"),
                        blocks.size(), i32,
                        emitAddress(block, line, b.constant(64, 0)));
  } else {
    // ldmatrix transposes only 16-bit elements.
    auto [place, line] = splitLane(b, 4);
    for (int64_t block = 0; block < blocks.size(); ++block)
      registers.push_back(LLVM::LoadOp::create(
          b, i32, emitAddress(b.constant(64, block), line, place)));
  }
  if (element.isF32())
    for (Value &bits : registers)
      bits = b.call("f2tf32.rna", i32,
                    LLVM::BitcastOp::create(b, element, bits).getResult());
  return registers;
}

Registers TensorCores::multiply(Emitter &b, mma::MultiplyOp op, ValueRange left,
                                ValueRange right, ValueRange sum) const {
  Type element = op.getA().getType().getElementType();
  Blocks blocks(op.getB().getType());
  std::string name = llvm::formatv("mma.m16n8k{0}.row.col.{1}",
                                   op.getA().getType().getColumns(),
                                   element.isF16()    ? "f32.f32"
                                   : element.isBF16() ? "bf16"
                                                      : "tf32");
  SmallVector<Value> results;
  for (int64_t part = 0; part < blocks.across; ++part) {
    Registers operands = left;
    llvm::append_range(operands, right.slice(part * blocks.deep, blocks.deep));
    if (element.isF16())
      for (Value &pair : operands)
        pair = LLVM::BitcastOp::create(b, VectorType::get(2, element), pair);
    llvm::append_range(operands, sum.slice(part * kAccumulatorRegisters,
                                           kAccumulatorRegisters));
    results.append(
        callFor(b, name, kAccumulatorRegisters, b.getF32Type(), operands));
  }
  return results;
}

void TensorCores::store(Emitter &b, mma::StoreOp op, Value first,
                        ValueRange sum) const {
  auto stride = static_cast<int64_t>(op.getStride());
  auto [row, pair] = splitLane(b, 4);
  Type f32 = b.getF32Type();
  first = b.advance(first, f32,
                    b.scale(row, stride, b.scale(pair, 2, b.constant(64, 0))));
  for (auto [number, value] : llvm::enumerate(sum)) {
    auto own = static_cast<int64_t>(number);
    int64_t offset = own / kAccumulatorRegisters * kColumns +
                     own / 2 % 2 * kBlock * stride + own % 2;
    // The back end joins the two stores of a pair.
    LLVM::StoreOp::create(b, value,
                          b.advance(first, f32, b.constant(64, offset)),
                          own % 2 == 0 ? 8 : 4);
  }
}

const MatrixUnit &cuda::getTensorCores() {
  static const TensorCores unit;
  return unit;
}
