// RUN: sluice-opt %s --split-input-file --verify-diagnostics --sluice-bufferize-host --sluice-serialize-artifact

func.func @tensor_op(%a: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @below {{'arith.negf' op cannot run in a host program}}
  %r = arith.negf %a : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @scalar_op(%a: f32) -> f32 {
  // expected-error @below {{'math.exp' op cannot run in a host program}}
  %r = math.exp %a : f32
  return %r : f32
}

// -----

func.func @region(%c: i1) {
  // expected-error @below {{'scf.if' op cannot run in a host program}}
  scf.if %c {
  }
  return
}

// -----

// expected-error @below {{a host program cannot hold a value of type 'i128'}}
func.func @wide(%a: i128) {
  return
}

// -----

// expected-error @below {{a public function cannot take or return 'tensor<2xi4>'}}
func.func @narrow(%a: tensor<2xi4>) {
  return
}

// -----

func.func @elided() -> tensor<4xf32> {
  // expected-error @below {{this constant has no dense data}}
  %r = arith.constant dense_resource<__elided__> : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----

func.func @short() -> tensor<4xf32> {
  // expected-error @below {{this constant has 4 bytes of data, but 'tensor<4xf32>' takes 16}}
  %r = arith.constant dense_resource<short> : tensor<4xf32>
  return %r : tensor<4xf32>
}

{-# dialect_resources: { builtin: { short: "0x0400000001000000" } } #-}

// -----

sluice.executable @e {
  // expected-error @below {{variant 'v' has not been linked into a binary}}
  sluice.variant @v {
    sluice.kernel @k
  }
}

// -----

sluice.executable @e {
  sluice.variant @a attributes {driver = "cpu", format = "elf", binary = ""} {
    sluice.kernel @k
  }
  sluice.variant @b attributes {driver = "cpu", format = "elf", binary = ""} {
    sluice.kernel @k
  }
}

func.func @lacks_a_variant() -> tensor<f32> {
  // expected-error @below {{a dispatch must name one entry point of variant 'b'}}
  %r = sluice.dispatch [@e::@a::@k]() : () -> tensor<f32>
  return %r : tensor<f32>
}
