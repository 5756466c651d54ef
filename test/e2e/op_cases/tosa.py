"""The ops of `tosa`."""

import numpy as np
from support import Type, Value
from support.builder import commas, dense, operands

from .case import FLOATS, FORMS, INTEGERS, NUMBERS, REFUSALS, Refusal, Trial, case, is_float, like, store, width_of

DATA = (*NUMBERS, "i1")
NARROW = ("i32", "i8", "i16")
HALVES = {"f16", "bf16"}
BATCH = [0]


def tosa(t: Trial, name: str, inputs, types, attributes: str = "") -> Value:
    """A list among `inputs` becomes a constant shape."""
    values = [shape(t, item) if isinstance(item, list) else item for item in inputs]
    types = types if isinstance(types, list) else [types]
    signature = f"({commas(value.type for value in values)}) -> ({commas(types)})"
    return t.op(f'"tosa.{name}"({commas(values)}) {{{attributes}}} : {signature}', *types)


def shape(t: Trial, sizes: list[int]) -> Value:
    values = f"values = dense<{sizes or ''}> : tensor<{len(sizes)}xindex>"
    return tosa(t, "const_shape", [], Type(f"!tosa.shape<{len(sizes)}>"), values)


def const(t: Trial, values, element: str | None = None) -> Value:
    element = element or t.element
    array = store(np.array(values, ndmin=1), element)
    type_ = Type(element, array.shape)
    return tosa(t, "const", [], type_, f"values = {dense(array, element)} : {type_}")


def zero_point(t: Trial, value: int, element: str | None = None) -> Value:
    """Only i8 may have one that is not 0."""
    return const(t, value if (element or t.element) == "i8" else 0, element)


def arrays(**lists) -> str:
    return commas(f"{name} = array<i64: {commas(values)}>" for name, values in lists.items())


def elementwise(names: str, elements, *domains, result: str | None = None, attributes: str = "") -> None:
    """A second operand is broadcast."""
    for name in names.split():

        @case(f"tosa.{name}", elements)
        def _(t: Trial, name=name):
            inputs = [
                t.tensor(rows, 19, domain=(0, width_of(t.element)) if domain == "shift" else domain)
                for rows, domain in zip([3, 1], domains, strict=False)
            ]
            return tosa(t, name, inputs, t.type(3, 19, element=result), attributes)


elementwise("ceil floor exp log erf tanh sigmoid sin cos rsqrt reciprocal", FLOATS, "any")
elementwise("abs", (*FLOATS, "i32", "i64"), "any")
elementwise("identity", DATA, "any")
elementwise("add sub maximum minimum", (*FLOATS, "i32", "i64"), "any", "any")
elementwise("maximum minimum", ["f32"], "any", "any", attributes="nan_mode = #tosa.nan_mode<IGNORE>")
elementwise("pow", FLOATS, "any", "any")
elementwise("equal greater greater_equal", (*FLOATS, "i32", "i64"), "any", "any", result="i1")
elementwise("bitwise_and bitwise_or bitwise_xor", INTEGERS, "any", "any")
elementwise("bitwise_not clz", INTEGERS, "any")
elementwise("intdiv", ["i32", "i64"], "any", "nonzero")
elementwise("logical_left_shift logical_right_shift", INTEGERS, "any", "shift")
elementwise("arithmetic_right_shift", INTEGERS, "any", "shift", attributes="round = false")
elementwise("arithmetic_right_shift", NARROW, "any", (1, 8), attributes="round = true")
elementwise("logical_and logical_or logical_xor", ["i1"], "any", "any")
elementwise("logical_not", ["i1"], "any")


@case("tosa.mul", (*FLOATS, *NARROW))
def _(t: Trial):
    a, b, wide = t.tensor(3, 19), t.tensor(3, 1), t.element if is_float(t.element) else "i32"
    shifts = [0, 33] if t.element == "i32" else [0]
    return [tosa(t, "mul", [a, b, const(t, shift, "i8")], like(a, wide)) for shift in shifts]


@case("tosa.negate", (*FLOATS, *NARROW))
def _(t: Trial):
    a = t.tensor(3, 19)
    return tosa(t, "negate", [a, zero_point(t, 3), zero_point(t, -9)], a.type)


@case("tosa.clamp", (*FLOATS, "i8", "i16"))
def _(t: Trial):
    a, point = t.tensor(3, 19), ".0" * is_float(t.element)
    bounds = f"min_val = -2{point} : {t.element}, max_val = 3{point} : {t.element}"
    return [tosa(t, "clamp", [a], a.type, f"{bounds}, nan_mode = #tosa.nan_mode<{m}>") for m in ["PROPAGATE", "IGNORE"]]


