// An open device.

#ifndef SLUICE_LIB_RUNTIME_DEVICE_H
#define SLUICE_LIB_RUNTIME_DEVICE_H

#include "Support.h"

#include "sluice/Runtime/driver.h"

struct sluice_device_t : sluice::runtime::Shared<sluice_device_t> {
  sluice_device_t(const sluice_driver_t &driver, void *handle)
      : driver(driver), handle(handle) {}
  ~sluice_device_t() { driver.close(handle); }

  void *allocate(uint64_t size) const { return driver.allocate(handle, size); }
  void free(void *memory) const {
    if (memory)
      driver.free(handle, memory);
  }

  const sluice_driver_t &driver;
  void *handle;
};

#endif // SLUICE_LIB_RUNTIME_DEVICE_H
