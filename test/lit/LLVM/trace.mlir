// RUN: sluice-compile %s -o %t --target=cpu:triple=x86_64-linux-gnu,cpu=x86-64-v3 --mlir-disable-threading \
// RUN:   --print-after=cpu-convert-to-llvm --print-before=llvm/always-inline --print-after=virtregrewriter \
// RUN:   2>&1 | FileCheck %s
// CHECK: IR Dump After cpu/{{.*}}cpu-convert-to-llvm on @[[KERNEL:[a-z_0-9]+]] //
// CHECK:   llvm.fadd
// CHECK: IR Dump Before cpu/llvm/always-inline on @[[KERNEL]] //
// CHECK:   fadd <8 x float>
// CHECK: IR Dump After cpu/llvm/virtregrewriter on @[[KERNEL]] //
// CHECK:   $ymm{{[0-9]+}} = {{.*}}VADDPS
// CHECK-NOT: IR Dump

// RUN: sluice-compile %s -o %t.traced --target=cpu:triple=x86_64-linux-gnu,cpu=x86-64-v3 \
// RUN:   --mlir-print-ir-after-all --mlir-print-ir-after-change 2>&1 >/dev/null \
// RUN:   | FileCheck %s --check-prefix=CHANGE --implicit-check-not=cpu/llvm/safe-stack
// RUN: cmp %t %t.traced
// CHANGE: IR Dump After CPUConvertToLLVM
// CHANGE: IR Dump After cpu/llvm/always-inline
// CHANGE: IR Dump After cpu/llvm/x86-isel

// RUN: sluice-compile %s -o %t --mlir-timing 2>&1 | FileCheck %s --check-prefix=TIME --implicit-check-not=cpu/matmul/
// TIME: %)  cpu/llvm{{$}}
// TIME: %)    cpu/llvm/instcombine
// TIME: %)    cpu/llvm/prologepilog
// TIME: %)  cpu/cpu-link
// TIME: %)  Total

// RUN: not sluice-compile %s -o %t --print-after=pre-isel --print-before=nowhere 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: error: no step of 'cpu' matches 'nowhere'
// BAD: error: 'cpu/llvm/pre-isel' runs no pass to print around

// LLVM would prefer 256-bit registers on this CPU.
// RUN: sluice-compile %s -o %t --target=cpu:triple=x86_64-linux-gnu,cpu=skylake-avx512 \
// RUN:   --print-after=virtregrewriter 2>&1 | FileCheck %s --check-prefix=WIDE
// WIDE: $zmm{{[0-9]+}} = {{.*}}VADDPSZ

// sluice-opt loads a plugin's LLVM passes too.
// RUN: sluice-opt %s -o /dev/null --load-pass-plugin=%{build}/lib/ExamplePlugin.so --target=cpu \
// RUN:   --inject-after=pre-isel=example-keep-frame-pointer

func.func @main(%a: tensor<64xf32>) -> tensor<64xf32> {
  %r = arith.addf %a, %a : tensor<64xf32>
  return %r : tensor<64xf32>
}
