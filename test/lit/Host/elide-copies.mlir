// RUN: sluice-opt %s --convert-scf-to-cf --sluice-bufferize-host --sluice-elide-copies | sluice-opt | FileCheck %s

!t = tensor<4xf32>

sluice.executable @e {
  sluice.variant @v {
    sluice.kernel @k
  }
}

// CHECK-LABEL: func @in_place(
// CHECK: %[[B:.*]] = sluice_host.alloc
// CHECK-COUNT-3: sluice_host.dispatch [@e::@v::@k](%[[B]])
// CHECK-NEXT: return %[[B]]
func.func @in_place() -> !t {
  %a = sluice.dispatch [@e::@v::@k]() : () -> !t
  %b = sluice.dispatch [@e::@v::@k](%a) tied [0] : (!t) -> !t
  %c = sluice.dispatch [@e::@v::@k](%b) tied [0] : (!t) -> !t
  return %c : !t
}

// CHECK-LABEL: func @argument_and_constant(
// CHECK: %[[K:.*]] = sluice_host.constant
// CHECK: sluice_host.copy %arg0 to %[[A:.*]]
// CHECK: sluice_host.copy %[[K]] to %[[B:.*]]
// CHECK: sluice_host.dispatch [@e::@v::@k](%[[A]], %[[B]])
func.func @argument_and_constant(%a: !t) -> (!t, !t) {
  %k = arith.constant dense<1.0> : !t
  %r:2 = sluice.dispatch [@e::@v::@k](%a, %k) tied [0, 1] : (!t, !t) -> (!t, !t)
  return %r#0, %r#1 : !t, !t
}

// CHECK-LABEL: func @also_read_through_a_view(
// CHECK: sluice_host.copy %[[A:.*]] to %[[B:.*]]
// CHECK: sluice_host.dispatch [@e::@v::@k](%[[A]], %[[B]])
func.func @also_read_through_a_view() -> !t {
  %a = sluice.dispatch [@e::@v::@k]() : () -> !t
  %view = tensor.bitcast %a : !t to tensor<4xi32>
  %r = sluice.dispatch [@e::@v::@k](%view, %a) tied [1] : (tensor<4xi32>, !t) -> !t
  return %r : !t
}

// The next trip needs %outer again. Whether %carried is shared depends on the trip.
// CHECK-LABEL: func @loop(
// CHECK: cf.cond_br
// CHECK: sluice_host.copy
// CHECK: sluice_host.own
func.func @loop(%n: index, %start: !t) -> !t {
  %outer = sluice.dispatch [@e::@v::@k]() : () -> !t
  %r = scf.for %i = %n to %n step %n iter_args(%carried = %start) -> !t {
    %x:2 = sluice.dispatch [@e::@v::@k](%outer, %carried) tied [0, 1] : (!t, !t) -> (!t, !t)
    scf.yield %x#1 : !t
  }
  return %r : !t
}
