// What the plugin adds to Sluice's tools: passes, a dialect, a target and its
// heuristic.

#include "NPU.h"

#include "sluice/Compiler/Plugin.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

#include "Dialect.cpp.inc"
#include "Model.cpp.inc"
#define GET_OP_CLASSES
#include "Ops.cpp.inc"

using namespace mlir;

void npu::NPUDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "Ops.cpp.inc"
      >();
}

/// The most rows that the matrix unit takes, and that leave no ragged tile.
static LogicalResult tileForArray(Operation *root, sluice::TargetAttr target,
                                  sluice::plan::ConfigValues &config) {
  auto op = cast<linalg::LinalgOp>(root);
  SmallVector<int64_t> tile(op.getNumLoops(), 0);
  SmallVector<unsigned> parallel;
  op.getParallelDims(parallel);
  if (!parallel.empty()) {
    int64_t &rows = tile[parallel.front()] = target.getInteger("array_rows");
    while (op.getStaticLoopRanges()[parallel.front()] % rows != 0)
      --rows;
  }
  config.set("tile", tile);
  return success();
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "npu", "1", npu::registerNPUPasses};
}

extern "C" sluice::PluginInfo sluiceGetPluginInfo() {
  return {sluice::kPluginVersion,
          [](DialectRegistry &dialects) { dialects.insert<npu::NPUDialect>(); },
          [](sluice::Registry &registry) {
            registerNPUModel(registry);
            registry.addHeuristic("tileForArray", tileForArray);
          }};
}
