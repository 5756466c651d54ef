// Decides which ops share a kernel.
//
// A group grows backwards from its last op. Workgroups are tiles of that op, so
// a producer may join only if each tile needs a part of it that no other does.

#include "Groups.h"

#include "FusionRemarks.h"

#include "sluice/Codegen/Marks.h"
#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/LoweringConfig.h"
#include "sluice/Dispatch/Movement.h"

#include "mlir/Dialect/Linalg/Transforms/Transforms.h"

using namespace mlir;
using namespace sluice;
using linalg::LinalgOp;

/// Whether `op` decides the tiling of its kernel. Only elementwise consumers of
/// its result can be fused with it.
static bool isAnchor(LinalgOp op) {
  return getLoweringConfig(op) || isContraction(op) || isConvolution(op) ||
         op->hasAttr(kStoresAttrName);
}

/// For a producer that was left out of a group, why it was.
using Obstacles = DenseMap<Operation *, StringRef>;

namespace {
class GroupBuilder {
public:
  GroupBuilder(LinalgOp last, DenseSet<Operation *> &taken,
               const FormDispatchesOptions &limits);
  Group build(Obstacles &obstacles);

private:
  /// For each loop of an op, the last op's parallel loop that it runs along.
  using Loops = SmallVector<std::optional<unsigned>>;

  void add(LinalgOp op, Loops loops);
  /// Returns why `producer` cannot be added, or an empty text.
  StringRef tryToAdd(LinalgOp producer);
  std::optional<Loops> mapLoops(LinalgOp producer);
  bool canNarrowRows(const llvm::SmallBitVector &narrowed);

  LinalgOp last, anchor;
  DenseSet<Operation *> &taken;
  const FormDispatchesOptions &limits;
  llvm::MapVector<Operation *, Loops> members;
  /// The members' producers that are yet to be considered.
  SmallVector<LinalgOp> candidates;
  /// The parallel loops of the last op that every member also has. Workgroups
  /// tile these, and one point of them is called a row.
  llvm::SmallBitVector rows;
  bool hasReduction = false;
};
} // namespace

GroupBuilder::GroupBuilder(LinalgOp last, DenseSet<Operation *> &taken,
                           const FormDispatchesOptions &limits)
    : last(last), taken(taken), limits(limits), rows(last.getNumLoops()) {
  Loops loops(last.getNumLoops());
  SmallVector<unsigned> parallel;
  last.getParallelDims(parallel);
  for (unsigned loop : parallel) {
    loops[loop] = loop;
    rows.set(loop);
  }
  add(last, loops);
}

void GroupBuilder::add(LinalgOp op, Loops loops) {
  assert(!taken.contains(op) && "an op belongs to one group");
  assert(loops.size() == op.getNumLoops() && "expected an entry for each loop");
  assert(!(anchor && isAnchor(op)) && "a group has at most one anchor");
  members[op] = std::move(loops);
  taken.insert(op);
  hasReduction |= op.getNumReductionLoops() != 0;
  for (Value init : op.getDpsInits())
    if (Operation *producer = init.getDefiningOp<LinalgOp>()) {
      members[producer];
      taken.insert(producer);
    }
  if (isAnchor(op))
    anchor = op;
  else if (isRegular(op))
    for (Value input : op.getDpsInputs())
      if (auto producer = input.getDefiningOp<LinalgOp>())
        candidates.push_back(producer);
}

/// Maps the loops of `producer` to those of the last op. Fails unless every use
/// of `producer` is an input of a member, and all uses give the same mapping.
std::optional<GroupBuilder::Loops> GroupBuilder::mapLoops(LinalgOp producer) {
  AffineMap written = producer.getIndexingMapsArray().back();
  std::optional<Loops> agreed;
  for (OpOperand &use : producer->getUses()) {
    auto *member = members.find(use.getOwner());
    if (member == members.end() || use.getOwner() == anchor)
      return std::nullopt;
    AffineMap read =
        cast<LinalgOp>(use.getOwner()).getMatchingIndexingMap(&use);
    if (!read.isProjectedPermutation() ||
        read.getNumDims() != member->second.size())
      return std::nullopt;
    Loops loops(producer.getNumLoops());
    for (unsigned dim = 0; dim < read.getNumResults(); ++dim)
      if (std::optional<unsigned> loop =
              member->second[read.getDimPosition(dim)];
          loop && rows[*loop])
        loops[written.getDimPosition(dim)] = loop;
    if (agreed && *agreed != loops)
      return std::nullopt;
    agreed = loops;
  }
  return agreed;
}

