"""TOSA ops against NumPy."""

from __future__ import annotations

import math

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from support import Function, Type, Value, floats, integers, sample
from support.builder import commas

INF, NAN = math.inf, math.nan


class Graph(Function):
    """A function of TOSA ops that returns each result, and knows what each must be."""

    def __init__(self) -> None:
        super().__init__()
        self.cases: list[tuple[Value, np.ndarray]] = []

    def add(self, op: str, inputs: list, want: np.ndarray, attributes: str = "", dynamic=(), element=None) -> Value:
        """An array among `inputs` becomes an argument, and a list a constant shape."""
        values = [self.operand(item, dynamic) for item in inputs]
        type_ = Type.of(want, dynamic, element)
        types = commas(value.type for value in values)
        self.cases.append(
            (self.op(f'"tosa.{op}"({commas(values)}) {{{attributes}}} : ({types}) -> {type_}', type_), want)
        )
        return self.cases[-1][0]

    def operand(self, item, dynamic) -> Value:
        if not isinstance(item, list):
            return item if isinstance(item, Value) else self.argument(item, dynamic)
        type_ = Type(f"!tosa.shape<{len(item)}>")
        return self.op(
            f"tosa.const_shape {{values = dense<{item}> : tensor<{len(item)}xindex>}} : () -> {type_}", type_
        )

    def const(self, values, dtype, element=None) -> Value:
        array = np.array(values, dtype, ndmin=1)
        type_ = Type.of(array, element=element)
        return self.op(
            f'"tosa.const"() <{{values = dense<"0x{array.tobytes().hex()}"> : {type_}}}> : () -> {type_}', type_
        )

    def check(self, sluice, count: int = 8) -> None:
        cases = sample(self.cases, count)
        sluice.check(self.text(*(value for value, _ in cases)), self.inputs, [want for _, want in cases])


def array(name: str, *values: int) -> str:
    return f"{name} = array<i64: {commas(values)}>"


def test_float_elementwise(sluice, rng):
    g, x, y = Graph(), 3 * floats(rng, 3, 5), floats(rng, 1, 5) + 2
    a, b, zero = g.argument(x), g.argument(y), g.const(0, np.float32)
    for op, reference in [("abs", abs), ("ceil", np.ceil), ("floor", np.floor), ("exp", np.exp), ("tanh", np.tanh)]:
        g.add(op, [a], reference(x))
    for op, want in [("log", np.log(y)), ("rsqrt", y**-0.5), ("reciprocal", 1 / y), ("sin", np.sin(y))]:
        g.add(op, [b], want)
    for op, want in [("add", x + y), ("sub", x - y), ("maximum", np.maximum(x, y)), ("minimum", np.minimum(x, y))]:
        g.add(op, [a, b], want)
    for op, want in [("equal", x == y), ("greater", x > y), ("greater_equal", x >= y)]:
        g.add(op, [a, b], want)
    g.add("cos", [a], np.cos(x))
    g.add("erf", [a], np.vectorize(math.erf, [np.float32])(x))
    g.add("sigmoid", [a], 1 / (1 + np.exp(-x)))
    g.add("pow", [b, a], y**x)
    g.add("mul", [a, b, g.const(0, np.int8)], x * y)
    g.add("negate", [a, zero, zero], -x)
    g.add("clamp", [a], x.clip(-1, 2), "min_val = -1.0 : f32, max_val = 2.0 : f32")
    g.add("select", [x > 0, a, b], np.where(x > 0, x, y))
    g.add("identity", [a], x)
    g.check(sluice)


def test_integer_elementwise(sluice, rng):
    g, x, n = Graph(), integers(rng, 4, 6), rng.integers(1, 31, (4, 1), np.int32)
    a, b, wide = g.argument(x), g.argument(n), x.astype(np.int64)
    for op, want in [
        ("bitwise_and", x & n),
        ("bitwise_or", x | n),
        ("bitwise_xor", x ^ n),
        ("intdiv", np.trunc(wide / n).astype(np.int32)),
        ("logical_left_shift", x << n),
        ("logical_right_shift", (x.view(np.uint32) >> n).astype(np.int32)),
    ]:
        g.add(op, [a, b], want)
    g.add("arithmetic_right_shift", [a, b], (x >> n) + (x >> (n - 1) & 1), "round = true")
    g.add("bitwise_not", [a], ~x)
    g.add("clz", [b], np.vectorize(lambda value: 32 - int(value).bit_length(), [np.int32])(n))
    g.add("mul", [a, b, g.const(9, np.int8)], ((wide * n + 256) >> 9).astype(np.int32))
    for op, reference in [("and", np.logical_and), ("or", np.logical_or), ("xor", np.logical_xor)]:
        g.add(f"logical_{op}", [x > 0, n > 15], reference(x > 0, n > 15))
    g.add("logical_not", [x > 0], x <= 0)
    q, table = integers(rng, 40, dtype=np.int8), integers(rng, 256, dtype=np.int8)
    g.add("table", [q, g.const(table, np.int8)], table[q.astype(int) + 128])
    negated = (-(q.astype(int) - 3) + 5).clip(-128, 127).astype(np.int8)
    g.add("negate", [q, g.const(3, np.int8), g.const(5, np.int8)], negated)
    g.check(sluice)


