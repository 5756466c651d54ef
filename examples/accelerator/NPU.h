// The accelerator's dialect and passes.

#ifndef NPU_NPU_H
#define NPU_NPU_H

#include "sluice/Dialect/Dialect.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/Pass.h"

#include "Dialect.h.inc"
#define GET_OP_CLASSES
#include "Ops.h.inc"

namespace npu {

/// The position of one of the vector unit's functions, if it has it.
std::optional<uint32_t> findFunction(llvm::StringRef name);

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "Passes.h.inc"

} // namespace npu

#endif // NPU_NPU_H
