"""The ops of `tosa`."""

import math

import numpy as np
from support import Type, Value
from support.builder import operands

from . import case as cases
from .case import FLOATS, INTEGERS, REFUSALS, Refusal, Trial, is_float, width_of
from .tosa_reference import fit, limits
from .tosa_trial import TOSA_FORMS, TosaTrial

UNSIGNED = ("ui8", "ui16", "ui32", "ui64")
WHOLE = (*INTEGERS, *UNSIGNED)
NUMBERS = (*FLOATS, *WHOLE)
DATA = (*NUMBERS, "i1")
NARROW = ("i32", "i8", "i16")
HALVES = ("f16", "bf16")
NAN_MODES = ("PROPAGATE", "IGNORE")
BATCH = [0]


def case(ops: str, elements, forms=TOSA_FORMS):
    return cases.case(" ".join(f"tosa.{op}" for op in ops.split()), elements, forms, "NumPy", TosaTrial)


def elementwise(names: str, elements, *domains, **attributes) -> None:
    """A second operand is broadcast, from either side."""
    for name in names.split():

        @case(name, elements)
        def _(t: TosaTrial, name=name):
            inputs = [
                t.tensor(rows, 19, domain=(0, width_of(t.element)) if domain == "shift" else domain)
                for rows, domain in zip([3, 1], domains, strict=False)
            ]
            orders = [inputs, inputs[::-1]] if domains == ("any", "any") else [inputs]
            return [t.tosa(name, *order, **attributes) for order in orders]


elementwise("ceil floor exp log erf tanh sigmoid sin cos rsqrt reciprocal", FLOATS, "any")
elementwise("abs", NUMBERS, "any")
elementwise("identity", DATA, "any")
elementwise("add sub maximum minimum", NUMBERS, "any", "any")
elementwise("maximum minimum", FLOATS, "any", "any", nan_mode="IGNORE")
elementwise("pow", FLOATS, "any", "any")
elementwise("equal greater greater_equal", NUMBERS, "any", "any", to="i1")
elementwise("bitwise_and bitwise_or bitwise_xor", WHOLE, "any", "any")
elementwise("bitwise_not clz", WHOLE, "any")
elementwise("intdiv", ["i32", "i64"], "any", "nonzero")
elementwise("logical_left_shift logical_right_shift", WHOLE, "any", "shift")
elementwise("arithmetic_right_shift", WHOLE, "any", "shift", round=False)
elementwise("arithmetic_right_shift", WHOLE, "any", "shift", round=True)
elementwise("logical_and logical_or logical_xor", ["i1"], "any", "any")
elementwise("logical_not", ["i1"], "any")


@case("mul", (*FLOATS, *INTEGERS, "ui8", "ui16"))
def _(t: TosaTrial):
    a, b, wide = t.tensor(3, 19), t.tensor(3, 1), "i32" if t.element in WHOLE and t.element != "i64" else None
    shifts = [0, 1, 33, 63] if t.element == "i32" else [0]
    return [t.tosa("mul", *pair, t.parameter(n, "i8"), to=wide) for n in shifts for pair in [(a, b), (b, a)]]


@case("negate", (*FLOATS, *INTEGERS, "ui8"))
def _(t: TosaTrial):
    a = t.tensor(3, 19)
    return [t.tosa("negate", a, t.zero_point(p), t.zero_point(q)) for p, q in [(3, -9), (0, 0), (-128, 127)]]


@case("clamp", (*FLOATS, "i8", "i16", "i32", "ui8", "ui16"))
def _(t: TosaTrial):
    a, (low, high) = t.tensor(3, 19), (-math.inf, math.inf) if is_float(t.element) else limits(t.element)
    ranges = [(max(low, -2), 3), (low, high), (0, high), (1, min(high, 200))]
    return [t.tosa("clamp", a, min_val=p, max_val=q, nan_mode=mode) for p, q in ranges for mode in NAN_MODES]


@case("select", DATA)
def _(t: TosaTrial):
    a, b, flags = t.tensor(3, 19), t.tensor(1, 19), t.tensor(3, 1, element="i1")
    return [t.tosa("select", flags, *pair, to=t.element) for pair in [(a, b), (b, a), (b, b)]]


