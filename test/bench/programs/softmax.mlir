// A softmax over rows, of any number.
// arguments: 3x5:float32
func.func @main(%x: tensor<?x5xf32>) -> tensor<?x5xf32> {
  %c0 = arith.constant 0 : index
  %rows = tensor.dim %x, %c0 : tensor<?x5xf32>
  %empty = tensor.empty(%rows) : tensor<?x5xf32>
  %r = linalg.softmax dimension(1) ins(%x : tensor<?x5xf32>) outs(%empty : tensor<?x5xf32>) -> tensor<?x5xf32>
  return %r : tensor<?x5xf32>
}
