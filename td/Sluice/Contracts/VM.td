// Contracts of the VM target's own passes.

#ifndef SLUICE_CONTRACTS_VM_TD
#define SLUICE_CONTRACTS_VM_TD

include "Sluice/Contracts/Kernels.td"

def : Contract<"sluice-vm-pad-tiles", [
  Rewrites<"linalg.* tensor.*", rarely = !strconcat(Tiles, OddTiles)>,
  UsuallyLowers<"tensor.pad", may = "linalg.fill<tensor> linalg.yield<!tensor> tensor.{empty,extract_slice,insert_slice}<tensor>",
                rarely = "affine.{apply,max,min}<!tensor> arith.*<!tensor> tensor.{cast,dim}<tensor>">,
  UsuallyLowers<"tensor.yield">
]>;

def : Contract<"sluice-vm-loop-odd-ops", [
  Rewrites<"linalg.*<!tensor>", rarely = "affine.apply<!memref> arith.constant<!memref> memref.{dim,load,store} scf.{for,yield}<!memref>">,
  Rewrites<"*<in-linalg> -linalg.*", rarely = "=<!in-linalg>">,
  Retags<"scf.*<in-linalg>", "!in-linalg">
]>;

def : Contract<"sluice-vm-emit-bytecode", [
  Needs<HasInterfaces>,
  Rejects<"memref.{alloc,copy,dealloc}", "a kernel's temporaries must be in its scratch memory">,
  Accepts<"builtin.module func.{func,return} cf.{assert,br,cond_br,switch} ub.poison arith.*<!tensor,!vector> math.*<!tensor,!vector> "
          "linalg.*<!tensor> memref.{cast,dim,extract_strided_metadata,load,rank,reinterpret_cast,store,view} "
          "index.{constant,mul,remu} sluice.{buffer,scalar,scratch,workgroup_id}",
          "the VM has no instruction for it">,
  Lowers<"builtin.module">
]>;

def : Contract<"sluice-vm-link", [
  Rejects<"sluice.kernel/builtin.module", "each kernel must be bytecode">,
  Rewrites<"sluice.variant">,
  Establishes<IsLinked>
]>;

#endif // SLUICE_CONTRACTS_VM_TD
