// Rewrites scatters, scans and sorts as generics that store to a buffer.
//
// Their parallel loops are tiled like any other op's. What must happen in order
// is a reduction loop, or a loop in the body. The generics' own results only
// give those loops their extents. Each buffer becomes a tied operand of the
// dispatch, so the host sees tensors alone.

#include "Groups.h"

#include "sluice/Analysis/Tensors.h"
#include "sluice/Codegen/Marks.h"
#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace sluice;
using Predicate = arith::CmpIPredicate;
using Values = SmallVector<Value>;

namespace {
class Expander : ImplicitLocOpBuilder {
public:
  explicit Expander(Operation *op) : ImplicitLocOpBuilder(op->getLoc(), op) {}

  Value expand(ScatterOp op);
  Value expand(ScanOp op);
  Value expand(SortOp op);

private:
  /// Gets the indices of the loops, the block's arguments and the buffers.
  using Body = function_ref<Value(ValueRange at, ValueRange in, ValueRange to)>;

  Values store(ValueRange tensors, Value init, ValueRange inputs,
               ArrayRef<AffineMap> maps, unsigned loops, Body body,
               bool isContiguous = false);
  Values storeRows(Value tensor, Value start, ValueRange inputs, Body body);
  Values sortRuns(SortOp op, Value length, Value span);
  Values mergeRuns(SortOp op, Value length, Value span, ValueRange runs);
  Value emitWhile(Value start, function_ref<Value(Value)> test,
                  function_ref<Value(Value)> step);

  Value index(int64_t value) {
    return arith::ConstantIndexOp::create(*this, value);
  }
  Value size(Value tensor, int64_t dimension) {
    return createOrFold<tensor::DimOp>(tensor, dimension);
  }
  Value empty(ValueRange sizes, Type element) {
    return tensor::EmptyOp::create(*this, getAsOpFoldResult(sizes), element);
  }
  Value emptyRows(SortOp op, Type element) {
    Value keys = op.getKeys();
    return createEmpty(*this, getLoc(), op.getKeys().getType().clone(element),
                       createSizes(*this, getLoc(), keys));
  }
  Value add(Value a, Value b) { return createOrFold<arith::AddIOp>(a, b); }
  Value sub(Value a, Value b) { return createOrFold<arith::SubIOp>(a, b); }
  Value mul(Value a, Value b) { return createOrFold<arith::MulIOp>(a, b); }
  Value min(Value a, Value b) { return createOrFold<arith::MinSIOp>(a, b); }
  Value max(Value a, Value b) { return createOrFold<arith::MaxSIOp>(a, b); }
  Value both(Value a, Value b) { return createOrFold<arith::AndIOp>(a, b); }
  Value countPieces(Value whole, Value piece) {
    return createOrFold<arith::DivUIOp>(add(whole, sub(piece, index(1))),
                                        piece);
  }
  Value compare(Predicate predicate, Value a, Value b) {
    return createOrFold<arith::CmpIOp>(predicate, a, b);
  }
  Value select(Value condition, Value a, Value b) {
    return createOrFold<arith::SelectOp>(condition, a, b);
  }
  Value read(Value tensor, ValueRange at) {
    return tensor::ExtractOp::create(*this, tensor, at);
  }
};
} // namespace

