// Builds branches and loops, and finds the shapes of what they yield.

#include "Builder.h"

#include "Builders.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::onnx;

static void expectAlike(const Tensor &a, const Tensor &b, const Twine &what) {
  expect(a.value && b.value, what + " must be tensors");
  expect(a.element == b.element && a.getRank() == b.getRank(),
         what + " must keep their types and their ranks");
}

/// The type of `like` with the sizes that are known. Some may not exist.
static RankedTensorType getPartialType(const Tensor &like, const Shape &shape) {
  return RankedTensorType::get(
      llvm::map_to_vector(shape,
                          [](const Number &size) {
                            return size.getInteger().value_or(
                                ShapedType::kDynamic);
                          }),
      toSignless(like.element));
}

/// `value`, with its own sizes wherever `shape` has none.
static Tensor complete(onnx::Builder &b, Value value, const Tensor &like,
                       Shape shape) {
  for (auto [dimension, size] : llvm::enumerate(shape))
    if (!size.exists())
      size =
          Number(b, b.emit<tensor::DimOp>(value, dimension), b.getIndexType());
  return b.wrap(value, like, shape);
}

Tensors onnx::Builder::branch(const Number &condition,
                              function_ref<Tensors()> taken,
                              function_ref<Tensors()> otherwise) {
  if (std::optional<int64_t> known = condition.getInteger())
    return *known ? taken() : otherwise();
  // The results' types are known only once both sides are built.
  Location loc = getLoc();
  auto draft = scf::IfOp::create(*this, TypeRange(), condition.value,
                                 /*addThenBlock=*/true, /*addElseBlock=*/true);
  Tensors sides[2];
  SmallVector<Shape> shapes[2];
  for (unsigned side : {0, 1}) {
    setInsertionPointToEnd(&draft.getRegion(side).front());
    try {
      sides[side] = side == 0 ? taken() : otherwise();
    } catch (const Refusal &refusal) {
      if (!refusal.failsAlways)
        throw;
      // The model may never take this side.
      trials.push_back(draft);
      setInsertionPointToEnd(draft->getBlock());
      startNode("a branch", refusal.loc ? Location(refusal.loc) : loc, {});
      require(side == 0 ? !condition : condition, refusal.why);
      return side == 0 ? otherwise() : taken();
    }
    for (const Tensor &result : sides[side])
      shapes[side].push_back(getShape(result));
  }
  setLoc(loc);
  expect(sides[0].size() == sides[1].size(),
         "its branches differ in their numbers of results");
  setInsertionPointAfter(draft);
  SmallVector<Type> types;
  for (auto [first, second, shape, other] :
       llvm::zip_equal(sides[0], sides[1], shapes[0], shapes[1])) {
    expectAlike(first, second, "the results of its branches");
    for (auto [size, twin] : llvm::zip_equal(shape, other))
      if (size.value != twin.value || size.literal != twin.literal)
        size = {};
    types.push_back(getPartialType(first, shape));
  }

  auto op = scf::IfOp::create(*this, types, condition.value,
                              /*addThenBlock=*/false, /*addElseBlock=*/false);
  for (unsigned side : {0, 1}) {
    op.getRegion(side).takeBody(draft.getRegion(side));
    setInsertionPointToEnd(&op.getRegion(side).front());
    SmallVector<Value> yielded;
    for (auto [result, type] : llvm::zip_equal(sides[side], types))
      yielded.push_back(castTensor(*this, loc, result.value, type));
    scf::YieldOp::create(*this, yielded);
  }
  draft.erase();
  setInsertionPointToEnd(op->getBlock());
  Tensors results;
  for (auto [value, like, shape] :
       llvm::zip_equal(op.getResults(), sides[0], shapes[0]))
    results.push_back(complete(*this, value, like, shape));
  return results;
}

namespace sluice::onnx {
/// A loop carries its counter, its condition, its tensors, and for each output
/// a stack that has room for some more iterations.
class LoopBuilder {
public:
  using Body = function_ref<Iteration(const Number &, ArrayRef<Tensor>)>;

  LoopBuilder(Builder &b, Number count, Number starts, ArrayRef<Tensor> carried)
      : b(b), loc(b.getLoc()), count(count), starts(starts), initial(carried),
        numCarried(carried.size()) {
    for (const Tensor &tensor : carried)
      shapes.push_back(b.getShape(tensor));
  }

  Tensors build(Body body);

private:
  void begin();
  Tensors getTensors(ValueRange values);
  bool settleShapes(const Iteration &iteration);
  void addStacks(ArrayRef<Tensor> outputs);
  Tensor push(const Tensor &stack, const Tensor &output, const Number &i,
              bool runsToCount);

  Builder &b;
  Location loc;
  Number count, starts;
  Tensors initial;
  size_t numCarried;
  /// A size that changes from one iteration to the next does not exist.
  SmallVector<Shape> shapes;
  scf::WhileOp op;
};
} // namespace sluice::onnx

/// Builds all but the body, and goes there.
void LoopBuilder::begin() {
  SmallVector<Value> values = {b.getValue(0, b.getIndexType()),
                               b.getValue(starts, b.getI1Type())};
  for (auto [tensor, shape] : llvm::zip_equal(initial, shapes))
    values.push_back(
        castTensor(b, loc, tensor.value, getPartialType(tensor, shape)));
  SmallVector<Type> types(ValueRange(values).getTypes());
  SmallVector<Location> locs(types.size(), loc);
  op = scf::WhileOp::create(b, types, values);
  ValueRange now =
      b.createBlock(&op.getBefore(), {}, types, locs)->getArguments();
  Number goesOn(b, now[1], b.getI1Type());
  if (count.exists())
    goesOn = goesOn & (Number(b, now[0], b.getIndexType()) < count);
  scf::ConditionOp::create(b, b.getValue(goesOn, b.getI1Type()), now);
  b.createBlock(&op.getAfter(), {}, types, locs);
}

