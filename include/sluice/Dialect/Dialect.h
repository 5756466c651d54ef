// The `sluice` dialect: executables, variants, kernels and dispatches.

#ifndef SLUICE_DIALECT_DIALECT_H
#define SLUICE_DIALECT_DIALECT_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "sluice/Dialect/Dialect.h.inc"

#define GET_ATTRDEF_CLASSES
#include "sluice/Dialect/Attributes.h.inc"

#define GET_OP_CLASSES
#include "sluice/Dialect/Ops.h.inc"

#endif // SLUICE_DIALECT_DIALECT_H
