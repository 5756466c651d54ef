// RUN: sluice-opt %s --sluice-prepare-tosa --sluice-make-signless | FileCheck %s

// CHECK-LABEL: func @minimum_starts_from_infinity
// CHECK: %[[START:.*]] = arith.constant 0x7F800000 : f32
// CHECK: linalg.fill ins(%[[START]]
// CHECK: arith.minimumf
// CHECK: tensor.expand_shape {{.*}} into tensor<1x?xf32>
func.func @minimum_starts_from_infinity(%a: tensor<3x?xf32>) -> tensor<1x?xf32> {
  %0 = tosa.reduce_min %a {axis = 0 : i32} : (tensor<3x?xf32>) -> tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}

// CHECK-LABEL: func @signs(%arg0: tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi8>)
// CHECK-NEXT: %[[CONSTANT:.*]] = "tosa.const"() <{values = dense<[1, -1]> : tensor<2xi8>}>
// CHECK-NEXT: return %arg0, %[[CONSTANT]]
func.func @signs(%a: tensor<2xsi8>) -> (tensor<2xi8>, tensor<2xui8>) {
  %0 = builtin.unrealized_conversion_cast %a : tensor<2xsi8> to tensor<2xi8>
  %1 = "tosa.const"() <{values = dense<[1, 255]> : tensor<2xui8>}> : () -> tensor<2xui8>
  return %0, %1 : tensor<2xi8>, tensor<2xui8>
}