bool GroupBuilder::canNarrowRows(const llvm::SmallBitVector &narrowed) {
  if (hasReduction || anchor)
    return false;
  int64_t numRows = 1, numElements = 1;
  for (auto [loop, extent] : llvm::enumerate(last.getStaticLoopRanges())) {
    int64_t size = ShapedType::isDynamic(extent) ? limits.fewElements : extent;
    numElements = llvm::SaturatingMultiply<uint64_t>(numElements, size) &
                  std::numeric_limits<int64_t>::max();
    if (narrowed[loop])
      numRows = std::min<int64_t>(numRows * size, limits.minRows);
  }
  return numRows >= limits.minRows || numElements < limits.fewElements;
}

static bool readsResultOf(LinalgOp op, function_ref<bool(LinalgOp)> predicate) {
  return llvm::any_of(op.getDpsInputs(), [&](Value input) {
    auto producer = input.getDefiningOp<LinalgOp>();
    return producer && producer->hasOneUse() && predicate(producer);
  });
}

static bool isPlainReduction(LinalgOp op) {
  return op.getNumReductionLoops() != 0 && !isAnchor(op);
}

StringRef GroupBuilder::tryToAdd(LinalgOp producer) {
  if (taken.contains(producer))
    return "it is already in a kernel";
  if (producer->getBlock() != last->getBlock())
    return "they are in different blocks";
  if (producer->getNumResults() != 1)
    return "it has several results";
  if (!isRegular(producer))
    return "it cannot be computed tile by tile";
  if (members.size() >= limits.maxOps)
    return "the kernel would have too many ops";
  std::optional<Loops> loops = mapLoops(producer);
  if (!loops)
    return llvm::all_of(producer->getUsers(),
                        [&](Operation *user) { return members.contains(user); })
               ? "a tile of the kernel needs more than one tile of its result"
               : "its result is also used outside that kernel";
  llvm::SmallBitVector covered(rows.size());
  for (std::optional<unsigned> loop : *loops)
    if (loop)
      covered.set(*loop);
  bool isWhollyRows = covered.count() == producer.getNumParallelLoops();

  StringRef hasAnchor = "the kernel already has a contraction, a convolution "
                        "or an op with a lowering config";
  StringRef isRepeated = "several workgroups would compute the same elements";
  if (isAnchor(producer)) {
    if (anchor)
      return hasAnchor;
    if (hasReduction)
      return "the kernel has a reduction, which is tiled differently";
    if (!covered.all() || !isWhollyRows)
      return isRepeated;
  } else if (producer.getNumReductionLoops() != 0) {
    if (anchor)
      return hasAnchor;
    if (!isWhollyRows || (covered != rows && hasReduction))
      return isRepeated;
    if (covered != rows && !canNarrowRows(covered))
      return "the kernel would have too few rows to keep the threads busy";
  } else if (covered != rows) {
    // Such as the square root of a row's variance.
    if (!isWhollyRows || !readsResultOf(producer, isPlainReduction) ||
        !canNarrowRows(covered))
      return isRepeated;
  } else if ((anchor || hasReduction) && readsResultOf(producer, isAnchor)) {
    return "it costs less in the kernel that computes its operand";
  }

  if (covered != rows)
    for (Loops &memberLoops : members.values())
      for (std::optional<unsigned> &loop : memberLoops)
        if (loop && !covered[*loop])
          loop.reset();
  rows = covered;
  add(producer, std::move(*loops));
  return {};
}

/// The reduction of the narrowest type, whose vectors have the most lanes, or
/// else the last op.
static LinalgOp chooseRoot(ArrayRef<LinalgOp> ops) {
  auto getBits = [](LinalgOp op) -> uint64_t {
    return DataLayout().getTypeSizeInBits(
        getElementTypeOrSelf(op->getResult(0)));
  };
  LinalgOp root;
  for (LinalgOp op : llvm::make_filter_range(ops, isPlainReduction))
    if (!root || getBits(op) < getBits(root))
      root = op;
  return root ? root : ops.back();
}

