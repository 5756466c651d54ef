// The front end's passes on TOSA and its types. Pipelines/Tosa.td puts them in order.

#ifndef SLUICE_PASSES_TOSA_TD
#define SLUICE_PASSES_TOSA_TD

include "Sluice/PassBase.td"
include "Sluice/Tensor/Contracts.td"

def StripQuantization : Pass<"sluice-strip-quantization", "::mlir::ModuleOp">,
    HasContract<[Rewrites<"*">, UsuallyLowers<"quant.scast">]> {
  let summary = "Replace quantized types by the integers that store them";
  let description = [{
    TOSA ops take their zero points and scales as operands, so the types' own are not needed. Removes
    `quant.scast`. Refuses a TOSA op that would compute on an unsigned quantized type. Arguments
    and results of such a type get the attribute `sluice.unsigned`.
  }];
}

def TosaToGenerics : Pass<"sluice-tosa-to-generics", "::mlir::func::FuncOp">, HasContract<[
  Lowers<"tosa.{const_shape,yield}">,
  Lowers<"tosa.apply_scale<!tensor>", may = "arith.*">,
  Rewrites<"tosa.cond_if", may = "scf.{if,yield}<tensor>", rarely = "scf.{if,yield}<!tensor>">,
  Rewrites<"tosa.while_loop", may = "scf.{condition,while,yield}<tensor>">,
  Rewrites<"tosa.scatter", may = "sluice.scatter<tensor>">,
  Rewrites<"tosa.concat", may = "tensor.concat">,
  Rewrites<"tosa.*<dynamic>", may = "cf.assert scf.{if,yield}<tensor>">,
  Lowers<"tosa.*", may = !strconcat(Generic, "math.*<in-linalg>"),
         rarely = !strconcat(Views, "builtin.unrealized_conversion_cast<?tensor> cf.assert scf.{if,yield}<tensor> "
                                    "tensor.extract<tensor,?in-linalg> tensor.{insert_slice,pad}<tensor> "
                                    "tensor.yield<!tensor>")>
]> {
  let summary = "Lower all TOSA ops, as the specification defines them";
  let description = [{
    Leaves generics, fills, slices, pads, reshapes, `tensor.concat`, `scf` ops and asserts on sizes, with
    an `unrealized_conversion_cast` wherever a tensor is unsigned. The generic that does an op's work takes
    its `lowering_config`. Sums of `f16` and `bf16` are kept in `f32`.

    Run it before any pass that folds, since upstream's folders of TOSA ops change results.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect", "::mlir::linalg::LinalgDialect",
    "::mlir::math::MathDialect", "::mlir::scf::SCFDialect", "::mlir::tensor::TensorDialect",
    "::sluice::SluiceDialect"
  ];
}

def MakeSignless : Pass<"sluice-make-signless", "::mlir::ModuleOp">,
    HasContract<[Rewrites<"*">, UsuallyLowers<Cast>]> {
  let summary = "Make signed and unsigned integer types signless";
  let description = [{
    Changes the types of all values and functions, and removes the `unrealized_conversion_cast` ops that
    then convert nothing. The unsigned arguments and results of public functions get the attribute
    `sluice.unsigned`. TOSA ops must have been lowered, since their meaning depends on the sign.
  }];
}

#endif // SLUICE_PASSES_TOSA_TD
