// Contracts of the CUDA target's own passes.

#ifndef SLUICE_CONTRACTS_CUDA_TD
#define SLUICE_CONTRACTS_CUDA_TD

include "Sluice/Contracts/MMA.td"

def : Contract<"sluice-cuda-convert-to-llvm", [
  Needs<HasFlatBuffers>,
  Rejects<!strconcat("arith.remf math.* -", MathInstructions, " -", OptionalMathInstructions),
          "a kernel cannot call libdevice">,
  Accepts<"builtin.module cf.assert func.{func,return} index.* math.* ub.* arith.*<!tensor> "
          "gpu.{barrier,block_id,shuffle,subgroup_id,thread_id} scf.{condition,for,if,while,yield}<!tensor> "
          "memref.{alloca,load,store,view} sluice.{buffer,scalar,scratch,workgroup_id} sluice_mma.* "
          "vector.{broadcast,extract,from_elements,insert,load,store}",
          "it has no conversion to the LLVM dialect">,
  Rewrites<"memref.alloca", rarely = "../llvm.mlir.global">,
  Lowers<"* -builtin.module -func.func -llvm.*", may = "llvm.*">,
  Becomes<"func.func", "llvm.func">
]>;

def : Contract<"sluice-cuda-link", [
  Rejects<"sluice.kernel/builtin.module", "each kernel must be PTX">,
  Rewrites<"sluice.variant">,
  Establishes<IsLinked>
]>;

#endif // SLUICE_CONTRACTS_CUDA_TD
