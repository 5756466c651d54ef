// RUN: sluice-opt %s --sluice-bufferize-host --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: func @named(
// CHECK-SAME: sluice_host.names = [{sluice.name = "x", sluice.size_names = ["n"]}, {}, {sluice.name = "y"}]
// CHECK-NOT: arith.cmpi
// CHECK: sluice_host.check_order sle, %arg2, %{{.*}}, "too long" : index
// CHECK-NEXT: cf.assert %{{.*}}, "too long"
func.func @named(%x: tensor<?xf32> {sluice.name = "x", sluice.size_names = ["n"]}, %valid: i1)
    -> (tensor<?xf32> {ml_program.identifier = "y"}) {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %n = tensor.dim %x, %c0 : tensor<?xf32>
  %fits = arith.cmpi sle, %n, %c9 : index
  %both = arith.andi %fits, %valid : i1
  cf.assert %both, "too long"
  return %x : tensor<?xf32>
}

// -----

// expected-error @+1 {{input 0 of 'number' needs a string for its 'sluice.name'}}
func.func @number(%x: f32 {sluice.name = 1}) {
  return
}

// -----

// expected-error @+1 {{result 0 of 'sizes' has rank 1, and its 'sluice.size_names' needs a string for each dimension}}
func.func @sizes(%x: tensor<?xf32>) -> (tensor<?xf32> {sluice.size_names = ["a", "b"]}) {
  return %x : tensor<?xf32>
}

// -----

// expected-error @+1 {{input 1 of 'twice' has the name 'x', as an earlier input does}}
func.func @twice(%x: f32 {sluice.name = "x"}, %y: f32 {ml_program.identifier = "x"}) {
  return
}