/// Returns `tensors` as `body` leaves them. The loops that `init` lacks are
/// reductions, and `body` may return what they carry.
Values Expander::store(ValueRange tensors, Value init, ValueRange inputs,
                       ArrayRef<AffineMap> maps, unsigned loops, Body body,
                       bool isContiguous) {
  Values buffers = llvm::map_to_vector(tensors, [&](Value tensor) -> Value {
    auto type = cast<ShapedType>(tensor.getType());
    return bufferization::ToBufferOp::create(
        *this, MemRefType::get(type.getShape(), type.getElementType()), tensor);
  });
  int64_t parallel = cast<ShapedType>(init.getType()).getRank();
  SmallVector<AffineMap> allMaps(maps);
  allMaps.push_back(getMultiDimIdentityMap(loops).getMajorSubMap(parallel));
  SmallVector<utils::IteratorType> iterators(parallel);
  iterators.resize(loops, utils::IteratorType::reduction);
  auto generic = linalg::GenericOp::create(
      *this, init.getType(), inputs, init, allMaps, iterators,
      [&](OpBuilder &, Location, ValueRange in) {
        Values at;
        for (unsigned loop = 0; loop < loops; ++loop)
          at.push_back(linalg::IndexOp::create(*this, loop));
        Value result = body(at, in, buffers);
        if (!result)
          result = arith::ConstantOp::create(*this,
                                             getZeroAttr(in.back().getType()));
        linalg::YieldOp::create(*this, result);
      });
  generic->setAttr(kStoresAttrName, getBoolAttr(isContiguous));
  Values results;
  for (auto [tensor, buffer] : llvm::zip_equal(tensors, buffers))
    results.push_back(
        bufferization::ToTensorOp::create(*this, tensor.getType(), buffer));
  return results;
}

/// The loops are `b`, `c` and `k`, for operands that are indexed `[b, k, c]`.
Values Expander::storeRows(Value tensor, Value start, ValueRange inputs,
                           Body body) {
  auto getShape = [](Value value) {
    return cast<ShapedType>(value.getType()).getShape();
  };
  SmallVector<AffineMap> maps;
  for (Value input : inputs) {
    SmallVector<AffineExpr> indices;
    for (auto [loop, own, full] : llvm::zip_equal(
             std::array{0, 2, 1}, getShape(input), getShape(inputs.front())))
      indices.push_back(own == 1 && full != 1 && loop != 2
                            ? getAffineConstantExpr(0)
                            : getAffineDimExpr(loop));
    maps.push_back(AffineMap::get(3, 0, indices, getContext()));
  }
  Value init = empty({size(inputs.front(), 0), size(inputs.front(), 2)},
                     start.getType());
  init = linalg::FillOp::create(*this, start, init).getResult(0);
  bool isContiguous = inputs.size() == 1 || !maps.back().isFunctionOfDim(1);
  return store(tensor, init, inputs, maps, 3, body, isContiguous);
}

Value Expander::expand(ScatterOp op) {
  constexpr StringLiteral kMessage = "an index is out of range";
  Value rows = size(op.getDest(), 1);
  // A GPU's kernel runs on after a failure, and then stores to row 0.
  Value isIdle = arith::ConstantIntOp::create(*this, 0, 1);
  for (int64_t dimension = 0; dimension < 3; ++dimension)
    isIdle = createOrFold<arith::OrIOp>(
        compare(Predicate::eq, size(op.getUpdates(), dimension), index(0)),
        isIdle);
  cf::AssertOp::create(*this,
                       createOrFold<arith::OrIOp>(
                           isIdle, compare(Predicate::sgt, rows, index(0))),
                       kMessage);
  auto body = [&](ValueRange at, ValueRange in, ValueRange to) {
    Value row = arith::IndexCastOp::create(*this, getIndexType(), in[1]);
    Value isInside = compare(Predicate::ult, row, rows);
    cf::AssertOp::create(*this, isInside, kMessage);
    Values place = {at[0], select(isInside, row, index(0)), at[1]};
    Value value = in[0];
    if (op.getKind() != arith::AtomicRMWKind::assign)
      value = arith::getReductionOp(op.getKind(), *this, getLoc(),
                                    memref::LoadOp::create(*this, to[0], place),
                                    value);
    memref::StoreOp::create(*this, value, to[0], place);
    return in.back();
  };
  return storeRows(op.getDest(), arith::ConstantIntOp::create(*this, 0, 32),
                   {op.getUpdates(), op.getIndices()}, body)[0];
}