@case("cast", (*DATA, "i48"))
def _(t: TosaTrial):
    inputs, t.tolerance = [t.tensor(3, 19)], 0
    if is_float(t.element):
        powers = [2.0**bits + step for bits in (7, 8, 15, 16, 31, 32, 47, 63, 64) for step in (-1, -0.5, 0)]
        inputs.append(t.given([*powers, *(-power for power in powers), 0.5, 1.5, -2.5, 200.4, 65520, 1e30, 1e-3]))
    return [t.tosa("cast", a, to=to) for a in inputs for to in (*DATA, "i48")]


@case("table", ["i8", "i16", "ui8"])
def _(t: TosaTrial):
    a, is_short = t.tensor(3, 19), t.element != "i16"
    table = t.tensor(256 if is_short else 513, domain="any" if is_short else (-16000, 16000), dynamic=False)
    return t.tosa("table", a, table, to=None if is_short else "i32")


def rescale(t: TosaTrial, a: Value, to: str, shift: int, mode="SINGLE_ROUND", channels=1, points=(-7, 11), **flags):
    """Multiplies by about 2 ** -shift."""
    source, target = (
        element if "quant" not in element else flags.pop(side)
        for side, element in [("source", a.type.element), ("target", to)]
    )
    bits = 15 if source == "i48" else 31
    multiplier = t.parameter(t.rng.integers(2 ** (bits - 1), 2**bits, channels), f"i{bits + 1}")
    shifts = t.parameter(t.rng.integers(0, 2, channels) + shift + bits - 1, "i8")
    flags = {"input_unsigned": source in UNSIGNED, "output_unsigned": target in UNSIGNED} | flags
    points = [
        t.parameter(32768, element) if element == "ui16" else t.zero_point(point, element)
        for point, element in zip(points, [source, target], strict=True)
    ]
    flags |= {"scale32": bits == 31, "per_channel": channels > 1, "rounding_mode": mode}
    return t.tosa("rescale", a, multiplier, shifts, *points, to=to, **flags)


@case("rescale", (*NARROW, "i48", "ui8", "ui16"))
def _(t: TosaTrial):
    bits = {"i32": 20, "i48": 35}.get(t.element) or width_of(t.element) - 1
    a = t.tensor(7, 5, domain=(-(2**bits), 2**bits), dynamic=BATCH)
    results = [rescale(t, a, to, bits - 8, channels=count) for to, count in [("i8", 1), ("i16", 5), ("i32", 1)]]
    if t.element != "i48":
        results += [rescale(t, a, "i16", shift, "DOUBLE_ROUND", 5) for shift in (1, 2, bits - 4)]
    if t.element in ("i8", "i16"):
        results += [rescale(t, a, to, bits - 8, points=(5, 200)) for to in ("ui8", "ui16")]
    if t.element == "i8":
        results += [
            rescale(t, a, "i8", 0, points=(-110, -3), **{f"{side}_unsigned": True}) for side in ("input", "output")
        ]
    return results


@case("apply_scale", ["i32", "i48"], TOSA_FORMS[:5])
def _(t: TosaTrial):
    ranges = [(t.element, (-(2**20), 2**20)), ("i32", (2**30, 2**31)), ("i8", (25, 45))]
    inputs = [t.tensor(19, element=element, domain=domain) for element, domain in ranges]
    return [t.tosa("apply_scale", *inputs, to="i32", rounding_mode=f"{mode}_ROUND") for mode in ["SINGLE", "DOUBLE"]]


for name, elements in [("sum", NUMBERS), ("product", NUMBERS), ("all", ["i1"]), ("any", ["i1"])]:

    @case(f"reduce_{name}", elements)
    def _(t: TosaTrial, name=f"reduce_{name}"):
        return [t.tosa(name, a, axis=axis) for a in (t.tensor(3, 1, 5), t.tensor(4)) for axis in range(a.rank)]


def extremes(t: TosaTrial) -> Value:
    """Each pair of the values at which a search may go wrong."""
    ends = [-math.inf, math.inf, math.nan, -65504] if is_float(t.element) else limits(t.element)
    return t.given([[p, q] for p in [*ends, 1] for q in [*ends, 1]])


for name in ["reduce_max", "reduce_min", "argmax"]:

    @case(name, NUMBERS)
    def _(t: TosaTrial, name=name):
        inputs, to = [t.tensor(3, 19), t.tensor(1, 1), extremes(t)], "i32" if name == "argmax" else None
        modes = NAN_MODES[: 1 + is_float(t.element)]
        return [t.tosa(name, a, to=to, axis=axis, nan_mode=mode) for a in inputs for axis in (0, 1) for mode in modes]


