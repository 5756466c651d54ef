// A dense layer with a softmax.
func.func @layer(%x: tensor<1x2x3xf32>) -> tensor<1x1xf32> {
  %w = "tosa.const"() <{values = dense<[[[0.5, -1.0], [0.25, 2.0], [1.5, 0.75]]]> : tensor<1x3x2xf32>}> : () -> tensor<1x3x2xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %shape = tosa.const_shape {values = dense<[1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.matmul %x, %w, %zero, %zero : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %1 = tosa.reshape %0, %shape : (tensor<1x2x2xf32>, !tosa.shape<2>) -> tensor<1x4xf32>
  %2 = tosa.exp %1 : (tensor<1x4xf32>) -> tensor<1x4xf32>
  %3 = tosa.reduce_sum %2 {axis = 1 : i32} : (tensor<1x4xf32>) -> tensor<1x1xf32>
  %4 = tosa.reciprocal %3 : (tensor<1x1xf32>) -> tensor<1x1xf32>
  %5 = tosa.mul %2, %4, %shift : (tensor<1x4xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<1x4xf32>
  %6 = tosa.reduce_max %5 {axis = 1 : i32} : (tensor<1x4xf32>) -> tensor<1x1xf32>
  return %6 : tensor<1x1xf32>
}

func.func @main() -> f32 {
  %x = arith.constant dense<[[[0.1, 0.2, 0.3], [0.4, 0.5, 0.6]]]> : tensor<1x2x3xf32>
  %y = call @layer(%x) : (tensor<1x2x3xf32>) -> tensor<1x1xf32>
  %c0 = arith.constant 0 : index
  %r = tensor.extract %y[%c0, %c0] : tensor<1x1xf32>
  return %r : f32
}
