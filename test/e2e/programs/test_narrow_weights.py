"""Weights stay as narrow as the model has them, and are stored once."""

from __future__ import annotations

import json
from functools import partial

import numpy as np
import pytest
from support import Function, Type, floats, integers, seeds
from support.weights import linear, look_up, plain, quantized, unpack_nibbles

pytestmark = pytest.mark.targets("cpu", "cpu:cpu=x86-64-v3", "vm", "vulkan", "cuda")

# Each makes a weight of a shape, given the axis that a matmul sums along.
FORMATS = {
    "bf16": lambda rng, shape, _: plain(rng, shape, "bf16"),
    "f16": lambda rng, shape, _: plain(rng, shape, "f16"),
    "i8": lambda rng, shape, _: quantized(rng, shape),
    "u8-columns": lambda rng, shape, k: quantized(rng, shape, signed=False, axis=1 - k, zero_points=True),
    "i8-terms": lambda rng, shape, k: quantized(rng, shape, axis=k),
    "i8-blocks": lambda rng, shape, k: quantized(rng, shape, axis=k, block=32),
    "u4-blocks": lambda rng, shape, k: quantized(rng, shape, 4, signed=False, axis=k, block=32, zero_points=True),
    "i4-columns": lambda rng, shape, k: quantized(rng, shape, 4, axis=1 - k),
    "i4-column-blocks": lambda rng, shape, k: quantized(rng, shape, 4, axis=1 - k, block=8),
}
COMMON = ["bf16", "u8-columns", "u4-blocks"]
TOLERANCE = {"rtol": 1e-4, "atol": 1e-4}


def describe(artifact) -> dict:
    return json.loads(artifact.sluice.tool("sluice-run", artifact.path, "--describe", "--format=json").stdout)


def check_size(artifact, stored_bytes: int, padding: float = 0.05) -> None:
    assert describe(artifact)["weight_bytes"] <= stored_bytes * (1 + padding)


def compile_fused(sluice, text: str):
    """Also checks that no kernel only decodes."""
    artifact = sluice.compile(text)
    assert b"elementwise_" not in artifact.path.read_bytes()
    return artifact


@pytest.mark.parametrize("transposed", [False, True], ids=["KN", "NK"])
@pytest.mark.parametrize("name", FORMATS)
def test_prefill_and_decode_share_a_weight(sluice, rng, name, transposed):
    weight = FORMATS[name](rng, (192, 96) if transposed else (96, 192), int(transposed))
    x, text = floats(rng, 11, 96), ""
    for function, rows in ("decode", x[:1]), ("prefill", x):
        f = Function(function)
        text += f.text(linear(f, f.argument(rows, [0] * (len(rows) > 1)), weight.emit(f), transposed))
    artifact = compile_fused(sluice, text)
    expected = x @ (weight.values.T if transposed else weight.values)
    artifact.check([x], [expected], function="prefill", **TOLERANCE)
    artifact.check([x[:1]], [expected[:1]], function="decode", **TOLERANCE)
    # Blocks of 8 columns fill only half of a vector.
    check_size(artifact, weight.stored_bytes * (2 if "column-blocks" in name else 1))


@pytest.mark.targets("cpu:cpu=x86-64-v3")
def test_one_row_reads_and_prefetches_several_shared_panels(sluice, rng):
    weight, text = FORMATS["u4-blocks"](rng, (384, 128), 1), ""
    for function, rows in ("decode", 1), ("prefill", 60):
        f = Function(function)
        text += f.text(linear(f, f.argument(floats(rng, rows, 128)), weight.emit(f)))
    sluice.compile(text, f"--dump-kernels={sluice.folder}")
    (listing,) = sluice.folder.glob("contraction_0_*.s")
    # For the bytes, the scales and the zero points of at least two panels.
    assert listing.read_text().count("prefetch") >= 6


@pytest.mark.parametrize("name", COMMON)
def test_weight_on_the_left(sluice, rng, name):
    weight, x, f = FORMATS[name](rng, (70, 128), 1), floats(rng, 128, 19), Function()
    artifact = compile_fused(sluice, f.text(linear(f, weight.emit(f), f.argument(x), transposed=False)))
    artifact.check(f.inputs, [weight.values @ x], **TOLERANCE)
    check_size(artifact, weight.stored_bytes)


