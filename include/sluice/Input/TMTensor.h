// The ops of torch-mlir's `tm_tensor` dialect that Sluice reads.

#ifndef SLUICE_INPUT_TMTENSOR_H
#define SLUICE_INPUT_TMTENSOR_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "sluice/Input/TMTensorDialect.h.inc"

#define GET_OP_CLASSES
#include "sluice/Input/TMTensorOps.h.inc"

#endif // SLUICE_INPUT_TMTENSOR_H
