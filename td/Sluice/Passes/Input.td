// The passes of the front end. Pipelines/FrontEnd.td puts them in order.

#ifndef SLUICE_PASSES_INPUT_TD
#define SLUICE_PASSES_INPUT_TD

include "Sluice/PassBase.td"
include "Sluice/Passes/Tosa.td"
include "Sluice/Tensor/Contracts.td"

def FreezeGlobals : Pass<"sluice-freeze-globals", "::mlir::ModuleOp">, HasContract<[
  UsuallyLowers<"ml_program.{global,global_load,global_load_const} tosa.{variable,variable_read}",
                rarely = "arith.constant<?tensor> tensor.cast<tensor> tosa.const<tensor>">
]> {
  let summary = "Turn the globals that nothing writes into constants";
  let description = [{
    Removes each `ml_program.global` and `tosa.variable` that has no store, and replaces its loads by
    its initial value. Leaves the others for `sluice-declare-variables`.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect", "::mlir::tosa::TosaDialect"];
}

def CheckInput : Pass<"sluice-check-input", "::mlir::ModuleOp">, HasContract<[
  Accepts<"affine.{apply,delinearize_index,linearize_index,max,min} arith.* cf.* func.* linalg.* math.* "
          "bufferization.alloc_tensor ml_program.{global,global_load,global_load_const,global_store} scf.* "
          "sluice.{scan,scatter,sort} "
          "tensor.* tosa.* -*<memref> -*<vector>", "the input is made of ops on tensors">
]> {
  let summary = "Refuse what Sluice does not compile, at the op";
  let description = [{
    Reports ops of other dialects, unsupported types, constants without data, calls that cannot be
    inlined, tensors past the limits of rank and size, and a module without a public function.
    Changes nothing.
  }];
}

def LowerTMTensor : Pass<"sluice-lower-tm-tensor", "::mlir::func::FuncOp">, HasContract<[
  Lowers<"tm_tensor.*", may = !strconcat(Generic, SequentialOps),
         rarely = !strconcat(Reworked, " cf.assert scf.{if,yield}<tensor> tensor.pad<tensor> tensor.yield<!tensor>")>
]> {
  let summary = "Lower torch-mlir's scans, scatters and sorts to Sluice's";
  let description = [{
    The region of each must be one of those that torch-mlir writes: a sum, a product, an extreme or a
    replacement, or for a sort a comparison of its first operand's elements.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect", "::mlir::linalg::LinalgDialect",
    "::mlir::scf::SCFDialect", "::mlir::tensor::TensorDialect", "::sluice::SluiceDialect"
  ];
}

def StructureRegions : Pass<"sluice-structure-regions", "::mlir::ModuleOp">, HasContract<[
  UsuallyLowers<"scf.execute_region">,
  Rewrites<"cf.{br,cond_br,switch}",
           rarely = "arith.* scf.{condition,if,index_switch,while,yield}<?tensor> tensor.empty<tensor,?dynamic> "
                    "func.return<?tensor>">
]> {
  let summary = "Ready functions and regions to be inlined anywhere";
  let description = [{
    Rewrites the branches of each called function and each `scf.execute_region` with `scf.if`,
    `scf.index_switch` and `scf.while`. Inlines the regions, and drops `no_inline` from calls and callees.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect", "::mlir::scf::SCFDialect",
    "::mlir::tensor::TensorDialect", "::mlir::ub::UBDialect"
  ];
}

def StashConfigs : Pass<"sluice-stash-configs", "::mlir::func::FuncOp">, HasContract<[Rewrites<"*">]> {
  let summary = "Move the configs of compound ops into their locations";
  let description = [{
    Takes the `lowering_config` of each op that is not yet a linalg op with loops, so that it outlives
    the op's lowering. `sluice-restore-configs` brings it back.
  }];
}

def RestoreConfigs : Pass<"sluice-restore-configs", "::mlir::func::FuncOp">, HasContract<[Rewrites<"*">]> {
  let summary = "Give each stashed config to the linalg op that does the work";
  let description = [{
    Among the linalg ops that one op became, prefers a reduction, then the most loops, then the last.
  }];
}

def RequireRanks : Pass<"sluice-require-ranks", "::mlir::func::FuncOp">, HasContract<[Rewrites<"func.* tensor.*">]> {
  let summary = "Remove the unranked tensors whose rank is known, and refuse the others";
  let description = [{
    Bypasses each `tensor.cast` that forgets a rank. A function that returned one returns its source.
  }];
}

def SluiceInline : Pass<"sluice-inline", "::mlir::ModuleOp">, HasContract<[
  UsuallyLowers<"func.call">,
  Rewrites<"func.func/*", rarely = "=">
]> {
  let summary = "Inline all calls into the public functions";
  let description = [{
    Works from the callers down, and so takes time in proportion to the result. Leaves the private
    functions as they are, and any call of a function that is recursive or has several blocks.
  }];
}

def DropPoisonFlags : Pass<"sluice-drop-poison-flags", "::mlir::func::FuncOp">,
    HasContract<[Rewrites<"arith.* math.*">]> {
  let summary = "Remove the flags that make a result poison if they do not hold";
  let description = [{
    These are `nnan`, `ninf`, `nsw`, `nuw` and `exact`. The other fast-math flags stay.
  }];
}

def ZeroEmptyTensors : Pass<"sluice-zero-empty-tensors", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"bufferization.alloc_tensor tensor.empty",
           rarely = "arith.constant<!tensor> linalg.fill linalg.yield<in-linalg,!tensor>">
]> {
  let summary = "Fill with zeros the empty tensors whose elements may be read";
  let description = [{
    The memory of a `tensor.empty` or a `bufferization.alloc_tensor` may hold an earlier call's data.
    Only a linalg op that overwrites it, or takes just its sizes, keeps using it directly.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::linalg::LinalgDialect"];
}

def SequentializeLoops : Pass<"sluice-sequentialize-loops", "::mlir::func::FuncOp">, HasContract<[
  Lowers<"scf.{forall,index_switch,parallel}<tensor>", may = "arith.* scf.{for,if,yield}<?tensor>">,
  Lowers<"scf.{forall,index_switch,parallel}", may = "arith.* scf.{for,if,yield}">,
  Lowers<"tensor.parallel_insert_slice", to = "tensor.insert_slice">,
  Lowers<"scf.{forall.in_parallel,reduce,reduce.return}">,
  Retags<"*<in-parallel>", "!in-parallel">
]> {
  let summary = "Rewrite parallel loops and switches with scf.for and scf.if";
  let description = [{
    Removes `scf.forall`, `scf.parallel` and `scf.index_switch`, with or without results.
    `tensor.parallel_insert_slice` becomes `tensor.insert_slice`. An `scf.reduce` of f16 or bf16
    accumulates in f32.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::scf::SCFDialect", "::mlir::tensor::TensorDialect"
  ];
}

def DecomposeTensorOps : Pass<"sluice-decompose-tensor-ops", "::mlir::func::FuncOp">, HasContract<[
  Lowers<"linalg.softmax<tensor>", may = !strconcat(Generic, "math.exp<in-linalg>"),
         rarely = "arith.{extf,truncf}<tensor>">,
  Lowers<"tensor.concat", may = "arith.constant tensor.{dim,empty,insert_slice}",
         rarely = "affine.apply arith.* cf.assert tensor.cast">,
  Lowers<"linalg.{pack,unpack}<tensor> tensor.{gather,generate,reshape,scatter,splat}", may = Generic,
         rarely = !strconcat(Reworked,
                             " affine.{max,min} cf.assert linalg.transpose<tensor> "
                             "scf.{for,if,yield}<?tensor> "
                             "tensor.{insert_slice,pad}<tensor> tensor.yield<!tensor>")>,
  Lowers<"linalg.winograd_*",
         may = !strconcat(Generic, "affine.apply linalg.matmul<tensor> scf.{for,yield}<tensor> "
                                   "tensor.{extract_slice,insert_slice}<tensor>")>,
  Lowers<"bufferization.alloc_tensor", may = "tensor.empty">,
  Rewrites<"arith.constant<tensor>",
           rarely = !strconcat(Generic, "scf.{for,yield}<tensor> tensor.{extract,insert}<tensor>")>,
  Rewrites<"arith.select<tensor> tensor.pad",
           rarely = !strconcat(Reworked, " scf.{if,yield}<?tensor> tensor.insert_slice<tensor>")>
]> {
  let summary = "Rewrite compound tensor ops as simple ones";
  let description = [{
    Removes `linalg.softmax`, `linalg.pack`, `linalg.unpack`, the Winograd transforms,
    `tensor.concat`, `tensor.gather`, `tensor.generate`, `tensor.reshape`, `tensor.scatter`,
    `tensor.splat`, `bufferization.alloc_tensor`, sparse constants, each `tensor.pad` that is negative
    or whose value depends on the indices, and each `arith.select` of tensors by one condition. Leaves
    generics, fills, matmuls, transposes, slices, pads, expansions, collapses, casts, `scf.for`,
    `scf.if` and `cf.assert`.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect",
    "::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect",
    "::mlir::linalg::LinalgDialect", "::mlir::math::MathDialect", "::mlir::scf::SCFDialect",
    "::mlir::tensor::TensorDialect"
  ];
}

def KeepSliceRanks : Pass<"sluice-keep-slice-ranks", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"tensor.{extract_slice,insert_slice}",
           rarely = "arith.constant tensor.{collapse_shape,dim,expand_shape,extract_slice}<tensor>">
]> {
  let summary = "Give full rank to the slices that the canonicalizer would break";
  let description = [{
    Takes each slice that has an operand for an offset, a size or a stride, and that drops a
    dimension after keeping one which may have size 1. A reshape then drops the dimension instead.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"];
}

def SluiceConvertElementwiseToLinalg : Pass<"sluice-convert-elementwise-to-linalg", "::mlir::func::FuncOp">,
    HasContract<[
  Lowers<"arith.*<tensor> math.*<tensor> -arith.constant", to = "linalg.generic<tensor> linalg.yield tensor.empty<tensor>",
         may = "=<!tensor,in-linalg>", rarely = "arith.constant affine.apply tensor.dim<tensor>">
]> {
  let summary = "Put each arith or math op on tensors in a generic";
  let description = [{
    Unlike upstream's pass, this folds nothing, and so keeps the ops whose sizes are yet to be asserted.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::linalg::LinalgDialect", "::mlir::tensor::TensorDialect"
  ];
}

def AssertSizes : Pass<"sluice-assert-sizes", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"sluice.{scatter,sort}", rarely = "arith.* cf.assert tensor.dim<tensor>">,
  Rewrites<"linalg.*<dynamic> tensor.*<dynamic>", may = "arith.* cf.assert tensor.dim<tensor>">,
  Rewrites<"linalg.* tensor.*", rarely = "affine.apply arith.* cf.assert tensor.dim<tensor>">
]> {
  let summary = "Assert what ops assume about dynamic sizes";
  let description = [{
    Puts `cf.assert` ops before each linalg op, slice, cast, expansion and pad whose sizes could
    disagree at run time. Later passes may then take those sizes to agree. Run it before any pass
    that folds `tensor.dim`.
    Sizes that are sure to disagree, outside any loop or branch, are an error.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect", "::mlir::tensor::TensorDialect"
  ];
}

def Generalize : Pass<"sluice-generalize", "::mlir::func::FuncOp">, HasContract<[
  Lowers<!strconcat(StructuredOps, "-linalg.{fill,generic}"), to = "linalg.generic">,
  Rewrites<"linalg.fill", rarely = "linalg.generic">
]> {
  let summary = "Turn named linalg ops into generics";
  let description = [{
    Unlike upstream's pass, this keeps an op's `lowering_config`, and leaves alone a `linalg.fill`
    that has none, unless it is of `i4` or `i48`.
  }];
  let dependentDialects = ["::mlir::linalg::LinalgDialect"];
}

def WidenAccumulators : Pass<"sluice-widen-accumulators", "::mlir::func::FuncOp">,
    HasContract<[Rewrites<"linalg.generic<tensor>", rarely = Generic>]> {
  let summary = "Accumulate reductions of f16 and bf16 in f32";
  let description = [{
    Gives an f32 result to each generic that carries a 16-bit float from one iteration to the next,
    and adds a generic that rounds it. The arithmetic on the accumulator, and the products that are
    added to it, become f32. A maximum or a minimum rounds nothing, and stays as it is.

    A sum that is only summed further, or only scaled or rooted as in a mean or a norm, is rounded
    after that.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"];
}

def NarrowDoubles : Pass<"sluice-narrow-doubles", "::mlir::func::FuncOp">, HasContract<[Rewrites<"*">]> {
  let summary = "Compute in f32 the f64 values that lie between narrower floats";
  let description = [{
    Takes each set of ops that pass f64 values to one another, if it starts from an `arith.extf` and
    ends in an `arith.truncf`, as the variance in an exported layer norm does. It stays in f64 if it
    includes an argument or a result of the function, a bit cast, a conversion to an integer, or a
    constant that f32 cannot hold. This changes results, and so needs `precision=fast`.
  }];
}

def KeepCasts : Pass<"sluice-keep-casts", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"arith.{index_cast,index_castui,sitofp,uitofp}", rarely = "arith.{addf,constant,trunci}">
]> {
  let summary = "Rewrite the lossy casts that the canonicalizer would drop";
  let description = [{
    Upstream removes a cast from an index to a narrow integer and back, and merges a conversion from an
    integer with a truncation of the float. This pass casts through `i64`, and adds 0 to the float.
    It takes only scalars, so ops on whole tensors must have become generics.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect"];
}

def ExpandScaling : Pass<"sluice-expand-scaling", "::mlir::func::FuncOp">,
    HasContract<[Lowers<"arith.{scaling_extf,scaling_truncf}", may = "arith.*">]> {
  let summary = "Expand the conversions that scale by a power of two";
  let description = [{
    Applies upstream's patterns to `arith.scaling_extf` and `arith.scaling_truncf`, and to nothing else.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect"];
}

def WidenIntegers : Pass<"sluice-widen-integers", "::mlir::func::FuncOp">, HasContract<[
  Rewrites<"func.* linalg.* tensor.*", rarely = "arith.*<?in-linalg>">,
  Rewrites<"func.return<tensor>", rarely = !strconcat(Generic, "tensor.extract<tensor,in-linalg>")>
]> {
  let summary = "Store tensors of i4 and i48 in i8 and i64";
  let description = [{
    Elements are sign-extended where they are stored and truncated where they are loaded, so arithmetic
    keeps its width. Arguments and results are widened too. Calls must have been inlined, and linalg
    ops generalized.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect"];
}

def SluiceCSE : Pass<"sluice-cse", "::mlir::func::FuncOp">, HasContract<[Rewrites<"*">]> {
  let summary = "Eliminate common subexpressions in a host function";
  let description = [{
    Does what upstream's `cse` does. That pass takes quadratic time over branches with one condition.
  }];
}

def SimplifySizes : Pass<"sluice-simplify-sizes", "::mlir::func::FuncOp">, HasContract<CleansUp # [
  Rewrites<"arith.* cf.assert linalg.* tensor.*", rarely = "affine.apply arith.* cf.assert">,
  Rewrites<"*<tensor> -func.*", rarely = Reworked>
]> {
  let summary = "Simplify size arithmetic, asserts and reshapes";
  let description = [{
    Expresses sizes as polynomials in the sizes of the arguments, and resolves `tensor.dim` to them.
    Moves asserts on sizes to the top of the function, unifies the sizes that they prove equal, and
    removes those that are repeated or always hold. Composes chains of reshapes, and turns a
    `tensor.extract` that only follows a generic's loops into an input.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"];
}

def SimplifyGenerics : Pass<"sluice-simplify-generics", "::mlir::func::FuncOp">,
    ReworksGenerics<"arith.* linalg.* math.* tensor.*", "math.{rsqrt,sqrt}"> {
  let summary = "Remove what a generic does not need";
  let description = [{
    Captures scalar, splat and filled inputs as scalars; removes unused operands and results; gives
    each output that is written once a `tensor.empty`; and turns large splats and constant generics
    into `linalg.fill`. Folds `arith.truncf` of constants, and expands powers from -1 to 4. Removes
    ops with an empty loop. Fuses nothing, and keeps the other ops' loops.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::linalg::LinalgDialect",
    "::mlir::tensor::TensorDialect"
  ];
}

def FoldUnitDims : Pass<"sluice-fold-unit-dims", "::mlir::func::FuncOp">,
    ReworksGenerics<"linalg.* tensor.*", "tensor.insert_slice<tensor>"> {
  let summary = "Remove loops and dimensions of size 1";
  let description = [{
    Applies upstream's patterns, which leave reshapes around each op. Keeps the loops of an op with
    a `lowering_config`, and those of a window that covers only part of its operand.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::linalg::LinalgDialect",
    "::mlir::tensor::TensorDialect"
  ];
}

def FoldUnitReshapes : Pass<"sluice-fold-unit-reshapes", "::mlir::func::FuncOp">,
    ReworksGenerics<"linalg.* tensor.*", "tensor.insert_slice<tensor>"> {
  let summary = "Fold reshapes that add or drop unit dimensions into their neighbours";
  let description = [{
    Cleans up after `sluice-fold-unit-dims`: slices, extracts, fills and empty tensors lose their
    unit dimensions too. Run `sluice-simplify-sizes` in between, or upstream's patterns take
    quadratic time over chains of `tensor.dim`.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::linalg::LinalgDialect",
    "::mlir::tensor::TensorDialect"
  ];
}

def SinkTransposes : Pass<"sluice-sink-transposes", "::mlir::func::FuncOp">, ReworksGenerics<> {
  let summary = "Move transpositions past the elementwise generics that read them";
  let description = [{
    Computes an elementwise generic in the layout that its inputs were transposed from, and
    transposes its result instead. Consecutive transpositions merge or cancel, as do those that
    TOSA exporters put around each convolution. Leaves dead ops behind.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::linalg::LinalgDialect", "::mlir::tensor::TensorDialect"
  ];
}

def SinkReshapes : Pass<"sluice-sink-reshapes", "::mlir::func::FuncOp">, ReworksGenerics<"linalg.* tensor.*"> {
  let summary = "Move expansions past the generics that read them";
  let description = [{
    Collapses the loops of a generic that reads a `tensor.expand_shape`, so that the generic meets
    the producer directly, and the expansion may meet a collapse that undoes it.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::linalg::LinalgDialect",
    "::mlir::tensor::TensorDialect"
  ];
}

def AbsorbScales : Pass<"sluice-absorb-scales", "::mlir::func::FuncOp">, ReworksGenerics<> {
  let summary = "Move constant scales on a matmul's result, such as a batch norm's, into its weights";
  let description = [{
    Takes an f32 contraction or convolution by constant weights, and the chain of additions and
    multiplications by a constant for each channel that follows it. One addition is left, and an op
    that scales the weights, for `sluice-fold-constants`. If a weight would underflow or grow past 1,
    one multiplication of the result is left instead. Extreme scales are left alone, and so is a
    chain that may end in -0.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"];
}

def PrepareHalfMatmuls : Pass<"sluice-prepare-half-matmuls", "::mlir::func::FuncOp">,
    HasContract<[Rewrites<"linalg.generic<tensor>", rarely = Generic>]> {
  let summary = "Give matmuls the aligned 16-bit operands that matrix instructions take";
  let description = [{
    Has an f32 matmul read its operands as f16 or bf16, if one was widened from that type, and the
    other was too, has that type, or is a constant that the type holds exactly. Transposes a constant operand of such
    a type if only then its rows are multiples of 16 bytes. Leaves the work on constants to
    `sluice-fold-constants`, and dead ops behind.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"];
}

def FoldConstants : Pass<"sluice-fold-constants", "::mlir::ModuleOp">,
    HasContract<[Rewrites<"linalg.* tensor.*", rarely = "arith.constant<?tensor>">]> {
  let summary = "Compute what depends only on constants";
  let description = [{
    Replaces generics, reshapes, slices, pads, `linalg.pack` and `tensor.extract` of constants by
    `arith.constant`. A result of more than 64 elements is a `dense_resource`; a reshape shares its
    source's blob. Applies no other pattern, and never touches `linalg.unpack`.

    Equal blobs become one, and equal ops on them are computed once, in whichever functions they are.
    A weight that is also read as it is stays in that order, for its users to read transposed.

    An op is left to run time if it has a `lowering_config`, if its result is large and larger than what
    it reads, if it takes many steps for each element that it reads, or if a value of it is not
    defined: a failed assert, an index out of range, a division by zero.
  }];
  let options = [
    Option<"releaseBlobs", "release-blobs", "bool", /*default=*/"true",
           "Free a blob when its last use in the module goes; no other module may share it">
  ];
  let dependentDialects = ["::mlir::arith::ArithDialect"];
}

def CheckNormalized : Pass<"sluice-check-normalized", "::mlir::func::FuncOp">, HasContract<[
  Rejects<!strconcat("tosa.* -tosa.{const,const_shape} func.call scf.execute_region", Cast),
          "the front end must have lowered it">,
  Accepts<!strconcat("*<!tensor> sluice_host.{read_variable,write_variable} tosa.const", NormalOps),
          "the front end must have lowered it">
]> {
  let summary = "Refuse what the front end could not normalize";
  let description = [{
    Reports TOSA ops without a lowering, calls and regions that could not be inlined, and tensor ops
    outside the front end's output form. Changes nothing.
  }];
}

#endif // SLUICE_PASSES_INPUT_TD
