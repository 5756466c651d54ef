// Lists the built-in drivers and opens their devices.

#include "Device.h"
#include "CPUDriver.h"
#include "VMDriver.h"
#include "Vulkan/Driver.h"

#include <cstring>
#include <iterator>

using namespace sluice::runtime;

static const sluice_driver_t *const kDrivers[] = {
    &kCPUDriver,
#ifdef SLUICE_WITH_VM
    &kVMDriver,
#endif
#ifdef SLUICE_WITH_VULKAN
    &kVulkanDriver,
#endif
};

const sluice_driver_t *sluice_driver_at(size_t position) {
  return position < std::size(kDrivers) ? kDrivers[position] : nullptr;
}

const sluice_driver_t *sluice_driver_find(const char *name) {
  for (const sluice_driver_t *driver : kDrivers)
    if (name && std::strcmp(driver->name, name) == 0)
      return driver;
  return nullptr;
}

sluice_status_t sluice_device_open(const sluice_driver_t *driver,
                                   uint32_t threads, sluice_device_t **device,
                                   sluice_error_t *error) {
  *device = nullptr;
  if (!driver)
    return fail(error, SLUICE_INVALID_ARGUMENT, "there is no such driver");
  if (driver->version != SLUICE_DRIVER_VERSION)
    return fail(error, SLUICE_UNSUPPORTED,
                "the driver has version %u, but this runtime needs version %d",
                driver->version, SLUICE_DRIVER_VERSION);
  if (threads > SLUICE_MAX_THREADS)
    return fail(error, SLUICE_INVALID_ARGUMENT,
                "cannot use %u threads: the limit is %d", threads,
                SLUICE_MAX_THREADS);
  sluice_error_t ignored;
  void *handle = nullptr;
  SLUICE_TRY(driver->open(threads, &handle, error ? error : &ignored));
  *device = new sluice_device_t(*driver, handle);
  return SLUICE_OK;
}

void sluice_device_release(sluice_device_t *device) {
  if (device)
    device->release();
}
