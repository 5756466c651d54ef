// The project's dialect, its config attribute, and what its tools link in.

#ifndef HORNER_HORNER_H
#define HORNER_HORNER_H

#include "sluice/Config/ConfigAttr.h"
#include "sluice/Runner/Project.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "Dialect.h.inc"
#include "Interfaces.h.inc"
#define GET_OP_CLASSES
#include "Ops.h.inc"

namespace horner {

/// Every config that is written `#horner.name<...>`.
class ConfigAttr : public sluice::ConfigAttrBase<ConfigAttr> {
public:
  using ConfigAttrBase::ConfigAttrBase;
  static constexpr llvm::StringLiteral name = "horner.config";
};

void registerPasses();
sluice::Project getProject();

} // namespace horner

#endif // HORNER_HORNER_H
