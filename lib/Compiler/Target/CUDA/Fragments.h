// A fragment as the registers of one lane, and the two kinds of unit that
// multiply fragments.

#ifndef SLUICE_LIB_COMPILER_TARGET_CUDA_FRAGMENTS_H
#define SLUICE_LIB_COMPILER_TARGET_CUDA_FRAGMENTS_H

#include "Kernel.h"

#include "sluice/Target/GPU/MMA/Dialect.h"

namespace sluice::cuda {

using Registers = llvm::SmallVector<mlir::Value>;

/// Decides which lane holds which element of the fragments that it takes.
class MatrixUnit {
public:
  virtual ~MatrixUnit() = default;

  virtual bool takes(mma::FragmentType type) const = 0;
  virtual mlir::LLVM::LLVMArrayType
  getRegisters(mma::FragmentType type) const = 0;
  /// `first` is the address of the fragment's first element in shared memory.
  virtual Registers load(Emitter &b, mma::LoadOp op,
                         mlir::Value first) const = 0;
  virtual void store(Emitter &b, mma::StoreOp op, mlir::Value first,
                     mlir::ValueRange sum) const = 0;
  virtual Registers multiply(Emitter &b, mma::MultiplyOp op,
                             mlir::ValueRange left, mlir::ValueRange right,
                             mlir::ValueRange sum) const = 0;
};

const MatrixUnit &getTensorCores();
const MatrixUnit &getScalarCores();

/// The members of an LLVM array or struct.
Registers unpack(Emitter &b, mlir::Value packed);
/// The quotient and the remainder of the lane's number.
std::pair<mlir::Value, mlir::Value> splitLane(Emitter &b, int64_t divisor);

} // namespace sluice::cuda

#endif // SLUICE_LIB_COMPILER_TARGET_CUDA_FRAGMENTS_H
