// Makes registries and contexts for a project.

#include "sluice/Runner/Project.h"

#include "sluice/Runner/Planning.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/FileUtilities.h"

using namespace mlir;
using namespace sluice;

std::shared_ptr<Registry> Project::createRegistry() const {
  auto registry = std::make_shared<Registry>();
  linkHooks(registry->hooks, registerDialects);
  registerModel(*registry);
  return registry;
}

void Project::fillDialects(DialectRegistry &dialects,
                           std::shared_ptr<const Registry> registry) const {
  registerDialects(dialects);
  Registry::attach(std::move(registry), dialects);
}

OwningOpRef<ModuleOp> Project::read(StringRef path, llvm::SourceMgr &sources,
                                    MLIRContext &context) const {
  ParserConfig config(&context);
  if (readInput)
    return readInput(path, sources, config);
  std::string reason;
  std::unique_ptr<llvm::MemoryBuffer> file = openInputFile(path, &reason);
  if (!file) {
    emitError(UnknownLoc::get(&context), reason);
    return nullptr;
  }
  sources.AddNewSourceBuffer(std::move(file), SMLoc());
  return parseSourceFile<ModuleOp>(sources, config);
}
