// RUN: sluice-opt %s --sluice-narrow-floats-to-integers | FileCheck %s --implicit-check-not=f16
// RUN: sluice-opt %s --sluice-narrow-floats-to-integers=native-f16 | FileCheck %s --check-prefix=NATIVE --implicit-check-not=bf16

// CHECK: llvm.mlir.global private constant @table(dense<[16256, -16384]> : tensor<2xi16>) {{.*}} !llvm.array<2 x i16>
llvm.mlir.global private constant @table(dense<[1.0, -2.0]> : tensor<2xbf16>) : !llvm.array<2 x bf16>

// CHECK: llvm.func @moves(%{{.*}}: !llvm.ptr, %{{.*}}: i1, %{{.*}}: vector<4xi16>) -> i16
// CHECK: llvm.mlir.constant(15360 : i16) : i16
// CHECK: llvm.mlir.constant(dense<16256> : vector<4xi16>)
// CHECK: llvm.getelementptr {{.*}} i16
// CHECK: llvm.select %{{[^{]*}} : i1, vector<4xi16>
// CHECK: ^bb1(%{{.*}}: i16):
// NATIVE: llvm.func @moves({{.*}}: vector<4xi16>) -> f16
// NATIVE: llvm.mlir.constant(1.000000e+00 : f16) : f16
llvm.func @moves(%p: !llvm.ptr, %c: i1, %v: vector<4xbf16>) -> f16 {
  %one = llvm.mlir.constant(1.0 : f16) : f16
  %ones = llvm.mlir.constant(dense<1.0> : vector<4xbf16>) : vector<4xbf16>
  %q = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, bf16
  %s = llvm.select %c, %v, %ones {fastmathFlags = #llvm.fastmath<nnan>} : i1, vector<4xbf16>
  llvm.store %s, %q : vector<4xbf16>, !llvm.ptr
  llvm.br ^end(%one : f16)
^end(%r: f16):
  llvm.return %r : f16
}
