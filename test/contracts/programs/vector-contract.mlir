// A contraction and a reduction on vectors of rank 2.
memref.global "private" constant @matrix : memref<2x4xf32> = dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]]>

func.func @gram(%m: memref<2x4xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %init = arith.constant dense<0.0> : vector<2x2xf32>
  %a = vector.transfer_read %m[%c0, %c0], %zero {in_bounds = [true, true]} : memref<2x4xf32>, vector<2x4xf32>
  %b = vector.transpose %a, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %c = vector.contract {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
    %a, %b, %init : vector<2x4xf32>, vector<4x2xf32> into vector<2x2xf32>
  %r = vector.multi_reduction <add>, %c, %zero [0, 1] : vector<2x2xf32> to f32
  return %r : f32
}

func.func @main() -> f32 {
  %m = memref.get_global @matrix : memref<2x4xf32>
  %r = call @gram(%m) : (memref<2x4xf32>) -> f32
  return %r : f32
}
