// TOSA: a matmul, a reshape and a maximum.
// arguments: 1x2x3:float32 1x3x2:float32
func.func @main(%x: tensor<1x2x3xf32>, %w: tensor<1x3x2xf32>) -> tensor<2x1xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %bias = "tosa.const"() <{values = dense<[[0.5, -9.0]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
  %shape = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.matmul %x, %w, %zero, %zero : (tensor<1x2x3xf32>, tensor<1x3x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  %1 = tosa.reshape %0, %shape : (tensor<1x2x2xf32>, !tosa.shape<2>) -> tensor<2x2xf32>
  %2 = tosa.add %1, %bias : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<2x2xf32>
  %r = tosa.reduce_max %2 {axis = 1 : i32} : (tensor<2x2xf32>) -> tensor<2x1xf32>
  return %r : tensor<2x1xf32>
}
