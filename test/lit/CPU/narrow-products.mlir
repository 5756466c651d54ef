// An 8-bit product multiplies two or four in one instruction, and never widens them to multiply.
// RUN: rm -rf %t && sluice-compile %s -o %t.sluice --target=cpu:triple=x86_64-linux-gnu,cpu=x86-64-v3 --dump-kernels=%t
// RUN: cat %t/contraction*.s | FileCheck %s --check-prefix=AVX2 --implicit-check-not=vpmulld
// RUN: rm -rf %t && sluice-compile %s -o %t.sluice --target=cpu:triple=x86_64-linux-gnu,cpu=icelake-server --dump-kernels=%t
// RUN: cat %t/contraction*.s | FileCheck %s --check-prefix=VNNI --implicit-check-not=vpmulld

// AVX2-COUNT-8: vpmaddwd {{.*}}ymm
// VNNI-COUNT-16: vpdpbusd {{.*}}zmm
func.func @main(%a: tensor<96x128xi8>, %b: tensor<128x192xi8>, %c: tensor<96x192xi32>) -> tensor<96x192xi32> {
  %0 = linalg.matmul ins(%a, %b : tensor<96x128xi8>, tensor<128x192xi8>) outs(%c : tensor<96x192xi32>)
         -> tensor<96x192xi32>
  return %0 : tensor<96x192xi32>
}
