// The part of CUDA's driver API that the runtime uses, so that no toolkit is
// needed to build it. A test compares this with cuda.h where that is installed.

#ifndef SLUICE_LIB_RUNTIME_DRIVERS_CUDA_API_H
#define SLUICE_LIB_RUNTIME_DRIVERS_CUDA_API_H

#include <cstddef>
#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): the names are CUDA's.
struct CUctx_st;
struct CUfunc_st;
struct CUmod_st;
struct CUstream_st;
struct CUtensorMap_st;
// NOLINTEND(readability-identifier-naming)

namespace sluice::runtime::cuda {

using Address = unsigned long long;
using Context = CUctx_st *;
using Function = CUfunc_st *;
using Module = CUmod_st *;
using Stream = CUstream_st *;
using TensorMap = CUtensorMap_st;

// NOLINTBEGIN(performance-enum-size): C's enums have the size of an int.
enum class Result : int {
  Success = 0,
  OutOfMemory = 2,
  InvalidPTX = 218,
};
enum class Attribute : int {
  Processors = 16,
  CapabilityMajor = 75,
  CapabilityMinor = 76,
  SharedBytesByOptIn = 97,
};
enum class FunctionAttribute : int { DynamicSharedBytes = 8 };
enum class JitOption : int { ErrorLog = 5, ErrorLogSize = 6 };
enum class MapElement : int { Bits16 = 1, Bits32 = 2 };
enum class MapInterleave : int { None = 0 };
enum class MapSwizzle : int { Bytes128 = 3 };
enum class MapPromotion : int { Bytes128 = 2 };
enum class MapFill : int { Zeros = 0 };
// NOLINTEND(performance-enum-size)

/// A stream that does not wait for the host program's default stream.
inline constexpr unsigned kNonBlocking = 1;

struct API {
#define SLUICE_CUDA_FUNCTION(name, suffix, ...)                                \
  Result (*name)(__VA_ARGS__) = nullptr;
#include "Functions.def"
};

} // namespace sluice::runtime::cuda

#endif // SLUICE_LIB_RUNTIME_DRIVERS_CUDA_API_H
