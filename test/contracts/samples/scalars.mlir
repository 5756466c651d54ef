// Arithmetic, math and complex ops, in groups that passes treat alike.

func.func @floats(%a: f32, %b: f32) -> f32 {
  %0 = arith.addf %a, %b : f32
  %1 = arith.subf %0, %b : f32
  %2 = arith.mulf %1, %b : f32
  %3 = arith.divf %2, %b : f32
  %4 = arith.remf %3, %b : f32
  %5 = arith.negf %4 : f32
  return %5 : f32
}

// -----

func.func @extremes(%a: f32, %b: f32) -> f32 {
  %0 = arith.maximumf %a, %b : f32
  %1 = arith.minimumf %0, %b : f32
  %2 = arith.maxnumf %1, %b : f32
  %3 = arith.minnumf %2, %b : f32
  return %3 : f32
}

// -----

func.func @integers(%a: i32, %b: i32) -> i32 {
  %0 = arith.addi %a, %b : i32
  %1 = arith.muli %0, %b : i32
  %2 = arith.divsi %1, %b : i32
  %3 = arith.divui %2, %b : i32
  %4 = arith.remsi %3, %b : i32
  %5 = arith.remui %4, %b : i32
  %6 = arith.andi %5, %b : i32
  %7 = arith.ori %6, %b : i32
  %8 = arith.xori %7, %b : i32
  %9 = arith.shli %8, %b : i32
  %10 = arith.shrsi %9, %b : i32
  %11 = arith.shrui %10, %b : i32
  return %11 : i32
}

// -----

func.func @integer_extremes(%a: i64, %b: i64) -> i64 {
  %0 = arith.maxsi %a, %b : i64
  %1 = arith.maxui %0, %b : i64
  %2 = arith.minsi %1, %b : i64
  %3 = arith.minui %2, %b : i64
  return %3 : i64
}

// -----

func.func @rounded_division(%a: i32, %b: i32) -> i32 {
  %0 = arith.ceildivsi %a, %b : i32
  %1 = arith.ceildivui %0, %b : i32
  %2 = arith.floordivsi %1, %b : i32
  return %2 : i32
}

// -----

func.func @on_vectors(%a: vector<2x4xf32>, %b: vector<2x4xf32>) -> vector<2x4xf32> {
  %0 = arith.addf %a, %b : vector<2x4xf32>
  %1 = math.sqrt %0 : vector<2x4xf32>
  %2 = math.rsqrt %1 : vector<2x4xf32>
  return %2 : vector<2x4xf32>
}

// -----

func.func @on_tensors(%a: tensor<?xf32>, %b: tensor<?xf32>) -> tensor<?xf32> {
  %0 = arith.addf %a, %b : tensor<?xf32>
  %1 = math.exp %0 : tensor<?xf32>
  return %1 : tensor<?xf32>
}

// -----

func.func @casts(%a: index) -> f64 {
  %0 = arith.index_cast %a : index to i32
  %1 = arith.sitofp %0 : i32 to f32
  %2 = arith.truncf %1 : f32 to bf16
  %r = arith.extf %2 : bf16 to f64
  return %r : f64
}

// -----

func.func @halves(%a: bf16, %b: bf16) -> bf16 {
  %0 = arith.addf %a, %b : bf16
  %1 = math.exp %0 : bf16
  return %1 : bf16
}

// -----

