// Finds the tiles that are whole although the tile around them is ragged.

#ifndef SLUICE_LIB_CODEGEN_WHOLETILES_H
#define SLUICE_LIB_CODEGEN_WHOLETILES_H

#include "mlir/IR/PatternMatch.h"

namespace sluice {

/// Folds `min(size, rest)` to `size` where the rest is a positive multiple of
/// it. Otherwise one short workgroup would make all register tiles take masks.
void populateWholeTilePatterns(mlir::RewritePatternSet &patterns);

} // namespace sluice

#endif // SLUICE_LIB_CODEGEN_WHOLETILES_H
