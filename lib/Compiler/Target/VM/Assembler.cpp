// Turns ops on scalars into instructions, in a kernel's code or a tile's body.

#include "Assembler.h"

#include "sluice/Codegen/OpKinds.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace sluice;
using vm::Assembler;
using vm::Opcode;
using vm::Register;

bool vm::isTile(linalg::LinalgOp op) {
  return op.getNumLoops() <= kMaxLoops &&
         op->getNumOperands() <= kMaxOperands && isRegular(op) &&
         llvm::all_of(*op.getBlock(), [](Operation &inner) {
           return inner.getNumRegions() == 0 && !isa<memref::StoreOp>(inner);
         });
}

static unsigned getWidth(Type type) {
  return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
}

std::optional<vm::Type> vm::getElementType(mlir::Type type) {
  if (type.isIntOrIndex())
    for (auto [width, element] : {std::pair(1U, Type::I1),
                                  {8, Type::I8},
                                  {16, Type::I16},
                                  {32, Type::I32},
                                  {64, Type::I64}})
      if (getWidth(type) == width)
        return element;
  return TypeSwitch<mlir::Type, std::optional<Type>>(type)
      .Case([](Float16Type) { return Type::F16; })
      .Case([](BFloat16Type) { return Type::BF16; })
      .Case([](Float32Type) { return Type::F32; })
      .Case([](Float64Type) { return Type::F64; })
      .Default([](mlir::Type) { return std::nullopt; });
}

std::optional<vm::Type> vm::getRegisterType(mlir::Type type) {
  if (type.isIntOrIndex() && getWidth(type) >= 1 && getWidth(type) <= 64)
    return Type::I64;
  return getElementType(type);
}

/// The emitter has refused any op with a type that is not the VM's.
static vm::Type typeOf(Value value) {
  return vm::getRegisterType(value.getType()).value_or(vm::Type::I64);
}

std::optional<Opcode> vm::getBinaryOpcode(Operation *op) {
  return llvm::StringSwitch<std::optional<Opcode>>(op->getName().getStringRef())
      .Case("arith.addi", Opcode::Add)
      .Case("arith.subi", Opcode::Sub)
      .Case("arith.muli", Opcode::Mul)
      .Case("arith.andi", Opcode::And)
      .Case("arith.ori", Opcode::Or)
      .Case("arith.xori", Opcode::Xor)
      .Case("arith.minsi", Opcode::MinS)
      .Case("arith.maxsi", Opcode::MaxS)
      .Case("arith.minui", Opcode::MinU)
      .Case("arith.maxui", Opcode::MaxU)
      .Case("arith.shli", Opcode::ShiftLeft)
      .Case("arith.shrsi", Opcode::ShiftRightS)
      .Case("arith.shrui", Opcode::ShiftRightU)
      .Case("arith.divsi", Opcode::DivS)
      .Case("arith.divui", Opcode::DivU)
      .Case("arith.remsi", Opcode::RemS)
      .Case("arith.remui", Opcode::RemU)
      .Case("arith.floordivsi", Opcode::FloorDivS)
      .Case("arith.ceildivsi", Opcode::CeilDivS)
      .Case("arith.ceildivui", Opcode::CeilDivU)
      .Case("math.ipowi", Opcode::Power)
      .Case("arith.addf", Opcode::AddF)
      .Case("arith.subf", Opcode::SubF)
      .Case("arith.mulf", Opcode::MulF)
      .Case("arith.divf", Opcode::DivF)
      .Case("arith.minimumf", Opcode::Minimum)
      .Case("arith.maximumf", Opcode::Maximum)
      .Case("arith.minnumf", Opcode::MinNum)
      .Case("arith.maxnumf", Opcode::MaxNum)
      .Case("math.copysign", Opcode::CopySign)
      .Case("math.fpowi", Opcode::PowerFI)
      .Default(std::nullopt);
}

Register Assembler::allocate() {
  uint32_t &total = outer ? kernel.laneRegisters : kernel.scalarRegisters;
  total = std::max(total, count + 1);
  return count++;
}

Register Assembler::constant(int64_t bits, Type type) {
  if (outer) {
    Register lanes = capture(outer->constant(bits), type);
    known[lanes] = bits;
    return lanes;
  }
  auto [entry, isNew] = constants.try_emplace(bits);
  if (isNew) {
    entry->second = allocate();
    known[entry->second] = bits;
    kernel.constants.push_back({entry->second, bits});
  }
  return entry->second;
}