def test_casts(sluice, rng):
    g, x = Graph(), np.array([0.5, 1.5, -2.5, 0, 300, -1e20, 1e20], np.float32)
    q = integers(rng, 9, dtype=np.uint8)
    g.add("cast", [x], np.rint(x).clip(-128, 127).astype(np.int8))
    g.add("cast", [x], np.rint(x.astype(float)).clip(-(2**31), 2**31 - 1).astype(np.int32))
    g.add("cast", [q.view(np.int8)], q.view(np.int8).astype(np.float32))
    g.add("cast", [q.view(np.int8)], q != 0)
    g.add("cast", [q > 99], (q > 99).astype(np.int32))
    g.add("cast", [g.argument(q, element="ui8")], q.astype(np.float32))
    g.add("cast", [g.const(q, np.uint8, "ui8")], q.astype(np.float32))
    g.check(sluice)


@pytest.mark.parametrize("rounding", ["SINGLE_ROUND", "DOUBLE_ROUND"])
def test_rescale(sluice, rng, rounding):
    g, x = Graph(), rng.integers(-50_000, 50_000, (7, 3), np.int32)
    multiplier, shift = rng.integers(2**30, 2**31, 3), np.array([38, 40, 39])
    bias = (1 << (shift - 1)) + (np.where(x < 0, -1, 1) << 30) * (rounding == "DOUBLE_ROUND")
    mode = f"rounding_mode = #tosa.rounding_mode<{rounding}>, scale32 = true, output_unsigned = false"
    factors = [g.const(multiplier, np.int32), g.const(shift, np.int8), g.const(0, np.int32), g.const(-4, np.int8)]
    want = (((x * multiplier + bias) >> shift) - 4).clip(-128, 127).astype(np.int8)
    g.add("rescale", [x, *factors], want, f"{mode}, per_channel = true, input_unsigned = false")
    q = integers(rng, 20, dtype=np.uint8)
    factors = [g.const(2**30, np.int32), g.const(30, np.int8), g.const(128, np.uint8, "ui8"), g.const(0, np.int8)]
    inputs = [g.argument(q, element="ui8"), *factors]
    g.add(
        "rescale", inputs, (q.astype(int) - 128).astype(np.int8), f"{mode}, per_channel = false, input_unsigned = true"
    )
    g.check(sluice)


def test_broadcasting_is_decided_at_run_time(sluice, rng):
    g, x, y = Graph(), floats(rng, 3, 4), floats(rng, 3, 4)
    artifact = sluice.compile(g.text(g.add("sub", [x, y], x - y, dynamic=True)))
    for left, right in [(x, y), (x[:1], y), (x[:, :1], y[:1])]:
        artifact.check([left, right], [left - right])
    assert "size" in artifact.fail([x, y[:2]])


def test_reductions(sluice, rng):
    g, x, n = Graph(), floats(rng, 3, 4, 5), integers(rng, 3, 4, 5)
    for axis in range(3):
        for op, data, reference in [
            ("sum", x, np.sum),
            ("product", x, np.prod),
            ("max", x, np.max),
            ("min", x, np.min),
            ("max", n, np.max),
            ("all", x < 0.6, np.all),
            ("any", x > 0.6, np.any),
        ]:
            dynamic = [(axis + 1) % 3]
            g.add(f"reduce_{op}", [data], reference(data, axis, keepdims=True), f"axis = {axis} : i32", dynamic)
        g.add("argmax", [x], x.argmax(axis).astype(np.int32), f"axis = {axis} : i32")
    g.check(sluice)


@pytest.mark.parametrize("mode", ["PROPAGATE", "IGNORE"])
def test_extremes_of_infinities_and_nans(sluice, mode):
    lowest = np.finfo(np.float32).min
    g, x = Graph(), np.array([[-INF, -INF], [INF, INF], [NAN, NAN], [1, NAN], [NAN, -INF], [-INF, lowest]], np.float32)
    high, low = (np.maximum, np.minimum) if mode == "PROPAGATE" else (np.fmax, np.fmin)
    nan_mode = f"nan_mode = #tosa.nan_mode<{mode}>"
    g.add("reduce_max", [x], high.reduce(x, 1, keepdims=True), f"axis = 1 : i32, {nan_mode}")
    g.add("reduce_min", [x], low.reduce(x, 1, keepdims=True), f"axis = 1 : i32, {nan_mode}")
    first = [0, 0, 0, 1, 0, 1] if mode == "PROPAGATE" else [0, 0, 0, 0, 1, 1]
    g.add("argmax", [x], np.array(first, np.int32), f"axis = 1 : i32, {nan_mode}")
    window = commas([array("kernel", 1, 3), array("stride", 1, 1), array("pad", 0, 0, 1, 0), nan_mode])
    g.add("max_pool2d", [x.reshape(1, 6, 2, 1)], high.reduce(x, 1).reshape(1, 6, 1, 1), window)
    g.check(sluice)


