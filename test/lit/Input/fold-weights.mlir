// A weight is not widened, and is folded once for all functions.

// RUN: %python -c "import sys; print(sys.stdin.read().replace('BYTES', bytes(range(256)).hex() * 64))" < %s \
// RUN:   | sluice-opt --sluice-generalize --sluice-fold-constants | FileCheck %s

// CHECK-LABEL: @widened
// CHECK:       arith.constant dense_resource<first> : tensor<64x128xbf16>
// CHECK:       arith.extf
// CHECK:       arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
func.func @widened() -> (tensor<64x128xf32>, tensor<2xf32>) {
  %w = arith.constant dense_resource<first> : tensor<64x128xbf16>
  %e = tensor.empty() : tensor<64x128xf32>
  %wide = linalg.copy ins(%w : tensor<64x128xbf16>) outs(%e : tensor<64x128xf32>) -> tensor<64x128xf32>
  %bias = arith.constant dense<[1.0, 2.0]> : tensor<2xbf16>
  %f = tensor.empty() : tensor<2xf32>
  %small = linalg.copy ins(%bias : tensor<2xbf16>) outs(%f : tensor<2xf32>) -> tensor<2xf32>
  return %wide, %small : tensor<64x128xf32>, tensor<2xf32>
}

// The second blob has the bytes of the first.
// CHECK-LABEL: @prefill
// CHECK:       arith.constant dense_resource<[[FOLDED:folded_[0-9]+]]> : tensor<128x128xi8>
// CHECK-LABEL: @decode
// CHECK:       arith.constant dense_resource<[[FOLDED]]> : tensor<128x128xi8>
func.func @prefill() -> tensor<128x128xi8> {
  %w = arith.constant dense_resource<first> : tensor<128x128xi8>
  %e = tensor.empty() : tensor<128x128xi8>
  %t = linalg.transpose ins(%w : tensor<128x128xi8>) outs(%e : tensor<128x128xi8>) permutation = [1, 0]
  return %t : tensor<128x128xi8>
}
func.func @decode() -> tensor<128x128xi8> {
  %w = arith.constant dense_resource<second> : tensor<128x128xi8>
  %e = tensor.empty() : tensor<128x128xi8>
  %t = linalg.transpose ins(%w : tensor<128x128xi8>) outs(%e : tensor<128x128xi8>) permutation = [1, 0]
  return %t : tensor<128x128xi8>
}

// Others read this weight as it is, so the matmul is left to read it transposed.
// CHECK-LABEL: @tied
// CHECK:       arith.constant dense_resource<first> : tensor<32x256xf16>
func.func @tied(%x: tensor<2x256xf16>, %start: tensor<2x32xf16>) -> tensor<2x32xf16> {
  %w = arith.constant dense_resource<second> : tensor<32x256xf16>
  %e = tensor.empty() : tensor<256x32xf16>
  %t = linalg.transpose ins(%w : tensor<32x256xf16>) outs(%e : tensor<256x32xf16>) permutation = [1, 0]
  %r = linalg.matmul ins(%x, %t : tensor<2x256xf16>, tensor<256x32xf16>) outs(%start : tensor<2x32xf16>) -> tensor<2x32xf16>
  return %r : tensor<2x32xf16>
}

{-#
  dialect_resources: {builtin: {first: "0x40000000BYTES", second: "0x40000000BYTES"}}
#-}
