// A second run adds nothing.
// RUN: sluice-opt %s --sluice-probe-dispatches --sluice-probe-dispatches | FileCheck %s
// RUN: sluice-opt %s --sluice-probe-dispatches --sluice-bufferize-host --sluice-plan-buffers \
// RUN:   | sluice-opt | FileCheck %s --check-prefix=BUFFERS

sluice.executable @pair {
  sluice.variant @source {
    sluice.kernel @pair attributes {object = ""}
  }
}

// CHECK:      %[[R:.*]]:2 = sluice.dispatch
// CHECK-NEXT: sluice_host.probe "pair.0", %[[R]]#0 : tensor<?x4xf32>
// CHECK-NEXT: sluice_host.probe "pair.1", %[[R]]#1 : tensor<i8>
// CHECK-NEXT: return

// BUFFERS:      sluice_host.dispatch {{.*}}(%[[A:.*]], %[[B:.*]])
// BUFFERS-NEXT: sluice_host.record "pair.0", %[[A]][%{{.*}}, %c4] of f32
// BUFFERS-NEXT: sluice_host.record "pair.1", %[[B]][] of i8
func.func @main(%n: index) -> tensor<?x4xf32> {
  %r:2 = sluice.dispatch [@pair::@source::@pair]() sizes(%n) : () -> (tensor<?x4xf32>, tensor<i8>)
  return %r#0 : tensor<?x4xf32>
}
