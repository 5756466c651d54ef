func.func @main(%table: tensor<?xf16>, %at: tensor<5xi8>) -> tensor<5xf16> {
  %e = tensor.empty() : tensor<5xf16>
  %r = linalg.map ins(%at : tensor<5xi8>) outs(%e : tensor<5xf16>) (%n: i8, %out: f16) {
    %half = arith.divsi %n, %n : i8
    %i = arith.index_cast %half : i8 to index
    %x = tensor.extract %table[%i] : tensor<?xf16>
    %y = math.tanh %x : f16
    linalg.yield %y : f16
  }
  return %r : tensor<5xf16>
}
