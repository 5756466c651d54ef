// RUN: sluice-opt %s --split-input-file --verify-diagnostics --sluice-generalize \
// RUN:   --sluice-form-dispatches --sluice-materialize-interfaces | FileCheck %s

// CHECK:      sluice.variant @cpu target(#sluice.target<"cpu", {cpu = "x86-64-v3"}>)
// CHECK:        func.func @[[KERNEL:.*]]() {
// CHECK:          %[[N:.*]] = sluice.scalar 0 : index
// CHECK:          sluice.buffer 0(%[[N]]) : memref<?xf32>
// CHECK:          %[[OUT:.*]] = sluice.buffer 1(%[[N]]) : memref<?xf32>
// CHECK:          %[[INIT:.*]] = bufferization.to_tensor %[[OUT]] restrict writable
// CHECK:          %[[R:.*]] = linalg.generic {{.*}} outs(%[[INIT]] :
// CHECK:          bufferization.materialize_in_destination %[[R]] in writable %[[OUT]]
// CHECK:      sluice.variant @cpu_2 target(#sluice.target<"cpu", {cpu = "x86-64-v4"}>)
// CHECK-NOT:  @source
// CHECK:      sluice.dispatch [@[[KERNEL]]::@cpu::@[[KERNEL]], @[[KERNEL]]::@cpu_2::@[[KERNEL]]]
module attributes {sluice.targets = [#sluice.target<"cpu", {cpu = "x86-64-v3"}>,
                                     #sluice.target<"cpu", {cpu = "x86-64-v4"}>]} {
  func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
    %r = linalg.exp ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) -> tensor<?xf32>
    return %r : tensor<?xf32>
  }
}

// -----

// expected-error @+1 {{the module lists no targets in 'sluice.targets'}}
module {}
