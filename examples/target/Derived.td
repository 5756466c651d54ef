// The CPU target, with one step added and one taken out.

include "Sluice/Targets/CPU.td"

def MyCPU : DerivedTarget<"my-cpu", CPU, [
  InjectAt<PostVectorize, [LoopInvariantCodeMotion<>]>,
  Disable<"matmul/cse">
]>;