func.func @tensor_select(%c: i1, %a: tensor<4xf32>) -> tensor<4xf32> {
  %b = arith.constant dense<1.0> : tensor<4xf32>
  %r = arith.select %c, %a, %b : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @masked_select(%c: tensor<4xi1>, %a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %r = arith.select %c, %a, %b : tensor<4xi1>, tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @basic_math(%a: f32, %b: f32) -> f32 {
  %0 = math.absf %a : f32
  %1 = math.ceil %0 : f32
  %2 = math.floor %1 : f32
  %3 = math.sqrt %2 : f32
  %4 = math.exp %3 : f32
  %5 = math.log %4 : f32
  %6 = math.sin %5 : f32
  %7 = math.cos %6 : f32
  return %7 : f32
}

// -----

func.func @roundings(%a: f32, %b: f32) -> f32 {
  %0 = math.round %a : f32
  %1 = math.roundeven %0 : f32
  %2 = math.trunc %1 : f32
  return %2 : f32
}

// -----

func.func @logarithms(%a: f32, %b: f32) -> f32 {
  %0 = math.exp2 %a : f32
  %1 = math.expm1 %0 : f32
  %2 = math.log10 %1 : f32
  %3 = math.log1p %2 : f32
  %4 = math.log2 %3 : f32
  %5 = math.rsqrt %4 : f32
  return %5 : f32
}

// -----

func.func @trigonometry(%a: f32, %b: f32) -> f32 {
  %0 = math.tan %a : f32
  %1 = math.tanh %0 : f32
  %2 = math.sinh %1 : f32
  %3 = math.cosh %2 : f32
  %4 = math.asin %3 : f32
  %5 = math.acos %4 : f32
  %6 = math.atan %5 : f32
  return %6 : f32
}

// -----

func.func @rare_math(%a: f32, %b: f32) -> f32 {
  %0 = math.asinh %a : f32
  %1 = math.acosh %0 : f32
  %2 = math.atanh %1 : f32
  %3 = math.cbrt %2 : f32
  %4 = math.erf %3 : f32
  %5 = math.erfc %4 : f32
  return %5 : f32
}

// -----

func.func @binary_math(%a: f32, %b: f32) -> f32 {
  %0 = math.atan2 %a, %b : f32
  %1 = math.powf %0, %b : f32
  %2 = math.copysign %1, %b : f32
  %3 = math.fma %2, %b, %b : f32
  return %3 : f32
}

// -----

func.func @vector_math(%a: vector<2xf32>, %b: vector<2xf32>) -> vector<2xf32> {
  %0 = math.erf %a : vector<2xf32>
  %1 = math.tanh %0 : vector<2xf32>
  return %1 : vector<2xf32>
}

// -----

func.func @bit_counts(%a: i32, %b: i32) -> i32 {
  %0 = math.absi %a : i32
  %1 = math.ctlz %0 : i32
  %2 = math.cttz %1 : i32
  %3 = math.ctpop %2 : i32
  return %3 : i32
}

// -----

func.func @integer_power(%a: i32, %b: i32) -> i32 {
  %0 = math.ipowi %a, %b : i32
  return %0 : i32
}

// -----

func.func @float_power(%a: f32, %b: i32) -> f32 {
  %r = math.fpowi %a, %b : f32, i32
  return %r : f32
}

// -----

func.func @clamp(%a: f32, %b: f32, %c: f32) -> f32 {
  %r = math.clampf %a to [%b, %c] : f32
  return %r : f32
}

// -----

func.func @classes(%a: f32) -> (i1, i1) {
  %0 = math.isnan %a : f32
  %1 = math.isfinite %a : f32
  return %0, %1 : i1, i1
}

// -----

func.func @more_classes(%a: f32) -> (i1, i1) {
  %0 = math.isinf %a : f32
  %1 = math.isnormal %a : f32
  return %0, %1 : i1, i1
}

// -----

func.func @both(%a: f32) -> (f32, f32) {
  %0, %1 = math.sincos %a : f32
  return %0, %1 : f32, f32
}

// -----

func.func @complex_arithmetic(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %0 = complex.add %a, %b : complex<f32>
  %1 = complex.sub %0, %b : complex<f32>
  %2 = complex.mul %1, %b : complex<f32>
  %3 = complex.div %2, %b : complex<f32>
  return %3 : complex<f32>
}

// -----

func.func @complex_math(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %0 = complex.exp %a : complex<f32>
  %1 = complex.log %0 : complex<f32>
  %2 = complex.sqrt %1 : complex<f32>
  %3 = complex.sin %2 : complex<f32>
  %4 = complex.cos %3 : complex<f32>
  %5 = complex.tanh %4 : complex<f32>
  %6 = complex.neg %5 : complex<f32>
  %7 = complex.conj %6 : complex<f32>
  %8 = complex.pow %7, %b : complex<f32>
  return %8 : complex<f32>
}

// -----

func.func @complex_parts(%a: f32) -> f32 {
  %z = complex.create %a, %a : complex<f32>
  %c = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %s = complex.add %z, %c : complex<f32>
  %r = complex.abs %s : complex<f32>
  return %r : f32
}

// -----

func.func @indices(%a: index, %b: index) -> i32 {
  %0 = index.add %a, %b
  %1 = index.ceildivs %0, %b
  %r = index.casts %1 : index to i32
  return %r : i32
}

// -----

func.func @poison() -> index {
  %r = ub.poison : index
  return %r : index
}
