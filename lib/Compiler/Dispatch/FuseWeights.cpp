// Moves the decoding of narrow weights into the ops that use them.

#include "Decoding.h"

#include "sluice/Analysis/Remarks.h"
#include "sluice/Analysis/Tensors.h"
#include "sluice/Analysis/Weights.h"
#include "sluice/Codegen/OpKinds.h"
#include "sluice/Dialect/LoweringConfig.h"
#include "sluice/Dispatch/Movement.h"
#include "sluice/Dispatch/Passes.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/Utils/Utils.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"

namespace sluice {
#define GEN_PASS_DEF_FUSEWEIGHTS
#include "sluice/Dispatch/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using linalg::GenericOp;

static constexpr Remarks kRemarks("fusion", "sluice-fuse-weights");

namespace {
/// Rebuilds a contraction or a convolution with a loop for each digit of one
/// input's decoding.
class Fuser {
public:
  Fuser(OpOperand &input, Decoding decoding)
      : input(input), op(input.getOwner()), b(op.getLoc(), op),
        map(op.getMatchingIndexingMap(&input)), decoding(std::move(decoding)) {}

  bool run();

private:
  void pairNibbles();
  bool canSplit(unsigned loop);
  void assignLoops();
  void addOperand(OpOperand &operand);
  void addSource(const Decoding::Source &source);
  void emitBody(ImplicitLocOpBuilder &b, ValueRange arguments);
  AffineMap getMap(ArrayRef<AffineExpr> results) {
    return AffineMap::get(iterators.size(), 0, results, b.getContext());
  }

