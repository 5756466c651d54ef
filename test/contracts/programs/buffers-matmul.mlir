// Linalg on buffers.
memref.global "private" constant @weights : memref<4x4xf32> =
  dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0], [9.0, 1.0, 2.0, 3.0], [4.0, 5.0, 6.0, 7.0]]>

func.func @main() -> f32 {
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %w = memref.get_global @weights : memref<4x4xf32>
  %square = memref.alloc() : memref<4x4xf32>
  %roots = memref.alloc() : memref<4x4xf32>
  linalg.fill ins(%zero : f32) outs(%square : memref<4x4xf32>)
  linalg.matmul ins(%w, %w : memref<4x4xf32>, memref<4x4xf32>) outs(%square : memref<4x4xf32>)
  linalg.sqrt ins(%square : memref<4x4xf32>) outs(%roots : memref<4x4xf32>)
  %r = memref.load %roots[%c1, %c1] : memref<4x4xf32>
  memref.dealloc %square : memref<4x4xf32>
  memref.dealloc %roots : memref<4x4xf32>
  return %r : f32
}
