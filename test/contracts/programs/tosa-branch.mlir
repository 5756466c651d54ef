// Data movement and a branch.
func.func @choose(%x: tensor<4xf32>, %flag: tensor<i1>) -> tensor<1xf32> {
  %one = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %four = tosa.const_shape {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.cond_if %flag (%a = %x) : tensor<i1> (tensor<4xf32>) -> tensor<4xf32> {
  ^bb0(%a: tensor<4xf32>):
    %t = tosa.tanh %a : (tensor<4xf32>) -> tensor<4xf32>
    tosa.yield %t : tensor<4xf32>
  } else {
  ^bb0(%a: tensor<4xf32>):
    %t = tosa.abs %a : (tensor<4xf32>) -> tensor<4xf32>
    tosa.yield %t : tensor<4xf32>
  }
  %1 = tosa.concat %0, %x {axis = 0 : i32} : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
  %2 = tosa.slice %1, %one, %four : (tensor<8xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xf32>
  %3 = tosa.reduce_sum %2 {axis = 0 : i32} : (tensor<4xf32>) -> tensor<1xf32>
  return %3 : tensor<1xf32>
}

func.func @main() -> f32 {
  %x = arith.constant dense<[0.1, -0.2, 0.3, 0.4]> : tensor<4xf32>
  %flag = arith.constant dense<true> : tensor<i1>
  %y = call @choose(%x, %flag) : (tensor<4xf32>, tensor<i1>) -> tensor<1xf32>
  %c0 = arith.constant 0 : index
  %r = tensor.extract %y[%c0] : tensor<1xf32>
  return %r : f32
}
