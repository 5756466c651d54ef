// Rewrites linalg ops on tensors as native-sized vectors.
//
// Upstream's vectorizer takes neither windows nor ragged tiles without masking
// every row, and leaves accumulators in tensors for other passes to hoist. This
// one emits the final loops: a ragged tile masks its lanes, and repeats its
// last row in place of the rows that it lacks.

#include "Transpose.h"
#include "Values.h"
#include "sluice/Codegen/Tiling.h"

#include "sluice/Codegen/OpKinds.h"
#include "sluice/Codegen/Passes.h"

#include "mlir/IR/IRMapping.h"

namespace sluice {
#define GEN_PASS_DEF_GENERICVECTORIZATION
#include "sluice/Codegen/Passes.h.inc"
} // namespace sluice

using namespace mlir;
using namespace sluice;
using namespace sluice::vectorize;
using linalg::LinalgOp;

namespace {
/// Replaces an op, and the pointwise producers before it, by vector code.
class NestEmitter {
public:
  explicit NestEmitter(LinalgOp last) : b(last.getLoc(), last), last(last) {}

  /// Removes the ops that it replaces from `pending`.
  void run(SetVector<LinalgOp> &pending);

private:
  /// The part of a parallel loop that the vector code covers at once.
  struct Span {
    Index start, count;
  };

  void addToNest(LinalgOp op);
  const OpShape &getShape(LinalgOp op) { return shapes.find(op)->second; }
  Values emitLoops(ArrayRef<unsigned> loops, Values tensors);
  std::vector<Point> emitPoints();
  void emitStore(Value value, Value buffer, AffineMap map, const Point &point);
  Values emitTile(Values tensors);

  LocBuilder b;
  LinalgOp last;
  llvm::MapVector<Operation *, OpShape> shapes;
  /// The tensors that the results are written into.
  Values destinations;
  std::optional<unsigned> laneLoop, transposedLoop;
  llvm::MapVector<unsigned, Span> spans;
};
} // namespace

void NestEmitter::addToNest(LinalgOp op) {
  allowFusedMultiplyAdd(op);
  shapes[op] = emitShape(b, op);
  for (OpOperand &operand : op->getOpOperands())
    if (LinalgOp producer = getPointwiseProducer(operand))
      addToNest(producer);
}

Values NestEmitter::emitLoops(ArrayRef<unsigned> loops, Values tensors) {
  if (loops.empty())
    return emitTile(std::move(tensors));
  const LoopShape &loop = getShape(last).loops[loops.front()];
  Index extent = Index::of(loop.extent);
  auto emitSpan = [&](const Index &start, const Index &count, Values values) {
    spans[loops.front()] = {start, count};
    return emitLoops(loops.drop_front(), std::move(values));
  };
  if (loop.isOneStep)
    return emitSpan(0, extent, std::move(tensors));
  bool divides = loop.size == 1 ||
                 (extent.isConstant() && extent.constant % loop.size == 0);
  return emitLoop(
      b, 0, extent, loop.size, tensors, [&](const Index &start, Values values) {
        return emitSpan(
            start, divides ? loop.size : emitMin(b, extent - start, loop.size),
            std::move(values));
      });
}

std::vector<Point> NestEmitter::emitPoints() {
  const OpShape &shape = getShape(last);
  std::vector<Point> points = {{Indices(last.getNumLoops()), Lanes()}};
  auto spread = [&](unsigned loop, int64_t width) {
    auto [start, count] = spans[loop];
    SmallVector<std::pair<Index, Lanes>> steps;
    for (int64_t i = 0; i < shape.loops[loop].size; i += width) {
      if (width > 1)
        steps.emplace_back(start + i + Index::lane(),
                           Lanes::upTo(b, width, count - i));
      else
        steps.emplace_back(i == 0 ? start : start + emitMin(b, i, count - 1),
                           Lanes());
    }
    std::vector<Point> spreadPoints;
    for (Point point : points)
      for (const auto &step : steps) {
        point.loops[loop] = step.first;
        if (width > 1)
          point.lanes = step.second;
        spreadPoints.push_back(point);
      }
    points = std::move(spreadPoints);
  };
  for (unsigned loop : spans.keys())
    if (loop != laneLoop && loop != transposedLoop)
      spread(loop, 1);
  if (laneLoop)
    spread(*laneLoop, shape.getWidth(*laneLoop));
  if (transposedLoop)
    spread(*transposedLoop, 1);
  return points;
}

