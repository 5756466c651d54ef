// Passes that choose the layouts of tensors for a CPU.

#ifndef SLUICE_TARGETS_CPU_LAYOUTPASSES_TD
#define SLUICE_TARGETS_CPU_LAYOUTPASSES_TD

include "Sluice/PassBase.td"
include "Sluice/Targets/CPU/Options.td"
include "Sluice/Tensor/Contracts.td"

def CPUChannelsLast : Pass<"sluice-cpu-channels-last", "::mlir::func::FuncOp">,
    Reads<[ReadOptions<CPULayoutParameters>]>,
    ReworksGenerics<rarely = "tensor.pad<tensor> tensor.yield<!tensor>"> {
  let summary = "Store the images of a convolutional network with their channels innermost";
  let description = [{
    Vectors then run over channels, whatever the strides and the width of the image. The layout is
    carried through elementwise ops, pads and slices, so that transposes remain only at the ends.
  }];
  let dependentDialects = ["::mlir::affine::AffineDialect", "::mlir::tensor::TensorDialect"];
}

def CPUWinograd : Pass<"sluice-cpu-winograd", "::mlir::ModuleOp">,
    Reads<[ReadOptions<CPUCoreValues>, ReadOptions<CPULayoutParameters>]>,
    ReworksGenerics<rarely = "tensor.{insert_slice,pad}<tensor> tensor.yield<!tensor>"> {
  let summary = "Convolve by constant 3x3 filters with fewer multiplications";
  let description = [{
    Takes f32 convolutions of stride 1 on static images with their channels last, where it is estimated
    to be faster. Each becomes three matmuls, on output tiles of 2x2 or 4x4, which share a kernel if the
    filters fit in the cache. An infinity or a NaN in the image spreads over its whole tile.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"];
}

def CPUMergeColumns : Pass<"sluice-cpu-merge-columns", "::mlir::func::FuncOp">,
    Reads<[ReadOptions<CPUCoreValues>]>,
    ReworksGenerics<> {
  let summary = "Join the last two dimensions of a contraction's result, where the operands allow";
  let description = [{
    The short rows of an image that is convolved by 1x1 filters then fill whole vectors.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"];
}

def CPUGroupFactors : Pass<"sluice-cpu-group-factors", "::mlir::func::FuncOp">,
    Reads<[ReadOptions<CPUInstructionValues>, ReadOptions<CPULayoutParameters>]>,
    ReworksGenerics<rarely = "tensor.pad<tensor> tensor.yield<!tensor>"> {
  let summary = "Pack the operands of a narrow integer matmul two or four to a word";
  let description = [{
    Takes contractions and convolutions into `i32` whose operands, less their constant zero points, fit
    in 16 bits. Each step of the reduction then does two multiply-adds, or four if the operands are
    bytes and the CPU has VNNI. See `sluice-cpu-multiply-groups`. Any other zero point of a matmul is
    accounted for afterwards, by a sum of the other operand. A weight of bytes takes no more room.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"
  ];
}

def CPUFuseAttention : Pass<"sluice-cpu-fuse-attention", "::mlir::func::FuncOp">,
    Reads<[ReadOptions<CPULayoutParameters>]>,
    HasContract<[Rewrites<"linalg.generic<tensor>">]> {
  let summary = "Fuse two matmuls, and the row reductions between them, into one kernel";
  let description = [{
    Marks the first matmul and the reductions `sluice.join`, if no operand is a weight. A workgroup then
    takes a few queries through all three, and their scores never leave the cache.
  }];
}

def CPUPadInPlace : Pass<"sluice-cpu-pad-in-place", "::mlir::func::FuncOp">,
    Reads<[ReadOptions<CPUCoreValues>, ReadOptions<CPULayoutParameters>]>,
    HasContract<[Rewrites<"tensor.pad">]> {
  let summary = "Choose the padded images that convolutions read without a copy";
  let description = [{
    Marks a pad `sluice.in_place` if it is read as vectors whose masks cost little, or if it is zero
    around 32 or more channels that are summed over; see `sluice-cpu-redirect-pads`.
  }];
}

def CPUPackOperands : Pass<"sluice-cpu-pack-operands", "::mlir::ModuleOp">,
    Reads<[ReadOptions<CPUCoreValues>, ReadOptions<CPUTilingParameters>]>,
    HasContract<[
  Needs<HasTargets, "linalg.generic">,
  Rewrites<"linalg.generic<tensor>", rarely = !strconcat("linalg.{pack,unpack}<tensor>", Reworked)>
]> {
  let summary = "Pack a matmul's right operand into panels of one register tile's width";
  let description = [{
    The operand goes through a `linalg.pack` and a `linalg.unpack`. The pack is folded for weights, and
    becomes a kernel otherwise. The unpack stays with the matmul, which reads the panels directly.
    Canonicalizing would cancel the two, so form dispatches first. A large left operand that is stored
    transposed is copied to row-major order.

    The scales of a weight's blocks are packed like the weight. All matmuls by one weight get the panels
    that suit the one with the most rows, and lookups in that weight read those panels too.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::tensor::TensorDialect"
  ];
}

def CPUPrefetchPanels : Pass<"sluice-cpu-prefetch-panels", "::mlir::func::FuncOp">,
    Reads<[ReadOptions<CPUPrefetchParameters>]>,
    HasContract<[
  Rewrites<"vector.*<memref>", rarely = "affine.apply arith.* memref.*">
]> {
  let summary = "Prefetch a matmul's next panel while it works on the current one";
  let description = [{
    Works on a vectorized, bufferized kernel. Without it, the first rows wait for memory and the others
    leave it idle. Few rows that read several panels at once prefetch as many. For an operand that
    is not packed, it prefetches the next rows or the next block of columns.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect", "::mlir::memref::MemRefDialect"
  ];
}

def CPUPrefetchRows : Pass<"sluice-cpu-prefetch-rows", "::mlir::func::FuncOp">,
    Reads<[ReadOptions<CPUPrefetchParameters>]>,
    HasContract<[
  Rewrites<"vector.*<memref>", rarely = "affine.apply arith.* memref.*">
]> {
  let summary = "Prefetch the next row while a kernel reads the current one again";
  let description = [{
    Works on a vectorized, bufferized kernel that reads each row of a large buffer more than once, as a
    softmax or a layer norm does. The result's row is prefetched too.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::memref::MemRefDialect"];
}

def CPURedirectPads : Pass<"sluice-cpu-redirect-pads", "::mlir::ModuleOp">, HasContract<[
  Rewrites<"scf.for<!tensor>",
           rarely = "arith.select<memref> memref.{cast,get_global,load,subview} ../memref.global">
]> {
  let summary = "Take the tests for an image's border out of the loop over its channels";
  let description = [{
    Works on a vectorized, bufferized kernel. A pixel outside the image is read from a constant row.
  }];
  let dependentDialects = ["::mlir::arith::ArithDialect", "::mlir::memref::MemRefDialect"];
}

def CPUUnrollSums : Pass<"sluice-cpu-unroll-sums", "::mlir::func::FuncOp">,
    HasContract<[Rewrites<"scf.for<!tensor>">]> {
  let summary = "Unroll the innermost reduction loop of a matmul";
  let description = [{
    Works on a vectorized, bufferized kernel, and only marks the loop for LLVM's `loop-unroll`. The
    loop's own instructions would otherwise take ports from the multiply-adds. The order of the
    additions stays. A short loop, such as one over a row of a window, is unrolled whole or not at all.
  }];
  let options = [Option<"steps", "steps", "unsigned", "8", "The most steps in one round">];
  let dependentDialects = ["::mlir::LLVM::LLVMDialect"];
}

def CPUMultiplyGroups : Pass<"sluice-cpu-multiply-groups", "::mlir::func::FuncOp">,
    Reads<[ReadOptions<CPUInstructionValues>]>,
    HasContract<[
  Rewrites<"arith.*", rarely = "arith.{addi,constant,extsi,extui,subi}<vector> llvm.call_intrinsic<vector> vector.{bitcast,broadcast}<vector>">
]> {
  let summary = "Rewrite the dot product of two packed words as one x86 instruction";
  let description = [{
    That is `pmaddwd` or `vpdpwssd` for halves, and `vpdpbusd` for bytes. A pair of bytes is first
    widened to halves.
  }];
  let dependentDialects = ["::mlir::LLVM::LLVMDialect", "::mlir::vector::VectorDialect"];
}

#endif // SLUICE_TARGETS_CPU_LAYOUTPASSES_TD
