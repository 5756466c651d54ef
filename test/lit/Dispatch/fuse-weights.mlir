// RUN: sluice-opt %s --split-input-file --sluice-generalize --sluice-fuse-weights --mlir-print-local-scope | FileCheck %s

// The transpose becomes the weight's indexing, and the widening part of the body.
// CHECK-LABEL: @half
// CHECK-NOT:   linalg.generic
// CHECK:       linalg.generic {{.*}} -> (d1, d2)>{{.*}} ins(%arg0, %{{.*}} : tensor<?x8xf32>, tensor<4x8xbf16>)
// CHECK:       arith.extf
// CHECK-NEXT:  arith.mulf
func.func @half(%x: tensor<?x8xf32>, %start: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %w = arith.constant dense_resource<w> : tensor<4x8xbf16>
  %e = tensor.empty() : tensor<4x8xf32>
  %wide = linalg.copy ins(%w : tensor<4x8xbf16>) outs(%e : tensor<4x8xf32>) -> tensor<4x8xf32>
  %f = tensor.empty() : tensor<8x4xf32>
  %t = linalg.transpose ins(%wide : tensor<4x8xf32>) outs(%f : tensor<8x4xf32>) permutation = [1, 0]
  %r = linalg.matmul ins(%x, %t : tensor<?x8xf32>, tensor<8x4xf32>) outs(%start : tensor<?x4xf32>) -> tensor<?x4xf32>
  return %r : tensor<?x4xf32>
}

// -----

#all = affine_map<(a, b, c) -> (a, b, c)>
#outer = affine_map<(a, b, c) -> (a, b)>
#block = affine_map<(a, b, c) -> (a, c)>

// The bytes pair columns, so they are paired again along the reduction, which is split into blocks, bytes and nibbles.
// CHECK-LABEL: @nibbles
// CHECK:       %[[PAIRED:.*]] = linalg.generic {{.*}} outs(%{{.*}} : tensor<2x16x3x2xi8>)
// CHECK:       arith.ori
// CHECK:       linalg.generic {{.*}} : tensor<5x2x16x2xf32>, tensor<2x16x6xi8>, tensor<2x6xf32>) outs(%arg1 : tensor<5x6xf32>)
// CHECK:       linalg.index 4

// A lookup decodes one element.
// CHECK:       linalg.generic {{.*}} ins(%arg2 : tensor<7xindex>)
// CHECK:       arith.divui
// CHECK:       tensor.extract {{.*}} : tensor<2x32x3xi8>
// CHECK:       tensor.extract {{.*}} : tensor<2x3x2xf32>
// CHECK:       arith.mulf
func.func @nibbles(%x: tensor<5x64xf32>, %start: tensor<5x6xf32>, %ids: tensor<7xindex>, %rows: tensor<7x6xf32>)
    -> (tensor<5x6xf32>, tensor<7x6xf32>) {
  %bytes = arith.constant dense_resource<bytes> : tensor<64x3xi8>
  %scales = arith.constant dense_resource<scales> : tensor<2x6xf32>
  %four = arith.constant 4 : i8
  %mask = arith.constant 15 : i8
  %e = tensor.empty() : tensor<64x3x2xi8>
  %pairs = linalg.generic {indexing_maps = [#outer, #all], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%bytes : tensor<64x3xi8>) outs(%e : tensor<64x3x2xi8>) {
  ^bb0(%byte: i8, %out: i8):
    %index = linalg.index 2 : index
    %half = arith.index_cast %index : index to i8
    %shift = arith.muli %half, %four : i8
    %low = arith.shrui %byte, %shift : i8
    %nibble = arith.andi %low, %mask : i8
    linalg.yield %nibble : i8
  } -> tensor<64x3x2xi8>
  %q = tensor.collapse_shape %pairs [[0], [1, 2]] : tensor<64x3x2xi8> into tensor<64x6xi8>
  %blocks = tensor.expand_shape %q [[0, 1], [2]] output_shape [2, 32, 6] : tensor<64x6xi8> into tensor<2x32x6xi8>
  %f = tensor.empty() : tensor<2x32x6xf32>
  %scaled = linalg.generic {indexing_maps = [#all, #block, #all], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%blocks, %scales : tensor<2x32x6xi8>, tensor<2x6xf32>) outs(%f : tensor<2x32x6xf32>) {
  ^bb0(%nibble: i8, %scale: f32, %out: f32):
    %real = arith.uitofp %nibble : i8 to f32
    %value = arith.mulf %real, %scale : f32
    linalg.yield %value : f32
  } -> tensor<2x32x6xf32>
  %w = tensor.collapse_shape %scaled [[0, 1], [2]] : tensor<2x32x6xf32> into tensor<64x6xf32>
  %r = linalg.matmul ins(%x, %w : tensor<5x64xf32>, tensor<64x6xf32>) outs(%start : tensor<5x6xf32>) -> tensor<5x6xf32>
  %found = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
                           iterator_types = ["parallel", "parallel"]}
      ins(%ids : tensor<7xindex>) outs(%rows : tensor<7x6xf32>) {
  ^bb0(%id: index, %out: f32):
    %column = linalg.index 1 : index
    %value = tensor.extract %w[%id, %column] : tensor<64x6xf32>
    linalg.yield %value : f32
  } -> tensor<7x6xf32>
  return %r, %found : tensor<5x6xf32>, tensor<7x6xf32>
}

// -----

// What is not a weight is widened once, and not for each row.
// CHECK-LABEL: @argument
// CHECK:       linalg.generic {{.*}} ins(%arg1 : tensor<8x4xbf16>)
// CHECK:       linalg.generic {{.*}} : tensor<2x8xf32>, tensor<8x4xf32>)
func.func @argument(%x: tensor<2x8xf32>, %w: tensor<8x4xbf16>, %start: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %e = tensor.empty() : tensor<8x4xf32>
  %wide = linalg.copy ins(%w : tensor<8x4xbf16>) outs(%e : tensor<8x4xf32>) -> tensor<8x4xf32>
  %r = linalg.matmul ins(%x, %wide : tensor<2x8xf32>, tensor<8x4xf32>) outs(%start : tensor<2x4xf32>) -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}
