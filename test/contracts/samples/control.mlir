// Control flow, calls and affine ops.

func.func @blocks(%c: i1, %a: index, %b: index) -> index {
  cf.assert %c, "holds"
  cf.cond_br %c, ^left, ^join(%b : index)
^left:
  %twice = arith.addi %a, %a : index
  cf.br ^join(%twice : index)
^join(%r: index):
  return %r : index
}

// -----

func.func @switch(%i: index, %a: f32, %b: f32) -> f32 {
  %r = scf.index_switch %i -> f32
  case 1 {
    scf.yield %a : f32
  }
  default {
    scf.yield %b : f32
  }
  return %r : f32
}

// -----

func.func @region(%a: f32) -> f32 {
  %r = scf.execute_region -> f32 {
    %0 = arith.negf %a : f32
    scf.yield %0 : f32
  }
  return %r : f32
}

// -----

func.func @total(%m: memref<?xf32>, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %r = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%zero) -> f32 {
    %v = memref.load %m[%i] : memref<?xf32>
    scf.reduce(%v : f32) {
    ^bb0(%x: f32, %y: f32):
      %s = arith.addf %x, %y : f32
      scf.reduce.return %s : f32
    }
  }
  return %r : f32
}

// -----

func.func @strided_loop(%m: memref<?xf32>, %n: index, %v: f32) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %n step %c4 {
    %j = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    memref.store %v, %m[%j] : memref<?xf32>
  }
  return
}

// -----

func.func @shared(%t: tensor<8xf32>, %s: tensor<4xf32>) -> tensor<8xf32> {
  %r = scf.forall (%i) in (2) shared_outs(%o = %t) -> tensor<8xf32> {
    %at = affine.apply affine_map<(i) -> (i * 4)>(%i)
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%at] [4] [1] : tensor<4xf32> into tensor<8xf32>
    }
  }
  return %r : tensor<8xf32>
}

// -----

func.func @guarded(%m: memref<8x8xf32>, %v: f32) {
  affine.parallel (%i, %j) = (0, 0) to (8, 8) {
    affine.if affine_set<(i, j) : (i - j >= 0)>(%i, %j) {
      affine.store %v, %m[%i, %j floordiv 2] : memref<8x8xf32>
    }
  }
  return
}

// -----

func.func @affine_vectors(%m: memref<16xf32>) {
  affine.for %i = 0 to 8 step 4 {
    %v = affine.vector_load %m[%i] : memref<16xf32>, vector<4xf32>
    affine.vector_store %v, %m[%i + 8] : memref<16xf32>, vector<4xf32>
  }
  return
}

// -----

func.func @positions(%i: index, %n: index) -> index {
  %a, %b = affine.delinearize_index %i into (%n, 4) : index, index
  %r = affine.linearize_index [%b, %a] by (4, %n) : index
  return %r : index
}

// -----

func.func @loop_in_a_body(%t: tensor<4xf32>, %c: i1) -> tensor<4xf32> {
  %r = linalg.map ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) (%x: f32, %o: f32) {
    %y = scf.if %c -> f32 {
      %e = math.exp %x : f32
      scf.yield %e : f32
    } else {
      scf.yield %x : f32
    }
    linalg.yield %y : f32
  }
  return %r : tensor<4xf32>
}

// -----

func.func private @outside(memref<4xf32>) -> f32
func.func @caller(%m: memref<4xf32>) -> f32 {
  %r = call @outside(%m) : (memref<4xf32>) -> f32
  return %r : f32
}
