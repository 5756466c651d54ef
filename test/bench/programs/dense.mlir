// A matmul with constant weights, and an activation.
// arguments: 5x3:float32
func.func @main(%x: tensor<5x3xf32>) -> tensor<5x2xf32> {
  %w = arith.constant dense<[[0.5, -1.0], [0.25, 0.5], [-0.5, 0.75]]> : tensor<3x2xf32>
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<5x2xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<5x2xf32>) -> tensor<5x2xf32>
  %0 = linalg.matmul ins(%x, %w : tensor<5x3xf32>, tensor<3x2xf32>) outs(%init : tensor<5x2xf32>) -> tensor<5x2xf32>
  %r = math.tanh %0 : tensor<5x2xf32>
  return %r : tensor<5x2xf32>
}