Register Assembler::capture(Register scalar, Type type) {
  if (!outer)
    return scalar;
  auto [entry, isNew] = captures.try_emplace({scalar, type});
  if (isNew) {
    entry->second = allocate();
    tile->captures.push_back({entry->second, scalar, type});
    if (auto it = outer->known.find(scalar); it != outer->known.end())
      known[entry->second] = it->second;
  }
  return entry->second;
}

Register Assembler::get(Value value) {
  if (auto found = values.find(value); found != values.end())
    return found->second;
  assert(outer && "a value is used before it is defined");
  return capture(outer->get(value), typeOf(value));
}

Register Assembler::multiplyAdd(Register x, Register y, Register z) {
  auto is = [&](Register r, int64_t value) {
    return known.contains(r) && known.at(r) == value;
  };
  if (is(x, 0) || is(y, 0))
    return z;
  Register product = is(x, 1) ? y : x;
  if (known.contains(x) && known.contains(y))
    product = constant(int64_t(uint64_t(known.at(x)) * known.at(y)));
  else if (!is(x, 1) && !is(y, 1))
    product = emit(Opcode::Mul, x, y);
  return is(z, 0) ? product : emit(Opcode::Add, product, z);
}

Register Assembler::wrap(Register value, mlir::Type type) {
  unsigned width = getWidth(type);
  return width == 64 ? value : emit(Opcode::SignExtend, value, width);
}

Register Assembler::getUnsigned(Value value) {
  unsigned width = getWidth(value.getType());
  return width == 64 ? get(value) : emit(Opcode::ZeroExtend, get(value), width);
}

/// Rounds what was computed in f32 to `type`.
static Register round(Assembler &out, Register value, vm::Type type) {
  if (type != vm::Type::F16 && type != vm::Type::BF16)
    return value;
  return out.emit(Opcode::Narrow, out.emit(Opcode::Widen, value), type,
                  vm::Rounding::NearestEven);
}

Register Assembler::assembleBinary(Operation *op, Opcode opcode) {
  Value x = op->getOperand(0), y = op->getOperand(1);
  if (Type type = typeOf(x); isFloat(type)) {
    Register result = emit(opcode, get(x), get(y), type);
    bool rounds =
        isa<arith::AddFOp, arith::SubFOp, arith::MulFOp, arith::DivFOp>(op);
    return rounds ? round(*this, result, type) : result;
  }
  // Extending the sign keeps the bits' logic and both orders.
  if (opcode >= Opcode::And && opcode <= Opcode::MaxU)
    return emit(opcode, get(x), get(y));
  if (isa<arith::ShRUIOp, arith::DivUIOp, arith::RemUIOp, arith::CeilDivUIOp>(
          op)) {
    Register first = getUnsigned(x);
    return wrap(emit(opcode, first, getUnsigned(y)), x.getType());
  }
  Register first = get(x);
  return wrap(emit(opcode, first, get(y)), x.getType());
}

Register Assembler::compare(arith::CmpIOp op) {
  using enum arith::CmpIPredicate;
  auto isOneOf = [&](auto... all) {
    return ((op.getPredicate() == all) || ...);
  };
  Register x = get(op.getLhs()), y = get(op.getRhs());
  if (isOneOf(sgt, sle, ugt, ule))
    std::swap(x, y);
  Register result = emit(isOneOf(eq, ne)               ? Opcode::Equal
                         : isOneOf(slt, sle, sgt, sge) ? Opcode::LessS
                                                       : Opcode::LessU,
                         x, y);
  return isOneOf(ne, sle, sge, ule, uge)
             ? emit(Opcode::Xor, result, constant(-1))
             : result;
}

static uint32_t getRelations(arith::CmpFPredicate predicate) {
  uint32_t relations = 0;
  APFloat zero(0.0), one(1.0), nan = APFloat::getNaN(zero.getSemantics());
  for (const auto &[relation, x, y] : {std::tuple(vm::Less, zero, one),
                                       {vm::Equal, one, one},
                                       {vm::Greater, one, zero},
                                       {vm::Unordered, nan, one}})
    if (arith::applyCmpPredicate(predicate, x, y))
      relations |= relation;
  return relations;
}

