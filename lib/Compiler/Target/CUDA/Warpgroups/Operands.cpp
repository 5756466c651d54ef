// Finds where a matmul's operand lies in its buffer.

#include "Operands.h"

#include "sluice/Codegen/OpKinds.h"
#include "sluice/Codegen/ScalarBounds.h"
#include "sluice/Runtime/cuda_kernel.h"
#include "sluice/Target/GPU/Threads.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;
using linalg::LinalgOp;

/// Lines, and the tiles in them, must start at multiples of 16 bytes.
static constexpr int64_t kAlignedElements = 8;

namespace {
/// An operand as a part of the tensor that it is sliced from.
struct Placement {
  /// Fails unless one of the operand's two axes is the last dimension of the
  /// whole, and the other is another.
  static std::optional<Placement> of(const MatmulAxes &axes,
                                     MatmulAxes::Axis axis);

  ArrayRef<int64_t> getShape() const {
    return cast<ShapedType>(whole.getType()).getShape();
  }

  Value whole;
  /// By dimension of the whole: the index for the op's loops, less the offsets.
  SmallVector<AffineExpr> indices;
  SmallVector<SmallVector<OpFoldResult>> offsets;
  bool isSliced = false;
  /// The dimensions of the depth, and of the axis that is not the last one.
  unsigned depth = 0, across = 0;
};
} // namespace

std::optional<Placement> Placement::of(const MatmulAxes &axes,
                                       MatmulAxes::Axis axis) {
  OpOperand *use = axes.operands[axis];
  auto op = cast<LinalgOp>(use->getOwner());
  Placement own;
  own.whole = use->get();
  llvm::append_range(own.indices, op.getMatchingIndexingMap(use).getResults());
  own.offsets.resize(own.indices.size());
  while (auto slice = own.whole.getDefiningOp<tensor::ExtractSliceOp>()) {
    if (!slice.hasUnitStride())
      return std::nullopt;
    llvm::SmallBitVector dropped = slice.getDroppedDims();
    for (unsigned dim : dropped.set_bits()) {
      own.indices.insert(own.indices.begin() + dim,
                         getAffineConstantExpr(0, op.getContext()));
      own.offsets.insert(own.offsets.begin() + dim,
                         SmallVector<OpFoldResult>());
    }
    for (auto [all, offset] :
         llvm::zip_equal(own.offsets, slice.getMixedOffsets()))
      all.push_back(offset);
    own.whole = slice.getSource();
    own.isSliced = true;
  }

  // The one dimension that a loop moves along, an element at a time.
  auto findDimension = [&](unsigned loop) -> std::optional<unsigned> {
    auto map =
        AffineMap::get(op.getNumLoops(), 0, own.indices, op.getContext());
    SmallVector<int64_t> point(op.getNumLoops(), 0), start = map.compose(point);
    point[loop] = 1;
    SmallVector<int64_t> moves = map.compose(point);
    for (auto [move, first] : llvm::zip_equal(moves, start))
      move -= first;
    if (llvm::sum_of(moves) != 1)
      return std::nullopt;
    return llvm::find(moves, 1) - moves.begin();
  };
  if (!isRegular(op))
    return std::nullopt;
  std::optional<unsigned> depth = findDimension(axes.loops[MatmulAxes::Depth]),
                          side = findDimension(axes.loops[axis]);
  if (!depth || !side || *depth == *side ||
      std::max(*depth, *side) + 1 != own.indices.size() ||
      !getPlainLoop(own.indices.back()) || !getPlainLoop(own.indices[*depth]))
    return std::nullopt;
  own.depth = *depth;
  own.across = std::min(*depth, *side);
  return own;
}

