!m = tensor<?x3xf32>
func.func @main(%a: !m, %c: !m) -> !m {
  %w = arith.constant dense<[[1., 2., 3.], [4., 5., 6.], [7., 8., 9.]]> : tensor<3x3xf32>
  %p = linalg.matmul ins(%a, %w : !m, tensor<3x3xf32>) outs(%c : !m) -> !m
  %r = linalg.softmax dimension(1) ins(%p : !m) outs(%c : !m) -> !m
  return %r : !m
}
