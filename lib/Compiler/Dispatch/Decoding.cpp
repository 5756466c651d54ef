// Traces a tensor back to the narrow weight that it is decoded from.

#include "Decoding.h"

#include "sluice/Analysis/Tensors.h"
#include "sluice/Analysis/Weights.h"
#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/LoweringConfig.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace sluice;
using linalg::GenericOp;
using Digits = Decoding::Digits;

/// A decoding is repeated for each use of an element, so it must be short.
static constexpr size_t kMaxSteps = 24, kMaxBodyOps = 32;
/// The most elements that one of the weight holds. A source that is computed at
/// run time, such as a scale, must serve at least as many.
static constexpr int64_t kMaxExpansion = 8;

static ShapedType getType(Value tensor) {
  return cast<ShapedType>(tensor.getType());
}

static Digits concatenate(ArrayRef<Digits> dims) {
  Digits all;
  for (const Digits &digits : dims)
    all.append(digits);
  return all;
}

/// Whether `tensor` is a constant, or a view of one.
static bool isStored(Value tensor) {
  while (isa_and_present<tensor::CollapseShapeOp, tensor::ExpandShapeOp,
                         tensor::ExtractSliceOp>(tensor.getDefiningOp()))
    tensor = tensor.getDefiningOp()->getOperand(0);
  return matchPattern(tensor, m_Constant());
}

static bool isCheapElementwise(GenericOp op) {
  auto isCheap = [](Operation &scalar) {
    return isa<linalg::IndexOp, affine::AffineApplyOp>(scalar) ||
           (isa<arith::ArithDialect>(scalar.getDialect()) && isPure(&scalar));
  };
  return op && op.getNumResults() == 1 && isPointwise(op) &&
         !getLoweringConfig(op) && !op.hasDynamicShape() &&
         !op.payloadUsesValueFromOperand(op.getDpsInitOperand(0)) &&
         llvm::all_of(op.getInputs().getTypes(), llvm::IsaPred<TensorType>) &&
         llvm::all_of(
             op.getIndexingMapsArray(),
             [](AffineMap map) { return map.isProjectedPermutation(); }) &&
         op.getBody()->getOperations().size() <= kMaxBodyOps &&
         llvm::all_of(op.getBody()->without_terminator(), isCheap);
}

unsigned Decoding::Step::getDim(linalg::IndexOp index) const {
  return *op.getIndexingMapsArray().back().getResultPosition(
      getAffineDimExpr(index.getDim(), op.getContext()));
}

void Decoding::forEachList(function_ref<void(Digits &)> visit) {
  llvm::for_each(dims, visit);
  for (Step &step : steps)
    llvm::for_each(step.dims, visit);
}

unsigned Decoding::split(unsigned digit, int64_t radix) {
  unsigned low = radices.size();
  radices[digit] /= radix;
  radices.push_back(radix);
  forEachList([&](Digits &digits) {
    if (auto *place = llvm::find(digits, digit); place != digits.end())
      digits.insert(place + 1, low);
  });
  return low;
}

/// Deals the digits of a step out to the dimensions of `shape`. That fails for
/// a reshape such as from 2x3 to 3x2.
bool Decoding::regroup(unsigned step, ArrayRef<int64_t> shape) {
  SmallVector<Digits> groups(shape.size());
  size_t place = 0;
  for (auto [digits, size] : llvm::zip_equal(groups, shape))
    for (int64_t left = size; left > 1; left /= radices[digits.back()]) {
      unsigned digit = concatenate(steps[step].dims)[place++];
      if (radices[digit] > left && radices[digit] % left == 0)
        split(digit, radices[digit] / left);
      if (left % radices[digit] != 0)
        return false;
      digits.push_back(digit);
    }
  // Any that are left have the radix 1.
  if (!groups.empty())
    llvm::append_range(groups.back(),
                       llvm::drop_begin(concatenate(steps[step].dims), place));
  steps[step].dims = std::move(groups);
  return true;
}

