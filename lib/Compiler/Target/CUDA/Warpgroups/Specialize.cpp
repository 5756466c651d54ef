// Splits a kernel that has a stream into a producer and consumers, each of
// which loops over the workgroups that fall to their block.

#include "Ring.h"

#include "sluice/Codegen/ScalarBounds.h"
#include "sluice/Runtime/cuda_kernel.h"
#include "sluice/Target/GPU/Threads.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;

/// With three warpgroups, a thread starts with 168 registers. The producer's
/// give some up to consumers that have more accumulators than this.
static constexpr int64_t kManyAccumulators = 64, kProducerRegisters = 40,
                         kConsumerRegisters = 232;

static LogicalResult checkStream(mma::StreamOp stream, int64_t threads) {
  mma::FragmentType a = stream.getA().getType(), b = stream.getB().getType();
  int64_t rank = 0;
  for (Value tiles : {stream.getA(), stream.getB()})
    rank = std::max<int64_t>(
        rank, tiles.getDefiningOp<mma::TilesOp>().getOrigin().size());
  if (!isa<Float16Type, BFloat16Type>(a.getElementType()) ||
      !stream.getType().getElementType().isF32() ||
      !llvm::is_contained({64, 128}, a.getRows()) ||
      !llvm::is_contained({64, 128, 192, 256}, b.getColumns()) ||
      a.getColumns() != kLineElements || a.getLanes() != threads ||
      threads != a.getRows() / kWarpgroupRows * kWarpgroupSize ||
      stream.getStages() > kWarpSize || rank > SLUICE_CUDA_MAX_MAP_RANK)
    return emitError(stream.getLoc(), "no warpgroups can run this stream");
  return success();
}

/// Adds a parameter for the tensor map of `tiles`, and the words that describe
/// it to `arguments`.
static Value addTensorMap(func::FuncOp function, mma::TilesOp tiles,
                          int64_t lines, SmallVector<int32_t> &arguments) {
  auto encode = [](AffineExpr size) {
    auto symbol = dyn_cast<AffineSymbolExpr>(size);
    return static_cast<int32_t>(
        symbol ? ~symbol.getPosition()
               : cast<AffineConstantExpr>(size).getValue());
  };
  unsigned rank = tiles.getOrigin().size();
  arguments.append({SLUICE_CUDA_TENSOR_MAP, int32_t(tiles.getBuffer()),
                    kLineBytes / kLineElements, int32_t(rank)});
  for (unsigned dim = rank; dim-- > 0;)
    arguments.append({encode(tiles.getShape().getResult(dim)),
                      encode(tiles.getEnds().getResult(dim)),
                      int32_t(dim + 1 == rank            ? kLineElements
                              : dim == tiles.getAcross() ? lines
                                                         : 1)});

  // NVPTX makes no copy of a parameter that is only read, and not captured. The
  // copy engine could not read such a copy.
  Emitter b(function.getLoc(), function);
  using Names = LLVM::LLVMDialect;
  DictionaryAttr attributes =
      b.getDictionaryAttr({{Names::getByValAttrName(),
                            TypeAttr::get(LLVM::LLVMArrayType::get(
                                b.getI8Type(), SLUICE_CUDA_TENSOR_MAP_BYTES))},
                           {Names::getAlignAttrName(), b.getI64IntegerAttr(64)},
                           {Names::getReadonlyAttrName(), b.getUnitAttr()},
                           {Names::getNoCaptureAttrName(), b.getUnitAttr()}});
  (void)function.insertArgument(function.getNumArguments(),
                                b.getPointerType(Generic), attributes,
                                b.getLoc());
  return function.getArguments().back();
}

