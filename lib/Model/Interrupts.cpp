// Handles the signals that ask a process to stop.

#include "sluice/Model/Interrupts.h"

#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"

#include <atomic>
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace sluice;

/// The first signal that came, or 0.
static std::atomic<int> pending = 0;
static std::atomic<int> deferrals = 0;
static std::atomic<sys::Process::Pid> childToInterrupt = 0;

[[noreturn]] static void finish() {
  static std::atomic_flag isFinishing;
  while (isFinishing.test_and_set())
    pause();
  if (sys::Process::Pid child = childToInterrupt) {
    kill(child, pending);
    waitpid(child, nullptr, 0);
  }
  sys::RunInterruptHandlers();
  // A reader that has seen enough needs no message.
  constexpr StringLiteral kMessage = "error: interrupted\n";
  if (pending != SIGPIPE)
    std::ignore = write(STDERR_FILENO, kMessage.data(), kMessage.size());
  std::_Exit(1);
}

static void handle(int signal) {
  if (int none = 0;
      pending.compare_exchange_strong(none, signal) && deferrals == 0)
    finish();
}

/// The stream's destructor would take its error for a crash.
static void checkStandardOutput() {
  outs().flush();
  if (!outs().has_error())
    return;
  WithColor::error() << "cannot write to the standard output: "
                     << outs().error().message() << "\n";
  std::_Exit(1);
}

void sluice::exitCleanlyOnInterrupt() {
  // What the caller ignores, as `nohup` does, stays ignored. LLVM's handlers
  // hide that, and would replace these if they were installed any later.
  sys::unregisterHandlers();
  SmallVector<std::pair<int, bool>> signals = {{SIGPIPE, false}};
  for (int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction before = {};
    sigaction(signal, nullptr, &before);
    signals.emplace_back(signal, before.sa_handler == SIG_IGN);
  }
  sys::SetInterruptFunction(nullptr);
  for (auto [signal, isIgnored] : signals) {
    struct sigaction action = {};
    action.sa_handler = isIgnored ? SIG_IGN : handle;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
  }
  // A write past the limit on a file's size then fails, as on a full disk.
  std::signal(SIGXFSZ, SIG_IGN);

  // The streams are made first, so that they are destroyed after the check.
  outs();
  errs();
  std::atexit(checkStandardOutput);
}

void sluice::setChildToInterrupt(sys::Process::Pid child) {
  childToInterrupt = child;
}

DeferInterrupts::DeferInterrupts() {
  if (deferrals++ == 0 && pending)
    finish();
}

DeferInterrupts::~DeferInterrupts() {
  if (--deferrals == 0 && pending)
    finish();
}
