// RUN: sluice-opt %s --sluice-declare-variables --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: sluice_host.variable @count : tensor<ui8> = dense<200> : tensor<ui8>
// CHECK: sluice_host.variable @same : tensor<2xi32> = dense<7> : tensor<2xi32>
// CHECK: sluice_host.variable @mixed : tensor<?xi32> = dense_resource<mixed> : tensor<2xi32>
// CHECK: sluice_host.variable @unset : tensor<?x2xf32> = dense<{{.*}}> : tensor<0x2xf32>
// CHECK: sluice_host.variable @tosa : tensor<4xf32> = dense<0.000000e+00> : tensor<4xf32>
ml_program.global private mutable @count(200 : ui8) : ui8
ml_program.global private mutable @same(dense_resource<same> : tensor<2xi32>) : tensor<2xi32>
ml_program.global private mutable @mixed(dense_resource<mixed> : tensor<2xi32>) : tensor<?xi32>
ml_program.global private mutable @unset : tensor<?x2xf32>
tosa.variable @tosa : tensor<4xf32>

// CHECK-LABEL: func @scalar(
// CHECK: %[[OLD:.*]] = sluice_host.read_variable @count : tensor<ui8>
// CHECK: %[[COUNT:.*]] = tensor.extract %[[OLD]][]
// CHECK: %[[NEW:.*]] = tensor.from_elements %[[COUNT]]
// CHECK: sluice_host.write_variable @count = %[[NEW]]
func.func @scalar() {
  %count = ml_program.global_load @count : ui8
  ml_program.global_store @count = %count : ui8
  return
}

// CHECK-LABEL: func @other_shape(
// CHECK: %[[CAST:.*]] = tensor.cast %arg0 : tensor<?xf32> to tensor<4xf32>
// CHECK: sluice_host.write_variable @tosa = %[[CAST]]
func.func @other_shape(%x: tensor<?xf32>) {
  tosa.variable_write @tosa, %x : tensor<?xf32>
  return
}

{-# dialect_resources: { builtin: { same: "0x040000000700000007000000", mixed: "0x040000000700000008000000" } } #-}

// -----

// expected-error @+1 {{the variable 'narrow' has the unsupported type 'tensor<2xi4>'}}
ml_program.global private mutable @narrow(dense<0> : tensor<2xi4>) : tensor<2xi4>

// -----

// expected-error @+1 {{the variable 'longer' needs an initial value that fits 'tensor<3xi32>'}}
ml_program.global private mutable @longer(dense<0> : tensor<2xi32>) : tensor<3xi32>

// -----

// expected-error @+1 {{the variable 'outside' needs an initial value}}
ml_program.global private mutable @outside(#ml_program.extern<i32>) : i32

// -----

ml_program.global private mutable @last(0 : index) : index
func.func @in_a_body() -> tensor<4xindex> {
  %r = tensor.generate {
  ^bb0(%i: index):
    // expected-error @+1 {{the variable 'last' cannot be loaded or stored inside 'tensor.generate'}}
    ml_program.global_store @last = %i : index
    tensor.yield %i : index
  } : tensor<4xindex>
  return %r : tensor<4xindex>
}
