// A loop with a masked last iteration.
memref.global "private" constant @data : memref<6xf32> = dense<[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]>

func.func @sum(%x: memref<6xf32>, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %zero = arith.constant 0.0 : f32
  %init = vector.broadcast %zero : f32 to vector<4xf32>
  %sums = scf.for %i = %c0 to %n step %c4 iter_args(%acc = %init) -> vector<4xf32> {
    %left = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    %mask = vector.create_mask %left : vector<4xi1>
    %v = vector.mask %mask { vector.transfer_read %x[%i], %zero : memref<6xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    %root = math.sqrt %v : vector<4xf32>
    %next = arith.addf %acc, %root : vector<4xf32>
    scf.yield %next : vector<4xf32>
  }
  %r = vector.reduction <add>, %sums : vector<4xf32> into f32
  return %r : f32
}

func.func @main() -> f32 {
  %x = memref.get_global @data : memref<6xf32>
  %n = arith.constant 6 : index
  %r = call @sum(%x, %n) : (memref<6xf32>, index) -> f32
  return %r : f32
}
