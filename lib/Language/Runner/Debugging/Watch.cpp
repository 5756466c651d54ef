// Runs each pipeline on a copy of each input, under the drafter or the
// audit. Passes crash and corrupt memory on inputs that they were not written
// for, so they run in worker processes.

#include "sluice/Runner/Watch.h"

#include "sluice/Model/Serialization.h"
#include "sluice/Model/System.h"
#include "sluice/Runner/Audit.h"
#include "sluice/Runner/Drafter.h"
#include "sluice/Support/SourceText.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Support/ToolUtilities.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;
using namespace sluice;
using plan::Findings;
using namespace plan::contracts;

std::vector<std::string> sluice::listInputFiles(ArrayRef<std::string> paths,
                                                Findings &findings) {
  std::vector<std::string> files;
  for (const std::string &path : paths) {
    if (!llvm::sys::fs::is_directory(path)) {
      if (path == "-" || llvm::sys::fs::exists(path))
        files.push_back(path);
      else
        findings.error("bad-input", {path}, "there is no such file or folder");
      continue;
    }
    size_t first = files.size();
    std::error_code error;
    for (llvm::sys::fs::recursive_directory_iterator
             it(path, error, /*follow_symlinks=*/false),
         end;
         it != end && !error; it.increment(error))
      if (StringRef(it->path()).ends_with(".mlir"))
        files.push_back(it->path());
    std::sort(files.begin() + first, files.end());
    if (error || files.size() == first)
      findings.error("bad-input", {path},
                     error ? error.message() : "this folder has no .mlir file");
  }
  return files;
}

namespace {

void readModules(const std::string &file, MLIRContext &context,
                 std::vector<OwningOpRef<ModuleOp>> &modules,
                 Findings &findings) {
  TextOrError buffer = readText(file);
  if (!buffer) {
    findings.error("bad-input", {file}, toString(buffer.takeError()));
    return;
  }
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    plan::SourceLoc loc{file};
    if (auto place = diagnostic.getLocation()->findInstanceOf<FileLineColLoc>())
      loc = {file, place.getLine(), place.getColumn()};
    if (diagnostic.getSeverity() == DiagnosticSeverity::Error)
      findings.error("bad-input", loc, diagnostic.str());
  });
  StringRef text = (*buffer)->getBuffer();
  size_t linesBefore = 0;
  for (StringRef piece : llvm::split(text, mlir::kDefaultSplitMarker)) {
    // Blank lines stand for the pieces before, so that locations are right.
    std::string source = std::string(linesBefore, '\n') + piece.str();
    linesBefore += piece.count('\n');
    if (auto module = parseSourceString<ModuleOp>(source, &context, file))
      modules.push_back(std::move(module));
  }
}

/// What came of running a pipeline on one input.
struct Outcome {
  bool passed = false;
  std::string error;
  std::vector<Trace> traces;
  std::vector<plan::Finding> breaches;

  void reflect(auto &&member) {
    member("passed", passed);
    member("error", error);
    member("traces", traces);
    member("breaches", breaches);
  }
};

/// Runs one pipeline on many inputs.
class Watcher {
public:
  Watcher(MLIRContext &context, const Library &library, bool audit)
      : manager(&context, ModuleOp::getOperationName()) {
    manager.addInstrumentation(audit ? createAudit(library.getSet(), breaches)
                                     : createDrafter(library, traces));
  }

  LogicalResult parse(StringRef pipeline, raw_ostream &errors) {
    return parsePassPipeline(pipeline, manager, errors);
  }

  /// One outcome for each input. A worker that dies costs only its input.
  std::vector<Outcome> run(ArrayRef<OwningOpRef<ModuleOp>> inputs) {
    std::vector<Outcome> outcomes;
    while (outcomes.size() < inputs.size()) {
      std::string answers = runWorker(inputs.drop_front(outcomes.size()));
      for (StringRef line : llvm::split(answers, '\n')) {
        auto json = llvm::expectedToOptional(llvm::json::parse(line));
        if (Outcome outcome; json && plan::readJSON(&*json, outcome))
          outcomes.push_back(std::move(outcome));
      }
      if (outcomes.size() < inputs.size())
        outcomes.emplace_back().error = "a pass crashed, or ran too long";
    }
    return outcomes;
  }

private:
  static constexpr unsigned kSecondsForEachInput = 60;

  /// Returns a line of JSON for each input that the worker got through.
  std::string runWorker(ArrayRef<OwningOpRef<ModuleOp>> inputs) {
    std::optional<platform::Child> worker =
        llvm::expectedToOptional(platform::startChild([&](int pipe) {
          work(inputs, pipe);
          return 0;
        }));
    if (!worker)
      return "";
    std::string answers = platform::readAll(worker->answers).value_or("");
    platform::closeFile(worker->answers);
    platform::waitForChild(worker->pid);
    return answers;
  }

  void work(ArrayRef<OwningOpRef<ModuleOp>> inputs, int answerTo) {
    // A crash is expected here: it needs no backtrace, and no words.
    platform::onCrash([](const char *) { std::_Exit(1); });
    platform::silence(platform::kStandardOutput);
    platform::silence(platform::kStandardError);

    llvm::raw_fd_ostream os(answerTo, /*shouldClose=*/false);
    for (const OwningOpRef<ModuleOp> &input : inputs) {
      platform::exitAfter(kSecondsForEachInput);
      Outcome outcome;
      ScopedDiagnosticHandler handler(
          manager.getContext(), [&](Diagnostic &diagnostic) {
            if (diagnostic.getSeverity() == DiagnosticSeverity::Error)
              outcome.error = diagnostic.str();
          });
      // This process has its own copy of the input.
      outcome.passed = succeeded(manager.run(input.get()));
      outcome.traces.assign(traces.begin(), traces.end());
      outcome.breaches = breaches.all();
      traces.clear();
      breaches = Findings();
      llvm::json::OStream json(os);
      plan::writeJSON(json, outcome);
      os << '\n';
      os.flush();
    }
  }

  std::set<Trace> traces;
  Findings breaches;
  PassManager manager;
};

} // namespace

void sluice::watchPasses(const WatchOptions &options, MLIRContext &context,
                         const Library &library, raw_ostream &os,
                         Findings &findings) {
  context.disableMultithreading();
  std::vector<OwningOpRef<ModuleOp>> inputs;
  for (const std::string &file : listInputFiles(options.paths, findings))
    readModules(file, context, inputs, findings);
  if (findings.hasErrors())
    return;

  std::map<std::string, Draft> drafts;
  for (const std::string &pipeline : options.pipelines) {
    plan::SourceLoc flag{"--pipeline=" + pipeline};
    Watcher watcher(context, library, options.audit);
    std::string error;
    if (llvm::raw_string_ostream errors(error);
        failed(watcher.parse(pipeline, errors))) {
      findings.error("bad-input", flag, error.substr(0, error.find('\n')));
      continue;
    }
    size_t passed = 0;
    for (Outcome &outcome : watcher.run(inputs)) {
      passed += outcome.passed;
      error = outcome.error;
      for (const Trace &trace : outcome.traces)
        drafts.try_emplace(trace.pass, library).first->second.add(trace);
      for (plan::Finding &breach : outcome.breaches)
        findings.add(std::move(breach));
    }
    if (passed == 0)
      findings.error("bad-input", flag,
                     "the pipeline got through none of the inputs: " + error);
    else
      os << "// " << plan::join(splitWords(pipeline), " ") << " got through "
         << passed << " of " << inputs.size() << " inputs.\n";
  }
  for (const auto &[pass, draft] : drafts)
    os << draft.print(pass);
}
