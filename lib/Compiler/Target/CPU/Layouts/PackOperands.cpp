// Stores a matmul's right operand as panels of one register tile's width.

#include "Heuristics/Matmul.h"

#include "sluice/Analysis/Remarks.h"
#include "sluice/Analysis/Weights.h"
#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/LoweringConfig.h"
#include "sluice/Dispatch/Movement.h"
#include "sluice/Target/CPU/Layouts/Passes.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Matchers.h"

namespace sluice {
#define GEN_PASS_DEF_CPUPACKOPERANDS
#include "sluice/Target/CPU/Layouts/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::cpu;

static constexpr Remarks kRemarks("packing", "sluice-cpu-pack-operands");

static bool canPack(const Matmul &matmul) {
  linalg::LinalgOp op = matmul.op;
  if (getLoweringConfig(op))
    return kRemarks.missed(op, "not packed: the op has a config of its own");
  if (!op.getMatchingIndexingMap(matmul.rhs).isProjectedPermutation())
    return kRemarks.missed(op, "not packed: the right operand is read through "
                               "a window or at a fixed index");
  return true;
}

/// Packing at run time is a copy, which enough rows must share.
static bool paysOff(const Matmul &matmul, const Resources &resources,
                    int64_t width) {
  linalg::LinalgOp op = matmul.op;
  int64_t rows = matmul.count(matmul.m),
          columns = matmul.count(matmul.columnLoop);
  if (columns * 4 <= resources.lanes)
    return kRemarks.missed(op,
                           "not packed: {0} columns would leave most of a "
                           "vector of {1} lanes empty",
                           columns, resources.lanes);
  auto accept = [&](const char *why) {
    kRemarks.passed(op,
                    "packed the right operand into panels of {0} columns: {1}",
                    width, why);
    return true;
  };
  if (findWeight(matmul.rhs->get()))
    return accept("it is a constant, so the compiler packs it");
  bool isScattered =
      getStride(*matmul.rhs, matmul.columnLoop) == Stride::Scattered;
  if (int64_t least = isScattered ? 8 : 32; rows < least)
    return kRemarks.missed(op,
                           "not packed: {0} rows would share the copy, and it "
                           "takes {1} to pay for it",
                           rows, least);
  if (isScattered)
    return accept("its columns are not contiguous in memory");
  if (matmul.isStreamed(resources))
    return kRemarks.missed(op,
                           "not packed: with {0} rows, it is faster to stream "
                           "the right operand from memory",
                           rows);
  if (columns <= width)
    return kRemarks.missed(op,
                           "not packed: the right operand is no wider than one "
                           "panel of {0} columns",
                           width);
  if (ShapedType::isDynamic(op.getStaticLoopRanges()[matmul.columnLoop]))
    return accept("its width is dynamic, and panels need no masks");
  if (matmul.getRHSBytes() > resources.l2Bytes / 4)
    return accept("it is too large to stay in the L2 cache");
  return kRemarks.missed(
      op, "not packed: the right operand's {0} bytes stay in the L2 cache",
      matmul.getRHSBytes());
}

/// Copies a large `lhs` that is stored transposed. Otherwise each step of the
/// reduction would touch another cache line, or page, once for each panel.
static void transposeLHS(const Matmul &matmul, const Resources &resources,
                         int64_t width) {
  linalg::LinalgOp op = matmul.op;
  AffineMap map = op.getMatchingIndexingMap(matmul.lhs);
  unsigned step = matmul.reductionLoops.back();
  std::optional<unsigned> dim =
      map.getResultPosition(getAffineDimExpr(step, op.getContext()));
  if (!dim || !isContraction(op) || matmul.m.empty() ||
      getStride(*matmul.lhs, matmul.m.back()) != Stride::Contiguous ||
      matmul.count(matmul.columnLoop) < 4 * width ||
      matmul.count(matmul.m) * matmul.count(step) < resources.l1Bytes)
    return;
  auto order = llvm::to_vector(llvm::seq<int64_t>(map.getNumResults()));
  std::rotate(order.begin() + *dim, order.begin() + *dim + 1, order.end());
  kRemarks.passed(op, "transposed the left operand, so that the reduction "
                      "reads it contiguously");
  OpBuilder b(op);
  setOperand(*matmul.lhs,
             createTranspose(b, op.getLoc(), matmul.lhs->get(), order),
             AffineMap::getPermutationMap(order, b.getContext()).compose(map));
}

namespace {
/// How a tensor is cut into panels.
struct Panels {
  Value createPack(ImplicitLocOpBuilder &b, Value source) const;
  /// Packs `source`, and returns a view that has its dimensions in `order`.
  Value createView(ImplicitLocOpBuilder &b, Value source,
                   ArrayRef<int64_t> order) const;

