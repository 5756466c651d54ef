// The flag after the pipeline shows that lld leaves the tool's own options alone.
// RUN: rm -rf %t && mkdir %t
// RUN: env TMPDIR=%t sluice-opt %s --split-input-file --verify-diagnostics \
// RUN:   --pass-pipeline='builtin.module(sluice.executable(sluice.variant(sluice.kernel(sluice-cpu-convert-to-llvm,sluice-llvm-emit-object))),sluice-cpu-link)' \
// RUN:   --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s
// RUN: rmdir %t

// CHECK:      sluice.executable @linked {
// CHECK-NEXT:   sluice.variant @x86 {{.*}} {binary = "\7FELF{{.*}}", driver = "cpu", features = ["sse3", {{.*}}"avx2"], format = "elf"}
// CHECK-NEXT:     sluice.kernel @a attributes {grid = affine_map<() -> (4)>} loc("a.mlir":1:2)
// CHECK-NEXT:     sluice.kernel @b loc(
// CHECK-NEXT:   }
// CHECK-NEXT:   sluice.variant @arm {{.*}} {binary = "\7FELF{{.*}}", driver = "cpu", features = ["neon"], format = "elf"}
// CHECK-NEXT:     sluice.kernel @a loc(
// CHECK-NOT:  sluice.executable
// CHECK:      sluice.dispatch [@linked::@x86::@a, @linked::@arm::@a]
// CHECK:      sluice.dispatch [@linked::@x86::@b]
#x86 = #sluice.target<"cpu", {triple = "x86_64-linux-gnu", cpu = "x86-64-v3"}>
#arm = #sluice.target<"cpu", {triple = "aarch64-linux-gnu", cpu = "generic"}>
sluice.executable @a {
  sluice.variant @x86 target(#x86) {
    sluice.kernel @a attributes {grid = affine_map<() -> (4)>} {
      builtin.module {
        func.func @helper() attributes {no_inline} { return }
        func.func @a() { return }
      }
    } loc("a.mlir":1:2)
  }
  sluice.variant @arm target(#arm) {
    sluice.kernel @a { builtin.module { func.func @a() {
      %n = sluice.scalar 0 : index
      %from = sluice.buffer 0(%n) : memref<?xf32>
      %to = sluice.buffer 1(%n) : memref<?xf32>
      memref.copy %from, %to : memref<?xf32> to memref<?xf32>
      return
    } } }
  }
}
sluice.executable @b {
  sluice.variant @x86 target(#x86) {
    sluice.kernel @b {
      builtin.module {
        func.func @helper() attributes {no_inline} { return }
        func.func @b() { return }
      }
    }
  }
}
func.func @main() -> tensor<f32> {
  %0 = sluice.dispatch [@a::@x86::@a, @a::@arm::@a]() : () -> tensor<f32>
  %1 = sluice.dispatch [@b::@x86::@b](%0) : (tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}

// -----

sluice.executable @e { sluice.variant @cpu target(#sluice.target<"cpu", {triple = "x86_64-linux-gnu"}>) {
  // expected-error @+1 {{cannot link the kernel 'k': it needs 'sinf', but a kernel can import nothing}}
  sluice.kernel @k { builtin.module { func.func @k() {
    %x = sluice.scalar 0 : f32
    %y = math.sin %x : f32
    %out = sluice.buffer 0 : memref<f32>
    memref.store %y, %out[] : memref<f32>
    return
  } } }
} }

// -----

sluice.executable @e { sluice.variant @cpu target(#sluice.target<"cpu", {triple = "x86_64-linux-gnu"}>) {
  // expected-error @+1 {{cannot link the kernel 'k'}}
  sluice.kernel @k attributes {object = "\7FELF"}
} }

// -----

sluice.executable @e { sluice.variant @cpu target(#sluice.target<"cpu", {triple = "x86_64-linux-gnu"}>) {
  // expected-error-re @+1 {{cannot compile the kernel 'k': {{.*}}stack frame size ({{[0-9]+}}) exceeds limit (262144)}}
  sluice.kernel @k { builtin.module { func.func @k() {
    %i = sluice.scalar 0 : index
    %j = sluice.scalar 1 : index
    %x = sluice.scalar 2 : f32
    %large = memref.alloca() : memref<100000xf32>
    memref.store %x, %large[%i] : memref<100000xf32>
    %y = memref.load %large[%j] : memref<100000xf32>
    %out = sluice.buffer 0 : memref<f32>
    memref.store %y, %out[] : memref<f32>
    return
  } } }
} }
