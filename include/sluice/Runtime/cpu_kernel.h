// The contract between the CPU driver and the kernels that the compiler makes.

#ifndef SLUICE_RUNTIME_CPU_KERNEL_H
#define SLUICE_RUNTIME_CPU_KERNEL_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The version of this contract. A binary's format names it.
#define SLUICE_CPU_KERNEL_ABI_VERSION 1

/// The driver that runs these kernels.
#define SLUICE_CPU_DRIVER "cpu"

/// The format of a binary that keeps version 1 of this contract: an ELF shared
/// object that imports nothing and exports each kernel under its name. A later
/// version takes another name.
#define SLUICE_CPU_FORMAT "elf"

/// The stack that a kernel may use. A thread that calls into the runtime runs
/// kernels too, so it needs this much room.
#define SLUICE_CPU_KERNEL_STACK_BYTES 262144

/// The alignment of a kernel's scratch memory.
#define SLUICE_CPU_SCRATCH_ALIGNMENT 64

/// Runs one workgroup. Workgroups run in any order, and at the same time.
///
/// - `buffers` point to dense, row-major data, aligned to its element type.
///   The pointer to an empty buffer must not be read through.
/// - Each of the `scalars` takes 64 bits. An integer is sign-extended, and a
///   float is its bits in the low end.
/// - `workgroup` holds three ids. Workgroups that are neighbours along the
///   first tend to run in turn on one thread.
/// - `scratch` is the workgroup's own while it runs, and starts undefined.
///
/// Returns 0, or `i + 1` to fail the call with the kernel's message `i`.
typedef int32_t (*sluice_cpu_kernel_t)(void *const *buffers,
                                       const int64_t *scalars,
                                       const int64_t *workgroup, void *scratch);

#ifdef __cplusplus
}
#endif

#endif // SLUICE_RUNTIME_CPU_KERNEL_H