def image(t: TosaTrial, *shape: int, **options) -> Value:
    return t.tensor(*shape, **{"dynamic": range(len(shape) - 1)} | options)


POOLS = [
    {"kernel": [3, 2], "pad": [1, 0, 1, 1], "stride": [2, 1]},
    {"kernel": [2, 3], "pad": [0, 0, 0, 0], "stride": [2, 2]},
    {"kernel": [7, 9], "pad": [2, 1, 1, 2], "stride": [1, 1]},
    {"kernel": [1, 1], "pad": [0, 0, 0, 0], "stride": [5, 1]},
]


@case("max_pool2d", (*FLOATS, "i8", "i16", "ui8"))
def _(t: TosaTrial):
    a, modes = image(t, 2, 6, 7, 3), NAN_MODES[: 1 + is_float(t.element)]
    results = [t.tosa("max_pool2d", a, nan_mode=mode, **pool) for pool in POOLS for mode in modes]
    pairs, pool = (
        t.tosa("reshape", extremes(t), [1, -1, 2, 1]),
        {"kernel": [1, 3], "pad": [0, 0, 1, 0], "stride": [1, 1]},
    )
    return results + [t.tosa("max_pool2d", pairs, nan_mode=mode, **pool) for mode in modes]


def accumulator(element: str) -> str:
    return "f32" if is_float(element) else "i32"


@case("avg_pool2d", ("f32", *HALVES, "i8", "i16", "ui8"))
def _(t: TosaTrial):
    inputs = [image(t, 2, 6, 7, 3, domain=(-9, 9) if is_float(t.element) else "any"), t.zero_point(5), t.zero_point(-3)]
    return [t.tosa("avg_pool2d", *inputs, acc_type=accumulator(t.element), **pool) for pool in POOLS]


# The types of the input, the weights, the accumulator and the result.
PRODUCTS = {
    "f32": ("f32", "f32", "f32", "f32"),
    "f16": ("f16", "f16", "f16", "f16"),
    "bf16": ("bf16", "bf16", "f32", "bf16"),
    "i8": ("i8", "i8", "i32", "i32"),
    "ui8": ("ui8", "ui8", "i32", "i32"),
    "i4": ("i8", "i4", "i32", "i32"),
    "i16": ("i16", "i8", "i48", "i48"),
}


def convolution(name: str, shape, weights, biases: int, **geometry) -> None:
    @case(name, tuple(PRODUCTS))
    def _(t: TosaTrial):
        x, w, sums, out = PRODUCTS[t.element]
        domain, t.tolerance = "small" if is_float(x) else "any", 0
        inputs = [
            image(t, *shape, element=x, domain=domain),
            t.tensor(*weights, element=w, domain=domain, dynamic=False),
        ]
        inputs += [t.tensor(biases, element=out, domain="small"), t.zero_point(7, x), t.zero_point(-3, w)]
        return t.tosa(name, *inputs, to=out, acc_type=sums, **geometry)


SLIDING = {"pad": [1, 0, 0, 1], "stride": [2, 1], "dilation": [1, 2]}
POINTWISE = {"pad": [0, 0, 0, 0], "stride": [1, 1], "dilation": [1, 1]}
convolution("conv2d", (2, 6, 5, 3), (4, 3, 2, 3), 4, **SLIDING)
convolution("conv2d", (2, 3, 2, 3), (4, 1, 1, 3), 1, **POINTWISE)
convolution("depthwise_conv2d", (2, 6, 5, 3), (3, 2, 3, 2), 6, **SLIDING)
convolution("depthwise_conv2d", (2, 3, 2, 3), (1, 1, 3, 2), 1, **POINTWISE | {"pad": [1, 0, 2, 0]})
convolution("conv3d", (2, 3, 4, 3, 2), (3, 2, 2, 2, 2), 3, pad=[1] + [0] * 5, stride=[1, 2, 1], dilation=[1, 1, 2])
convolution("transpose_conv2d", (2, 3, 4, 2), (3, 3, 2, 2), 3, out_pad=[0, 0, 1, 0], stride=[2, 1])
convolution("transpose_conv2d", (2, 3, 4, 2), (3, 3, 2, 2), 1, out_pad=[1, -2, -1, 3], stride=[1, 1])
convolution("transpose_conv2d", (2, 3, 2, 2), (3, 2, 5, 2), 3, out_pad=[-1, 2, -2, -1], stride=[3, 2])
convolution("transpose_conv2d", (2, 1, 3, 2), (3, 4, 4, 2), 3, out_pad=[-1, -1, -1, -1], stride=[2, 2])


