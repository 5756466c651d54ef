// The operating-system layer on Linux.

#include "Support.h"
#include "sluice/Runtime/OS.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace sluice;
using namespace sluice::runtime;

static constexpr size_t kHugePage = 2 << 20;

void *os::allocate(uint64_t size) {
  if (size > SIZE_MAX / 2)
    return nullptr;
  size_t alignment = size >= kHugePage / 2 ? kHugePage : 64;
  size = (std::max<size_t>(size, 1) + alignment - 1) & ~(alignment - 1);
  void *memory = std::aligned_alloc(alignment, size);
  if (memory && alignment == kHugePage)
    madvise(memory, size, MADV_HUGEPAGE);
  return memory;
}

void os::deallocate(void *memory) { std::free(memory); }

uint64_t os::getMemorySize() {
  return uint64_t(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

static sluice_status_t failToRead(const char *path, sluice_error_t *error) {
  return fail(error, SLUICE_SYSTEM_ERROR, "cannot read '%s': %s", path,
              std::strerror(errno));
}

os::File::~File() {
  if (mapped)
    munmap(data, size);
  else
    deallocate(data);
}

sluice_status_t os::File::open(const char *path, sluice_error_t *error) {
  int descriptor = ::open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return failToRead(path, error);
  sluice_status_t status = SLUICE_OK;
  struct stat info;
  if (fstat(descriptor, &info) != 0) {
    status = failToRead(path, error);
  } else if (S_ISCHR(info.st_mode)) {
    // A device may never end.
    status = fail(error, SLUICE_SYSTEM_ERROR,
                  "cannot read '%s': it is a device", path);
  } else if (!S_ISREG(info.st_mode) || info.st_size == 0) {
    status = readAll(descriptor, path, error);
  } else {
    status = map(descriptor, info.st_size, path, error);
  }
  close(descriptor);
  return status;
}

sluice_status_t os::File::map(int descriptor, size_t length, const char *path,
                              sluice_error_t *error) {
  void *address = mmap(nullptr, length, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (address == MAP_FAILED)
    return failToRead(path, error);
  data = static_cast<uint8_t *>(address);
  size = length;
  mapped = true;
  // Each call streams through the weights, which overruns the TLB.
  if (size >= kHugePage)
    madvise(data, size, MADV_HUGEPAGE);
  return SLUICE_OK;
}

sluice_status_t os::File::readAll(int descriptor, const char *path,
                                  sluice_error_t *error) {
  for (size_t capacity = 0;;) {
    if (size == capacity) {
      capacity = std::max<size_t>(capacity * 2, 1 << 16);
      auto *larger = static_cast<uint8_t *>(allocate(capacity));
      if (!larger)
        return failToAllocate(error, capacity);
      std::copy_n(data, size, larger);
      deallocate(data);
      data = larger;
    }
    ssize_t count = read(descriptor, data + size, capacity - size);
    if (count == 0)
      return SLUICE_OK;
    if (count > 0)
      size += count;
    else if (errno != EINTR)
      return failToRead(path, error);
  }
}

os::Library::~Library() {
  if (handle)
    dlclose(handle);
  // The loader knows a library by its path, so the descriptor's number must
  // not be free for reuse while the library is loaded.
  if (descriptor >= 0)
    close(descriptor);
}

sluice_status_t os::Library::load(const void *data, size_t size,
                                  sluice_error_t *error) {
  auto refuse = [&](const char *why) {
    return fail(error, SLUICE_SYSTEM_ERROR, "cannot load the kernels: %s", why);
  };
  descriptor = memfd_create("sluice-kernels", MFD_CLOEXEC);
  if (descriptor < 0)
    return refuse(std::strerror(errno));
  for (size_t done = 0; done < size;) {
    ssize_t count =
        write(descriptor, static_cast<const char *>(data) + done, size - done);
    if (count >= 0)
      done += count;
    else if (errno != EINTR)
      return refuse(std::strerror(errno));
  }
  char path[32];
  std::snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
  handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  return handle ? SLUICE_OK : refuse(dlerror());
}

void *os::Library::find(const char *name) const { return dlsym(handle, name); }

struct os::Thread {
  void (*body)(void *);
  void *argument;
  pthread_t handle;
};

os::Thread *os::startThread(void (*body)(void *), void *argument,
                            size_t stackSize) {
  auto *thread = new Thread{body, argument, {}};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stackSize);

  // A new thread inherits the mask. A fault must still reach its handler.
  sigset_t blocked, before;
  sigfillset(&blocked);
  for (int fault : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGPROF})
    sigdelset(&blocked, fault);
  pthread_sigmask(SIG_BLOCK, &blocked, &before);
  int failure = pthread_create(
      &thread->handle, &attributes,
      [](void *self) -> void * {
        auto *started = static_cast<Thread *>(self);
        started->body(started->argument);
        return nullptr;
      },
      thread);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  pthread_attr_destroy(&attributes);
  if (failure == 0)
    return thread;
  delete thread;
  return nullptr;
}

void os::joinThread(Thread *thread) {
  pthread_join(thread->handle, nullptr);
  delete thread;
}

void os::yield() { sched_yield(); }

uint32_t os::countCPUs() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return CPU_COUNT(&allowed);
  return std::max(1L, sysconf(_SC_NPROCESSORS_ONLN));
}

uint64_t os::getCapabilities(int word) {
  return getauxval(word == 1 ? AT_HWCAP : AT_HWCAP2);
}
