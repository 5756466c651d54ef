// Gives each thread of a workgroup a register tile.

#include "sluice/Codegen/Tiling.h"
#include "sluice/Target/GPU/Passes.h"
#include "sluice/Target/GPU/Threads.h"

namespace sluice {
#define GEN_PASS_DEF_GPUDISTRIBUTETOTHREADS
#include "sluice/Target/GPU/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::simt;
using linalg::LinalgOp;

/// The most loops that upstream's attributes can map to threads.
static constexpr size_t kMaxMappedLoops = 10;

LogicalResult simt::distributeToThreads(func::FuncOp function) {
  SmallVector<LinalgOp> ops = getComputeOps(function);
  if (ops.empty() || !getLoweringConfig(ops.back()))
    return success();
  LinalgOp last = ops.pop_back_val();
  bool isTeam = synchronizes(function);
  SmallVector<int64_t> sizes =
      getTileSizes(last, TilingLevel::Register, utils::IteratorType::parallel);
  SmallVector<int64_t> workgroup =
      getLoweringConfig(last).getTileSizeVals(TilingLevel::Distribution);
  workgroup.resize(sizes.size());

  SmallVector<int64_t> extents = last.getStaticLoopRanges();
  SmallVector<Attribute> mapping;
  int64_t threads = 1;
  for (size_t loop = sizes.size(); loop-- > 0;) {
    int64_t &size = sizes[loop];
    if ((!isTeam && (workgroup[loop] == 0 || size >= workgroup[loop])) ||
        mapping.size() == kMaxMappedLoops)
      size = 0;
    if (size == 0)
      continue;
    auto id =
        static_cast<uint64_t>(gpu::MappingId::LinearDim0) + mapping.size();
    mapping.insert(mapping.begin(),
                   gpu::GPUThreadMappingAttr::get(
                       function.getContext(), *gpu::symbolizeMappingId(id)));
    if (!isTeam)
      threads *= llvm::divideCeil(
          ShapedType::isStatic(extents[loop]) ? extents[loop] : workgroup[loop],
          size);
  }
  // A team loops over its tiles, and must not repeat the reduction in each.
  if (isTeam)
    llvm::erase_if(ops, [](LinalgOp op) { return op.getNumReductionLoops(); });
  else
    setThreadCount(function, threads);

  scf::SCFTilingOptions loops;
  loops.setLoopType(scf::SCFTilingOptions::LoopType::ForallOp);
  loops.setMapping(mapping);
  if (failed(tileAndFuse(last, sizes, ops, loops)))
    return failure();
  return simplifyTiles(function);
}

namespace {
struct DistributeToThreads
    : sluice::impl::GPUDistributeToThreadsBase<DistributeToThreads> {
  void runOnOperation() override {
    if (failed(distributeToThreads(getOperation())))
      signalPassFailure();
  }
};
} // namespace
