// sluice-tune: searches for faster configs of a program's hottest kernels.

#include "Npy.h"

#include "sluice/Compiler/Registration.h"
#include "sluice/Model/Report.h"
#include "sluice/Model/System.h"
#include "sluice/Support/Version.h"
#include "sluice/Tools/PlanFlags.h"
#include "sluice/Tuner/Tune.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/InitLLVM.h"

#include <csignal>

using namespace llvm;
using namespace sluice;

static volatile std::sig_atomic_t isInterrupted = 0;

static sluice_tensor_t readArgument(const std::string &path,
                                    plan::Findings &findings) {
  std::FILE *file = std::fopen(path.c_str(), "rb");
  std::string why = file ? "" : sys::StrError();
  sluice_tensor_t tensor = {};
  if (!file || !run::readNpy(file, tensor, why))
    findings.error("cannot-read", {},
                   "cannot read " + plan::quote(path) + ": " + why);
  if (file)
    std::fclose(file);
  return tensor;
}

int main(int argc, char **argv) {
  InitLLVM llvm(argc, argv);
  exitCleanlyOnCrash();
  platform::onRequestToStop([](int) { isInterrupted = 1; });
  Project project = getSluiceProject();
  TuneOptions options;
  cl::OptionCategory own("Tuner options");
  PlanFlags planFlags(project, own);
  cl::opt<std::string> input(cl::Positional, cl::Required, cl::desc("INPUT"),
                             cl::cat(own));
  cl::opt<std::string> output("o", cl::Required, cl::value_desc("file"),
                              cl::cat(own),
                              cl::desc("The tuning file to write or add to"));
  cl::list<std::string> sizes(
      claimFlag("size"), cl::value_desc("name=N|name=least..most"),
      cl::cat(own), cl::CommaSeparated,
      cl::desc("Fix or bound a symbolic size of an ONNX model"));
  cl::opt<std::string> start(
      claimFlag("tuning"), cl::value_desc("file"), cl::cat(own),
      cl::desc("Start from this tuning file, and keep its entries"));
  cl::opt<double> budget(claimFlag("budget"), cl::value_desc("seconds"),
                         cl::cat(own), cl::init(options.budget.count()),
                         cl::desc("The time for all the work (default: 60)"));
  cl::opt<uint64_t> maxTrials(claimFlag("max-trials"), cl::value_desc("count"),
                              cl::init(options.maxTrials), cl::cat(own),
                              cl::desc("The most candidates to try"));
  cl::opt<std::string> function(
      claimFlag("function"), cl::value_desc("name"), cl::cat(own),
      cl::desc("The function to time (default: every public one)"));
  cl::list<std::string> arguments(
      claimFlag("input"), cl::value_desc("file.npy"), cl::cat(own),
      cl::desc("Its next argument (default: all are made up)"));
  cl::opt<unsigned> threads(
      claimFlag("threads"), cl::value_desc("count"), cl::cat(own),
      cl::desc("The threads that it runs on (default: one for each CPU)"));
  cl::opt<bool> quiet(claimFlag("quiet"), cl::cat(own),
                      cl::desc("Show no progress"));
  cl::opt<bool> showTrials(claimFlag("show-trials"), cl::cat(own),
                           cl::desc("Show each candidate, and how it fared"));
  hideFlags({"stop-before", "stop-after"});
  addVersionPrinter();
  cl::HideUnrelatedOptions(own);
  cl::ParseCommandLineOptions(
      argc, argv,
      "Searches for faster configs of the hottest kernels, and writes them for "
      "sluice-compile --tuning.\n");

  plan::Findings findings;
  options.input = input;
  options.output = output;
  options.plan = planFlags.read(argv[0], findings);
  options.sizes = sizes;
  options.start = start;
  options.function = function;
  for (const std::string &path : arguments)
    options.arguments.push_back(readArgument(path, findings));
  options.threads = threads;
  options.budget = std::chrono::duration<double>(budget.getValue());
  options.maxTrials = maxTrials;
  options.isInterrupted = [] { return isInterrupted != 0; };
  options.showProgress = !quiet;
  options.showTrials = showTrials;
  plan::printErrors(findings, errs());
  bool hasFailed =
      findings.hasErrors() || failed(tune(project, options, errs()));
  for (sluice_tensor_t &argument : options.arguments)
    sluice_tensor_release(&argument);
  return hasFailed;
}
