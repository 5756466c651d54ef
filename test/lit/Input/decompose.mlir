// RUN: sluice-opt %s --sluice-sequentialize-loops --sluice-decompose-tensor-ops --sluice-generalize \
// RUN:   --canonicalize | FileCheck %s

// CHECK-LABEL: func @pack
// CHECK: tensor.pad %arg0 low[0, 0] high[2, 0]
// CHECK: tensor.expand_shape {{.*}} into tensor<3x4x6xf32>
// CHECK: linalg.generic {{.*}} outs(%arg1 : tensor<6x3x4xf32>)
func.func @pack(%a: tensor<10x6xf32>, %into: tensor<6x3x4xf32>, %padding: f32) -> tensor<6x3x4xf32> {
  %0 = linalg.pack %a padding_value(%padding : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0]
      inner_tiles = [4] into %into : tensor<10x6xf32> -> tensor<6x3x4xf32>
  return %0 : tensor<6x3x4xf32>
}

// CHECK-LABEL: func @concat
// CHECK: cf.assert {{.*}} "the operands of tensor.concat differ in size"
// CHECK: tensor.insert_slice %arg0 into %{{.*}}[0, 0]
// CHECK: tensor.insert_slice %arg1 into %{{.*}}[2, 0]
func.func @concat(%a: tensor<2x?xf32>, %b: tensor<3x?xf32>) -> tensor<5x?xf32> {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2x?xf32>, tensor<3x?xf32>) -> tensor<5x?xf32>
  return %0 : tensor<5x?xf32>
}

// CHECK-LABEL: func @configs_survive
// CHECK: linalg.fill
// CHECK: linalg.generic {{.*}} attrs = {lowering_config = "fill's"}
// CHECK: linalg.generic {{.*}} attrs = {lowering_config = "dot's"}
func.func @configs_survive(%a: tensor<4xf32>, %b: tensor<f32>, %x: f32) -> tensor<f32> {
  %0 = linalg.fill ins(%x : f32) outs(%a : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.fill {lowering_config = "fill's"} ins(%x : f32) outs(%b : tensor<f32>) -> tensor<f32>
  %2 = linalg.dot {lowering_config = "dot's"} ins(%a, %0 : tensor<4xf32>, tensor<4xf32>)
      outs(%1 : tensor<f32>) -> tensor<f32>
  return %2 : tensor<f32>
}

// CHECK-LABEL: func @forall
// CHECK: scf.for %[[I:.*]] = {{.*}} iter_args(%[[OUT:.*]] = %arg1)
// CHECK: tensor.insert_slice %arg0 into %[[OUT]][%[[I]], 0]
func.func @forall(%row: tensor<4xf32>, %into: tensor<3x4xf32>) -> tensor<3x4xf32> {
  %0 = scf.forall (%i) in (3) shared_outs(%out = %into) -> tensor<3x4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<3x4xf32>
    }
  }
  return %0 : tensor<3x4xf32>
}
