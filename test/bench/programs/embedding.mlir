// A look-up of rows, as exporters write it, in a function of its own.
// arguments: 4x6:float32 3:int64
#ids = affine_map<(i, j) -> (i)>
#same = affine_map<(i, j) -> (i, j)>
func.func private @look_up(%table: tensor<4x6xf32>, %ids: tensor<3xi64>) -> tensor<3x6xf32> {
  %rows = arith.constant 4 : index
  %empty = tensor.empty() : tensor<3x6xf32>
  %r = linalg.generic {indexing_maps = [#ids, #same], iterator_types = ["parallel", "parallel"]}
      ins(%ids : tensor<3xi64>) outs(%empty : tensor<3x6xf32>) {
  ^bb0(%id: i64, %out: f32):
    %row = arith.index_cast %id : i64 to index
    %column = linalg.index 1 : index
    %known = arith.cmpi ult, %row, %rows : index
    cf.assert %known, "the id is not in the table"
    %value = tensor.extract %table[%row, %column] : tensor<4x6xf32>
    linalg.yield %value : f32
  } -> tensor<3x6xf32>
  return %r : tensor<3x6xf32>
}

func.func @main(%table: tensor<4x6xf32>, %ids: tensor<3xi64>) -> tensor<3x6xf32> {
  %r = call @look_up(%table, %ids) : (tensor<4x6xf32>, tensor<3xi64>) -> tensor<3x6xf32>
  return %r : tensor<3x6xf32>
}
