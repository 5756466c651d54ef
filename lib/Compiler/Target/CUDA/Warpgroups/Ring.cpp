// Expands a stream into mbarrier, cp.async.bulk.tensor and wgmma.
//
// A stage holds A and then B, as lines of 128 bytes that the copy engine has
// swizzled. If an operand's lines run along the depth, there is one for each
// row or column. Otherwise each 64 rows or columns have a block of 64 lines.

#include "Ring.h"

#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::cuda;
using llvm::formatv;
using LLVM::ICmpPredicate;
using Values = SmallVector<Value>;

/// The swizzle repeats after eight lines, and starts at a multiple of that.
static constexpr int64_t kSwizzleBytes = 8 * kLineBytes;
static constexpr int64_t kBlockBytes = kLineElements * kLineBytes;
static constexpr int64_t kInstructionDepth = 16;

static bool linesRunAlongDepth(mma::TilesOp tiles) {
  return (tiles.getType().getRole() == mma::Role::A) != tiles.getTransposed();
}

/// The rows of A, or the columns of B.
static int64_t getSide(mma::TilesOp tiles) {
  return tiles.getType().getMatrix().getNumElements() / kLineElements;
}

/// `$first` and the operands that follow it, with commas between.
static std::string listOperands(size_t first, size_t count) {
  return llvm::join(
      llvm::map_range(llvm::seq(first, first + count),
                      [](size_t n) { return "$" + std::to_string(n); }),
      ", ");
}

static void enterIf(Emitter &b, Value condition) {
  b.setInsertionPointToStart(scf::IfOp::create(b, condition).thenBlock());
}

Ring::Ring(Emitter &b, mma::StreamOp stream)
    : b(b), rows(stream.getA().getType().getRows()),
      columns(stream.getB().getType().getColumns()), stages(stream.getStages()),
      cluster(stream.getCluster()) {
  auto memory = memref::AllocaOp::create(
      b,
      MemRefType::get(
          getRingBytes(rows, columns, stages), b.getI8Type(), AffineMap(),
          b.getAttr<gpu::AddressSpaceAttr>(gpu::AddressSpace::Workgroup)),
      b.getI64IntegerAttr(kSwizzleBytes));
  base = LLVM::PtrToIntOp::create(b, b.getI32Type(),
                                  b.disguise(b.getPointerType(Shared), memory));
  for (Value *variable : {&stageVariable, &lapVariable}) {
    *variable = LLVM::AllocaOp::create(b, b.getPointerType(Generic),
                                       b.getI32Type(), i32(1));
    LLVM::StoreOp::create(b, i32(0), *variable);
  }
  thread = b.call("read.ptx.sreg.tid.x", b.getI32Type());
  // The shuffle shows ptxas that a warp's lanes agree, as descriptors must.
  group = b.call("shfl.sync.idx.i32", b.getI32Type(),
                 {i32(-1), LLVM::UDivOp::create(b, thread, i32(kWarpgroupSize)),
                  i32(0), i32(kWarpSize - 1)});
  {
    OpBuilder::InsertionGuard guard(b);
    enterIf(b,
            LLVM::ICmpOp::create(b, ICmpPredicate::ult, thread, i32(stages)));
    for (bool full : {true, false})
      b.assemble("mbarrier.init.shared::cta.b64 [$0], $1;",
                 {emitBarrier(thread, full),
                  i32(full ? 1 : cluster * rows / kWarpgroupRows)});
    b.assemble("fence.mbarrier_init.release.cluster;");
  }
  if (cluster == 1)
    gpu::BarrierOp::create(b);
  emitClusterBarrier();
}

void Ring::emitClusterBarrier() {
  // Only barriers pass between the workgroups, and they have their own fence.
  if (cluster > 1)
    b.assemble("barrier.cluster.arrive.relaxed;\n\tbarrier.cluster.wait;");
}

Value Ring::load(Value variable) {
  return LLVM::LoadOp::create(b, b.getI32Type(), variable);
}

Value Ring::emitBarrier(Value stage, bool full) {
  int64_t first = stages * (rows + columns) * kLineBytes;
  return offset(offset(base, i32(first + (full ? 0 : sizeof(uint64_t))), 1),
                stage, 2 * sizeof(uint64_t));
}

void Ring::emitWait(Value barrier, Value parity) {
  scf::WhileOp::create(
      b, TypeRange(), ValueRange(),
      [&](OpBuilder &builder, Location loc, ValueRange) {
        Emitter inside(loc, builder);
        Values isDone = inside.assemble(
            "mbarrier.try_wait.parity.shared::cta.b64 $0, [$1], $2;",
            {barrier, parity}, inside.getI1Type());
        scf::ConditionOp::create(
            inside,
            LLVM::XOrOp::create(inside, isDone[0], inside.constant(1, 1)),
            ValueRange());
      },
      [](OpBuilder &builder, Location loc, ValueRange) {
        scf::YieldOp::create(builder, loc);
      });
}

