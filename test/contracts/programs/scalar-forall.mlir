// A parallel loop with integer math.
func.func @powers(%y: memref<6xi32>, %base: i32) {
  scf.forall (%i) in (6) {
    %row, %column = affine.delinearize_index %i into (2, 3) : index, index
    %exponent = arith.index_cast %column : index to i32
    %power = math.ipowi %base, %exponent : i32
    %quotient = arith.floordivsi %power, %base : i32
    memref.store %quotient, %y[%i] : memref<6xi32>
  }
  return
}

func.func @main() -> f32 {
  %c5 = arith.constant 5 : index
  %base = arith.constant 3 : i32
  %y = memref.alloca() : memref<6xi32>
  call @powers(%y, %base) : (memref<6xi32>, i32) -> ()
  %last = memref.load %y[%c5] : memref<6xi32>
  %r = arith.sitofp %last : i32 to f32
  return %r : f32
}
