// The innermost loops of f32 products: unrolled, with no sum spilled and no needless mask.

// DEFINE: %{compile} = rm -rf %t && sluice-compile %s -o %t.sluice --dump-kernels=%t \
// DEFINE:   --target=cpu:triple=x86_64-linux-gnu:cpu=x86-64-v4
// RUN: %{compile}
// RUN: cat %t/*_49x4096x96.s | FileCheck %s --check-prefix=LINES --implicit-check-not='{{zmm.*rsp|rsp.*zmm}}'
// RUN: cat %t/*_64x3136x256.mlir %t/*_64x3136x256.s | FileCheck %s --check-prefix=STRIP
// RUN: cat %t/*_48x320x64.s | FileCheck %s --check-prefix=WHOLE --implicit-check-not='{%%k'
// RUN: cat %t/conv*.s | FileCheck %s --check-prefix=TURNED --implicit-check-not='{{vextractps|vmovss %%xmm}}'
// RUN: %{compile} --disable-pass=matmul/cpu-unroll-sums
// RUN: grep -c vfmadd %t/*_48x320x64.s | FileCheck %s --check-prefix=ROLLED

// Ragged rows and prefetches take many registers for addresses.
// LINES: prefetcht1
// LINES-COUNT-100: vfmadd
func.func @lines(%a: tensor<49x96xf32>, %b: tensor<96x4096xf32>, %c: tensor<49x4096xf32>) -> tensor<49x4096xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<49x96xf32>, tensor<96x4096xf32>) outs(%c : tensor<49x4096xf32>)
         -> tensor<49x4096xf32>
  return %0 : tensor<49x4096xf32>
}

// STRIP: workgroup = [66, 64, 0], cache = [0, 0, 0], vector = [6, 64, 1]
// STRIP: prefetcht1
func.func @strip(%a: tensor<64x256xf32>, %b: tensor<256x3136xf32>, %c: tensor<64x3136xf32>) -> tensor<64x3136xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<64x256xf32>, tensor<256x3136xf32>) outs(%c : tensor<64x3136xf32>)
         -> tensor<64x3136xf32>
  return %0 : tensor<64x3136xf32>
}

// The last workgroup is short, but its register tiles are whole.
// WHOLE-COUNT-64: vfmadd
// ROLLED: {{^}}8{{$}}
func.func @whole(%a: tensor<48x64xf32>, %b: tensor<64x320xf32>, %c: tensor<48x320xf32>) -> tensor<48x320xf32> {
  %0 = linalg.matmul {lowering_config = #sluice.cpu_config<workgroup = [20, 128, 0], vector = [4, 32, 1]>}
         ins(%a, %b : tensor<48x64xf32>, tensor<64x320xf32>) outs(%c : tensor<48x320xf32>) -> tensor<48x320xf32>
  return %0 : tensor<48x320xf32>
}

// The lanes are channels, and the result is stored by rows all the same.
// TURNED: vfmadd
func.func @turned(%x: tensor<1x3x9x33xf32>, %c: tensor<1x64x4x16xf32>, %w: tensor<3x3x3x64xf32>) -> tensor<1x64x4x16xf32> {
  %0 = linalg.generic {
         indexing_maps = [affine_map<(n, f, y, x, c, i, j) -> (n, c, y * 2 + i, x * 2 + j)>,
                          affine_map<(n, f, y, x, c, i, j) -> (c, i, j, f)>,
                          affine_map<(n, f, y, x, c, i, j) -> (n, f, y, x)>],
         iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"],
         lowering_config = #sluice.cpu_config<workgroup = [0, 0, 0, 0, 0, 0, 0], vector = [1, 32, 1, 8, 1, 1, 1]>}
         ins(%x, %w : tensor<1x3x9x33xf32>, tensor<3x3x3x64xf32>) outs(%c : tensor<1x64x4x16xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %p = arith.mulf %a, %b : f32
    %s = arith.addf %sum, %p : f32
    linalg.yield %s : f32
  } -> tensor<1x64x4x16xf32>
  return %0 : tensor<1x64x4x16xf32>
}