@pytest.mark.parametrize("name", COMMON)
def test_weight_broadcast_to_a_batch(sluice, rng, name):
    weight, x, f = FORMATS[name](rng, (77, 128), 1), floats(rng, 3, 5, 128), Function()
    batch = f.argument(x, dynamic=[0, 1])
    copies = f.empty([f.size(batch, 0), 128, 77])
    copies = f.generic("kn->bkn", [f.transpose(weight.emit(f), [1, 0])], copies, "%r = arith.bitcast %a : f32 to f32")
    product = f.named("linalg.batch_matmul", [batch, copies], f.filled([*f.sizes(batch)[:2], 77]))
    artifact = compile_fused(sluice, f.text(product))
    artifact.check(f.inputs, [x @ weight.values.T], **TOLERANCE)
    check_size(artifact, weight.stored_bytes, padding=0.1)


@pytest.mark.parametrize("name", ["f32", *COMMON])
def test_tied_embedding(sluice, rng, name):
    make = FORMATS.get(name, lambda rng, shape, _: plain(rng, shape, "f32"))
    weight, ids, text = make(rng, (378, 64), 1), np.array([377, 0, 49, 5, 200]), ""
    for function, tokens in ("decode", ids[:1]), ("prefill", ids):
        f = Function(function)
        table = weight.emit(f)
        rows = look_up(f, table, f.argument(tokens, [0] * (len(tokens) > 1)))
        text += f.text(rows, linear(f, rows, table))
    artifact = sluice.compile(text)
    for function, tokens in ("decode", ids[:1]), ("prefill", ids):
        rows = weight.values[tokens]
        artifact.check([tokens], [rows, rows @ weight.values.T], function=function, **TOLERANCE)
    check_size(artifact, weight.stored_bytes)
    # A decoded table would be a temporary.
    assert all(function["arena_bytes"] < 4096 for function in describe(artifact)["functions"])
    # The panels have rows past the last.
    for wrong in 378, -1:
        assert "out of range" in artifact.fail([np.array([wrong])], 2, "decode")


@pytest.mark.parametrize("make", [partial(plain, element="f16"), partial(quantized, axis=0, zero_points=True)])
def test_convolution(sluice, rng, make):
    weight, x, f = make(rng, (48, 16, 3, 3)), floats(rng, 1, 16, 7, 6), Function()
    result = f.named("linalg.conv_2d_nchw_fchw", [f.argument(x), weight.emit(f)], f.filled([1, 48, 5, 4]))
    windows = np.lib.stride_tricks.sliding_window_view(x, (3, 3), (2, 3))
    expected = np.einsum("nchwij,fcij->nfhw", windows, weight.values)
    check_size(sluice.check(f.text(result), f.inputs, [expected], **TOLERANCE), weight.stored_bytes)


@pytest.mark.parametrize("name", COMMON)
def test_slices_and_other_uses(sluice, rng, name):
    weight, x, f = FORMATS[name](rng, (192, 96), 1), floats(rng, 4, 96), Function()
    rows, whole = f.argument(x), weight.emit(f)
    halves = [linear(f, rows, f.slice(whole, [start, 0], [96, 96], [1, 1])) for start in (0, 96)]
    compile_fused(sluice, f.text(*halves))
    other = FORMATS[name](rng, (96, 128), 1)
    # No digits of 96x128 suit 128x96 with blocks.
    mixed = linear(f, rows, f.reshape(other.emit(f), [128, 96]))
    expected = [x @ weight.values[:96].T, x @ weight.values[96:].T, x @ other.values.reshape(128, 96).T]
    artifact = sluice.check(f.text(*halves, mixed), f.inputs, expected, **TOLERANCE)
    check_size(artifact, weight.stored_bytes + other.stored_bytes)


@pytest.mark.parametrize("blocks", [4, 3])
def test_packed_zero_points_and_half_scales(sluice, rng, blocks):
    """As in MatMulNBits, where an odd number of blocks leaves a nibble of each row's zero points unused."""
    columns, f = 1440, Function()
    packed, x = integers(rng, columns, blocks, 8, dtype=np.uint8), floats(rng, 3, 16 * blocks)
    zeros, scales = integers(rng, columns, 2, dtype=np.uint8), floats(rng, columns, blocks, dtype=np.float16)
    inputs = [
        unpack_nibbles(f, f.constant(packed), signed=False),
        f.map([f.constant(scales)], "%r = arith.extf %a : f16 to f32", "f32"),
        f.slice(unpack_nibbles(f, f.constant(zeros), signed=False), [0, 0], [columns, blocks], [1, 1]),
    ]
    body = """%q = arith.extui %a : i8 to i32; %z = arith.extui %c : i8 to i32; %d = arith.subi %q, %z : i32
              %x = arith.sitofp %d : i32 to f32; %r = arith.mulf %x, %b : f32"""
    weight = f.collapse(f.generic("nbk,nb,nb->nbk", inputs, f.empty([columns, blocks, 16]), body), [[0], [1, 2]])

    def nibbles(array):
        return np.stack([array & 15, array >> 4], -1).reshape(*array.shape[:-1], -1).astype(np.float32)

    values = (nibbles(packed) - nibbles(zeros)[:, :blocks, None]) * scales[..., None]
    expected = x @ values.reshape(columns, -1).T
    artifact = sluice.check(f.text(linear(f, f.argument(x), weight)), f.inputs, [expected], **TOLERANCE)
    check_size(artifact, packed.nbytes + zeros.nbytes + scales.nbytes)
    assert describe(artifact)["functions"][0]["arena_bytes"] < packed.nbytes


