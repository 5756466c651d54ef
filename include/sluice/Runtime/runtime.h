// The C API that loads artifacts and calls their functions.
//
// Every function may be called from any thread, and at the same time as any
// other, except that nothing may be used once it has been released. Devices,
// modules, states and tensors may be released in any order.
//
// No result depends on the caller's floating-point environment, and no function
// changes it.

#ifndef SLUICE_RUNTIME_RUNTIME_H
#define SLUICE_RUNTIME_RUNTIME_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Only what follows the pragma is exported, and so not these types' members.
struct sluice_device_t;
struct sluice_module_t;
struct sluice_state_t;
struct sluice_storage_t;
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/// The version of this library, such as "0.1.0".
const char *sluice_version(void);

//===----------------------------------------------------------------------===//
// Errors
//===----------------------------------------------------------------------===//

typedef enum sluice_status_t {
  SLUICE_OK = 0,
  /// An argument does not fit: a wrong name, count, type or shape.
  SLUICE_INVALID_ARGUMENT,
  /// The bytes are no artifact, or a damaged one, or one of a later version.
  SLUICE_INVALID_ARTIFACT,
  /// The device cannot run any of the artifact's variants.
  SLUICE_UNSUPPORTED,
  /// A check in the program failed: an assertion, an index or a divisor.
  SLUICE_PROGRAM_FAILED,
  SLUICE_OUT_OF_MEMORY,
  /// The operating system or the device refused something.
  SLUICE_SYSTEM_ERROR,
  /// A call ran past its device's time limit.
  SLUICE_TIMED_OUT,
  /// The compiler refused its input or its plan, or one of its steps failed.
  SLUICE_COMPILE_FAILED,
} sluice_status_t;

/// Says why a function failed. Wherever one is asked for, it may be null.
typedef struct sluice_error_t {
  char message[1024];
} sluice_error_t;

//===----------------------------------------------------------------------===//
// Tensors
//===----------------------------------------------------------------------===//

/// A bool is a byte that is 0 or 1, and `index` is SLUICE_I64.
typedef enum sluice_type_t {
  SLUICE_BOOL,
  SLUICE_I8,
  SLUICE_I16,
  SLUICE_I32,
  SLUICE_I64,
  SLUICE_U8,
  SLUICE_U16,
  SLUICE_U32,
  SLUICE_U64,
  SLUICE_F16,
  SLUICE_BF16,
  SLUICE_F32,
  SLUICE_F64,
} sluice_type_t;

#define SLUICE_MAX_RANK 32

/// Marks a dynamic size in a signature.
#define SLUICE_DYNAMIC (-1)

/// Dense, row-major data in the host's memory. A scalar has rank 0.
///
/// To pass memory of your own, fill this in and leave `owner` null. The data
/// must be aligned to its element type, and is fastest aligned to 64 bytes.
typedef struct sluice_tensor_t {
  sluice_type_t type;
  uint32_t rank;
  int64_t shape[SLUICE_MAX_RANK];
  void *data;
  /// The allocation that `sluice_tensor_release` frees.
  struct sluice_storage_t *owner;
} sluice_tensor_t;

/// The bytes that a tensor's data takes, or -1 if its type or shape is invalid.
int64_t sluice_tensor_size(const sluice_tensor_t *tensor);

/// Allocates well-aligned memory for a tensor whose type and shape are set.
sluice_status_t sluice_tensor_allocate(sluice_tensor_t *tensor,
                                       sluice_error_t *error);

/// Gives back the memory of a result or of an allocated tensor. Does nothing
/// to a tensor without an owner.
void sluice_tensor_release(sluice_tensor_t *tensor);

//===----------------------------------------------------------------------===//
// Devices
//===----------------------------------------------------------------------===//

typedef struct sluice_driver_t sluice_driver_t;
typedef struct sluice_device_t sluice_device_t;

#define SLUICE_MAX_THREADS 1024

/// The built-in driver at a position, or null past the last.
const sluice_driver_t *sluice_driver_at(size_t position);

/// The built-in driver of a name, or null.
const sluice_driver_t *sluice_driver_find(const char *name);

