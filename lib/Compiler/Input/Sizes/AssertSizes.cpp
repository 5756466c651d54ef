// Makes explicit what ops assume about dynamic sizes.

#include "sluice/Input/Passes.h"

#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"

namespace sluice {
#define GEN_PASS_DEF_ASSERTSIZES
#include "sluice/Input/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using Predicate = arith::CmpIPredicate;

namespace {

/// Builds the asserts of one op, just before it.
class Guard {
public:
  explicit Guard(Operation *op)
      : builder(op), loc(op->getLoc()), name(op->getName()) {}

  void guard(linalg::LinalgOp op) {
    if (!op.hasDynamicShape())
      return;
    // A loop's size is that of the first dimension that it indexes, or of a
    // static one.
    SmallVector<Value> loops(op.getNumLoops());
    forEachDimension(op, [&](OpOperand &operand, unsigned dimension,
                             AffineExpr index) {
      if (auto loop = dyn_cast<AffineDimExpr>(index))
        if (!loops[loop.getPosition()] || !isDynamic(operand.get(), dimension))
          loops[loop.getPosition()] = getSize(operand.get(), dimension);
    });
    forEachDimension(op, [&](OpOperand &operand, unsigned dimension,
                             AffineExpr index) {
      Value size = getSize(operand.get(), dimension);
      std::string place = llvm::formatv("dimension {0} of operand {1}",
                                        dimension, operand.getOperandNumber());
      if (auto loop = dyn_cast<AffineDimExpr>(index))
        require(compare(Predicate::eq, size, loops[loop.getPosition()]),
                place + " differs in size from the other operands");
      else
        require(isWindowInside(index, loops, size), place + " is too small");
    });
  }

  void guard(tensor::ExtractSliceOp op) { guardSlice(op, op.getSource()); }

  void guard(tensor::InsertSliceOp op) {
    guardSlice(op, op.getDest());
    llvm::SmallBitVector dropped = op.getDroppedDims();
    unsigned next = 0;
    for (auto [dimension, size] : llvm::enumerate(op.getMixedSizes()))
      if (!dropped[dimension])
        require(compare(Predicate::eq, getSize(op.getSource(), next++), size),
                "the source differs in size from the slice");
  }

  void guard(tensor::CastOp op) {
    for (auto [dimension, size] : llvm::enumerate(op.getType().getShape()))
      if (ShapedType::isStatic(size))
        require(
            compare(Predicate::eq, getSize(op.getSource(), dimension),
                    constant(size)),
            llvm::formatv("dimension {0} must have size {1}", dimension, size));
  }

  void guard(tensor::ExpandShapeOp op) {
    SmallVector<OpFoldResult> sizes = op.getMixedOutputShape();
    for (auto [dimension, group] :
         llvm::enumerate(op.getReassociationIndices())) {
      Value product = constant(1);
      for (int64_t member : group) {
        require(compare(Predicate::sge, sizes[member], constant(0)),
                "a size is negative");
        product = apply<arith::MulIOp>(product, sizes[member]);
      }
      require(compare(Predicate::eq, getSize(op.getSrc(), dimension), product),
              "the new shape has another number of elements");
    }
  }

  void guard(tensor::PadOp op) {
    for (auto [dimension, size, low, high] :
         llvm::enumerate(op.getResultType().getShape(), op.getMixedLowPad(),
                         op.getMixedHighPad())) {
      for (OpFoldResult amount : {low, high})
        require(compare(Predicate::sge, amount, constant(0)),
                "the padding is negative");
      if (ShapedType::isDynamic(size))
        continue;
      Value padded = apply<arith::AddIOp>(getSize(op.getSource(), dimension),
                                          apply<arith::AddIOp>(low, high));
      require(compare(Predicate::eq, padded, constant(size)),
              llvm::formatv("dimension {0} must be padded to size {1}",
                            dimension, size));
    }
  }

  void guard(sluice::ScatterOp op) {
    for (unsigned dimension = 0; dimension < 3; ++dimension) {
      auto requireSame = [&](Value other) {
        require(compare(Predicate::eq, getSize(op.getUpdates(), dimension),
                        getSize(other, dimension)),
                "the operands differ in dimension " + Twine(dimension));
      };
      if (dimension != 1)
        requireSame(op.getDest());
      if (dimension == 1 ||
          op.getIndices().getType().getDimSize(dimension) != 1)
        requireSame(op.getIndices());
    }
  }

  void guard(sluice::SortOp op) {
    require(compare(Predicate::ule, op.getCount(), getSize(op.getKeys(), 1)),
            "more elements are asked for than a row has");
    if (!op.getType().isDynamicDim(1))
      require(compare(Predicate::eq, op.getCount(),
                      constant(op.getType().getDimSize(1))),
              "the count differs from the result's size");
  }

  bool hasFailed() const { return failed; }

private:
  static bool isDynamic(Value tensor, unsigned dimension) {
    return cast<ShapedType>(tensor.getType()).isDynamicDim(dimension);
  }

  static void forEachDimension(
      linalg::LinalgOp op,
      function_ref<void(OpOperand &, unsigned, AffineExpr)> visit) {
    for (auto [operand, map] :
         llvm::zip_equal(op->getOpOperands(), op.getIndexingMapsArray()))
      for (auto [dimension, index] : llvm::enumerate(map.getResults()))
        visit(operand, dimension, index);
  }

