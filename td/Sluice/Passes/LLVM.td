// The passes that take a kernel in the LLVM dialect to machine code.

#ifndef SLUICE_PASSES_LLVM_TD
#define SLUICE_PASSES_LLVM_TD

include "mlir/Pass/PassBase.td"

def LLVMEmitObject : Pass<"sluice-llvm-emit-object", "::sluice::KernelOp"> {
  let summary = "Compiles a kernel in the LLVM dialect to an object file";
  let description = [{
    Translates the kernel's module to LLVM IR, runs LLVM's passes on it, and replaces it with the
    kernel's `object`. The target's options `triple`, `cpu` and `features` choose the back end.
  }];
  let options = [
    Option<"irPipeline", "ir-pipeline", "std::string",
           [{"function(sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,loop-mssa(loop-rotate,licm),early-cse<memssa>,simplifycfg),always-inline"}],
           "The LLVM IR passes, as `opt -passes` takes them">
  ];
}

#endif // SLUICE_PASSES_LLVM_TD
