!v = tensor<?xi32>
func.func @main(%x: !v, %k: i32) -> (!v, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %x, %c0 : !v
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%t = %x, %sum = %k) -> (!v, i32) {
    %e = tensor.extract %t[%i] : !v
    %next = arith.addi %sum, %e : i32
    %padded = tensor.pad %t low[1] high[%i] {
    ^bb0(%j: index):
      tensor.yield %next : i32
    } : !v to !v
    scf.yield %padded, %next : !v, i32
  }
  return %r#0, %r#1 : !v, i32
}
