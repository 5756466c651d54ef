// RUN: sluice-opt %s --split-input-file --verify-diagnostics \
// RUN:   --pass-pipeline='builtin.module(sluice.executable(sluice.variant(sluice.kernel(sluice-cpu-convert-to-llvm))))' \
// RUN:   | FileCheck %s

// CHECK: sluice.kernel @k attributes {messages = ["empty (convert-to-llvm.mlir:[[#@LINE+22]])"]}
// CHECK: llvm.func internal @k.body(
// CHECK-SAME: %{{.*}}: !llvm.ptr {llvm.align = 64 : i64, llvm.noalias}, %{{[^:]*}}: !llvm.ptr {llvm.noalias}) -> i32
// CHECK-SAME: "prefer-vector-width", "512"
// CHECK:   llvm.cond_br
// CHECK:   %[[MASKED:.*]] = llvm.getelementptr %{{.*}}, f32
// CHECK:   llvm.intr.masked.load %[[MASKED]], {{.*}} {alignment = 4 : i32}
// CHECK:   %[[PLAIN:.*]] = llvm.getelementptr inbounds %{{.*}}, f32
// CHECK:   llvm.store %{{.*}}, %[[PLAIN]] {alignment = 4 : i64}
// CHECK: llvm.func @k(%[[BUFFERS:[^:]*]]: !llvm.ptr, %{{.*}}: !llvm.ptr, %{{.*}}: !llvm.ptr, %{{.*}}: !llvm.ptr) -> i32
// CHECK:   %[[TWO:.*]] = llvm.mlir.constant(2 : i64)
// CHECK:   llvm.getelementptr inbounds %[[BUFFERS]][%[[TWO]]]
// CHECK:   llvm.call @k.body
sluice.executable @e {
  sluice.variant @cpu target(#sluice.target<"cpu", {vector_bytes = 64}>) {
    sluice.kernel @k {
      builtin.module {
        func.func @k() {
          %n = sluice.scalar 0 : index
          %i = sluice.workgroup_id 0
          %ok = arith.cmpi slt, %i, %n : index
          // Both names of the buffer share one argument.
          cf.assert %ok, "empty"
          %a = sluice.buffer 2(%n) : memref<?xf32>
          %b = sluice.buffer 2(%n) : memref<?xf32>
          %mask = vector.create_mask %n : vector<16xi1>
          %pad = ub.poison : vector<16xf32>
          %v = vector.maskedload %a[%i], %mask, %pad : memref<?xf32>, vector<16xi1>, vector<16xf32> into vector<16xf32>
          vector.store %v, %b[%i] : memref<?xf32>, vector<16xf32>
          return
        }
      }
    }
  }
}

// -----

sluice.executable @e { sluice.variant @cpu { sluice.kernel @k { builtin.module {
  func.func @k() {
    // expected-error @+1 {{failed to legalize operation 'tensor.empty'}}
    %t = tensor.empty() : tensor<4xf32>
    return
  }
} } } }

// -----

sluice.executable @e { sluice.variant @cpu { sluice.kernel @k { builtin.module {
  func.func @k() {
    %ok = sluice.scalar 0 : i1
    scf.if %ok {
      // expected-error @+1 {{an assertion cannot return from inside 'scf.if'}}
      cf.assert %ok, "nested"
    }
    return
  }
} } } }

// -----

// expected-error @+1 {{the kernel needs a 'func.func' named 'k'}}
sluice.executable @e { sluice.variant @cpu { sluice.kernel @k { builtin.module {
  func.func @k(%a: i32) {
    return
  }
} } } }
