// The sizes of an op's own config reach its loops and vectors, through fusion and merging.

// RUN: sluice-opt %s --target=cpu:cpu=x86-64-v3 --mlir-disable-threading -o /dev/null \
// RUN:   --mlir-print-ir-after=generic-vectorization 2>&1 | FileCheck %s

// The product and the exponential of its result share each tile. 3 rows by 16 columns are six
// vectors of 8, and a step of the reduction is unrolled twice.
// CHECK-LABEL: func.func @contraction_0
// CHECK:         scf.forall ({{.*}}) = (0, 0) to (128, 96) step (32, 24)
// CHECK:           scf.for %{{.*}} = %c0 to %c24 step %c3
// CHECK:             scf.for %{{.*}} = %c0 to %c32 step %c16
// CHECK:               :6 = scf.for %{{.*}} = %c0 to %c64 step %c2
// CHECK-COUNT-12:        arith.mulf {{.*}} : vector<8xf32>
// CHECK-NOT:             arith.mulf
// CHECK:                 scf.yield
// CHECK-COUNT-6:       math.exp {{.*}} : vector<8xf32>
// CHECK-NOT:           math.exp

// The second product has the first one's kernel. The third differs only in its config, and keeps it.
// CHECK-NOT:   func.func @contraction_1
// CHECK-LABEL: func.func @contraction_2
// CHECK:         scf.forall ({{.*}}) = (0, 0) to (128, 96) step (64, 48)
// CHECK:           scf.for %{{.*}} = %c0 to %c48 step %c12
// CHECK:             scf.for %{{.*}} = %c0 to %c64 step %c32
// CHECK:               :2 = scf.for %{{.*}} = %c0 to %c32 step %c1
// CHECK-COUNT-2:         arith.mulf {{.*}} : vector<4xf32>

// An elementwise op keeps its config when its producer is merged into it.
// CHECK-LABEL: func.func @elementwise_3
// CHECK:         scf.forall ({{.*}}) = (0) to (96) step (6)
// CHECK:           scf.for %{{.*}} = %c0 to %c64 step %c2
// CHECK:             math.absf {{.*}} : vector<2xf32>
// CHECK-NEXT:        math.sqrt {{.*}} : vector<2xf32>

!a = tensor<96x64xf32>
!b = tensor<64x128xf32>
!c = tensor<96x128xf32>
#first = #sluice.cpu_config<workgroup = [24, 32, 0], vector = [3, 16, 2]>
#second = #sluice.cpu_config<workgroup = [48, 64, 0], cache = [12, 0, 32], vector = [2, 4, 1], native_vector = [4]>

func.func @main(%a: !a, %b: !b, %c: !c, %d: !c, %e: !c) -> (!c, !c, !c, !a) {
  %p = linalg.matmul {lowering_config = #first} ins(%a, %b : !a, !b) outs(%c : !c) -> !c
  %x = math.exp %p : !c
  %q = linalg.matmul {lowering_config = #first} ins(%a, %b : !a, !b) outs(%d : !c) -> !c
  %y = math.exp %q : !c
  %r = linalg.matmul {lowering_config = #second} ins(%a, %b : !a, !b) outs(%e : !c) -> !c
  %z = math.exp %r : !c
  %m = math.absf %a : !a
  %s = linalg.sqrt {lowering_config = #sluice.cpu_config<workgroup = [6, 0], vector = [1, 2]>}
      ins(%m : !a) outs(%a : !a) -> !a
  return %x, %y, %z, %s : !c, !c, !c, !a
}
