// RUN: sluice-opt %s --sluice-expand-narrow-floats=native-f16 | FileCheck %s
// RUN: sluice-opt %s --sluice-expand-narrow-floats | not grep -E 'arith.(extf|truncf).*f16'

// CHECK-LABEL: @each_op_rounds
// CHECK-COUNT-2: arith.extf {{.*}} f16 to f32
// CHECK-NEXT: arith.addf {{.*}} f32
// CHECK-NEXT: arith.truncf {{.*}} f32 to f16
// CHECK-COUNT-2: arith.extf {{.*}} f16 to f32
// CHECK-NEXT: arith.cmpf {{.*}} f32
// CHECK-NEXT: arith.select {{.*}} f16
func.func @each_op_rounds(%a: f16, %b: f16) -> f16 {
  %0 = arith.addf %a, %b : f16
  %1 = arith.cmpf olt, %0, %b : f16
  %2 = arith.select %1, %a, %b : f16
  return %2 : f16
}

// CHECK-LABEL: @masked_reduction
// CHECK-NEXT: %[[WIDE:.*]] = arith.extf {{.*}} to vector<8xf32>
// CHECK-NEXT: %[[SUM:.*]] = vector.mask {{.*}} vector.reduction <add>, %[[WIDE]] : vector<8xf32> into f32 } : vector<8xi1> -> f32
// CHECK-NEXT: arith.truncf %[[SUM]] : f32 to f16
func.func @masked_reduction(%a: vector<8xf16>, %mask: vector<8xi1>) -> f16 {
  %0 = vector.mask %mask { vector.reduction <add>, %a : vector<8xf16> into f16 } : vector<8xi1> -> f16
  return %0 : f16
}

// CHECK-LABEL: @bf16_is_never_native
// CHECK-NOT: {{extf|truncf}}
// CHECK: vector.fma {{.*}} vector<4xf32>
// CHECK-NOT: {{extf|truncf}}
// CHECK: arith.bitcast {{.*}} vector<4xi16> to vector<4xbf16>
func.func @bf16_is_never_native(%a: vector<4xbf16>) -> vector<4xbf16> {
  %0 = vector.fma %a, %a, %a : vector<4xbf16>
  return %0 : vector<4xbf16>
}

// No machine is assumed to go from f64 to f16 in one step, and two plain steps would round twice.
// CHECK-LABEL: @from_f64
// CHECK-NEXT: arith.truncf {{.*}} f64 to f32
// CHECK: arith.ori
// CHECK: arith.truncf {{.*}} f32 to f16
func.func @from_f64(%a: f64) -> f16 {
  %0 = arith.truncf %a : f64 to f16
  return %0 : f16
}