@pytest.mark.parametrize("name", COMMON)
def test_one_element_and_one_row(sluice, rng, name):
    weight, f = FORMATS[name](rng, (192, 96), 1), Function()
    table, place = weight.emit(f), f.scalar_argument(np.int64(37), "index")
    element = f.op(f"tensor.extract {table}[{place}, {place}] : {table.type}", Type("f32"))
    row = f.slice(table, [place, 0], [1, 96], [1, 1], drop=[0])
    artifact = sluice.check(f.text(element, row), f.inputs, [weight.values[37, 37], weight.values[37]])
    check_size(artifact, weight.stored_bytes)
    assert describe(artifact)["functions"][0]["arena_bytes"] < 4096


@pytest.mark.parametrize("zero_point", ["none", "scalar", "columns"])
@pytest.mark.parametrize("dtype", [np.int8, np.uint8])
def test_integer_matmul_with_a_zero_point_at_run_time(sluice, rng, dtype, zero_point):
    a, a_zero = integers(rng, 9, 127, dtype=np.uint8), np.array(201, np.uint8)
    w = integers(rng, 127, 192, dtype=dtype)
    w_zero = integers(rng, *[192] * (zero_point == "columns"), dtype=dtype) * dtype(zero_point != "none")
    extend = "arith.extsi" if dtype == np.int8 else "arith.extui"
    body = f"""%x = arith.extui %a : i8 to i32; %w = {extend} %b : i8 to i32
               %xz = arith.extui %c : i8 to i32; %wz = {extend} %d : i8 to i32
               %p = arith.subi %x, %xz : i32; %q = arith.subi %w, %wz : i32
               %t = arith.muli %p, %q : i32; %r = arith.addi %out, %t : i32"""
    text = ""
    for function, rows in ("decode", a[:1]), ("prefill", a):
        f = Function(function)
        x = f.argument(rows, [0] * (len(rows) > 1))
        inputs = [x, f.constant(w), f.argument(a_zero), f.constant(np.asarray(w_zero))]
        spec = f"ik,kj,,{'j' * w_zero.ndim}->ij"
        text += f.text(f.generic(spec, inputs, f.filled([f.size(x, 0), 192], "i32"), body))
    artifact = sluice.compile(text)
    expected = (a.astype(np.int32) - a_zero) @ (w.astype(np.int32) - w_zero)
    artifact.check([a, a_zero], [expected], function="prefill")
    artifact.check([a[:1], a_zero], [expected[:1]], function="decode")
    assert describe(artifact)["functions"][0]["arena_bytes"] < 4096
    # A few sums for each column.
    check_size(artifact, w.nbytes, padding=0.1)


@pytest.mark.parametrize("seed", seeds(2, 20))
def test_random_reshapes_and_transposes(sluice, seed):
    rng, f, results, expected = np.random.default_rng(seed), Function(), [], []

    def split(rank):
        """A random shape of 4,608 elements."""
        shape = np.ones(rank, int)
        np.multiply.at(shape, rng.integers(rank, size=11), [2] * 9 + [3] * 2)
        return shape.tolist()

    for name in rng.choice(list(FORMATS), 6):
        weight = FORMATS[name](rng, *[((48, 96), 1), ((96, 48), 0)][rng.integers(2)])
        value, values = weight.emit(f), weight.values
        for rank in [*rng.integers(2, 5, rng.integers(2)), 2]:
            shape, order = split(rank), rng.permutation(rank).tolist()
            value, values = f.transpose(f.reshape(value, shape), order), values.reshape(shape).transpose(order)
        x, ids = floats(rng, rng.integers(1, 4), values.shape[1]), rng.integers(len(values), size=2)
        results += [linear(f, f.argument(x, bool(rng.integers(2))), value), look_up(f, value, f.argument(ids))]
        expected += [x @ values.T, values[ids]]
    sluice.check(f.text(*results), f.inputs, expected, **TOLERANCE)
