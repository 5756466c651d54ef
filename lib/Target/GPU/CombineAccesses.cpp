// Loads and stores aligned runs of four elements as vectors.

#include "sluice/Target/GPU/Passes.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/MapVector.h"

namespace sluice {
#define GEN_PASS_DEF_GPUCOMBINEACCESSES
#include "sluice/Target/GPU/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;

static constexpr int64_t kWidth = 4;

/// The greatest power of two, up to the width, that is known to divide `index`.
static int64_t getAlignment(Value index, unsigned depth = 0) {
  constexpr unsigned kMaxDepth = 10;
  if (std::optional<int64_t> known = getConstantIntValue(index))
    return std::gcd(*known % kWidth, kWidth);
  if (depth++ == kMaxDepth)
    return 1;
  if (scf::ForOp loop = scf::getForInductionVarOwner(index))
    return std::min(getAlignment(loop.getLowerBound(), depth),
                    getAlignment(loop.getStep(), depth));
  Operation *op = index.getDefiningOp();
  if (!isa_and_present<arith::AddIOp, arith::SubIOp, arith::MulIOp,
                       arith::SelectOp>(op))
    return 1;
  int64_t lhs = getAlignment(op->getOperands().take_back(2)[0], depth);
  int64_t rhs = getAlignment(op->getOperands().back(), depth);
  return isa<arith::MulIOp>(op) ? std::min(lhs * rhs, kWidth)
                                : std::min(lhs, rhs);
}

namespace {
/// The loads or the stores of one buffer that nothing keeps in their order.
struct Accesses {
  /// Those of four neighbouring elements, by the variable part of their index
  /// and by the constant part of the first.
  using Run = std::array<Operation *, kWidth>;
  llvm::MapVector<std::pair<Value, int64_t>, Run> runs;
  bool areStores = false;

  void add(Operation *access, Value buffer, Value index);
  void combine(Value buffer);
};
} // namespace

void Accesses::add(Operation *access, Value buffer, Value index) {
  int64_t constant = 0;
  if (auto sum = index.getDefiningOp<arith::AddIOp>())
    if (std::optional<int64_t> known = getConstantIntValue(sum.getRhs())) {
      constant = *known;
      index = sum.getLhs();
    }
  int64_t lane = llvm::mod(constant, kWidth);
  std::pair<Value, int64_t> key(index, constant - lane);
  // Stores may overlap if their indices differ by more than a constant.
  bool isStore = isa<memref::StoreOp>(access);
  if (!runs.empty() &&
      (isStore != areStores || (isStore && (runs.front().first.first != index ||
                                            runs.lookup(key)[lane]))))
    combine(buffer);
  areStores = isStore;
  runs[key][lane] = access;
}

void Accesses::combine(Value buffer) {
  auto type = VectorType::get(kWidth, getElementTypeOrSelf(buffer));
  auto isEarlier = [](Operation *a, Operation *b) {
    return a->isBeforeInBlock(b);
  };
  for (auto &[key, run] : runs) {
    auto [base, constant] = key;
    if (llvm::is_contained(run, nullptr) || getAlignment(base) != kWidth)
      continue;
    Operation *place = areStores ? *llvm::max_element(run, isEarlier)
                                 : *llvm::min_element(run, isEarlier);
    ImplicitLocOpBuilder b(place->getLoc(), place);
    Value index = b.createOrFold<arith::AddIOp>(
        base, arith::ConstantIndexOp::create(b, constant));
    if (areStores) {
      auto values = llvm::map_to_vector(
          run, [](Operation *store) { return store->getOperand(0); });
      vector::StoreOp::create(
          b, vector::FromElementsOp::create(b, type, values), buffer, index);
    } else {
      Value values = vector::LoadOp::create(b, type, buffer, index);
      for (auto [lane, load] : llvm::enumerate(run))
        load->replaceAllUsesWith(
            vector::ExtractOp::create(b, values, static_cast<int64_t>(lane)));
    }
    for (Operation *access : run)
      access->erase();
  }
  runs.clear();
}

/// A dispatch's buffers are aligned, and those that it writes overlap no other.
static bool canCombine(Value buffer) {
  auto type = cast<MemRefType>(buffer.getType());
  return buffer.getDefiningOp<BufferOp>() && type.getRank() == 1 &&
         type.getElementType().isIntOrFloat() &&
         llvm::is_contained({8U, 16U, 32U}, type.getElementTypeBitWidth());
}

static void combineIn(Block *block) {
  llvm::MapVector<Value, Accesses> pending;
  auto combineAll = [&] {
    for (auto &[buffer, accesses] : pending)
      accesses.combine(buffer);
  };
  for (Operation &op : llvm::make_early_inc_range(*block)) {
    if (!isa<memref::LoadOp, memref::StoreOp>(op)) {
      if (!isMemoryEffectFree(&op))
        combineAll();
    } else if (Value buffer = op.getOperand(isa<memref::StoreOp>(op));
               canCombine(buffer)) {
      pending[buffer].add(&op, buffer, op.getOperands().back());
    }
  }
  combineAll();
}

namespace {
struct CombineAccesses : sluice::impl::GPUCombineAccessesBase<CombineAccesses> {
  void runOnOperation() override { getOperation().walk(combineIn); }
};
} // namespace