@case("transpose_conv2d", ["f32"], ["static"])
def _(t: TosaTrial):
    """An infinite pixel reaches only the results that read it."""
    pixels = np.ones((1, 4, 4, 1))
    pixels[0, 1, 2] = math.inf
    inputs = [t.given(pixels), t.const(np.ones((2, 3, 3, 1))), t.const([0]), t.zero_point(0), t.zero_point(0)]
    return t.tosa("transpose_conv2d", *inputs, out_pad=[0] * 4, stride=[2, 2], acc_type="f32")


@case("conv2d rescale clamp", ["quantized"], ["static", "constant"])
def _(t: TosaTrial):
    """A layer as an importer from TensorFlow Lite writes it."""
    pixels, sums = "!quant.uniform<i8:f32, 0.5:7>", "!quant.uniform<i32:f32, 0.25>"
    x = t.tensor(1, 4, 4, 2, element=pixels)
    weights = t.const(t.numbers((3, 2, 2, 2), "i8", "any"), "!quant.uniform<i8:f32:0, {0.5, 0.25, 0.125}>")
    inputs = [x, weights, t.const([5, -9, 70], sums), t.const([7], "i8"), t.const([0], "i8")]
    y = t.tosa("conv2d", *inputs, to=sums, acc_type="i32", **POINTWISE)
    y = rescale(t, y, pixels, 7, "DOUBLE_ROUND", 3, source="i32", target="i8")
    y = t.tosa("clamp", y, min_val=-50, max_val=127)
    return [y, rescale(t, y, "!quant.uniform<u8:f32, 0.5:128>", 0, points=(0, 128), source="i8", target="ui8")]


@case("matmul", (*FLOATS, "i8", "ui8", "i16"))
def _(t: TosaTrial):
    domain, t.tolerance = "small" if is_float(t.element) else "any", 0
    inputs = [t.tensor(2, 5, 7, domain=domain), t.tensor(2, 7, 9, domain=domain), t.zero_point(7), t.zero_point(-3)]
    results = {"f16": ["f16", "f32"], "bf16": ["f32"], "i8": ["i32"], "ui8": ["i32"], "i16": ["i48"]}
    return [t.tosa("matmul", *inputs, to=to) for to in results.get(t.element, [t.element])]


@case("reduce_sum reduce_product matmul conv2d depthwise_conv2d transpose_conv2d avg_pool2d", HALVES, TOSA_FORMS[:3])
def _(t: TosaTrial):
    """These stall or overflow in 16 bits. The bias cancels all but what an earlier rounding would lose."""
    count, t.tolerance = 4099, 0
    points, sums = [t.zero_point(0)] * 2, PRODUCTS[t.element][2]

    def full(value: float, *shape: int) -> Value:
        return t.given(np.full(shape, value), dynamic=BATCH)

    row, column, bias = full(1, 1, 1, 1, count), full(1, 1, count, 1, 1), t.const([-4096])
    return [
        t.tosa("reduce_sum", full(1, count, 3), axis=0),
        t.tosa("reduce_product", t.given([1024, 1024, 1 + 2**-7, 1 + 2**-7, 2**-10, 2**-10]), axis=0),
        t.tosa("matmul", full(1, 1, 2, count), full(1, 1, count, 2), *points),
        t.tosa("conv2d", row, row, bias, *points, acc_type=sums, **POINTWISE),
        t.tosa("depthwise_conv2d", column, full(1, count, 1, 1, 1), bias, *points, acc_type=sums, **POINTWISE),
        t.tosa("transpose_conv2d", row, row, bias, *points, acc_type=sums, out_pad=[0] * 4, stride=[2, 1]),
        t.tosa(
            "avg_pool2d", full(100, 1, 67, 61, 1), *points, acc_type=sums, kernel=[67, 61], pad=[0] * 4, stride=[1, 1]
        ),
    ]


