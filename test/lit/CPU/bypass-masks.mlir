// RUN: sluice-opt %s --sluice-cpu-bypass-masks | FileCheck %s

// CHECK-LABEL: @ragged
// CHECK-SAME:    %[[N:[^:]*]]: index, %[[INSIDE:[^:]*]]: i1
// CHECK:       %[[FULL:.*]] = arith.cmpi sge, %[[N]], %c4
// CHECK-NEXT:  %[[BOTH:.*]] = arith.andi %[[FULL]], %[[INSIDE]] : i1
// CHECK-NEXT:  %[[X:.*]] = scf.if %[[BOTH]]
// CHECK-NEXT:    vector.load
// CHECK:       else
// CHECK-NEXT:    vector.maskedload
// CHECK:       scf.if
// CHECK-NEXT:    vector.store %[[X]]
// CHECK-NEXT:  else
// CHECK-NEXT:    vector.maskedstore {{.*}}, %[[X]]
func.func @ragged(%n: index, %inside: i1, %i: index, %buffer: memref<?xf32>, %rest: vector<4xf32>) {
  %prefix = vector.create_mask %n : vector<4xi1>
  %same = vector.broadcast %inside : i1 to vector<4xi1>
  %mask = arith.andi %prefix, %same : vector<4xi1>
  %x = vector.maskedload %buffer[%i], %mask, %rest : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %buffer[%n], %prefix, %x : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}

// CHECK-LABEL: @opaque
// CHECK-NEXT:  vector.maskedstore
func.func @opaque(%mask: vector<4xi1>, %i: index, %buffer: memref<?xf32>, %x: vector<4xf32>) {
  vector.maskedstore %buffer[%i], %mask, %x : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}
