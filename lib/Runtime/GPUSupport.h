// What the drivers of GPUs share.

#ifndef SLUICE_LIB_RUNTIME_GPUSUPPORT_H
#define SLUICE_LIB_RUNTIME_GPUSUPPORT_H

#include "Support.h"

#include "sluice/Runtime/driver.h"

#include <cstring>
#include <memory>
#include <span>

namespace sluice::runtime {

/// Hands out an object once it has started well.
template <typename T>
sluice_status_t handOut(sluice_status_t status, std::unique_ptr<T> &object,
                        void **out) {
  if (status == SLUICE_OK)
    *out = object.release();
  return status;
}

/// Says whether a binary has this format, and `adapter` all of its features.
template <typename Adapter>
sluice_status_t checkBinary(const sluice_binary_t &binary, const char *format,
                            const Adapter &adapter, sluice_error_t *error) {
  if (std::strcmp(binary.format, format) != 0)
    return fail(error, SLUICE_UNSUPPORTED, "has the unknown format '%s'",
                binary.format);
  for (const char *feature : std::span(binary.features, binary.feature_count))
    if (!adapter.has(feature))
      return fail(error, SLUICE_UNSUPPORTED, "needs %s, which is beyond %s",
                  feature, adapter.describe().c_str());
  return SLUICE_OK;
}

} // namespace sluice::runtime

#endif // SLUICE_LIB_RUNTIME_GPUSUPPORT_H
