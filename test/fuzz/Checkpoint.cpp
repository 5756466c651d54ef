// Checkpoints and reproducers, through the reader of all input. No dialect is
// registered, so their ops are in the generic form.

#include "Fuzz.h"

#include "sluice/Input/Reader.h"
#include "sluice/Runner/Checkpoint.h"

#include "mlir/IR/Diagnostics.h"

#include <sys/mman.h>
#include <unistd.h>

using namespace sluice;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // Bytecode is read by MLIR alone.
  if (llvm::StringRef(reinterpret_cast<const char *>(data), size)
          .starts_with("ML\xEFR"))
    return -1;
  static const int file = memfd_create("checkpoint", 0);
  fuzz::require(ftruncate(file, 0) == 0 &&
                    pwrite(file, data, size, 0) == ssize_t(size),
                "the input can be written");
  std::string path = "/proc/self/fd/" + std::to_string(file);

  plan::Findings findings;
  readReplay(path, findings);

  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  bool hasSaidWhy = false;
  mlir::ScopedDiagnosticHandler handler(&context, [&](mlir::Diagnostic &) {
    hasSaidWhy = true;
    return mlir::success();
  });
  Project project;
  project.readInput = [](auto &&...given) { return readInput(given...); };
  llvm::SourceMgr sources;
  fuzz::require(readModule(project, path, sources, context).module ||
                    hasSaidWhy,
                "a refusal says why");
  return 0;
}
