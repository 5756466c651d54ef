// Decodes a workgroup's part of a narrow operand once, for all its rows.

#include "sluice/Analysis/Contraction.h"
#include "sluice/Analysis/Extents.h"
#include "sluice/Analysis/Tensors.h"
#include "sluice/Analysis/Weights.h"
#include "sluice/Codegen/OpKinds.h"
#include "sluice/Codegen/Tiling.h"
#include "sluice/Target/VM/Passes.h"

namespace sluice {
#define GEN_PASS_DEF_VMDECODETILES
#include "sluice/Target/VM/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using linalg::GenericOp;

/// A longer reduction would take too much scratch memory.
static constexpr int64_t kMaxDepth = 1 << 16;

static bool isInput(GenericOp op, Value factor) {
  return llvm::is_contained(op.getRegionInputArgs(), factor);
}

static bool isDecoded(GenericOp op, Value factor) {
  SmallVector<OpOperand *> inputs = getInputsOf(op, factor);
  return llvm::any_of(inputs,
                      [](OpOperand *input) {
                        return isNarrow(input->get().getType());
                      }) &&
         llvm::all_of(inputs, [&](OpOperand *input) {
           return op.getMatchingIndexingMap(input).isProjectedPermutation();
         });
}

/// The loops that `factor` varies along. Those of its widest input come last,
/// so that the decoding can run along both that and its result.
static AffineMap getLoops(GenericOp op, Value factor) {
  SmallVector<AffineMap> maps =
      llvm::map_to_vector(getInputsOf(op, factor), [&](OpOperand *input) {
        return op.getMatchingIndexingMap(input);
      });
  SetVector<AffineExpr> loops;
  loops.insert_range(
      llvm::reverse(llvm::max_element(maps, [](AffineMap a, AffineMap b) {
                      return a.getNumResults() < b.getNumResults();
                    })->getResults()));
  for (AffineMap map : maps)
    loops.insert_range(map.getResults());
  for (Value value : getSliceOfBody(op, factor))
    if (auto index = value.getDefiningOp<linalg::IndexOp>())
      loops.insert(getAffineDimExpr(index.getDim(), op.getContext()));
  return AffineMap::get(op.getNumLoops(), 0,
                        llvm::to_vector(llvm::reverse(loops)), op.getContext());
}

/// A tensor of the values of `factor`, which `loops` index.
static Value createDecoded(GenericOp op, Value factor, AffineMap loops) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  SmallVector<Value> inputs;
  SmallVector<AffineMap> maps;
  for (OpOperand *input : getInputsOf(op, factor)) {
    inputs.push_back(input->get());
    maps.push_back(op.getMatchingIndexingMap(input).compose(
        inverseAndBroadcastProjectedPermutation(loops)));
  }
  unsigned rank = loops.getNumResults();
  maps.push_back(b.getMultiDimIdentityMap(rank));
  SmallVector<Range, 4> ranges =
      cast<linalg::LinalgOp>(*op).createLoopRanges(b, b.getLoc());
  Value empty = tensor::EmptyOp::create(
      b,
      llvm::map_to_vector(
          llvm::seq(rank),
          [&](unsigned dim) { return ranges[loops.getDimPosition(dim)].size; }),
      factor.getType());
  Value decoded =
      createGeneric(b, inputs, empty, maps,
                    [&](ImplicitLocOpBuilder &b, ValueRange elements) {
                      return recompute(b, op, factor, elements);
                    });
  decoded.getDefiningOp()->walk([&](linalg::IndexOp index) {
    index.setDim(*loops.getResultPosition(b.getAffineDimExpr(index.getDim())));
  });
  return decoded;
}

/// The multiplication of `op`, if that is an f32 matmul but for the decoding of
/// its factors.
static arith::MulFOp findMultiplication(GenericOp op) {
  std::optional<Contraction> matmul = Contraction::match(op);
  if (!matmul || matmul->m.empty() || matmul->n.empty() ||
      hasPlainF32MultiplyAdd(op) || !isMemoryEffectFree(op) ||
      countIterations(estimateExtents(op, kHugeCount), matmul->reductionLoops) >
          kMaxDepth)
    return {};
  auto add = dyn_cast<arith::AddFOp>(getCombiner(op));
  if (!add || !add.getType().isF32())
    return {};
  auto multiply =
      add->getOperand(add.getLhs() == op.getRegionOutputArgs().front())
          .getDefiningOp<arith::MulFOp>();
  return multiply && llvm::all_of(multiply->getOperands(),
                                  [&](Value factor) {
                                    return isInput(op, factor) ||
                                           isDecoded(op, factor);
                                  })
             ? multiply
             : nullptr;
}

static void decodeTiles(GenericOp op) {
  arith::MulFOp multiply = findMultiplication(op);
  if (!multiply)
    return;
  SmallVector<AffineMap> maps;
  for (Value factor : multiply->getOperands())
    maps.push_back(isInput(op, factor) ? op.getMatchingIndexingMap(
                                             getInputsOf(op, factor).front())
                                       : getLoops(op, factor));
  maps.push_back(op.getIndexingMapsArray().back());
  // An input that the body does not read may be all that gives a loop its
  // extent.
  if (!inversePermutation(concatAffineMaps(maps, op.getContext())))
    return;
  SmallVector<Value> inputs;
  for (auto [factor, map] : llvm::zip(multiply->getOperands(), maps))
    inputs.push_back(isInput(op, factor)
                         ? getInputsOf(op, factor).front()->get()
                         : createDecoded(op, factor, map));
  OpBuilder b(op);
  op->replaceAllUsesWith(GenericOp::create(
      b, op.getLoc(), op.getResultTypes(), inputs, op.getOutputs(), maps,
      op.getIteratorTypesArray(),
      [](OpBuilder &b, Location loc, ValueRange in) {
        Value term = arith::MulFOp::create(b, loc, in[0], in[1]);
        linalg::YieldOp::create(
            b, loc, arith::AddFOp::create(b, loc, in[2], term).getResult());
      }));
  op.erase();
}

namespace {
struct VMDecodeTilesPass : sluice::impl::VMDecodeTilesBase<VMDecodeTilesPass> {
  void runOnOperation() override {
    getOperation().walk(decodeTiles);
    if (failed(simplifyTiles(getOperation())))
      signalPassFailure();
  }
};
} // namespace
