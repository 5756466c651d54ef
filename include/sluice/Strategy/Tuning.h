// Carries a tuning file in a module, from where `sluice-select-strategy` takes
// it. Checkpoints and reproducers thus keep it.

#ifndef SLUICE_STRATEGY_TUNING_H
#define SLUICE_STRATEGY_TUNING_H

#include "sluice/Config/ConfigAttr.h"
#include "sluice/Dialect/Dialect.h"
#include "sluice/Strategy/TuningFile.h"

#include "llvm/ADT/SetVector.h"

#include <mutex>

namespace llvm {
class SourceMgr;
} // namespace llvm
namespace mlir {
class PassManager;
} // namespace mlir

namespace sluice {

inline constexpr llvm::StringLiteral kSelectStrategyFlag =
    "sluice-select-strategy";

/// On a kernel whose config is from a tuning file: the location of its entry.
inline constexpr llvm::StringLiteral kTunedName = "sluice.tuned";

/// Reads a file, and adds its text to `sources` for diagnostics to quote.
mlir::FailureOr<TuningFile> readTuningFile(llvm::StringRef path,
                                           llvm::SourceMgr &sources,
                                           mlir::MLIRContext *context);

/// Parses the file's configs, and puts them in place of the module's earlier
/// tuning. `path` is for locations.
mlir::LogicalResult attachTuning(const TuningFile &file, llvm::StringRef path,
                                 mlir::ModuleOp module);

/// In a kernel or its function: the op whose config a strategy chooses, or
/// null.
mlir::Operation *getRoot(mlir::Operation *kernel);

/// Names the work of a kernel that has a root: its loops, types, indexing and
/// scalar ops. Names, locations, constants' values and configs do not count.
std::string getTuningKey(KernelOp kernel);

/// Whether a config keeps the declared rules on a kernel's root and target.
bool keepsRules(KernelOp kernel, DeclaredConfigAttr config);

/// Learns which entries of a module's tuning a run of passes takes.
class TuningUse {
public:
  void watch(mlir::PassManager &manager, mlir::ModuleOp module);

  /// Warns of the others. A run in which no strategy was selected draws a
  /// warning only if `isLastChance`.
  void warnOfUnused(bool isLastChance) const;

private:
  struct Watcher;

  mlir::ArrayAttr entries;
  std::mutex mutex;
  llvm::SetVector<TargetAttr> targets;
  llvm::DenseSet<mlir::Attribute> taken;
};

} // namespace sluice

#endif // SLUICE_STRATEGY_TUNING_H
