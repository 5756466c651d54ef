"""Inputs that need the front end's help: globals, unknown ranks, odd widths, and configs on compound ops."""

import numpy as np
import pytest
from support import floats

ROW = "tensor<4xf32>"
GLOBALS = f"""
ml_program.global private mutable @seed(dense<0> : tensor<i64>) : tensor<i64>
ml_program.global private @scale(dense<[1.0, 2.0, 3.0, 4.0]> : {ROW}) : {ROW}
ml_program.global private mutable @shift(dense<0.5> : {ROW}) : {ROW}
tosa.variable @more = dense<7.0> : {ROW}
func.func @main(%a: {ROW}) -> {ROW} {{
  %scale = ml_program.global_load_const @scale : {ROW}
  %shift = ml_program.global_load @shift : {ROW}
  %more = tosa.variable_read @more : {ROW}
  %0 = math.fma %a, %scale, %shift : {ROW}
  %1 = arith.addf %0, %more : {ROW}
  return %1 : {ROW}
}}"""


def test_globals_that_nothing_writes_are_constants(sluice, rng):
    x = floats(rng, 4)
    sluice.check(GLOBALS, [x], [x * np.arange(1, 5) + 7.5])


def test_an_unsigned_global_can_be_a_constant(sluice):
    text = """ml_program.global private @bytes(dense<[1, 200]> : tensor<2xui8>) : tensor<2xui8>
    func.func @main() -> tensor<2xui8> {
      %bytes = ml_program.global_load_const @bytes : tensor<2xui8>
      return %bytes : tensor<2xui8>
    }"""
    sluice.check(text, [], [np.uint8([1, 200])])


def test_ranks_are_inferred(sluice, rng):
    text = """func.func @main(%a: tensor<?x3xf32>) -> tensor<*xf32> {
      %0 = tosa.abs %a : (tensor<?x3xf32>) -> tensor<*xf32>
      %1 = tosa.reduce_max %0 {axis = 1 : i32} : (tensor<*xf32>) -> tensor<*xf32>
      return %1 : tensor<*xf32>
    }"""
    x = floats(rng, 5, 3)
    sluice.check(text, [x], [abs(x).max(1, keepdims=True)])


@pytest.mark.targets("cpu", "vm", "vulkan")
@pytest.mark.parametrize(("bits", "dtype"), [(4, np.int8), (48, np.int64)])
def test_odd_widths_wrap_at_their_own_width(sluice, rng, bits, dtype):
    text = """func.func @main(%a: tensor<99xT>, %n: T) -> (tensor<101xT>, tensor<99xi64>, T) {
      %c2 = arith.constant 2 : index
      %weights = arith.constant dense<WEIGHTS> : tensor<99xT>
      %product = arith.muli %a, %weights : tensor<99xT>
      %changed = tensor.insert %n into %product[%c2] : tensor<99xT>
      %padded = tensor.pad %changed low[1] high[1] {
      ^bb0(%i: index):
        tensor.yield %n : T
      } : tensor<99xT> to tensor<101xT>
      %unsigned = arith.extui %a : tensor<99xT> to tensor<99xi64>
      %one = tensor.extract %product[%c2] : tensor<99xT>
      return %padded, %unsigned, %one : tensor<101xT>, tensor<99xi64>, T
    }"""
    half = 2 ** (bits - 1)
    x, weights = rng.integers(-half, half, 99), rng.integers(-8, 8, 99)
    product = ((x * weights + half) % (2 * half) - half).astype(dtype)
    padded = np.pad(product, 1, constant_values=-3)
    padded[3] = -3
    text = text.replace("WEIGHTS", str(weights.tolist())).replace("T", f"i{bits}")
    sluice.check(text, [x.astype(dtype), dtype(-3)], [padded, x % (2 * half), product[2]])


def test_a_function_with_branches_is_called_in_a_loop(sluice, rng):
    text = """func.func private @flip(%a: tensor<?xf32>, %c: i1) -> tensor<?xf32> attributes {no_inline} {
      cf.cond_br %c, ^negate, ^keep
    ^negate:
      %fresh = bufferization.alloc_tensor() copy(%a) : tensor<?xf32>
      %negated = arith.negf %fresh : tensor<?xf32>
      return %negated : tensor<?xf32>
    ^keep:
      return %a : tensor<?xf32>
    }
    func.func @main(%a: tensor<?xf32>, %n: index) -> tensor<?xf32> {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%x = %a) -> tensor<?xf32> {
        %odd = arith.index_cast %i : index to i1
        %y = func.call @flip(%x, %odd) : (tensor<?xf32>, i1) -> tensor<?xf32>
        scf.yield %y : tensor<?xf32>
      }
      return %r : tensor<?xf32>
    }"""
    x = floats(rng, 3)
    sluice.check(text, [x, np.int64(3)], [-x]).check([x, np.int64(4)], [x])


