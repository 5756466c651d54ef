// From tensors in their final layouts to a kernel for each target.

#ifndef SLUICE_PIPELINES_DISPATCH_TD
#define SLUICE_PIPELINES_DISPATCH_TD

include "Sluice/Sluice.td"

def FormKernels : Pipeline<"dispatch", summary = "Cuts the program into kernels", steps = [
  FormDispatches<>,
  MergeExecutables<>,
  MaterializeInterfaces<>
]>;

#endif // SLUICE_PIPELINES_DISPATCH_TD
