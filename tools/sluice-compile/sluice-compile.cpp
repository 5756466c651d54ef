// sluice-compile: compiles a file of MLIR into an artifact.

#include "sluice/Compiler/Compile.h"
#include "sluice/Compiler/Registration.h"
#include "sluice/Model/Report.h"
#include "sluice/Tools/PlanFlags.h"
#include "sluice/Tools/TraceFlags.h"

#include "mlir/Pass/PassManager.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace sluice;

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
      cl::desc("The artifact (default: the input's name with .sluice)"));
  cl::opt<bool> verifyEach(
      claimFlag("verify-each"), cl::init(true), cl::cat(own),
      cl::desc("Run MLIR's verifier after each step (default)"));
  TraceFlags traceFlags(own);
  mlir::registerAsmPrinterCLOptions();
  mlir::registerMLIRContextCLOptions();

  cl::HideUnrelatedOptions(own);
  cl::ParseCommandLineOptions(
      argc, argv,
      "Compiles MLIR on tensors into an artifact. MLIR's "
      "--mlir-* flags work too.\n");

  plan::Findings findings;
  CompileOptions options;
  options.input = input;
  options.output = output;
  if (output.empty())
    options.output =
        input == "-" ? "-" : sys::path::stem(input).str() + ".sluice";
  options.plan = planFlags.read(argv[0], findings);
  options.verifyEach = verifyEach;
  options.trace = traceFlags.read();
  options.configure = mlir::applyPassManagerCLOptions;
  plan::printErrors(findings, errs());
  return findings.hasErrors() || failed(compile(project, options, errs()));
}
