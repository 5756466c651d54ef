// How a tensor is computed, element by element, from a narrow weight.

#ifndef SLUICE_LIB_COMPILER_DISPATCH_DECODING_H
#define SLUICE_LIB_COMPILER_DISPATCH_DECODING_H

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace sluice {

/// The elementwise ops, transposes and reshapes that lead from a constant of 8
/// or 16 bits, and its scales and zero points, to a tensor of static shape.
///
/// Each index of that tensor is written as a mixed-radix number, whose digits
/// are just fine enough for the reshapes. For blocks of 32 nibbles, `k` has the
/// digits (block, byte, nibble), of which a scale has the first and the weight
/// the first two. So each source is indexed by plain digits, with no division.
class Decoding {
public:
  /// Digits by their numbers, the most significant first.
  using Digits = llvm::SmallVector<unsigned>;

  /// A tensor that the decoding reads. Its elements lie in the order of
  /// `digits`.
  struct Source {
    mlir::Value tensor;
    Digits digits;
  };

  static std::optional<Decoding> match(mlir::Value tensor);

  /// The digits of each dimension of the decoded tensor. Some source has the
  /// first of each.
  llvm::ArrayRef<Digits> getDims() const { return dims; }
  int64_t getRadix(unsigned digit) const { return radices[digit]; }
  /// The weight comes first.
  llvm::SmallVector<Source> getSources() const;
  /// The source's tensor, with one dimension for each of its digits.
  mlir::Value createReshaped(mlir::ImplicitLocOpBuilder &b,
                             const Source &source) const;

  /// If each byte of the weight holds two neighbours along one of `unwanted`,
  /// emits an op that pairs neighbours along `dim` instead, and decodes that.
  void pairNibblesAlong(mlir::ImplicitLocOpBuilder &b, unsigned dim,
                        llvm::ArrayRef<unsigned> unwanted);

  /// Emits the scalar ops that compute one element, from an element of each
  /// source and the values of the digits.
  mlir::Value emit(mlir::ImplicitLocOpBuilder &b, mlir::ValueRange elements,
                   llvm::function_ref<mlir::Value(unsigned)> getDigit) const;

private:
  /// A tensor on the way. Without `op` it is a source, and has one list of
  /// digits for all its dimensions.
  struct Step {
    mlir::Value tensor;
    llvm::SmallVector<Digits> dims;
    mutable mlir::linalg::GenericOp op = {};
    /// The step of each input of `op`.
    llvm::SmallVector<unsigned> inputs = {};

    /// The dimension that `index` counts along.
    unsigned getDim(mlir::linalg::IndexOp index) const;
  };

  void follow(unsigned step);
  bool regroup(unsigned step, llvm::ArrayRef<int64_t> shape);
  /// Returns a new digit of `radix`, which comes after what is left of `digit`.
  unsigned split(unsigned digit, int64_t radix);
  bool areInseparable(unsigned high, unsigned low) const;
  void mergeDigits();
  bool findWeight();
  void forEachList(llvm::function_ref<void(Digits &)> visit);
  /// The steps that `getSources` lists.
  llvm::SmallVector<unsigned> getSourceSteps() const;

  llvm::SmallVector<Digits> dims;
  /// Each comes before its inputs.
  llvm::SmallVector<Step, 4> steps;
  llvm::SmallVector<int64_t> radices;
  unsigned weight = 0;
};

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_DISPATCH_DECODING_H
