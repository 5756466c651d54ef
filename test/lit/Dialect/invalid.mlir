// RUN: sluice-opt %s --split-input-file --verify-diagnostics

sluice.executable @e {
  sluice.variant @cpu {
    sluice.kernel @k
  }
}
func.func @missing_entry_point() {
  // expected-error @+1 {{names @e::@cpu::@other, which is not an entry point}}
  %r = sluice.dispatch [@e::@cpu::@other]() : () -> tensor<4xf32>
  return
}

// -----

sluice.executable @e {
  sluice.variant @cpu {
    sluice.kernel @k attributes {grid = affine_map<()[n] -> (n ceildiv 8)>}
  }
}
func.func @missing_scalar() {
  // expected-error @+1 {{has fewer scalars than @e::@cpu::@k reads}}
  %r = sluice.dispatch [@e::@cpu::@k]() : () -> tensor<4xf32>
  return
}

// -----

func.func @missing_size() {
  // expected-error @+1 {{has 0 result sizes, but needs 1}}
  %r = sluice.dispatch [@e::@cpu::@k]() : () -> tensor<?xf32>
  return
}

// -----

func.func @tied_to_another_type(%x: tensor<5xf32>) {
  // expected-error @+1 {{ties result 0 to no operand of its type}}
  %r = sluice.dispatch [@e::@cpu::@k](%x) tied [0] : (tensor<5xf32>) -> tensor<4xf32>
  return
}

// -----

sluice.executable @e {
  // expected-error @+1 {{cannot be in a 'sluice.executable', which holds only 'sluice.variant'}}
  func.func private @f()
}