/// Looks through the reshapes that give a step its tensor, and then either adds
/// steps for the inputs of the op that computes it, or makes it a source.
void Decoding::follow(unsigned step) {
  while (isa_and_present<tensor::ExpandShapeOp, tensor::CollapseShapeOp>(
      steps[step].tensor.getDefiningOp())) {
    Value source = steps[step].tensor.getDefiningOp()->getOperand(0);
    if (!getType(source).hasStaticShape() ||
        !regroup(step, getType(source).getShape()))
      break;
    steps[step].tensor = source;
  }
  auto op = steps[step].tensor.getDefiningOp<GenericOp>();
  if (!isCheapElementwise(op) ||
      steps.size() + op.getNumDpsInputs() > kMaxSteps) {
    steps[step].dims = {concatenate(steps[step].dims)};
    return;
  }
  steps[step].op = op;
  AffineMap toLoops = inversePermutation(op.getIndexingMapsArray().back());
  for (OpOperand *input : op.getDpsInputOperands()) {
    Step next{input->get(), {}};
    AffineMap map = op.getMatchingIndexingMap(input).compose(toLoops);
    for (AffineExpr dim : map.getResults())
      next.dims.push_back(steps[step].dims[*getPlainLoop(dim)]);
    steps[step].inputs.push_back(steps.size());
    steps.push_back(std::move(next));
  }
}

/// Whether all that uses one of the digits uses both, as neighbours.
bool Decoding::areInseparable(unsigned high, unsigned low) const {
  auto keepsTogether = [&](const Digits &digits) {
    const unsigned *place = llvm::find(digits, high);
    return place == digits.end() ? !llvm::is_contained(digits, low)
                                 : place + 1 != digits.end() && place[1] == low;
  };
  return llvm::all_of(steps, [&](const Step &step) {
    if (!step.op)
      return keepsTogether(step.dims.front());
    return llvm::all_of(step.op.getOps<linalg::IndexOp>(), [&](auto index) {
      return keepsTogether(step.dims[step.getDim(index)]);
    });
  });
}

void Decoding::mergeDigits() {
  for (Digits &dim : dims)
    for (size_t place = dim.size() - 1; place > 0; --place) {
      unsigned high = dim[place - 1], low = dim[place];
      if (!areInseparable(high, low))
        continue;
      radices[high] *= radices[low];
      forEachList([&](Digits &digits) { llvm::erase(digits, low); });
    }
}

bool Decoding::findWeight() {
  int64_t share =
      getType(steps.front().tensor).getNumElements() / kMaxExpansion;
  int64_t most = 0;
  for (auto [number, step] : llvm::enumerate(steps)) {
    if (step.op)
      continue;
    int64_t count = getType(step.tensor).getNumElements();
    if (!isStored(step.tensor) && count > share)
      return false;
    if (count > most) {
      most = count;
      weight = number;
    }
  }
  return most > 0 && most >= share && isStored(steps[weight].tensor) &&
         isNarrow(steps[weight].tensor.getType());
}

std::optional<Decoding> Decoding::match(Value tensor) {
  auto type = dyn_cast<RankedTensorType>(tensor.getType());
  if (!type || !type.hasStaticShape() || type.getNumElements() == 0)
    return std::nullopt;
  Decoding decoding;
  decoding.radices.assign(type.getShape().begin(), type.getShape().end());
  for (unsigned dim = 0; dim < type.getRank(); ++dim)
    decoding.dims.push_back({dim});
  decoding.steps.push_back({tensor, decoding.dims});
  for (unsigned step = 0; step < decoding.steps.size(); ++step)
    decoding.follow(step);
  auto computes = [](const Step &step) {
    return step.op && !getMovedInput(step.op);
  };
  if (llvm::none_of(decoding.steps, computes) || !decoding.findWeight())
    return std::nullopt;
  decoding.mergeDigits();

  SmallVector<Source> sources = decoding.getSources();
  for (const Digits &dim : decoding.getDims())
    if (llvm::none_of(sources, [&](const Source &source) {
          return llvm::is_contained(source.digits, dim.front());
        }))
      return std::nullopt;
  return decoding;
}

SmallVector<unsigned> Decoding::getSourceSteps() const {
  SmallVector<unsigned> numbers = {weight};
  for (auto [number, step] : llvm::enumerate(steps))
    if (!step.op && number != weight)
      numbers.push_back(number);
  return numbers;
}

SmallVector<Decoding::Source> Decoding::getSources() const {
  return llvm::map_to_vector(getSourceSteps(), [&](unsigned step) {
    return Source{steps[step].tensor, steps[step].dims.front()};
  });
}

