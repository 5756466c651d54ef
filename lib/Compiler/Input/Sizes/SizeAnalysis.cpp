// Derives and compares the polynomials of sizes.

#include "SizeAnalysis.h"

#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

#include <numeric>

using namespace mlir;
using namespace sluice;
using Predicate = arith::CmpIPredicate;

/// The largest coefficient in a polynomial that is taken not to overflow.
static constexpr int64_t kMaxCoefficient = 1 << 24;
/// What each term of such a polynomial is taken to stay below.
static constexpr int64_t kMaxTerm = 1LL << 58;

Polynomial SizeAnalysis::get(OpFoldResult value) {
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return *constant;
  return lookUp({cast<Value>(value), kScalar});
}

Polynomial SizeAnalysis::get(Value tensor, int64_t dimension) {
  int64_t size = cast<ShapedType>(tensor.getType()).getDimSize(dimension);
  return ShapedType::isStatic(size) ? Polynomial(size)
                                    : lookUp({tensor, dimension});
}

SmallVector<Polynomial> SizeAnalysis::getShape(Value tensor) {
  return llvm::map_to_vector(
      llvm::seq(cast<ShapedType>(tensor.getType()).getRank()),
      [&](int64_t dimension) { return get(tensor, dimension); });
}

Polynomial SizeAnalysis::lookUp(Key key) {
  if (auto found = known.find(key); found != known.end())
    return substitute(found->second);
  auto [value, dimension] = key;
  bool isScalar = dimension == kScalar;
  auto result = dyn_cast<OpResult>(value);
  Polynomial polynomial = !result    ? Polynomial::invalid()
                          : isScalar ? deriveScalar(result.getOwner())
                                     : deriveSize(result, dimension);
  if (!polynomial.isValid()) {
    bool isSize = !isScalar || (result && yieldsSize(result.getOwner()));
    polynomial = Polynomial::variable(variables.size());
    variables.push_back(
        {key, isSize, std::nullopt, isScalar ? value : Value()});
  }
  return known[key] = polynomial;
}

Polynomial SizeAnalysis::deriveScalar(Operation *op) {
  auto operand = [&](unsigned position) {
    return get(op->getOperand(position));
  };
  auto choose = [&](std::optional<bool> first, unsigned position) {
    return first ? operand(*first ? position : position + 1)
                 : Polynomial::invalid();
  };
  auto isFirstLarger = [&]() -> std::optional<bool> {
    if (isAtLeast(operand(0), operand(1)))
      return true;
    return isAtLeast(operand(1), operand(0)) ? std::optional(false)
                                             : std::nullopt;
  };
  return TypeSwitch<Operation *, Polynomial>(op)
      .Case([&](arith::AddIOp) { return operand(0) + operand(1); })
      .Case([&](arith::SubIOp) { return operand(0) - operand(1); })
      .Case([&](arith::MulIOp) { return operand(0) * operand(1); })
      .Case<arith::DivSIOp, arith::DivUIOp, arith::FloorDivSIOp,
            arith::CeilDivSIOp>([&](auto) {
        // Where the divisor is zero the op has no value, so the quotient serves
        // as well as any.
        return isAtLeast(operand(0), 0) && isAtLeast(operand(1), 0)
                   ? operand(0).divideExactly(operand(1))
                   : Polynomial::invalid();
      })
      .Case<arith::IndexCastOp, arith::IndexCastUIOp>([&](auto cast) {
        return isTracked(cast.getIn().getType()) ? operand(0)
                                                 : Polynomial::invalid();
      })
      .Case([&](arith::ExtUIOp extension) {
        Value in = extension.getIn();
        std::optional<bool> bit =
            in.getType().isInteger(1) ? decide(in) : std::nullopt;
        return bit ? Polynomial(*bit) : Polynomial::invalid();
      })
      .Case([&](arith::SelectOp select) {
        return choose(decide(select.getCondition()), 1);
      })
      .Case([&](arith::MaxSIOp) { return choose(isFirstLarger(), 0); })
      .Case([&](arith::MinSIOp) {
        std::optional<bool> larger = isFirstLarger();
        return choose(larger ? std::optional(!*larger) : larger, 0);
      })
      .Case([&](affine::AffineApplyOp apply) {
        return derive(apply.getMap().getResult(0), apply.getDimOperands(),
                      apply.getSymbolOperands());
      })
      .Case([&](tensor::DimOp dim) {
        std::optional<int64_t> dimension = dim.getConstantIndex();
        return dimension && *dimension >= 0 &&
                       *dimension < dim.getSource().getType().getRank()
                   ? get(dim.getSource(), *dimension)
                   : Polynomial::invalid();
      })
      .Default(Polynomial::invalid());
}