  OpOperand &input;
  GenericOp op;
  ImplicitLocOpBuilder b;
  AffineMap map;
  Decoding decoding;
  /// For each loop of `op`, the first new loop, and the digits that it has.
  SmallVector<AffineExpr> firstLoops;
  SmallVector<Decoding::Digits> digitsOfLoops;
  DenseMap<unsigned, unsigned> loopOfDigit;
  SmallVector<utils::IteratorType> iterators;
  SmallVector<Value> operands;
  SmallVector<AffineMap> maps;
  /// The weight's element in the new body.
  Value decoded;
  /// How the last operand's dimensions were expanded.
  SmallVector<ReassociationIndices> groups;
};
} // namespace

/// A vector of results takes one nibble of each of several bytes. So the other
/// nibble must belong to another term, and not to another result.
void Fuser::pairNibbles() {
  SmallVector<unsigned> parallel;
  std::optional<unsigned> summed;
  for (unsigned dim = 0; dim < map.getNumResults(); ++dim) {
    unsigned loop = map.getDimPosition(dim);
    if (linalg::isParallelIterator(op.getIteratorTypesArray()[loop]))
      parallel.push_back(dim);
    else if (canSplit(loop))
      summed = dim;
  }
  if (summed)
    decoding.pairNibblesAlong(b, *summed, parallel);
}

/// Whether the other operands can be reshaped to match, and one of them then
/// gives the new loops their extents.
bool Fuser::canSplit(unsigned loop) {
  return !isWindowed(op, loop) &&
         llvm::any_of(op->getOpOperands(), [&](OpOperand &other) {
           return &other != &input &&
                  op.getMatchingIndexingMap(&other).isFunctionOfDim(loop);
         });
}

void Fuser::assignLoops() {
  digitsOfLoops.resize(op.getNumLoops());
  for (auto [dim, digits] : llvm::enumerate(decoding.getDims()))
    digitsOfLoops[map.getDimPosition(dim)] = digits;
  for (auto [digits, type] :
       llvm::zip_equal(digitsOfLoops, op.getIteratorTypesArray())) {
    firstLoops.push_back(b.getAffineDimExpr(iterators.size()));
    for (auto [place, digit] : llvm::enumerate(digits))
      loopOfDigit[digit] = iterators.size() + place;
    iterators.append(std::max<size_t>(digits.size(), 1), type);
  }
}

void Fuser::addOperand(OpOperand &operand) {
  Value tensor = operand.get();
  SmallVector<int64_t> known(op.getShape(&operand)), shape;
  SmallVector<AffineExpr> results;
  groups.clear();
  for (auto [expr, size] : llvm::zip_equal(
           op.getMatchingIndexingMap(&operand).getResults(), known)) {
    std::optional<unsigned> loop = getPlainLoop(expr);
    int64_t first = shape.size();
    if (loop && digitsOfLoops[*loop].size() > 1) {
      for (unsigned digit : digitsOfLoops[*loop]) {
        results.push_back(b.getAffineDimExpr(loopOfDigit.at(digit)));
        shape.push_back(decoding.getRadix(digit));
      }
      size = ShapedType::getNumElements(ArrayRef(shape).drop_front(first));
    } else {
      results.push_back(expr.replaceDims(firstLoops));
      shape.push_back(size);
    }
    groups.push_back(
        llvm::to_vector<2>(llvm::seq<int64_t>(first, shape.size())));
  }
  if (shape.size() != known.size()) {
    auto type = cast<RankedTensorType>(tensor.getType());
    tensor = tensor::ExpandShapeOp::create(
        b, type.clone(shape),
        b.createOrFold<tensor::CastOp>(type.clone(known), tensor), groups);
  }
  operands.push_back(tensor);
  maps.push_back(getMap(results));
}

void Fuser::addSource(const Decoding::Source &source) {
  operands.push_back(decoding.createReshaped(b, source));
  maps.push_back(getMap(llvm::map_to_vector(source.digits, [&](unsigned digit) {
    return b.getAffineDimExpr(loopOfDigit.at(digit));
  })));
}

/// The weight is where `input` was, and the other sources follow the inputs.
void Fuser::emitBody(ImplicitLocOpBuilder &b, ValueRange arguments) {
  unsigned count = op.getNumDpsInputs();
  SmallVector<Value> own(arguments.take_front(count));
  own.push_back(arguments.back());
  SmallVector<Value> elements = {own[input.getOperandNumber()]};
  llvm::append_range(elements, arguments.drop_front(count).drop_back());
  decoded = decoding.emit(b, elements, [&](unsigned digit) -> Value {
    return linalg::IndexOp::create(b, loopOfDigit.at(digit));
  });
  own[input.getOperandNumber()] = decoded;
  IRMapping mapping;
  mapping.map(op.getBody()->getArguments(), own);
  for (Operation &scalar : *op.getBody())
    b.clone(scalar, mapping);
}

/// Multiplies each sum of `op`, and not each weight, by a scale that is the
/// same for all its terms. `weight` is the decoded element.
static void hoistScale(GenericOp op, Value weight) {
  auto scaling = weight.getDefiningOp<arith::MulFOp>();
  auto add = dyn_cast<arith::AddFOp>(getCombiner(op));
  auto term = weight.hasOneUse() ? dyn_cast<arith::MulFOp>(*weight.user_begin())
                                 : nullptr;
  if (!scaling || !add || !term || !weight.getType().isF32() ||
      !term->hasOneUse() || *term->user_begin() != add)
    return;
  Value value = scaling.getLhs(), scale = scaling.getRhs();
  if (!isSameForAllTerms(op, scale))
    std::swap(value, scale);
  if (!isSameForAllTerms(op, scale))
    return;
  weight.replaceAllUsesWith(value);

  ImplicitLocOpBuilder b(op.getLoc(), op);
  OpOperand *init = op.getDpsInitOperand(0);
  Value start = init->get();
  Value zero = arith::ConstantOp::create(b, b.getF32FloatAttr(0));
  init->set(
      linalg::FillOp::create(b, zero, createEmptyLike(b, b.getLoc(), start))
          .getResult(0));
  appendCorrection(
      op, start, op.getMatchingIndexingMap(init), scale,
      [](ImplicitLocOpBuilder &b, Value sum, Value start, Value scale) {
        return arith::AddFOp::create(b, start,
                                     arith::MulFOp::create(b, sum, scale));
      });
}

bool Fuser::run() {
  for (auto [dim, digits] : llvm::enumerate(decoding.getDims()))
    if (digits.size() > 1 && !canSplit(map.getDimPosition(dim)))
      return kRemarks.missed(op, "the weights are decoded beforehand: their "
                                 "blocks cut through a window");
  pairNibbles();
  assignLoops();
  SmallVector<Decoding::Source> sources = decoding.getSources();
  for (OpOperand *other : op.getDpsInputOperands())
    other == &input ? addSource(sources.front()) : addOperand(*other);
  for (const Decoding::Source &source : llvm::drop_begin(sources))
    addSource(source);
  addOperand(*op.getDpsInitOperand(0));

  Value init = operands.pop_back_val();
  auto fused = GenericOp::create(
      b, init.getType(), operands, init, maps, iterators,
      [&](OpBuilder &inside, Location loc, ValueRange arguments) {
        ImplicitLocOpBuilder b(loc, inside);
        emitBody(b, arguments);
      });
  // Not `getPrunedAttributeList`: with GCC it exports an empty table of the
  // op's attribute names, which replaces that of a libMLIR built by Clang.
  fused->setDiscardableAttrs(op->getDiscardableAttrDictionary());
  fused->removeDiscardableAttr(
      linalg::LinalgDialect::kMemoizedIndexingMapsAttrName);
  Value result = fused.getResult(0);
  if (groups.size() != maps.back().getNumResults())
    result = b.createOrFold<tensor::CastOp>(
        op.getType(0), tensor::CollapseShapeOp::create(b, result, groups));
  kRemarks.passed(fused, "the op reads its weights as {0}, and decodes them",
                  getElementTypeOrSelf(sources.front().tensor));
  op.getResult(0).replaceAllUsesWith(result);
  op.erase();
  hoistScale(fused, decoded);
  return true;
}

static int64_t getBytes(Value tensor) {
  return cast<ShapedType>(tensor.getType()).getNumElements() *
         getStorageBytes(tensor.getType());
}

/// The decoding of `input`. Its op first absorbs any broadcast of that, since
/// the size of a batch may be dynamic.
static std::optional<Decoding> findDecoding(OpOperand &input) {
  Value source = input.get();
  while (auto producer = source.getDefiningOp<GenericOp>()) {
    OpOperand *moved = getMovedInput(producer);
    if (!moved)
      break;
    source = moved->get();
  }
  // What is no larger than its weight is better computed beforehand.
  std::optional<Decoding> decoding = Decoding::match(source);
  if (!decoding ||
      getBytes(source) <= getBytes(decoding->getSources().front().tensor))
    return std::nullopt;
  while (absorbMovement(input))
    ;
  return Decoding::match(input.get());
}

static void fuseIntoContraction(GenericOp op) {
  if (!isMultiplyAccumulate(op) || !isRegular(op) || op.hasIndexSemantics() ||
      getLoweringConfig(op))
    return;
  for (OpOperand *input : op.getDpsInputOperands())
    if (std::optional<Decoding> decoding = findDecoding(*input))
      if (op.getMatchingIndexingMap(input).isProjectedPermutation() &&
          Fuser(*input, std::move(*decoding)).run())
        return;
}

/// The first digit of an index is not reduced, so an index that is out of range
/// stays so.
static void fuseIntoLookup(tensor::ExtractOp lookup) {
  std::optional<Decoding> decoding = Decoding::match(lookup.getTensor());
  if (!decoding)
    return;
  Operation *user = lookup->getParentOfType<linalg::LinalgOp>();
  if (!user)
    user = lookup;
  ImplicitLocOpBuilder b(lookup.getLoc(), lookup), outside(b.getLoc(), user);
  DenseMap<unsigned, Value> values;
  for (auto [digits, index] :
       llvm::zip_equal(decoding->getDims(), lookup.getIndices())) {
    Value rest = index;
    for (unsigned digit : llvm::reverse(llvm::drop_begin(digits))) {
      Value radix =
          arith::ConstantIndexOp::create(b, decoding->getRadix(digit));
      values[digit] = arith::RemUIOp::create(b, rest, radix);
      rest = arith::DivUIOp::create(b, rest, radix);
    }
    values[digits.front()] = rest;
  }
  auto getDigit = [&](unsigned digit) { return values.at(digit); };
  SmallVector<Value> elements;
  for (const Decoding::Source &source : decoding->getSources())
    elements.push_back(tensor::ExtractOp::create(
        b, decoding->createReshaped(outside, source),
        llvm::map_to_vector(source.digits, getDigit)));
  kRemarks.passed(user, "the lookup decodes only the elements that it reads");
  lookup.replaceAllUsesWith(decoding->emit(b, elements, getDigit));
  lookup.erase();
}

/// Decodes only the part of a weight that `slice` takes, unless that cuts along
/// a dimension of blocks or nibbles.
static void sinkSlice(tensor::ExtractSliceOp slice) {
  std::optional<Decoding> decoding = Decoding::match(slice.getSource());
  if (!decoding || !slice.hasUnitStride())
    return;
  ImplicitLocOpBuilder b(slice.getLoc(), slice);
  OpFoldResult zero = b.getIndexAttr(0), one = b.getIndexAttr(1);
  DenseMap<unsigned, unsigned> loopOfDigit;
  SmallVector<OpFoldResult> offsets, sizes;
  SmallVector<ReassociationIndices> groups;
  for (auto [digits, offset, size, extent] : llvm::zip_equal(
           decoding->getDims(), slice.getMixedOffsets(), slice.getMixedSizes(),
           slice.getSourceType().getShape())) {
    bool isSplit = digits.size() > 1;
    if (isSplit && !isConstantIntValue(size, extent))
      return;
    groups.emplace_back();
    for (unsigned digit : digits) {
      groups.back().push_back(loopOfDigit[digit] = sizes.size());
      offsets.push_back(isSplit ? zero : offset);
      sizes.push_back(isSplit ? b.getIndexAttr(decoding->getRadix(digit))
                              : size);
    }
  }

  AffineMap all = b.getMultiDimIdentityMap(sizes.size());
  SmallVector<Value> parts;
  SmallVector<AffineMap> maps;
  for (const Decoding::Source &source : decoding->getSources()) {
    maps.push_back(all.getSubMap(llvm::map_to_vector(
        source.digits, [&](unsigned digit) { return loopOfDigit.at(digit); })));
    parts.push_back(b.createOrFold<tensor::ExtractSliceOp>(
        decoding->createReshaped(b, source),
        applyPermutationMap(maps.back(), ArrayRef(offsets)),
        applyPermutationMap(maps.back(), ArrayRef(sizes)),
        SmallVector<OpFoldResult>(source.digits.size(), one)));
  }
  maps.push_back(all);
  Value empty =
      tensor::EmptyOp::create(b, sizes, slice.getType().getElementType());
  auto emitBody = [&](ImplicitLocOpBuilder &b, ValueRange elements) {
    auto getDigit = [&](unsigned digit) {
      unsigned loop = loopOfDigit.at(digit);
      Value offset =
          getValueOrCreateConstantIndexOp(b, b.getLoc(), offsets[loop]);
      return b.createOrFold<arith::AddIOp>(linalg::IndexOp::create(b, loop),
                                           offset);
    };
    return decoding->emit(b, elements.drop_back(), getDigit);
  };
  Value part = createGeneric(b, parts, empty, maps, emitBody);
  if (groups.size() != sizes.size())
    part = tensor::CollapseShapeOp::create(b, part, groups);
  // What is left of the slice is to drop dimensions of size 1.
  slice.replaceAllUsesWith(b.createOrFold<tensor::ExtractSliceOp>(
      slice.getType(), part, SmallVector<OpFoldResult>(groups.size(), zero),
      slice.getMixedSizes(), slice.getMixedStrides()));
  slice.erase();
}

namespace {
struct FuseWeightsPass : sluice::impl::FuseWeightsBase<FuseWeightsPass> {
  void runOnOperation() override {
    getOperation().walk(sinkSlice);
    getOperation().walk(fuseIntoLookup);
    getOperation().walk(fuseIntoContraction);
    eraseUnusedTensors(getOperation());
  }
};
} // namespace
