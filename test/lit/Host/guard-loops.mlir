// RUN: sluice-opt %s --sluice-guard-loops | FileCheck %s

// CHECK-LABEL: func @loops(
// CHECK-SAME: %[[LOW:.*]]: i8, %[[HIGH:.*]]: i8, %[[STEP:.*]]: i8,
// CHECK: cf.assert %{{.*}}, "the step of a loop must be positive"
// CHECK: %[[TRIPS:.*]] = arith.ceildivui %{{.*}}, %[[STEP]]
// CHECK: scf.for unsigned %[[I:.*]] = %{{.*}} to %[[TRIPS]]
// CHECK: %[[OFFSET:.*]] = arith.muli %[[I]], %[[STEP]]
// CHECK: %[[VALUE:.*]] = arith.addi %[[LOW]], %[[OFFSET]]
// CHECK: scf.yield %[[VALUE]]
// CHECK-NOT: cf.assert
// CHECK: scf.for %{{.*}} = %[[LOW]] to %[[HIGH]]
func.func @loops(%low: i8, %high: i8, %step: i8, %start: i8) -> i8 {
  %r = scf.for %i = %low to %high step %step iter_args(%last = %start) -> i8 : i8 {
    scf.yield %i : i8
  }
  %one = arith.constant 1 : i8
  scf.for %i = %low to %high step %one : i8 {
  }
  return %r : i8
}
