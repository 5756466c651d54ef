// Passes that take a tiled kernel to the VM's bytecode.

#ifndef SLUICE_TARGETS_VM_PASSES_TD
#define SLUICE_TARGETS_VM_PASSES_TD

include "Sluice/PassBase.td"
include "Sluice/Targets/VM/Options.td"
include "Sluice/Tensor/Contracts.td"

def VMPadTiles : Pass<"sluice-vm-pad-tiles", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"linalg.* tensor.*", rarely = !strconcat(Tiles, OddTiles)>,
  UsuallyLowers<"tensor.pad", may = "linalg.fill<tensor> linalg.yield<!tensor> tensor.{empty,extract_slice,insert_slice}<tensor>",
                rarely = "affine.{apply,max,min}<!tensor> arith.*<!tensor> tensor.{cast,dim}<tensor>">,
  UsuallyLowers<"tensor.yield">
]> {
  let summary = "Pad only the part of a tensor that each workgroup reads";
  let description = [{
    A slice of a `tensor.pad` becomes a filled temporary, into which its part of the source is
    copied. The padded tensor as a whole then never exists.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::linalg::LinalgDialect",
    "::mlir::tensor::TensorDialect"
  ];
}

def VMDecodeTiles : Pass<"sluice-vm-decode-tiles", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"linalg.* tensor.*", rarely = !strconcat(Tiles, OddTiles)>
]> {
  let summary = "Decode a workgroup's part of a matmul's narrow operand once, for all its rows";
  let description = [{
    The part is widened or dequantized into a temporary. What is left of the matmul is one
    `MultiplyAccumulate` instruction, which takes only f32.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"
  ];
}

def VMLoopOddOps : Pass<"sluice-vm-loop-odd-ops", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"linalg.*<!tensor>", rarely = "affine.apply<!memref> arith.constant<!memref> memref.{dim,load,store} scf.{for,yield}<!memref>">,
  Rewrites<"*<in-linalg> -linalg.*", rarely = "=<!in-linalg>">,
  Retags<"scf.*<in-linalg>", "!in-linalg">
]> {
  let summary = "Rewrite as loops the linalg ops that cannot be one tile instruction";
  let description = [{
    These are the ops on buffers that have control flow in their bodies, or that do not step
    evenly through their operands.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::memref::MemRefDialect",
    "::mlir::scf::SCFDialect"
  ];
}

def VMEmitBytecode : Pass<"sluice-vm-emit-bytecode", "::sluice::KernelOp">, HasContract<[
  Needs<HasInterfaces>,
  Rejects<"memref.{alloc,copy,dealloc}", "a kernel's temporaries must be in its scratch memory">,
  Accepts<"builtin.module func.{func,return} cf.{assert,br,cond_br,switch} ub.poison arith.*<!tensor,!vector> math.*<!tensor,!vector> "
          "linalg.*<!tensor> memref.{cast,dim,extract_strided_metadata,load,rank,reinterpret_cast,store,view} "
          "index.{constant,mul,remu} sluice.{buffer,scalar,scratch,workgroup_id}",
          "the VM has no instruction for it">,
  Lowers<"builtin.module">
]> {
  let summary = "Replace a kernel's code by its bytecode";
  let description = [{
    Takes blocks of `arith`, `math` and `cf` ops, strided views of buffers, and linalg ops, each of
    which becomes one instruction. Sets the kernel's `object` and its `messages`.
  }];
}

def VMLink : Pass<"sluice-vm-link", "::mlir::ModuleOp">,
    Reads<[ReadOptions<VMOptionValues>]>,
    HasContract<[
  Rejects<"sluice.kernel/builtin.module", "each kernel must be bytecode">,
  Rewrites<"sluice.variant">,
  Establishes<IsLinked>
]> {
  let summary = "Join the bytecode of a target's kernels into one binary";
  let options = [OwnVariant];
}

#endif // SLUICE_TARGETS_VM_PASSES_TD
