// The distance from a point in the plane to each of any number of others.
func.func @distances(%point: tensor<2xf32>, %others: tensor<?x2xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %count = tensor.dim %others, %c0 : tensor<?x2xf32>
  %empty = tensor.empty(%count) : tensor<?xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<?xf32>) -> tensor<?xf32>
  %squares = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
      iterator_types = ["parallel", "reduction"]}
      ins(%point, %others : tensor<2xf32>, tensor<?x2xf32>) outs(%zeros : tensor<?xf32>) {
  ^bb0(%from: f32, %to: f32, %sum: f32):
    %step = arith.subf %to, %from : f32
    %square = arith.mulf %step, %step : f32
    %next = arith.addf %sum, %square : f32
    linalg.yield %next : f32
  } -> tensor<?xf32>
  %distances = math.sqrt %squares : tensor<?xf32>
  return %distances : tensor<?xf32>
}
