// Handles the signals of a crash, and runs work in child processes.

#include "sluice/Runner/Crashes.h"

#include "sluice/Model/Interrupts.h"
#include "sluice/Runner/Failures.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"

#include <atomic>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace sluice;

/// In a child: where its answer goes, and whether nobody reads its errors.
static int answerFile = -1;
static bool isQuiet = false;
static bool isInstalled = false;

static void writeAll(int file, StringRef text) {
  while (!text.empty()) {
    ssize_t written =
        sys::RetryAfterSignal(-1, ::write, file, text.data(), text.size());
    if (written <= 0)
      return;
    text = text.drop_front(written);
  }
}

[[noreturn]] static void reportCrash(StringRef cause) {
  static thread_local bool isReporting = false;
  static std::atomic_flag hasCrashed;
  if (std::exchange(isReporting, true))
    std::_Exit(1);
  // The kernels on other threads often meet the same fault.
  while (hasCrashed.test_and_set())
    pause();

  // The heap may be damaged, and the symbolizer may never return.
  constexpr unsigned kSecondsToReport = 20;
  std::signal(SIGALRM, [](int) { std::_Exit(1); });
  alarm(kSecondsToReport);
  SmallString<4096> text(isatty(STDERR_FILENO) ? "\r\x1B[K" : "");
  raw_svector_ostream os(text);
  if (std::optional<Activity> activity = StepTracker::getCurrent()) {
    activity->print(os, "error", "crashed");
    if (answerFile >= 0)
      writeAll(answerFile, activity->step);
  } else {
    os << "error: crashed outside any step";
  }
  os << ": " << cause.trim() << "\n";
  writeAll(STDERR_FILENO, text);
  // Removes the files that were half written.
  sys::RunInterruptHandlers();
  if (!isQuiet)
    sys::PrintStackTrace(errs());
  std::_Exit(1);
}

void sluice::prepareThreadForCrashes() {
  struct SpareStack {
    SpareStack() {
      stack_t stack = {};
      if (sigaltstack(nullptr, &stack) != 0 || !(stack.ss_flags & SS_DISABLE))
        return;
      stack = {};
      stack.ss_size = 256 << 10;
      stack.ss_sp = memory = std::malloc(stack.ss_size);
      sigaltstack(&stack, nullptr);
    }
    ~SpareStack() {
      stack_t none = {};
      none.ss_flags = SS_DISABLE;
      if (memory && sigaltstack(&none, nullptr) == 0)
        std::free(memory);
    }
    void *memory = nullptr;
  };
  static thread_local const SpareStack spare;

  // `exit` destroys its thread's objects first. An `atexit` handler would come
  // after statics that the other threads are still using.
  struct ExitWatch {
    ~ExitWatch() {
      if (isInstalled && StepTracker::getCurrent())
        reportCrash("it called 'exit'");
    }
  };
  static thread_local const ExitWatch watch;
}

void sluice::installCrashHandler() {
  isInstalled = true;
  // LLVM's own handler uninstalls itself as it starts, so a second thread that
  // crashes ends the process by its signal.
  struct sigaction action = {};
  action.sa_handler = [](int signal) { reportCrash(strsignal(signal)); };
  action.sa_flags = SA_ONSTACK | SA_NODEFER;
  for (int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
    sigaction(signal, &action, nullptr);
  prepareThreadForCrashes();
  install_fatal_error_handler(
      [](void *, const char *reason, bool) { reportCrash(reason); });
}

[[noreturn]] static void
beChild(function_ref<LogicalResult(std::string &)> work, int file, bool quiet) {
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  answerFile = file;
  isQuiet = quiet;
  if (quiet)
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
  std::string answer;
  LogicalResult result = work(answer);
  writeAll(file, answer);
  outs().flush();
  std::_Exit(failed(result));
}

/// Reads to the end of a pipe, unless `isOver` comes first.
static std::optional<std::string> readAnswer(int file,
                                             function_ref<bool()> isOver) {
  constexpr int kPollMilliseconds = 50;
  std::string answer;
  std::vector<char> chunk(1 << 16);
  while (!isOver || !isOver()) {
    pollfd waiting = {file, POLLIN, 0};
    if (poll(&waiting, 1, isOver ? kPollMilliseconds : -1) <= 0)
      continue;
    ssize_t count =
        sys::RetryAfterSignal(-1, ::read, file, chunk.data(), chunk.size());
    if (count <= 0)
      return answer;
    answer.append(chunk.data(), count);
  }
  return std::nullopt;
}

ChildResult
sluice::runInChild(function_ref<LogicalResult(std::string &answer)> work,
                   bool quiet, function_ref<bool()> isOver) {
  outs().flush();
  int ends[2] = {-1, -1};
  pid_t child = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
  if (child == 0)
    beChild(work, ends[1], quiet);
  if (child < 0)
    WithColor::error() << "cannot start a process: " << sys::StrError() << "\n";
  close(ends[1]);
  setChildToInterrupt(std::max(child, 0));
  std::optional<std::string> answer =
      child < 0 ? std::nullopt : readAnswer(ends[0], isOver);
  if (child > 0 && !answer)
    kill(child, SIGKILL);
  close(ends[0]);
  setChildToInterrupt(0);
  int status = 0;
  if (child < 0 || sys::RetryAfterSignal(-1, waitpid, child, &status, 0) < 0 ||
      !answer)
    return {};
  if (WIFSIGNALED(status) && !quiet)
    WithColor::error() << "the compile was ended by a signal: "
                       << strsignal(WTERMSIG(status)) << "\n";
  return {status == 0, std::move(*answer)};
}