@case("fft2d", ["f32"])
def _(t: TosaTrial):
    parts, t.tolerance = [t.tensor(2, 4, 8, domain=(-1, 1)) for _ in range(2)], 1e-4
    return [part for flag in (False, True) for part in t.tosa("fft2d", *parts, inverse=flag)]


@case("rfft2d", ["f32"])
def _(t: TosaTrial):
    t.tolerance = 1e-4
    return [part for size in [(4, 8), (1, 2), (2, 1)] for part in t.tosa("rfft2d", t.tensor(2, *size, domain=(-1, 1)))]


# The size of the image, then the scale, the offset and the border.
RESIZES = [
    ((3, 4), [4, 2, 3, 2], [-1, 0], [1, 1]),
    ((2, 2), [4, 2, 6, 2], [-1, -2], [1, 2]),
    ((5, 7), [1, 2, 3, 7], [0, 2], [0, -2]),
    ((3, 2), [2, 2, 5, 5], [0, 0], [0, 0]),
    ((3, 2), [2, 2, 5, 5], [1, -5], [1, 0]),
    ((1, 1), [2, 1, 3, 1], [0, -1], [1, 1]),
    ((1, 3), [3, 1, 2048, 1024], [0, 0], [0, 0]),
]


for mode in ["NEAREST_NEIGHBOR", "BILINEAR"]:

    @case("resize", (*FLOATS, "i8", "i16", "ui8"))
    def _(t: TosaTrial, mode=mode):
        to = {"i8": "i32", "ui8": "i32", "i16": "i48"}.get(t.element) if mode == "BILINEAR" else None
        domain = (-9, 9) if is_float(t.element) and mode == "BILINEAR" else "any"
        return [
            t.tosa("resize", image(t, 2, *size, 3, domain=domain), *rest, to=to, mode=mode) for size, *rest in RESIZES
        ]


@case("concat", DATA)
def _(t: TosaTrial):
    a, b = t.tensor(2, 3), t.tensor(2, 17)
    return [t.tosa("concat", a, b, t.tensor(2, 1), axis=1), t.tosa("concat", a, a, axis=0), t.tosa("concat", b, axis=0)]


@case("pad const const_shape", DATA)
def _(t: TosaTrial):
    a = t.tensor(2, 3)
    values = [t.const([1]), t.tensor(1, dynamic=False)]
    return [t.tosa("pad", a, amounts, value) for value in values for amounts in ([0, 1, 2, 3], [0, 0, 0, 0])]


@case("reshape", DATA)
def _(t: TosaTrial):
    a, one = t.tensor(2, 3, 4), t.tosa("reshape", t.tensor(1, 1), [])
    shapes = [[-1, 6], [4, -1, 2], [-1], [1, -1, 3, 4]]
    return [*(t.tosa("reshape", a, shape) for shape in shapes), one, t.tosa("reshape", one, [1, -1])]


@case("reverse", DATA)
def _(t: TosaTrial):
    a = t.tensor(3, 1, 19)
    return [t.tosa("reverse", a, axis=axis) for axis in range(3)]


@case("slice", DATA)
def _(t: TosaTrial):
    a, b = t.tensor(3, 19), t.tensor(4, 5)
    parts = [(a, [0, 2], [-1, 9]), (a, [0, 3], [-1, -1]), (b, [1, 2], [2, 3]), (b, [3, 4], [1, 1]), (b, [0, 0], [4, 5])]
    return [t.tosa("slice", *part) for part in parts]


@case("tile", DATA)
def _(t: TosaTrial):
    a = t.tensor(3, 1, 5)
    return [t.tosa("tile", a, times) for times in ([2, 1, 3], [1, 4, 1], [1, 1, 1])]


@case("transpose", DATA)
def _(t: TosaTrial):
    a = t.tensor(2, 3, 3)
    return [t.tosa("transpose", a, perms=order) for order in ([2, 0, 1], [0, 2, 1], [0, 1, 2])]


@case("gather", NUMBERS)
def _(t: TosaTrial):
    a = t.tensor(2, 4, 5)
    return [t.tosa("gather", a, t.tensor(2, 7, element=element, domain=(0, 4))) for element in ("i32", "i64")]


@case("scatter", NUMBERS)
def _(t: TosaTrial):
    a = t.tensor(2, 4, 5)
    return t.tosa("scatter", a, t.given(np.array([[3, 0], [1, 2]])[: len(t.arrays[a])], "i32"), t.tensor(2, 2, 5))


