// Makes everything that a plan may name known to MLIR.

#ifndef SLUICE_COMPILER_REGISTRATION_H
#define SLUICE_COMPILER_REGISTRATION_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace sluice {

/// Adds Sluice's dialect and upstream's, with their external models.
void registerDialects(mlir::DialectRegistry &registry);

/// Adds Sluice's passes and upstream's to MLIR's pass registry, once.
void registerPasses();

} // namespace sluice

#endif // SLUICE_COMPILER_REGISTRATION_H