Group GroupBuilder::build(Obstacles &obstacles) {
  for (LinalgOp producer : SmallVector<LinalgOp>(candidates))
    if (isAnchor(producer))
      tryToAdd(producer);
  // The latest goes first, so that an op's users are decided before it.
  while (!candidates.empty()) {
    LinalgOp *latest =
        llvm::max_element(candidates, [](LinalgOp a, LinalgOp b) {
          return a->getBlock() == b->getBlock() && a->isBeforeInBlock(b);
        });
    LinalgOp producer = *latest;
    candidates.erase(latest);
    obstacles[producer] = tryToAdd(producer);
  }

  Group group;
  for (Operation *op : members.keys())
    group.ops.push_back(cast<LinalgOp>(op));
  llvm::sort(group.ops,
             [](LinalgOp a, LinalgOp b) { return a->isBeforeInBlock(b); });
  group.root = anchor ? anchor : chooseRoot(group.ops);
  if (last->hasOneUse() && last->getNumResults() == 1)
    if (auto insertion = dyn_cast<tensor::InsertSliceOp>(*last->user_begin());
        insertion && insertion.getSource() == last->getResult(0))
      group.insertion = insertion;
  return group;
}

/// Says which ops share the root's kernel, and why their producers do not.
static void remarkOnGroup(const Group &group, const Obstacles &obstacles) {
  for (LinalgOp op : group.ops) {
    if (op.getLoc() != group.root->getLoc() && !isa<linalg::FillOp>(op))
      remarkOnFusion(op, "kernel", group.root);
    for (Value input : op.getDpsInputs()) {
      Operation *source = input.getDefiningOp();
      while (source && isView(source))
        source = source->getOperand(0).getDefiningOp();
      auto producer = dyn_cast_if_present<LinalgOp>(source);
      if (!producer || llvm::is_contained(group.ops, producer))
        continue;
      StringRef obstacle = obstacles.lookup(producer);
      if (source != input.getDefiningOp())
        obstacle = "its result is read through a reshape, a slice or padding";
      else if (isAnchor(op))
        obstacle = "a contraction, a convolution or an op with a lowering "
                   "config reads its operands from memory";
      else if (!isRegular(op))
        obstacle = "that op cannot be computed tile by tile";
      else if (obstacle.empty())
        obstacle = "that op copies it to initialize another op's output";
      remarkOnFusion(producer, "kernel", op, obstacle);
    }
  }
}

SmallVector<Group> sluice::formGroups(Block &block,
                                      const FormDispatchesOptions &limits) {
  DenseSet<Operation *> taken;
  Obstacles obstacles;
  SmallVector<Group> groups;
  for (Operation &op : llvm::reverse(block))
    if (isa<LinalgOp>(op) && !taken.contains(&op))
      groups.push_back(
          GroupBuilder(cast<LinalgOp>(op), taken, limits).build(obstacles));
  std::reverse(groups.begin(), groups.end());
  joinMarkedProducers(groups);
  if (block.getParentOp()->getContext()->getRemarkEngine())
    for (const Group &group : groups)
      remarkOnGroup(group, obstacles);
  return groups;
}

void sluice::collapseLoops(Group &group) {
  auto op = dyn_cast<linalg::GenericOp>(*group.root);
  if (!op || group.ops.size() != 1 || group.insertion || !isPointwise(op) ||
      getLoweringConfig(op) || op.hasIndexSemantics() || op.hasDynamicShape() ||
      !group.root.hasOnlyProjectedPermutations() ||
      llvm::any_of(op->getOperands(), [](Value operand) {
        return operand.getDefiningOp() && isView(operand.getDefiningOp());
      }))
    return;

  SmallVector<ReassociationIndices> runs;
  for (int64_t loop = 0; loop < op.getNumLoops(); ++loop) {
    if (loop == 0 ||
        !linalg::areDimSequencesPreserved(op.getIndexingMapsArray(),
                                          ReassociationIndices{loop - 1, loop}))
      runs.emplace_back();
    runs.back().push_back(loop);
  }
  IRRewriter rewriter(op);
  FailureOr<linalg::CollapseResult> collapsed =
      linalg::collapseOpIterationDims(op, runs, rewriter);
  if (failed(collapsed))
    return;
  rewriter.replaceOp(op, collapsed->results);
  group.ops = {group.root = collapsed->collapsedOp};
  rewriter.setInsertionPoint(group.root);
  for (OpOperand &init : group.root.getDpsInitsMutable())
    init.set(createEmptyLike(rewriter, group.root.getLoc(), init.get()));
}
