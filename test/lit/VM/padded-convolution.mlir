// RUN: sluice-compile %s --target=vm --print-after=vm-loop-odd-ops --mlir-disable-threading -o %t.sluice 2>&1 | FileCheck %s
// RUN: sluice-run %t.sluice --describe | FileCheck %s --check-prefix=VARIANT
// RUN: not sluice-run %t.sluice --device=cpu 2>&1 | FileCheck %s --check-prefix=DEVICE

// A workgroup pads its own channels, in scratch memory, and the convolution stays one op.
// CHECK: sluice.workgroup_id
// CHECK: memref.view {{.*}} to memref<1x?x66x66xf32>
// CHECK: linalg.copy
// CHECK: "reduction"
// CHECK-NOT: scf.for

// VARIANT: driver vm, format sluice-vm-1
// DEVICE: error: {{.*}}vm

func.func @main(%image: tensor<2x8x64x64xf32>, %filter: tensor<16x8x3x3xf32>) -> tensor<2x16x64x64xf32> {
  %zero = arith.constant 0.0 : f32
  %padded = tensor.pad %image low[0, 0, 1, 1] high[0, 0, 1, 1] {
  ^bb0(%n: index, %c: index, %y: index, %x: index):
    tensor.yield %zero : f32
  } : tensor<2x8x64x64xf32> to tensor<2x8x66x66xf32>
  %empty = tensor.empty() : tensor<2x16x64x64xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<2x16x64x64xf32>) -> tensor<2x16x64x64xf32>
  %result = linalg.conv_2d_nchw_fchw ins(%padded, %filter : tensor<2x8x66x66xf32>, tensor<16x8x3x3xf32>)
      outs(%zeros : tensor<2x16x64x64xf32>) -> tensor<2x16x64x64xf32>
  return %result : tensor<2x16x64x64xf32>
}
