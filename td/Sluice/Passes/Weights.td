// Passes that keep weights as narrow as the model has them.

#ifndef SLUICE_PASSES_WEIGHTS_TD
#define SLUICE_PASSES_WEIGHTS_TD

include "Sluice/PassBase.td"
include "Sluice/Tensor/Contracts.td"

def FuseWeights : Pass<"sluice-fuse-weights", "::mlir::func::FuncOp">, ReworksGenerics<"linalg.* tensor.*"> {
  let summary = "Decode a narrow weight in the body of the op that uses it";
  let description = [{
    Takes a constant of 8 or 16 bits, and the elementwise ops, transposes and reshapes that widen it,
    unpack its nibbles or dequantize it. Their work moves into each contraction and convolution that
    multiplies by the result, and to each `tensor.extract` of it. A slice of the result becomes the
    result of slices.

    A loop is split where the weight has blocks or nibbles, so that plain loops index its scales. If the
    two nibbles of a byte are not terms of one sum, an op for `sluice-fold-constants` pairs them so. A
    scale that is the same for all terms of a sum multiplies the sum instead. An op with a
    `lowering_config` is left alone.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"
  ];
}

#endif // SLUICE_PASSES_WEIGHTS_TD
