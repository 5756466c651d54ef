// Compiles only if the runtime's declarations of the driver API agree with the
// toolkit's.

// Lint also reads this file where there is no toolkit.
#if __has_include(<cuda.h>)

#include "../../lib/Runtime/Drivers/CUDA/API.h"

#include <cuda.h>

#include <string_view>
#include <type_traits>

namespace own = sluice::runtime::cuda;

/// A type, with `int` for each enum of that size.
template <typename T>
struct Plain : std::type_identity<T> {};
template <typename T>
  requires(std::is_enum_v<T> && sizeof(T) == sizeof(int))
struct Plain<T> : std::type_identity<int> {};
template <typename T>
struct Plain<T *> : std::type_identity<typename Plain<T>::type *> {};
template <typename Result, typename... Parameters>
struct Plain<Result(Parameters...)>
    : std::type_identity<typename Plain<Result>::type(
          typename Plain<Parameters>::type...)> {};

// The header's macros give each name the suffix of its present version.
#define QUOTE(text) #text
#define EXPANDED(text) QUOTE(text)
#define SLUICE_CUDA_FUNCTION(name, suffix, ...)                                \
  static_assert(std::string_view(EXPANDED(cu##name)) == "cu" #name suffix);    \
  static_assert(std::is_same_v<Plain<decltype(own::API::name)>::type,          \
                               Plain<decltype(&cu##name)>::type>);
#include "../../lib/Runtime/Drivers/CUDA/Functions.def"

#define SAME(ours, theirs)                                                     \
  static_assert(static_cast<int>(own::ours) == (theirs))
SAME(Result::Success, CUDA_SUCCESS);
SAME(Result::OutOfMemory, CUDA_ERROR_OUT_OF_MEMORY);
SAME(Result::InvalidPTX, CUDA_ERROR_INVALID_PTX);
SAME(MapElement::Bits16, CU_TENSOR_MAP_DATA_TYPE_UINT16);
SAME(MapElement::Bits32, CU_TENSOR_MAP_DATA_TYPE_UINT32);
SAME(MapInterleave::None, CU_TENSOR_MAP_INTERLEAVE_NONE);
SAME(MapSwizzle::Bytes128, CU_TENSOR_MAP_SWIZZLE_128B);
SAME(MapPromotion::Bytes128, CU_TENSOR_MAP_L2_PROMOTION_L2_128B);
SAME(MapFill::Zeros, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
SAME(Attribute::Processors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
SAME(Attribute::CapabilityMajor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
SAME(Attribute::CapabilityMinor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
SAME(Attribute::SharedBytesByOptIn,
     CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
SAME(FunctionAttribute::DynamicSharedBytes,
     CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
SAME(JitOption::ErrorLog, CU_JIT_ERROR_LOG_BUFFER);
SAME(JitOption::ErrorLogSize, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES);
SAME(kNonBlocking, CU_STREAM_NON_BLOCKING);

#endif
