// The descriptions of buffers that Hopper's copy engine works from.

#ifndef SLUICE_LIB_RUNTIME_DRIVERS_CUDA_TENSORMAP_H
#define SLUICE_LIB_RUNTIME_DRIVERS_CUDA_TENSORMAP_H

#include "API.h"

#include "sluice/Runtime/cuda_kernel.h"
#include "sluice/Runtime/driver.h"

namespace sluice::runtime::cuda {

struct Library;

/// The memory of a `CUtensorMap`.
struct alignas(SLUICE_CUDA_TENSOR_MAP_BYTES) EncodedMap {
  unsigned char bytes[SLUICE_CUDA_TENSOR_MAP_BYTES];
};

/// The words of a `SLUICE_CUDA_TENSOR_MAP`.
struct TensorMapLayout {
  /// `address` is that of the buffer.
  sluice_status_t encode(const Library &cu, const sluice_dispatch_t &work,
                         Address address, EncodedMap &map,
                         sluice_error_t *error) const;

  uint32_t buffer = 0, elementBytes = 0, rank = 0;
  uint32_t sizes[SLUICE_CUDA_MAX_MAP_RANK] = {},
           ends[SLUICE_CUDA_MAX_MAP_RANK] = {},
           box[SLUICE_CUDA_MAX_MAP_RANK] = {};
};

} // namespace sluice::runtime::cuda

#endif // SLUICE_LIB_RUNTIME_DRIVERS_CUDA_TENSORMAP_H
