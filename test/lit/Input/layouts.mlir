// RUN: sluice-opt %s --sluice-generalize --sluice-simplify-generics --sluice-fold-unit-dims \
// RUN:   --sluice-fold-unit-reshapes --sluice-sink-transposes --canonicalize --sluice-sink-reshapes \
// RUN:   --canonicalize --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func @windows_stay_affine
// CHECK: affine_map<(d0, d1, d2) -> (d0 * 2 + d2)>
// CHECK-SAME: tensor<9xf32>, tensor<3x4xf32>
func.func @windows_stay_affine(%a: tensor<1x9x1xf32>, %w: tensor<3x1x4xf32>, %c: tensor<1x4x4xf32>) -> tensor<1x4x4xf32> {
  %0 = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%a, %w : tensor<1x9x1xf32>, tensor<3x1x4xf32>)
      outs(%c : tensor<1x4x4xf32>) -> tensor<1x4x4xf32>
  return %0 : tensor<1x4x4xf32>
}

// CHECK-LABEL: func @a_window_on_part_of_its_operand
// CHECK: affine_map<(d0, d1) -> (d0 + d1)>
func.func @a_window_on_part_of_its_operand(%a: tensor<4xf32>, %w: tensor<3xf32>, %c: tensor<1xf32>) -> tensor<1xf32> {
  %0 = linalg.conv_1d ins(%a, %w : tensor<4xf32>, tensor<3xf32>) outs(%c : tensor<1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// CHECK-LABEL: func @a_config_keeps_the_loops
// CHECK-NEXT: linalg.generic {{.*}}["parallel", "parallel", "reduction"]{{.*}}lowering_config
func.func @a_config_keeps_the_loops(%a: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = linalg.matmul {lowering_config} ins(%a, %a : tensor<1x1xf32>, tensor<1x1xf32>)
      outs(%a : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}

// CHECK-LABEL: func @slice_of_a_batch_of_one
// CHECK-NEXT: tensor.extract_slice %arg0[0, 4] [3, 4] [1, 1]
func.func @slice_of_a_batch_of_one(%a: tensor<3x8xf32>) -> tensor<3x4xf32> {
  %0 = tensor.expand_shape %a [[0, 1], [2]] output_shape [1, 3, 8] : tensor<3x8xf32> into tensor<1x3x8xf32>
  %1 = tensor.extract_slice %0[0, 0, 4] [1, 3, 4] [1, 1, 1] : tensor<1x3x8xf32> to tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// CHECK-LABEL: func @reshapes_cancel
// CHECK-NOT: _shape
// CHECK: linalg.generic {{.*}} ins(%arg0 : tensor<6x4xf32>)
// CHECK-NOT: _shape
func.func @reshapes_cancel(%a: tensor<6x4xf32>) -> tensor<6x4xf32> {
  %0 = tensor.expand_shape %a [[0, 1], [2]] output_shape [2, 3, 4] : tensor<6x4xf32> into tensor<2x3x4xf32>
  %1 = linalg.exp ins(%0 : tensor<2x3x4xf32>) outs(%0 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  %2 = tensor.collapse_shape %1 [[0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
  return %2 : tensor<6x4xf32>
}

// CHECK-LABEL: func @transpositions_cancel
// CHECK: %[[R:.*]] = linalg.generic {{.*}} ins(%arg0 : tensor<2x3x4xf32>) outs(%{{.*}} : tensor<2x3x4xf32>)
// CHECK-NOT: linalg.generic
// CHECK: return %[[R]]
func.func @transpositions_cancel(%a: tensor<2x3x4xf32>, %other: tensor<4x2x3xf32>) -> tensor<2x3x4xf32> {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%other : tensor<4x2x3xf32>) permutation = [2, 0, 1]
  %1 = linalg.exp ins(%0 : tensor<4x2x3xf32>) outs(%other : tensor<4x2x3xf32>) -> tensor<4x2x3xf32>
  %2 = linalg.transpose ins(%1 : tensor<4x2x3xf32>) outs(%a : tensor<2x3x4xf32>) permutation = [1, 2, 0]
  return %2 : tensor<2x3x4xf32>
}
