// RUN: sluice-opt %s --sluice-generalize --sluice-cpu-pack-operands | FileCheck %s

module attributes {sluice.targets = [#sluice.target<"cpu", {vector_bytes = 32, vector_registers = 16}>]} {

// One row alone would take wider panels. The lookup reads them too.
// CHECK-LABEL: @decode
// CHECK:       linalg.pack {{.*}} inner_tiles = [[WIDTH:\[(16|24)\]]]
// CHECK:       linalg.generic
// CHECK:       linalg.pack {{.*}} inner_tiles = [[WIDTH]]
// CHECK:       %[[VIEW:.*]] = linalg.unpack
// CHECK:       tensor.extract %[[VIEW]]
func.func @decode(%x: tensor<1x64xf32>, %start: tensor<1x192xf32>, %id: index) -> (tensor<1x192xf32>, tensor<64xf32>) {
  %w = arith.constant dense_resource<w> : tensor<64x192xf32>
  %r = linalg.matmul ins(%x, %w : tensor<1x64xf32>, tensor<64x192xf32>) outs(%start : tensor<1x192xf32>) -> tensor<1x192xf32>
  %e = tensor.empty() : tensor<64xf32>
  %column = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%e : tensor<64xf32>) {
  ^bb0(%out: f32):
    %i = linalg.index 0 : index
    %value = tensor.extract %w[%i, %id] : tensor<64x192xf32>
    linalg.yield %value : f32
  } -> tensor<64xf32>
  return %r, %column : tensor<1x192xf32>, tensor<64xf32>
}

// CHECK-LABEL: @prefill
// CHECK:       linalg.pack {{.*}} inner_tiles = [[WIDTH]]
func.func @prefill(%x: tensor<?x64xf32>, %start: tensor<?x192xf32>) -> tensor<?x192xf32> {
  %w = arith.constant dense_resource<w> : tensor<64x192xf32>
  %r = linalg.matmul ins(%x, %w : tensor<?x64xf32>, tensor<64x192xf32>) outs(%start : tensor<?x192xf32>) -> tensor<?x192xf32>
  return %r : tensor<?x192xf32>
}

}
