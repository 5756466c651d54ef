// The program that tuning-1.txt was written for.
func.func @main(%a: tensor<24x40xf32>, %b: tensor<40x56xf32>, %c: tensor<24x56xf32>) -> tensor<24x56xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<24x40xf32>, tensor<40x56xf32>) outs(%c : tensor<24x56xf32>) -> tensor<24x56xf32>
  return %r : tensor<24x56xf32>
}
