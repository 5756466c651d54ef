// Ops on memrefs.

func.func @view(%m: memref<4x4xf32>, %i: index) -> f32 {
  %s = memref.subview %m[%i, %i] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 1], offset: ?>>
  %r = memref.load %s[%i, %i] : memref<2x2xf32, strided<[4, 1], offset: ?>>
  return %r : f32
}

// -----

func.func @copy(%m: memref<2x2xf32, strided<[4, 1], offset: ?>>) {
  %a = memref.alloc() {alignment = 64} : memref<2x2xf32>
  memref.copy %m, %a : memref<2x2xf32, strided<[4, 1], offset: ?>> to memref<2x2xf32>
  memref.copy %a, %m : memref<2x2xf32> to memref<2x2xf32, strided<[4, 1], offset: ?>>
  memref.dealloc %a : memref<2x2xf32>
  return
}

// -----

func.func @collapse(%m: memref<?x4xf32>, %i: index) -> f32 {
  %c = memref.collapse_shape %m [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %r = memref.load %c[%i] : memref<?xf32>
  return %r : f32
}

// -----

func.func @expand(%m: memref<16xf32>, %i: index) -> f32 {
  %e = memref.expand_shape %m [[0, 1]] output_shape [4, 4] : memref<16xf32> into memref<4x4xf32>
  %r = memref.load %e[%i, %i] : memref<4x4xf32>
  return %r : f32
}

// -----

func.func @grow(%m: memref<?xf32>, %n: index) -> memref<?xf32> {
  %r = memref.realloc %m(%n) : memref<?xf32> to memref<?xf32>
  return %r : memref<?xf32>
}

// -----

func.func @reshape(%m: memref<16xf32>, %s: memref<2xindex>) -> memref<?x?xf32> {
  %r = memref.reshape %m(%s) : (memref<16xf32>, memref<2xindex>) -> memref<?x?xf32>
  return %r : memref<?x?xf32>
}

// -----

func.func @bytes(%m: memref<64xi8>, %i: index) -> memref<4xf32> {
  %a = memref.assume_alignment %m, 16 : memref<64xi8>
  %r = memref.view %a[%i][] : memref<64xi8> to memref<4xf32>
  return %r : memref<4xf32>
}

// -----

func.func @atomic(%m: memref<4xf32>, %i: index, %v: f32) -> f32 {
  %r = memref.atomic_rmw addf %v, %m[%i] : (f32, memref<4xf32>) -> f32
  return %r : f32
}

// -----

func.func @slot(%v: f32) -> f32 {
  %m = memref.alloca() : memref<2xf32>
  %c1 = arith.constant 1 : index
  memref.store %v, %m[%c1] : memref<2xf32>
  %r = memref.load %m[%c1] : memref<2xf32>
  return %r : f32
}

// -----

func.func @clone(%m: memref<?xf32>, %c: i1) -> memref<?xf32> {
  %r = bufferization.clone %m : memref<?xf32> to memref<?xf32>
  bufferization.dealloc (%m : memref<?xf32>) if (%c)
  return %r : memref<?xf32>
}

// -----

func.func @owners(%a: memref<4xf32>, %b: memref<4xf32>, %k: memref<4xf32>, %c: i1) -> i1 {
  %r = bufferization.dealloc (%a, %b : memref<4xf32>, memref<4xf32>) if (%c, %c) retain (%k : memref<4xf32>)
  return %r : i1
}

// -----

func.func @dynamic_linalg(%a: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.matmul ins(%a, %a : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}

// -----

func.func @convolve(%x: memref<8xf32>, %w: memref<3xf32>, %y: memref<6xf32>) {
  linalg.conv_1d ins(%x, %w : memref<8xf32>, memref<3xf32>) outs(%y : memref<6xf32>)
  return
}
