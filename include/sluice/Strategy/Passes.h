// Passes that apply a target's options, strategies and config rules.

#ifndef SLUICE_STRATEGY_PASSES_H
#define SLUICE_STRATEGY_PASSES_H

#include "mlir/Pass/Pass.h"

namespace sluice {

class KernelOp;
struct Registry;

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "sluice/Strategy/Passes.h.inc"

/// Adds the properties of a root op that td/Sluice/Tensor/Kernels.td declares.
void registerOpProperties(Registry &registry);

/// Why a kernel that has no pipeline yet will get its strategy and its config,
/// in a few sentences.
std::vector<std::string> explainStrategy(KernelOp kernel);

} // namespace sluice

#endif // SLUICE_STRATEGY_PASSES_H