Polynomial SizeAnalysis::derive(AffineExpr expression, ValueRange dimensions,
                                ValueRange symbols) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expression))
    return constant.getValue();
  if (auto dimension = dyn_cast<AffineDimExpr>(expression))
    return get(dimensions[dimension.getPosition()]);
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expression))
    return get(symbols[symbol.getPosition()]);
  auto binary = cast<AffineBinaryOpExpr>(expression);
  Polynomial a = derive(binary.getLHS(), dimensions, symbols);
  Polynomial b = derive(binary.getRHS(), dimensions, symbols);
  if (binary.getKind() == AffineExprKind::Add)
    return a + b;
  if (binary.getKind() == AffineExprKind::Mul)
    return a * b;
  if (binary.getKind() != AffineExprKind::Mod && cannotOverflow(a) &&
      cannotOverflow(b))
    return a.divideExactly(b);
  return Polynomial::invalid();
}

Polynomial SizeAnalysis::deriveSize(OpResult tensor, int64_t dimension) {
  return TypeSwitch<Operation *, Polynomial>(tensor.getOwner())
      .Case(
          [&](tensor::EmptyOp op) { return get(op.getDynamicSize(dimension)); })
      .Case<tensor::CastOp, tensor::BitcastOp>(
          [&](auto op) { return get(op.getSource(), dimension); })
      .Case([&](tensor::ExpandShapeOp op) {
        return get(op.getMixedOutputShape()[dimension]);
      })
      .Case([&](tensor::CollapseShapeOp op) {
        Polynomial product = 1;
        ReassociationIndices group = op.getReassociationIndices()[dimension];
        for (int64_t member : group)
          product = product * get(op.getSrc(), member);
        return product;
      })
      .Case([&](tensor::ExtractSliceOp op) {
        llvm::SmallBitVector kept = op.getDroppedDims().flip();
        return get(
            op.getMixedSizes()[*std::next(kept.set_bits_begin(), dimension)]);
      })
      .Case([&](tensor::PadOp op) {
        return get(op.getSource(), dimension) +
               get(op.getMixedLowPad()[dimension]) +
               get(op.getMixedHighPad()[dimension]);
      })
      .Case([&](ScatterOp op) { return get(op.getDest(), dimension); })
      .Case([&](ScanOp op) { return get(op.getSource(), dimension); })
      .Case([&](SortOp op) {
        return dimension == 0 ? get(op.getKeys(), 0) : get(op.getCount());
      })
      .Case([&](DestinationStyleOpInterface op) {
        return get(op.getTiedOpOperand(tensor)->get(), dimension);
      })
      .Default(Polynomial::invalid());
}

Polynomial SizeAnalysis::substitute(const Polynomial &polynomial) const {
  Polynomial result;
  for (const auto &[monomial, coefficient] : polynomial.getTerms()) {
    Polynomial term = coefficient;
    for (unsigned number : monomial) {
      const std::optional<Polynomial> &replacement =
          variables[number].replacement;
      term = term * (replacement ? substitute(*replacement)
                                 : Polynomial::variable(number));
    }
    result = result + term;
  }
  return result.isValid() ? result : polynomial;
}

