// The pass that imports an ONNX model. A Sluice that was built without SLUICE_WITH_ONNX lacks it.

#ifndef SLUICE_PASSES_ONNX_TD
#define SLUICE_PASSES_ONNX_TD

include "Sluice/PassBase.td"
include "Sluice/Tensor/Contracts.td"

def ImportONNX : Pass<"sluice-import-onnx", "::mlir::ModuleOp">, HasContract<[
  Lowers<"sluice.onnx_model",
         may = "func.func<?tensor> func.func/func.return<?tensor> func.func/arith.constant<?tensor> "
               "func.func/{arith.*,math.*,cf.assert}<!tensor,?in-linalg> func.func/linalg.{index,yield}<in-linalg> "
               "func.func/scf.{condition,if,while,yield}<?tensor> func.func/tensor.yield "
               "func.func/{linalg.fill,linalg.generic,linalg.softmax,sluice.scan,sluice.scatter,sluice.sort}"
               "<tensor,?dynamic> "
               "func.func/tensor.{cast,collapse_shape,concat,dim,empty,expand_shape,extract,extract_slice,"
               "from_elements,insert_slice,pad}<tensor,?dynamic> func.func/tensor.{dim,extract}<tensor,in-linalg>",
         rarely = "ml_program.global<tensor> func.func/ml_program.{global_load,global_store}<tensor>">
]> {
  let summary = "Replace an ONNX model by a function of linalg and tensor ops";
  let description = [{
    Computes shapes as scalars, so that symbolic sizes stay related. An op that has no lowering of its
    own is replaced by its function body from the standard. One error lists all ops that have neither.
    Each op's location has the name of its node.
  }];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::cf::ControlFlowDialect", "::mlir::func::FuncDialect",
    "::mlir::linalg::LinalgDialect", "::mlir::math::MathDialect", "::mlir::ml_program::MLProgramDialect",
    "::mlir::scf::SCFDialect", "::mlir::tensor::TensorDialect"
  ];
}

#endif // SLUICE_PASSES_ONNX_TD
