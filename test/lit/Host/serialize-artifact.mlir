// RUN: sluice-opt %s --sluice-bufferize-host --sluice-serialize-artifact | sluice-opt | FileCheck %s

// Equal bytes stand once, whatever their types. A splat keeps one element, and an i1 takes a byte.
// CHECK: module {
// CHECK-NEXT: sluice_host.artifact dense_resource<sluice_artifact> : tensor<{{[0-9]+}}xi8> weights
// CHECK-SAME: [dense_resource<blob> : tensor<2xi32>, dense<7> : tensor<1000000xi16>, dense<[1, 0, 1]> : tensor<3xi8>]
// CHECK-NEXT: }
func.func @constants() -> (tensor<2xi32>, tensor<1x2xi32>, tensor<1000000xi16>, tensor<5xi16>, tensor<3xi1>, tensor<0xf32>) {
  %a = arith.constant dense_resource<blob> : tensor<2xi32>
  %b = arith.constant dense<[[1, 2]]> : tensor<1x2xi32>
  %c = arith.constant dense<7> : tensor<1000000xi16>
  %d = arith.constant dense<7> : tensor<5xi16>
  %e = arith.constant dense<[true, false, true]> : tensor<3xi1>
  %f = arith.constant dense<> : tensor<0xf32>
  return %a, %b, %c, %d, %e, %f : tensor<2xi32>, tensor<1x2xi32>, tensor<1000000xi16>, tensor<5xi16>, tensor<3xi1>, tensor<0xf32>
}

{-# dialect_resources: { builtin: { blob: "0x040000000100000002000000" } } #-}