bool SizeAnalysis::yieldsSize(Operation *op) {
  if (isa<linalg::IndexOp, tensor::DimOp>(op))
    return true;
  if (!isa<arith::MinSIOp, arith::MaxSIOp, arith::SelectOp, arith::DivSIOp,
           arith::DivUIOp, arith::FloorDivSIOp, arith::CeilDivSIOp,
           arith::RemSIOp, arith::RemUIOp>(op))
    return false;
  return llvm::all_of(op->getOperands().take_back(2), [&](Value operand) {
    Polynomial value = get(operand);
    return isAtLeast(value, 0) &&
           value.getConstant().value_or(0) <= kMaxCoefficient;
  });
}

bool SizeAnalysis::cannotOverflow(const Polynomial &polynomial) const {
  if (!polynomial.isValid())
    return false;
  return polynomial.getConstant() ||
         llvm::all_of(polynomial.getTerms(), [&](const auto &term) {
           return term.second >= -kMaxCoefficient &&
                  term.second <= kMaxCoefficient &&
                  llvm::all_of(term.first, [&](unsigned number) {
                    return variables[number].isSize;
                  });
         });
}

bool SizeAnalysis::isAtLeast(const Polynomial &a, const Polynomial &b,
                             int64_t margin) const {
  Polynomial difference = a - b - margin;
  if (!difference.isValid())
    return false;
  if (a == b)
    return margin <= 0;
  if (!cannotOverflow(a) || !cannotOverflow(b))
    return false;
  if (auto [terms, constant] = difference.splitConstant();
      leastValues.contains(terms) && leastValues.at(terms) >= -constant)
    return true;
  // The constant term comes first.
  int64_t lowest = 0;
  for (const auto &[monomial, coefficient] : difference.getTerms()) {
    lowest += monomial.empty() ? coefficient : coefficient < 0 ? -kMaxTerm : 0;
    if (lowest < 0)
      return false;
  }
  return true;
}

std::optional<bool> SizeAnalysis::compare(Predicate predicate,
                                          const Polynomial &a,
                                          const Polynomial &b) const {
  auto either = [](bool holds, bool fails) {
    return holds || fails ? std::optional(holds) : std::nullopt;
  };
  auto compareUnsigned = [&](Predicate asSigned) {
    return isAtLeast(a, 0) && isAtLeast(b, 0) ? compare(asSigned, a, b)
                                              : std::nullopt;
  };
  switch (predicate) {
  case Predicate::eq:
    return either(a == b, isAtLeast(a, b, 1) || isAtLeast(b, a, 1));
  case Predicate::ne:
    return either(isAtLeast(a, b, 1) || isAtLeast(b, a, 1), a == b);
  case Predicate::sge:
    return either(isAtLeast(a, b), isAtLeast(b, a, 1));
  case Predicate::sgt:
    return either(isAtLeast(a, b, 1), isAtLeast(b, a));
  case Predicate::sle:
    return compare(Predicate::sge, b, a);
  case Predicate::slt:
    return compare(Predicate::sgt, b, a);
  case Predicate::uge:
    return compareUnsigned(Predicate::sge);
  case Predicate::ugt:
    return compareUnsigned(Predicate::sgt);
  case Predicate::ule:
    return compareUnsigned(Predicate::sle);
  case Predicate::ult:
    return compareUnsigned(Predicate::slt);
  }
  return std::nullopt;
}

std::optional<bool> SizeAnalysis::decide(Value condition) {
  if (assumed.contains(condition))
    return true;
  if (std::optional<int64_t> constant = getConstantIntValue(condition))
    return *constant != 0;
  auto comparison = condition.getDefiningOp<arith::CmpIOp>();
  if (!comparison || !isTracked(comparison.getLhs().getType()))
    return std::nullopt;
  return compare(comparison.getPredicate(), get(comparison.getLhs()),
                 get(comparison.getRhs()));
}