static vm::Rounding getRounding(std::optional<arith::RoundingMode> mode) {
  switch (mode.value_or(arith::RoundingMode::to_nearest_even)) {
  case arith::RoundingMode::downward:
    return vm::Rounding::Down;
  case arith::RoundingMode::upward:
    return vm::Rounding::Up;
  case arith::RoundingMode::toward_zero:
    return vm::Rounding::ToZero;
  case arith::RoundingMode::to_nearest_away:
    return vm::Rounding::NearestAway;
  default:
    return vm::Rounding::NearestEven;
  }
}

void Assembler::multiplyExtended(Operation *op, bool isSigned) {
  auto extend = [&](Value value) {
    return isSigned ? get(value) : getUnsigned(value);
  };
  Register x = extend(op->getOperand(0)), y = extend(op->getOperand(1));
  mlir::Type type = op->getResult(0).getType();
  Register low = emit(Opcode::Mul, x, y);
  Register high = emit(isSigned ? Opcode::MulHighS : Opcode::MulHighU, x, y);
  if (unsigned width = getWidth(type); width < 64) {
    high = emit(Opcode::ShiftLeft, high, constant(64 - width));
    high =
        emit(Opcode::Or, high, emit(Opcode::ShiftRightU, low, constant(width)));
  }
  set(op->getResult(0), wrap(low, type));
  set(op->getResult(1), wrap(high, type));
}

std::optional<Register> Assembler::assembleCast(Operation *op) {
  Value x = op->getOperand(0), result = op->getResult(0);
  Type from = typeOf(x), to = typeOf(result);
  auto asF64 = [&] {
    return from == Type::F64 ? get(x) : emit(Opcode::Widen, get(x));
  };
  auto fit = [&](Register value) {
    return getWidth(result.getType()) < getWidth(x.getType())
               ? wrap(value, result.getType())
               : value;
  };
  return TypeSwitch<Operation *, std::optional<Register>>(op)
      .Case<arith::ExtSIOp, arith::TruncIOp, arith::IndexCastOp>(
          [&](auto) { return fit(get(x)); })
      .Case<arith::ExtUIOp, arith::IndexCastUIOp>(
          [&](auto) { return fit(getUnsigned(x)); })
      .Case([&](arith::ExtFOp) { return to == Type::F64 ? asF64() : get(x); })
      .Case([&](arith::TruncFOp trunc) {
        return emit(Opcode::Narrow, asF64(), to,
                    getRounding(trunc.getRoundingmode()));
      })
      .Case([&](arith::SIToFPOp) { return emit(Opcode::SToF, get(x), to); })
      .Case([&](arith::UIToFPOp) {
        return emit(Opcode::UToF, getUnsigned(x), to);
      })
      .Case<arith::FPToSIOp, arith::FPToUIOp>([&](auto) {
        return wrap(emit(Opcode::FToI, get(x), from), result.getType());
      })
      .Case([&](arith::BitcastOp) {
        Register bits =
            isFloat(from) ? emit(Opcode::ToBits, get(x), from) : get(x);
        return isFloat(to) ? emit(Opcode::FromBits, bits, to) : bits;
      })
      .Default([](Operation *) { return std::nullopt; });
}

static int64_t getBits(TypedAttr value) {
  if (auto integer = dyn_cast<IntegerAttr>(value))
    return integer.getValue().getSExtValue();
  APFloat number = cast<FloatAttr>(value).getValue();
  bool isInexact = false;
  if (getWidth(value.getType()) < 32)
    number.convert(APFloat::IEEEsingle(), APFloat::rmTowardZero, &isInexact);
  return int64_t(number.bitcastToAPInt().getZExtValue());
}

