// RUN: sluice-opt %s --sluice-expand-division --cse | FileCheck %s --implicit-check-not=ceildiv --implicit-check-not=floordiv

// CHECK-LABEL: @unknown_divisor(
// CHECK-SAME: %[[A:.*]]: vector<4xi32>, %[[B:.*]]: vector<4xi32>
// CHECK: %[[ZERO:.*]] = arith.constant dense<0>
// CHECK: %[[UNSAFE:.*]] = arith.cmpi eq, %[[B]], %[[ZERO]]
// CHECK: %[[DIVIDEND:.*]] = arith.select %[[UNSAFE]], %[[ZERO]], %[[A]]
// CHECK: %[[ONE:.*]] = arith.constant dense<1>
// CHECK: %[[DIVISOR:.*]] = arith.select %[[UNSAFE]], %[[ONE]], %[[B]]
// CHECK: arith.divui %[[DIVIDEND]], %[[DIVISOR]]
func.func @unknown_divisor(%a: vector<4xi32>, %b: vector<4xi32>) -> vector<4xi32> {
  %0 = arith.divui %a, %b : vector<4xi32>
  return %0 : vector<4xi32>
}

// CHECK-LABEL: @safe_divisor
// CHECK-NEXT: arith.constant 7
// CHECK-NEXT: arith.remsi
// CHECK-NEXT: return
func.func @safe_divisor(%a: index) -> index {
  %seven = arith.constant 7 : index
  %0 = arith.remsi %a, %seven : index
  return %0 : index
}

// CHECK-LABEL: @rounding
// CHECK: arith.divsi
// CHECK: arith.divui
// CHECK: arith.divsi
func.func @rounding(%a: index, %b: index) -> index {
  %0 = arith.ceildivsi %a, %b : index
  %1 = arith.ceildivui %0, %b : index
  %2 = arith.floordivsi %1, %b : index
  return %2 : index
}

// CHECK-LABEL: @one_bit
// CHECK-NEXT: arith.andi
// CHECK-NEXT: return
func.func @one_bit(%a: i1, %b: i1) -> i1 {
  %0 = arith.divsi %a, %b : i1
  return %0 : i1
}
