// A launch with a branch and a barrier.
func.func @scale(%x: memref<32xf32>, %factor: f32, %n: index) {
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c32, %sy = %c1, %sz = %c1) {
    %i = affine.apply affine_map<(b, t) -> (b * 32 + t)>(%bx, %tx)
    %inside = arith.cmpi ult, %i, %n : index
    scf.if %inside {
      %old = memref.load %x[%i] : memref<32xf32>
      %grown = math.exp %old : f32
      %new = arith.mulf %grown, %factor : f32
      memref.store %new, %x[%i] : memref<32xf32>
    }
    gpu.barrier
    gpu.terminator
  }
  return
}
