// Parses a model, and moves its weights out of it, with those of other files.

#include "sluice/ONNX/Import.h"

#include "Proto.h"

#include "sluice/Dialect/Dialect.h"

#include "mlir/IR/AsmState.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <onnx/common/visitor.h>

using namespace mlir;
using namespace sluice;
using namespace sluice::onnx;
using proto::TensorProto;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace {

/// Gives back the pages of a mapped file as they are parsed, so that the
/// weights are in memory only once.
class FileStream : public google::protobuf::io::ZeroCopyInputStream {
public:
  explicit FileStream(llvm::MemoryBuffer &file)
      : file(file),
        bytes(file.getBufferStart(), file.getBufferSize(), 8 << 20) {}

  bool Next(const void **data, int *size) override {
    file.dontNeedIfMmap();
    return bytes.Next(data, size);
  }
  void BackUp(int count) override { bytes.BackUp(count); }
  bool Skip(int count) override { return bytes.Skip(count); }
  int64_t ByteCount() const override { return bytes.ByteCount(); }

private:
  llvm::MemoryBuffer &file;
  google::protobuf::io::ArrayInputStream bytes;
};

class WeightMover : public proto::internal::MutableVisitor {
public:
  WeightMover(StringRef model, MLIRContext *context)
      : model(model), context(context) {}

  SmallVector<Attribute> weights;
  llvm::SetVector<StringAttr> files;

private:
  bool ProcessGraph(proto::GraphProto &graph) override;
  bool ProcessAttribute(proto::AttributeProto &attribute) override;
  void move(proto::SparseTensorProto &tensor);
  void move(TensorProto &tensor);
  std::string findFile(StringRef location, const Twine &what);
  std::unique_ptr<llvm::MemoryBuffer> readExternal(const TensorProto &tensor,
                                                   uint64_t size);
  /// The bytes last as long as `owner`.
  void addWeight(TensorProto &tensor, StringRef bytes, auto owner);

  StringRef model;
  MLIRContext *context;
};

} // namespace

/// Tensors up to this size stay in the model, where shapes are computed.
static constexpr int64_t kMaxInlineBytes = 1024;
static constexpr llvm::Align kAlignment = llvm::Align::Constant<8>();

/// A hub's cache links each file into one folder, so the folder that the model
/// is linked into counts as its own.
std::string WeightMover::findFile(StringRef location, const Twine &what) {
  std::string outside =
      (what + " is in '" + location + "', outside the model's folder").str();
  SmallString<128> relative(location), file = path::parent_path(model), real;
  path::remove_dots(relative, /*remove_dot_dot=*/true);
  expect(!relative.empty() && !path::has_root_path(relative) &&
             *path::begin(relative) != ".." && !location.contains('\0'),
         outside);
  path::append(file, relative);
  if (std::error_code error = fs::real_path(file, real))
    refuse(what + " is in '" + file +
           "', which cannot be read: " + error.message());

  SmallString<128> own, linked;
  std::ignore = fs::real_path(
      path::has_parent_path(model) ? path::parent_path(model) : ".", own);
  if (!fs::real_path(model, linked))
    path::remove_filename(linked);
  bool isInside = false;
  for (StringRef folder = path::parent_path(real); !folder.empty();
       folder = path::parent_path(folder))
    isInside |= folder == own || folder == linked;
  expect(isInside, outside);
  expect(fs::is_regular_file(real),
         what + " is in '" + file + "', which is no file");
  files.insert(StringAttr::get(context, file));
  return real.str().str();
}

std::unique_ptr<llvm::MemoryBuffer>
WeightMover::readExternal(const TensorProto &tensor, uint64_t size) {
  std::string what = "the data of '" + tensor.name() + "'", location;
  uint64_t offset = 0, length = size, available = 0;
  for (const auto &entry : tensor.external_data()) {
    if (entry.key() == "location")
      location = entry.value();
    else if (entry.key() == "offset" || entry.key() == "length")
      expect(llvm::to_integer(entry.value(),
                              entry.key() == "offset" ? offset : length, 10),
             what + " has an invalid " + entry.key());
  }
  expect(length == size, what + " has " + Twine(length) +
                             " bytes, but its shape takes " + Twine(size));
  std::string file = findFile(location, what);
  expect(!fs::file_size(file, available) && offset <= available &&
             size <= available - offset,
         what + " reaches past the end of '" + location +
             "': that file is truncated, or is only a Git LFS pointer");
  auto bytes = llvm::MemoryBuffer::getFileSlice(file, size, offset);
  expect(bool(bytes), what + " cannot be read: " + bytes.getError().message());
  return std::move(*bytes);
}

