// The stage that takes a kernel from the LLVM dialect to an object, for any target that uses LLVM.

#ifndef SLUICE_TARGETS_LLVM_TD
#define SLUICE_TARGETS_LLVM_TD

include "Sluice/Sluice.td"

def PostLLVMOptimize : InjectionPoint<"post-llvm-optimize", "On the LLVM module, before the back end">;

// The back end's list of passes holds these three.
def PreISel : InjectionPoint<"pre-isel", "On each LLVM function, just before instructions are selected">;
def PreEmit : InjectionPoint<"pre-emit",
    "On each machine function, with registers assigned and blocks placed">;
def PostBBSections : InjectionPoint<"post-bb-sections",
    "On each machine function, once its blocks have their sections">;

// Every pass that LLVM's back end for the target runs, down to the object file.
def BackEndPasses : Placeholder<"back-end">;

// Runs on a `sluice.kernel`: these LLVM IR passes, then the back end. They may be `LLVMPass`es in
// nests, or text such as Passes<"default<O2>">.
class CompileWithLLVM<list<Step> irSteps> : Stage<"llvm", LLVMEmitObject<>,
    !listconcat(irSteps, [At<PostLLVMOptimize>, BackEndPasses])> {
  let label = "llvm";
}

// For kernels that are vectorized and unrolled already. Inlining comes last because the entry point
// has no `noalias` arguments, and the back end does strength reduction.
defvar CleanUpLLVMIR = [
  Nest<"function", [
    LLVMPass<"sroa">,
    LLVMPass<"early-cse">,
    LLVMPass<"simplifycfg">,
    LLVMPass<"instcombine<no-verify-fixpoint>">,
    Nest<"loop-mssa", [LLVMPass<"loop-rotate">, LLVMPass<"licm">]>,
    LLVMPass<"early-cse<memssa>">,
    LLVMPass<"simplifycfg">
  ]>,
  LLVMPass<"always-inline">
];

#endif // SLUICE_TARGETS_LLVM_TD
