// Contracts of the CPU target's own passes, and of the LLVM back end.

#ifndef SLUICE_CONTRACTS_CPU_TD
#define SLUICE_CONTRACTS_CPU_TD

include "Sluice/Contracts/Kernels.td"

def : ReworksGenerics<"sluice-cpu-channels-last", rarely = "tensor.pad<tensor> tensor.yield<!tensor>">;
def : ReworksGenerics<"sluice-cpu-winograd",
                      rarely = "tensor.{insert_slice,pad}<tensor> tensor.yield<!tensor>">;

def : ReworksGenerics<"sluice-cpu-merge-columns">;
def : ReworksGenerics<"sluice-cpu-group-factors", rarely = "tensor.pad<tensor> tensor.yield<!tensor>">;
def : Contract<"sluice-cpu-fuse-attention", [Rewrites<"linalg.generic<tensor>">]>;
def : Contract<"sluice-cpu-pad-in-place", [Rewrites<"tensor.pad">]>;

def : Contract<"sluice-cpu-redirect-pads", [
  Rewrites<"scf.for<!tensor>",
           rarely = "arith.select<memref> memref.{cast,get_global,load,subview} ../memref.global">
]>;
def : Contract<"sluice-cpu-unroll-sums", [Rewrites<"scf.for<!tensor>">]>;
def : Contract<"sluice-cpu-multiply-groups", [
  Rewrites<"arith.*", rarely = "arith.addi<vector> llvm.call_intrinsic<vector> vector.{bitcast,broadcast}<vector>">
]>;

def : Contract<"sluice-cpu-pack-operands", [
  Needs<HasTargets, "linalg.generic">,
  Rewrites<"linalg.generic<tensor>", rarely = !strconcat("linalg.{pack,unpack}<tensor>", Reworked)>
]>;

foreach what = ["panels", "rows"] in
def : Contract<"sluice-cpu-prefetch-" # what, [
  Rewrites<"vector.*<memref>", rarely = "affine.apply arith.* memref.*">
]>;

def : Contract<"sluice-cpu-bypass-masks", [
  Rewrites<"vector.{maskedload,maskedstore}",
           may = "arith.{andi,cmpi,constant}<!tensor> scf.{if,yield}<!tensor> vector.{load,store}">
]>;

def : Contract<"sluice-cpu-convert-to-llvm", [
  Needs<HasInterfaces>,
  WithOps<"cf.assert", [Rejects<"scf.*", "an assertion cannot return from inside a region">]>,
  Rejects<"memref.{alloc,dealloc}", "a kernel cannot call the C library">,
  Rejects<!strconcat("arith.remf math.* -", MathInstructions, " -", OptionalMathInstructions),
          "a kernel cannot call the math library">,
  Accepts<"builtin.* cf.* func.{func,return} index.* llvm.* math.* ub.* arith.*<!tensor> scf.*<!tensor> "
          "memref.* -memref.{collapse_shape,expand_shape,realloc,subview} "
          "sluice.{buffer,scalar,scratch,workgroup_id} "
          "vector.* -vector.{contract,mask,multi_reduction,outerproduct,transfer_*,transpose}",
          "it has no conversion to the LLVM dialect">,
  Rewrites<"memref.copy", rarely = "../llvm.func">,
  Lowers<"memref.global", to = "llvm.mlir.global">,
  Lowers<"* -builtin.module -func.func -llvm.*", may = "llvm.*">,
  Becomes<"func.func", "llvm.func">
]>;

// With only some of its steps, it leaves a listing for another run to take up.
def : Contract<"sluice-llvm-emit-object", [
  Accepts<"builtin.module llvm.* sluice.listing", "it translates the LLVM dialect">,
  Lowers<"builtin.module", rarely = "builtin.module/sluice.listing">
]>;

def : Contract<"sluice-cpu-link", [
  Rejects<"sluice.kernel/builtin.module", "each kernel must be an object">,
  Rewrites<"sluice.variant">,
  Establishes<IsLinked>
]>;

#endif // SLUICE_CONTRACTS_CPU_TD
