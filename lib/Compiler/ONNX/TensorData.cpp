// Turns ONNX's element types and tensors into MLIR's.

#include "Proto.h"

#include "Ops/Ops.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::onnx;
using proto::TensorProto;

namespace {
enum class Family : uint8_t { Signed, Unsigned, Bool, Float, BFloat };
struct Element {
  TensorProto::DataType dataType;
  Family family;
  unsigned bits;
};
} // namespace

static constexpr Element kElements[] = {
    {TensorProto::FLOAT, Family::Float, 32},
    {TensorProto::DOUBLE, Family::Float, 64},
    {TensorProto::FLOAT16, Family::Float, 16},
    {TensorProto::BFLOAT16, Family::BFloat, 16},
    {TensorProto::BOOL, Family::Bool, 8},
    {TensorProto::INT8, Family::Signed, 8},
    {TensorProto::INT16, Family::Signed, 16},
    {TensorProto::INT32, Family::Signed, 32},
    {TensorProto::INT64, Family::Signed, 64},
    {TensorProto::UINT8, Family::Unsigned, 8},
    {TensorProto::UINT16, Family::Unsigned, 16},
    {TensorProto::UINT32, Family::Unsigned, 32},
    {TensorProto::UINT64, Family::Unsigned, 64},
    {TensorProto::INT4, Family::Signed, 4},
    {TensorProto::UINT4, Family::Unsigned, 4},
    {TensorProto::INT2, Family::Signed, 2},
    {TensorProto::UINT2, Family::Unsigned, 2}};

static const Element *findElement(int64_t dataType) {
  const Element *found =
      std::ranges::find(kElements, dataType, &Element::dataType);
  return found == std::end(kElements) ? nullptr : found;
}

Tensor onnx::getElementType(int64_t dataType, MLIRContext *context) {
  const Element *element = findElement(dataType);
  if (!element)
    refuse("Sluice has no element type " +
           (dataType == int(dataType) && TensorProto::DataType_IsValid(dataType)
                ? TensorProto::DataType_Name(TensorProto::DataType(dataType))
                : std::to_string(dataType)));
  mlir::Builder b(context);
  unsigned bits = std::max(element->bits, 8U);
  switch (element->family) {
  case Family::Bool:
    return {{}, b.getI1Type()};
  case Family::BFloat:
    return {{}, b.getBF16Type()};
  case Family::Float:
    return {{},
            bits == 16   ? b.getF16Type()
            : bits == 32 ? b.getF32Type()
                         : b.getF64Type()};
  default:
    return {{},
            element->family == Family::Signed ? b.getIntegerType(bits)
                                              : b.getIntegerType(bits, false),
            bits == element->bits ? 0 : element->bits};
  }
}

int onnx::getDataType(const Tensor &tensor) {
  for (const Element &element : kElements) {
    Tensor like = getElementType(element.dataType, tensor.element.getContext());
    if (like.element == tensor.element && like.narrowBits == tensor.narrowBits)
      return element.dataType;
  }
  return TensorProto::UNDEFINED;
}

std::optional<int64_t> onnx::measureData(const TensorProto &tensor) {
  const Element *element = findElement(tensor.data_type());
  if (!element)
    return std::nullopt;
  std::optional<int64_t> bits = element->bits;
  for (int64_t size : tensor.dims())
    bits = bits && size >= 0 ? llvm::checkedMul(*bits, size) : std::nullopt;
  expect(bits.has_value(),
         "the tensor '" + tensor.name() + "' has an impossible shape");
  return llvm::divideCeil(uint64_t(*bits), 8);
}