  int64_t width, columnDim;
  /// The tensor's dimensions as they are stored, before the one in a panel.
  SmallVector<int64_t> stored;
};
} // namespace

Value Panels::createPack(ImplicitLocOpBuilder &b, Value source) const {
  OpFoldResult tile = b.getIndexAttr(width);
  Value zero =
      arith::ConstantOp::create(b, b.getZeroAttr(getElementTypeOrSelf(source)));
  return linalg::PackOp::create(
             b, source,
             linalg::PackOp::createDestinationTensor(b, b.getLoc(), source,
                                                     tile, columnDim, stored),
             columnDim, tile, zero, stored)
      .getResult();
}

Value Panels::createView(ImplicitLocOpBuilder &b, Value source,
                         ArrayRef<int64_t> order) const {
  SmallVector<int64_t> places = invertPermutationVector(order);
  SmallVector<OpFoldResult> sizes = createSizes(b, b.getLoc(), source);
  Value packed = createPack(b, source);
  return linalg::UnPackOp::create(
             b, packed,
             tensor::EmptyOp::create(b, applyPermutation(sizes, order),
                                     getElementTypeOrSelf(source)),
             places[columnDim], OpFoldResult(b.getIndexAttr(width)),
             applyPermutation(places, stored))
      .getResult();
}

static Panels pack(const Matmul &matmul, OpOperand &input, int64_t width) {
  linalg::LinalgOp op = matmul.op;
  ImplicitLocOpBuilder b(op.getLoc(), op);
  AffineMap map = op.getMatchingIndexingMap(&input);

  // The matmul reads [batch, reductions, column], which is stored as
  // [batch, panel, reductions, column in the panel].
  SmallVector<int64_t> order;
  auto addDims = [&](ArrayRef<unsigned> loops) {
    for (unsigned loop : loops)
      if (std::optional<unsigned> dim =
              map.getResultPosition(b.getAffineDimExpr(loop)))
        order.push_back(*dim);
    return order.size();
  };
  size_t batchDims = addDims(matmul.batchLoops);
  addDims(matmul.reductionLoops);
  addDims(matmul.columnLoop);
  assert(order.size() == map.getNumResults() &&
         "each dimension of the operand is one loop");
  Panels panels{width, order.back(), order};
  std::rotate(panels.stored.begin() + batchDims, panels.stored.end() - 1,
              panels.stored.end());
  setOperand(input, panels.createView(b, input.get(), order),
             AffineMap::getPermutationMap(order, b.getContext()).compose(map));
  return panels;
}

/// Whether `input` has a scale or a zero point for each block of each column.
static bool scalesBlocks(const Matmul &matmul, OpOperand &input) {
  AffineMap map = matmul.op.getMatchingIndexingMap(&input);
  auto varies = [&](unsigned loop) { return map.isFunctionOfDim(loop); };
  return &input != matmul.rhs && map.isProjectedPermutation() &&
         varies(matmul.columnLoop) && llvm::none_of(matmul.m, varies) &&
         llvm::any_of(matmul.reductionLoops, varies);
}

namespace {
class Packer {
public:
  void run(ModuleOp module);

private:
  struct Choice {
    int64_t rows = 0, width = 0;
  };

  void offerWidth(const Matmul &matmul);
  void packOperands(const Matmul &matmul);
  void redirect(tensor::ExtractOp lookup);

  /// The width of the panels of each weight, and of all that is made from it.
  DenseMap<Attribute, Choice> choices;
  DenseMap<Attribute, Panels> packedConstants;
};
} // namespace

/// Few rows can read several narrow panels at once, but many rows have no
/// registers for a wide one. So the matmul with the most rows chooses.
void Packer::offerWidth(const Matmul &matmul) {
  if (Attribute weight = findWeight(matmul.rhs->get()))
    if (Choice &choice = choices[weight]; matmul.count(matmul.m) > choice.rows)
      choice = {matmul.count(matmul.m),
                choosePanelWidth(matmul, Resources(matmul.op))};
}

void Packer::packOperands(const Matmul &matmul) {
  Resources resources(matmul.op);
  Attribute weight = findWeight(matmul.rhs->get());
  int64_t width =
      weight ? choices.at(weight).width : choosePanelWidth(matmul, resources);
  transposeLHS(matmul, resources, width);
  if (!paysOff(matmul, resources, width))
    return;
  for (OpOperand *input : matmul.op.getDpsInputOperands()) {
    if (input != matmul.rhs && !scalesBlocks(matmul, *input))
      continue;
    Attribute constant;
    matchPattern(input->get(), m_Constant(&constant));
    Panels panels = pack(matmul, *input, width);
    if (constant)
      packedConstants.try_emplace(constant, panels);
  }
}

/// Makes a lookup in a tied embedding read the panels of the matmul. Only the
/// vectorizer reads through the view, and only in the body of a regular op.
void Packer::redirect(tensor::ExtractOp lookup) {
  auto op = dyn_cast<linalg::GenericOp>(lookup->getParentOp());
  Value table = lookup.getTensor();
  Attribute constant;
  if (!op || !isRegular(op) || !matchPattern(table, m_Constant(&constant)) ||
      !packedConstants.contains(constant))
    return;
  kRemarks.passed(op,
                  "the lookup reads the panels that a matmul has of its table");
  ImplicitLocOpBuilder b(op.getLoc(), op);
  lookup.getTensorMutable().set(packedConstants.at(constant).createView(
      b, table,
      llvm::to_vector(llvm::seq<int64_t>(lookup.getIndices().size()))));
}

void Packer::run(ModuleOp module) {
  SmallVector<Matmul, 0> matmuls;
  module.walk([&](linalg::GenericOp op) {
    std::optional<Matmul> matmul = Matmul::match(op);
    if (matmul && !matmul->rhs->get().getDefiningOp<linalg::UnPackOp>() &&
        canPack(*matmul))
      matmuls.push_back(*matmul);
  });
  for (const Matmul &matmul : matmuls)
    offerWidth(matmul);
  for (const Matmul &matmul : matmuls)
    packOperands(matmul);
  module.walk([&](tensor::ExtractOp lookup) { redirect(lookup); });
}

namespace {
struct CPUPackOperandsPass
    : sluice::impl::CPUPackOperandsBase<CPUPackOperandsPass> {
  void runOnOperation() override { Packer().run(getOperation()); }
};
} // namespace
