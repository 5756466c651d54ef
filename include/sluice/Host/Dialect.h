// The `sluice_host` dialect: the buffers, checks and dispatches of host code.

#ifndef SLUICE_HOST_DIALECT_H
#define SLUICE_HOST_DIALECT_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "sluice/Host/Dialect.h.inc"

#define GET_TYPEDEF_CLASSES
#include "sluice/Host/Types.h.inc"

#define GET_OP_CLASSES
#include "sluice/Host/Ops.h.inc"

#endif // SLUICE_HOST_DIALECT_H
