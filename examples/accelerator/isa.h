// The accelerator's binary format, which its compiler writes and its simulator
// reads. A binary is its kernels, one after another; a kernel is instructions,
// of which the last is NPU_END. Instruction `i` writes register `i`, which
// holds one tile of floats.

#ifndef NPU_ISA_H
#define NPU_ISA_H

#include <stdint.h>

#define NPU_DRIVER "npu"
#define NPU_FORMAT "npu-1"

#define NPU_REGISTERS 64
#define NPU_TILE_ELEMENTS 16384

/// In place of a buffer's position: the memory on the chip.
#define NPU_SCRATCH UINT32_MAX

/// The vector unit's functions, named as in `arith` and `math`.
#define NPU_FUNCTIONS(X)                                                       \
  X(addf, a + b)                                                               \
  X(subf, a - b)                                                               \
  X(mulf, (a) * b)                                                             \
  X(divf, a / b)                                                               \
  X(maximumf, isnan(a) || isnan(b) ? NAN : fmaxf(a, b))                        \
  X(maxnumf, fmaxf(a, b))                                                      \
  X(exp, expf(a))

enum {
  NPU_END,
  NPU_LOAD,
  NPU_STORE,
  NPU_SPLAT,
  NPU_APPLY,
  NPU_REDUCE,
  NPU_MATMUL
};

/// Where a tile lies, in elements. Each workgroup's is a `step` further on.
typedef struct NPUAddress {
  uint32_t buffer, offset, step, row_stride, column_stride;
} NPUAddress;

typedef struct NPUInstruction {
  uint32_t opcode;
  /// The tile that it makes or stores.
  uint32_t rows, columns;
  uint32_t operands[3];
  /// A position in NPU_FUNCTIONS.
  uint32_t function;
  float value;
  NPUAddress address;
} NPUInstruction;

#endif // NPU_ISA_H