@case("cond_if yield", ("f32", "i32", "ui8"))
def _(t: TosaTrial):
    a, b, results = t.tensor(5), t.tensor(5), []
    for flag in (t.given(0, "i1"), t.given(1, "i1"), t.given([[1]], "i1", False)):
        results.append(t.op(f'"tosa.cond_if"({flag}, {a}) ({{ ^bb0(%x: {a.type}):', a.type))
        t.arrays[x := Value("%x", a.type)] = t.arrays[a]
        rest = t.tosa("sub", x, b)
        t.op(f"tosa.yield {operands(rest)} }}, {{ ^bb0(%x: {a.type}): tosa.yield %x : {a.type}")
        t.op(f"}}) : ({flag.type}, {a.type}) -> {a.type}")
        t.arrays[results[-1]] = t.arrays[rest if t.arrays[flag].all() else a]
    return results


@case("while_loop", ("f32", "i32", "ui8"))
def _(t: TosaTrial):
    """The counter doubles five times."""
    a, start, limit = t.tensor(5, domain="small"), t.given(1, "i32"), t.given(20, "i32")
    x, n, block = Value("%x", a.type), Value("%n", Type("i32", ())), f"^bb0(%n: {start.type}, %x: {a.type}):"
    t.arrays |= {x: t.arrays[a], n: t.arrays[start]}
    count, total = t.op(f'"tosa.while_loop"({start}, {a}) ({{ {block}', start.type, a.type)
    t.op(f"tosa.yield {operands(t.tosa('greater', limit, n, to='i1'))} }}, {{ {block}")
    t.op(f"tosa.yield {operands(t.tosa('add', n, n), t.tosa('add', x, a))}")
    t.op(f"}}) : ({start.type}, {a.type}) -> ({start.type}, {a.type})")
    t.arrays |= {count: fit(32, "i32"), total: fit(6 * t.arrays[a], t.element)}
    return [count, total]


# Pairs of ops that look as if they could be merged or dropped.


@case("cast", ("f32", "f16", "i32", "i8", "ui8"))
def _(t: TosaTrial):
    a, t.tolerance = t.tensor(3, 19), 0
    middles = ("i1", "i8", "ui8", "i32", "bf16", "f64")
    return [t.tosa("cast", t.tosa("cast", a, to=middle), to=to) for middle in middles for to in (t.element, "i16")]


@case("clamp", ("f32", "i8", "ui8"))
def _(t: TosaTrial):
    a = t.tensor(3, 19)
    return [
        t.tosa(
            "clamp", t.tosa("clamp", a, min_val=1, max_val=3, nan_mode=first), min_val=low, max_val=9, nan_mode=second
        )
        for first in NAN_MODES
        for second in NAN_MODES
        for low in (0, 5)
    ]


@case("negate abs sub equal greater_equal", ("f32", "i8"))
def _(t: TosaTrial):
    a, zero, point = t.tensor(3, 19), t.zero_point(0), t.zero_point(100)
    results = [t.tosa("negate", t.tosa("negate", a, zero, p), p, zero) for p in (zero, point)]
    results += [t.tosa("abs", t.tosa("abs", a)), t.tosa("sub", a, a)]
    return results + [t.tosa(name, a, a, to="i1") for name in ("equal", "greater_equal")]


@case("exp log reciprocal", ["f32"])
def _(t: TosaTrial):
    a = t.given([-200, -1, -0.0, 0, 2, 200, math.inf, -math.inf, math.nan])
    pairs = [("exp", "log"), ("log", "exp"), ("reciprocal", "reciprocal")]
    return [t.tosa(outer, t.tosa(inner, a)) for outer, inner in pairs]


@case("pad slice concat transpose reshape max_pool2d", ("f32", "i8"), TOSA_FORMS[:3])
def _(t: TosaTrial):
    a = t.tensor(1, 4, 4, 2, domain=(-9, -1))
    padded = t.tosa("pad", a, [0, 0, 1, 1, 1, 1, 0, 0], t.const([0]))
    turned = t.tosa("transpose", a, perms=[0, 2, 3, 1])
    return [
        t.tosa("max_pool2d", padded, kernel=[2, 2], pad=[0] * 4, stride=[2, 2]),
        t.tosa("pad", padded, [0, 0, 1, 0, 0, 0, 0, 1], t.const([5])),
        t.tosa("slice", padded, [0, 0, 2, 1], [1, 3, 4, 1]),
        t.tosa("slice", t.tosa("concat", a, t.tosa("reverse", a, axis=1), axis=1), [0, 3, 0, 0], [1, 3, 4, 2]),
        t.tosa("reshape", t.tosa("reshape", t.tosa("transpose", turned, perms=[0, 2, 3, 1]), [8, -1]), [-1, 2]),
    ]