void onnx::normalizeData(TensorProto &tensor) {
  std::optional<int64_t> size = measureData(tensor);
  if (!size)
    return;
  size_t width = llvm::divideCeil(findElement(tensor.data_type())->bits, 8);
  std::string &bytes = *tensor.mutable_raw_data();
  // An entry has its element, or a byte of narrow ones, in its low bytes.
  auto move = [&](auto *field) {
    if (bytes.empty() && width <= sizeof field->Get(0))
      for (const auto &entry : *field)
        bytes.append(reinterpret_cast<const char *>(&entry), width);
    std::remove_pointer_t<decltype(field)>().Swap(field);
  };
  move(tensor.mutable_float_data());
  move(tensor.mutable_double_data());
  move(tensor.mutable_int32_data());
  move(tensor.mutable_int64_data());
  move(tensor.mutable_uint64_data());
  expect(std::ssize(bytes) == size,
         "the tensor '" + tensor.name() + "' has " + Twine(bytes.size()) +
             " bytes of data, but its shape takes " + Twine(*size));
  if (tensor.data_type() == TensorProto::BOOL)
    for (char &byte : bytes)
      byte = byte != 0 ? 1 : 0;
}

static TypedAttr getData(TensorProto &tensor, RankedTensorType type,
                         ArrayAttr weights) {
  if (tensor.data_location() != TensorProto::EXTERNAL) {
    normalizeData(tensor);
    ArrayRef<char> bytes(tensor.raw_data().data(), tensor.raw_data().size());
    if (type.getElementType().isInteger(1))
      return DenseElementsAttr::get(
          type, SmallVector<bool>(bytes.begin(), bytes.end()));
    return DenseElementsAttr::getFromRawBuffer(type, bytes);
  }
  size_t position = 0;
  DenseResourceElementsAttr weight;
  if (tensor.external_data_size() == 1 &&
      tensor.external_data(0).key() == kWeightKey &&
      llvm::to_integer(tensor.external_data(0).value(), position) &&
      position < weights.size())
    weight = dyn_cast<DenseResourceElementsAttr>(weights[position]);
  expect(weight && std::ssize(weight.getData()) == measureData(tensor),
         "the tensor '" + tensor.name() + "' has lost its data");
  return DenseResourceElementsAttr::get(type, weight.getRawHandle());
}

Tensor onnx::createConstant(onnx::Builder &b, TensorProto tensor,
                            ArrayAttr weights) {
  Tensor like = getElementType(tensor.data_type(), b.getContext());
  Shape shape(tensor.dims().begin(), tensor.dims().end()), stored = shape;
  // Narrow integers are packed without regard to rows.
  int64_t perByte = like.narrowBits ? 8 / like.narrowBits : 1;
  bool hasWholeRows = !shape.empty() && (shape[-1] % perByte).is(0);
  if (like.narrowBits && hasWholeRows)
    stored[-1] = stored[-1] / perByte;
  else if (like.narrowBits)
    stored = {*measureData(tensor)};
  auto type = getTensorType(b.toSizes(stored), toSignless(like.element));
  Tensor data{b.emit<arith::ConstantOp>(getData(tensor, type, weights)),
              like.element};
  if (!like.narrowBits)
    return data;
  b.startNode("a constant", b.getLoc(), data);
  data = unpackBits(b, data, like.narrowBits);
  return hasWholeRows ? data
                      : b.reshape(b.slice(data, 0, 0, shape.multiply()), shape);
}

Tensor onnx::createConstant(onnx::Builder &b,
                            const proto::SparseTensorProto &tensor,
                            ArrayAttr weights) {
  Tensor values = createConstant(b, tensor.values(), weights);
  Tensor indices = createConstant(b, tensor.indices(), weights);
  Shape shape(tensor.dims().begin(), tensor.dims().end());
  b.startNode("a sparse constant", b.getLoc(), {values, indices});
  // An index is a position among all elements, or one for each dimension.
  bool isFlat = indices.getRank() == 1;
  Tensor zeros =
      b.full(isFlat ? Shape{shape.multiply()} : shape, values.element, 0);
  return b.reshape(scatterSlices(b, zeros,
                                 isFlat ? b.unsqueeze(indices, 1) : indices,
                                 values, "none"),
                   shape);
}
