// Finds the bytes of each constant, and which of them are equal.

#include "ConstantPool.h"
#include "Scalars.h"

#include "sluice/Analysis/Tensors.h"
#include "sluice/Host/Dialect.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Threading.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <map>

using namespace mlir;
using namespace sluice;
using namespace sluice::host;

FailureOr<format::Bytes> host::getRawBytes(ElementsAttr value) {
  std::optional<ArrayRef<char>> data = getRawData(value);
  if (!data)
    return failure();
  return format::Bytes(reinterpret_cast<const uint8_t *>(data->data()),
                       data->size());
}

/// An attribute whose raw bytes are as a kernel reads them. MLIR packs the
/// elements of some types more tightly.
static ElementsAttr widen(ElementsAttr value, unsigned bits) {
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(value);
  Type element = value.getElementType();
  if (!dense || getWidth(element) == bits)
    return value;
  Type wide = IntegerType::get(value.getContext(), bits);
  if (isa<FloatType>(element))
    return dense.mapValues(wide, [&](const APFloat &number) {
      return number.bitcastToAPInt().zext(bits);
    });
  return dense.mapValues(
      wide, [&](const APInt &number) { return number.zext(bits); });
}

namespace {
struct Entry {
  Attribute value;
  ElementsAttr stored;
  format::Bytes bytes;
  uint64_t size;
  uint64_t checksum = 0;
};
} // namespace

static FailureOr<Entry> readConstant(Operation *op, ElementsAttr value) {
  unsigned width = getWidth(value.getElementType());
  std::optional<int64_t> size = format::storageSize(width);
  for (int64_t extent : value.getShapedType().getShape())
    size = size ? llvm::checkedMul(*size, extent) : size;
  if (width == 0 || !size)
    return emitError(op->getLoc())
           << "an artifact cannot hold a constant of type " << value.getType();

  ElementsAttr stored = widen(value, 8 * format::storageSize(width));
  if (*size == 0)
    return Entry{value, stored, {}, 0};
  FailureOr<format::Bytes> bytes = getRawBytes(stored);
  if (failed(bytes))
    return emitError(op->getLoc(), "this constant has no dense data; if its "
                                   "resource was elided, export it again");
  if (!isa<SplatElementsAttr>(stored) && int64_t(bytes->size()) != *size)
    return emitError(op->getLoc())
           << "this constant has " << bytes->size() << " bytes of data, but "
           << value.getType() << " takes " << *size;
  return Entry{value, stored, *bytes, uint64_t(*size)};
}

FailureOr<ConstantPool> ConstantPool::build(ModuleOp module) {
  ConstantPool pool;
  std::vector<Entry> entries;
  WalkResult walk = module.walk([&](Operation *op) {
    ElementsAttr value;
    if (auto constant = dyn_cast<ConstantOp>(op))
      value = constant.getValue();
    else if (auto variable = dyn_cast<VariableOp>(op))
      value = variable.getInitial();
    if (!value || !pool.positions.try_emplace(value).second)
      return WalkResult::advance();
    FailureOr<Entry> entry = readConstant(op, value);
    if (failed(entry))
      return WalkResult::interrupt();
    entries.push_back(*entry);
    return WalkResult::advance();
  });
  if (walk.wasInterrupted())
    return failure();
  parallelForEach(module.getContext(), entries, [](Entry &entry) {
    entry.checksum = format::checksum(entry.bytes);
  });

  std::multimap<uint64_t, std::pair<format::Bytes, uint64_t>> offsets;
  auto getOffset = [&](const Entry &entry) -> uint64_t {
    if (entry.bytes.empty())
      return 0;
    for (auto [checksum, known] :
         llvm::make_range(offsets.equal_range(entry.checksum))) {
      auto [bytes, offset] = known;
      if (bytes.size() == entry.bytes.size() &&
          (bytes.data() == entry.bytes.data() ||
           !std::memcmp(bytes.data(), entry.bytes.data(), bytes.size())))
        return offset;
    }
    uint64_t offset = format::alignUp(pool.weightsSize);
    pool.weightsSize = offset + entry.bytes.size();
    pool.weights.push_back(entry.stored);
    offsets.insert({entry.checksum, {entry.bytes, offset}});
    return offset;
  };

  std::map<std::pair<uint64_t, uint64_t>, uint32_t> byPlaceAndSize;
  for (const Entry &entry : entries) {
    uint64_t offset = getOffset(entry);
    auto [known, isNew] =
        byPlaceAndSize.try_emplace({offset, entry.size}, pool.constants.size());
    if (isNew)
      pool.constants.emplace_back(offset, entry.bytes.size(), entry.size,
                                  entry.checksum);
    pool.positions[entry.value] = known->second;
  }
  return pool;
}
