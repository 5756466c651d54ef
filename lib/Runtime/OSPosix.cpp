// The operating-system layer on Linux and macOS.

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
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#if defined(__linux__)
#include <sys/auxv.h>
#endif

using namespace sluice;
using namespace sluice::runtime;

static constexpr size_t kHugePage = 2 << 20;

static void preferHugePages(void *memory, size_t size) {
#if defined(MADV_HUGEPAGE)
  if (size >= kHugePage)
    madvise(memory, size, MADV_HUGEPAGE);
#endif
}

void *os::allocate(uint64_t size) {
  if (size > SIZE_MAX / 2)
    return nullptr;
  size_t alignment = size >= kHugePage / 2 ? kHugePage : 64;
  size = (std::max<size_t>(size, 1) + alignment - 1) & ~(alignment - 1);
  void *memory = std::aligned_alloc(alignment, size);
  if (memory)
    preferHugePages(memory, size);
  return memory;
}

void os::deallocate(void *memory) { std::free(memory); }

uint64_t os::getMemorySize() {
  return uint64_t(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

std::FILE *os::openStream(const char *path, Access access) {
  bool reads = access == Access::Read;
  int flags = reads ? O_RDONLY
                    : O_WRONLY | O_CREAT |
                          (access == Access::Create ? O_EXCL : O_TRUNC);
  int descriptor = open(path, flags | O_CLOEXEC, 0666);
  if (descriptor < 0)
    return nullptr;
  std::FILE *stream = fdopen(descriptor, reads ? "rb" : "wb");
  if (!stream)
    close(descriptor);
  return stream;
}

const char *os::File::map(std::FILE *stream) {
  struct stat info;
  if (fstat(fileno(stream), &info) != 0)
    return std::strerror(errno);
  // A device may never end.
  if (S_ISCHR(info.st_mode))
    return "it is a device";
  if (!S_ISREG(info.st_mode) || info.st_size == 0)
    return nullptr;
  void *address =
      mmap(nullptr, info.st_size, PROT_READ, MAP_PRIVATE, fileno(stream), 0);
  if (address == MAP_FAILED)
    return std::strerror(errno);
  data = static_cast<uint8_t *>(address);
  size = info.st_size;
  mapped = true;
  // Each call streams through the weights, which overruns the TLB.
  preferHugePages(data, size);
  return nullptr;
}

void os::File::unmap() { munmap(data, size); }

sluice_status_t os::SharedLibrary::open(const char *name, const char *what,
                                        sluice_error_t *error) {
  handle = dlopen(name, RTLD_NOW | RTLD_LOCAL);
  return handle ? SLUICE_OK
                : fail(error, SLUICE_UNSUPPORTED, "cannot load %s: %s", what,
                       dlerror());
}

void *os::SharedLibrary::find(const char *name) const {
  return dlsym(handle, name);
}

#if defined(__linux__)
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

uint64_t os::getCapabilities(int word) {
  return getauxval(word == 1 ? AT_HWCAP : AT_HWCAP2);
}
#endif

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

uint64_t os::getProcessId() { return getpid(); }

uint32_t os::countCPUs() {
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
    return CPU_COUNT(&allowed);
#endif
  return std::max(1L, sysconf(_SC_NPROCESSORS_ONLN));
}

std::vector<std::string> os::startTool(int argc, char **argv) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return {argv + std::min(argc, 1), argv + argc};
}

std::span<const int> os::getInterrupts() {
  static constexpr int kSignals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  return kSignals;
}