static bool suitsTensorMap(const Placement &own, int64_t depth) {
  auto isAligned = [](std::optional<int64_t> count) {
    return count && ShapedType::isStatic(*count) &&
           *count % kAlignedElements == 0;
  };
  ArrayRef<int64_t> shape = own.getShape();
  if (shape.size() > SLUICE_CUDA_MAX_MAP_RANK || !isAligned(shape.back()) ||
      !llvm::all_of(llvm::map_range(own.offsets.back(), getConstantIntValue),
                    isAligned) ||
      *llvm::max_element(shape) > SLUICE_CUDA_MAX_MAP_SIZE)
    return false;
  if (Operation *source = own.whole.getDefiningOp();
      source && source->getParentOfType<KernelOp>() &&
      !isa<bufferization::ToTensorOp>(source))
    return false;
  // The map must know where the depth ends, to give zeros from there on.
  return !own.isSliced || (ShapedType::isStatic(depth) &&
                           getConstantIntValues(own.offsets[own.depth]));
}

bool cuda::suitsTiledCopies(Operation *root) {
  auto op = dyn_cast<LinalgOp>(root);
  std::optional<MatmulAxes> axes = op ? MatmulAxes::match(op) : std::nullopt;
  if (!axes || !isa<Float16Type, BFloat16Type>(axes->getOperandType()) ||
      !isa<Float16Type, BFloat16Type, Float32Type>(
          getElementTypeOrSelf(op.getDpsInits()[0])))
    return false;
  SmallVector<int64_t> extents = op.getStaticLoopRanges();
  if (llvm::is_contained(extents, 0))
    return false;
  return llvm::all_of(
      ArrayRef{MatmulAxes::Rows, MatmulAxes::Columns}, [&](auto axis) {
        std::optional<Placement> own = Placement::of(*axes, axis);
        return own &&
               suitsTensorMap(*own, extents[axes->loops[MatmulAxes::Depth]]);
      });
}

mma::TilesOp cuda::emitTiles(ImplicitLocOpBuilder &b, const MatmulAxes &axes,
                             MatmulAxes::Axis axis, ArrayRef<unsigned> terms,
                             mma::FragmentType type) {
  MLIRContext *context = b.getContext();
  auto op = cast<LinalgOp>(axes.operands[axis]->getOwner());
  std::optional<Placement> own = Placement::of(axes, axis);
  auto tensor =
      own ? own->whole.getDefiningOp<bufferization::ToTensorOp>() : nullptr;
  auto buffer = tensor ? tensor.getBuffer().getDefiningOp<BufferOp>() : nullptr;
  if (!buffer)
    return {};

  SmallVector<AffineExpr> shape;
  for (OpFoldResult size :
       getMixedValues(own->getShape(), buffer.getSizes(), context)) {
    FailureOr<AffineExpr> exact =
        boundInScalars(size, presburger::BoundType::EQ, context);
    if (failed(exact) || !isa<AffineConstantExpr, AffineSymbolExpr>(*exact))
      return {};
    shape.push_back(*exact);
  }
  unsigned depth = axes.loops[MatmulAxes::Depth];
  SmallVector<AffineExpr> ends = shape;
  if (int64_t extent = op.getStaticLoopRanges()[depth];
      ShapedType::isStatic(extent)) {
    auto skipped = getConstantIntValues(own->offsets[own->depth]);
    if (!skipped)
      return {};
    ends[own->depth] = b.getAffineConstantExpr(llvm::sum_of(*skipped) + extent);
  }

  SmallVector<Value> origin;
  for (ArrayRef<OpFoldResult> offsets : own->offsets) {
    Value sum = simt::emitIndex(b, 0);
    for (OpFoldResult offset : offsets)
      sum = simt::emitScaled(b, simt::emitIndex(b, offset), 1, sum);
    origin.push_back(sum);
  }
  SmallVector<AffineExpr> loops(op.getNumLoops(), b.getAffineConstantExpr(0));
  for (auto [counter, loop] : llvm::enumerate(terms))
    loops[loop] =
        b.getAffineDimExpr(counter) * (loop == depth ? kLineElements : 1);
  AffineMap moves = AffineMap::get(loops.size(), 0, own->indices, context)
                        .replaceDimsAndSymbols(loops, {}, terms.size(), 0);

  auto maps = AffineMap::inferFromExprList({shape, ends}, context);
  bool linesRunAlongDepth = own->depth != own->across;
  return mma::TilesOp::create(b, type, buffer.getPosition().getZExtValue(),
                              origin, moves, maps[0], maps[1], own->across,
                              linesRunAlongDepth != (axis == MatmulAxes::Rows));
}
