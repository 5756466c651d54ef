// From host functions that dispatch linked kernels to the artifact.

#ifndef SLUICE_PIPELINES_HOST_TD
#define SLUICE_PIPELINES_HOST_TD

include "Sluice/Sluice.td"

def HostProgram : Pipeline<"host", summary = "Assigns buffers and writes the artifact", steps = [
  Nest<"func.func", [
    Canonicalizer<>,
    SluiceCSE<>,
    GuardLoops<>,
    LowerAffinePass<>,
    SluiceConvertSCFToCF<>,
    BufferizeHost<>,
    ElideCopies<>,
    DropVariables<>,
    PlanBuffers<>
  ]>,
  Required<SerializeArtifact<>>
]>;

#endif // SLUICE_PIPELINES_HOST_TD
