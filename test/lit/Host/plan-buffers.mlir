// RUN: sluice-opt %s --convert-scf-to-cf --sluice-bufferize-host --sluice-plan-buffers | sluice-opt | FileCheck %s

!t = tensor<25xf32>

sluice.executable @e {
  sluice.variant @v {
    sluice.kernel @k
  }
}

// CHECK-LABEL: func @chain(
// CHECK-SAME: sluice_host.arena_size = 228
// CHECK: slice 100 at 0
// CHECK: slice 100 at 128
// CHECK: slice 100 at 0
// CHECK: %[[R:.*]] = sluice_host.alloc
// CHECK: return %[[R]]
func.func @chain(%a: !t) -> !t {
  %b = sluice.dispatch [@e::@v::@k](%a) : (!t) -> !t
  %c = sluice.dispatch [@e::@v::@k](%b) : (!t) -> !t
  %d = sluice.dispatch [@e::@v::@k](%c) : (!t) -> !t
  %r = sluice.dispatch [@e::@v::@k](%d) : (!t) -> !t
  return %r : !t
}

// %outer's last use in the text is not the end of its life.
// CHECK-LABEL: func @loop(
// CHECK: slice 100 at 0
// CHECK: slice 100 at 128
// CHECK: slice 100 at 256
// CHECK: sluice_host.alloc
func.func @loop(%n: index, %start: !t) -> !t {
  %outer = sluice.dispatch [@e::@v::@k]() : () -> !t
  %r = scf.for %i = %n to %n step %n iter_args(%carried = %start) -> !t {
    %a = sluice.dispatch [@e::@v::@k](%outer, %carried) : (!t, !t) -> !t
    %b = sluice.dispatch [@e::@v::@k](%a) : (!t) -> !t
    %c = sluice.dispatch [@e::@v::@k](%b) : (!t) -> !t
    scf.yield %c : !t
  }
  return %r : !t
}

// CHECK-LABEL: func @dynamic(
// CHECK-NOT: slice
func.func @dynamic(%n: index) -> !t {
  %a = sluice.dispatch [@e::@v::@k]() sizes(%n) : () -> tensor<?xf32>
  %r = sluice.dispatch [@e::@v::@k](%a) : (tensor<?xf32>) -> !t
  return %r : !t
}
