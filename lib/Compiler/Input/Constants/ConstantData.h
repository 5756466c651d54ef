// The elements of constant values, as plain arrays.

#ifndef SLUICE_LIB_COMPILER_INPUT_CONSTANTS_CONSTANTDATA_H
#define SLUICE_LIB_COMPILER_INPUT_CONSTANTS_CONSTANTDATA_H

#include "Data/LoopNest.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Value.h"

#include <memory>

namespace sluice {

/// A folded constant of more elements is a resource.
inline constexpr int64_t kMaxDenseElements = 64;

/// How values of `type` are evaluated, if they can be.
std::optional<ScalarType> getScalarType(mlir::Type type);

/// The number of elements between neighbours along each dimension of a
/// row-major array.
std::vector<int64_t> getRowMajorSteps(llvm::ArrayRef<int64_t> shape);

/// A read-only view of a constant scalar or tensor. An `i1` takes a byte.
struct ConstantData {
  /// Sees through `arith.constant`, a fill with one, and `tensor.empty`, which
  /// reads as zeros.
  static std::optional<ConstantData> get(mlir::Value value);

  const char *data = nullptr;
  llvm::ArrayRef<int64_t> shape;
  /// Zeros if one element stands for all.
  std::vector<int64_t> steps;
  int64_t storedElements = 1;
  /// The bytes, if no attribute holds them in this form.
  std::shared_ptr<std::vector<char>> storage;
};

/// The elements of a tensor that is being computed.
class TensorData {
public:
  /// The elements start undefined.
  explicit TensorData(mlir::RankedTensorType type);

  char *getData() { return blob.getMutableData().data(); }

  /// Copies the points of `loops`, from and to these offsets.
  void copy(const ConstantData &source, int64_t sourceOffset,
            int64_t targetOffset, std::vector<CopyLoop> loops);
  /// Copies a whole tensor of the same shape, or a scalar to every element.
  void assign(const ConstantData &source);

  /// Moves the elements into an attribute: a resource whose name starts with
  /// `name`, or a dense attribute if they are few.
  mlir::TypedAttr takeAttribute(llvm::StringRef name);

private:
  mlir::RankedTensorType type;
  mlir::AsmResourceBlob blob;
};

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_INPUT_CONSTANTS_CONSTANTDATA_H
