// Ops on vectors.

func.func @rows(%m: memref<?xf32>, %i: index, %p: f32) {
  %v = vector.transfer_read %m[%i], %p : memref<?xf32>, vector<4xf32>
  vector.transfer_write %v, %m[%i] {in_bounds = [true]} : vector<4xf32>, memref<?xf32>
  return
}

// -----

func.func @tiles(%m: memref<?x?xf32>, %n: memref<?x?xf32>, %i: index, %p: f32) {
  %v = vector.transfer_read %m[%i, %i], %p : memref<?x?xf32>, vector<2x4xf32>
  vector.transfer_write %v, %n[%i, %i] : vector<2x4xf32>, memref<?x?xf32>
  return
}

// -----

func.func @column(%m: memref<4x4xf32>, %i: index, %p: f32) -> vector<4xf32> {
  %r = vector.transfer_read %m[%i, %i], %p {permutation_map = affine_map<(i, j) -> (i)>} : memref<4x4xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

// -----

func.func @masked_tile(%m: memref<?x?xf32>, %i: index, %p: f32) -> vector<2x4xf32> {
  %k = vector.create_mask %i, %i : vector<2x4xi1>
  %r = vector.mask %k { vector.transfer_read %m[%i, %i], %p : memref<?x?xf32>, vector<2x4xf32> } : vector<2x4xi1> -> vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// -----

func.func @masked_sum(%v: vector<4xf32>, %k: vector<4xi1>) -> f32 {
  %r = vector.mask %k { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %r : f32
}

// -----

func.func @loads(%m: memref<?xf32>, %i: index, %k: vector<4xi1>) {
  %v = vector.load %m[%i] : memref<?xf32>, vector<4xf32>
  vector.maskedstore %m[%i], %k, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @gather(%m: memref<?xf32>, %i: index, %k: vector<4xi1>, %v: vector<4xf32>) -> vector<4xf32> {
  %at = vector.step : vector<4xindex>
  %r = vector.gather %m[%i] [%at], %k, %v : memref<?xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}

// -----

func.func @outer(%a: vector<2xf32>, %b: vector<4xf32>, %c: vector<2x4xf32>) -> vector<2x4xf32> {
  %r = vector.outerproduct %a, %b, %c : vector<2xf32>, vector<4xf32>
  return %r : vector<2x4xf32>
}

// -----

func.func @shapes(%v: vector<2x4xf32>) -> vector<2x4xf32> {
  %f = vector.shape_cast %v : vector<2x4xf32> to vector<8xf32>
  %s = vector.extract_strided_slice %f {offsets = [2], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
  %r = vector.insert %s, %v[1] : vector<4xf32> into vector<2x4xf32>
  return %r : vector<2x4xf32>
}

// -----

func.func @elements(%v: vector<4xf32>, %x: f32) -> vector<4xf32> {
  %e = vector.extract %v[1] : f32 from vector<4xf32>
  %p = vector.from_elements %e, %x : vector<2xf32>
  %s = vector.shuffle %v, %p [0, 4, 5, 3] : vector<4xf32>, vector<2xf32>
  %r = vector.fma %s, %v, %v : vector<4xf32>
  return %r : vector<4xf32>
}

// -----

func.func @row_sums(%v: vector<2x4xf32>, %a: vector<2xf32>) -> vector<2xf32> {
  %r = vector.multi_reduction <add>, %v, %a [1] : vector<2x4xf32> to vector<2xf32>
  return %r : vector<2xf32>
}

// -----

func.func @scan(%v: vector<2x4xf32>, %a: vector<4xf32>) -> vector<2x4xf32> {
  %r, %last = vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 0} : vector<2x4xf32>, vector<4xf32>
  return %r : vector<2x4xf32>
}

// -----

func.func @print(%v: vector<4xf32>) {
  vector.print %v : vector<4xf32>
  return
}