Tensors LoopBuilder::getTensors(ValueRange values) {
  Tensors tensors;
  for (auto [value, like, shape] :
       llvm::zip_equal(values.drop_front(2), initial, shapes))
    tensors.push_back(complete(b, value, like, shape));
  return tensors;
}

/// Forgets the sizes that the body changes. Returns whether there were none.
bool LoopBuilder::settleShapes(const Iteration &iteration) {
  expect(iteration.carried.size() == numCarried,
         "its body must return what it carries");
  bool isStable = true;
  for (auto [next, first, shape] :
       llvm::zip(iteration.carried, initial, shapes)) {
    expectAlike(next, first, "the values that it carries");
    for (auto [size, now] : llvm::zip_equal(shape, b.getShape(next)))
      if (size.exists() && !equals(size, now).is(1)) {
        size = {};
        isStable = false;
      }
  }
  return isStable;
}

/// Leaves the trial, and starts an empty stack for each of its outputs.
void LoopBuilder::addStacks(ArrayRef<Tensor> outputs) {
  SmallVector<Shape> inside;
  for (const Tensor &output : outputs)
    inside.push_back(b.getShape(output));
  b.setInsertionPointToEnd(op->getBlock());
  initial.truncate(numCarried);
  shapes.truncate(numCarried);
  for (auto [output, sizes] : llvm::zip_equal(outputs, inside)) {
    Shape shape = {Number()}, first = {0};
    for (const Number &size : sizes) {
      bool isInvariant = !size.value || b.isVisible(size.value);
      shape.push_back(isInvariant ? size : Number());
      first.push_back(isInvariant ? size : 0);
    }
    initial.push_back(
        b.wrap(b.empty(b.toSizes(first), output.element), output, first));
    shapes.push_back(shape);
  }
}

Tensor LoopBuilder::push(const Tensor &stack, const Tensor &output,
                         const Number &i, bool runsToCount) {
  Shape item = b.getShape(output), shape = b.getShape(stack);
  for (auto [own, others] : llvm::zip_equal(item, shape.slice(1)))
    b.require(equals(i, 0) | equals(own, others),
              "an output must keep its shape from one iteration to the next");
  auto insert = [&](const Tensor &part, const Tensor &into, const Number &at,
                    const Number &rows) {
    Sizes offsets(shape.size(), b.size(0)), ones(shape.size(), b.size(1));
    offsets[0] = b.toSize(at);
    Shape sizes = Shape{rows} + item;
    return b.wrap(b.emit<tensor::InsertSliceOp>(b.reshape(part, sizes).value,
                                                into.value, offsets,
                                                b.toSizes(sizes), ones),
                  into, b.getShape(into));
  };
  // Doubling keeps the time linear.
  auto grow = [&] {
    Number room = runsToCount ? count : max(i * 2, 16);
    Tensor larger = b.full(Shape{room} + item, output.element, 0);
    return Tensors{runsToCount ? larger : insert(stack, larger, 0, i)};
  };
  Tensor roomy =
      b.branch(equals(i, shape[0]), grow, [&] { return Tensors{stack}; })[0];
  return insert(output, roomy, i, 1);
}

Tensors LoopBuilder::build(Body body) {
  while (true) {
    begin();
    Number i(b, op.getAfterArguments()[0], b.getIndexType());
    b.analysis.assumeSize(b.analysis.get(i.value));
    Tensors now = getTensors(op.getAfterArguments());
    Iteration next = body(i, ArrayRef(now).take_front(numCarried));
    b.setLoc(loc);
    if (!settleShapes(next) || now.size() != numCarried + next.outputs.size()) {
      addStacks(next.outputs);
      b.trials.push_back(op);
      continue;
    }

    for (auto [stack, output] :
         llvm::zip_equal(ArrayRef(now).drop_front(numCarried), next.outputs))
      next.carried.push_back(
          push(stack, output, i, count.exists() && next.goesOn.is(1)));
    SmallVector<Value> yielded = {b.getValue(i + 1, b.getIndexType()),
                                  b.getValue(next.goesOn, b.getI1Type())};
    for (auto [tensor, type] : llvm::zip_equal(
             next.carried, llvm::drop_begin(op.getResultTypes(), 2)))
      yielded.push_back(castTensor(b, loc, tensor.value, type));
    scf::YieldOp::create(b, yielded);

    b.setInsertionPointToEnd(op->getBlock());
    Tensors results = getTensors(op.getResults());
    Number trips = count.exists() && starts.is(1) && next.goesOn.is(1)
                       ? max(count, 0)
                       : Number(b, op.getResult(0), b.getIndexType());
    for (Tensor &stack : llvm::drop_begin(results, numCarried))
      stack = b.slice(stack, 0, 0, trips);
    return results;
  }
}

Tensors onnx::Builder::repeat(const Number &count, const Number &starts,
                              ArrayRef<Tensor> carried,
                              LoopBuilder::Body body) {
  hasKnownInputs = false;
  return LoopBuilder(*this, count, starts, carried).build(body);
}
