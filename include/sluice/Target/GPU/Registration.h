// Makes what all GPU targets share known.

#ifndef SLUICE_TARGET_GPU_REGISTRATION_H
#define SLUICE_TARGET_GPU_REGISTRATION_H

namespace sluice {

struct Registry;

/// Adds its passes to MLIR's pass registry.
void registerGPUTargetPasses();

/// Adds the C++ that its .td files name.
void registerGPUTargetHooks(Registry &registry);

} // namespace sluice

#endif // SLUICE_TARGET_GPU_REGISTRATION_H
