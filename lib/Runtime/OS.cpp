// The parts of the operating-system layer that are the same on every system.

#include "sluice/Runtime/OS.h"
#include "Support.h"

#include <algorithm>
#include <cerrno>
#include <cstring>

using namespace sluice;
using namespace sluice::runtime;

static sluice_status_t failToRead(const char *path, const char *why,
                                  sluice_error_t *error) {
  return fail(error, SLUICE_SYSTEM_ERROR, "cannot read '%s': %s", path, why);
}

os::File::~File() {
  if (mapped)
    unmap();
  else if (!borrowed)
    deallocate(data);
}

sluice_status_t os::File::borrow(const void *bytes, size_t count,
                                 sluice_error_t *error) {
  size = count;
  borrowed = count == 0 || reinterpret_cast<uintptr_t>(bytes) % 64 == 0;
  data = static_cast<uint8_t *>(borrowed ? const_cast<void *>(bytes)
                                         : allocate(count));
  if (borrowed)
    return SLUICE_OK;
  if (!data)
    return failToAllocate(error, count);
  std::memcpy(data, bytes, count);
  return SLUICE_OK;
}

sluice_status_t os::File::open(const char *path, sluice_error_t *error) {
  std::FILE *stream = openStream(path, Access::Read);
  if (!stream)
    return failToRead(path, std::strerror(errno), error);
  sluice_status_t status = SLUICE_OK;
  if (const char *why = map(stream))
    status = failToRead(path, why, error);
  else if (!mapped)
    status = readAll(stream, path, error);
  std::fclose(stream);
  return status;
}

sluice_status_t os::File::readAll(std::FILE *stream, const char *path,
                                  sluice_error_t *error) {
  for (size_t capacity = 0; !std::feof(stream);) {
    if (size == capacity) {
      capacity = std::max<size_t>(capacity * 2, 1 << 16);
      auto *larger = static_cast<uint8_t *>(allocate(capacity));
      if (!larger)
        return failToAllocate(error, capacity);
      std::copy_n(data, size, larger);
      deallocate(data);
      data = larger;
    }
    size += std::fread(data + size, 1, capacity - size, stream);
    if (!std::ferror(stream))
      continue;
    if (errno != EINTR)
      return failToRead(path, std::strerror(errno), error);
    std::clearerr(stream);
  }
  return SLUICE_OK;
}

#if !defined(__linux__)
os::Library::~Library() = default;

sluice_status_t os::Library::load(const void *data, size_t size,
                                  sluice_error_t *error) {
  return fail(error, SLUICE_UNSUPPORTED, "native kernels run only on Linux");
}

uint64_t os::getCapabilities(int word) { return 0; }
#endif
