// RUN: sluice-opt %s --sluice-strip-quantization --sluice-require-ranks --sluice-adapt-tosa \
// RUN:   --split-input-file --verify-diagnostics

func.func @zero_points(%a: tensor<1x2x2xi8>, %z: tensor<1xi8>) -> tensor<1x2x2xi32> {
  // expected-error @+1 {{'tosa.matmul' is not supported: MLIR lowers it only if its zero points are constants}}
  %0 = tosa.matmul %a, %a, %z, %z : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// -----

func.func @sizes(%a: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %twice = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{at most one dynamic size}}
  %0 = tosa.tile %a, %twice : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

!byte = !quant.uniform<u8:f32, 0.5:128>
func.func @unsigned(%a: tensor<4x!byte>) -> tensor<1x!byte> {
  // expected-error @+1 {{'tosa.reduce_max' is not supported on an unsigned quantized type}}
  %0 = tosa.reduce_max %a {axis = 0 : i32} : (tensor<4x!byte>) -> tensor<1x!byte>
  return %0 : tensor<1x!byte>
}

// -----

func.func @either_rank(%c: i1, %a: tensor<4xf32>, %b: tensor<f32>) -> tensor<*xf32> {
  // expected-error @+1 {{a tensor needs a known rank}}
  %0 = tensor.cast %a : tensor<4xf32> to tensor<*xf32>
  %1 = tensor.cast %b : tensor<f32> to tensor<*xf32>
  %2 = arith.select %c, %0, %1 : tensor<*xf32>
  return %2 : tensor<*xf32>
}
