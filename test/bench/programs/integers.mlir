// Integer division, between a slice and a concatenation.
// arguments: 8:int32 4:int32
func.func @main(%x: tensor<8xi32>, %y: tensor<4xi32>) -> tensor<12xi32> {
  %half = tensor.extract_slice %x[1] [4] [2] : tensor<8xi32> to tensor<4xi32>
  %quotient = arith.ceildivsi %half, %y : tensor<4xi32>
  %r = tensor.concat dim(0) %x, %quotient : (tensor<8xi32>, tensor<4xi32>) -> tensor<12xi32>
  return %r : tensor<12xi32>
}
