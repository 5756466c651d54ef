// Converts between attributes and plain arrays.

#include "ConstantData.h"

#include "Blobs.h"

#include "sluice/Analysis/Tensors.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/Support/Endian.h"

using namespace mlir;
using namespace sluice;

std::optional<ScalarType> sluice::getScalarType(Type type) {
  if (type.isIndex())
    return ScalarType{64, 0};
  if (isa<Float16Type, BFloat16Type, Float32Type, Float64Type>(type))
    return ScalarType{type.getIntOrFloatBitWidth(),
                      cast<FloatType>(type).getFPMantissaWidth() - 1};
  auto integer = dyn_cast<IntegerType>(type);
  if (integer &&
      llvm::is_contained({1U, 8U, 16U, 32U, 64U}, integer.getWidth()))
    return ScalarType{integer.getWidth(), 0};
  return std::nullopt;
}

std::vector<int64_t> sluice::getRowMajorSteps(ArrayRef<int64_t> shape) {
  std::vector<int64_t> steps(shape.size(), 1);
  for (size_t dimension = shape.size(); dimension-- > 1;)
    steps[dimension - 1] = steps[dimension] * shape[dimension];
  return steps;
}

static void own(ConstantData &constant, std::vector<char> bytes) {
  constant.storage = std::make_shared<std::vector<char>>(std::move(bytes));
  constant.data = constant.storage->data();
}

static void ownScalar(ConstantData &constant, uint64_t bits) {
  std::vector<char> bytes(sizeof(bits));
  llvm::support::endian::write64le(bytes.data(), bits);
  own(constant, std::move(bytes));
}

std::optional<ConstantData> ConstantData::get(Value value) {
  Type element = getElementTypeOrSelf(value);
  auto tensor = dyn_cast<RankedTensorType>(value.getType());
  if (!getScalarType(element) ||
      (tensor ? !tensor.hasStaticShape() : element != value.getType()))
    return std::nullopt;
  ConstantData constant;
  constant.shape = tensor ? tensor.getShape() : ArrayRef<int64_t>();
  constant.steps.resize(constant.shape.size());
  if (value.getDefiningOp<tensor::EmptyOp>()) {
    ownScalar(constant, 0);
    return constant;
  }
  if (auto fill = value.getDefiningOp<linalg::FillOp>();
      fill && fill.value().getType() == element)
    value = fill.value();
  auto op = value.getDefiningOp<arith::ConstantOp>();
  if (!op)
    return std::nullopt;

  Attribute attribute = op.getValue();
  if (auto splat = dyn_cast<SplatElementsAttr>(attribute))
    attribute = splat.getSplatValue<Attribute>();
  if (auto integer = dyn_cast<IntegerAttr>(attribute)) {
    ownScalar(constant, integer.getValue().getZExtValue());
    return constant;
  }
  if (auto real = dyn_cast<FloatAttr>(attribute)) {
    ownScalar(constant, real.getValue().bitcastToAPInt().getZExtValue());
    return constant;
  }

  constant.steps = getRowMajorSteps(constant.shape);
  constant.storedElements = tensor.getNumElements();
  if (auto bits = dyn_cast<DenseIntElementsAttr>(attribute);
      bits && element.isInteger(1)) {
    own(constant, {bits.value_begin<bool>(), bits.value_end<bool>()});
    return constant;
  }
  std::optional<ArrayRef<char>> bytes = getRawData(attribute);
  if (!bytes ||
      std::ssize(*bytes) != constant.storedElements * getElementBytes(element))
    return std::nullopt;
  constant.data = bytes->data();
  return constant;
}

TensorData::TensorData(RankedTensorType type)
    : type(type), blob(allocateBlob(type.getNumElements() *
                                    getElementBytes(type.getElementType()))) {}

void TensorData::copy(const ConstantData &source, int64_t sourceOffset,
                      int64_t targetOffset, std::vector<CopyLoop> loops) {
  if (llvm::any_of(loops, [](const CopyLoop &loop) { return loop.size == 0; }))
    return;
  unsigned bytes = getElementBytes(type.getElementType());
  copyStrided(source.data + sourceOffset * bytes,
              getData() + targetOffset * bytes, bytes, std::move(loops),
              getParallelFor(type.getContext()));
}

void TensorData::assign(const ConstantData &source) {
  copy(source, 0, 0, {{type.getNumElements(), source.storedElements > 1, 1}});
}

TypedAttr TensorData::takeAttribute(StringRef name) {
  ArrayRef<char> bytes = blob.getData();
  if (type.getNumElements() > kMaxDenseElements)
    return DenseResourceElementsAttr::get(type, name, std::move(blob));
  if (type.getElementType().isInteger(1))
    return DenseElementsAttr::get(
        type, SmallVector<bool>(bytes.begin(), bytes.end()));
  return DenseElementsAttr::getFromRawBuffer(type, bytes);
}