def windows(x: np.ndarray, kernel, pad, stride, padding=0) -> np.ndarray:
    """The windows of an image with channels last, as trailing axes."""
    padded = np.pad(x, [(0, 0), *np.reshape(pad, (-1, 2)), (0, 0)], constant_values=padding)
    view = sliding_window_view(padded, kernel, tuple(range(1, x.ndim - 1)))
    return view[(slice(None), *(slice(None, None, step) for step in stride))]


@pytest.mark.parametrize("dynamic", [(), (0,)], ids=["static", "dynamic"])
def test_pooling(sluice, rng, dynamic):
    g, x, q = Graph(), floats(rng, 2, 6, 7, 3), integers(rng, 2, 6, 7, 3, dtype=np.int8)
    geometry, zero = ((3, 2), (1, 0, 1, 1), (2, 1)), g.const(0, np.float32)
    window = commas(array(name, *values) for name, values in zip(["kernel", "pad", "stride"], geometry, strict=True))
    g.add("max_pool2d", [x], windows(x, *geometry, -INF).max((4, 5)), window, dynamic)
    g.add("max_pool2d", [q], windows(q, *geometry, -128).max((4, 5)), window, dynamic)
    mean = np.nanmean(windows(x, *geometry, NAN), (4, 5))
    g.add("avg_pool2d", [x, zero, zero], mean, f"{window}, acc_type = f32", dynamic)
    g.check(sluice)


@pytest.mark.parametrize("quantized", [False, True], ids=["float", "quantized"])
def test_convolutions_and_matmul(sluice, rng, quantized):
    g, (narrow, wide) = Graph(), (np.int8, np.int32) if quantized else (np.float32, np.float32)
    points = (7, -3) if quantized else (0, 0)
    zeros, accumulator = [g.const(point, narrow) for point in points], f"acc_type = {'i32' if quantized else 'f32'}"

    def data(which: int, *shape: int) -> tuple[np.ndarray, np.ndarray]:
        stored = integers(rng, *shape, dtype=np.int8) if quantized else floats(rng, *shape)
        return stored, stored.astype(wide) - points[which]

    def geometry(pad, stride) -> str:
        return commas(
            [array("pad", *pad), array("stride", *stride), array("dilation", *[1] * len(stride)), accumulator]
        )

    (x, image), bias = data(0, 2, 6, 5, 3), np.arange(6, dtype=wide)
    b, view = g.const(bias, wide), windows(image, (3, 2), (1, 0, 0, 1), (2, 1))
    w, kernel = data(1, 6, 3, 2, 3)
    want = np.einsum("nhwcij,fijc->nhwf", view, kernel) + bias
    g.add("conv2d", [x, g.const(w, narrow), b, *zeros], want, geometry((1, 0, 0, 1), (2, 1)))

    want = np.zeros((2, 13, 6, 6), wide) + bias
    for i, j in np.ndindex(3, 2):
        want[:, i : i + 11 : 2, j : j + 5] += image @ kernel[:, i, j].T
    attributes = commas([array("out_pad", 0, 0, 0, 0), array("stride", 2, 1), accumulator])
    g.add("transpose_conv2d", [x, g.const(w, narrow), b, *zeros], want, attributes)

    w, kernel = data(1, 3, 2, 3, 2)
    want = np.einsum("nhwcij,ijcm->nhwcm", view, kernel).reshape(2, 3, 5, 6) + bias
    g.add("depthwise_conv2d", [x, w, b, *zeros], want, geometry((1, 0, 0, 1), (2, 1)))
    w, kernel = data(1, 1, 1, 3, 2)
    want = (image[..., None] * kernel).reshape(2, 6, 5, 6) + bias
    g.add("depthwise_conv2d", [x, w, b, *zeros], want, geometry((0, 0, 0, 0), (1, 1)))

    w, kernel = data(1, 6, 2, 2, 2, 3)
    want = np.einsum("ndhwckij,fkijc->ndhwf", windows(image[None], (2, 2, 2), [0] * 6, [1] * 3), kernel) + bias
    g.add("conv3d", [x[None], w, b, *zeros], want, geometry([0] * 6, [1] * 3))
    w, right = data(1, 6, 3, 4)
    g.add("matmul", [x[0], w, *zeros], image[0] @ right)
    g.check(sluice, 4)


