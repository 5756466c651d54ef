// Passes that cut a program on tensors into kernels and the dispatches that run them.

#ifndef SLUICE_PASSES_DISPATCH_TD
#define SLUICE_PASSES_DISPATCH_TD

include "Sluice/PassBase.td"
include "Sluice/Passes/Weights.td"
include "Sluice/Tensor/Contracts.td"
include "Sluice/Tensor/Options.td"

def FuseElementwise : Pass<"sluice-fuse-elementwise", "::mlir::func::FuncOp">,
    Reads<[ReadOptions<FusionParameters>]>,
    ReworksGenerics<"linalg.* tensor.*"> {
  let summary = "Merge elementwise ops into the bodies of their users";
  let description = [{
    Copies, transposes, broadcasts and fills become part of every user's indexing. Any other
    elementwise op merges into its only user, if that computes nothing twice. An op with a
    `lowering_config` keeps its loops and its config.
  }];
}

def NormalizeLoops : Pass<"sluice-normalize-loops", "::mlir::func::FuncOp">, ReworksGenerics<> {
  let summary = "Put each op's loops in the order of its result's dimensions";
  let description = [{
    Reduction loops go last. An input that cannot be tiled as a slice, such as a reversed one, is
    read by `tensor.extract` instead.
  }];
  let dependentDialects = ["::mlir::affine::AffineDialect", "::mlir::tensor::TensorDialect"];
}

// These two stand only in a plan for several targets, each of which is verified on its own.
def SplitPrograms : Pass<"sluice-split-programs", "::mlir::ModuleOp">, HasContract<[
  Rewrites<"func.func/*", may = "../builtin.module/func.func/=">,
  Moves<"func.func sluice_host.variable", "builtin.module">
]> {
  let summary = "Give each target a copy of the program";
  let description = [{
    Leaves a nested module for each target, with that target in `sluice.targets` and the name of its
    variant in `sluice.variants`. The copies share the bytes of their weights.
  }];
  let options = [PlanOption<"variants", "variants", "parts", "A name for each target, with ',' between">];
}

def MergePrograms : Pass<"sluice-merge-programs", "::mlir::ModuleOp">, HasContract<[Rewrites<"builtin.module">]> {
  let summary = "Keep one of each set of equal programs, for all their targets";
  let options = [
    PlanOption<"groups", "groups", "groups", "The sets of variants that may share a program, as a,b;c,d">
  ];
}

