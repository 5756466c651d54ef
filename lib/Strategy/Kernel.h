// What the strategy passes need to know of a kernel.

#ifndef SLUICE_LIB_STRATEGY_KERNEL_H
#define SLUICE_LIB_STRATEGY_KERNEL_H

#include "sluice/Config/Registry.h"
#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace sluice {

/// A kernel, with its root op and its target.
struct KernelView {
  const Registry &registry;
  mlir::linalg::LinalgOp root;
  TargetAttr target;
  /// The target's options.
  plan::Settings options;

  /// Fails, with an error, if the kernel has no root or no declared target.
  static mlir::FailureOr<KernelView> get(KernelOp kernel);

  llvm::StringRef getTargetName() const { return target.getName().getValue(); }
  /// The pipelines that the target may select.
  std::vector<const plan::PipelineDecl *> getPipelines() const;
  const plan::PipelineDecl *findPipeline(llvm::StringRef name) const;
};

/// The kinds of the kernels that an input will probably be cut into.
std::optional<std::vector<plan::Settings>>
foreseeKernels(mlir::Operation *input);

} // namespace sluice

#endif // SLUICE_LIB_STRATEGY_KERNEL_H