def test_data_movement(sluice, rng):
    g, x = Graph(), floats(rng, 2, 3, 4)
    a, at = g.argument(x), np.array([[2, 0], [1, 2]], np.int32)
    g.add("concat", [a, x[:, :2]], np.concatenate([x, x[:, :2]], 1), "axis = 1 : i32")
    g.add(
        "pad", [a, [0, 1, 2, 0, 1, 1], g.const(7, np.float32)], np.pad(x, [(0, 1), (2, 0), (1, 1)], constant_values=7)
    )
    g.add("reshape", [x, [-1, 6]], x.reshape(-1, 6), dynamic=[0])
    g.add("reverse", [a], x[:, ::-1], "axis = 1 : i32")
    g.add("slice", [a, [1, 0, 1], [1, 2, 3]], x[1:, :2, 1:])
    g.add("tile", [a, [2, 1, 3]], np.tile(x, (2, 1, 3)))
    g.add("transpose", [a], x.transpose(2, 0, 1), "perms = array<i32: 2, 0, 1>")
    g.add("gather", [a, at], np.take_along_axis(x, at[..., None], 1))
    scattered, update = x.copy(), floats(rng, 2, 2, 4)
    np.put_along_axis(scattered, at[..., None], update, 1)
    g.add("scatter", [a, at, update], scattered)
    g.check(sluice, 9)


def test_resize(sluice, rng):
    g, x = Graph(), floats(rng, 1, 3, 4, 2)
    nearest, bilinear = (f"mode = #tosa.resize_mode<{mode}>" for mode in ["NEAREST_NEIGHBOR", "BILINEAR"])
    g.add("resize", [x, [4, 2, 4, 2], [-1, -1], [1, 1]], x.repeat(2, 1).repeat(2, 2), nearest)
    want = x
    for axis in (1, 2):
        grid = np.arange(x.shape[axis])
        want = np.apply_along_axis(
            lambda row, grid=grid: np.interp(np.arange(2 * grid[-1] + 1) / 2, grid, row), axis, want
        )
    g.add("resize", [x, [2, 1, 2, 1], [0, 0], [0, 0]], want.astype(np.float32), bilinear)
    g.check(sluice)


def test_fourier_transforms(sluice, rng):
    f, x, y = Function(), floats(rng, 2, 4, 8), floats(rng, 2, 4, 8)
    a, b, half = f.argument(x), f.argument(y), Type("f32", (2, 4, 5))
    results = f.op(f"tosa.rfft2d {a} : ({a.type}) -> ({half}, {half})", half, half)
    pair = f"({a.type}, {a.type})"
    results += f.op(f"tosa.fft2d {a}, {b} {{inverse = false}} : {pair} -> {pair}", a.type, a.type)
    real, full = np.fft.rfft2(x), np.fft.fft2(x + 1j * y)
    sluice.check(f.text(*results), f.inputs, [real.real, real.imag, full.real, full.imag], atol=1e-4)


def test_control_flow(sluice):
    text = """
    func.func @main(%x: tensor<f32>, %limit: tensor<f32>, %negate: tensor<i1>) -> tensor<f32> {
      %grown = "tosa.while_loop"(%x) ({
      ^bb0(%value: tensor<f32>):
        %more = tosa.greater %limit, %value : (tensor<f32>, tensor<f32>) -> tensor<i1>
        tosa.yield %more : tensor<i1>
      }, {
      ^bb0(%value: tensor<f32>):
        %twice = tosa.add %value, %value : (tensor<f32>, tensor<f32>) -> tensor<f32>
        tosa.yield %twice : tensor<f32>
      }) : (tensor<f32>) -> tensor<f32>
      %result = "tosa.cond_if"(%negate, %grown) ({
      ^bb0(%value: tensor<f32>):
        %difference = tosa.sub %x, %value : (tensor<f32>, tensor<f32>) -> tensor<f32>
        tosa.yield %difference : tensor<f32>
      }, {
      ^bb0(%value: tensor<f32>):
        tosa.yield %value : tensor<f32>
      }) : (tensor<i1>, tensor<f32>) -> tensor<f32>
      return %result : tensor<f32>
    }"""
    artifact = sluice.compile(text)
    artifact.check([np.float32(3), np.float32(20), np.bool_(False)], [np.float32(24)])
    artifact.check([np.float32(3), np.float32(4), np.bool_(True)], [np.float32(-3)])


def test_an_op_without_a_lowering_is_refused_by_name(sluice):
    g, x = Graph(), np.zeros(3, np.float32)
    custom = g.add("custom", [x], x, 'operator_name = "mine", domain_name = "me", implementation_attrs = ""')
    assert "tosa.custom" in sluice.refuse(g.text(custom))
