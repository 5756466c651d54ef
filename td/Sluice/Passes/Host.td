// The passes that turn host functions and a linked executable into an artifact.

#ifndef SLUICE_PASSES_HOST_TD
#define SLUICE_PASSES_HOST_TD

include "Sluice/PassBase.td"
include "Sluice/Tensor/Contracts.td"

def DeclareVariables : Pass<"sluice-declare-variables", "::mlir::ModuleOp">, HasContract<[
  Lowers<"ml_program.global tosa.variable", to = "sluice_host.variable<tensor>">,
  Lowers<"ml_program.{global_load,global_load_const} tosa.variable_read", to = "sluice_host.read_variable<tensor>",
         rarely = "tensor.{cast,extract}<tensor>">,
  Lowers<"ml_program.global_store tosa.variable_write", to = "sluice_host.write_variable<tensor>",
         rarely = "tensor.{cast,from_elements}<tensor>">
]> {
  let summary = "Turns globals into the variables of the module's state";
  let description = [{
    Replaces each `ml_program.global` and `tosa.variable` with a `sluice_host.variable`, and its loads
    and stores with reads and writes of tensors. A scalar becomes a tensor of rank 0. A missing initial
    value becomes zeros, and one whose elements are all equal becomes a splat. Run it after calls are
    inlined, so that it can refuse an access in the body of an op on tensors.
  }];
  let dependentDialects = ["::mlir::tensor::TensorDialect", "::sluice::host::HostDialect"];
}

def WrapHostScalars : Pass<"sluice-wrap-host-scalars", "::mlir::func::FuncOp">, HasContract<[
  Lowers<"math.*<!in-linalg,!tensor>",
         may = "=<in-linalg> linalg.generic<tensor> linalg.yield<in-linalg> "
               "tensor.{empty,extract,from_elements}<tensor>",
         rarely = "=">,
  Rewrites<"arith.*<!in-linalg,!tensor>",
           rarely = "linalg.generic<tensor> linalg.yield<in-linalg> "
                    "tensor.{empty,extract,from_elements}<tensor>">
]> {
  let summary = "Turns the scalar ops that a host program cannot do into work for kernels";
  let description = [{
    A host program does integer arithmetic, and selects, compares and bit-casts floats. Any other
    scalar `arith` or `math` op outside a tensor op's body becomes a rank-0 `linalg.generic`, with a
    `tensor.from_elements` for each operand and a `tensor.extract` for each result. Run it before
    dispatches are formed.
  }];
  let dependentDialects = ["::mlir::linalg::LinalgDialect", "::mlir::tensor::TensorDialect"];
}

