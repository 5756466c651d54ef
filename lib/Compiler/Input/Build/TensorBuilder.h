// Builds linalg ops on tensors whose sizes it follows. The lowerings of TOSA,
// of torch-mlir's ops and of ONNX share it.

#ifndef SLUICE_LIB_COMPILER_INPUT_BUILD_TENSORBUILDER_H
#define SLUICE_LIB_COMPILER_INPUT_BUILD_TENSORBUILDER_H

#include "Scalars.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/ADT/SparseBitVector.h"

namespace sluice {

using Size = mlir::OpFoldResult;
using Sizes = llvm::SmallVector<Size>;
using Values = llvm::SmallVector<mlir::Value, 2>;

/// A tensor, and the element of it that each step of a generic's loops reads.
struct Access {
  mlir::Value tensor;
  llvm::SmallVector<mlir::AffineExpr> indices;
};

mlir::RankedTensorType getTensorType(llvm::ArrayRef<Size> sizes,
                                     mlir::Type element);

/// Follows the sizes from op to op, so that most are seen to agree without a
/// test. No op may be erased while it is in use.
class TensorBuilder : public ScalarBuilder {
public:
  using Body = llvm::function_ref<mlir::Value(mlir::ValueRange elements)>;
  using Kind = mlir::arith::AtomicRMWKind;

  using ScalarBuilder::ScalarBuilder;

  /// Goes on before `op`, which messages then name.
  void startOn(mlir::Operation *op);
  bool hasFailed() const { return failed; }

  //===--------------------------------------------------------------------===//
  // Sizes
  //===--------------------------------------------------------------------===//

  Sizes getSizes(mlir::Value tensor);
  /// Records the sizes of a new tensor, and returns it.
  mlir::Value withSizes(mlir::Value tensor, llvm::ArrayRef<Size> sizes);

  Size size(int64_t value) { return getIndexAttr(value); }
  mlir::Value toValue(Size size) {
    return mlir::getValueOrCreateConstantIndexOp(*this, getLoc(), size);
  }
  template <typename Op>
  Size compute(Size a, Size b) {
    mlir::Value left = toValue(a);
    return mlir::getAsOpFoldResult(
        simplify(createOrFold<Op>(left, toValue(b))));
  }
  mlir::Value compare(Predicate predicate, Size a, Size b);

  /// An error if `condition` is known to be false, and otherwise an assert.
  virtual void require(mlir::Value condition, const llvm::Twine &fault);
  /// Requires two sizes to be equal, and returns the one that is static, if
  /// either is.
  Size agree(Size a, Size b, const llvm::Twine &what);
  /// `(size + extra) / stride`, which must not be negative.
  Size countSteps(Size size, Size extra, int64_t stride);

  //===--------------------------------------------------------------------===//
  // Broadcasting
  //===--------------------------------------------------------------------===//

  /// The size that two are broadcast to.
  Size join(Size a, Size b);
  /// The sizes that tensors of one rank are broadcast to.
  Sizes getBroadcastSizes(mlir::ValueRange tensors);
  /// Reads `tensor` in loops of the given sizes, of which `first` goes over its
  /// first dimension. A dimension of size 1 is repeated.
  Access broadcast(mlir::Value tensor, llvm::ArrayRef<Size> loops,
                   unsigned first = 0);

  //===--------------------------------------------------------------------===//
  // Tensors
  //===--------------------------------------------------------------------===//

  mlir::AffineExpr loop(unsigned number) { return getAffineDimExpr(number); }
  /// `count` loops in their order.
  llvm::SmallVector<mlir::AffineExpr> loops(unsigned count);
  /// Reads `tensor` with a loop for each dimension.
  Access whole(mlir::Value tensor);
  /// Inside a generic's body, the indices of the first `count` loops.
  llvm::SmallVector<mlir::Value> getPosition(unsigned count);

  mlir::Value empty(llvm::ArrayRef<Size> sizes, mlir::Type element);
  mlir::Value fill(llvm::ArrayRef<Size> sizes, mlir::Value scalar);
  /// `amounts` has the padding before and after each dimension from `first` on.
  mlir::Value pad(mlir::Value tensor, llvm::ArrayRef<int64_t> amounts,
                  unsigned first, mlir::Value scalar);
  mlir::Value reshape(mlir::Value tensor, llvm::ArrayRef<Size> sizes);

  /// A tensor of which `body` computes each element.
  mlir::Value map(llvm::ArrayRef<Size> sizes, mlir::Type element,
                  llvm::ArrayRef<Access> inputs, Body body);
  /// Converts each element of a signed or floating-point tensor.
  mlir::Value convertAll(mlir::Value tensor, mlir::Type element);
  /// A generic of `count` loops, which reduces over those that `result` lacks.
  /// `body` gets the elements of the inputs and then those of `inits`.
  Values reduce(unsigned count, llvm::ArrayRef<Access> inputs,
                mlir::ValueRange inits, llvm::ArrayRef<mlir::AffineExpr> result,
                llvm::function_ref<Values(mlir::ValueRange elements)> body);

  /// Dimension `i` of the result is `order[i]` of `tensor`.
  mlir::Value transpose(mlir::Value tensor, llvm::ArrayRef<int64_t> order);

  //===--------------------------------------------------------------------===//
  // Scans, scatters and sorts
  //===--------------------------------------------------------------------===//

  Size multiplyAll(llvm::ArrayRef<Size> sizes);
  /// Reshapes to three dimensions, of which the middle one is those from
  /// `first` up to `end`.
  mlir::Value toRows(mlir::Value tensor, unsigned first, unsigned end);
  mlir::Value scan(mlir::Value tensor, unsigned axis, Kind kind);
  /// As `sluice.scatter`.
  mlir::Value scatter(mlir::Value dest, mlir::Value indices,
                      mlir::Value updates, Kind kind);
  /// Where along `axis` the first `count` elements in sorted order are. Equal
  /// ones keep their order, and NaN is above all numbers.
  mlir::Value sort(mlir::Value tensor, mlir::Type element, unsigned axis,
                   Size count, bool descends);
  /// The elements of `tensor` at `positions` along `axis`.
  mlir::Value takeAlong(mlir::Value tensor, mlir::Value positions,
                        unsigned axis);

protected:
  /// Sees each size and each comparison of sizes, and may return an equal one.
  virtual mlir::Value simplify(mlir::Value scalar) { return scalar; }
  virtual bool isSame(Size a, Size b);

  /// The name of the op that is being lowered.
  std::string subject;
  /// The generic that does most of that op's work.
  mlir::linalg::GenericOp worker;
  bool failed = false;

private:
  const llvm::SparseBitVector<> &getSources(mlir::Value size);
  mlir::Value stretch(mlir::Value tensor, llvm::ArrayRef<Size> sizes);
  mlir::Value scanInBlocks(mlir::Value rows, Kind kind);

  llvm::DenseMap<mlir::Value, Sizes> knownSizes;
  /// For each dynamic size, the numbers of those that it is the broadcast of.
  llvm::DenseMap<mlir::Value, llvm::SparseBitVector<>> sources;
  /// The latest copy of a tensor that `stretch` made in each block.
  llvm::DenseMap<std::pair<mlir::Value, mlir::Block *>, mlir::Value> stretched;
};

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_INPUT_BUILD_TENSORBUILDER_H
