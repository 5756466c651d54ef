// RUN: sluice-opt %s --convert-scf-to-cf --sluice-bufferize-host --sluice-elide-copies --sluice-drop-variables \
// RUN:   | sluice-opt | FileCheck %s --implicit-check-not=drop_variable

!t = tensor<?xi32>
sluice_host.variable @v : !t = dense<0> : tensor<4xi32>

// The drop comes after the checks that precede the update.
// CHECK-LABEL: func @update(
// CHECK: %[[OLD:.*]], %[[SIZE:.*]] = sluice_host.share_variable @v sizes index
// CHECK: cf.assert
// CHECK: sluice_host.drop_variable @v
// CHECK-NEXT: %[[NEW:.*]] = sluice_host.own %[[OLD]]
// CHECK: sluice_host.store_variable @v = %[[NEW]][%[[SIZE]]]
func.func @update(%x: i32, %i: index, %valid: i1) {
  %old = sluice_host.read_variable @v : !t
  cf.assert %valid, "invalid"
  %new = tensor.insert %x into %old[%i] : !t
  sluice_host.write_variable @v = %new : !t
  return
}

// CHECK-LABEL: func @in_a_loop(
// CHECK: cf.cond_br
// CHECK: sluice_host.drop_variable @v
// CHECK-NEXT: sluice_host.own
func.func @in_a_loop(%x: i32, %first: index, %end: index, %step: index) {
  %old = sluice_host.read_variable @v : !t
  %new = scf.for %i = %first to %end step %step iter_args(%t = %old) -> !t {
    %next = tensor.insert %x into %t[%i] : !t
    scf.yield %next : !t
  }
  sluice_host.write_variable @v = %new : !t
  return
}

// CHECK-LABEL: func @not_always_stored(
// CHECK: sluice_host.own
func.func @not_always_stored(%x: i32, %i: index, %keep: i1) {
  %old = sluice_host.read_variable @v : !t
  %new = tensor.insert %x into %old[%i] : !t
  scf.if %keep {
    sluice_host.write_variable @v = %new : !t
  }
  return
}

// CHECK-LABEL: func @read_again(
// CHECK: sluice_host.own
func.func @read_again(%x: i32, %i: index) -> !t {
  %old = sluice_host.read_variable @v : !t
  %new = tensor.insert %x into %old[%i] : !t
  %again = sluice_host.read_variable @v : !t
  sluice_host.write_variable @v = %new : !t
  return %again : !t
}