/// A warpgroup's first threads each tell one workgroup of the cluster.
void Ring::emitRelease(Value stage, Value condition) {
  OpBuilder::InsertionGuard guard(b);
  Value rank = LLVM::URemOp::create(b, thread, i32(kWarpgroupSize));
  enterIf(b, LLVM::AndOp::create(b, condition,
                                 LLVM::ICmpOp::create(b, ICmpPredicate::ult,
                                                      rank, i32(cluster))));
  Values barrier = {emitBarrier(stage, /*full=*/false)};
  if (cluster > 1)
    barrier = b.assemble("mapa.shared::cluster.u32 $0, $1, $2;",
                         {barrier[0], rank}, b.getI32Type());
  b.assemble(formatv("mbarrier.arrive.shared::{0}.b64 _, [$0];",
                     cluster > 1 ? "cluster" : "cta"),
             barrier);
}

void Ring::emitAdvance() {
  Value next = offset(load(stageVariable), i32(1), 1);
  Value wraps = LLVM::ICmpOp::create(b, ICmpPredicate::eq, next, i32(stages));
  LLVM::StoreOp::create(b, LLVM::SelectOp::create(b, wraps, i32(0), next),
                        stageVariable);
  LLVM::StoreOp::create(
      b,
      LLVM::XOrOp::create(b, load(lapVariable),
                          LLVM::ZExtOp::create(b, b.getI32Type(), wraps)),
      lapVariable);
}

/// The workgroups of a cluster each copy some lines of B, for all of them.
int64_t Ring::getBoxLines(mma::TilesOp tiles) const {
  return (linesRunAlongDepth(tiles) ? getSide(tiles) : kLineElements) /
         (tiles.getType().getRole() == mma::Role::B ? cluster : 1);
}

void Ring::emitCopies(mma::TilesOp tiles, Value map, ValueRange counters,
                      Value target, Value barrier) {
  Values place(
      *affine::expandAffineMap(b, b.getLoc(), tiles.getMoves(), counters));
  for (auto [index, start] : llvm::zip_equal(place, tiles.getOrigin()))
    index = arith::IndexCastOp::create(b, b.getI32Type(),
                                       arith::AddIOp::create(b, start, index));
  bool isShared = cluster > 1 && tiles.getType().getRole() == mma::Role::B;
  if (isShared) {
    Value rank = b.call("read.ptx.sreg.cluster.ctarank", b.getI32Type());
    Value &line = place[tiles.getAcross()];
    line = offset(line, rank, getBoxLines(tiles));
    target = offset(target, rank, getBoxLines(tiles) * kLineBytes);
  }
  std::string text = formatv(
      "cp.async.bulk.tensor.{0}d.shared::cluster.global.mbarrier::complete_tx::"
      "bytes{1} [$0], [$1, {{{2}}], [$2]{3};",
      place.size(), isShared ? ".multicast::cluster" : "",
      listOperands(3, place.size()),
      isShared ? ", " + std::to_string((1 << cluster) - 1) : "");
  int64_t blocks =
      linesRunAlongDepth(tiles) ? 1 : getSide(tiles) / kLineElements;
  for (int64_t block = 0; block < blocks; ++block) {
    // PTX lists coordinates from the innermost.
    Values operands = {offset(target, i32(block), kBlockBytes), map, barrier,
                       offset(place.back(), i32(block), kLineElements)};
    llvm::append_range(operands, llvm::drop_begin(llvm::reverse(place)));
    b.assemble(text, operands);
  }
}

void Ring::expandProducer(mma::StreamOp op, ValueRange maps) {
  OpBuilder::InsertionGuard guard(b);
  b.setInsertionPoint(op);
  Value zero = arith::ConstantIndexOp::create(b, 0),
        one = arith::ConstantIndexOp::create(b, 1);
  Values counters;
  for (Value count : op.getCounts()) {
    auto loop = scf::ForOp::create(b, zero, count, one);
    counters.push_back(loop.getInductionVar());
    b.setInsertionPointToStart(loop.getBody());
  }
  // A new barrier counts as past the phase of parity 1, so the first lap does
  // not wait.
  Value stage = load(stageVariable), full = emitBarrier(stage, /*full=*/true);
  emitWait(emitBarrier(stage, /*full=*/false),
           LLVM::XOrOp::create(b, load(lapVariable), i32(1)));
  int64_t bytes = (rows + columns) * kLineBytes;
  b.assemble("mbarrier.arrive.expect_tx.shared::cta.b64 _, [$0], $1;",
             {full, i32(bytes)});
  Value a = offset(base, stage, bytes);
  emitCopies(op.getA().getDefiningOp<mma::TilesOp>(), maps[0], counters, a,
             full);
  emitCopies(op.getB().getDefiningOp<mma::TilesOp>(), maps[1], counters,
             offset(a, i32(rows), kLineBytes), full);
  emitAdvance();
  op.erase();
}