Value Expander::expand(ScanOp op) {
  Type element = op.getType().getElementType();
  // Upstream's +0 would turn a sum of negative zeros positive.
  Value neutral =
      op.getKind() == arith::AtomicRMWKind::addf
          ? arith::ConstantOp::create(*this, getFloatAttr(element, -0.0))
          : arith::getIdentityValue(op.getKind(), element, *this, getLoc());
  auto body = [&](ValueRange at, ValueRange in, ValueRange to) {
    Value sum =
        arith::getReductionOp(op.getKind(), *this, getLoc(), in[1], in[0]);
    memref::StoreOp::create(*this, sum, to[0], {at[0], at[2], at[1]});
    return sum;
  };
  return storeRows(createEmptyLike(*this, getLoc(), op.getSource()), neutral,
                   op.getSource(), body)[0];
}

Value Expander::emitWhile(Value start, function_ref<Value(Value)> test,
                          function_ref<Value(Value)> step) {
  return scf::WhileOp::create(
             *this, start.getType(), start,
             [&](OpBuilder &, Location, ValueRange value) {
               scf::ConditionOp::create(*this, test(value[0]), value);
             },
             [&](OpBuilder &, Location, ValueRange value) {
               scf::YieldOp::create(*this, step(value[0]));
             })
      .getResult(0);
}

/// Sorts each `span` keys by insertion. A run is the keys and their positions,
/// starts where its keys did, and is valid only as far as the op's count.
Values Expander::sortRuns(SortOp op, Value length, Value span) {
  Value keys = op.getKeys();
  auto body = [&](ValueRange at, ValueRange, ValueRange to) {
    Value first = mul(at[1], span), one = index(1);
    auto insert = [&](OpBuilder &, Location, Value next, ValueRange) {
      Value key = read(keys, {at[0], next});
      auto load = [&](Value buffer, Value place) {
        return memref::LoadOp::create(*this, buffer, {at[0], place});
      };
      auto put = [&](Value place, ValueRange values) {
        for (auto [value, buffer] : llvm::zip_equal(values, to))
          memref::StoreOp::create(*this, value, buffer, {at[0], place});
      };
      Value free = emitWhile(
          min(next, add(first, op.getCount())),
          [&](Value place) {
            Value before = load(to[0], max(sub(place, one), first));
            return both(compare(Predicate::sgt, place, first),
                        compare(Predicate::slt, key, before));
          },
          [&](Value place) {
            Value before = sub(place, one);
            put(place, {load(to[0], before), load(to[1], before)});
            return before;
          });
      put(free, {key, arith::IndexCastOp::create(*this, getI64Type(), next)});
      scf::YieldOp::create(*this);
    };
    scf::ForOp::create(*this, first, min(add(first, span), length), one,
                       ValueRange(), insert);
    return Value();
  };
  return store(
      {emptyRows(op, getElementTypeOrSelf(keys)), emptyRows(op, getI64Type())},
      empty({size(keys, 0), countPieces(length, span)}, getI32Type()), {}, {},
      2, body);
}