class VariableTrial(Trial):
    """Its module has the variable @last, of four zeros."""

    def text(self, *results: Value) -> str:
        return f"tosa.variable @last : tensor<4x{self.element}>\n{super().text(*results)}"


@cases.case(
    "tosa.variable tosa.variable_read tosa.variable_write", ("f32", "f16", "i8"), ["static"], "NumPy", VariableTrial
)
def _(t: VariableTrial):
    a = t.tensor(4)
    before = t.op(f"tosa.variable_read @last : {a.type}", a.type)
    t.op(f"tosa.variable_write @last, {a} : {a.type}")
    t.expected = [np.zeros_like(t.arrays[a]), t.arrays[a]]
    return [before, t.op(f"tosa.variable_read @last : {a.type}", a.type)]


def refuse(name: str, reason: str, parameters: str, body: str, result: str) -> None:
    text = f"func.func @main({parameters}) -> {result} {{\n  {body}\n  return %r : {result}\n}}\n"
    REFUSALS.append(Refusal(f"tosa.{name}", reason, text))


ROW = "tensor<4xf32>"
NAMES = 'operator_name = "mine", domain_name = "me", implementation_attrs = ""'
refuse(
    "custom", "its meaning is not in the file", f"%a: {ROW}", f"%r = tosa.custom %a {{{NAMES}}} : ({ROW}) -> {ROW}", ROW
)

BLOCKS, SCALES, PLAIN = "tensor<1x2x32xf8E4M3FN>", "tensor<1x2x1xf8E8M0FNU>", "tensor<1x2x32xf32>"
BLOCK_SIZE = "{block_size = #tosa.block_size<BLOCK_SIZE_32>}"
for name, body, result in [
    ("cast_from_block_scaled", f"%r = OP %a, %s {BLOCK_SIZE} : ({BLOCKS}, {SCALES}) -> {PLAIN}", PLAIN),
    ("cast_to_block_scaled", f"%r, %t = OP %x {BLOCK_SIZE} : ({PLAIN}) -> ({BLOCKS}, {SCALES})", BLOCKS),
    (
        "matmul_t_block_scaled",
        f"%r = OP %a, %s, %a, %s {BLOCK_SIZE} : ({BLOCKS}, {SCALES}, {BLOCKS}, {SCALES}) -> tensor<1x2x2xf32>",
        "tensor<1x2x2xf32>",
    ),
]:
    parameters = f"%a: {BLOCKS}, %s: {SCALES}, %x: {PLAIN}"
    refuse(
        name, "MLIR has no lowering for block-scaled tensors", parameters, body.replace("OP", f"tosa.{name}"), result
    )

ONE, SCALAR = "!tosa.shape<1>", "tensor<1xi32>"
for names, text in [
    ("add sub mul div_ceil div_floor mod max min", f"%s, %s : ({ONE}, {ONE})"),
    ("exp2 log2_ceil log2_floor concat", f"%s : ({ONE})"),
    ("slice", f"%s, %zero, %one : ({ONE}, {SCALAR}, {SCALAR})"),
    ("dim", "%a {axis = 0 : i32} : (tensor<?xf32>)"),
]:
    for name in (name if name == "dim" else f"{name}_shape" for name in names.split()):
        body = f"""%s = tosa.const_shape {{values = dense<2> : tensor<1xindex>}} : () -> {ONE}
  %zero = "tosa.const"() {{values = dense<0> : {SCALAR}}} : () -> {SCALAR}
  %one = "tosa.const"() {{values = dense<1> : {SCALAR}}} : () -> {SCALAR}
  %shape = tosa.{name} {text} -> {ONE}
  %r = tosa.tile %a, %shape : (tensor<?xf32>, {ONE}) -> tensor<?xf32>"""
        refuse(name, "MLIR has no lowering for computed shapes", "%a: tensor<?xf32>", body, "tensor<?xf32>")