Values Ring::emitMultiplies(mma::StreamOp op, Value stage,
                            ValueRange accumulators) {
  Value first = offset(base, stage, (rows + columns) * kLineBytes);
  Value addresses[] = {offset(first, group, kBlockBytes),
                       offset(first, i32(rows), kLineBytes)};
  bool alongDepth[2];
  Value descriptors[2];
  for (size_t i = 0; i < 2; ++i) {
    alongDepth[i] =
        linesRunAlongDepth(op->getOperand(i).getDefiningOp<mma::TilesOp>());
    // In units of 16 bytes: the address, the distance between blocks, and that
    // between groups of eight lines. The last field asks for the swizzle. In a
    // cluster, an address has the workgroup's rank above its 18 bits.
    Value address = LLVM::LShrOp::create(
        b, LLVM::AndOp::create(b, addresses[i], i32((1 << 18) - 1)), i32(4));
    descriptors[i] = LLVM::OrOp::create(
        b, LLVM::ZExtOp::create(b, b.getI64Type(), address),
        b.constant(64, kBlockBytes / 16 << 16 | kSwizzleBytes / 16 << 32 |
                           int64_t{1} << 62));
  }
  size_t count = accumulators.size();
  std::string text = formatv(
      "wgmma.mma_async.sync.aligned.m64n{0}k16.f32.{1}.{1} {{{2}}, {3}, 1, 1, "
      "1, {4}, {5};",
      columns, op.getA().getType().getElementType(), listOperands(0, count),
      listOperands(2 * count, 2), int(!alongDepth[0]), int(!alongDepth[1]));

  // Tied to the fence, the accumulators are zeroed before it, as they must be.
  Values sums = b.update("wgmma.fence.sync.aligned;", accumulators);
  for (int64_t depth = 0; depth < kLineElements; depth += kInstructionDepth) {
    Values moved;
    for (size_t i = 0; i < 2; ++i) {
      int64_t bytes = alongDepth[i] ? kLineBytes / kLineElements : kLineBytes;
      moved.push_back(LLVM::AddOp::create(b, descriptors[i],
                                          b.constant(64, depth * bytes / 16)));
    }
    sums = b.update(text, sums, moved);
  }
  b.assemble("wgmma.commit_group.sync.aligned;");
  return sums;
}

/// One step's instructions stay in flight while the next step's are issued. So
/// a stage is released one step late.
void Ring::expandConsumer(mma::StreamOp op) {
  OpBuilder::InsertionGuard guard(b);
  b.setInsertionPoint(op);
  Value zero = arith::ConstantIndexOp::create(b, 0),
        one = arith::ConstantIndexOp::create(b, 1), steps = one;
  for (Value count : op.getCounts())
    steps = b.createOrFold<arith::MulIOp>(count, steps);
  auto isStage = [&](Value stage) -> Value {
    return LLVM::ICmpOp::create(b, ICmpPredicate::sge, stage, i32(0));
  };
  Values initial(op.getType().getNumElements(),
                 LLVM::ConstantOp::create(b, b.getF32FloatAttr(0)));
  initial.push_back(i32(-1));
  auto loop = scf::ForOp::create(b, zero, steps, one, initial);

  b.setInsertionPointToStart(loop.getBody());
  Value stage = load(stageVariable), before = loop.getRegionIterArgs().back();
  emitWait(emitBarrier(stage, /*full=*/true), load(lapVariable));
  Values carried =
      emitMultiplies(op, stage, loop.getRegionIterArgs().drop_back());
  b.assemble("wgmma.wait_group.sync.aligned 1;");
  emitRelease(before, isStage(before));
  emitAdvance();
  carried.push_back(stage);
  scf::YieldOp::create(b, carried);

  b.setInsertionPointAfter(loop);
  Values sums = b.update("wgmma.wait_group.sync.aligned 0;",
                         loop.getResults().drop_back());
  Value last = loop.getResults().back();
  emitRelease(last, isStage(last));
  op.replaceAllUsesWith(
      vector::FromElementsOp::create(b, op.getType(), sums).getResult());
  op.erase();
}
