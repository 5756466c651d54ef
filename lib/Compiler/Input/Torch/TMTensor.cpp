// Registers the `tm_tensor` dialect.

#include "sluice/Input/TMTensor.h"

#include "mlir/IR/Builders.h"

#include "sluice/Input/TMTensorDialect.cpp.inc"

#define GET_OP_CLASSES
#include "sluice/Input/TMTensorOps.cpp.inc"

void sluice::tm_tensor::TMTensorDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "sluice/Input/TMTensorOps.cpp.inc"
      >();
}