void NestEmitter::emitStore(Value value, Value buffer, AffineMap map,
                            const Point &point) {
  Indices indices = evaluate(map, point.loops);
  auto emitPlace = [&](const Index &lane) {
    return llvm::map_to_vector(indices, [&](const Index &index) {
      return index.atLane(lane).emitScalar(b);
    });
  };
  value = point.lanes.broadcast(b, value);
  if (!laneLoop) {
    memref::StoreOp::create(b, value, buffer, emitPlace(0));
  } else if (indices.back().laneStride == 1) {
    vector::TransferWriteOp::create(
        b, value, buffer, emitPlace(0),
        AffineMapAttr::get(
            AffineMap::getMinorIdentityMap(indices.size(), 1, b.getContext())),
        point.lanes.mask, b.getBoolArrayAttr(true));
  } else {
    for (int64_t lane : llvm::reverse(llvm::seq(point.lanes.width))) {
      Value element = vector::ExtractOp::create(b, value, lane);
      memref::StoreOp::create(b, element, buffer,
                              emitPlace(point.lanes.clamp(b, lane)));
    }
  }
}

Values NestEmitter::emitTile(Values tensors) {
  std::vector<Point> points = emitPoints();
  // Each tile is written once, so the loops' tensors still hold its inits.
  IRMapping current;
  if (llvm::hasSingleElement(destinations))
    current.map(destinations, tensors);
  Reader reader(b);
  if (transposedLoop) {
    size_t width = getShape(last).getWidth(*laneLoop);
    for (size_t i = 0; i < points.size(); i += width)
      readTransposed(b, reader, last, *laneLoop, *transposedLoop,
                     spans[*transposedLoop].count,
                     ArrayRef(points).slice(i, width));
  }
  Values values = emitValues(
      b, reader, last, points,
      [&](LinalgOp op) -> const OpShape & { return getShape(op); }, current);

  for (auto [result, tensor] : llvm::enumerate(tensors)) {
    auto update = UpdateOp::create(b, tensor);
    tensor = update;
    OpBuilder::InsertionGuard guard(b);
    b.setInsertionPointToStart(update.getBody());
    AffineMap map = last.getIndexingMapMatchingResult(last->getResult(result));
    // What lies past the end of a ragged tile may be stored in the place of its
    // last element, so going backwards leaves that element's own value there.
    for (size_t i = points.size(); i-- > 0;)
      emitStore(values[i * tensors.size() + result], update.getBuffer(), map,
                points[i]);
  }
  return tensors;
}

void NestEmitter::run(SetVector<LinalgOp> &pending) {
  addToNest(last);
  laneLoop = chooseParallelLanes(
      last, [&](LinalgOp op) -> const OpShape & { return getShape(op); });
  if (laneLoop)
    transposedLoop = findTransposedLoop(last, getShape(last), *laneLoop);
  for (OpOperand &init : last.getDpsInitsMutable()) {
    OpOperand *destination = &init;
    while (LinalgOp producer = getPointwiseProducer(*destination))
      destination = producer.getDpsInitOperand(0);
    destinations.push_back(destination->get());
  }

  SmallVector<unsigned> loops;
  last.getParallelDims(loops);
  last->replaceAllUsesWith(emitLoops(loops, destinations));
  for (Operation *op : shapes.keys())
    if (op->use_empty()) {
      pending.remove(cast<LinalgOp>(op));
      op->erase();
    }
}

namespace {
struct GenericVectorizationPass
    : sluice::impl::GenericVectorizationBase<GenericVectorizationPass> {
  void runOnOperation() override {
    // Users go first: they take their pointwise producers with them.
    SetVector<LinalgOp> pending(llvm::from_range,
                                getComputeOps(getOperation()));
    while (!pending.empty())
      if (LinalgOp last = pending.pop_back_val(); isRegular(last))
        NestEmitter(last).run(pending);
    if (failed(simplifyTiles(getOperation())))
      signalPassFailure();
  }
};
} // namespace
