// Builds one function from an ONNX graph, a tensor at a time.

#ifndef SLUICE_LIB_COMPILER_ONNX_BUILDER_H
#define SLUICE_LIB_COMPILER_ONNX_BUILDER_H

#include "Number.h"

#include "Build/TensorBuilder.h"
#include "Sizes/SizeAnalysis.h"

#include "mlir/Dialect/Math/IR/Math.h"

namespace sluice::onnx {

using llvm::ArrayRef;
using llvm::function_ref;
using llvm::SmallVector;
using llvm::StringRef;
using llvm::Twine;
using mlir::AffineExpr;
using mlir::Type;

/// A value of the graph: a tensor, a sequence of a known length, or nothing.
struct Tensor {
  explicit operator bool() const { return value || items; }
  int64_t getRank() const {
    return llvm::cast<mlir::ShapedType>(value.getType()).getRank();
  }
  bool isFloat() const { return llvm::isa<mlir::FloatType>(element); }

  /// It is signless, and holds integers of 2 or 4 bits as `i8`.
  mlir::Value value;
  /// The type of its elements, with their sign.
  Type element;
  /// If not 0, the bits of a narrow integer.
  unsigned narrowBits = 0;
  std::shared_ptr<std::vector<Tensor>> items = {};
};
using Tensors = SmallVector<Tensor, 2>;
using Integers = SmallVector<int64_t>;
using Indices = SmallVector<AffineExpr>;

/// A tensor, and the element of it that each step of some loops reads.
struct Use {
  Tensor tensor;
  Indices indices;
};

/// What one iteration of `Builder::repeat` leaves.
struct Iteration {
  Tensors carried;
  /// Each is stacked with those of the other iterations.
  Tensors outputs = {};
  Number goesOn = 1;
};

/// Models compute their shapes with ops on small tensors. So that sizes stay
/// related, such ops are evaluated element by element, into scalars that are
/// simplified as they are built.
class Builder : public TensorBuilder {
public:
  /// Gets the elements of the inputs, and the indices of the loops.
  using Formula = function_ref<Number(const Numbers &in, const Numbers &at)>;
  /// The same for a reduction, where `in` ends with what has been accumulated.
  using Step = function_ref<Numbers(const Numbers &in, const Numbers &at)>;

  /// The most elements of a tensor that is evaluated as scalars.
  static constexpr int64_t kMaxScalars = 64;

  explicit Builder(mlir::Block &entry);

  /// Begins a node, whose inputs decide whether it is evaluated as scalars.
  void startNode(StringRef op, mlir::Location loc, ArrayRef<Tensor> inputs);
  /// Erases the ops that were built on trial. Nothing may be built afterwards.
  void eraseTrials();

  //===--------------------------------------------------------------------===//
  // Numbers (Builder.cpp)
  //===--------------------------------------------------------------------===//

  /// Converts as ONNX's Cast does.
  mlir::Value getValue(const Number &number, Type type);
  Number as(const Number &number, Type type) {
    return {*this, getValue(number, type), type};
  }
  Number asIndex(const Number &number) { return as(number, getIndexType()); }
  Number asFloat(const Number &number) { return as(number, getF32Type()); }
  /// As `f32` if it is a narrower float.
  Number widen(const Number &number);
  /// An op of floats, on the type of `first`.
  template <typename Op, typename... More>
  Number apply(const Number &first, const More &...more) {
    expect(llvm::isa_and_present<mlir::FloatType>(first.type),
           "it needs floats");
    return {*this, emit<Op>(first.value, getValue(more, first.type)...),
            first.type};
  }

  /// Refuses the model if `condition` is false, and else has the call check it.
  void require(const Number &condition, const Twine &otherwise);
  void require(mlir::Value condition, const Twine &otherwise) override;
  /// Requires two sizes to be equal, and returns the better known one.
  Number agree(const Number &a, const Number &b, const Twine &what);
  /// The shape that two are broadcast to.
  Shape broadcastShapes(Shape a, Shape b);

  //===--------------------------------------------------------------------===//
  // Tensors and their elements (Builder.cpp)
  //===--------------------------------------------------------------------===//

  Shape getShape(const Tensor &tensor);
  /// Requires that no size is negative.
  Sizes toSizes(const Shape &shape);
  /// Gives `value` the type that `shape` shows, and the elements of `like`.
  Tensor wrap(mlir::Value value, const Tensor &like, const Shape &shape);
  /// Likewise, for what `TensorBuilder` has built.
  Tensor wrap(mlir::Value value, const Tensor &like);

  Number read(const Tensor &tensor, ArrayRef<Number> at);
  /// The elements of a small tensor of static shape, in order.
  Numbers getElements(const Tensor &tensor);
  /// The same, as sizes or indices.
  Numbers getIndices(const Tensor &tensor);
  /// The same, which must be known now. `what` names them.
  Integers getConstants(const Tensor &tensor, const Twine &what);
  /// The only element.
  Number getScalar(const Tensor &tensor);
  Tensor fromElements(ArrayRef<Number> elements, Type element,
                      const Shape &shape);
  /// Whether its elements are scalars already.
  static bool isKnown(const Tensor &tensor);

  //===--------------------------------------------------------------------===//
  // Loop nests (Nests.cpp)
  //===--------------------------------------------------------------------===//