def FormDispatches : Pass<"sluice-form-dispatches", "::mlir::ModuleOp">, HasContract<[
  Rewrites<!strconcat("tensor.extract", InKernels),
           rarely = "arith.*<!in-linalg,?tensor> cf.assert tensor.{dim,empty}<!in-linalg>">,
  Rewrites<"sluice.{scan,scatter,sort}",
           rarely = !strconcat("arith.* cf.assert scf.{condition,while,yield}<?tensor> ", ToKernel,
                               "{arith.*,cf.assert,linalg.index,linalg.yield,scf.*}<in-linalg> ", ToKernel,
                               "{memref.load,memref.store}<in-linalg,memref> ", ToKernel,
                               "tensor.extract<in-linalg,tensor> ", ToKernel, "bufferization.to_buffer<tensor,memref>")>,
  WithOps<!strconcat(KernelWork, InKernels), [
    Destroys<HasInterfaces>,
    Destroys<HasStrategy>,
    Destroys<IsLinked>,
    Establishes<HasRoot>,
    // A kernel takes along copies of the sizes, the constants and the views that it uses.
    Rewrites<!strconcat("affine.* arith.* tensor.* ub.*", InKernels), rarely = !strconcat(ToKernel, "=")>,
    Rewrites<!strconcat(KernelWork, InKernels),
             may = !strconcat("sluice.dispatch<tensor> ", ToKernel, "{arith.constant,func.return} ",
                              ToKernel, "{linalg.generic,tensor.empty}<tensor>"),
             rarely = !strconcat("affine.apply arith.* "
                                 "tensor.{cast,collapse_shape,dim,empty,expand_shape}<tensor> ",
                                 ToKernel,
                                 "{affine.apply,arith.*,linalg.index,linalg.yield,tensor.yield}<!tensor> ",
                                 ToKernel, "{func.return,linalg.fill,tensor.*}<tensor> ",
                                 "../sluice.executable/sluice.variant/sluice.kernel/builtin.module/func.func<tensor>")>,
    Lowers<"sluice.{scan,scatter,sort}">,
    Lowers<!strconcat(KernelWork, " *<in-linalg> linalg.{index,yield} tensor.yield", InKernels),
           may = !strconcat(ToKernel, "="), rarely = "=">
  ]>
]> {
  let summary = "Outline the work on tensors into executables";
  let description = [{
    A kernel is a contraction or a convolution with the elementwise work on its result, or the
    reductions and elementwise ops that work on the same rows, or one op. It reads slices and pads
    in place, and writes straight into the slice that its result is inserted in. Its main op is
    marked `sluice.root`. Afterwards the host holds no linalg op, slice or pad. A slice is copied
    after all if that lets the tensor that it comes from be updated in place.

    A scatter, a scan and each pass of a sort become a generic whose body stores to a tied buffer.

    A target's layout passes may ask for more. An op marked `sluice.join` becomes, with its group,
    a fused producer of the matmul that reads it. A matmul reads a pad from a copy, unless the pad
    is marked `sluice.in_place`.
  }];
  // These are options and not parameters, since targets share this step unless their steps differ.
  let options = [
    Option<"maxOps", "max-ops", "unsigned", "12", "The most ops of a kernel. Fusion copies a producer for each path to it">,
    Option<"minRows", "min-rows", "unsigned", "8", "A kernel with fewer rows than this would leave threads idle">,
    Option<"fewElements", "few-elements", "unsigned", "65536", "With fewer elements, threads are idle in any case">
  ];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect",
    "::mlir::bufferization::BufferizationDialect", "::mlir::linalg::LinalgDialect", "::mlir::memref::MemRefDialect",
    "::mlir::scf::SCFDialect", "::mlir::tensor::TensorDialect", "::sluice::SluiceDialect"
  ];
}

def MergeExecutables : Pass<"sluice-merge-executables", "::mlir::ModuleOp">,
    Reads<[ReadOptions<OffsetOptionValues>]>,
    HasContract<[
  Rewrites<"sluice.executable">,
  Rewrites<"sluice.dispatch", rarely = "arith.constant">,
  Rewrites<"sluice.kernel/tensor.{extract_slice,insert_slice}", rarely = "affine.apply">
]> {
  let summary = "Keep one of each set of equal executables";
  let description = [{
    If every target has the option `dynamic_offsets`, and it is on, kernels that differ only in the
    constant offsets of their slices count as equal. Those offsets become scalars of the dispatches.
  }];
  let dependentDialects = ["::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect"];
}

def MaterializeInterfaces : Pass<"sluice-materialize-interfaces", "::mlir::ModuleOp">, HasContract<[
  Needs<HasTargets>,
  Establishes<HasInterfaces>,
  Rewrites<"sluice.kernel/linalg.*",
           may = "bufferization.{materialize_in_destination,to_tensor}<tensor,memref> sluice.buffer<memref>",
           rarely = "arith.* memref.subview sluice.scalar tensor.*<tensor>">,
  Lowers<"sluice.kernel/bufferization.to_buffer">,
  Retags<"sluice.kernel/func.{func,return}", "!tensor">
]> {
  let summary = "Give each executable a variant for each target";
  let description = [{
    Replaces the source variant by a copy for each of the module's `sluice.targets`. A kernel's
    arguments and results become `sluice.buffer` and `sluice.scalar`, and its last op computes
    straight into the result's buffer.
  }];
  let dependentDialects = [
    "::mlir::bufferization::BufferizationDialect", "::mlir::memref::MemRefDialect"
  ];
}

#endif // SLUICE_PASSES_DISPATCH_TD
