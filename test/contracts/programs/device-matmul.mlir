// Linalg on buffers, to be mapped to a GPU.
func.func @product(%a: memref<8x8xf32>, %b: memref<8x8xf32>, %c: memref<8x8xf32>) {
  linalg.matmul ins(%a, %b : memref<8x8xf32>, memref<8x8xf32>) outs(%c : memref<8x8xf32>)
  linalg.sqrt ins(%c : memref<8x8xf32>) outs(%a : memref<8x8xf32>)
  return
}
