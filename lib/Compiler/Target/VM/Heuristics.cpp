// Chooses the tile of a workgroup of the VM.

#include "sluice/Analysis/Contraction.h"
#include "sluice/Analysis/Extents.h"
#include "sluice/Analysis/Weights.h"
#include "sluice/Codegen/OpKinds.h"
#include "sluice/Target/VM/Target.h.inc"

using namespace mlir;
using namespace sluice;

namespace {
struct Tiler {
  Tiler(linalg::LinalgOp op, int64_t dynamicExtent)
      : known(op.getStaticLoopRanges()),
        extents(estimateExtents(op, dynamicExtent)), sizes(extents.size(), 0) {}

  /// Spends `points` on the loops, innermost first. Returns how many it used.
  int64_t grow(ArrayRef<unsigned> loops, int64_t points) {
    int64_t used = 1;
    for (unsigned loop : llvm::reverse(loops)) {
      sizes[loop] = std::max<int64_t>(points / used, 1);
      if (ShapedType::isStatic(known[loop]) || loop != loops.back())
        sizes[loop] = std::min(sizes[loop], extents[loop]);
      used *= std::min(sizes[loop], extents[loop]);
    }
    return used;
  }

  SmallVector<int64_t> known, extents, sizes;
};
} // namespace

LogicalResult sluice::tileForInterpreter(Operation *root, VMConfig &config,
                                         const VMTilingParameters &parameters) {
  auto op = cast<linalg::LinalgOp>(root);
  Tiler tiler(op, parameters.vmDynamicExtent);
  SmallVector<unsigned> parallel, reductions;
  op.getParallelDims(parallel);
  op.getReductionDims(reductions);
  int64_t depth = std::min(countIterations(tiler.extents, reductions),
                           parameters.vmTilePoints);

  if (std::optional<Contraction> matmul = Contraction::match(op);
      matmul && !matmul->m.empty() && !matmul->n.empty()) {
    int64_t points = tiler.grow(matmul->n, parameters.vmMatmulColumns) *
                     tiler.grow(matmul->m, parameters.vmMatmulRows);
    tiler.grow(matmul->batch, parameters.vmTilePoints / (points * depth));
  } else {
    bool runsAlongResult =
        !parallel.empty() &&
        llvm::any_of(op.getDpsInputOperands(), [&](OpOperand *input) {
          return getStride(*input, parallel.back()) == Stride::Contiguous;
        });
    // The loops over a weight's blocks and nibbles are too short for the lanes.
    bool hasShortLoops = matmul && isNarrow(matmul->rhs->get().getType()) &&
                         reductions.size() > 1;
    tiler.grow(
        parallel,
        std::max(parameters.vmTilePoints / depth,
                 runsAlongResult || hasShortLoops ? parameters.vmMinLanes : 8));
  }
  config.workgroup = tiler.sizes;
  return success();
}
