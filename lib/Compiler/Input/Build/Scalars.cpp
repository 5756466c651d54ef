// Arithmetic on single elements, of any type.

#include "Scalars.h"

#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace sluice;

bool sluice::isUnsigned(Type element) {
  return element.isUnsignedInteger() || element.isInteger(1);
}

Type sluice::toSignless(Type element) {
  if (auto integer = dyn_cast<IntegerType>(element))
    return IntegerType::get(element.getContext(), integer.getWidth());
  return element;
}

Type sluice::getWorkingType(Type element) {
  if (element.isF16() || element.isBF16())
    return Float32Type::get(element.getContext());
  if (element.isInteger(48))
    return IntegerType::get(element.getContext(), 64);
  return toSignless(element);
}

static bool isFloat(Value value) { return isa<FloatType>(value.getType()); }

static APInt getLimit(Type element, bool highest) {
  unsigned width = element.getIntOrFloatBitWidth();
  if (isUnsigned(element))
    return highest ? APInt::getMaxValue(width) : APInt::getZero(width);
  return highest ? APInt::getSignedMaxValue(width)
                 : APInt::getSignedMinValue(width);
}

Value ScalarBuilder::constant(Type type, int64_t value) {
  if (isa<FloatType>(type))
    return emit<arith::ConstantOp>(getFloatAttr(type, double(value)));
  return emit<arith::ConstantOp>(getIntegerAttr(toSignless(type), value));
}

Value ScalarBuilder::constant(const APInt &value) {
  return emit<arith::ConstantOp>(
      getIntegerAttr(getIntegerType(value.getBitWidth()), value));
}

Value ScalarBuilder::constant(Type type, const APFloat &value) {
  APFloat rounded = value;
  bool losesInfo = false;
  rounded.convert(cast<FloatType>(type).getFloatSemantics(),
                  APFloat::rmNearestTiesToEven, &losesInfo);
  return emit<arith::ConstantOp>(getFloatAttr(type, rounded));
}

Value ScalarBuilder::add(Value a, Value b) {
  return isFloat(a) ? emit<arith::AddFOp>(a, b) : emit<arith::AddIOp>(a, b);
}

Value ScalarBuilder::subtract(Value a, Value b) {
  return isFloat(a) ? emit<arith::SubFOp>(a, b) : emit<arith::SubIOp>(a, b);
}

Value ScalarBuilder::multiply(Value a, Value b) {
  return isFloat(a) ? emit<arith::MulFOp>(a, b) : emit<arith::MulIOp>(a, b);
}

Value ScalarBuilder::isGreater(Type element, Value a, Value b, bool orEqual) {
  if (isFloat(a))
    return emit<arith::CmpFOp>(
        orEqual ? arith::CmpFPredicate::OGE : arith::CmpFPredicate::OGT, a, b);
  if (isUnsigned(element))
    return emit<arith::CmpIOp>(orEqual ? Predicate::uge : Predicate::ugt, a, b);
  return emit<arith::CmpIOp>(orEqual ? Predicate::sge : Predicate::sgt, a, b);
}

Value ScalarBuilder::getNeutral(const Extremum &extremum) {
  auto type = dyn_cast<FloatType>(extremum.element);
  if (!type)
    return constant(getLimit(extremum.element, !extremum.isMaximum));
  const llvm::fltSemantics &semantics = type.getFloatSemantics();
  return constant(type, extremum.ignoresNan
                            ? APFloat::getQNaN(semantics)
                            : APFloat::getInf(semantics, extremum.isMaximum));
}

Value ScalarBuilder::choose(const Extremum &extremum, Value a, Value b) {
  using enum arith::AtomicRMWKind;
  auto [maximum, minimum] = std::pair(maxs, mins);
  if (isFloat(a))
    std::tie(maximum, minimum) = extremum.ignoresNan
                                     ? std::pair(maxnumf, minnumf)
                                     : std::pair(maximumf, minimumf);
  else if (isUnsigned(extremum.element))
    std::tie(maximum, minimum) = std::pair(maxu, minu);
  return arith::getReductionOp(extremum.isMaximum ? maximum : minimum, *this,
                               getLoc(), a, b);
}

