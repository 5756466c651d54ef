// Complex numbers, the index dialect and each kind of structured control flow.
func.func @orbit(%re: f32, %im: f32, %limit: index) -> f32 {
  %c0 = index.constant 0
  %c1 = index.constant 1
  %c = complex.create %re, %im : complex<f32>
  %end:2 = scf.while (%z = %c, %i = %c0) : (complex<f32>, index) -> (complex<f32>, index) {
    %more = index.cmp slt(%i, %limit)
    scf.condition(%more) %z, %i : complex<f32>, index
  } do {
  ^bb0(%z: complex<f32>, %i: index):
    %square = complex.mul %z, %z : complex<f32>
    %next = complex.exp %square : complex<f32>
    %j = index.add %i, %c1
    scf.yield %next, %j : complex<f32>, index
  }
  %real = complex.re %end#0 : complex<f32>
  %grew = arith.cmpf ogt, %real, %re : f32
  %r = scf.if %grew -> f32 {
    %root = math.cbrt %real : f32
    scf.yield %root : f32
  } else {
    scf.yield %real : f32
  }
  return %r : f32
}

func.func @main() -> f32 {
  %re = arith.constant 0.25 : f32
  %im = arith.constant 0.5 : f32
  %limit = arith.constant 2 : index
  %r = call @orbit(%re, %im, %limit) : (f32, f32, index) -> f32
  return %r : f32
}