  /// Loops `first` up to `end`.
  Indices getLoops(int64_t first, int64_t end);
  Use use(const Tensor &tensor) {
    return {tensor, getLoops(0, tensor.getRank())};
  }
  /// Reads `tensor` as it is broadcast to `shape`, in the first loops.
  Use spread(Tensor tensor, const Shape &shape);

  Tensor compute(const Shape &shape, Type element, ArrayRef<Use> inputs,
                 Formula formula);
  Tensor generate(const Shape &shape, Type element,
                  function_ref<Number(const Numbers &at)> formula);
  /// An elementwise op, whose inputs are broadcast to one shape.
  Tensor map(ArrayRef<Tensor> inputs, Type element,
             function_ref<Number(const Numbers &in)> formula);
  Tensor cast(const Tensor &tensor, Type element);
  Tensor full(const Shape &shape, Type element, const Number &value);

  /// A tensor for each of `starts`, over the loops `kept`. The others reduce.
  Tensors accumulate(const Shape &loops, ArrayRef<AffineExpr> kept,
                     ArrayRef<Use> inputs, ArrayRef<Number> starts, Step step);
  /// The sum of `term` over all but the first `kept` loops.
  Tensor sum(const Shape &loops, int64_t kept, Type element,
             ArrayRef<Use> inputs, Formula term);

  //===--------------------------------------------------------------------===//
  // Moving elements (Movement.cpp)
  //===--------------------------------------------------------------------===//

  Tensor copy(const Shape &shape, const Use &source);
  /// A tensor whose element `at` is the one of `source` that `locate` gives.
  Tensor pick(const Tensor &source, const Shape &shape,
              function_ref<Numbers(Numbers at)> locate);
  Tensor reshape(const Tensor &tensor, const Shape &shape);
  Tensor transpose(const Tensor &tensor, ArrayRef<int64_t> order);
  /// Makes dimension `from` dimension `to`.
  Tensor moveAxis(const Tensor &tensor, int64_t from, int64_t to);
  Tensor slice(const Tensor &tensor, const Numbers &starts, const Shape &shape,
               const Numbers &steps);
  Tensor slice(const Tensor &tensor, int64_t axis, const Number &start,
               const Number &count);
  /// One position along `axis`, without that dimension.
  Tensor take(const Tensor &tensor, int64_t axis, const Number &position);
  Tensor flip(const Tensor &tensor, int64_t axis);
  Tensor concatenate(ArrayRef<Tensor> tensors, int64_t axis);
  Tensor unsqueeze(const Tensor &tensor, int64_t axis);
  /// A negative amount cuts.
  Tensor pad(const Tensor &tensor, const Numbers &before, const Numbers &after,
             const Number &value);
  /// As `sluice.scatter`, on tensors of three dimensions.
  Tensor scatter(const Tensor &dest, const Tensor &indices,
                 const Tensor &updates, Kind kind = Kind::assign);

  //===--------------------------------------------------------------------===//
  // Control flow (Control.cpp)
  //===--------------------------------------------------------------------===//

  /// Builds only one side if the condition is known.
  Tensors branch(const Number &condition, function_ref<Tensors()> taken,
                 function_ref<Tensors()> otherwise);
  /// Runs `body` at most `count` times, if that exists, and while it says to go
  /// on. Returns what it carries, and then its outputs. `body` is built again
  /// until the shapes of what it carries are stable.
  Tensors repeat(
      const Number &count, const Number &starts, ArrayRef<Tensor> carried,
      function_ref<Iteration(const Number &i, ArrayRef<Tensor> carried)> body);

private:
  friend class LoopBuilder;

  mlir::Value finish(mlir::Value fresh) override;
  mlir::Value simplify(mlir::Value scalar) override;
  bool isSame(Size a, Size b) override;
  mlir::Value reuse(mlir::Value &known, mlir::Value scalar);
  void learnFrom(mlir::Operation *op);
  bool isInBody();
  bool isVisible(mlir::Value value);
  Number toNumber(Size size);
  Size toSize(const Number &number);
  mlir::Value getConstant(mlir::TypedAttr value);

  Tensors emitNest(const Shape &loops, ArrayRef<AffineExpr> kept,
                   ArrayRef<Use> inputs, ArrayRef<Type> elements,
                   ArrayRef<Number> starts, Step step);
  Tensors evaluateNest(ArrayRef<int64_t> loops, ArrayRef<AffineExpr> kept,
                       ArrayRef<Use> inputs, ArrayRef<Type> elements,
                       ArrayRef<Number> starts, Step step);

  mlir::Block &entry;
  /// Whether the node's inputs are all known, and all constants.
  bool hasKnownInputs = false, hasConstantInputs = false;
  SizeAnalysis analysis;
  llvm::DenseMap<mlir::Attribute, mlir::Value> constants;
  /// A value for each expression in sizes, and for each op on some operands.
  std::map<std::pair<Polynomial::Terms, bool>, mlir::Value> byPolynomial;
  std::map<SmallVector<intptr_t>, mlir::Value> byStructure;
  SmallVector<mlir::Operation *> trials;
};

/// An axis from 0 up to `rank`, where a negative one counts from the end.
int64_t getAxis(int64_t axis, int64_t rank);

} // namespace sluice::onnx

#endif // SLUICE_LIB_COMPILER_ONNX_BUILDER_H
