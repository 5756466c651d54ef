// The flags and the output of a verifier tool.

#include "sluice/Tools/Mains.h"

#include "sluice/Model/Report.h"
#include "sluice/Plan/Print.h"
#include "sluice/Runner/PlanJSON.h"
#include "sluice/Runner/Runner.h"
#include "sluice/Runner/Verify.h"
#include "sluice/Tools/PlanFlags.h"

#include "llvm/Support/InitLLVM.h"

using namespace llvm;
using namespace sluice;

namespace {
enum class Format : uint8_t { Text, JSON, MLIR, TD };
} // namespace

/// A plan in any format but JSON, unless that adds an error.
static std::string formatPlan(const plan::Plan &plan, Format format,
                              const Project &project, const Registry &registry,
                              plan::Findings &findings) {
  if (format == Format::Text)
    return plan::printOutline(plan, registry.model);
  if (findings.hasErrors())
    return "";
  if (format == Format::MLIR) {
    auto text = printAsPassPipeline(plan, registry.hooks, findings);
    return text ? *text + "\n" : "";
  }
  auto text = plan::printAsTD(plan, registry.model, project.tdInclude);
  if (!text)
    findings
        .error(
            "bad-flag", {},
            plan::quote(plan.target.name) +
                " selects pipelines or has stages, so it does not print as td")
        .note(plan.loc, "it is declared here");
  return text.value_or("");
}

int sluice::verifyMain(int argc, char **argv, const Project &project) {
  InitLLVM llvm(argc, argv);
  exitCleanlyOnCrash();
  cl::OptionCategory own("Verifier options");
  PlanFlags planFlags(project, own);
  cl::list<std::string> files(cl::Positional, cl::desc("[FILE.td]..."),
                              cl::cat(own));
  cl::opt<std::string> pipeline(
      claimFlag("pass-pipeline"), cl::value_desc("passes"),
      cl::desc("Check a pipeline in MLIR's syntax"), cl::cat(own));
  cl::opt<std::string> input(
      claimFlag("input"), cl::value_desc("file"),
      cl::desc("Start from the ops that this file holds"), cl::cat(own));
  cl::list<std::string> mustReach(
      claimFlag("must-reach"), cl::CommaSeparated,
      cl::value_desc("dialect,..."),
      cl::desc("The only dialects that may be left at the end"), cl::cat(own));
  cl::opt<bool> printPlan(claimFlag("print-plan"), cl::desc("Print each plan"),
                          cl::cat(own));
  cl::opt<Format> format(
      claimFlag("format"), cl::desc("The format of plans and diagnostics"),
      cl::cat(own),
      cl::values(
          clEnumValN(Format::Text, "text", "For people"),
          clEnumValN(Format::JSON, "json", "One object on standard output"),
          clEnumValN(Format::MLIR, "mlir",
                     "A plan as a --pass-pipeline string"),
          clEnumValN(Format::TD, "td", "A plan as a .td file")));
  cl::HideUnrelatedOptions(own);
  cl::ParseCommandLineOptions(argc, argv, "Checks pipelines before they run\n");

  plan::Findings findings;
  VerifyOptions options{planFlags.read(argv[0], findings), std::nullopt, input,
                        mustReach};
  append_range(options.plan.tdFiles, files);
  if (pipeline.getNumOccurrences())
    options.pipeline = pipeline;
  std::shared_ptr<Registry> registry = project.createRegistry();
  std::vector<plan::Plan> plans = verify(project, registry, options, findings);

  if (format == Format::JSON) {
    json::OStream json(outs(), /*IndentSize=*/2);
    json.object([&] {
      if (printPlan)
        writeSteps(plans, registry->model, json);
      plan::writeFindings(findings.all(), json);
    });
    outs() << "\n";
  } else {
    if (printPlan)
      for (const plan::Plan &plan : plans)
        outs() << formatPlan(plan, format, project, *registry, findings);
    outs().flush();
    plan::printFindings(findings.all(), errs());
  }
  return findings.hasErrors() ? 1 : 0;
}
