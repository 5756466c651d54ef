// Affine loops over a view.
memref.global "private" constant @signal : memref<8xf32> = dense<[1.0, 4.0, 9.0, 16.0, 25.0, 36.0, 49.0, 64.0]>

func.func @smooth(%x: memref<8xf32>, %y: memref<8xf32>) {
  %inner = memref.subview %y[1] [6] [1] : memref<8xf32> to memref<6xf32, strided<[1], offset: 1>>
  affine.for %i = 0 to 6 {
    %left = affine.load %x[%i] : memref<8xf32>
    %right = affine.load %x[%i + 2] : memref<8xf32>
    %sum = arith.addf %left, %right : f32
    affine.store %sum, %inner[%i] : memref<6xf32, strided<[1], offset: 1>>
  }
  return
}

func.func @main() -> f32 {
  %x = memref.get_global @signal : memref<8xf32>
  %y = memref.alloca() : memref<8xf32>
  call @smooth(%x, %y) : (memref<8xf32>, memref<8xf32>) -> ()
  %r = affine.load %y[3] : memref<8xf32>
  return %r : f32
}
