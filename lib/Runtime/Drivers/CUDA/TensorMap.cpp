// The descriptions of buffers that Hopper's copy engine works from.

#include "TensorMap.h"
#include "Device.h"

#include <algorithm>
#include <cinttypes>

using namespace sluice::runtime;
using namespace sluice::runtime::cuda;

sluice_status_t TensorMapLayout::encode(const Library &cu,
                                        const sluice_dispatch_t &work,
                                        Address address, EncodedMap &map,
                                        sluice_error_t *error) const {
  auto evaluate = [&](uint32_t word, uint64_t &size) {
    bool isScalar = static_cast<int32_t>(word) < 0;
    if (isScalar && ~word >= work.scalar_count)
      return fail(error, SLUICE_INVALID_ARTIFACT,
                  "a dispatch lacks an argument of its kernel");
    // CUDA refuses a size of 0. No copy reads an empty buffer.
    size = std::max<int64_t>(isScalar ? work.scalars[~word] : word, 1);
    return size <= SLUICE_CUDA_MAX_MAP_SIZE
               ? SLUICE_OK
               : fail(error, SLUICE_UNSUPPORTED,
                      "a matmul on warpgroups takes sizes up to %d, not "
                      "%" PRIu64,
                      SLUICE_CUDA_MAX_MAP_SIZE, size);
  };
  uint64_t limits[SLUICE_CUDA_MAX_MAP_RANK], strides[SLUICE_CUDA_MAX_MAP_RANK];
  uint32_t steps[SLUICE_CUDA_MAX_MAP_RANK];
  for (uint32_t dim = 0; dim < rank; ++dim) {
    SLUICE_TRY(evaluate(ends[dim], limits[dim]));
    SLUICE_TRY(evaluate(sizes[dim], strides[dim]));
    // CUDA takes the stride of each dimension but the innermost.
    strides[dim] *= dim == 0 ? elementBytes : strides[dim - 1];
    steps[dim] = 1;
  }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): CUDA takes it as a pointer.
  void *pointer = reinterpret_cast<void *>(address);
  return cu.check(
      cu.TensorMapEncodeTiled(
          reinterpret_cast<TensorMap *>(&map),
          elementBytes == 2 ? MapElement::Bits16 : MapElement::Bits32, rank,
          pointer, limits, strides, box, steps, MapInterleave::None,
          MapSwizzle::Bytes128, MapPromotion::Bytes128, MapFill::Zeros),
      "cuTensorMapEncodeTiled", error);
}