/// Opens a built-in driver's device, or that of your own (see driver.h).
/// `threads` counts the caller. The built-in drivers use at most one for each
/// CPU that it may run on, and 0 means as many of those as its cgroup allows.
sluice_status_t sluice_device_open(const sluice_driver_t *driver,
                                   uint32_t threads, sluice_device_t **device,
                                   sluice_error_t *error);

/// Opens the first device that can run the artifact in a file, which it reads
/// for this. It tries the drivers that the artifact names in their order, but
/// takes a software Vulkan device after the others, and the VM last. `own` is a
/// driver of yours to add to the built-in ones, or null. If no device can, the
/// error says why for each.
sluice_status_t sluice_device_open_for(const char *path,
                                       const sluice_driver_t *own,
                                       uint32_t threads,
                                       sluice_device_t **device,
                                       sluice_error_t *error);

/// The same, for an artifact in memory.
sluice_status_t sluice_device_open_for_memory(const void *data, size_t size,
                                              const sluice_driver_t *own,
                                              uint32_t threads,
                                              sluice_device_t **device,
                                              sluice_error_t *error);

void sluice_device_release(sluice_device_t *device);

/// What the artifacts on a device may use. 0 stands for no limit.
typedef struct sluice_limits_t {
  /// The memory of all the device's modules together: buffers, states, results
  /// that are not yet released, and weights that are expanded or uploaded.
  uint64_t memory_bytes;
  /// The time of one call. Only the `vm` device can stop a running kernel.
  uint64_t call_microseconds;
} sluice_limits_t;

/// By default, a device that uses the host's memory may use all of it, or the
/// cgroup's quota. `vm` may use half of that, and five minutes for each call. A
/// GPU has no limits.
sluice_limits_t sluice_device_get_limits(const sluice_device_t *device);

/// The new limits apply to allocations and calls that start afterwards.
void sluice_device_set_limits(sluice_device_t *device, sluice_limits_t limits);

//===----------------------------------------------------------------------===//
// Modules
//===----------------------------------------------------------------------===//

/// An artifact, loaded on a device.
typedef struct sluice_module_t sluice_module_t;

/// A flag for loading: use the weights in place, without reading them first. A
/// file is then mapped, so processes share its memory, and it must not be
/// modified until the module is released.
#define SLUICE_MAP_WEIGHTS 2u
/// A flag for loading: verify the weights' checksums even if they are mapped.
#define SLUICE_CHECK_WEIGHTS 1u

/// Reads a file and checks all its checksums. The module then needs no file.
/// Except on the `vm` device, trust an artifact as you would a shared library.
sluice_status_t sluice_module_load(sluice_device_t *device, const char *path,
                                   uint32_t flags, sluice_module_t **module,
                                   sluice_error_t *error);

/// Like `sluice_module_load`, but from memory, which must not change until the
/// module is released. The weights are used in place if `data` is aligned to 64
/// bytes, and are copied otherwise.
sluice_status_t sluice_module_load_memory(sluice_device_t *device,
                                          const void *data, size_t size,
                                          uint32_t flags,
                                          sluice_module_t **module,
                                          sluice_error_t *error);

/// The name of the variant that was loaded, which is the best that the device
/// supports. Empty if the artifact has no kernels.
const char *sluice_module_variant(const sluice_module_t *module);

void sluice_module_release(sluice_module_t *module);

//===----------------------------------------------------------------------===//
// States
//===----------------------------------------------------------------------===//

/// A value for each of a module's variables, such as the cache of one
/// conversation. Its memory counts against the device's limit.
///
/// Whatever uses a state waits until nothing else does, so an observer or a
/// prober must not use that of its own call. A call that fails after it has
/// changed a variable spoils the state, which refuses calls until it is reset.
typedef struct sluice_state_t sluice_state_t;

/// A new state, with the initial values.
sluice_status_t sluice_state_create(sluice_module_t *module,
                                    sluice_state_t **state,
                                    sluice_error_t *error);

/// A new state, with the present values of another.
sluice_status_t sluice_state_copy(sluice_state_t *source, sluice_state_t **copy,
                                  sluice_error_t *error);

/// Goes back to the initial values.
sluice_status_t sluice_state_reset(sluice_state_t *state,
                                   sluice_error_t *error);