@case("tosa.select", DATA)
def _(t: Trial):
    return tosa(t, "select", [t.tensor(3, 1, element="i1"), t.tensor(3, 19), t.tensor(1, 19)], t.type(3, 19))


@case("tosa.cast", DATA)
def _(t: Trial):
    a = t.tensor(3, 19, domain=(-300, 300) if is_float(t.element) else "any")
    return [tosa(t, "cast", [a], like(a, to)) for to in DATA if to != t.element and {to, t.element} != HALVES]


@case("tosa.cast", sorted(HALVES), reference="NumPy")
def _(t: Trial):
    a, (other,) = t.tensor(3, 19, domain="small"), HALVES - {t.element}
    t.expected = [t.arrays[a]]
    return tosa(t, "cast", [a], like(a, other))


@case("tosa.table", ["i8", "i16"])
def _(t: Trial):
    a, is_short = t.tensor(3, 19), t.element == "i8"
    table = t.tensor(256 if is_short else 513, domain=(-128, 128) if is_short else (-9999, 9999), dynamic=False)
    return tosa(t, "table", [a, table], like(a, "i8" if is_short else "i32"))


def rescale(t: Trial, a: Value, to: str, shift: int, mode="SINGLE_ROUND", channels=1, unsigned=False, stored=None):
    """`stored` names the integers behind quantized types."""
    source, target = stored or (a.type.element, to)
    scale32 = source != "i48"
    multiplier = const(t, t.rng.integers(2**30, 2**31, channels) >> (0 if scale32 else 16), "i32" if scale32 else "i16")
    shifts = const(t, t.rng.integers(0, 2, channels) + shift + (30 if scale32 else 14), "i8")
    flags = {"scale32": scale32, "per_channel": channels > 1, "input_unsigned": unsigned, "output_unsigned": unsigned}
    attributes = commas(f"{name} = {str(flag).lower()}" for name, flag in flags.items())
    inputs = [a, multiplier, shifts, zero_point(t, -110 if unsigned else -7, source), zero_point(t, 11, target)]
    return tosa(t, "rescale", inputs, like(a, to), f"{attributes}, rounding_mode = #tosa.rounding_mode<{mode}>")


@case("tosa.rescale", (*NARROW, "i48"))
def _(t: Trial):
    bits = {"i8": 7, "i16": 15, "i32": 20, "i48": 35}[t.element]
    a, mode = t.tensor(3, 5, domain=(-(2**bits), 2**bits), dynamic=BATCH), "DOUBLE_ROUND"
    results = [rescale(t, a, to, bits - 8, channels=count) for to, count in [("i8", 1), ("i16", 5), ("i32", 1)]]
    results += [] if t.element == "i48" else [rescale(t, a, "i8", bits - 4, mode)]
    return results + ([rescale(t, a, "i8", 0, unsigned=True)] if t.element == "i8" else [])


@case("tosa.apply_scale", ["i32", "i48"], FORMS, "NumPy")
def _(t: Trial):
    ranges = [(t.element, (-(2**20), 2**20)), ("i32", (2**30, 2**31)), ("i8", (25, 45))]
    inputs = [t.tensor(19, element=element, domain=domain) for element, domain in ranges]
    x, multiplier, shift = (t.arrays[value].astype(np.int64) for value in inputs)
    scaled = x * multiplier + (1 << (shift - 1))
    t.expected = [store(y >> shift, "i32") for y in (scaled, scaled + (np.where(x < 0, -1, 1) << 30) * (shift > 31))]
    modes = [f"rounding_mode = #tosa.rounding_mode<{mode}_ROUND>" for mode in ["SINGLE", "DOUBLE"]]
    return [tosa(t, "apply_scale", inputs, like(inputs[0], "i32"), mode) for mode in modes]


for name, elements in [
    *((name, (*FLOATS, "i32", "i64")) for name in ["sum", "product"]),
    *((name, NUMBERS) for name in ["max", "min"]),
    *((name, ["i1"]) for name in ["all", "any"]),
]:

    @case(f"tosa.reduce_{name}", elements)
    def _(t: Trial, name=f"reduce_{name}"):
        a, types = t.tensor(3, 5, domain="small"), [t.type(1, 5, dynamic=[1]), t.type(3, 1, dynamic=[0])]
        return [tosa(t, name, [a], type_, f"axis = {axis} : i32") for axis, type_ in enumerate(types)]


