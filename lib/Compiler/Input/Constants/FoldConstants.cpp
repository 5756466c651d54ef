// Replaces what depends only on constants, once for all functions, and frees
// the weights that nothing needs any more.

#include "sluice/Codegen/OpKinds.h"
#include "sluice/Input/Passes.h"

#include "Blobs.h"
#include "Builders.h"
#include "Evaluation.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/IRMapping.h"

namespace sluice {
#define GEN_PASS_DEF_FOLDCONSTANTS
#include "sluice/Input/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

namespace {

using BlobEntry = DialectResourceBlobManager::BlobEntry;

/// A constant with the same bytes as the source of a reshape or a cast, which
/// `op` may be.
TypedAttr reinterpret(Operation *op) {
  if (!isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp, tensor::ReshapeOp,
           tensor::CastOp>(op))
    return {};
  auto source = op->getOperand(0).getDefiningOp<arith::ConstantOp>();
  auto type = cast<TensorType>(op->getResult(0).getType());
  if (!source || !type.hasStaticShape())
    return {};
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(source.getValue()))
    return DenseResourceElementsAttr::get(type, resource.getRawHandle());
  auto dense = dyn_cast<DenseElementsAttr>(source.getValue());
  return dense ? dense.reshape(type) : TypedAttr();
}

/// The element of a constant that `op` reads at constant indices, if it does.
TypedAttr extractElement(tensor::ExtractOp op) {
  std::optional<ConstantData> source = ConstantData::get(op.getTensor());
  auto indices = getConstantIntValues(getAsOpFoldResult(op.getIndices()));
  if (!source || !indices)
    return {};
  int64_t offset = 0;
  for (auto [index, extent, step] :
       llvm::zip_equal(*indices, source->shape, source->steps)) {
    if (index < 0 || index >= extent)
      return {};
    offset += index * step;
  }
  TensorData element(RankedTensorType::get({}, op.getType()));
  element.copy(*source, offset, 0, {});
  return cast<DenseElementsAttr>(element.takeAttribute(""))
      .getSplatValue<TypedAttr>();
}

/// Whether two ops compute the same from constants, in whichever functions.
bool areTwins(Operation *first, Operation *second) {
  IRMapping inside;
  auto areEqual = [&](Value a, Value b) {
    return success(
        a == b || inside.lookupOrNull(a) == b ||
        (isa_and_present<arith::ConstantOp, linalg::FillOp, tensor::EmptyOp>(
             a.getDefiningOp()) &&
         b.getDefiningOp() && areTwins(a.getDefiningOp(), b.getDefiningOp())));
  };
  return OperationEquivalence::isEquivalentTo(
      first, second, areEqual, [&](Value a, Value b) { inside.map(a, b); },
      OperationEquivalence::IgnoreLocations);
}

/// What tells the bytes of a constant from those of others, whatever its shape.
/// Null unless it has more than a few.
const void *getStorage(Operation *op) {
  auto constant = dyn_cast_if_present<arith::ConstantOp>(op);
  if (!constant)
    return nullptr;
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(constant.getValue()))
    return resource.getRawHandle().getResource();
  auto dense = dyn_cast<DenseElementsAttr>(constant.getValue());
  return dense && !dense.isSplat() && dense.size() > kMaxDenseElements
             ? dense.getAsOpaquePointer()
             : nullptr;
}

/// Whether `op` transposes a weight for users that can read it in any order.
bool isOptionalTranspose(Operation *op) {
  auto generic = dyn_cast<linalg::GenericOp>(op);
  return generic && getMovedInput(generic) && !generic.hasDynamicShape() &&
         cast<ShapedType>(generic.getType(0)).getNumElements() >
             kMaxSmallElements &&
         llvm::all_of(op->getUses(), [](OpOperand &use) {
           auto user = dyn_cast<linalg::GenericOp>(use.getOwner());
           return user && user.isDpsInput(&use) && !isConvolution(user);
         });
}

class Folder {
public:
  Folder(ModuleOp module, bool releaseBlobs)
      : module(module), releaseBlobs(releaseBlobs) {}

  void run() {
    SmallVector<Operation *> ops;
    module.walk([&](Operation *op) {
      ops.push_back(op);
      remember(op);
    });
    for (Operation *op : ops)
      mergeEqualBlob(op);
    pending.insert_range(ops);
    // Reshapes go first, since they hide who reads a weight.
    for (Operation *op : ops)
      if (pending.contains(op) && reinterpret(op))
        fold(op);
    for (Operation *op : ops)
      if (pending.contains(op))
        fold(op);
  }

private:
  void remember(Operation *op) {
    forEachBlob(op, [&](BlobEntry *blob) { ++users[blob]; });
    if (const void *storage = getStorage(op))
      constants[storage].insert(op);
  }

  void forget(Operation *op) {
    if (const void *storage = getStorage(op))
      constants[storage].remove(op);
    forEachBlob(op, [&](BlobEntry *blob) {
      if (--users[blob] == 0 && releaseBlobs)
        blob->setBlob(AsmResourceBlob());
    });
  }

