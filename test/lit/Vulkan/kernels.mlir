// What the heuristics and the GPU passes make of each kind of kernel.

// RUN: sluice-compile %s --target=vulkan --stop-after=gpu-combine-accesses -o - | FileCheck %s

// The buffers are read and written as vectors, and its operands go through shared memory.
// CHECK-LABEL: sluice.kernel @contraction
// CHECK-SAME: grid = #{{.*}}pipeline = "matmul"
// CHECK: gpu.known_block_size = array<i32: 64, 1, 1>
// CHECK-COUNT-2: memref.alloca() {alignment = 16 : i64} : memref<1024xf32, #gpu.address_space<workgroup>>
// CHECK: gpu.barrier
// CHECK: vector.load {{.*}} memref<16384xf32>, vector<4xf32>
// CHECK: gpu.barrier
// CHECK: vector.load {{.*}} #gpu.address_space<workgroup>>, vector<4xf32>
// CHECK: arith.mulf {{.*}} fastmath<contract>
// CHECK: vector.store
func.func @matmul(%a: tensor<128x128xf32>, %b: tensor<128x128xf32>, %c: tensor<128x128xf32>) -> tensor<128x128xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<128x128xf32>, tensor<128x128xf32>) outs(%c : tensor<128x128xf32>) -> tensor<128x128xf32>
  return %r : tensor<128x128xf32>
}

// Two barriers for each of the two reductions, and no buffer for the exponentials. A thread loads
// its eight elements once.
// CHECK-LABEL: sluice.kernel @reduction
// CHECK-NOT: scratch
// CHECK: gpu.known_block_size = array<i32: 64, 1, 1>
// CHECK-COUNT-2: vector.load
// CHECK-NOT: {{load .*8192xf32}}
// CHECK: gpu.barrier
// CHECK: gpu.barrier
// CHECK-NOT: {{load .*8192xf32}}
// CHECK: gpu.barrier
// CHECK: gpu.barrier
// CHECK-NOT: {{load .*8192xf32|gpu.barrier}}
// CHECK: func.func @softmax
func.func @softmax(%x: tensor<16x512xf32>) -> tensor<16x512xf32> {
  %e = tensor.empty() : tensor<16x512xf32>
  %r = linalg.softmax dimension(1) ins(%x : tensor<16x512xf32>) outs(%e : tensor<16x512xf32>) -> tensor<16x512xf32>
  return %r : tensor<16x512xf32>
}
