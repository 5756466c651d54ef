// The flags and the output of a verifier tool.

#include "sluice/Tools/Mains.h"

#include "Explain.h"
#include "LSP/Server.h"
#include "Sarif.h"
#include "SubjectFlags.h"
#include "ToolFlags.h"
#include "WarningFlags.h"

#include "sluice/Model/Report.h"
#include "sluice/Model/Serialization.h"
#include "sluice/Runner/PlanJSON.h"
#include "sluice/Runner/PlanPrinter.h"
#include "sluice/Support/Version.h"
#include "sluice/Tools/PlanFlags.h"

#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace sluice;
using Format = PlanPrinter::Format;

int sluice::verifyMain(int argc, char **argv, const Project &project) {
  InitLLVM llvm(argc, argv);
  exitCleanlyOnCrash();
  cl::OptionCategory own("Verifier options");
  PlanFlags planFlags(project, own);
  SubjectFlags subjectFlags(own);
  cl::list<std::string> mustReach(
      claimFlag("must-reach"), cl::CommaSeparated,
      cl::value_desc("dialect,..."),
      cl::desc("The only dialects that may be left at the end"), cl::cat(own));
  cl::opt<bool> fix(claimFlag("fix"), cl::cat(own),
                    cl::desc("Print the pipeline, or a patch, with the "
                             "smallest edit that mends it"));
  cl::opt<bool> printPlan(claimFlag("print-plan"), cl::desc("Print each plan"),
                          cl::cat(own));
  cl::list<std::string> compared(
      claimFlag("diff"), cl::ValueOptional, cl::CommaSeparated,
      cl::value_desc("pipeline,pipeline"), cl::cat(own),
      cl::desc("Compare two targets or pipelines, or show what the edits or a "
               "derived target change"));
  cl::opt<std::string> explain(
      claimFlag("explain"), cl::ValueOptional, cl::value_desc("code"),
      cl::desc("Explain a code, or list them all"), cl::cat(own));
  cl::opt<Format> format(
      claimFlag("format"), cl::desc("The format of plans and diagnostics"),
      cl::cat(own),
      cl::values(
          clEnumValN(Format::Text, "text", "For people"),
          clEnumValN(Format::JSON, "json", "One object on standard output"),
          clEnumValN(Format::SARIF, "sarif", "Diagnostics as SARIF 2.1.0"),
          clEnumValN(Format::MLIR, "mlir",
                     "A plan as a --pass-pipeline string"),
          clEnumValN(Format::Dot, "dot", "A plan as a Graphviz drawing"),
          clEnumValN(Format::TD, "td", "A plan as a .td file")));
  cl::opt<bool> lsp(claimFlag("lsp"), cl::cat(own),
                    cl::desc("Serve an editor on standard input and output"));
  // Editors' clients add this flag to a server's command.
  cl::opt<bool> stdio(claimFlag("stdio"), cl::Hidden, cl::cat(own));
  WarningFlags warningFlags(own);
  ToolFlags toolFlags(own);
  addVersionPrinter();
  cl::HideUnrelatedOptions(own);

  plan::Findings findings;
  subjectFlags.parse(argc, argv,
                     "Checks pipelines before they run. It takes the command "
                     "line of mlir-opt too.\n",
                     findings);
  if (explain.getNumOccurrences()) {
    printExplanation(explain, format == Format::JSON, findings);
    plan::printErrors(findings, errs());
    return findings.hasErrors() ? 1 : 0;
  }
  bool diff = compared.getNumOccurrences();
  if (diff && format != Format::Text)
    findings.error("bad-flag", {}, "--diff prints only as text");
  VerifyOptions options{planFlags.read(argv[0], findings), {}, {}, mustReach};
  subjectFlags.read(options, findings);
  options.trial.tool = toolFlags.read(findings);
  if (toolFlags.isGiven() && !options.trial.tool)
    options.run = options.plan.audit = false;
  if (options.pipelines.size() > 1 && !diff)
    findings.error("bad-flag", {},
                   "only --diff takes a second --pass-pipeline");
  if (options.passFlags && !options.pipelines.empty())
    findings.error("bad-flag", options.passFlags->flags.front().loc,
                   "give passes as flags or in --pass-pipeline, not both");
  if (printPlan && format == Format::SARIF)
    findings.error("bad-flag", {}, "SARIF holds diagnostics, and no plan");
  if (lsp) {
    auto adjust = [&](plan::Findings &found) { warningFlags.apply(found); };
    return serveLSP(project, options, adjust, findings) ? 0 : 1;
  }
  std::set<std::string> left;
  options.dialectsLeft = &left;
  std::vector<std::string> names = compared;
  llvm::erase(names, "");
  // The flags' edits name steps of the plan that the targets share.
  options.keepApart = diff && options.plan.edits.empty();
  std::shared_ptr<Registry> registry = project.createRegistry();
  // The process ends with this function, and freeing the model takes a while.
  BuryPointer(std::make_unique<std::shared_ptr<Registry>>(registry));
  options.fix = fix;
  std::optional<Fixed> fixed;
  std::vector<plan::Plan> plans =
      verify(project, registry, options, findings, &fixed);
  warningFlags.apply(findings);

  if (format == Format::JSON) {
    json::OStream json(outs(), /*IndentSize=*/2);
    json.object([&] {
      if (printPlan)
        writeSteps(plans, registry->model, json);
      if (fixed && !fixed->pipeline.empty())
        json.attribute("fixed", plan::toUTF8(fixed->pipeline));
      if (fixed && !fixed->patch.empty())
        json.attribute("patch", plan::toUTF8(fixed->patch));
      plan::writeFindings(findings.all(), json);
      if (!left.empty())
        json.attribute("left", json::Array(map_range(left, plan::toUTF8)));
    });
    outs() << "\n";
  } else if (format == Format::SARIF) {
    printSarif(findings.all(), sys::path::stem(argv[0]), options.plan.load,
               outs());
  } else {
    PlanPrinter printer{project, *registry, options, findings};
    if (printPlan)
      for (const plan::Plan &plan : plans)
        outs() << printer.print(plan, format);
    if (diff)
      outs() << printDifferences(plans, names, *registry, options, findings);
    if (!left.empty() && !printPlan && !diff)
      outs() << "dialects left at the end: " << join(left, ", ") << "\n";
    outs().flush();
    plan::printFindings(findings.all(), errs());
    if (fixed)
      outs() << fixed->text;
  }
  return findings.hasErrors() ? 1 : 0;
}
