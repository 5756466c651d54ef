// Chooses the tiles of a matmul on warpgroups.

#include "Operands.h"

#include "sluice/Analysis/Extents.h"
#include "sluice/Target/CUDA/Target.h.inc"

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;

/// In each cycle, a processor does this many multiply-adds, reads this many
/// bytes from the L2 cache, or finishes this many results.
static constexpr double kMultiplyRate = 2048, kLoadRate = 48, kStoreRate = 12;
static constexpr int64_t kMaxStages = 8;

LogicalResult sluice::tileForWarpgroups(Operation *root,
                                        WarpgroupConfig &config,
                                        const CUDAOptions &device,
                                        const WarpgroupParameters &parameters,
                                        const MMAParameters &shared) {
  auto op = cast<linalg::LinalgOp>(root);
  std::optional<MatmulAxes> axes = MatmulAxes::match(op);
  if (!axes)
    return failure();
  auto [rowLoop, columnLoop, depthLoop] = axes->loops;
  SmallVector<int64_t> extents = estimateExtents(op, shared.mmaDynamicExtent);
  SmallVector<int64_t> known = op.getStaticLoopRanges(), tile;
  double steps = 1;
  for (auto [loop, type] : llvm::enumerate(op.getIteratorTypesArray())) {
    tile.push_back(linalg::isParallelIterator(type));
    if (linalg::isReductionIterator(type))
      steps *= double(llvm::divideCeil(extents[loop],
                                       loop == depthLoop ? kLineElements : 1));
  }

  double best = std::numeric_limits<double>::infinity();
  for (int64_t rows : {128, 64})
    for (int64_t columns : {256, 192, 128, 64}) {
      int64_t stages = std::min((device.sharedBytes - kLineBytes) /
                                    getRingBytes(rows, columns, 1),
                                kMaxStages);
      if (stages < 2 ||
          (rows / kWarpgroupRows + 1) * kWarpgroupSize > device.maxThreads)
        continue;
      tile[rowLoop] = rows;
      tile[columnLoop] = columns;
      double tiles = 1;
      for (auto [extent, size] : llvm::zip_equal(extents, tile))
        tiles *= size ? double(llvm::divideCeil(extent, size)) : 1;
      auto area = double(rows * columns);
      double step = std::max(area * kLineElements / kMultiplyRate,
                             double((rows + columns) * kLineBytes) / kLoadRate);
      double waves = std::ceil(tiles / double(parameters.warpgroupProcessors));
      double cycles = waves * (steps * step + area / kStoreRate);
      if (cycles >= best)
        continue;
      best = cycles;
      config.workgroup = tile;
      config.stages = stages;
      bool pairsUp = ShapedType::isStatic(known[rowLoop]) &&
                     llvm::divideCeil(known[rowLoop], rows) % 2 == 0;
      config.cluster = waves > 1 && pairsUp ? 2 : 1;
    }

  // A run must not end in the middle, or its length would be dynamic.
  config.thread.assign(tile.size(), 1);
  if (ShapedType::isStatic(known[columnLoop]))
    config.thread[columnLoop] = std::gcd(known[columnLoop], 4);
  return success(std::isfinite(best));
}