Value Decoding::createReshaped(ImplicitLocOpBuilder &b,
                               const Source &source) const {
  ShapedType from = getType(source.tensor);
  ShapedType to = from.clone(llvm::map_to_vector(
      source.digits, [&](unsigned digit) { return radices[digit]; }));
  if (from == to)
    return source.tensor;
  auto getGroups = [](ShapedType type) {
    return SmallVector<ReassociationIndices>{
        llvm::to_vector<2>(llvm::seq(type.getRank()))};
  };
  // Through one dimension, or none if either shape has none.
  SmallVector<ReassociationIndices> none;
  bool isScalar = from.getRank() == 0 || to.getRank() == 0;
  Value flat = source.tensor;
  if (from.getRank() > !isScalar)
    flat = tensor::CollapseShapeOp::create(b, flat,
                                           isScalar ? none : getGroups(from));
  if (to.getRank() > !isScalar)
    flat = tensor::ExpandShapeOp::create(b, to, flat,
                                         isScalar ? none : getGroups(to));
  return flat;
}

/// What the body of `op` yields for one byte and one value of its only index,
/// or null if that is no constant.
static Attribute evaluate(GenericOp op, uint8_t byte, int64_t index) {
  Builder b(op);
  DenseMap<Value, Attribute> known;
  known[op.getBody()->getArgument(0)] =
      b.getI8IntegerAttr(static_cast<int8_t>(byte));
  auto lookUp = [&](Value value) {
    Attribute constant = known.lookup(value);
    if (!constant)
      matchPattern(value, m_Constant(&constant));
    return constant;
  };
  for (Operation &scalar : op.getBody()->without_terminator()) {
    SmallVector<OpFoldResult> results;
    if (isa<linalg::IndexOp>(scalar))
      results.push_back(b.getIndexAttr(index));
    else if (failed(scalar.fold(
                 llvm::map_to_vector(scalar.getOperands(), lookUp), results)) ||
             results.size() != 1)
      return {};
    auto same = dyn_cast<Value>(results.front());
    Attribute result = same ? lookUp(same) : cast<Attribute>(results.front());
    known[scalar.getResult(0)] = result;
  }
  return lookUp(op.getBody()->getTerminator()->getOperand(0));
}

/// Whether `op` gives one function of the low nibble where its index is 0, and
/// of the high nibble where that is 1.
static bool selectsNibble(GenericOp op) {
  if (op.getNumDpsInputs() != 1 ||
      !op.getBody()->getArgument(0).getType().isInteger(8) ||
      !llvm::hasSingleElement(op.getOps<linalg::IndexOp>()))
    return false;
  for (unsigned nibble = 0; nibble < 16; ++nibble) {
    Attribute value = evaluate(op, nibble, 0);
    for (unsigned other = 0; other < 16; ++other)
      if (!value || evaluate(op, other << 4 | nibble, 0) != value ||
          evaluate(op, nibble << 4 | other, 1) != value)
        return false;
  }
  return true;
}

void Decoding::pairNibblesAlong(ImplicitLocOpBuilder &b, unsigned dim,
                                ArrayRef<unsigned> unwanted) {
  Step &user = *llvm::find_if(steps, [&](const Step &step) {
    return llvm::is_contained(step.inputs, weight);
  });
  if (!user.op.hasIndexSemantics())
    return;
  Digits &selector =
      user.dims[user.getDim(*user.op.getOps<linalg::IndexOp>().begin())];
  Digits &stored = steps[weight].dims.front();
  unsigned next = getDims()[dim].back();
  if (selector.size() != 1 || radices[next] % 2 != 0 ||
      !llvm::is_contained(stored, next))
    return;
  unsigned old = selector.front();
  auto hasOld = [&](unsigned dim) {
    return llvm::is_contained(getDims()[dim], old);
  };
  if (radices[old] != 2 || llvm::is_contained(stored, old) ||
      llvm::none_of(unwanted, hasOld) || !selectsNibble(user.op))
    return;

  next = split(next, 2);
  Digits before = stored;
  Value bytes = createReshaped(b, {steps[weight].tensor, before});
  llvm::erase(stored, next);
  stored.push_back(old);
  selector = {next};

  SmallVector<AffineMap> maps;
  for (int64_t half : {0, 1})
    maps.push_back(AffineMap::get(
        stored.size(), 0,
        llvm::map_to_vector(before,
                            [&](unsigned digit) {
                              return digit == next
                                         ? b.getAffineConstantExpr(half)
                                         : b.getAffineDimExpr(
                                               llvm::find(stored, digit) -
                                               stored.begin());
                            }),
        b.getContext()));
  maps.push_back(b.getMultiDimIdentityMap(stored.size()));
  Value empty = tensor::EmptyOp::create(
      b, llvm::map_to_vector(stored, [&](unsigned d) { return radices[d]; }),
      b.getI8Type());
  auto pair = [&](ImplicitLocOpBuilder &b, ValueRange in) {
    Value four = arith::ConstantIntOp::create(b, 4, 8);
    Value mask = arith::ConstantIntOp::create(b, 15, 8);
    Value index = linalg::IndexOp::create(b, stored.size() - 1);
    Value shift = arith::MulIOp::create(
        b, arith::IndexCastOp::create(b, b.getI8Type(), index), four);
    Value low =
        arith::AndIOp::create(b, arith::ShRUIOp::create(b, in[0], shift), mask);
    Value high =
        arith::ShLIOp::create(b, arith::ShRUIOp::create(b, in[1], shift), four);
    return arith::OrIOp::create(b, low, high);
  };
  steps[weight].tensor = createGeneric(b, {bytes, bytes}, empty, maps, pair);
  mergeDigits();
}

