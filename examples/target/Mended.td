// Mistake.td, mended: OnModule splits the nest on functions around the pass.

include "Sluice/Targets/CPU.td"

def MyCPU : DerivedTarget<"my-cpu", CPU, [
  InjectAt<PostVectorize, [OnModule<[SymbolDCE<>]>]>
]>;