void WeightMover::addWeight(TensorProto &tensor, StringRef bytes, auto owner) {
  AsmResourceBlob blob(
      ArrayRef(bytes.data(), bytes.size()), kAlignment.value(),
      [owner = std::move(owner)](void *, size_t, size_t) mutable {
        owner.reset();
      },
      /*dataIsMutable=*/false);
  auto type =
      RankedTensorType::get(std::ssize(bytes), IntegerType::get(context, 8));
  std::string position = std::to_string(weights.size());
  weights.push_back(DenseResourceElementsAttr::get(type, "weight_" + position,
                                                   std::move(blob)));
  tensor.set_data_location(TensorProto::EXTERNAL);
  proto::StringStringEntryProto &entry = *tensor.add_external_data();
  entry.set_key(kWeightKey.str());
  entry.set_value(position);
}

void WeightMover::move(TensorProto &tensor) {
  std::optional<int64_t> size = measureData(tensor);
  if (!size)
    return;
  if (tensor.data_location() == TensorProto::EXTERNAL) {
    std::unique_ptr<llvm::MemoryBuffer> file = readExternal(tensor, *size);
    StringRef bytes = file->getBuffer();
    tensor.clear_external_data();
    tensor.clear_data_location();
    if (*size > kMaxInlineBytes && tensor.data_type() != TensorProto::BOOL &&
        llvm::isAddrAligned(kAlignment, bytes.data()))
      return addWeight(tensor, bytes, std::move(file));
    tensor.set_raw_data(bytes.data(), bytes.size());
  }
  tensor.clear_external_data();
  normalizeData(tensor);
  if (*size <= kMaxInlineBytes)
    return;
  std::unique_ptr<std::string> data(tensor.release_raw_data());
  StringRef bytes = *data;
  addWeight(tensor, bytes, std::move(data));
}

void WeightMover::move(proto::SparseTensorProto &tensor) {
  move(*tensor.mutable_values());
  move(*tensor.mutable_indices());
}

bool WeightMover::ProcessGraph(proto::GraphProto &graph) {
  for (TensorProto &tensor : *graph.mutable_initializer())
    move(tensor);
  for (proto::SparseTensorProto &tensor : *graph.mutable_sparse_initializer())
    move(tensor);
  return true;
}

bool WeightMover::ProcessAttribute(proto::AttributeProto &attribute) {
  if (attribute.has_t())
    move(*attribute.mutable_t());
  if (attribute.has_sparse_tensor())
    move(*attribute.mutable_sparse_tensor());
  return true;
}

static proto::ModelProto parse(llvm::MemoryBuffer &file) {
  StringRef bytes = file.getBuffer();
  expect(!bytes.empty(), "the file is empty");
  expect(!bytes.starts_with("version https://git-lfs"),
         "this is a Git LFS pointer, and not the model: fetch that with 'git "
         "lfs pull'");
  expect(bytes.size() <= INT_MAX,
         "an ONNX file holds at most 2 GiB: save the model with external data");
  proto::ModelProto model;
  FileStream stream(file);
  expect(model.ParseFromZeroCopyStream(&stream) && model.has_graph(),
         "this is not an ONNX model, or it is truncated or damaged");
  return model;
}

OwningOpRef<ModuleOp> sluice::readONNX(llvm::MemoryBuffer &file,
                                       MLIRContext *context) {
  // Line 0 stands for the whole file.
  Location loc = FileLineColLoc::get(context, file.getBufferIdentifier(), 0, 0);
  context->loadDialect<SluiceDialect>();
  WeightMover mover(file.getBufferIdentifier(), context);
  std::string rest;
  try {
    proto::ModelProto model = parse(file);
    mover.VisitGraph(*model.mutable_graph());
    for (proto::FunctionProto &function : *model.mutable_functions()) {
      mover.VisitFunction(function);
      for (proto::AttributeProto &fallback :
           *function.mutable_attribute_proto())
        mover.VisitAttribute(fallback);
    }
    model.clear_training_info();
    rest = model.SerializeAsString();
  } catch (const Refusal &refusal) {
    emitError(loc, refusal.why);
    return nullptr;
  }
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  auto b = OpBuilder::atBlockEnd(module->getBody());
  ONNXModelOp::create(
      b, loc, b.getStringAttr(rest), b.getArrayAttr(mover.weights), ArrayAttr(),
      b.getArrayAttr(llvm::to_vector_of<Attribute>(mover.files)));
  return module;
}