  /// Whether the lowest and the highest value of `index` are below `size`, or
  /// there is no value.
  Value isWindowInside(AffineExpr index, ArrayRef<Value> loops, Value size) {
    SmallVector<Value> lowest, highest;
    Value holds = arith::ConstantIntOp::create(builder, loc, 0, 1);
    for (auto [position, loop] : llvm::enumerate(loops)) {
      holds =
          apply<arith::OrIOp>(holds, compare(Predicate::eq, loop, constant(0)));
      AffineMap map = AffineMap::get(loops.size(), 0, index);
      SmallVector<int64_t> point(loops.size(), 0);
      int64_t origin = map.compose(point)[0];
      point[position] = 1;
      bool falls = map.compose(point)[0] < origin;
      (falls ? lowest : highest)
          .push_back(apply<arith::SubIOp>(loop, constant(1)));
      (falls ? highest : lowest).push_back(constant(0));
    }
    auto evaluate = [&](ValueRange point) {
      return affine::expandAffineExpr(builder, loc, index, point, {});
    };
    Value above = compare(Predicate::sge, evaluate(lowest), constant(0));
    Value below = compare(Predicate::slt, evaluate(highest), size);
    return apply<arith::OrIOp>(holds, apply<arith::AndIOp>(above, below));
  }

  void guardSlice(OffsetSizeAndStrideOpInterface op, Value whole) {
    for (auto [dimension, offset, size, stride] : llvm::enumerate(
             op.getMixedOffsets(), op.getMixedSizes(), op.getMixedStrides())) {
      Value extent = getSize(whole, dimension);
      Value inside = compare(Predicate::sge, offset, constant(0));
      auto add = [&](Value condition) {
        inside = apply<arith::AndIOp>(inside, condition);
      };
      add(compare(Predicate::sge, size, constant(0)));
      // A failure shows both sides, so the one that varies stands alone.
      if (isOneInteger(stride) && isa<Attribute>(size) && isa<Value>(offset)) {
        add(compare(Predicate::sle, offset,
                    apply<arith::SubIOp>(extent, size)));
      } else if (isOneInteger(stride)) {
        add(compare(Predicate::sle, size,
                    apply<arith::SubIOp>(extent, offset)));
      } else {
        // Bounding the factors first keeps the last index from wrapping around.
        Value steps = apply<arith::SubIOp>(size, constant(1));
        Value magnitude = apply<arith::MaxSIOp>(
            stride, apply<arith::SubIOp>(constant(0), stride));
        Value room = apply<arith::DivUIOp>(
            extent, apply<arith::MaxUIOp>(magnitude, constant(1)));
        add(apply<arith::OrIOp>(compare(Predicate::sle, steps, room),
                                compare(Predicate::eq, stride, constant(0))));
        add(compare(Predicate::slt, offset, extent));
        add(compare(
            Predicate::ult,
            apply<arith::AddIOp>(offset, apply<arith::MulIOp>(steps, stride)),
            extent));
      }
      require(apply<arith::OrIOp>(inside,
                                  compare(Predicate::eq, size, constant(0))),
              llvm::formatv("the slice is out of range in dimension {0}",
                            dimension));
    }
  }

  Value constant(int64_t value) {
    return arith::ConstantIndexOp::create(builder, loc, value);
  }
  Value toValue(OpFoldResult size) {
    return getValueOrCreateConstantIndexOp(builder, loc, size);
  }

  Value getSize(Value tensor, unsigned dimension) {
    Value &size = sizes[{tensor, dimension}];
    if (!size)
      size = builder.createOrFold<tensor::DimOp>(loc, tensor, dimension);
    return size;
  }

  template <typename Op>
  Value apply(OpFoldResult a, OpFoldResult b) {
    Value left = toValue(a);
    return builder.createOrFold<Op>(loc, left, toValue(b));
  }

  Value compare(Predicate predicate, OpFoldResult a, OpFoldResult b) {
    Value left = toValue(a);
    return builder.createOrFold<arith::CmpIOp>(loc, predicate, left,
                                               toValue(b));
  }

  void require(Value condition, const Twine &fault) {
    // Folding the casts that hide a certain mismatch would make the op invalid.
    if (matchPattern(condition, m_Zero()) &&
        isa<func::FuncOp>(builder.getBlock()->getParentOp())) {
      emitError(loc) << "'" << name << "' cannot run: " << fault;
      failed = true;
    } else if (!matchPattern(condition, m_One())) {
      cf::AssertOp::create(builder, loc, condition,
                           (name.getStringRef() + ": " + fault).str());
    }
  }

  OpBuilder builder;
  Location loc;
  OperationName name;
  DenseMap<std::pair<Value, unsigned>, Value> sizes;
  bool failed = false;
};

struct AssertSizesPass : sluice::impl::AssertSizesBase<AssertSizesPass> {
  void runOnOperation() override {
    getOperation().walk([&](Operation *op) {
      TypeSwitch<Operation *>(op)
          .Case<linalg::LinalgOp, tensor::ExtractSliceOp, tensor::InsertSliceOp,
                tensor::CastOp, tensor::ExpandShapeOp, tensor::PadOp,
                sluice::ScatterOp, sluice::SortOp>([&](auto typed) {
            Guard guard(op);
            guard.guard(typed);
            if (guard.hasFailed())
              signalPassFailure();
          });
    });
  }
};

} // namespace
