// The ring of stages through which a stream's tiles reach the warpgroups.

#ifndef SLUICE_LIB_COMPILER_TARGET_CUDA_WARPGROUPS_RING_H
#define SLUICE_LIB_COMPILER_TARGET_CUDA_WARPGROUPS_RING_H

#include "../Kernel.h"
#include "Operands.h"

namespace sluice::cuda {

/// Each stage has two barriers in shared memory. `full` completes a phase when
/// the stage's copies have landed, and `empty` when every warpgroup of the
/// cluster is done with them. One thread is the producer, which starts the
/// copies, and the warpgroups are the consumers. Each keeps its place in the
/// ring from one workgroup of the grid to the next, so the producer runs ahead
/// while the consumers finish their results.
class Ring {
public:
  /// Emits the ring's memory, and has all threads wait until it is ready.
  Ring(Emitter &b, mma::StreamOp stream);

  /// The box of each copy: its lines, each of `kLineElements`.
  int64_t getBoxLines(mma::TilesOp tiles) const;
  /// Replaces a copy of the stream by the producer's part. `maps` are the
  /// addresses of the operands' tensor maps.
  void expandProducer(mma::StreamOp op, mlir::ValueRange maps);
  void expandConsumer(mma::StreamOp op);
  /// Has all threads of the cluster wait, if it has several workgroups.
  void emitClusterBarrier();

private:
  mlir::Value i32(int64_t value) { return b.constant(32, value); }
  mlir::Value offset(mlir::Value start, mlir::Value index, int64_t factor) {
    return b.scale(index, factor, start);
  }
  mlir::Value load(mlir::Value variable);
  mlir::Value emitBarrier(mlir::Value stage, bool full);
  void emitWait(mlir::Value barrier, mlir::Value parity);
  void emitRelease(mlir::Value stage, mlir::Value condition);
  void emitAdvance();
  void emitCopies(mma::TilesOp tiles, mlir::Value map,
                  mlir::ValueRange counters, mlir::Value target,
                  mlir::Value barrier);
  llvm::SmallVector<mlir::Value> emitMultiplies(mma::StreamOp op,
                                                mlir::Value stage,
                                                mlir::ValueRange accumulators);

  Emitter &b;
  int64_t rows, columns, stages, cluster;
  /// The ring's address in shared memory, and the thread's number and its
  /// warpgroup's.
  mlir::Value base, thread, group;
  /// The thread's variables: its stage, and the parity of its laps.
  mlir::Value stageVariable, lapVariable;
};

} // namespace sluice::cuda

#endif // SLUICE_LIB_COMPILER_TARGET_CUDA_WARPGROUPS_RING_H
