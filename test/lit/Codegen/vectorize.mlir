// RUN: sluice-opt %s --sluice-generalize --tile-and-fuse=level=register --generic-vectorization \
// RUN:   | sluice-opt | FileCheck %s

// A ragged tile masks its lanes, and repeats its last row for those that it lacks.
// CHECK-LABEL: @ragged
// CHECK:         %[[LAST:.*]] = arith.minsi
// CHECK:         %[[MASK:.*]] = vector.create_mask {{.*}} : vector<4xi1>
// CHECK-COUNT-2: vector.transfer_read %arg0[{{.*}}], %{{.*}}, %[[MASK]]
// CHECK:         sluice.update
// CHECK:           vector.transfer_write %{{.*}}, %{{.*}}[%[[LAST]], %c0], %[[MASK]]
// CHECK-NEXT:      vector.transfer_write %{{.*}}, %{{.*}}[%c0, %c0], %[[MASK]]
func.func @ragged(%x: tensor<7x10xf32>) -> tensor<7x10xf32> {
  %r = linalg.exp {lowering_config = #sluice.cpu_config<workgroup = [0, 0], vector = [2, 4]>}
      ins(%x : tensor<7x10xf32>) outs(%x : tensor<7x10xf32>) -> tensor<7x10xf32>
  return %r : tensor<7x10xf32>
}

// CHECK-LABEL: @transpose
// CHECK-COUNT-4: vector.transfer_read
// CHECK-COUNT-8: vector.shuffle
// CHECK-NOT:     tensor.extract
// CHECK:         return
func.func @transpose(%x: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.transpose ins(%x : tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) permutation = [1, 0]
      {lowering_config = #sluice.cpu_config<workgroup = [0, 0], vector = [4, 4]>}
  return %r : tensor<4x4xf32>
}

// Sums over a row are kept in lanes, and combined once.
// CHECK-LABEL: @row_sum
// CHECK:         :2 = scf.for {{.*}} step %c8 {{.*}} -> (vector<4xf32>, vector<4xf32>)
// CHECK:         vector.shuffle
func.func @row_sum(%x: tensor<800xf32>, %init: tensor<f32>) -> tensor<f32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"],
                       lowering_config = #sluice.cpu_config<workgroup = [0], vector = [8]>}
      ins(%x : tensor<800xf32>) outs(%init : tensor<f32>) {
  ^bb0(%a: f32, %sum: f32):
    %s = arith.addf %sum, %a : f32
    linalg.yield %s : f32
  } -> tensor<f32>
  return %r : tensor<f32>
}

// CHECK-LABEL: @pad_is_read_in_place
// CHECK-NOT:     tensor.pad
// CHECK:         vector.transfer_read %arg0
// CHECK:         arith.select
func.func @pad_is_read_in_place(%x: tensor<6xf32>, %value: f32, %e: tensor<8xf32>) -> tensor<8xf32> {
  %p = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %value : f32
  } : tensor<6xf32> to tensor<8xf32>
  %r = linalg.exp ins(%p : tensor<8xf32>) outs(%e : tensor<8xf32>) -> tensor<8xf32>
  return %r : tensor<8xf32>
}
