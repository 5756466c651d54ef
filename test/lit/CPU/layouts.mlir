// RUN: sluice-opt %s --sluice-generalize --sluice-fuse-elementwise --sluice-cpu-channels-last \
// RUN:   --sluice-normalize-loops --sluice-cpu-pack-operands | FileCheck %s

module attributes {sluice.targets = [#sluice.target<"cpu", {vector_bytes = 32, vector_registers = 16}>]} {

// The layout runs through the elementwise op and the pad, and is undone once, at the end.
// CHECK-LABEL: @two_layers
// CHECK:       linalg.generic {{.*}} outs(%{{.*}} : tensor<6x6x16xf32>)
// CHECK:       math.exp
// CHECK:       tensor.pad %{{.*}} low[1, 1, 0] high[1, 1, 0]
// CHECK:       linalg.generic {{.*}} ins(%{{.*}} : tensor<8x8x16xf32>, tensor<3x3x16x16xf32>) outs(%{{.*}} : tensor<6x6x16xf32>)
// CHECK:       %[[R:.*]] = linalg.generic {{.*}} ins(%{{.*}} : tensor<6x6x16xf32>) outs(%{{.*}} : tensor<16x6x6xf32>)
// CHECK:       return %[[R]]
func.func @two_layers(%x: tensor<16x8x8xf32>, %w: tensor<16x16x3x3xf32>) -> tensor<16x6x6xf32> {
  %zero = arith.constant 0.0 : f32
  %e = tensor.empty() : tensor<16x6x6xf32>
  %a = linalg.generic {indexing_maps = [affine_map<(f, y, x, c, i, j) -> (c, y + i, x + j)>,
                                        affine_map<(f, y, x, c, i, j) -> (f, c, i, j)>,
                                        affine_map<(f, y, x, c, i, j) -> (f, y, x)>],
                       iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]}
      ins(%x, %w : tensor<16x8x8xf32>, tensor<16x16x3x3xf32>) outs(%e : tensor<16x6x6xf32>) {
  ^bb0(%p: f32, %q: f32, %sum: f32):
    %m = arith.mulf %p, %q : f32
    %s = arith.addf %sum, %m : f32
    linalg.yield %s : f32
  } -> tensor<16x6x6xf32>
  %b = linalg.exp ins(%a : tensor<16x6x6xf32>) outs(%e : tensor<16x6x6xf32>) -> tensor<16x6x6xf32>
  %padded = tensor.pad %b low[0, 1, 1] high[0, 1, 1] {
  ^bb0(%c: index, %i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<16x6x6xf32> to tensor<16x8x8xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(f, y, x, c, i, j) -> (c, y + i, x + j)>,
                                        affine_map<(f, y, x, c, i, j) -> (f, c, i, j)>,
                                        affine_map<(f, y, x, c, i, j) -> (f, y, x)>],
                       iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]}
      ins(%padded, %w : tensor<16x8x8xf32>, tensor<16x16x3x3xf32>) outs(%e : tensor<16x6x6xf32>) {
  ^bb0(%p: f32, %q: f32, %sum: f32):
    %m = arith.mulf %p, %q : f32
    %s = arith.addf %sum, %m : f32
    linalg.yield %s : f32
  } -> tensor<16x6x6xf32>
  return %r : tensor<16x6x6xf32>
}

// CHECK-LABEL: @weights_are_packed
// CHECK:       %[[PACKED:.*]] = linalg.pack {{.*}} inner_tiles = [16] {{.*}} -> tensor<2x50x16xf32>
// CHECK:       %[[VIEW:.*]] = linalg.unpack %[[PACKED]]
// CHECK:       linalg.generic {{.*}} ins(%arg0, %[[VIEW]] :
func.func @weights_are_packed(%x: tensor<6x50xf32>, %c: tensor<6x30xf32>) -> tensor<6x30xf32> {
  %w = arith.constant dense_resource<weights> : tensor<50x30xf32>
  %r = linalg.matmul ins(%x, %w : tensor<6x50xf32>, tensor<50x30xf32>) outs(%c : tensor<6x30xf32>) -> tensor<6x30xf32>
  return %r : tensor<6x30xf32>
}

// CHECK-LABEL: @few_rows_do_not_pay_for_a_copy
// CHECK-NOT:   linalg.pack
func.func @few_rows_do_not_pay_for_a_copy(%x: tensor<2x900xf32>, %w: tensor<900x900xf32>, %c: tensor<2x900xf32>)
    -> tensor<2x900xf32> {
  %r = linalg.matmul ins(%x, %w : tensor<2x900xf32>, tensor<900x900xf32>) outs(%c : tensor<2x900xf32>) -> tensor<2x900xf32>
  return %r : tensor<2x900xf32>
}

}