std::optional<Register> Assembler::assembleOne(Operation *op) {
  // Any constant but a number is poison.
  if (Attribute value; matchPattern(op, m_Constant(&value)))
    return constant(isa<IntegerAttr, FloatAttr>(value)
                        ? getBits(cast<TypedAttr>(value))
                        : 0,
                    typeOf(op->getResult(0)));
  if (op->getNumOperands() == 0)
    return std::nullopt;
  if (std::optional<Opcode> opcode = getBinaryOpcode(op))
    return assembleBinary(op, *opcode);
  if (isa<CastOpInterface>(op))
    return assembleCast(op);

  auto in = llvm::map_to_vector(op->getOperands(),
                                [&](Value value) { return get(value); });
  mlir::Type first = op->getOperand(0).getType();
  Type type = typeOf(op->getOperand(0));
  const auto *function =
      llvm::find(kFunctionOps, std::string_view(op->getName().getStringRef()));
  if (function != std::end(kFunctionOps))
    return emit(Opcode::Call, in[0], in.back(), type, function - kFunctionOps);

  auto countBits = [&](Opcode opcode) {
    return wrap(emit(opcode, in[0], getWidth(first)), first);
  };
  auto compareSize = [&](double limit, uint32_t relations) {
    Type wide = type == Type::F64 ? type : Type::F32;
    Builder b(op->getContext());
    Register bound =
        constant(getBits(b.getFloatAttr(
                     wide == Type::F64 ? first : b.getF32Type(), limit)),
                 wide);
    return emit(Opcode::CompareF, emit(Opcode::AbsF, in[0], type), bound, type,
                relations);
  };
  return TypeSwitch<Operation *, std::optional<Register>>(op)
      .Case([&](arith::CmpIOp comparison) { return compare(comparison); })
      .Case([&](arith::CmpFOp comparison) {
        return emit(Opcode::CompareF, in[0], in[1], type,
                    getRelations(comparison.getPredicate()));
      })
      .Case([&](arith::SelectOp select) {
        return emit(Opcode::Select, in[0], in[1], in[2], typeOf(select));
      })
      .Case([&](arith::NegFOp) { return emit(Opcode::NegF, in[0], type); })
      .Case([&](math::AbsFOp) { return emit(Opcode::AbsF, in[0], type); })
      .Case([&](math::SqrtOp) {
        return round(*this, emit(Opcode::Sqrt, in[0], type), type);
      })
      .Case([&](math::FmaOp) {
        return emit(Opcode::Fma, in[0], in[1], in[2], type);
      })
      .Case([&](math::ClampFOp) {
        return emit(Opcode::Maximum, emit(Opcode::Minimum, in[0], in[2], type),
                    in[1], type);
      })
      .Case([&](math::AbsIOp) {
        Register negated = emit(Opcode::Sub, constant(0), in[0]);
        return wrap(emit(Opcode::MaxS, in[0], negated), first);
      })
      .Case([&](math::CountLeadingZerosOp) {
        return countBits(Opcode::LeadingZeros);
      })
      .Case([&](math::CountTrailingZerosOp) {
        return countBits(Opcode::TrailingZeros);
      })
      .Case([&](math::CtPopOp) { return countBits(Opcode::CountOnes); })
      .Case([&](math::IsNaNOp) { return compareSize(INFINITY, Unordered); })
      .Case([&](math::IsInfOp) { return compareSize(INFINITY, Equal); })
      .Case([&](math::IsFiniteOp) { return compareSize(INFINITY, Less); })
      .Case([&](math::IsNormalOp) {
        APFloat smallest = APFloat::getSmallestNormalized(
            cast<FloatType>(first).getFloatSemantics());
        Register finite = compareSize(INFINITY, Less);
        return emit(Opcode::And, finite,
                    compareSize(smallest.convertToDouble(), Greater | Equal));
      })
      .Default([](Operation *) { return std::nullopt; });
}

LogicalResult Assembler::assemble(Operation *op) {
  if (!llvm::all_of(op->getOperandTypes(), getRegisterType) ||
      !llvm::all_of(op->getResultTypes(), getRegisterType))
    return failure();
  if (isa<arith::MulSIExtendedOp, arith::MulUIExtendedOp>(op)) {
    multiplyExtended(op, isa<arith::MulSIExtendedOp>(op));
  } else if (auto add = dyn_cast<arith::AddUIExtendedOp>(op)) {
    Register sum = assembleBinary(op, Opcode::Add);
    set(add.getSum(), sum);
    set(add.getOverflow(), emit(Opcode::LessU, sum, get(add.getLhs())));
  } else if (auto both = dyn_cast<math::SincosOp>(op)) {
    Register x = get(both.getOperand());
    Type type = typeOf(both.getOperand());
    set(both.getSin(), emit(Opcode::Call, x, x, type, Function::Sin));
    set(both.getCos(), emit(Opcode::Call, x, x, type, Function::Cos));
  } else {
    std::optional<Register> result =
        op->getNumResults() == 1 ? assembleOne(op) : std::nullopt;
    if (!result)
      return failure();
    set(op->getResult(0), *result);
  }
  return success();
}
