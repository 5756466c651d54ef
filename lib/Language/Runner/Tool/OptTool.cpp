// Starts the tool, and survives it.

#include "sluice/Runner/OptTool.h"

#include "sluice/Model/System.h"
#include "sluice/Plan/Model/Text.h"
#include "sluice/Support/Output.h"

#include "mlir/Support/ToolUtilities.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"

#include <thread>

using namespace llvm;
using namespace sluice;
using Outcome = OptTool::Result::Outcome;

std::string OptTool::Result::getReason() const {
  constexpr size_t kMost = 300;
  if (outcome == Outcome::TimedOut)
    return "it did not end in time";
  StringRef line = StringRef(errors).split("error: ").second;
  if (line.empty())
    line = StringRef(errors).split("LLVM ERROR: ").second;
  if (line.empty() && outcome == Outcome::Crashed)
    return "it crashed";
  return (line.empty() ? StringRef(errors) : line)
      .trim()
      .split('\n')
      .first.take_front(kMost)
      .str();
}

std::optional<OptTool> OptTool::find(const std::string &name,
                                     std::vector<std::string> arguments,
                                     plan::Findings &findings) {
  // A crash is an answer here. A backtrace with symbols would take seconds.
  sys::Process::PreventCoreFiles();
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*replace=*/0);
  plan::SourceLoc flag{"--tool=" + name};
  ErrorOr<std::string> path = sys::findProgramByName(name);
  if (!path || !sys::fs::can_execute(*path)) {
    findings.error("bad-flag", flag,
                   "there is no program " + plan::quote(name));
    return std::nullopt;
  }
  OptTool tool{*path, std::move(arguments)};
  constexpr unsigned kSecondsToStart = 20;
  unsigned limit = std::exchange(tool.seconds, kSecondsToStart);
  Result result = tool.run("builtin.module()", "");
  tool.seconds = limit;
  if (StringRef(result.output).contains("\"builtin.module\"") &&
      result.worked())
    return tool;
  std::string reason = result.getReason();
  findings.error("bad-flag", flag,
                 plan::quote(name) +
                     " does not run an empty pipeline as mlir-opt does" +
                     (reason.empty() ? "" : ": " + reason));
  return std::nullopt;
}

OptTool::Result OptTool::start(ArrayRef<std::string> flags,
                               StringRef input) const {
  using Clock = std::chrono::steady_clock;
  std::string stem = getTemporaryPath("sluice-tool");
  std::string files[] = {stem + ".in", stem + ".out", stem + ".err"};
  for (const std::string &file : files)
    sys::RemoveFileOnSignal(file);
  scope_exit remove([&] {
    for (const std::string &file : files) {
      std::ignore = sys::fs::remove(file);
      sys::DontRemoveFileOnSignal(file);
    }
  });
  Result result;
  raw_string_ostream errors(result.errors);
  auto write = [&](raw_ostream &os) {
    os << input;
    return success();
  };
  if (failed(writeOutput(files[0], write, errors)))
    return result;

  std::vector<StringRef> words = {path};
  append_range(words, arguments);
  append_range(words, flags);
  Clock::time_point started = Clock::now();
  sys::ProcessInfo child =
      sys::ExecuteNoWait(path, words, std::nullopt,
                         {files[0], files[1], files[2]}, 0, &result.errors);
  if (child.Pid == sys::ProcessInfo::InvalidPid)
    return result;
  // LLVM's own time limit is an alarm, of which a process has only one.
  sys::ProcessInfo ended;
  bool isLate = false;
  while (
      (ended = sys::Wait(child, 0, nullptr, nullptr, /*Polling=*/true)).Pid ==
      0) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    result.seconds =
        std::chrono::duration<double>(Clock::now() - started).count();
    if (seconds != 0 && result.seconds > seconds &&
        !std::exchange(isLate, true))
      platform::killChild(child.Pid);
  }
  for (auto [file, text] : {std::pair(&files[1], &result.output),
                            std::pair(&files[2], &result.errors)})
    if (auto buffer = MemoryBuffer::getFile(*file))
      *text = (*buffer)->getBuffer();
  result.outcome = isLate                  ? Outcome::TimedOut
                   : ended.ReturnCode == 0 ? Outcome::Worked
                   : ended.ReturnCode == 1 ? Outcome::Failed
                                           : Outcome::Crashed;
  return result;
}

OptTool::Result OptTool::run(const std::string &pipeline, StringRef module,
                             std::vector<std::string> flags) const {
  append_values(flags, "--pass-pipeline=" + pipeline, "--mlir-print-op-generic",
                "--mlir-disable-threading",
                "--mlir-print-op-on-diagnostic=false");
  // An alias inside an attribute of an unknown dialect would lose its
  // definition here. But with no aliases, MLIR prints no resources either.
  if (!module.contains("dense_resource<"))
    flags.emplace_back("--mlir-print-local-scope");
  return start(flags, module);
}

static std::vector<std::string> splitOutput(StringRef output) {
  std::vector<std::string> parts;
  for (StringRef part : split(output, mlir::kDefaultSplitMarker))
    parts.push_back(part.trim().str());
  return parts;
}

std::vector<std::optional<std::string>>
OptTool::runEach(const std::string &pipeline, ArrayRef<std::string> modules,
                 const std::vector<std::string> &flags) const {
  if (modules.empty())
    return {};
  std::vector<std::string> withSplit = flags;
  withSplit.emplace_back("--split-input-file");
  Result result = run(
      pipeline,
      plan::join(modules, std::string("\n") + mlir::kDefaultSplitMarker + "\n"),
      withSplit);
  std::vector<std::string> parts = splitOutput(result.output);
  std::vector<std::optional<std::string>> results;
  if (result.outcome <= Outcome::Failed && parts.size() == modules.size() &&
      (modules.size() > 1 || result.worked())) {
    for (std::string &part : parts)
      results.push_back(part.empty() ? std::nullopt
                                     : std::optional(std::move(part)));
    return results;
  }
  if (modules.size() == 1)
    return {std::nullopt};
  results = runEach(pipeline, modules.take_front(modules.size() / 2), flags);
  append_range(results, runEach(pipeline,
                                modules.drop_front(modules.size() / 2), flags));
  return results;
}

std::vector<std::string> OptTool::read(const std::string &file,
                                       std::string &reason) const {
  // A name that starts with a dash or an at sign would be taken for flags.
  std::string name = file.starts_with('/') ? file : "./" + file;
  auto text = MemoryBuffer::getFile(file);
  Result result = run("builtin.module()", text ? (*text)->getBuffer() : "",
                      {name, "--split-input-file", "--mlir-print-debuginfo"});
  if (!result.worked())
    reason = result.getReason();
  return splitOutput(result.output);
}
