// A matmul, arithmetic on whole tensors and a reduction.
func.func @product(%a: tensor<2x3xf32>, %b: tensor<3x2xf32>) -> tensor<f32> {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<2x2xf32>
  %init = linalg.fill ins(%zero : f32) outs(%empty : tensor<2x2xf32>) -> tensor<2x2xf32>
  %0 = linalg.matmul ins(%a, %b : tensor<2x3xf32>, tensor<3x2xf32>) outs(%init : tensor<2x2xf32>) -> tensor<2x2xf32>
  %1 = math.sqrt %0 : tensor<2x2xf32>
  %2 = arith.addf %0, %1 : tensor<2x2xf32>
  %start = arith.constant dense<0.0> : tensor<f32>
  %3 = linalg.reduce { arith.addf } ins(%2 : tensor<2x2xf32>) outs(%start : tensor<f32>) dimensions = [0, 1]
  return %3 : tensor<f32>
}

func.func @main() -> f32 {
  %a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %b = arith.constant dense<[[0.5, 1.0], [1.5, 2.0], [2.5, 3.0]]> : tensor<3x2xf32>
  %y = call @product(%a, %b) : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<f32>
  %r = tensor.extract %y[] : tensor<f32>
  return %r : f32
}
