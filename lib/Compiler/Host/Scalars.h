// The scalar types and ops that a host program has, and their encodings.

#ifndef SLUICE_LIB_COMPILER_HOST_SCALARS_H
#define SLUICE_LIB_COMPILER_HOST_SCALARS_H

#include "sluice/Serialization/Bytecode.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

#include <optional>

namespace sluice::host {

/// The bits of a scalar type, or 0 if it does not fit a register.
unsigned getWidth(mlir::Type type);

/// The head of the one instruction that does a scalar op's work, if there is
/// one. It takes the op's result and then its operands.
std::optional<format::Head> getInstruction(mlir::Operation *op);

/// The head of the instruction that fails unless a comparison holds.
format::Head getCheck(mlir::arith::CmpIPredicate predicate);

} // namespace sluice::host

#endif // SLUICE_LIB_COMPILER_HOST_SCALARS_H