void SizeAnalysis::assume(Value condition) {
  assumed.insert(condition);
  auto comparison = condition.getDefiningOp<arith::CmpIOp>();
  if (!comparison || comparison.getPredicate() != Predicate::eq ||
      !isTracked(comparison.getLhs().getType()))
    return;
  Polynomial zero = get(comparison.getLhs()) - get(comparison.getRhs());
  if (!zero.isValid() || zero.getConstant())
    return;
  // A factor that is common to all terms can be divided out, provided that
  // nothing overflowed.
  if (cannotOverflow(zero)) {
    int64_t factor = 0;
    for (const auto &[monomial, coefficient] : zero.getTerms())
      factor = std::gcd(factor, coefficient);
    zero = zero.divideExactly(factor);
  }

  // Solve for the latest variable, if it has a term to itself and is in no
  // other.
  unsigned latest = 0;
  for (const auto &[monomial, coefficient] : zero.getTerms())
    latest = monomial.empty() ? latest : std::max(latest, monomial.back());
  auto own = zero.getTerms().find({latest});
  if (own == zero.getTerms().end() || (own->second != 1 && own->second != -1) ||
      llvm::count_if(zero.getTerms(), [&](const auto &term) {
        return llvm::is_contained(term.first, latest);
      }) != 1)
    return;
  if (Polynomial solution = Polynomial::variable(latest) - zero * own->second;
      solution.isValid())
    variables[latest].replacement = solution;
}

void SizeAnalysis::assumeAtLeast(const Polynomial &a, const Polynomial &b) {
  Polynomial difference = a - b;
  if (!difference.isValid() || !cannotOverflow(a) || !cannotOverflow(b))
    return;
  auto [terms, constant] = difference.splitConstant();
  int64_t &least = leastValues.try_emplace(terms, -constant).first->second;
  least = std::max(least, -constant);
}

void SizeAnalysis::assumeSize(const Polynomial &size) {
  if (std::optional<unsigned> number = size.getVariable())
    variables[*number].isSize = true;
  assumeAtLeast(size, 0);
}

bool SizeAnalysis::isOpaque(Value value, const Polynomial &polynomial) const {
  std::optional<unsigned> number = polynomial.getVariable();
  if (!number)
    return false;
  auto [source, dimension] = variables[*number].key;
  auto dim = value.getDefiningOp<tensor::DimOp>();
  return source == value ||
         (dim && dim.getSource() == source &&
          dim.getConstantIndex() == dimension &&
          !value.getDefiningOp()->getParentOfType<linalg::LinalgOp>());
}

Value SizeAnalysis::getValue(Variable &variable) {
  if (!variable.value) {
    auto [tensor, dimension] = variable.key;
    OpBuilder builder(tensor.getContext());
    builder.setInsertionPointAfterValue(tensor);
    variable.value =
        tensor::DimOp::create(builder, tensor.getLoc(), tensor, dimension);
  }
  return variable.value;
}

Value SizeAnalysis::materialize(OpBuilder &builder, Location loc,
                                const Polynomial &polynomial, Type type) {
  auto constant = [&](int64_t value) -> Value {
    return arith::ConstantOp::create(builder, loc,
                                     builder.getIntegerAttr(type, value));
  };
  Value sum;
  for (const auto &[monomial, coefficient] : polynomial.getTerms()) {
    Value term =
        coefficient == 1 && !monomial.empty() ? Value() : constant(coefficient);
    for (unsigned number : monomial) {
      Value factor = getValueOrCreateCastToIndexLike(
          builder, loc, type, getValue(variables[number]));
      term = term ? arith::MulIOp::create(builder, loc, factor, term) : factor;
    }
    sum = sum ? arith::AddIOp::create(builder, loc, term, sum) : term;
  }
  return sum ? sum : constant(0);
}
