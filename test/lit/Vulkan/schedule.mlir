// A long reduction becomes a schedule on Vulkan, and stays one kernel on the CPU.

// RUN: sluice-compile %s --target=vulkan --stop-after=gpu-split-kernels -o %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: sluice-compile %s --target=vulkan:split_length=0 --stop-after=gpu-split-kernels -o - | FileCheck %s --check-prefix=WHOLE
// RUN: sluice-compile %s --target=cpu --stop-after=materialize-interfaces -o - | FileCheck %s --check-prefix=WHOLE
// RUN: sed 's/_step1]/_step2]/' %t.mlir | not sluice-opt 2>&1 | FileCheck %s --check-prefix=MISSING

// 49 parts of 4,096 terms.
// CHECK: #[[BYTES:.*]] = affine_map<() -> (196)>
// CHECK: sluice.kernel @[[NAME:.*]]_step0 attributes {{.*}}temporary = #[[BYTES]]}
// CHECK: sluice.buffer 2 : memref<49xf32>
// CHECK: sluice.kernel @[[NAME]]_step1
// CHECK: sluice.buffer 2 : memref<49xf32>
// CHECK: sluice.dispatch [@[[NAME]]::@vulkan::@[[NAME]]_step0, @[[NAME]]::@vulkan::@[[NAME]]_step1](
// WHOLE: sluice.dispatch [{{[^,]*}}](
// MISSING: error: 'sluice.dispatch' op names @{{.*}}_step2, which is not an entry point
func.func @sum(%x: tensor<200000xf32>) -> tensor<f32> {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %r = linalg.reduce {arith.addf} ins(%x : tensor<200000xf32>) outs(%zero : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}