@case("tosa.argmax", (*FLOATS, "i8", "i16"))
def _(t: Trial):
    a = t.tensor(3, 19, domain="small")
    return [tosa(t, "argmax", [a], t.type(size, element="i32"), f"axis = {n} : i32") for n, size in enumerate([19, 3])]


POOL = arrays(kernel=[3, 2], pad=[1, 0, 1, 1], stride=[2, 1])


@case("tosa.max_pool2d", ("f32", "f16", "bf16", "i8", "i16"))
def _(t: Trial):
    image = t.tensor(2, 6, 7, 3, domain=(-99, 99), dynamic=BATCH)
    return tosa(t, "max_pool2d", [image], t.type(2, 3, 8, 3, dynamic=BATCH), POOL)


@case("tosa.avg_pool2d", ("f32", "f16", "bf16", "i8", "i16"))
def _(t: Trial):
    inputs = [t.tensor(2, 6, 7, 3, domain=(-99, 99), dynamic=BATCH), zero_point(t, 5), zero_point(t, -3)]
    sums = "f32" if is_float(t.element) else "i32"
    return tosa(t, "avg_pool2d", inputs, t.type(2, 3, 8, 3, dynamic=BATCH), f"{POOL}, acc_type = {sums}")


# The types of the input, the weights, the accumulator and the result.
PRODUCTS = {
    "f32": ("f32", "f32", "f32", "f32"),
    "f16": ("f16", "f16", "f32", "f16"),
    "bf16": ("bf16", "bf16", "f32", "bf16"),
    "i8": ("i8", "i8", "i32", "i32"),
    "i4": ("i8", "i4", "i32", "i32"),
    "i16": ("i16", "i8", "i48", "i48"),
}


def convolution(name: str, image, weights, result, elements=tuple(PRODUCTS), **geometry) -> None:
    @case(f"tosa.{name}", elements)
    def _(t: Trial):
        x, w, sums, out = PRODUCTS[t.element]
        domain = "small" if is_float(x) else "any"
        inputs = [t.tensor(*image, element=x, domain=domain, dynamic=BATCH), const(t, t.numbers(weights, w, domain), w)]
        inputs += [t.tensor(result[-1], element=out, domain="small", dynamic=False)]
        inputs += [zero_point(t, 7, x), zero_point(t, -3, w)]
        attributes = f"{arrays(**geometry)}, acc_type = {sums}"
        return tosa(t, name, inputs, t.type(*result, element=out, dynamic=BATCH), attributes)


ALIKE = ("f32", "f16", "bf16", "i8")
SLIDING = {"pad": [1, 0, 0, 1], "stride": [2, 1], "dilation": [1, 2]}
convolution("conv2d", (2, 6, 5, 3), (4, 3, 2, 3), (2, 3, 4, 4), **SLIDING)
convolution("depthwise_conv2d", (2, 6, 5, 3), (3, 2, 3, 2), (2, 3, 4, 6), **SLIDING)
convolution("depthwise_conv2d", (2, 3, 2, 3), (1, 1, 3, 2), (2, 3, 2, 6), pad=[0] * 4, stride=[1, 1], dilation=[1, 1])
convolution(
    "conv3d", (2, 3, 4, 3, 2), (3, 2, 2, 2, 2), (2, 3, 2, 1, 3), pad=[1] + [0] * 5, stride=[1, 2, 1], dilation=[1, 1, 2]
)
convolution("transpose_conv2d", (2, 3, 4, 2), (3, 3, 2, 2), (2, 7, 6, 3), ALIKE, out_pad=[0, 0, 1, 0], stride=[2, 1])
convolution("transpose_conv2d", (2, 3, 4, 2), (3, 3, 2, 2), (2, 6, 5, 3), out_pad=[1, 0, 0, 0], stride=[1, 1])


@case("tosa.transpose_conv2d", ["i16"], reference="NumPy")
def _(t: Trial):
    """Upstream cannot lower it with a stride, if the weights are narrower than the image."""
    image, weights = t.tensor(2, 3, 1, 4, dynamic=BATCH), t.numbers((5, 2, 1, 4), "i8", "any")
    t.expected = [np.einsum("nhwc,fic->nhiwf", t.arrays[image], weights[:, :, 0]).reshape(2, 6, 1, 5)]
    inputs = [image, const(t, weights, "i8"), const(t, [0] * 5, "i48"), const(t, 0), const(t, 0, "i8")]
    attributes = arrays(out_pad=[0] * 4, stride=[2, 1]) + ", acc_type = i48"
    return tosa(t, "transpose_conv2d", inputs, t.type(2, 6, 1, 5, element="i48", dynamic=BATCH), attributes)


