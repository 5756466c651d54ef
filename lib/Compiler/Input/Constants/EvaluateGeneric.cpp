// Evaluates a generic: as a strided copy if it only moves data, otherwise as a
// loop nest.

#include "Evaluation.h"

#include "Blobs.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace sluice;
using Instruction = LoopNest::Instruction;

namespace {

/// An op may always take this many scalar steps, and some more for each stored
/// element that it reads. So folding takes time in proportion to the size of
/// the input.
constexpr double kFreeSteps = 1 << 22, kStepsPerElement = 32;

/// Adds `scale * expression` to `form`. False if the expression is not linear.
bool accumulate(AffineExpr expression, int64_t scale, LinearForm &form) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expression)) {
    form.offset += scale * constant.getValue();
    return true;
  }
  if (auto loop = dyn_cast<AffineDimExpr>(expression)) {
    form.steps[loop.getPosition()] += scale;
    return true;
  }
  auto binary = dyn_cast<AffineBinaryOpExpr>(expression);
  if (expression.getKind() == AffineExprKind::Add)
    return accumulate(binary.getLHS(), scale, form) &&
           accumulate(binary.getRHS(), scale, form);
  auto factor = expression.getKind() == AffineExprKind::Mul
                    ? dyn_cast<AffineConstantExpr>(binary.getRHS())
                    : nullptr;
  return factor && accumulate(binary.getLHS(), scale * factor.getValue(), form);
}

std::string getScalarOpName(Operation &op) {
  std::string name = op.getName().getStringRef().str();
  if (auto comparison = dyn_cast<arith::CmpIOp>(op))
    return name + "." + stringifyEnum(comparison.getPredicate()).str();
  if (auto comparison = dyn_cast<arith::CmpFOp>(op))
    return name + "." + stringifyEnum(comparison.getPredicate()).str();
  auto truncation = dyn_cast<arith::TruncFOp>(op);
  return truncation && truncation.getRoundingmode() ? "" : name;
}

class Evaluator {
public:
  explicit Evaluator(linalg::GenericOp op) : op(op) {}

  std::vector<TensorData> run() {
    if (!translateLoops() || !translateBody() || !isWorthwhile())
      return {};
    std::vector<TensorData> results;
    for (OpOperand &init : op.getDpsInitsMutable())
      results.emplace_back(cast<RankedTensorType>(init.get().getType()));
    if (copy(results))
      return results;

    for (auto [init, result, yielded] :
         llvm::zip_equal(op.getDpsInitsMutable(), results,
                         op.getBody()->getTerminator()->getOperands())) {
      ArrayRef<int64_t> shape = op.getShape(&init);
      LinearForm form = *getForm(op.getMatchingIndexingMap(&init), shape,
                                 getRowMajorSteps(shape));
      if (op.getNumReductionLoops() > 0 ||
          op.payloadUsesValueFromOperand(&init))
        result.assign(*ConstantData::get(init.get()));
      // The body reads what it has accumulated so far.
      if (auto read = numbers.find(op.getMatchingBlockArgument(&init));
          read != numbers.end()) {
        nest.body[read->second].form = form;
        nest.body[read->second].data = result.getData();
      }
      nest.body.push_back({.kind = Instruction::Kind::Store,
                           .type = *getScalarType(yielded.getType()),
                           .operands = {numbers.at(yielded)},
                           .form = form,
                           .target = result.getData()});
    }
    return nest.run(getParallelFor(op.getContext()))
               ? std::move(results)
               : std::vector<TensorData>();
  }

private:
  bool translateLoops() {
    if (op.hasDynamicShape() || !op.hasPureTensorSemantics() ||
        !llvm::all_of(op->getOperands(), [](Value operand) {
          return ConstantData::get(operand).has_value();
        }))
      return false;
    for (auto [size, iterator] :
         llvm::zip_equal(op.getStaticLoopRanges(), op.getIteratorTypesArray()))
      nest.loops.push_back({size, linalg::isParallelIterator(iterator)});
    // Each result has one element for each parallel point.
    return llvm::all_of(op.getDpsInitsMutable(), [&](OpOperand &init) {
      AffineMap map = op.getMatchingIndexingMap(&init);
      return map.isProjectedPermutation() &&
             llvm::all_of(llvm::seq(op.getNumLoops()), [&](unsigned loop) {
               return map.isFunctionOfDim(loop) == nest.loops[loop].isParallel;
             });
    });
  }

  /// The place of an element as a function of the loops, if it is linear and
  /// always inside.
  std::optional<LinearForm> getForm(AffineMap map, ArrayRef<int64_t> shape,
                                    ArrayRef<int64_t> steps) {
    LinearForm form{0, std::vector<int64_t>(nest.loops.size())};
    bool isEmpty = llvm::any_of(
        nest.loops, [](LoopNest::Loop loop) { return loop.size == 0; });
    for (auto [expression, extent, step] :
         llvm::zip_equal(map.getResults(), shape, steps)) {
      LinearForm index{0, std::vector<int64_t>(nest.loops.size())};
      if (!accumulate(expression, 1, index))
        return std::nullopt;
      int64_t lowest = index.offset, highest = index.offset;
      for (auto [loop, factor] : llvm::zip_equal(nest.loops, index.steps))
        (factor < 0 ? lowest : highest) += factor * (loop.size - 1);
      if (!isEmpty && (lowest < 0 || highest >= extent))
        return std::nullopt;
      accumulate(expression, step, form);
    }
    return form;
  }