/// Merges each two runs. A binary search finds where a piece of the merged run
/// starts in them, so the pieces are independent.
Values Expander::mergeRuns(SortOp op, Value length, Value span,
                           ValueRange runs) {
  constexpr int64_t kPiece = 256;
  Value count = op.getCount(), pair = add(span, span);
  auto body = [&](ValueRange at, ValueRange, ValueRange to) {
    Value zero = index(0), one = index(1), last = sub(length, one);
    Value left = mul(at[1], pair), right = add(left, span);
    auto measure = [&](Value run) {
      return min(min(count, span), max(sub(length, run), zero));
    };
    Value lefts = measure(left), rights = measure(right);
    Value end = min(add(lefts, rights), count);
    Value start = min(mul(at[2], index(kPiece)), end);
    // Whether element `i` of the left run is not after `j` of the right one.
    auto precedes = [&](Value i, Value j) {
      return compare(Predicate::sle,
                     read(runs[0], {at[0], min(add(left, i), last)}),
                     read(runs[0], {at[0], min(add(right, j), last)}));
    };
    Value low = max(sub(start, rights), zero), high = min(start, lefts);
    auto search = scf::WhileOp::create(
        *this, TypeRange{low.getType(), low.getType()}, ValueRange{low, high},
        [&](OpBuilder &, Location, ValueRange range) {
          scf::ConditionOp::create(
              *this, compare(Predicate::slt, range[0], range[1]), range);
        },
        [&](OpBuilder &, Location, ValueRange range) {
          Value middle =
              createOrFold<arith::ShRUIOp>(add(range[0], range[1]), one);
          Value isEarly = precedes(middle, sub(sub(start, one), middle));
          scf::YieldOp::create(*this,
                               {select(isEarly, add(middle, one), range[0]),
                                select(isEarly, range[1], middle)});
        });
    auto step = [&](OpBuilder &, Location, Value next, ValueRange taken) {
      Value i = taken[0], j = sub(next, i);
      Value takesLeft = createOrFold<arith::OrIOp>(
          compare(Predicate::sge, j, rights),
          both(compare(Predicate::slt, i, lefts), precedes(i, j)));
      Value source = select(takesLeft, add(left, i), add(right, j));
      for (auto [run, buffer] : llvm::zip_equal(runs, to))
        memref::StoreOp::create(*this, read(run, {at[0], source}), buffer,
                                {at[0], add(left, next)});
      scf::YieldOp::create(*this, select(takesLeft, add(i, one), i));
    };
    scf::ForOp::create(*this, start, min(add(start, index(kPiece)), end), one,
                       search.getResult(0), step);
    return Value();
  };
  Value pieces = empty({size(op.getKeys(), 0), countPieces(length, pair),
                        countPieces(min(pair, count), index(kPiece))},
                       getI32Type());
  return store({emptyRows(op, getElementTypeOrSelf(runs[0])),
                emptyRows(op, getI64Type())},
               pieces, {}, {}, 3, body);
}

Value Expander::expand(SortOp op) {
  ReifiedRankedShapedTypeDims sizes;
  std::ignore = op.reifyResultShapes(*this, sizes);
  if (llvm::is_contained(op.getType().getShape(), 0))
    return createEmpty(*this, getLoc(), op.getType(), sizes[0]);
  // Few keys enter a short run once it is full, so it can take many.
  constexpr int64_t kShortRun = 32, kLeastSpan = 16;
  Value count = op.getCount(), length = size(op.getKeys(), 1);
  Value span = max(select(compare(Predicate::sle, count, index(kShortRun)),
                          mul(count, index(kShortRun)), index(0)),
                   index(kLeastSpan));
  Values state = sortRuns(op, length, span);
  if (!isZeroInteger(compare(Predicate::slt, span, length))) {
    state.push_back(span);
    state = scf::WhileOp::create(
                *this, ValueRange(state).getTypes(), state,
                [&](OpBuilder &, Location, ValueRange now) {
                  scf::ConditionOp::create(
                      *this, compare(Predicate::slt, now[2], length), now);
                },
                [&](OpBuilder &, Location, ValueRange now) {
                  Values next = mergeRuns(op, length, now[2], now.drop_back());
                  next.push_back(add(now[2], now[2]));
                  scf::YieldOp::create(*this, next);
                })
                .getResults();
  }
  return tensor::ExtractSliceOp::create(
      *this, op.getType(), state[1],
      SmallVector<OpFoldResult>(2, getIndexAttr(0)), sizes[0],
      SmallVector<OpFoldResult>(2, getIndexAttr(1)));
}

bool sluice::expandSequentialOps(func::FuncOp function) {
  bool found = false;
  function.walk([&](Operation *op) {
    TypeSwitch<Operation *>(op).Case<ScatterOp, ScanOp, SortOp>(
        [&](auto typed) {
          found = true;
          if (!typed->use_empty())
            typed.replaceAllUsesWith(Expander(typed).expand(typed));
          typed.erase();
        });
  });
  return found;
}