/// `value`, extended to `type`. If shifts and masks take it out of a byte, they
/// are done in `type` too: few machines shift bytes, and both nibbles then
/// share one extension.
static Value emitExtended(ImplicitLocOpBuilder &b, Value value, Type type,
                          bool isSigned) {
  auto extend = [&](Value part) {
    return emitExtended(b, part, type, /*isSigned=*/false);
  };
  APInt mask;
  if (auto op = value.getDefiningOp<arith::AndIOp>();
      op && matchPattern(op.getRhs(), m_ConstantInt(&mask)) &&
      mask.isNonNegative())
    return arith::AndIOp::create(b, extend(op.getLhs()), extend(op.getRhs()));
  if (auto op = value.getDefiningOp<arith::ShRUIOp>(); op && !isSigned)
    return arith::ShRUIOp::create(b, extend(op.getLhs()), extend(op.getRhs()));
  auto down = value.getDefiningOp<arith::ShRSIOp>();
  auto up = down ? down.getLhs().getDefiningOp<arith::ShLIOp>() : nullptr;
  if (!up || !isSigned)
    return convertScalarToDtype(b, b.getLoc(), value, type, !isSigned);
  Value more = arith::ConstantIntOp::create(
      b, type,
      type.getIntOrFloatBitWidth() - value.getType().getIntOrFloatBitWidth());
  auto further = [&](Value shift) {
    return arith::AddIOp::create(b, extend(shift), more);
  };
  Value top =
      arith::ShLIOp::create(b, extend(up.getLhs()), further(up.getRhs()));
  return arith::ShRSIOp::create(b, top, further(down.getRhs()));
}

Value Decoding::emit(ImplicitLocOpBuilder &b, ValueRange elements,
                     function_ref<Value(unsigned)> getDigit) const {
  auto emitNumber = [&](const Digits &digits) {
    Value number = arith::ConstantIndexOp::create(b, 0);
    for (unsigned digit : digits)
      number = b.createOrFold<arith::AddIOp>(
          getDigit(digit),
          b.createOrFold<arith::MulIOp>(
              number, arith::ConstantIndexOp::create(b, radices[digit])));
    return number;
  };
  SmallVector<Value> values(steps.size());
  for (auto [step, element] : llvm::zip_equal(getSourceSteps(), elements))
    values[step] = element;
  for (unsigned number = steps.size(); number-- > 0;) {
    const Step &step = steps[number];
    if (!step.op)
      continue;
    Block *body = step.op.getBody();
    IRMapping mapping;
    for (auto [argument, input] : llvm::zip(body->getArguments(), step.inputs))
      mapping.map(argument, values[input]);
    for (Operation &scalar : body->without_terminator())
      if (auto index = dyn_cast<linalg::IndexOp>(scalar))
        mapping.map(index.getResult(),
                    emitNumber(step.dims[step.getDim(index)]));
      else if (isa<arith::ExtSIOp, arith::ExtUIOp>(scalar))
        mapping.map(scalar.getResult(0),
                    emitExtended(b,
                                 mapping.lookupOrDefault(scalar.getOperand(0)),
                                 scalar.getResult(0).getType(),
                                 isa<arith::ExtSIOp>(scalar)));
      else
        b.clone(scalar, mapping);
    values[number] =
        mapping.lookupOrDefault(body->getTerminator()->getOperand(0));
  }
  return values.front();
}