  /// The data of a constant that the body reads. It stays valid as long as the
  /// evaluator.
  std::optional<ConstantData> read(Value value) {
    std::optional<ConstantData> constant = ConstantData::get(value);
    if (!constant)
      return std::nullopt;
    auto [entry, isNew] = constants.try_emplace(value, *constant);
    if (isNew) {
      storedElements += constant->storedElements;
      // A mask is no weight, and may become one of any type.
      Type element = getElementTypeOrSelf(value);
      storedBytes +=
          constant->storedElements *
          (element.isInteger(1) ? sizeof(Scalar) : getElementBytes(element));
    }
    return entry->second;
  }

  /// Gives a number to an argument of the body or a constant scalar, unless
  /// `value` has one.
  bool load(Value value) {
    if (numbers.contains(value))
      return true;
    auto argument = dyn_cast<BlockArgument>(value);
    OpOperand *operand = argument && argument.getOwner() == op.getBody()
                             ? op.getMatchingOpOperand(argument)
                             : nullptr;
    std::optional<ConstantData> constant =
        read(operand ? operand->get() : value);
    if (!constant)
      return false;
    std::optional<LinearForm> form =
        operand ? getForm(op.getMatchingIndexingMap(operand), constant->shape,
                          constant->steps)
                : LinearForm{0, std::vector<int64_t>(nest.loops.size())};
    return form && define(value, {.kind = Instruction::Kind::Load,
                                  .form = *form,
                                  .data = constant->data});
  }

  bool define(Value value, Instruction instruction) {
    std::optional<ScalarType> type = getScalarType(value.getType());
    if (!type)
      return false;
    instruction.type = *type;
    numbers[value] = nest.body.size();
    nest.body.push_back(std::move(instruction));
    return true;
  }

  bool translateBody() {
    return llvm::all_of(*op.getBody(),
                        [&](Operation &nested) { return translate(nested); });
  }

  bool translate(Operation &nested) {
    auto extract = dyn_cast<tensor::ExtractOp>(nested);
    std::vector<unsigned> operands;
    for (Value operand : nested.getOperands().drop_front(extract ? 1 : 0)) {
      if (!load(operand))
        return false;
      operands.push_back(numbers.at(operand));
    }
    if (isa<linalg::YieldOp, arith::ConstantOp>(nested))
      return true;
    if (isa<cf::AssertOp>(nested)) {
      nest.body.push_back(
          {.kind = Instruction::Kind::Assert, .operands = operands});
      return true;
    }
    if (auto index = dyn_cast<linalg::IndexOp>(nested)) {
      LinearForm form{0, std::vector<int64_t>(nest.loops.size())};
      form.steps[index.getDim()] = 1;
      return define(index, {.kind = Instruction::Kind::Index, .form = form});
    }
    if (extract) {
      std::optional<ConstantData> table = read(extract.getTensor());
      return table && define(extract, {.kind = Instruction::Kind::Gather,
                                       .operands = operands,
                                       .form = {0, table->steps},
                                       .data = table->data,
                                       .bounds = table->shape});
    }
    ScalarOp function = findScalarOp(getScalarOpName(nested));
    return function &&
           define(nested.getResult(0), {.kind = Instruction::Kind::Compute,
                                        .operands = operands,
                                        .op = function});
  }

  bool isWorthwhile() {
    auto steps = static_cast<double>(nest.body.size());
    for (LoopNest::Loop loop : nest.loops)
      steps *= static_cast<double>(loop.size);
    return steps <= kFreeSteps + kStepsPerElement *
                                     static_cast<double>(storedElements) &&
           llvm::none_of(op->getResultTypes(), [&](Type type) {
             int64_t count = cast<ShapedType>(type).getNumElements();
             return growsTooMuch(count, storedElements) ||
                    (count > kMaxSmallElements &&
                     count * getElementBytes(getElementTypeOrSelf(type)) >
                         storedBytes);
           });
  }

  /// Computes the result by copying, if the body only passes an element on.
  bool copy(std::vector<TensorData> &results) {
    if (results.size() != 1 || nest.body.size() != 1 ||
        op.getNumReductionLoops() > 0 ||
        nest.body[0].kind != Instruction::Kind::Load)
      return false;
    OpOperand *init = op.getDpsInitOperand(0);
    const LinearForm &from = nest.body[0].form;
    LinearForm to = *getForm(op.getMatchingIndexingMap(init), op.getShape(init),
                             getRowMajorSteps(op.getShape(init)));
    std::vector<CopyLoop> loops;
    for (auto [loop, sourceStep, targetStep] :
         llvm::zip_equal(nest.loops, from.steps, to.steps))
      loops.push_back({loop.size, sourceStep, targetStep});
    results[0].copy(constants.begin()->second, from.offset, 0,
                    std::move(loops));
    return true;
  }

  linalg::GenericOp op;
  LoopNest nest;
  DenseMap<Value, unsigned> numbers;
  DenseMap<Value, ConstantData> constants;
  int64_t storedElements = 0, storedBytes = 0;
};

} // namespace

std::vector<TensorData> sluice::evaluateGeneric(linalg::GenericOp op) {
  return Evaluator(op).run();
}
