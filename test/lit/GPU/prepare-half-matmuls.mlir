// An f32 matmul of widened f16 reads f16, and its weights get rows of 16 bytes.

// RUN: sluice-compile %s --target=cuda --stop-after=half-matmuls --remarks=layout -o - 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=REMARK < %t

// CHECK: %[[WEIGHTS:.*]] = arith.constant dense<{{.*}}> : tensor<3x8xf16>
// CHECK: ins(%arg0, %[[WEIGHTS]] : tensor<4x8xf16>, tensor<3x8xf16>)

// REMARK: reads its operands as f16
// REMARK: transposed the weights
func.func @main(%x: tensor<4x8xf16>, %start: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %weights = arith.constant dense<[[0.5, 1.0, 2.0], [3.0, 4.0, 5.0], [6.0, 7.0, 8.0], [9.0, 1.5, 2.5],
                                   [3.5, 4.5, 5.5], [6.5, 7.5, 8.5], [9.5, 0.0, 0.25], [1.0, 2.0, 3.0]]> : tensor<8x3xf32>
  %wide = arith.extf %x : tensor<4x8xf16> to tensor<4x8xf32>
  %r = linalg.matmul ins(%wide, %weights : tensor<4x8xf32>, tensor<8x3xf32>) outs(%start : tensor<4x3xf32>) -> tensor<4x3xf32>
  return %r : tensor<4x3xf32>
}
