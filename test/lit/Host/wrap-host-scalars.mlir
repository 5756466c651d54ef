// RUN: sluice-opt %s --sluice-wrap-host-scalars | FileCheck %s

// CHECK-LABEL: func @chain(
// CHECK-SAME: %[[X:.*]]: f32)
// CHECK: %[[T:.*]] = tensor.from_elements %[[X]] : tensor<f32>
// CHECK: %[[ROOT:.*]] = linalg.generic {{.*}} ins(%[[T]] :
// CHECK: math.sqrt
// CHECK-NOT: tensor.extract
// CHECK: %[[INT:.*]] = linalg.generic {{.*}} ins(%[[ROOT]] :
// CHECK: arith.fptosi
// CHECK: %[[R:.*]] = tensor.extract %[[INT]][]
// CHECK: return %[[R]]
func.func @chain(%x: f32) -> i32 {
  %root = math.sqrt %x : f32
  %r = arith.fptosi %root : f32 to i32
  return %r : i32
}

// CHECK-LABEL: func @stays_on_the_host(
// CHECK-NOT: linalg.generic
func.func @stays_on_the_host(%a: i8, %x: f16, %y: f16) -> (i8, i16) {
  %less = arith.cmpf olt, %x, %y : f16
  %least = arith.select %less, %x, %y : f16
  %bits = arith.bitcast %least : f16 to i16
  %q = arith.ceildivsi %a, %a : i8
  return %q, %bits : i8, i16
}

// CHECK-LABEL: func @inside_a_loop_but_not_a_body(
// CHECK: scf.for
// CHECK: linalg.generic
// CHECK: arith.mulsi_extended
// CHECK: scf.yield
// CHECK: linalg.map
// CHECK-NOT: linalg.generic
func.func @inside_a_loop_but_not_a_body(%n: index, %a: i32, %t: tensor<4xf32>) -> (i32, tensor<4xf32>) {
  %r = scf.for %i = %n to %n step %n iter_args(%s = %a) -> i32 {
    %low, %high = arith.mulsi_extended %s, %a : i32
    scf.yield %high : i32
  }
  %e = linalg.map { math.exp } ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>)
  return %r, %e : i32, tensor<4xf32>
}
