// Two dense layers and a softmax, on a batch of 24.

!Inputs = tensor<24x20xf32>
!Hidden = tensor<24x32xf32>
!Scores = tensor<24x10xf32>

func.func @classify(%x: !Inputs, %w1: tensor<20x32xf32>, %b1: tensor<32xf32>, %w2: tensor<32x10xf32>) -> !Scores {
  %blank = tensor.empty() : !Hidden
  %bias = linalg.broadcast ins(%b1 : tensor<32xf32>) outs(%blank : !Hidden) dimensions = [0]
  %sums = linalg.matmul ins(%x, %w1 : !Inputs, tensor<20x32xf32>) outs(%bias : !Hidden) -> !Hidden
  %floor = arith.constant dense<0.0> : !Hidden
  %hidden = arith.maximumf %sums, %floor : !Hidden

  %zeros = arith.constant dense<0.0> : !Scores
  %logits = linalg.matmul ins(%hidden, %w2 : !Hidden, tensor<32x10xf32>) outs(%zeros : !Scores) -> !Scores
  %room = tensor.empty() : !Scores
  %scores = linalg.softmax dimension(1) ins(%logits : !Scores) outs(%room : !Scores) -> !Scores
  return %scores : !Scores
}
