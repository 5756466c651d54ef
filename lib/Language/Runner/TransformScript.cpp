// The pass that applies a script of the transform dialect, and its check.

#include "TransformScript.h"

#include "sluice/Runner/Project.h"
#include "sluice/Runner/Summarize.h"
#include "sluice/Support/SourceText.h"

#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/IR/TransformOps.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/Pass.h"
#include "llvm/Support/FileSystem.h"

#include <mutex>

using namespace mlir;
using namespace sluice;
using plan::quote;
using transform::NamedSequenceOp;

namespace {

/// A parsed script. Applying it changes nothing in it, so threads share it.
struct Script {
  /// Sets `entry`, or emits an error.
  void load(const std::string &file, StringRef entryPoint,
            MLIRContext &context) {
    Location nowhere = UnknownLoc::get(&context);
    if (!llvm::sys::fs::is_regular_file(file))
      return void(emitError(nowhere) << "there is no such file");
    TextOrError text = openModuleFile(file);
    if (!text)
      return void(emitError(nowhere) << toString(text.takeError()));
    auto sources = std::make_shared<llvm::SourceMgr>();
    sources->AddNewSourceBuffer(std::move(*text), SMLoc());
    module = parseSourceFile<ModuleOp>(sources, &context);
    if (!module)
      return;

    NamedSequenceOp found;
    std::vector<std::string> names;
    module->walk([&](NamedSequenceOp sequence) {
      names.push_back(sequence.getSymName().str());
      if (!found && sequence.getSymName() == entryPoint)
        found = sequence;
    });
    if (!found)
      emitError(nowhere) << "it has no named sequence " << quote(entryPoint)
                         << (names.empty() ? ""
                                           : ", only " + plan::quoteAll(names));
    else if (found.isExternal() || found.getNumArguments() != 1 ||
             !isa<transform::TransformHandleTypeInterface>(
                 found.getArgumentTypes()[0]))
      emitError(found.getLoc()) << quote(entryPoint)
                                << " must have a body, and take one handle: "
                                   "that of the op it runs on";
    else
      entry = found;
  }

  OwningOpRef<ModuleOp> module;
  NamedSequenceOp entry;
};

/// Holds no lock while it loads: MLIR's verifier waits for the thread pool, and
/// may meanwhile run this pass on another op.
class SharedScript {
public:
  const Script &get(const std::string &file, StringRef entryPoint,
                    MLIRContext &context) {
    if (std::scoped_lock lock(mutex); script)
      return *script;
    auto loaded = std::make_unique<Script>();
    loaded->load(file, entryPoint, context);
    std::scoped_lock lock(mutex);
    if (!script)
      script = std::move(loaded);
    return *script;
  }

private:
  std::mutex mutex;
  std::unique_ptr<Script> script;
};

class TransformScript : public PassWrapper<TransformScript, OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TransformScript)

  TransformScript() = default;
  TransformScript(const TransformScript &other)
      : PassWrapper(other), script(other.script) {}

  StringRef getArgument() const override { return plan::kTransformScriptFlag; }
  StringRef getName() const override { return "TransformScript"; }
  StringRef getDescription() const override {
    return "Apply a script of the transform dialect";
  }

  /// A script may name any dialect, and none can be loaded once passes run.
  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<transform::TransformDialect>();
    registry.addExtension(+[](MLIRContext *context, BuiltinDialect *) {
      context->loadAllAvailableDialects();
    });
  }

  void runOnOperation() override {
    NamedSequenceOp entry = script->get(file, entryPoint, getContext()).entry;
    if (!entry) {
      emitError(getOperation()->getLoc())
          << "cannot use the script " << quote(file.getValue());
      return signalPassFailure();
    }
    if (failed(transform::applyTransforms(
            getOperation(), cast<transform::TransformOpInterface>(*entry), {},
            transform::TransformOptions(),
            /*enforceToplevelTransformOp=*/false)))
      signalPassFailure();
  }

private:
  Option<std::string> file{*this, "file",
                           llvm::cl::desc("The file that holds the script")};
  Option<std::string> entryPoint{*this, "entry-point",
                                 llvm::cl::init(kDefaultEntryPoint),
                                 llvm::cl::desc("The named sequence to apply")};
  /// Shared with the clones that threads run.
  std::shared_ptr<SharedScript> script = std::make_shared<SharedScript>();
};

} // namespace

void sluice::registerTransformScript() {
  registerPass([] { return std::make_unique<TransformScript>(); });
}

void sluice::checkTransformScript(const plan::Step &step,
                                  const plan::Model &model,
                                  MLIRContext &context,
                                  plan::Findings &findings) {
  std::string file = step.getOption("file");
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    if (diagnostic.getSeverity() != DiagnosticSeverity::Error)
      return;
    plan::Finding &finding = findings.error(
        "bad-script", step.loc,
        "cannot use the script " + quote(file) + ": " + diagnostic.str());
    if (auto place = diagnostic.getLocation()->findInstanceOf<FileLineColLoc>();
        place && place.getLine() > 0)
      finding.note(
          {place.getFilename().str(), place.getLine(), place.getColumn()},
          "the mistake is here");
  });
  context.loadDialect<transform::TransformDialect>();
  const std::string *entryPoint = step.findOption("entry-point");
  Script().load(file, entryPoint ? *entryPoint : kDefaultEntryPoint, context);

  if (const auto *own = std::get_if<plan::contracts::Contract>(&step.details)) {
    plan::contracts::ContractSet set;
    set.tags = model.contracts.tags;
    set.contracts[own->name] = *own;
    checkContractOps(set, getOpSetTexts(model.contracts), context, findings);
  }
}
