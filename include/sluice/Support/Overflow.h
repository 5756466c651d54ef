// Sums and products that say whether they overflowed, with every compiler.

#ifndef SLUICE_SUPPORT_OVERFLOW_H
#define SLUICE_SUPPORT_OVERFLOW_H

#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace sluice {

template <typename T>
concept Word = std::integral<T> && sizeof(T) == sizeof(uint64_t);

/// For compilers that have no built-in functions for these.
namespace portable {

template <Word T>
constexpr bool addOverflows(T a, T b, T &sum) {
  sum = T(uint64_t(a) + uint64_t(b));
  if constexpr (std::is_signed_v<T>)
    return b < 0 ? sum > a : sum < a;
  else
    return sum < a;
}

template <Word T>
constexpr bool multiplyOverflows(T a, T b, T &product) {
  product = T(uint64_t(a) * uint64_t(b));
  // The division below could overflow too.
  if constexpr (std::is_signed_v<T>)
    if (a == -1)
      return b == std::numeric_limits<T>::min();
  return a != 0 && product / a != b;
}

} // namespace portable

/// These set their last argument to the result, wrapped around if need be.
template <Word T>
constexpr bool addOverflows(std::type_identity_t<T> a,
                            std::type_identity_t<T> b, T &sum) {
#if defined(__GNUC__)
  return __builtin_add_overflow(a, b, &sum);
#else
  return portable::addOverflows(a, b, sum);
#endif
}

template <Word T>
constexpr bool multiplyOverflows(std::type_identity_t<T> a,
                                 std::type_identity_t<T> b, T &product) {
#if defined(__GNUC__)
  return __builtin_mul_overflow(a, b, &product);
#else
  return portable::multiplyOverflows(a, b, product);
#endif
}

} // namespace sluice

#endif // SLUICE_SUPPORT_OVERFLOW_H
