// RUN: sluice-opt %s --sluice-decompose-tensor-ops --convert-elementwise-to-linalg --sluice-generalize \
// RUN:   --sluice-fold-constants | FileCheck %s

// CHECK-LABEL: func @transpose
// CHECK-NEXT: arith.constant dense<{{\[}}[1, 4], [2, 5], [3, 6]]>
// CHECK-NEXT: return
func.func @transpose() -> tensor<3x2xi8> {
  %w = arith.constant dense_resource<counting> : tensor<2x3xi8>
  %empty = tensor.empty() : tensor<3x2xi8>
  %0 = linalg.transpose ins(%w : tensor<2x3xi8>) outs(%empty : tensor<3x2xi8>) permutation = [1, 0]
  return %0 : tensor<3x2xi8>
}

// CHECK-LABEL: func @a_reshape_shares_the_blob
// CHECK-DAG: arith.constant dense_resource<counting> : tensor<6xi8>
// CHECK-DAG: arith.constant 6 : i8
// CHECK-NOT: tensor.
func.func @a_reshape_shares_the_blob() -> (tensor<6xi8>, i8) {
  %w = arith.constant dense_resource<counting> : tensor<2x3xi8>
  %last = arith.constant 5 : index
  %0 = tensor.collapse_shape %w [[0, 1]] : tensor<2x3xi8> into tensor<6xi8>
  %1 = tensor.extract %0[%last] : tensor<6xi8>
  return %0, %1 : tensor<6xi8>, i8
}

// CHECK-LABEL: func @slices_and_pads
// CHECK: arith.constant dense<[9, 9, 1, 3, 5, 9]>
// CHECK: arith.constant dense<{{\[}}[1, 2, 3], [1, 3, 5]]>
// CHECK-NEXT: return
func.func @slices_and_pads() -> (tensor<6xi8>, tensor<2x3xi8>) {
  %flat = arith.constant dense_resource<counting> : tensor<6xi8>
  %w = arith.constant dense_resource<counting> : tensor<2x3xi8>
  %odd = tensor.extract_slice %flat[0] [3] [2] : tensor<6xi8> to tensor<3xi8>
  %0 = tensor.pad %odd low[2] high[1] {
  ^bb0(%i: index):
    %nine = arith.constant 9 : i8
    tensor.yield %nine : i8
  } : tensor<3xi8> to tensor<6xi8>
  %1 = tensor.insert_slice %odd into %w[1, 0] [1, 3] [1, 1] : tensor<3xi8> into tensor<2x3xi8>
  return %0, %1 : tensor<6xi8>, tensor<2x3xi8>
}

// CHECK-LABEL: func @arithmetic
// CHECK: arith.constant dense<[5.000000e-01, 2.500000e-01]> : tensor<2xf16>
// CHECK: arith.constant dense<[false, true]>
// CHECK: arith.constant dense<2.720000e+02>
// CHECK-NEXT: return
func.func @arithmetic() -> (tensor<2xf16>, tensor<2xi1>, tensor<f32>) {
  %x = arith.constant dense<[4.0, 16.0]> : tensor<2xf16>
  %limit = arith.constant dense<0.3> : tensor<2xf16>
  %zero = arith.constant dense<0.0> : tensor<f32>
  %0 = math.rsqrt %x : tensor<2xf16>
  %1 = arith.cmpf olt, %0, %limit : tensor<2xf16>
  %2 = linalg.dot ins(%x, %x : tensor<2xf16>, tensor<2xf16>) outs(%zero : tensor<f32>) -> tensor<f32>
  return %0, %1, %2 : tensor<2xf16>, tensor<2xi1>, tensor<f32>
}

// CHECK-LABEL: func @gathers
// CHECK: %[[FOLDED:.*]] = arith.constant dense<[6, 1]>
// CHECK: %[[KEPT:.*]] = linalg.generic
// CHECK: return %[[FOLDED]], %[[KEPT]]
func.func @gathers() -> (tensor<2xi8>, tensor<2xi8>) {
  %table = arith.constant dense_resource<counting> : tensor<6xi8>
  %inside = arith.constant dense<[[5], [0]]> : tensor<2x1xi32>
  %outside = arith.constant dense<[[6], [0]]> : tensor<2x1xi32>
  %0 = tensor.gather %table[%inside] gather_dims([0]) : (tensor<6xi8>, tensor<2x1xi32>) -> tensor<2xi8>
  %1 = tensor.gather %table[%outside] gather_dims([0]) : (tensor<6xi8>, tensor<2x1xi32>) -> tensor<2xi8>
  return %0, %1 : tensor<2xi8>, tensor<2xi8>
}

// CHECK-LABEL: func @left_to_run_time
// CHECK: arith.divsi
// CHECK: cf.assert
// CHECK: linalg.generic {{.*}} outs(%{{.*}} : tensor<6x1000xi8>)
// CHECK: linalg.generic {{.*}} tensor<100000000xi8>
// CHECK: linalg.generic {{.*}}lowering_config
func.func @left_to_run_time() -> (tensor<6xi8>, tensor<6xi8>, tensor<6x1000xi8>, tensor<i8>, tensor<6xi8>) {
  %w = arith.constant dense_resource<counting> : tensor<6xi8>
  %divisors = arith.constant dense<[1, 1, 1, 0, 1, 1]> : tensor<6xi8>
  %by_zero = arith.divsi %w, %divisors : tensor<6xi8>
  %failing = linalg.map ins(%divisors : tensor<6xi8>) outs(%w : tensor<6xi8>) (%x: i8, %out: i8) {
    %odd = arith.trunci %x : i8 to i1
    cf.assert %odd, "even"
    linalg.yield %x : i8
  }
  %wide = tensor.empty() : tensor<6x1000xi8>
  %large = linalg.broadcast ins(%w : tensor<6xi8>) outs(%wide : tensor<6x1000xi8>) dimensions = [1]
  %ones = arith.constant dense<1> : tensor<100000000xi8>
  %zero = arith.constant dense<0> : tensor<i8>
  %slow = linalg.reduce { arith.addi } ins(%ones : tensor<100000000xi8>) outs(%zero : tensor<i8>) dimensions = [0]
  %configured = linalg.copy {lowering_config} ins(%w : tensor<6xi8>) outs(%w : tensor<6xi8>) -> tensor<6xi8>
  return %by_zero, %failing, %large, %slow, %configured
      : tensor<6xi8>, tensor<6xi8>, tensor<6x1000xi8>, tensor<i8>, tensor<6xi8>
}

// CHECK: counting: "0x01000000010203040506"
{-#
  dialect_resources: { builtin: { counting: "0x01000000010203040506" } }
#-}
