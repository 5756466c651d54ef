// Recognizes contractions and convolutions, and gives their loops roles.

#include "sluice/Analysis/Contraction.h"

#include "sluice/Analysis/Weights.h"
#include "sluice/Codegen/OpKinds.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace sluice;
using linalg::LinalgOp;

/// Whether `term` is a multiplication, or an integer dot product.
static bool isMultiplication(Value term) {
  auto multiplies = [](Value value) {
    return isa_and_present<arith::MulFOp, arith::MulIOp, arith::AndIOp>(
        value.getDefiningOp());
  };
  while (auto sum = term.getDefiningOp<arith::AddIOp>()) {
    if (!multiplies(sum.getRhs()))
      return false;
    term = sum.getLhs();
  }
  return multiplies(term);
}

/// Removes from `inputs` the scales and zero points by which `factor` is
/// decoded from a narrow one of them. They vary along fewer loops than that
/// does.
static void dropScales(LinalgOp op, Value factor,
                       SmallVectorImpl<OpOperand *> &inputs) {
  SmallVector<OpOperand *> used = getInputsOf(op, factor);
  auto getUnusedLoops = [&](OpOperand *input) {
    return getUnusedDimsBitVector(op.getMatchingIndexingMap(input));
  };
  llvm::erase_if(inputs, [&](OpOperand *scale) {
    return llvm::is_contained(used, scale) &&
           llvm::any_of(used, [&](OpOperand *weight) {
             llvm::SmallBitVector lacks = getUnusedLoops(weight);
             return isNarrow(weight->get().getType()) &&
                    lacks != getUnusedLoops(scale) &&
                    !lacks.test(getUnusedLoops(scale));
           });
  });
}

/// The two inputs that `op` multiplies and accumulates, or none.
static SmallVector<OpOperand *> getMultipliedInputs(LinalgOp op) {
  Operation *combiner = getCombiner(op);
  if (!combiner || llvm::none_of(combiner->getOperands(), isMultiplication))
    return {};
  SmallVector<unsigned> reductions;
  op.getReductionDims(reductions);
  SmallVector<OpOperand *> inputs = op.getDpsInputOperands();
  llvm::erase_if(inputs, [&](OpOperand *input) {
    return llvm::none_of(reductions, [&](unsigned loop) {
      return op.getMatchingIndexingMap(input).isFunctionOfDim(loop);
    });
  });
  if (inputs.size() > 2)
    for (Value term :
         llvm::make_filter_range(combiner->getOperands(), isMultiplication))
      for (Value factor : term.getDefiningOp()->getOperands())
        dropScales(op, factor, inputs);
  // Operands that are read alike, as in a sum of squares, reuse nothing.
  if (inputs.size() != 2 || op.getMatchingIndexingMap(inputs[0]) ==
                                op.getMatchingIndexingMap(inputs[1]))
    return {};
  return inputs;
}

bool sluice::isMultiplyAccumulate(LinalgOp op) {
  return !getMultipliedInputs(op).empty();
}

bool sluice::isContraction(LinalgOp op) {
  return !isConvolution(op) && isMultiplyAccumulate(op);
}

/// The map that `input` would have after im2col: one dimension for each loop
/// that it varies along. Upstream gives no role to a loop inside a window.
static AffineMap getIm2colMap(LinalgOp op, OpOperand *input) {
  return AffineMap::getMultiDimIdentityMap(op.getNumLoops(), op.getContext())
      .dropResults(getUnusedDimsBitVector(op.getMatchingIndexingMap(input)));
}

std::optional<Contraction> Contraction::match(LinalgOp op) {
  SmallVector<OpOperand *> inputs = getMultipliedInputs(op);
  if (inputs.empty() || !isRegular(op))
    return std::nullopt;
  AffineMap result = op.getIndexingMapsArray().back();
  FailureOr<linalg::ContractionDimensions> dims = linalg::inferContractionDims(
      {getIm2colMap(op, inputs[0]), getIm2colMap(op, inputs[1]), result});
  assert(succeeded(dims) && "a regular op's result is a projected permutation");

  auto parallel = llvm::map_to_vector(result.getResults(), [](AffineExpr loop) {
    return cast<AffineDimExpr>(loop).getPosition();
  });
  auto outwards = llvm::reverse(parallel);
  if (auto innermost = llvm::find_if(outwards,
                                     [&](unsigned loop) {
                                       return llvm::is_contained(dims->m,
                                                                 loop) ||
                                              llvm::is_contained(dims->n, loop);
                                     });
      innermost != outwards.end() && llvm::is_contained(dims->m, *innermost)) {
    std::swap(inputs[0], inputs[1]);
    std::swap(dims->m, dims->n);
  }

  Contraction view;
  view.op = op;
  view.lhs = inputs[0];
  view.rhs = inputs[1];
  for (unsigned loop : parallel)
    (llvm::is_contained(dims->batch, loop) ? view.batch
     : llvm::is_contained(dims->n, loop)   ? view.n
                                           : view.m)
        .push_back(loop);
  op.getReductionDims(view.reductionLoops);
  view.k.assign(dims->k);
  return view;
}

bool Contraction::hasInnermostN() const {
  return !n.empty() &&
         getPlainLoop(op.getIndexingMapsArray().back().getResults().back()) ==
             n.back();
}

bool sluice::hasPlainF32MultiplyAdd(LinalgOp op) {
  Block *body = op.getBlock();
  if (op.getNumDpsInputs() != 2 || op.getNumDpsInits() != 1 ||
      body->getOperations().size() != 3 ||
      !llvm::all_of(body->getArguments(), [](BlockArgument argument) {
        return argument.getType().isF32() && argument.hasOneUse();
      }))
    return false;
  auto multiply = dyn_cast<arith::MulFOp>(body->front());
  auto add =
      body->getTerminator()->getOperand(0).getDefiningOp<arith::AddFOp>();
  return multiply && add &&
         llvm::is_contained(add->getOperands(), multiply.getResult()) &&
         llvm::is_contained(add->getOperands(), body->getArgument(2));
}
