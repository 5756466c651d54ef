// All that the compiler needs of the operating system beyond LLVM's Support.

#ifndef SLUICE_MODEL_SYSTEM_H
#define SLUICE_MODEL_SYSTEM_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Process.h"

#include <optional>
#include <string>

namespace sluice::platform {

using Pid = llvm::sys::Process::Pid;
inline constexpr int kStandardOutput = 1, kStandardError = 2;

//===----------------------------------------------------------------------===//
// This machine and this process
//===----------------------------------------------------------------------===//

/// The size of a core's data cache of level 1 or 2, or 0 if it is not known.
int64_t getCacheBytes(int level);

/// The file that holds this code, which may be a shared library, or nothing.
std::string getOwnFile();

/// Hints, about whole pages: that they are best made large, and that those of a
/// mapped file need not stay in memory.
void preferHugePages(void *memory, size_t size);
void dropPages(const void *memory, size_t size);

/// Past this much CPU time the process ends, and past this much memory its
/// allocations fail.
void limitResources(unsigned seconds, unsigned megabytes);

/// Exits with status 1 after a time, unless a later call sets another.
void exitAfter(unsigned seconds);

/// Leaves it to another thread to end the process.
[[noreturn]] void waitForever();

//===----------------------------------------------------------------------===//
// Descriptors
//===----------------------------------------------------------------------===//

/// Its ends are closed when a child starts another program.
struct Pipe {
  int source, sink;
};
llvm::Expected<Pipe> makePipe();

/// A path by which this process and its children can open a descriptor.
std::string getPathOf(int descriptor);

void closeFile(int descriptor);
/// From now on, what is written to the descriptor is dropped.
void silence(int descriptor);
/// Writes as much as it can. A signal's handler may call it.
void writeAll(int descriptor, llvm::StringRef text);
/// Reads to the end, unless `isOver`, asked several times a second, comes
/// first.
std::optional<std::string> readAll(int descriptor,
                                   llvm::function_ref<bool()> isOver = nullptr);

//===----------------------------------------------------------------------===//
// Children
//===----------------------------------------------------------------------===//

struct Child {
  Pid pid;
  /// The end of the pipe that it writes to.
  int answers;
};

/// Copies this process, which must have only one thread. The copy calls `body`
/// with a pipe to write to, and exits with its result.
llvm::Expected<Child> startChild(llvm::function_ref<int(int pipe)> body);

/// Sends a child a signal, or ends it at once.
void interruptChild(Pid child, int signal);
void killChild(Pid child);

struct Ending {
  bool succeeded = false;
  /// The description of the signal that ended it, or null.
  const char *signal = nullptr;
};
Ending waitForChild(Pid child);

//===----------------------------------------------------------------------===//
// Signals
//===----------------------------------------------------------------------===//

/// Replaces the handlers of faults, on every thread.
void onCrash(void (*handler)(const char *cause));
/// Gives the calling thread a stack on which to handle the overflow of its own.
void prepareSpareStack();

/// Replaces the handlers of the requests to stop, and of a closed pipe. What
/// the caller ignores, as `nohup` does, stays ignored.
void onInterrupt(void (*handler)(int signal));
/// After that: gives the ordinary requests to stop another handler.
void onRequestToStop(void (*handler)(int signal));
/// Whether a signal that `onInterrupt` gave says that a pipe was closed.
bool isClosedPipe(int signal);
/// Makes a write to a closed pipe an error like any other.
void ignoreClosedPipes();

} // namespace sluice::platform

#endif // SLUICE_MODEL_SYSTEM_H
