// The places of the back end's points are declared, and may depend on the architecture.

// RUN: sluice-verify --print-plan --target=cpu:triple=aarch64-linux-gnu | FileCheck %s --check-prefix=ARM
// ARM:      machine-outliner
// ARM:      post-bb-sections [point]
// ARM-NEXT: aarch64-sls-hardening

// RUN: sluice-verify %s --print-plan --target=own:triple=x86_64-linux-gnu | FileCheck %s
// CHECK:      mine/virtregrewriter
// CHECK-NEXT: mine/allocated [point]
// CHECK-NEXT: mine/allocated/machine-cp

include "Sluice/Targets/CPU.td"

def Allocated : InjectionPoint<"allocated", "On each machine function, with registers assigned">;
def OwnBackEnd : BackEnd<[
  PlaceBefore<Allocated, ["aarch64-copyelim"]>,
  PlaceAfter<Allocated, ["greedy", "virtregrewriter"]>
]>;

def Own : DerivedTarget<"own", CPU, [
  Replace<"cpu/llvm", [Labelled<"mine", CompileWithLLVM<CleanUpLLVMIR, OwnBackEnd>>]>,
  InjectAt<Allocated, [MachinePass<"machine-cp">]>
]>;