@case("tosa.conv2d tosa.rescale tosa.clamp", ["quantized"])
def _(t: Trial):
    """A layer as an importer from TensorFlow Lite writes it."""
    image, sums = "!quant.uniform<i8:f32, 0.5:7>", "!quant.uniform<i32:f32, 0.25>"
    x = t.argument(store(t.numbers((1, 4, 4, 2), "i8", "any"), "i8"), element=image)
    kernel = Type("!quant.uniform<i8:f32:0, {0.5, 0.25, 0.125}>", (3, 2, 2, 2))
    values = dense(store(t.numbers(kernel.shape, "i8", "any"), "i8"), "i8")
    weights = tosa(t, "const", [], kernel, f"values = {values} : {Type('i8', kernel.shape)}")
    bias = tosa(t, "const", [], Type(sums, (3,)), "values = dense<[5, -9, 70]> : tensor<3xi32>")
    attributes = arrays(pad=[0] * 4, stride=[1, 1], dilation=[1, 1]) + ", acc_type = i32"
    inputs = [x, weights, bias, const(t, 7, "i8"), const(t, 0, "i8")]
    y = tosa(t, "conv2d", inputs, Type(sums, (1, 3, 3, 3)), attributes)
    y = rescale(t, y, image, 7, "DOUBLE_ROUND", 3, stored=("i32", "i8"))
    return tosa(t, "clamp", [y], y.type, "min_val = -50 : i8, max_val = 127 : i8")


@case("tosa.matmul", ("f32", "f16", "bf16", "i8", "i16"))
def _(t: Trial):
    domain = "small" if is_float(t.element) else "any"
    inputs = [t.tensor(2, 5, 7, domain=domain), t.tensor(2, 7, 9, domain=domain), zero_point(t, 7), zero_point(t, -3)]
    return tosa(t, "matmul", inputs, t.type(2, 5, 9, element=PRODUCTS[t.element][2]))


@case("tosa.fft2d", ["f32"])
def _(t: Trial):
    parts, t.tolerance = [t.tensor(2, 4, 8, domain=(-1, 1)) for _ in range(2)], 1e-4
    types = [parts[0].type] * 2
    return [part for flag in ["false", "true"] for part in tosa(t, "fft2d", parts, types, f"inverse = {flag}")]


@case("tosa.rfft2d", ["f32"])
def _(t: Trial):
    t.tolerance = 1e-4
    return tosa(t, "rfft2d", [t.tensor(2, 4, 8, domain=(-1, 1))], [t.type(2, 4, 5)] * 2)


@case("tosa.resize", ("f32", "f16", "bf16", "i8"))
def _(t: Trial):
    image, dot = (t.tensor(2, *size, 3, domain=(0, 99), dynamic=BATCH) for size in [(3, 4), (1, 1)])
    results, wide = [], "i32" if t.element == "i8" else None
    for mode, element in [("NEAREST_NEIGHBOR", None), ("BILINEAR", wide)]:
        for inputs, size in [
            ([image, [4, 2, 3, 2], [-1, 0], [1, 1]], (6, 6)),
            ([dot, [2, 1, 2, 1], [0, 0], [1, 1]], (2, 2)),
        ]:
            type_ = t.type(2, *size, 3, element=element, dynamic=BATCH)
            results.append(tosa(t, "resize", inputs, type_, f"mode = #tosa.resize_mode<{mode}>"))
    return results


@case("tosa.resize", ["i16"], reference="NumPy")
def _(t: Trial):
    """Integer weights are not divided by their sum."""
    image = t.tensor(2, 2, 1, 3, dynamic=BATCH)
    top, bottom = np.moveaxis(t.arrays[image].astype(np.int64), 1, 0)
    t.expected = [np.stack([2 * top, top + bottom, 2 * bottom], 1)]
    type_ = t.type(2, 3, 1, 3, element="i48", dynamic=BATCH)
    return tosa(t, "resize", [image, [2, 1, 1, 1], [0, 0], [0, 0]], type_, "mode = #tosa.resize_mode<BILINEAR>")


@case("tosa.concat", DATA)
def _(t: Trial):
    return tosa(t, "concat", [t.tensor(2, 3), t.tensor(2, 17), t.tensor(2, 1)], t.type(2, 21), "axis = 1 : i32")


