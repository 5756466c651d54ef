// From a kernel on tensors to one on buffers.

#ifndef SLUICE_PIPELINES_BUFFERIZE_TD
#define SLUICE_PIPELINES_BUFFERIZE_TD

include "Sluice/Language.td"

def Bufferize : Pipeline<"bufferize", summary = "Gives each tensor of a kernel a buffer", steps = [
  OneShotBufferizePass<>,
  // A tile that was computed in place is left with a copy onto itself, which takes all three to see.
  Nest<"func.func", [Canonicalizer<>, CSE<>, Canonicalizer<>]>
]>;

#endif // SLUICE_PIPELINES_BUFFERIZE_TD
