// RUN: sluice-opt %s --sluice-fold-constants | FileCheck %s

// CHECK-LABEL: func @ragged_in_both_dimensions
// CHECK-NEXT: arith.constant dense<
// CHECK-SAME{LITERAL}: [[[[1, 4], [2, 5]], [[7, -1], [8, -1]]], [[[3, 6], [-1, -1]], [[9, -1], [-1, -1]]]]
// CHECK: linalg.unpack
func.func @ragged_in_both_dimensions() -> tensor<3x3xi16> {
  %w = arith.constant dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]> : tensor<3x3xi16>
  %padding = arith.constant -1 : i16
  %packed = tensor.empty() : tensor<2x2x2x2xi16>
  %0 = linalg.pack %w padding_value(%padding : i16) outer_dims_perm = [1, 0] inner_dims_pos = [1, 0]
      inner_tiles = [2, 2] into %packed : tensor<3x3xi16> -> tensor<2x2x2x2xi16>
  %plain = tensor.empty() : tensor<3x3xi16>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [2, 2]
      into %plain : tensor<2x2x2x2xi16> -> tensor<3x3xi16>
  return %1 : tensor<3x3xi16>
}

// CHECK-LABEL: func @narrower_than_a_tile
// CHECK-NEXT: arith.constant dense_resource<folded_1> : tensor<1x2x40xi8>
// CHECK-NEXT: return
func.func @narrower_than_a_tile() -> tensor<1x2x40xi8> {
  %w = arith.constant dense_resource<weights> : tensor<2x2xi8>
  %zero = arith.constant 0 : i8
  %packed = tensor.empty() : tensor<1x2x40xi8>
  %0 = linalg.pack %w padding_value(%zero : i8) outer_dims_perm = [1, 0] inner_dims_pos = [1]
      inner_tiles = [40] into %packed : tensor<2x2xi8> -> tensor<1x2x40xi8>
  return %0 : tensor<1x2x40xi8>
}

// CHECK-NOT: weights
// CHECK: folded_1: "0x400000000102{{0+}}0304{{0+}}"
{-#
  dialect_resources: { builtin: { weights: "0x0100000001020304" } }
#-}