/// Does nothing to a module's own state.
void sluice_state_release(sluice_state_t *state);

/// The module's own state, for the calls that name none. It takes no memory
/// until it is used, and is valid until the module is released.
sluice_state_t *sluice_module_state(sluice_module_t *module);

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

/// The names of an input or a result. Each is empty if the program gave none.
typedef struct sluice_names_t {
  const char *name;
  /// One for each dimension.
  const char *const *sizes;
} sluice_names_t;

/// A function of a module, valid until the module is released. The tensors
/// give types and shapes, and have no data.
typedef struct sluice_function_t {
  sluice_module_t *module;
  const char *name;
  size_t input_count;
  const sluice_tensor_t *inputs;
  size_t result_count;
  const sluice_tensor_t *results;
  /// One for each input, and one for each result.
  const sluice_names_t *input_names;
  const sluice_names_t *result_names;
} sluice_function_t;

/// The function at a position, or null past the last.
const sluice_function_t *sluice_function_at(const sluice_module_t *module,
                                            size_t position);

/// Finds a function by its name or, if that is null, the only one.
sluice_status_t sluice_function_find(const sluice_module_t *module,
                                     const char *name,
                                     const sluice_function_t **function,
                                     sluice_error_t *error);

/// Calls a function. The inputs are only read; an integer input may be signed
/// or unsigned, whichever the function declares. On success each of `results`
/// is filled in, has memory of its own, and must be released. Released memory
/// serves later calls, so a repeated call allocates nothing.
sluice_status_t sluice_call(const sluice_function_t *function,
                            const sluice_tensor_t *inputs, size_t input_count,
                            sluice_tensor_t *results, size_t result_count,
                            sluice_error_t *error);

/// One finished dispatch. Its strings last as long as the module.
typedef struct sluice_event_t {
  const char *kernel;
  /// Where it is in the source, or empty.
  const char *location;
  int64_t grid[3];
  uint64_t nanoseconds;
} sluice_event_t;

typedef void (*sluice_observer_t)(void *context, const sluice_event_t *event);

/// Like `sluice_call`, but waits for each dispatch and tells the observer.
sluice_status_t sluice_call_observed(
    const sluice_function_t *function, const sluice_tensor_t *inputs,
    size_t input_count, sluice_tensor_t *results, size_t result_count,
    sluice_observer_t observer, void *context, sluice_error_t *error);

/// A tensor that a dispatch returned, in an artifact compiled with probes. The
/// strings last as long as the module, and the tensor until the prober returns.
typedef struct sluice_probe_t {
  /// The kernel's name, and the result's position if it has several.
  const char *label;
  /// Where it is in the source, or empty.
  const char *location;
  const sluice_tensor_t *tensor;
} sluice_probe_t;

typedef void (*sluice_prober_t)(void *context, const sluice_probe_t *probe);

/// Like `sluice_call`, but shows the prober what each probe sees.
sluice_status_t sluice_call_probed(const sluice_function_t *function,
                                   const sluice_tensor_t *inputs,
                                   size_t input_count, sluice_tensor_t *results,
                                   size_t result_count, sluice_prober_t prober,
                                   void *context, sluice_error_t *error);

/// What a call may be given besides its inputs. Any member may be null.
typedef struct sluice_call_options_t {
  /// A state of the function's module, to use instead of the module's own.
  sluice_state_t *state;
  /// One for each result. A result is copied to its output if that has `data`,
  /// and must then have its type and shape. It has no owner, and its data is
  /// the output's. An output may overlap an input.
  const sluice_tensor_t *outputs;
  sluice_observer_t observer;
  sluice_prober_t prober;
  /// For the observer and the prober.
  void *context;
} sluice_call_options_t;

/// Like `sluice_call`, with options, which may be null.
sluice_status_t sluice_call_with(const sluice_function_t *function,
                                 const sluice_tensor_t *inputs,
                                 size_t input_count, sluice_tensor_t *results,
                                 size_t result_count,
                                 const sluice_call_options_t *options,
                                 sluice_error_t *error);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif // SLUICE_RUNTIME_RUNTIME_H
