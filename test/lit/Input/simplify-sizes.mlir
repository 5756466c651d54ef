// RUN: sluice-opt %s --sluice-decompose-tensor-ops --sluice-assert-sizes --sluice-simplify-sizes | FileCheck %s

// What an exporter writes for `view(1, n, -1, 32)`.
// CHECK-LABEL: func @inferred_size
// CHECK-NOT: cf.assert
// CHECK: %[[N:.*]] = tensor.dim %arg0
// CHECK-NEXT: %[[R:.*]] = tensor.expand_shape %arg0 {{\[}}[0, 1], [2, 3]] output_shape [1, %[[N]], 12, 32]
// CHECK-NEXT: return %[[R]]
func.func @inferred_size(%a: tensor<?x384xf32>) -> tensor<1x?x12x32xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %head = arith.constant 32 : i64
  %width = arith.constant 384 : i64
  %dim = tensor.dim %a, %c0 : tensor<?x384xf32>
  %n = arith.index_cast %dim : index to i64
  %negative = arith.cmpi slt, %n, %zero : i64
  %all = arith.muli %n, %width : i64
  %known = arith.muli %n, %head : i64
  %rest = arith.divsi %all, %known : i64
  %length = arith.select %negative, %rest, %n : i64
  %shape = tensor.from_elements %one, %length, %rest, %head : tensor<4xi64>
  %0 = tensor.reshape %a(%shape) : (tensor<?x384xf32>, tensor<4xi64>) -> tensor<1x?x12x32xf32>
  return %0 : tensor<1x?x12x32xf32>
}

// CHECK-LABEL: func @equal_sizes_are_unified_everywhere
// CHECK: %[[N:.*]] = tensor.dim %arg0
// CHECK: cf.assert {{.*}} "first"
// CHECK-NOT: cf.assert
// CHECK: tensor.empty(%[[N]])
// CHECK-NOT: cf.assert
func.func @equal_sizes_are_unified_everywhere(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : tensor<?xf32>
  %m = tensor.dim %b, %c0 : tensor<?xf32>
  %empty = tensor.empty(%m) : tensor<?xf32>
  %same = arith.cmpi eq, %n, %m : index
  cf.assert %same, "first"
  %again = arith.cmpi eq, %m, %n : index
  cf.assert %again, "second"
  %0 = linalg.add ins(%a, %b : tensor<?xf32>, tensor<?xf32>) outs(%empty : tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func @an_assert_in_a_branch_proves_nothing_outside
// CHECK: %[[SAME:.*]] = arith.cmpi eq
// CHECK: scf.if
// CHECK-NEXT: cf.assert %[[SAME]]
// CHECK: return %[[SAME]], %arg1
func.func @an_assert_in_a_branch_proves_nothing_outside(%n: index, %m: index, %check: i1) -> (i1, index) {
  %same = arith.cmpi eq, %n, %m : index
  scf.if %check {
    cf.assert %same, "differ"
  }
  return %same, %m : i1, index
}

// CHECK-LABEL: func @other_integers_may_wrap
// CHECK: arith.divsi
// CHECK: arith.cmpi
func.func @other_integers_may_wrap(%x: i64) -> (i64, i1) {
  %four = arith.constant 4 : i64
  %product = arith.muli %x, %four : i64
  %quotient = arith.divsi %product, %four : i64
  %sum = arith.addi %x, %four : i64
  %grew = arith.cmpi sgt, %sum, %x : i64
  return %quotient, %grew : i64, i1
}

// CHECK-LABEL: func @broadcast_that_is_a_copy
// CHECK: linalg.generic {{.*}} ins(%arg0 : tensor<1x?xf32>)
// CHECK-NEXT: ^bb0(%[[IN:.*]]: f32, %{{.*}}: f32):
// CHECK-NEXT: linalg.yield %[[IN]]
// A loop of another size may really broadcast.
// CHECK: arith.select
// CHECK: tensor.extract
func.func @broadcast_that_is_a_copy(%a: tensor<1x?xf32>, %other: index) -> (tensor<?xf32>, tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %a, %c1 : tensor<1x?xf32>
  %single = arith.cmpi eq, %n, %c1 : index
  %0 = tensor.generate %n {
  ^bb0(%i: index):
    %at = arith.select %single, %c0, %i : index
    %x = tensor.extract %a[%c0, %at] : tensor<1x?xf32>
    tensor.yield %x : f32
  } : tensor<?xf32>
  %1 = tensor.generate %other {
  ^bb0(%i: index):
    %at = arith.select %single, %c0, %i : index
    %x = tensor.extract %a[%c0, %at] : tensor<1x?xf32>
    tensor.yield %x : f32
  } : tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: func @the_same_type_is_not_the_same_shape
// CHECK: tensor.collapse_shape
// CHECK: tensor.expand_shape
func.func @the_same_type_is_not_the_same_shape(%a: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %a, %c0 : tensor<?x?xf32>
  %m = tensor.dim %a, %c1 : tensor<?x?xf32>
  %shape = tensor.from_elements %m, %n : tensor<2xindex>
  %0 = tensor.reshape %a(%shape) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
