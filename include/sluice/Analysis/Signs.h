// How a function's signature keeps its signs once all integers are signless.

#ifndef SLUICE_ANALYSIS_SIGNS_H
#define SLUICE_ANALYSIS_SIGNS_H

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace sluice {

/// Marks the unsigned arguments and results of a public function, quantized
/// ones too, with the attribute `sluice.unsigned`.
void markUnsigned(mlir::FunctionOpInterface function);

/// Likewise, for a function that is already signless, by its declared type.
void markUnsignedAs(mlir::FunctionOpInterface function,
                    mlir::FunctionType declared);

/// The type of `function` as its callers see it, in which the marked integers
/// are unsigned.
mlir::FunctionType getDeclaredType(mlir::FunctionOpInterface function);

} // namespace sluice

#endif // SLUICE_ANALYSIS_SIGNS_H