def GuardLoops : Pass<"sluice-guard-loops", "::mlir::func::FuncOp">,
    HasContract<[Rewrites<"scf.for", rarely = "arith.* cf.assert">]> {
  let summary = "Makes sure that each `scf.for` ends";
  let description = [{
    Asserts that a loop's step is positive, and makes the loop count its trips, so that its variable
    cannot wrap around past the bound. Loops with a step of 1 stay as they are.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect"];
}

def SluiceConvertSCFToCF : Pass<"sluice-convert-scf-to-cf", "::mlir::func::FuncOp">, HasContract<LowersToBranches> {
  let summary = "Lowers a host function's loops and branches to blocks";
  let description = [{
    Applies the patterns of upstream's `convert-scf-to-cf`, last op first, which takes linear time.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect"];
}

def BufferizeHost : Pass<"sluice-bufferize-host", "::mlir::func::FuncOp">, HasContract<[
  Rejects<"linalg.* scf.* affine.{for,if,parallel}", "it takes no op that has a region">,
  Lowers<"sluice.dispatch", to = "sluice_host.dispatch", may = "sluice_host.alloc",
         rarely = "arith.* sluice_host.*">,
  Lowers<"arith.constant<tensor> ub.poison "
         "tensor.{bitcast,cast,collapse_shape,dim,empty,expand_shape,extract,"
         "from_elements,insert,rank,reshape}", may = "sluice_host.*",
         rarely = "arith.* sluice_host.{alloc,own}">,
  Lowers<"sluice_host.probe", to = "sluice_host.record">,
  Lowers<"sluice_host.read_variable", to = "sluice_host.share_variable">,
  Lowers<"sluice_host.write_variable", to = "sluice_host.store_variable">,
  Rewrites<"arith.{andi,cmpi,ori} cf.assert", rarely = "arith.ori cf.assert sluice_host.check_order">,
  Rewrites<"func.func", rarely = "func.func/{arith.*,sluice_host.*}">,
  Retags<"arith.select<tensor> cf.*<tensor> func.{func,return}<tensor>", "!tensor">,
  Rejects<"*<tensor> -sluice_host.*", "a host program cannot do this on tensors">,
  Establishes<HostIsBufferized>
]> {
  let summary = "Replaces each tensor of a host function with a buffer and its sizes";
  let description = [{
    Removes `sluice.dispatch`, tensor constants, `ub.poison`, and `tensor.empty`, `dim`, `rank`,
    `cast`, `bitcast`, `expand_shape`, `collapse_shape`, `reshape`, `extract`, `insert` and
    `from_elements`. Leaves `sluice_host` and scalar `arith` ops. Views share their source's buffer,
    and sizes and indices are checked. Any other op on tensors is an error, and so is an op with a
    region: lower `scf` to branches first.

    A `cf.assert` of comparisons of `index` or `i64` becomes a `sluice_host.check_order` for each. The
    names of the inputs and results are checked, and move to the attribute `sluice_host.names`.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::sluice::host::HostDialect"];
}

def ElideCopies : Pass<"sluice-elide-copies", "::mlir::func::FuncOp">,
    HasContract<[Rewrites<"sluice_host.*", rarely = "sluice_host.{alloc,copy}">]> {
  let summary = "Decides which updates happen in place";
  let description = [{
    A `sluice_host.own` goes away if its source is the function's own and is not needed again. It
    becomes an `alloc` and a `copy` if the source is needed, an argument or a constant. Where the
    answer depends on the branches taken, it stays, and is decided at run time.
  }];
  let dependentDialects = ["::sluice::host::HostDialect"];
}

def DropVariables : Pass<"sluice-drop-variables", "::mlir::func::FuncOp">,
    HasContract<[Rewrites<"sluice_host.own", rarely = "sluice_host.drop_variable">]> {
  let summary = "Lets variables be updated in place";
  let description = [{
    Puts a `sluice_host.drop_variable` just before each `sluice_host.own` of a buffer that a variable may
    hold, if every path from there stores the variable before it reads it or returns. Without it, the
    variable's own reference would make the `own` copy.
  }];
  let dependentDialects = ["::sluice::host::HostDialect"];
}

def PlanBuffers : Pass<"sluice-plan-buffers", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"sluice_host.alloc", rarely = "arith.constant sluice_host.{alloc,slice}">
]> {
  let summary = "Packs buffers of static size into one arena, by their lifetimes";
  let description = [{
    Replaces a `sluice_host.alloc` with a `slice` if its size is a constant and its buffer is not
    returned, selected or passed to a block. Buffers that are never live together share memory.
    Past 128 live slices, buffers stay as they are. No later pass may lengthen a buffer's life.
  }];
  let dependentDialects = ["::sluice::host::HostDialect"];
}

def SerializeArtifact : Pass<"sluice-serialize-artifact", "::mlir::ModuleOp">, HasContract<[
  Needs<HostIsBufferized>,
  Needs<IsLinked, "sluice.executable">,
  Lowers<"sluice.executable">,
  Accepts<"arith.*<!tensor,!vector> builtin.module cf.* func.{func,return} index.* sluice_host.*",
          "a host program cannot run it">,
  Lowers<"func.func sluice_host.variable">,
  Adds<to = "sluice_host.artifact">
]> {
  let summary = "Encodes the host functions as bytecode, and packs the artifact";
  let description = [{
    Takes bufferized functions of `sluice_host`, `cf`, `index` and integer `arith` ops, and
    executables whose variants have their binaries. Leaves a single `sluice_host.artifact`, in
    which equal constants stand once. A module that holds only modules has a program for each.
  }];
  let dependentDialects = ["::sluice::host::HostDialect"];
}

#endif // SLUICE_PASSES_HOST_TD
