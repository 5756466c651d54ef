// RUN: sluice-opt %s --sluice-generalize --sluice-simplify-generics | FileCheck %s

#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>

// CHECK-LABEL: func @unused_index
// CHECK: linalg.generic {{.*}} outs(%arg1 : tensor<4xf32>)
// CHECK-NEXT: ^bb0
// CHECK-NEXT: arith.maximumf
// CHECK-NEXT: linalg.yield
func.func @unused_index(%a: tensor<4x8xf32>, %low: tensor<4xf32>, %zero: tensor<4xindex>) -> tensor<4xf32> {
  %0:2 = linalg.generic {indexing_maps = [#all, #row, #row], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<4x8xf32>) outs(%low, %zero : tensor<4xf32>, tensor<4xindex>) {
  ^bb0(%x: f32, %best: f32, %at: index):
    %j = linalg.index 1 : index
    %max = arith.maximumf %x, %best : f32
    %wins = arith.cmpf ogt, %x, %best : f32
    %place = arith.select %wins, %j, %at : index
    linalg.yield %max, %place : f32, index
  } -> (tensor<4xf32>, tensor<4xindex>)
  return %0#0 : tensor<4xf32>
}

// CHECK-LABEL: func @splats_and_powers
// CHECK-DAG: %[[TENTH:.*]] = arith.constant 1.000000e-01 : f32
// CHECK-DAG: %[[EMPTY:.*]] = tensor.empty()
// CHECK: linalg.generic {{.*}} ins(%arg0 : tensor<4x8xf32>) outs(%[[EMPTY]] :
// CHECK-NEXT: ^bb0(%[[X:.*]]: f32, %{{.*}}: f32):
// CHECK-NEXT: %[[SQUARE:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: %[[CUBE:.*]] = arith.mulf %[[SQUARE]], %[[X]]
// CHECK-NEXT: math.powf %[[CUBE]], %[[TENTH]]
func.func @splats_and_powers(%a: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %three = arith.constant dense<3.0> : tensor<4xf32>
  %wide = arith.constant 0.1 : f64
  %0 = linalg.generic {indexing_maps = [#row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%three : tensor<4xf32>) outs(%a : tensor<4x8xf32>) {
  ^bb0(%exponent: f32, %x: f32):
    %cube = math.powf %x, %exponent : f32
    %tenth = arith.truncf %wide : f64 to f32
    %root = math.powf %cube, %tenth : f32
    linalg.yield %root : f32
  } -> tensor<4x8xf32>
  return %0 : tensor<4x8xf32>
}

// With no columns, the result is the initial value.
// CHECK-LABEL: func @last_of_each_row
// CHECK: outs(%arg1 :
func.func @last_of_each_row(%a: tensor<4x?xf32>, %none: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.generic {indexing_maps = [#all, #row], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<4x?xf32>) outs(%none : tensor<4xf32>) {
  ^bb0(%x: f32, %previous: f32):
    linalg.yield %x : f32
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func @sum_from_a_splat
// CHECK: %[[START:.*]] = linalg.fill
// CHECK: linalg.generic {{.*}} outs(%[[START]] :
func.func @sum_from_a_splat(%a: tensor<4x8xf32>) -> tensor<4xf32> {
  %zeros = arith.constant dense<0.0> : tensor<4xf32>
  %0 = linalg.reduce { arith.addf } ins(%a : tensor<4x8xf32>) outs(%zeros : tensor<4xf32>) dimensions = [1]
  return %0 : tensor<4xf32>
}
