// Takes zero points out of an integer matmul.

#include "ZeroPoints.h"

#include "sluice/Analysis/Tensors.h"
#include "sluice/Analysis/Weights.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace sluice;
using linalg::GenericOp;

bool cpu::canSum(OpOperand &input) {
  auto op = cast<GenericOp>(input.getOwner());
  AffineMap map = op.getMatchingIndexingMap(&input);
  SmallVector<unsigned> loops;
  op.getReductionDims(loops);
  return map.isProjectedPermutation() &&
         llvm::all_of(loops,
                      [&](unsigned loop) { return map.isFunctionOfDim(loop); });
}

/// Returns the sums, and the map from the loops of `op` to them.
static std::pair<Value, AffineMap> createSums(GenericOp op, Value term) {
  ImplicitLocOpBuilder b(op.getLoc(), op);
  SmallVector<Value> inputs;
  SmallVector<AffineMap> maps;
  for (OpOperand *input : getInputsOf(op, term)) {
    inputs.push_back(input->get());
    maps.push_back(op.getMatchingIndexingMap(input));
  }
  AffineMap written = op.getIndexingMapsArray().back();
  llvm::SmallBitVector unused = getUnusedDimsBitVector(maps);
  SmallVector<unsigned> kept;
  for (unsigned dim = 0; dim < written.getNumResults(); ++dim)
    if (!unused[written.getDimPosition(dim)])
      kept.push_back(dim);
  maps.push_back(written.getSubMap(kept));

  SmallVector<OpFoldResult> sizes =
      createSizes(b, b.getLoc(), op.getOutputs()[0]);
  Value empty = tensor::EmptyOp::create(
      b, llvm::map_to_vector(kept, [&](unsigned dim) { return sizes[dim]; }),
      term.getType());
  Value zero = arith::ConstantOp::create(b, b.getZeroAttr(term.getType()));
  Value sums = createGeneric(
      b, inputs, linalg::FillOp::create(b, zero, empty).getResult(0),
      compressUnusedDims(maps), [&](ImplicitLocOpBuilder &b, ValueRange in) {
        return arith::AddIOp::create(b, in.back(), recompute(b, op, term, in));
      });
  return {sums, maps.back()};
}

void cpu::subtractScaledSum(GenericOp op, Value scale, Value term) {
  auto [sums, map] = createSums(op, term);
  appendCorrection(
      op, sums, map, scale,
      [](ImplicitLocOpBuilder &b, Value total, Value sum, Value factor) {
        return arith::SubIOp::create(b, total,
                                     arith::MulIOp::create(b, sum, factor));
      });
}