/// A NaN becomes 0. No value that `arith` leaves undefined is converted.
Value ScalarBuilder::roundToInteger(Value value, Type to) {
  value = convert(value, getWorkingType(value.getType()));
  auto type = cast<FloatType>(value.getType());
  Value isNumber = emit<arith::CmpFOp>(arith::CmpFPredicate::ORD, value, value);
  value = emit<math::RoundEvenOp>(
      emit<arith::SelectOp>(isNumber, value, constant(type, 0)));

  auto getBound = [&](bool highest) {
    APFloat bound(type.getFloatSemantics());
    APFloat::opStatus status = bound.convertFromAPInt(
        getLimit(to, highest), !isUnsigned(to), APFloat::rmTowardZero);
    return std::pair(constant(type, bound), status == APFloat::opOK);
  };
  Value lowest = getBound(false).first;
  auto [highest, isExact] = getBound(true);
  // Selects are cheaper than a maximum and a minimum, which heed NaN.
  Value isAbove = isGreater(type, value, highest);
  Value inside =
      emit<arith::SelectOp>(isGreater(type, lowest, value), lowest, value);
  inside = emit<arith::SelectOp>(isAbove, highest, inside);
  unsigned width = to.getIntOrFloatBitWidth();
  Type word = getIntegerType(width <= 32 ? 32 : 64);
  Value result = convert(isUnsigned(to) && width >= 32
                             ? emit<arith::FPToUIOp>(word, inside)
                             : emit<arith::FPToSIOp>(word, inside),
                         to);
  if (isExact)
    return result;
  return emit<arith::SelectOp>(isAbove, constant(getLimit(to, true)), result);
}

Value ScalarBuilder::convert(Value value, Type from, Type to) {
  Type type = toSignless(to);
  if (value.getType() == type)
    return value;
  if (type.isInteger(1)) {
    Value zero = constant(from, 0);
    return isFloat(value)
               ? emit<arith::CmpFOp>(arith::CmpFPredicate::UNE, value, zero)
               : emit<arith::CmpIOp>(Predicate::ne, value, zero);
  }
  bool narrows = type.getIntOrFloatBitWidth() < from.getIntOrFloatBitWidth();
  if (isFloat(value)) {
    if (!isa<FloatType>(type))
      return roundToInteger(value, to);
    if (type.getIntOrFloatBitWidth() == from.getIntOrFloatBitWidth())
      return convert(convert(value, getF32Type()), to);
    return narrows ? emit<arith::TruncFOp>(type, value)
                   : emit<arith::ExtFOp>(type, value);
  }
  if (isa<FloatType>(type))
    return isUnsigned(from) ? emit<arith::UIToFPOp>(type, value)
                            : emit<arith::SIToFPOp>(type, value);
  if (narrows)
    return emit<arith::TruncIOp>(type, value);
  return isUnsigned(from) ? emit<arith::ExtUIOp>(type, value)
                          : emit<arith::ExtSIOp>(type, value);
}

Value ScalarBuilder::saturate(Value value, Type to) {
  unsigned width = value.getType().getIntOrFloatBitWidth();
  auto getBound = [&](bool highest) {
    APInt limit = getLimit(to, highest);
    return constant(isUnsigned(to) ? limit.zext(width) : limit.sext(width));
  };
  value = emit<arith::MaxSIOp>(value, getBound(false));
  if (to.getIntOrFloatBitWidth() == width)
    return value;
  return emit<arith::TruncIOp>(toSignless(to),
                               emit<arith::MinSIOp>(value, getBound(true)));
}

Value ScalarBuilder::scale(Value value, Value multiplier, Value shift,
                           bool roundsTwice) {
  Type wide = getI64Type();
  Value places = convert(shift, wide), one = constant(wide, 1);
  Value half = emit<arith::ShRUIOp>(emit<arith::ShLIOp>(one, places), one);
  Value extended = convert(value, wide);
  Value sum = add(multiply(extended, convert(multiplier, wide)), half);
  if (roundsTwice) {
    Type type = value.getType();
    Value isLong =
        isGreater(shift.getType(), shift, constant(shift.getType(), 31));
    Value step = emit<arith::ShLIOp>(convert(isLong, wide), constant(wide, 30));
    Value isNegative = isGreater(type, constant(type, 0), value);
    Value back = subtract(constant(wide, 0), step);
    sum = add(sum, emit<arith::SelectOp>(isNegative, back, step));
  }
  return emit<arith::ShRSIOp>(sum, places);
}
