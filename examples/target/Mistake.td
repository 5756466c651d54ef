// A mistake for sluice-verify to find: symbol-dce runs on a module, but the point is on functions.

include "Sluice/Targets/CPU.td"

def MyCPU : DerivedTarget<"my-cpu", CPU, [
  InjectAt<PostVectorize, [SymbolDCE<>]>
]>;
