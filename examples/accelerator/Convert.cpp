// Rewrites linalg ops on buffers as the accelerator's ops on tiles.

#include "NPU.h"

#include "sluice/Codegen/OpKinds.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"

namespace npu {
#define GEN_PASS_DEF_NPUUSEMATRIXUNIT
#define GEN_PASS_DEF_NPUUSEVECTORUNIT
#include "Passes.h.inc"
} // namespace npu

using namespace mlir;
using namespace npu;
using linalg::GenericOp;

namespace {

/// The loops of an op that a tile's rows and columns run along, if any.
using Axes = std::array<std::optional<unsigned>, 2>;

/// Moves tiles of one op's operands.
struct Mover {
  explicit Mover(GenericOp op) : op(op), b(op.getLoc(), op) {}

  /// Whether every operand is a constant, or f32 memory at fixed strides.
  static bool suits(GenericOp op) {
    return op.hasPureBufferSemantics() && op.getNumDpsInits() == 1 &&
           !op.hasDynamicShape() &&
           !llvm::is_contained(op.getStaticLoopRanges(), 0) &&
           llvm::all_of(op->getOpOperands(), [&](OpOperand &operand) {
             auto type = dyn_cast<MemRefType>(operand.get().getType());
             return getElementTypeOrSelf(operand.get()).isF32() &&
                    op.getMatchingIndexingMap(&operand)
                        .isProjectedPermutation() &&
                    (type ? ShapedType::isStaticShape(
                                type.getStridesAndOffset().first)
                          : matchPattern(operand.get(), m_Constant()));
           });
  }

  VectorType getType(Axes axes) {
    SmallVector<int64_t> extents = op.getStaticLoopRanges();
    return VectorType::get(
        {axes[0] ? extents[*axes[0]] : 1, axes[1] ? extents[*axes[1]] : 1},
        b.getF32Type());
  }

  /// 0 where the operand does not vary, which broadcasts it.
  int64_t getStride(OpOperand *operand, std::optional<unsigned> loop) {
    std::optional<unsigned> dim =
        loop ? op.getMatchingIndexingMap(operand).getResultPosition(
                   b.getAffineDimExpr(*loop))
             : std::nullopt;
    auto type = cast<MemRefType>(operand->get().getType());
    return dim ? type.getStridesAndOffset().first[*dim] : 0;
  }

  /// Null unless the value is a constant in f32.
  Value splat(Value scalar, Axes axes) {
    FloatAttr value;
    if (!scalar.getType().isF32() || !matchPattern(scalar, m_Constant(&value)))
      return {};
    return SplatOp::create(b, getType(axes), value);
  }

  Value load(OpOperand *operand, Axes axes) {
    if (Value constant = splat(operand->get(), axes))
      return constant;
    return LoadOp::create(b, getType(axes), operand->get(),
                          getStride(operand, axes[0]),
                          getStride(operand, axes[1]));
  }

  /// Stores the result, in place of the op.
  void finish(Value tile, Axes axes) {
    OpOperand *init = op.getDpsInitOperand(0);
    StoreOp::create(b, tile, init->get(), getStride(init, axes[0]),
                    getStride(init, axes[1]));
    op.erase();
  }

  GenericOp op;
  ImplicitLocOpBuilder b;
};

} // namespace

static void useMatrixUnit(GenericOp op) {
  FailureOr<linalg::ContractionDimensions> dims =
      linalg::inferContractionDims(op);
  auto isMultiplyAdd = [](Operation *first, Operation *second) {
    return isa<arith::MulFOp>(first) && isa<arith::AddFOp>(second);
  };
  if (!Mover::suits(op) || failed(dims) || op.getNumLoops() != 3 ||
      dims->m.size() != 1 || dims->n.size() != 1 || dims->k.size() != 1 ||
      op.getBody()->getOperations().size() != 3 ||
      !linalg::detail::isContractionBody(*op.getBody(), isMultiplyAdd))
    return;
  unsigned m = dims->m[0], n = dims->n[0], k = dims->k[0];
  Mover mover(op);
  Value lhs = mover.load(op.getDpsInputOperand(0), {m, k});
  Value rhs = mover.load(op.getDpsInputOperand(1), {k, n});
  Value start = mover.load(op.getDpsInitOperand(0), {m, n});
  mover.finish(MatmulOp::create(mover.b, start.getType(), lhs, rhs, start),
               {m, n});
}

static LogicalResult useVectorUnit(GenericOp op) {
  // Null unless the op is a reduction, whose loop then makes the columns.
  Operation *combiner =
      op.getNumReductionLoops() ? sluice::getCombiner(op) : nullptr;
  SmallVector<unsigned> parallel, reductions;
  op.getParallelDims(parallel);
  op.getReductionDims(reductions);
  if (!Mover::suits(op) || op.getNumLoops() > 2 ||
      reductions.size() != (combiner ? 1 : 0))
    return emitError(op.getLoc(), "the vector unit takes only whole, static "
                                  "tiles of f32, with at most two loops");
  Axes result;
  llvm::copy(parallel, result.begin());
  Axes all = combiner ? Axes{result[0], reductions[0]} : result;

  Mover mover(op);
  IRMapping tiles;
  for (OpOperand &operand : op->getOpOperands())
    if (op.payloadUsesValueFromOperand(&operand))
      tiles.map(op.getMatchingBlockArgument(&operand),
                mover.load(&operand, op.isDpsInit(&operand) ? result : all));
  Value last;
  for (Operation &scalar : *op.getBody()) {
    if (isa<arith::ConstantOp>(scalar))
      continue;
    SmallVector<Value> operands;
    for (Value operand : scalar.getOperands())
      operands.push_back(tiles.contains(operand) ? tiles.lookup(operand)
                                                 : mover.splat(operand, all));
    StringRef name = scalar.getName().stripDialect();
    bool isYield = isa<linalg::YieldOp>(scalar);
    if ((!isYield && !findFunction(name)) ||
        llvm::is_contained(operands, Value()))
      return emitError(scalar.getLoc())
             << "the vector unit cannot do this '" << scalar.getName() << "'";
    if (isYield) {
      last = operands[0];
    } else if (&scalar == combiner) {
      bool startsFirst = scalar.getOperand(0) == op.getRegionOutputArgs()[0];
      Value start = operands[!startsFirst];
      tiles.map(scalar.getResult(0),
                ReduceOp::create(mover.b, start.getType(), name,
                                 operands[startsFirst], start));
    } else {
      tiles.map(scalar.getResult(0),
                ApplyOp::create(mover.b, mover.getType(all), name,
                                operands.front(), operands.back()));
    }
  }
  mover.finish(last, result);
  return success();
}

namespace {

struct UseMatrixUnit : npu::impl::NPUUseMatrixUnitBase<UseMatrixUnit> {
  void runOnOperation() override { getOperation().walk(useMatrixUnit); }
};

struct UseVectorUnit : npu::impl::NPUUseVectorUnitBase<UseVectorUnit> {
  void runOnOperation() override {
    auto convert = [](GenericOp op) -> WalkResult { return useVectorUnit(op); };
    if (getOperation().walk(convert).wasInterrupted())
      signalPassFailure();
  }
};

} // namespace
