// RUN: sluice-opt %s --sluice-assert-sizes --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @matmul
// CHECK: arith.cmpi eq, %{{.*}}, %c8
// CHECK: cf.assert {{.*}} "linalg.matmul: dimension 0 of operand 1 differs in size
// CHECK: cf.assert {{.*}} "linalg.matmul: dimension 0 of operand 2 differs in size
// CHECK-NOT: cf.assert
func.func @matmul(%a: tensor<?x8xf32>, %b: tensor<?x4xf32>, %c: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<?x8xf32>, tensor<?x4xf32>) outs(%c : tensor<?x4xf32>) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}

// CHECK-LABEL: func @window
// CHECK: cf.assert {{.*}} "linalg.conv_1d: dimension 0 of operand 0 is too small"
func.func @window(%a: tensor<?xf32>, %b: tensor<3xf32>, %c: tensor<5xf32>) -> tensor<5xf32> {
  %0 = linalg.conv_1d ins(%a, %b : tensor<?xf32>, tensor<3xf32>) outs(%c : tensor<5xf32>) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}

// CHECK-LABEL: func @slices
// CHECK-NOT: cf.assert
// CHECK: tensor.extract_slice
// CHECK: cf.assert {{.*}} "tensor.insert_slice: the slice is out of range in dimension 0"
func.func @slices(%a: tensor<8xf32>, %at: index) -> tensor<8xf32> {
  %0 = tensor.extract_slice %a[1] [3] [3] : tensor<8xf32> to tensor<3xf32>
  %1 = tensor.insert_slice %0 into %a[%at] [3] [1] : tensor<3xf32> into tensor<8xf32>
  return %1 : tensor<8xf32>
}

// -----

func.func @sure_to_disagree(%a: tensor<3xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %0 = tensor.cast %a : tensor<3xf32> to tensor<?xf32>
  // expected-error @+1 {{'linalg.copy' cannot run: dimension 0 of operand 0 differs in size}}
  %1 = linalg.copy ins(%0 : tensor<?xf32>) outs(%b : tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
}
