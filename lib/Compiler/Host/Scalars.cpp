// Maps `arith` and `index` ops to the instructions of a host program.

#include "Scalars.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace sluice;
using format::Head;
using format::Opcode;

unsigned host::getWidth(Type type) {
  if (type.isIndex())
    return 64;
  unsigned width = type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 0;
  return width <= 64 ? width : 0;
}

/// Covers `arith` and `index`. No mnemonic has different meanings in the two.
static std::optional<Opcode> getOpcode(StringRef mnemonic) {
  return llvm::StringSwitch<std::optional<Opcode>>(mnemonic)
      .Cases({"addi", "add"}, Opcode::Add)
      .Cases({"subi", "sub"}, Opcode::Subtract)
      .Cases({"muli", "mul"}, Opcode::Multiply)
      .Cases({"andi", "and"}, Opcode::And)
      .Cases({"ori", "or"}, Opcode::Or)
      .Cases({"xori", "xor"}, Opcode::Xor)
      .Cases({"shli", "shl"}, Opcode::ShiftLeft)
      .Cases({"shrsi", "shrs"}, Opcode::ShiftRightSigned)
      .Cases({"shrui", "shru"}, Opcode::ShiftRightUnsigned)
      .Cases({"minsi", "mins"}, Opcode::MinSigned)
      .Cases({"minui", "minu"}, Opcode::MinUnsigned)
      .Cases({"maxsi", "maxs"}, Opcode::MaxSigned)
      .Cases({"maxui", "maxu"}, Opcode::MaxUnsigned)
      .Cases({"divsi", "divs"}, Opcode::DivideSigned)
      .Cases({"divui", "divu"}, Opcode::DivideUnsigned)
      .Cases({"remsi", "rems"}, Opcode::RemainderSigned)
      .Cases({"remui", "remu"}, Opcode::RemainderUnsigned)
      .Cases({"ceildivsi", "ceildivs"}, Opcode::CeilDivideSigned)
      .Cases({"ceildivui", "ceildivu"}, Opcode::CeilDivideUnsigned)
      .Cases({"floordivsi", "floordivs"}, Opcode::FloorDivideSigned)
      .Cases({"extsi", "trunci", "bitcast", "index_cast", "casts"},
             Opcode::Move)
      .Cases({"extui", "index_castui", "castu"}, Opcode::ZeroExtend)
      .Case("select", Opcode::Select)
      .Default(std::nullopt);
}

/// The orders for which a predicate holds, from its name without the prefix
/// that says signed, unsigned, ordered or unordered.
static uint8_t getOrders(StringRef predicate) {
  using enum format::Order;
  return llvm::StringSwitch<uint8_t>(predicate.take_back(2))
      .Case("eq", Equal)
      .Case("ne", Less | Greater)
      .Case("lt", Less)
      .Case("le", Less | Equal)
      .Case("gt", Greater)
      .Case("ge", Greater | Equal)
      .Default(0);
}

static Head compareIntegers(StringRef predicate) {
  return {predicate.starts_with("u") ? Opcode::CompareUnsigned
                                     : Opcode::CompareSigned,
          64, getOrders(predicate)};
}

Head host::getCheck(arith::CmpIPredicate predicate) {
  Head head = compareIntegers(stringifyEnum(predicate));
  head.opcode = head.opcode == Opcode::CompareSigned ? Opcode::CheckSigned
                                                     : Opcode::CheckUnsigned;
  return head;
}

static std::optional<Head> compareFloats(arith::CmpFOp op) {
  using enum format::Order;
  Type type = op.getLhs().getType();
  // Other float types encode NaN differently.
  if (!isa<Float16Type, BFloat16Type, Float32Type, Float64Type>(type))
    return std::nullopt;
  StringRef predicate = stringifyEnum(op.getPredicate());
  uint8_t orders = getOrders(predicate);
  if (predicate == "ord" || predicate == "true")
    orders = Less | Equal | Greater;
  if (predicate.starts_with("u") || predicate == "true")
    orders |= Unordered;
  return Head{Opcode::CompareFloat, uint8_t(host::getWidth(type)), orders};
}

std::optional<Head> host::getInstruction(Operation *op) {
  if (!isa_and_present<arith::ArithDialect, index::IndexDialect>(
          op->getDialect()) ||
      !llvm::all_of(op->getOperandTypes(), getWidth) ||
      !llvm::all_of(op->getResultTypes(), getWidth))
    return std::nullopt;
  if (auto compare = dyn_cast<arith::CmpIOp>(op))
    return compareIntegers(stringifyEnum(compare.getPredicate()));
  if (auto compare = dyn_cast<index::CmpOp>(op))
    return compareIntegers(stringifyEnum(compare.getPred()));
  if (auto compare = dyn_cast<arith::CmpFOp>(op))
    return compareFloats(compare);

  std::optional<Opcode> opcode = getOpcode(op->getName().stripDialect());
  if (!opcode)
    return std::nullopt;
  uint8_t width = getWidth(op->getResult(0).getType());
  if (opcode != Opcode::ZeroExtend)
    return Head{*opcode, width};
  // An unsigned cast of an index may also narrow it.
  uint8_t from = getWidth(op->getOperand(0).getType());
  return from < width ? Head{Opcode::ZeroExtend, from}
                      : Head{Opcode::Move, width};
}
