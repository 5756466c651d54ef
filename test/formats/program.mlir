// What the frozen artifacts are compiled from. A later version may add to it, but leaves these functions as they are.

// Weights, a splat, a dynamic size, a product, a math function and a reduction.
func.func @layer(%x: tensor<?x4xf32>) -> (tensor<?x3xf32>, tensor<?xf32>) {
  %c0 = arith.constant 0 : index
  %half = arith.constant 0.5 : f32
  %zero = arith.constant 0.0 : f32
  %weights = arith.constant dense<[[0.1, -0.2, 0.3], [0.4, 0.5, -0.6], [-0.7, 0.8, 0.9], [1.0, -1.1, 1.2]]> : tensor<4x3xf32>
  %rows = tensor.dim %x, %c0 : tensor<?x4xf32>
  %empty = tensor.empty(%rows) : tensor<?x3xf32>
  %bias = linalg.fill ins(%half : f32) outs(%empty : tensor<?x3xf32>) -> tensor<?x3xf32>
  %product = linalg.matmul ins(%x, %weights : tensor<?x4xf32>, tensor<4x3xf32>) outs(%bias : tensor<?x3xf32>) -> tensor<?x3xf32>
  %y = math.tanh %product : tensor<?x3xf32>
  %column = tensor.empty(%rows) : tensor<?xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%column : tensor<?xf32>) -> tensor<?xf32>
  %sums = linalg.reduce { arith.addf } ins(%y : tensor<?x3xf32>) outs(%zeros : tensor<?xf32>) dimensions = [1]
  return %y, %sums : tensor<?x3xf32>, tensor<?xf32>
}

// Host code: a check, a loop, a branch and an update.
func.func @steps(%start: tensor<8xi32>, %count: tensor<i32>) -> (tensor<8xi32>, tensor<100xi8>) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %first = arith.constant 0 : index
  %sevens = arith.constant dense<7> : tensor<100xi8>
  %n = tensor.extract %count[] : tensor<i32>
  %valid = arith.cmpi sge, %n, %c0 : i32
  cf.assert %valid, "the count is negative"
  %end = scf.for %i = %c0 to %n step %c1 iter_args(%x = %start) -> tensor<8xi32> : i32 {
    %odd = arith.trunci %i : i32 to i1
    %next = scf.if %odd -> tensor<8xi32> {
      %sum = arith.addi %x, %start : tensor<8xi32>
      scf.yield %sum : tensor<8xi32>
    } else {
      %square = arith.muli %x, %x : tensor<8xi32>
      scf.yield %square : tensor<8xi32>
    }
    scf.yield %next : tensor<8xi32>
  }
  %marked = tensor.insert %n into %end[%first] : tensor<8xi32>
  return %marked, %sevens : tensor<8xi32>, tensor<100xi8>
}

// Since version 2: names, a check that gives its numbers, and variables, of which one is updated in place.
ml_program.global private mutable @history(dense<-1> : tensor<4xi32>) : tensor<4xi32>
ml_program.global private mutable @last(dense<[5, 6, 7]> : tensor<3xi32>) : tensor<?xi32>

func.func @remember(%x: tensor<?xi32> {sluice.name = "x", sluice.size_names = ["count"]})
    -> (tensor<4xi32> {sluice.name = "history"}, tensor<?xi32> {sluice.name = "before"}) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %count = tensor.dim %x, %c0 : tensor<?xi32>
  %fits = arith.cmpi sle, %count, %c4 : index
  cf.assert %fits, "there are too many"
  %old = ml_program.global_load @history : tensor<4xi32>
  %before = ml_program.global_load @last : tensor<?xi32>
  %new = tensor.insert_slice %x into %old[0] [%count] [1] : tensor<?xi32> into tensor<4xi32>
  ml_program.global_store @history = %new : tensor<4xi32>
  ml_program.global_store @last = %x : tensor<?xi32>
  return %new, %before : tensor<4xi32>, tensor<?xi32>
}
