// RUN: sluice-opt %s --split-input-file --sluice-generalize --sluice-form-dispatches \
// RUN:   --sluice-merge-executables | sluice-opt --split-input-file | FileCheck %s

// A product takes its fill and the work on its result. Equal kernels are kept once.
// CHECK:       sluice.executable @[[KERNEL:contraction_0_Dx8x8]]
// CHECK:         sluice.variant @source
// CHECK:           sluice.kernel @[[KERNEL]]
// CHECK:             {sluice.root}
// CHECK:             arith.mulf
// CHECK:             math.exp
// CHECK-NOT:   sluice.executable
// CHECK:       func.func @layers
// CHECK-NOT:     linalg
// CHECK:         %[[FIRST:.*]] = sluice.dispatch [@[[KERNEL]]::@source::@[[KERNEL]]](%arg0, %arg1) scalars(
// CHECK:         sluice.dispatch [@[[KERNEL]]::@source::@[[KERNEL]]](%[[FIRST]], %arg1) scalars(
func.func @layers(%x: tensor<?x8xf32>, %w: tensor<8x8xf32>, %n: index) -> tensor<?x8xf32> {
  %zero = arith.constant 0.0 : f32
  %e = tensor.empty(%n) : tensor<?x8xf32>
  %f = linalg.fill ins(%zero : f32) outs(%e : tensor<?x8xf32>) -> tensor<?x8xf32>
  %a = linalg.matmul ins(%x, %w : tensor<?x8xf32>, tensor<8x8xf32>) outs(%f : tensor<?x8xf32>) -> tensor<?x8xf32>
  %b = linalg.exp ins(%a : tensor<?x8xf32>) outs(%e : tensor<?x8xf32>) -> tensor<?x8xf32>
  %c = linalg.matmul ins(%b, %w : tensor<?x8xf32>, tensor<8x8xf32>) outs(%f : tensor<?x8xf32>) -> tensor<?x8xf32>
  %d = linalg.exp ins(%c : tensor<?x8xf32>) outs(%e : tensor<?x8xf32>) -> tensor<?x8xf32>
  return %d : tensor<?x8xf32>
}

// -----

// A slice is read in place, and the result goes straight into its part of the whole.
// CHECK:       sluice.executable
// CHECK:         -> (tensor<9xf32> {sluice.tied = 1 : i64})
// CHECK:         tensor.extract_slice
// CHECK:         math.exp
// CHECK:         tensor.insert_slice
// CHECK:       func.func @in_place
// CHECK-NEXT:    %[[R:.*]] = sluice.dispatch {{.*}}(%arg0, %arg0) tied [1]
// CHECK-NEXT:    return %[[R]]
func.func @in_place(%x: tensor<9xf32>) -> tensor<9xf32> {
  %s = tensor.extract_slice %x[0] [4] [2] : tensor<9xf32> to tensor<4xf32>
  %e = tensor.empty() : tensor<4xf32>
  %y = linalg.exp ins(%s : tensor<4xf32>) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  %r = tensor.insert_slice %y into %x[1] [4] [1] : tensor<4xf32> into tensor<9xf32>
  return %r : tensor<9xf32>
}

// -----

// A reduction shares a kernel with the work on its rows, unless there is but one long row.
// CHECK-LABEL:   func.func @rows(
// CHECK-COUNT-1:   sluice.dispatch
// CHECK-NEXT:      return
// CHECK-LABEL:   func.func @one_row(
// CHECK-COUNT-2:   sluice.dispatch
#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
func.func @rows(%x: tensor<64x4096xf32>, %init: tensor<64xf32>) -> tensor<64x4096xf32> {
  %s = linalg.reduce { arith.addf } ins(%x : tensor<64x4096xf32>) outs(%init : tensor<64xf32>) dimensions = [1]
  %r = linalg.generic {indexing_maps = [#row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%s : tensor<64xf32>) outs(%x : tensor<64x4096xf32>) {
  ^bb0(%sum: f32, %a: f32):
    %y = arith.divf %a, %sum : f32
    linalg.yield %y : f32
  } -> tensor<64x4096xf32>
  return %r : tensor<64x4096xf32>
}
func.func @one_row(%x: tensor<1x999999xf32>, %init: tensor<1xf32>) -> tensor<1x999999xf32> {
  %s = linalg.reduce { arith.addf } ins(%x : tensor<1x999999xf32>) outs(%init : tensor<1xf32>) dimensions = [1]
  %r = linalg.generic {indexing_maps = [#row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%s : tensor<1xf32>) outs(%x : tensor<1x999999xf32>) {
  ^bb0(%sum: f32, %a: f32):
    %y = arith.divf %a, %sum : f32
    linalg.yield %y : f32
  } -> tensor<1x999999xf32>
  return %r : tensor<1x999999xf32>
}
