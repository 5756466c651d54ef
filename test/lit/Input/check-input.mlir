// RUN: sluice-opt %s --sluice-check-input --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @unranked(%a: tensor<*xf32>) { // expected-error {{needs a known rank}}
  return
}

// -----

func.func @buffer() {
  // expected-error @+1 {{'memref.alloc' is not supported}}
  %0 = memref.alloc() : memref<4xf32>
  // Each kind of op is reported once.
  %1 = memref.alloc() : memref<8xf32>
  return
}

// -----

func.func @types() {
  // expected-error @+1 {{'tensor.empty' has the unsupported type 'tensor<2xcomplex<f32>>'}}
  %0 = tensor.empty() : tensor<2xcomplex<f32>>
  // expected-error @+1 {{unsupported type 'tensor<2xi2>'}}
  %1 = tensor.empty() : tensor<2xi2>
  // expected-error @+1 {{unsupported type 'f8E5M2'}}
  %2 = arith.constant 1.0 : f8E5M2
  // expected-error @+1 {{not on buffers or vectors}}
  %3 = arith.constant dense<1> : vector<2xi32>
  // expected-error @+1 {{cannot have an encoding}}
  %4 = tensor.empty() : tensor<2xf32, "tiled">
  // expected-error @+1 {{at most 2^40 bytes}}
  %5 = tensor.empty() : tensor<4294967296x4294967296xf32>
  // expected-error @+1 {{the highest rank is 16}}
  %6 = tensor.empty() : tensor<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xf32>
  return
}

// -----

func.func @ops(%a: tensor<4xf32>, %zero: f32, %n: tensor<4xi32>) {
  // expected-error @+1 {{its elements must be floats}}
  %4 = linalg.softmax dimension(0) ins(%n : tensor<4xi32>) outs(%n : tensor<4xi32>) -> tensor<4xi32>
  // expected-error @+1 {{stablehlo-legalize-to-linalg}}
  %0 = "stablehlo.abs"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  // expected-error @+1 {{only an op that computes in loops can have a 'lowering_config'}}
  %2 = arith.negf %zero {lowering_config} : f32
  return
}

// -----

func.func @elided() {
  // expected-error @+1 {{its weights were elided}}
  %0 = arith.constant dense_resource<__elided__> : tensor<4xf32>
  return
}

// -----

ml_program.global private mutable @count(dense<0> : tensor<i32>) : tensor<i32>
func.func @state() {
  %count = ml_program.global_load @count : tensor<i32>
  // expected-error @+1 {{'ml_program.global_store_graph' is not supported}}
  %token = ml_program.global_store_graph @count = %count ordering(() -> !ml_program.token) : tensor<i32>
  return
}

// -----

func.func private @elsewhere()
func.func private @inner() {
  // expected-error @+1 {{call of 'elsewhere', a function without a body}}
  call @elsewhere() : () -> ()
  // expected-error @+1 {{recursive call of 'outer'}}
  call @outer() : () -> ()
  return
}
func.func @outer() {
  call @inner() : () -> ()
  call @inner() : () -> ()
  return
}

// -----

// expected-error @+1 {{no public function}}
module {
  func.func private @hidden() {
    return
  }
}

// -----

func.func private @never_called()
func.func @accepted(%a: tensor<?x0xui8> {my.name = "a"}, %n: index) -> index {
  %0 = affine.apply affine_map<()[n] -> (n floordiv 2)>()[%n]
  return %0 : index
}
