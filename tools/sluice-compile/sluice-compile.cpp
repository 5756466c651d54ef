// sluice-compile: compiles an ONNX model or a file of MLIR into an artifact.

#include "sluice/Compiler/Compile.h"
#include "sluice/Compiler/Registration.h"
#include "sluice/Model/Report.h"
#include "sluice/Model/System.h"
#include "sluice/Support/Version.h"
#include "sluice/Tools/PlanFlags.h"
#include "sluice/Tools/RemarksFlag.h"
#include "sluice/Tools/TraceFlags.h"

#include "mlir/Pass/PassManager.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace sluice;

/// Whether a flag asks for dumps, which a line of progress would garble.
static bool printsIR() {
  return any_of(cl::getRegisteredOptions(), [](const auto &entry) {
    const cl::Option &flag = *entry.second;
    return flag.getNumOccurrences() && flag.ArgStr.contains("print-");
  });
}

int main(int argc, char **argv) {
  InitLLVM llvm(argc, argv);
  exitCleanlyOnCrash();
  Project project = getSluiceProject();
  cl::OptionCategory own("Compiler options");
  PlanFlags planFlags(project, own);
  cl::opt<std::string> input(cl::Positional, cl::Required, cl::desc("INPUT"),
                             cl::cat(own));
  cl::opt<std::string> output(
      "o", cl::value_desc("file"), cl::cat(own),
      cl::desc("The artifact or checkpoint (default: the input's name with "
               ".sluice or .stopped.mlir)"));
  cl::list<std::string> sizes(
      claimFlag("size"), cl::value_desc("name=N|name=least..most"),
      cl::cat(own), cl::CommaSeparated,
      cl::desc("Fix or bound a symbolic size of an ONNX model"));
  cl::opt<std::string> tuning(
      claimFlag("tuning"), cl::value_desc("file"), cl::cat(own),
      cl::desc("Take kernels' configs from a file that sluice-tune wrote"));
  cl::opt<bool> verifyEach(
      claimFlag("verify-each"), cl::init(true), cl::cat(own),
      cl::desc("Run MLIR's verifier after each step (default)"));
  cl::opt<std::string> reproducer(
      claimFlag("reproducer"), cl::value_desc("file"), cl::cat(own),
      cl::desc("If a step fails or crashes, write a file that replays it"));
  cl::opt<std::string> command(
      claimFlag("bisect"), cl::value_desc("command"), cl::cat(own),
      cl::desc("Find the optional step that makes a shell command fail on the "
               "artifact $1"));
  cl::opt<std::string> kernelFolder(
      claimFlag("dump-kernels"), cl::value_desc("dir"), cl::cat(own),
      cl::desc("Write each kernel, with its strategy, config and assembly"));
  cl::opt<std::string> depfile(
      claimFlag("depfile"), cl::value_desc("file"), cl::cat(own),
      cl::desc("List the files that were read, for Make or Ninja"));
  cl::opt<bool> probe(
      claimFlag("probe"), cl::cat(own),
      cl::desc("Let sluice-run see the tensors that each dispatch returns"));
  cl::opt<bool> progress(
      claimFlag("progress"), cl::cat(own),
      cl::desc("Show progress (default: on a terminal, after a second)"));
  RemarksFlag remarks(own);
  TraceFlags traceFlags(own);
  mlir::registerAsmPrinterCLOptions();
  mlir::registerMLIRContextCLOptions();

  addVersionPrinter();
  cl::HideUnrelatedOptions(own);
  cl::ParseCommandLineOptions(
      argc, argv,
      "Compiles an ONNX model, or MLIR on tensors, into an artifact. MLIR's "
      "--mlir-* flags work too.\n");

  plan::Findings findings;
  CompileOptions options;
  options.input = input;
  options.output = output;
  options.plan = planFlags.read(argv[0], findings);
  if (output.empty() && !command.getNumOccurrences())
    options.output =
        input == "-"
            ? "-"
            : sys::path::stem(input).str() +
                  (options.plan.range.stop ? ".stopped.mlir" : ".sluice");
  options.sizes = sizes;
  options.tuning = tuning;
  options.verifyEach = verifyEach;
  options.trace = traceFlags.read();
  options.remarks = remarks.read();
  options.configure = mlir::applyPassManagerCLOptions;
  options.reproducer = reproducer;
  // It is written after the report, of which a reader may take only the start.
  if (!reproducer.empty())
    platform::ignoreClosedPipes();
  options.kernelFolder = kernelFolder;
  options.probe = probe;
  options.depfile = depfile;
  options.otherInputs = planFlags.getPlugins();
  if (progress)
    options.progressDelay = std::chrono::seconds(0);
  else if (!progress.getNumOccurrences() && errs().is_displayed() &&
           !printsIR())
    options.progressDelay = std::chrono::seconds(1);
  plan::printErrors(findings, errs());
  return findings.hasErrors() ||
         failed(command.getNumOccurrences()
                    ? bisect(project, options, command, outs(), errs())
                    : compile(project, options, errs()));
}
