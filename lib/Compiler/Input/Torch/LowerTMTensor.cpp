// Lowers torch-mlir's scans, scatters and sorts to Sluice's.

#include "sluice/Input/Passes.h"

#include "Build/TensorBuilder.h"
#include "Builders.h"

#include "sluice/Dialect/Dialect.h"
#include "sluice/Input/TMTensor.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

namespace sluice {
#define GEN_PASS_DEF_LOWERTMTENSOR
#include "sluice/Input/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using Kind = TensorBuilder::Kind;

namespace {

int64_t getRank(Value tensor) {
  return cast<ShapedType>(tensor.getType()).getRank();
}

/// The op whose result `body` yields, if that takes its first two arguments.
Operation *getOnlyWork(Block &body) {
  if (body.getNumArguments() < 2 || body.getOperations().size() != 2 ||
      body.back().getOperands() != body.front().getResults() ||
      body.front().getNumOperands() != 2)
    return nullptr;
  return std::ranges::is_permutation(
             llvm::to_vector(body.front().getOperands()),
             llvm::to_vector_of<Value>(body.getArguments().take_front(2)))
             ? &body.front()
             : nullptr;
}

/// How a region combines an update, its first argument, with an element.
std::optional<Kind> getKind(Block &body, Type element) {
  if (body.getNumArguments() != 2 || body.getArgument(0).getType() != element ||
      !(element.isSignlessInteger() || isa<FloatType>(element)))
    return std::nullopt;
  if (llvm::equal(body.back().getOperands(), body.getArguments().take_front()))
    return Kind::assign;
  // The kinds are named as the ops are, less the `i` that follows a sign.
  Operation *work = getOnlyWork(body);
  StringRef name = work ? work->getName().getStringRef() : "";
  if (!name.consume_front("arith."))
    return std::nullopt;
  return arith::symbolizeAtomicRMWKind(
      name.ends_with("si") || name.ends_with("ui") ? name.drop_back() : name);
}

Values lower(TensorBuilder &b, tm_tensor::ScanOp op) {
  if (op.getInputs().size() != 1 || op.getNumResults() != 2 ||
      !op.getInclusive())
    return {};
  Value input = op.getInputs()[0];
  uint64_t axis = op.getDimension();
  std::optional<Kind> kind =
      getKind(*op.getBody(), getElementTypeOrSelf(input));
  if (!kind || kind == Kind::assign || axis >= uint64_t(getRank(input)))
    return {};
  Value sums = b.scan(input, axis, *kind);
  Sizes sizes = b.getSizes(sums);
  Value last = b.toValue(b.compute<arith::SubIOp>(sizes[axis], b.size(1)));
  sizes.erase(sizes.begin() + axis);
  return {sums, b.map(sizes, getElementTypeOrSelf(sums), {}, [&](ValueRange) {
            SmallVector<Value> at = b.getPosition(sizes.size());
            at.insert(at.begin() + axis, last);
            return b.emit<tensor::ExtractOp>(sums, at);
          })};
}

/// Each update is a block of the last dimensions, and its indices move that
/// along the dimensions of the map. What it covers wholly is moved as rows.
Values lower(TensorBuilder &b, tm_tensor::ScatterOp op) {
  if (op.getInputs().size() != 2 || op.getOutputs().size() != 1)
    return {};
  Value updates = op.getInputs()[0], indices = op.getInputs()[1],
        dest = op.getOutputs()[0];
  ArrayRef<int64_t> moved = op.getDimensionMap();
  int64_t rank = getRank(dest), skipped = rank + 1 - getRank(updates);
  std::optional<Kind> kind = getKind(*op.getBody(), getElementTypeOrSelf(dest));
  if (!kind || skipped < 0 || skipped > rank || getRank(indices) != 2 ||
      !getElementTypeOrSelf(indices).isSignlessInteger() ||
      getElementTypeOrSelf(updates) != getElementTypeOrSelf(dest) ||
      llvm::any_of(moved, [&](int64_t at) { return at < 0 || at >= rank; }))
    return {};
  Sizes sizes = b.getSizes(dest), given = b.getSizes(updates);
  int64_t end = rank;
  for (; end > skipped && !llvm::is_contained(moved, end - 1); --end) {
    if (isa<Attribute>(sizes[end - 1]) && isa<Attribute>(given.back()) &&
        sizes[end - 1] != given.back())
      break;
    b.agree(sizes[end - 1], given.pop_back_val(), "an update");
  }
  Value rows = b.map(given, b.getI64Type(), {}, [&](ValueRange) {
    SmallVector<Value> at = b.getPosition(given.size());
    SmallVector<Value> place(skipped, b.index(0));
    place.append(at.begin() + 1, at.end());
    for (auto [column, dimension] : llvm::enumerate(moved)) {
      Value step = b.emit<tensor::ExtractOp>(
          indices, ValueRange{at[0], b.index(column)});
      place[dimension] =
          b.add(place[dimension], castToIndex(b, b.getLoc(), step));
    }
    Value row = b.index(0);
    for (auto [index, size] : llvm::zip(place, sizes)) {
      cf::AssertOp::create(b, b.compare(arith::CmpIPredicate::ult, index, size),
                           "an index is out of range");
      row = b.add(b.multiply(row, b.toValue(size)), index);
    }
    return b.emit<arith::IndexCastOp>(b.getI64Type(), row);
  });
  return {b.reshape(b.scatter(b.toRows(dest, 0, end),
                              b.toRows(rows, 0, given.size()),
                              b.toRows(updates, 0, given.size()), *kind),
                    sizes)};
}

/// The region says whether two keys are in order.
Values lower(TensorBuilder &b, tm_tensor::SortOp op) {
  Operation *test = getOnlyWork(*op.getBody());
  if (op.getOutputs().empty() ||
      !isa_and_present<arith::CmpFOp, arith::CmpIOp>(test))
    return {};
  Value keys = op.getOutputs()[0];
  Type element = getElementTypeOrSelf(keys);
  uint64_t axis = op.getDimension();
  auto integers = dyn_cast<arith::CmpIOp>(test);
  StringRef order =
      integers ? stringifyEnum(integers.getPredicate())
               : stringifyEnum(cast<arith::CmpFOp>(test).getPredicate());
  if (axis >= uint64_t(getRank(keys)) || !element.isIntOrFloat() ||
      element != test->getOperand(0).getType() || order.size() != 3 ||
      (order[1] != 'g' && order[1] != 'l') ||
      llvm::any_of(op.getOutputs(), [&](Value output) {
        return getRank(output) != getRank(keys);
      }))
    return {};
  if (integers && order[0] == 'u')
    element = b.getIntegerType(element.getIntOrFloatBitWidth(), false);
  bool isSwapped = test->getOperand(0) != op.getBody()->getArgument(0);
  Value positions = b.sort(keys, element, axis, b.getSizes(keys)[axis],
                           (order[1] == 'g') != isSwapped);
  return llvm::map_to_vector<2>(op.getOutputs(), [&](Value output) {
    return b.takeAlong(output, positions, axis);
  });
}

struct LowerTMTensorPass : sluice::impl::LowerTMTensorBase<LowerTMTensorPass> {
  void runOnOperation() override {
    SmallVector<Operation *> ops;
    getOperation().walk([&](Operation *op) {
      if (isa<tm_tensor::ScanOp, tm_tensor::ScatterOp, tm_tensor::SortOp>(op))
        ops.push_back(op);
    });
    if (ops.empty())
      return markAllAnalysesPreserved();
    TensorBuilder b(getOperation().getLoc(), &getContext());
    for (Operation *op : ops) {
      b.startOn(op);
      Values values =
          TypeSwitch<Operation *, Values>(op)
              .Case<tm_tensor::ScanOp, tm_tensor::ScatterOp, tm_tensor::SortOp>(
                  [&](auto typed) { return lower(b, typed); });
      if (b.hasFailed())
        return signalPassFailure();
      if (values.empty() ||
          !llvm::equal(
              values, op->getResultTypes(), [](Value value, Type type) {
                return tensor::CastOp::areCastCompatible(value.getType(), type);
              })) {
        emitError(op->getLoc())
            << "'" << op->getName() << "' is not supported: its operands or "
            << "its region are not of a kind that torch-mlir writes";
        return signalPassFailure();
      }
      for (auto [result, value] : llvm::zip_equal(op->getResults(), values))
        result.replaceAllUsesWith(
            castTensor(b, op->getLoc(), value, result.getType()));
    }
    for (Operation *op : ops)
      op->erase();
  }
};

} // namespace
