// Passes that choose how tensors lie in a CPU's memory.

#ifndef SLUICE_PASSES_CPULAYOUTS_TD
#define SLUICE_PASSES_CPULAYOUTS_TD

include "mlir/Pass/PassBase.td"

def CPUChannelsLast : Pass<"sluice-cpu-channels-last", "::mlir::func::FuncOp"> {
  let summary = "Store the images of a convolutional network with their channels innermost";
  let description = [{
    Vectors then run over channels, whatever the strides and the width of the image. The layout is
    carried through elementwise ops, pads and slices, so that transposes remain only at the ends.
  }];
  let dependentDialects = ["::mlir::affine::AffineDialect", "::mlir::tensor::TensorDialect"];
}

def CPUWinograd : Pass<"sluice-cpu-winograd", "::mlir::ModuleOp"> {
  let summary = "Convolve by constant 3x3 filters with fewer multiplications";
  let description = [{
    Takes f32 convolutions of stride 1 on static images with their channels last, where an estimate
    says that it gains a quarter or more. Each becomes three products, on squares of 2x2 or 4x4
    results. An infinity or a NaN in the image spreads over its whole square.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"];
}

def CPUPackOperands : Pass<"sluice-cpu-pack-operands", "::mlir::func::FuncOp"> {
  let summary = "Store a product's second operand as panels of one register tile's width";
  let description = [{
    The operand goes through a `linalg.pack` and a `linalg.unpack`. The first is folded for weights
    and becomes a kernel otherwise; the second stays with the product, which reads the panels in
    place. Canonicalizing would cancel the two, so form dispatches first.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"
  ];
}

def CPUPrefetchPanels : Pass<"sluice-cpu-prefetch-panels", "::mlir::func::FuncOp"> {
  let summary = "Fetch a product's next panel while its rows pass over the present one";
  let description = [{
    Works on a vectorized, bufferized kernel. Without it, the first rows wait for memory and the
    others leave it idle.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::memref::MemRefDialect"];
}

#endif // SLUICE_PASSES_CPULAYOUTS_TD
