// Dynamic sizes, slices, padding and a loop that carries a tensor.
#same = affine_map<(i) -> (i)>
func.func @windows(%x: tensor<?xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %half = arith.constant 0.5 : f32
  %n = tensor.dim %x, %c0 : tensor<?xf32>
  %padded = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %half : f32
  } : tensor<?xf32> to tensor<?xf32>
  %y = scf.for %i = %c0 to %n step %c2 iter_args(%acc = %padded) -> tensor<?xf32> {
    %window = tensor.extract_slice %x[%i] [2] [1] : tensor<?xf32> to tensor<2xf32>
    %empty = tensor.empty() : tensor<2xf32>
    %squares = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]}
        ins(%window : tensor<2xf32>) outs(%empty : tensor<2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %square = arith.mulf %in, %in : f32
      linalg.yield %square : f32
    } -> tensor<2xf32>
    %next = tensor.insert_slice %squares into %acc[%i] [2] [1] : tensor<2xf32> into tensor<?xf32>
    scf.yield %next : tensor<?xf32>
  }
  %first = tensor.extract %y[%c2] : tensor<?xf32>
  %last = tensor.extract %y[%n] : tensor<?xf32>
  %r = arith.addf %first, %last : f32
  return %r : f32
}

func.func @main() -> f32 {
  %static = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
  %x = tensor.cast %static : tensor<4xf32> to tensor<?xf32>
  %r = call @windows(%x) : (tensor<?xf32>) -> f32
  return %r : f32
}
