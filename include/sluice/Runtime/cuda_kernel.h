// The contract between the CUDA driver and the kernels that the compiler makes.
//
// A binary is a sequence of little-endian 32-bit words. For each kernel in turn
// it holds its threads, its bytes of dynamic shared memory, the length of its
// arguments in words, the arguments, the length of its PTX in words, and the
// PTX, which ends in a zero byte. The entry point has the kernel's name.
//
// A grid has one dimension. Each parameter but a tensor map has 64 bits. A
// buffer's address is a multiple of 16, and can be read from even if the buffer
// is empty.

#ifndef SLUICE_RUNTIME_CUDA_KERNEL_H
#define SLUICE_RUNTIME_CUDA_KERNEL_H

#include <stdint.h>

#define SLUICE_CUDA_DRIVER "cuda"

/// The format of a binary that keeps this contract. A later version takes
/// another name.
#define SLUICE_CUDA_FORMAT "ptx"

/// An argument is its kind, plus its position among the dispatch's buffers or
/// scalars times the number of kinds.
enum {
  SLUICE_CUDA_BUFFER,
  SLUICE_CUDA_SCALAR,
  /// The scratch memory of the launch's first workgroup. That of the other
  /// workgroups follows it.
  SLUICE_CUDA_SCRATCH,
  /// The number of the launch's first workgroup in the dispatch's grid.
  SLUICE_CUDA_FIRST_WORKGROUP,
  /// The address of a `sluice_cuda_fault_t`, and the dispatch's tag.
  SLUICE_CUDA_FAULT,
  SLUICE_CUDA_TAG,
  SLUICE_CUDA_ARGUMENT_KINDS,
};

/// The kernels of a variant with the feature `SLUICE_CUDA_TENSOR_MAPS` may have
/// these before their other arguments, in this order.
enum {
  /// No parameter, and one more word: the blocks of a cluster. Block `i` of `n`
  /// runs the workgroups `i`, `i + n` and so on. So the driver may launch any
  /// positive number of clusters.
  SLUICE_CUDA_PERSISTENT = -1,
  /// A `CUtensorMap`, swizzled by 128 bytes. The next words are the buffer's
  /// position, the bytes of an element, and the rank. Then, from the innermost,
  /// each dimension has its size, the index from which it reads as zeros, and
  /// the size of a box. For the first two, `~n` stands for the scalar `n`.
  SLUICE_CUDA_TENSOR_MAP = -2,
};
#define SLUICE_CUDA_TENSOR_MAP_BYTES 128
#define SLUICE_CUDA_MAX_MAP_RANK 5
/// A box's coordinates have 32 bits, and it may reach past the end.
#define SLUICE_CUDA_MAX_MAP_SIZE 0x7fff0000

/// The thread that changes the status from 0 also writes the tag.
typedef struct sluice_cuda_fault_t {
  uint64_t tag;
  int32_t status;
} sluice_cuda_fault_t;

/// A variant's features, each followed by a number: the least compute
/// capability times ten, and the most shared memory of any kernel. As in PTX, a
/// capability that ends in `a` admits no other, and one in `f` no other major.
#define SLUICE_CUDA_CAPABILITY "sm="
#define SLUICE_CUDA_SHARED_BYTES "shared_bytes="
/// This one has no number. It needs a driver for CUDA 12.
#define SLUICE_CUDA_TENSOR_MAPS "tensor_maps"

#endif // SLUICE_RUNTIME_CUDA_KERNEL_H
