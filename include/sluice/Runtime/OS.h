// All that the runtime needs of the operating system.

#ifndef SLUICE_RUNTIME_OS_H
#define SLUICE_RUNTIME_OS_H

#include "sluice/Runtime/runtime.h"

#include <span>

namespace sluice::os {

/// Memory aligned to 64 bytes, in huge pages if it is large. Null on failure.
void *allocate(uint64_t size);
void deallocate(void *memory);
/// The bytes of the machine's physical memory.
uint64_t getMemorySize();

/// The contents of a file, aligned to 64 bytes: mapped, or read if it is a
/// pipe.
class File {
public:
  File() = default;
  File(const File &) = delete;
  File &operator=(const File &) = delete;
  ~File();

  sluice_status_t open(const char *path, sluice_error_t *error);
  std::span<const uint8_t> getBytes() const { return {data, size}; }

private:
  sluice_status_t map(int descriptor, size_t length, const char *path,
                      sluice_error_t *error);
  sluice_status_t readAll(int descriptor, const char *path,
                          sluice_error_t *error);

  uint8_t *data = nullptr;
  size_t size = 0;
  bool mapped = false;
};

/// A shared library that is loaded from memory.
class Library {
public:
  Library() = default;
  Library(const Library &) = delete;
  Library &operator=(const Library &) = delete;
  ~Library();

  sluice_status_t load(const void *data, size_t size, sluice_error_t *error);
  /// The address of an exported symbol, or null.
  void *find(const char *name) const;

private:
  void *handle = nullptr;
  int descriptor = -1;
};

/// A thread that takes no signal meant for the process.
struct Thread;
/// Null on failure.
Thread *startThread(void (*body)(void *), void *argument, size_t stackSize);
void joinThread(Thread *thread);
/// Lets another thread have this CPU.
void yield();

/// The CPUs that the calling thread may run on.
uint32_t countCPUs();

/// A word of CPU capabilities, as cpu_features.def numbers them.
uint64_t getCapabilities(int word);

} // namespace sluice::os

#endif // SLUICE_RUNTIME_OS_H