@pytest.mark.targets("cpu", "vm", "vulkan")
def test_a_read_out_of_range_fails_only_if_its_value_is_kept(sluice, rng):
    text = """func.func @main(%a: tensor<?xf32>, %end: index) -> tensor<9xf32> {
      %r = tensor.generate {
      ^bb0(%i: index):
        %zero = arith.constant 0.0 : f32
        %far = arith.muli %i, %i : index
        %read = tensor.extract %a[%far] : tensor<?xf32>
        %past = arith.cmpi uge, %far, %end : index
        %kept = arith.select %past, %zero, %read : f32
        tensor.yield %kept : f32
      } : tensor<9xf32>
      return %r : tensor<9xf32>
    }"""
    x = floats(rng, 10)
    artifact = sluice.check(text, [x, np.int64(10)], [np.pad(x[[0, 1, 4, 9]], (0, 5))])
    assert "out of range" in artifact.fail([x, np.int64(17)])


CUBE, ZERO = "tensor<2x9x9xf32>", '%z = "tosa.const"() {values = dense<0.0> : tensor<1xf32>} : () -> tensor<1xf32>'
# Each op, its loops, and what it computes.
COMPOUND = {
    "tosa.matmul": (
        f"{ZERO}\n%r = tosa.matmul %a, %a, %z, %z {{CONFIG}}"
        f" : ({CUBE}, {CUBE}, tensor<1xf32>, tensor<1xf32>) -> {CUBE}",
        "pppr",
        lambda x: x @ x,
    ),
    "tosa.sub": (
        f"%b = arith.negf %a : {CUBE}\n%r = tosa.sub %a, %b {{CONFIG}} : ({CUBE}, {CUBE}) -> {CUBE}",
        "ppp",
        lambda x: 2 * x,
    ),
    "math.exp": (f"%r = math.exp %a {{CONFIG}} : {CUBE}", "ppp", np.exp),
    "linalg.softmax": (
        f"%r = linalg.softmax {{CONFIG}} dimension(1) ins(%a : {CUBE}) outs(%a : {CUBE}) -> {CUBE}",
        "prp",
        lambda x: np.exp(x) / np.exp(x).sum(1, keepdims=True),
    ),
}


@pytest.mark.only("cpu")
@pytest.mark.parametrize("op", COMPOUND)
def test_the_config_of_a_compound_op_is_applied_and_checked(sluice, rng, op):
    body, loops, reference = COMPOUND[op]

    def program(workgroup: list[int]) -> str:
        config = f"lowering_config = #sluice.cpu_config<workgroup = {workgroup}, vector = {[2] * len(loops)}>"
        return f"func.func @main(%a: {CUBE}) -> {CUBE} {{\n{body.replace('CONFIG', config)}\nreturn %r : {CUBE}\n}}"

    x, workgroup = floats(rng, 2, 9, 9), [7 * (kind == "p") for kind in loops]
    sluice.check(program(workgroup), [x], [reference(x)])
    kernels = sluice.compile(program(workgroup), "--stop-after=check-config").path.read_text()
    assert f"workgroup = {workgroup}" in kernels
    assert "workgroup" in sluice.refuse(program(workgroup[1:]))


@pytest.mark.targets("vulkan")
def test_small_negative_numbers_stay_wide_for_unsigned_ops(sluice):
    text = """func.func @main(%a: tensor<4xi8>) -> (tensor<4xi64>, tensor<4xi64>) {
      %seven = arith.constant dense<7> : tensor<4xi64>
      %forty = arith.constant dense<40> : tensor<4xi64>
      %wide = arith.extsi %a : tensor<4xi8> to tensor<4xi64>
      %rest = arith.remui %wide, %seven : tensor<4xi64>
      %sign = arith.shrsi %wide, %forty : tensor<4xi64>
      return %rest, %sign : tensor<4xi64>, tensor<4xi64>
    }"""
    x = np.array([-1, -100, 0, 99])
    sluice.check(text, [x.astype(np.int8)], [x.view(np.uint64) % 7, x >> 40])