/// Moves `ops` into a loop over the block's workgroups.
static void loopOverWorkgroups(Emitter &b, KernelOp kernel,
                               ArrayRef<Operation *> ops) {
  AffineExpr total = b.getAffineConstantExpr(1);
  if (std::optional<AffineMap> grid = kernel.getGrid())
    for (AffineExpr count : grid->getResults())
      total = total * count;
  auto loop =
      scf::ForOp::create(b, b.disguise(b.getIndexType(), b.read("ctaid.x")),
                         evaluateOnScalars(b, total),
                         b.disguise(b.getIndexType(), b.read("nctaid.x")));
  for (Operation *op : ops)
    op->moveBefore(loop.getBody()->getTerminator());
  loop.walk([&](WorkgroupIdOp id) {
    if (id.getDimension() != 0)
      return;
    id.replaceAllUsesWith(loop.getInductionVar());
    id.erase();
  });
}

/// Leaves of a block the stream, and what that needs.
static void keepStream(Block &block, mma::StreamOp stream) {
  for (Operation &op : llvm::make_early_inc_range(
           llvm::drop_begin(llvm::reverse(block.getOperations())))) {
    if (!op.isAncestor(stream)) {
      if (op.use_empty())
        op.erase();
      continue;
    }
    for (Region &region : op.getRegions())
      for (Block &inner : region)
        keepStream(inner, stream);
  }
}

FailureOr<Specialization> cuda::specializeWarps(KernelOp kernel,
                                                func::FuncOp function) {
  Specialization result;
  SmallVector<mma::StreamOp> streams;
  function.walk([&](mma::StreamOp stream) { streams.push_back(stream); });
  if (streams.empty())
    return result;
  mma::StreamOp stream = streams.front();
  int64_t consumers = simt::getThreadCount(function);
  if (streams.size() > 1 ||
      function.walk([](gpu::BarrierOp) { return WalkResult::interrupt(); })
          .wasInterrupted())
    return emitError(streams.back().getLoc(),
                     "a kernel with a stream has no other, and no barrier");
  if (failed(checkStream(stream, consumers)))
    return failure();

  SmallVector<Operation *> body;
  for (Operation &op : function.front().without_terminator())
    if (!isa<memref::AllocaOp>(op))
      body.push_back(&op);
  Emitter b(stream.getLoc(), function.front().getTerminator());
  Ring ring(b, stream);
  result.addedThreads = kWarpgroupSize;
  result.cluster = stream.getCluster();
  result.arguments = {SLUICE_CUDA_PERSISTENT, int32_t(result.cluster)};
  SmallVector<Value> maps;
  for (Value operand : {stream.getA(), stream.getB()}) {
    auto tiles = operand.getDefiningOp<mma::TilesOp>();
    maps.push_back(addTensorMap(function, tiles, ring.getBoxLines(tiles),
                                result.arguments));
  }

  bool movesRegisters = consumers > kWarpgroupSize &&
                        stream.getType().getNumElements() > kManyAccumulators;
  auto compareThread = [&](LLVM::ICmpPredicate predicate) -> Value {
    return LLVM::ICmpOp::create(b, predicate, b.read("tid.x"),
                                b.constant(64, consumers));
  };
  auto roles = scf::IfOp::create(b, compareThread(LLVM::ICmpPredicate::ult),
                                 /*withElseRegion=*/true);
  // A workgroup must not end while its neighbour may still signal to it.
  ring.emitClusterBarrier();

  b.setInsertionPointToStart(roles.thenBlock());
  if (movesRegisters)
    b.call("setmaxnreg.inc.sync.aligned.u32", {},
           b.constant(32, kConsumerRegisters));
  loopOverWorkgroups(b, kernel, body);

  b.setInsertionPointToStart(roles.elseBlock());
  if (movesRegisters)
    b.call("setmaxnreg.dec.sync.aligned.u32", {},
           b.constant(32, kProducerRegisters));
  Block *producer =
      scf::IfOp::create(b, compareThread(LLVM::ICmpPredicate::eq)).thenBlock();
  b.setInsertionPointToStart(producer);
  IRMapping copies;
  for (Operation &op : roles.thenBlock()->without_terminator())
    b.clone(op, copies);
  auto copy = cast<mma::StreamOp>(copies.lookup(stream.getOperation()));
  keepStream(*producer, copy);
  ring.expandProducer(copy, maps);
  ring.expandConsumer(stream);
  function.walk([](mma::TilesOp tiles) { tiles.erase(); });
  return result;
}
