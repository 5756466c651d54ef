// RUN: sluice-opt %s --sluice-bufferize-host | sluice-opt | FileCheck %s

sluice.executable @e {
  sluice.variant @v {
    sluice.kernel @k
  }
}

// CHECK-LABEL: func @dispatch(
// CHECK-SAME: %[[A:.*]]: !sluice_host.buffer, %[[S:.*]]: !sluice_host.buffer, %[[N:.*]]: index) -> (!sluice_host.buffer, index)
// CHECK-SAME: sluice_host.signature = (tensor<?x3xf32>, f16) -> tensor<?xi1>
// CHECK: %[[X:.*]] = sluice_host.load %[[S]][%{{.*}}] : f16
// CHECK: %[[BYTES:.*]] = sluice_host.product %[[N]]
// CHECK: %[[R:.*]] = sluice_host.alloc %[[BYTES]]
// CHECK: sluice_host.dispatch [@e::@v::@k](%[[A]], %[[R]]) scalars(%[[N]], %[[X]] : index, f16)
// CHECK: return %[[R]], %[[N]]
func.func @dispatch(%a: tensor<?x3xf32>, %x: f16) -> tensor<?xi1> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : tensor<?x3xf32>
  %r = sluice.dispatch [@e::@v::@k](%a) scalars(%n, %x : index, f16) sizes(%n) : (tensor<?x3xf32>) -> tensor<?xi1>
  return %r : tensor<?xi1>
}

// CHECK-LABEL: func @views(
// CHECK-SAME: %[[A:.*]]: !sluice_host.buffer, %[[N:.*]]: index)
// CHECK-NOT: alloc
// CHECK: %[[COUNT:.*]] = sluice_host.product %[[N]], %c4
// CHECK: sluice_host.check_equal %[[COUNT]], %c8
// CHECK-NEXT: return %[[A]] :
func.func @views(%a: tensor<?x4xf32>) -> tensor<8xi32> {
  %flat = tensor.collapse_shape %a [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %fixed = tensor.cast %flat : tensor<?xf32> to tensor<8xf32>
  %r = tensor.bitcast %fixed : tensor<8xf32> to tensor<8xi32>
  return %r : tensor<8xi32>
}

// CHECK-LABEL: func @shape_needs_no_buffer(
// CHECK-NOT: sluice_host.alloc
// CHECK: sluice_host.check_equal {{.*}} "a reshape changes the number of elements"
func.func @shape_needs_no_buffer(%a: tensor<6xf32>, %n: index) -> tensor<?x?xf32> {
  %shape = tensor.from_elements %n, %n : tensor<2xindex>
  %r = tensor.reshape %a(%shape) : (tensor<6xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

// CHECK-LABEL: func @tied_to_empty(
// CHECK-NOT: sluice_host.own
// CHECK: %[[R:.*]] = sluice_host.alloc
// CHECK-NEXT: sluice_host.dispatch [@e::@v::@k](%[[R]])
func.func @tied_to_empty() -> tensor<4xf32> {
  %e = tensor.empty() : tensor<4xf32>
  %r = sluice.dispatch [@e::@v::@k](%e) tied [0] : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: func @branch(
// CHECK: cf.br ^bb1(%{{.*}}, %{{.*}} : !sluice_host.buffer, index)
// CHECK: ^bb1(%[[B:.*]]: !sluice_host.buffer, %[[N:.*]]: index):
// CHECK: sluice_host.check_index %[[I:.*]] in %[[N]]
// CHECK: sluice_host.load %[[B]][%[[I]]] : f32
// CHECK-NOT: ^bb2
func.func @branch(%a: tensor<?xf32>, %i: index) -> f32 {
  cf.br ^next(%a : tensor<?xf32>)
^unreachable:
  cf.br ^next(%a : tensor<?xf32>)
^next(%b: tensor<?xf32>):
  %x = tensor.extract %b[%i] : tensor<?xf32>
  return %x : f32
}
