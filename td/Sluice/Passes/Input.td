// The passes of the front end. Pipelines/FrontEnd.td puts them in order.

#ifndef SLUICE_PASSES_INPUT_TD
#define SLUICE_PASSES_INPUT_TD

include "mlir/Pass/PassBase.td"

def CheckInput : Pass<"sluice-check-input", "::mlir::ModuleOp"> {
  let summary = "Refuse what Sluice does not compile, at the op";
  let description = [{
    Reports ops of other dialects, unsupported types, constants without data, calls that cannot be
    inlined, tensors past the limits of rank and size, and a module without a public function.
    Changes nothing.
  }];
}

#endif // SLUICE_PASSES_INPUT_TD
