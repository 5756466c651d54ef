// Index arithmetic in a body, a reshape and an assertion.
#same = affine_map<(i, j) -> (i, j)>
func.func @ramp(%x: tensor<2x4xf32>, %step: i32) -> tensor<8xf32> {
  %zero = arith.constant 0 : i32
  %positive = arith.cmpi sgt, %step, %zero : i32
  cf.assert %positive, "the step must be positive"
  %empty = tensor.empty() : tensor<2x4xf32>
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<2x4xf32>) outs(%empty : tensor<2x4xf32>) {
  ^bb0(%in: f32, %out: f32):
    %j = linalg.index 1 : index
    %column = arith.index_cast %j : index to i32
    %group = arith.ceildivsi %column, %step : i32
    %offset = arith.sitofp %group : i32 to f32
    %angle = math.atan %in : f32
    %sum = arith.addf %angle, %offset : f32
    linalg.yield %sum : f32
  } -> tensor<2x4xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
  return %1 : tensor<8xf32>
}

func.func @main() -> f32 {
  %x = arith.constant dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]]> : tensor<2x4xf32>
  %step = arith.constant 2 : i32
  %y = call @ramp(%x, %step) : (tensor<2x4xf32>, i32) -> tensor<8xf32>
  %c7 = arith.constant 7 : index
  %r = tensor.extract %y[%c7] : tensor<8xf32>
  return %r : f32
}