@case("tosa.pad tosa.const tosa.const_shape", DATA)
def _(t: Trial):
    a = t.tensor(2, 3)
    return [
        tosa(t, "pad", [a, [0, 1, 2, 3], value], t.type(3, 8)) for value in (const(t, 1), t.tensor(1, dynamic=False))
    ]


@case("tosa.reshape", DATA)
def _(t: Trial):
    return [
        tosa(t, "reshape", [t.tensor(2, 3, 4), [-1, 6]], t.type(4, 6, dynamic=BATCH)),
        tosa(t, "reshape", [t.tensor(1, 1), []], t.type()),
    ]


@case("tosa.reverse", DATA)
def _(t: Trial):
    a = t.tensor(3, 19)
    return [tosa(t, "reverse", [a], a.type, f"axis = {axis} : i32") for axis in (0, 1)]


@case("tosa.slice", DATA)
def _(t: Trial):
    return tosa(t, "slice", [t.tensor(3, 19), [1, 2], [2, 9]], t.type(2, 9, dynamic=False))


@case("tosa.tile", DATA)
def _(t: Trial):
    return tosa(t, "tile", [t.tensor(3, 5, dynamic=BATCH), [2, 3]], t.type(6, 15, dynamic=BATCH))


@case("tosa.transpose", DATA)
def _(t: Trial):
    return tosa(t, "transpose", [t.tensor(2, 3, 9)], t.type(9, 2, 3), "perms = array<i32: 2, 0, 1>")


@case("tosa.gather", NUMBERS)
def _(t: Trial):
    return tosa(t, "gather", [t.tensor(2, 4, 5), t.tensor(2, 7, element="i32", domain=(0, 4))], t.type(2, 7, 5))


@case("tosa.scatter", NUMBERS)
def _(t: Trial):
    a = t.tensor(2, 4, 5)
    return tosa(t, "scatter", [a, t.given([[3, 0], [1, 2]], "i32"), t.tensor(2, 2, 5)], a.type)


@case("tosa.cond_if tosa.yield", ("f32", "i32"))
def _(t: Trial):
    a, b, results = t.tensor(5), t.tensor(5), []
    for flag in (t.given(0, "i1"), t.given(1, "i1")):
        results.append(t.op(f'"tosa.cond_if"({flag}, {a}) ({{ ^bb0(%x: {a.type}):', a.type))
        total = tosa(t, "sub", [Value("%x", a.type), b], a.type)
        t.op(f"tosa.yield {operands(total)} }}, {{ ^bb0(%x: {a.type}): tosa.yield %x : {a.type}")
        t.op(f"}}) : ({flag.type}, {a.type}) -> {a.type}")
    return results


@case("tosa.while_loop", ("f32", "i32"))
def _(t: Trial):
    a, start, limit = t.tensor(5, domain="small"), t.given(1, "i32"), t.given(20, "i32")
    x, n, block = Value("%x", a.type), Value("%n", start.type), f"^bb0(%n: {start.type}, %x: {a.type}):"
    results = t.op(f'"tosa.while_loop"({start}, {a}) ({{ {block}', start.type, a.type)
    t.op(f"tosa.yield {operands(tosa(t, 'greater', [limit, n], like(n, 'i1')))} }}, {{ {block}")
    t.op(f"tosa.yield {operands(tosa(t, 'add', [n, n], n.type), tosa(t, 'add', [x, a], a.type))}")
    t.op(f"}}) : ({start.type}, {a.type}) -> ({start.type}, {a.type})")
    return results


def refuse(name: str, reason: str, parameters: str, body: str, result: str, before: str = "") -> None:
    text = f"{before}\nfunc.func @main({parameters}) -> {result} {{\n  {body}\n  return %r : {result}\n}}\n"
    REFUSALS.append(Refusal(f"tosa.{name}", reason, text, " if the variable is written" if before else ""))


ROW = "tensor<4xf32>"
NAMES = 'operator_name = "mine", domain_name = "me", implementation_attrs = ""'
refuse(
    "custom", "its meaning is not in the file", f"%a: {ROW}", f"%r = tosa.custom %a {{{NAMES}}} : ({ROW}) -> {ROW}", ROW
)

for name in ["variable", "variable_read", "variable_write"]:
    body = f"%r = tosa.variable_read @last : {ROW}\n  tosa.variable_write @last, %a : {ROW}"
    refuse(name, "a model cannot keep state", f"%a: {ROW}", body, ROW, f"tosa.variable @last = dense<0.0> : {ROW}")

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
