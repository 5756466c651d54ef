// RUN: sluice-opt %s --split-input-file --verify-diagnostics \
// RUN:   --sluice-expand-math --sluice-narrow-floats-to-integers

func.func @quad(%x: f128) -> f128 {
  // expected-error @below {{'math.exp' op has no expansion for 'f128'}}
  %0 = math.exp %x : f128
  return %0 : f128
}

// -----

func.func @not_vectorized(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @below {{'math.log' op has no expansion for 'tensor<4xf32>'}}
  %0 = math.log %x : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

llvm.func @not_expanded(%x: bf16) -> bf16 {
  // expected-error @below {{computes on a 16-bit float; run 'sluice-expand-narrow-floats'}}
  %0 = llvm.fadd %x, %x : bf16
  llvm.return %0 : bf16
}