  /// Makes a large constant name the first blob that has its bytes.
  void mergeEqualBlob(Operation *op) {
    constexpr size_t kHashedBytes = 1024;
    auto constant = dyn_cast<arith::ConstantOp>(op);
    auto own = constant
                   ? dyn_cast<DenseResourceElementsAttr>(constant.getValue())
                   : nullptr;
    if (!own || own.size() <= kMaxSmallElements || !getRawData(own))
      return;
    StringRef bytes(own.getData().data(), own.getData().size());
    auto &similar = blobs[llvm::hash_combine(
        bytes.size(), bytes.substr(bytes.size() / 2, kHashedBytes))];
    auto *first = llvm::find_if(similar, [&](DenseResourceElementsAttr other) {
      return other.getRawHandle() == own.getRawHandle() ||
             StringRef(other.getData().data(), other.getData().size()) == bytes;
    });
    if (first == similar.end())
      return similar.push_back(own);
    if (first->getRawHandle() == own.getRawHandle())
      return;
    forget(op);
    constant.setValueAttr(
        DenseResourceElementsAttr::get(own.getType(), first->getRawHandle()));
    remember(op);
  }

  /// The other ops that read the first of the larger constants of `op`.
  SetVector<Operation *> getOtherReaders(Operation *op) {
    SetVector<Operation *> readers;
    for (Value operand : op->getOperands())
      if (const void *storage = getStorage(operand.getDefiningOp())) {
        for (Operation *constant : constants[storage])
          readers.insert_range(constant->getUsers());
        break;
      }
    readers.remove(op);
    return readers;
  }

  /// The twins of `op` are replaced with it. Otherwise the first function would
  /// get its folded weights while the second still held all the originals.
  void fold(Operation *op) {
    auto isTwin = [&](Operation *other) { return areTwins(op, other); };
    if (isOptionalTranspose(op) && !llvm::all_of(getOtherReaders(op), isTwin))
      return;
    SmallVector<TypedAttr> results = evaluate(op);
    if (results.empty())
      return;
    for (Operation *twin : llvm::filter_to_vector(getOtherReaders(op), isTwin))
      replace(twin, results);
    replace(op, results);
  }

  SmallVector<TypedAttr> evaluate(Operation *op) {
    if (op->use_empty() || hasOwnConfig(op))
      return {};
    if (TypedAttr same = reinterpret(op))
      return {same};
    if (auto extract = dyn_cast<tensor::ExtractOp>(op))
      if (TypedAttr element = extractElement(extract))
        return {element};
    SmallVector<TypedAttr> results;
    auto add = [&](TensorData &data) {
      results.push_back(
          data.takeAttribute("folded_" + std::to_string(count++)));
    };
    if (auto generic = dyn_cast<linalg::GenericOp>(op))
      llvm::for_each(evaluateGeneric(generic), add);
    else if (std::optional<TensorData> moved = evaluateMovement(op))
      add(*moved);
    return results;
  }

  void replace(Operation *op, ArrayRef<TypedAttr> values) {
    OpBuilder builder(op);
    for (auto [result, value] : llvm::zip_equal(op->getResults(), values)) {
      if (result.use_empty())
        continue;
      auto constant = arith::ConstantOp::create(builder, op->getLoc(), value);
      remember(constant);
      result.replaceAllUsesWith(constant);
    }
    erase(op);
  }

  /// Erases `op`, and then the constants and fills that only it used.
  void erase(Operation *op) {
    SetVector<Operation *> producers;
    op->walk([&](Operation *nested) {
      for (Value operand : nested->getOperands())
        if (Operation *producer = operand.getDefiningOp();
            isa_and_nonnull<arith::ConstantOp, linalg::FillOp, tensor::EmptyOp>(
                producer) &&
            !op->isAncestor(producer))
          producers.insert(producer);
      forget(nested);
      pending.erase(nested);
    });
    op->erase();
    producers.remove_if(
        [](Operation *producer) { return !producer->use_empty(); });
    for (Operation *producer : producers)
      erase(producer);
  }

  static void forEachBlob(Operation *op,
                          function_ref<void(BlobEntry *)> visit) {
    for (NamedAttribute named : op->getAttrDictionary())
      if (auto resource = dyn_cast<DenseResourceElementsAttr>(named.getValue()))
        visit(resource.getRawHandle().getResource());
  }

  ModuleOp module;
  bool releaseBlobs;
  DenseSet<Operation *> pending;
  DenseMap<BlobEntry *, int64_t> users;
  /// The constants that have each storage.
  DenseMap<const void *, SetVector<Operation *>> constants;
  /// The distinct blobs, by a hash of some of their bytes.
  DenseMap<llvm::hash_code, SmallVector<DenseResourceElementsAttr, 1>> blobs;
  unsigned count = 0;
};

struct FoldConstantsPass : sluice::impl::FoldConstantsBase<FoldConstantsPass> {
  using Base::Base;

  void runOnOperation() override { Folder(getOperation(), releaseBlobs).run(); }
};

} // namespace
