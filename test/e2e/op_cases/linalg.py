"""The ops of `linalg`."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from support import windows
from support.builder import commas, operands

from .case import ANY, FLOATS, INTEGERS, NUMBERS, Trial, case, is_float

SHAPE = (3, 19)


def elementwise(names: str, elements, *domains) -> None:
    for name in names.split():

        @case(op := f"linalg.{name}", elements)
        def _(t: Trial, op=op):
            return t.named(op, [t.tensor(*SHAPE, domain=domain) for domain in domains], t.blank(*SHAPE))


elementwise("abs ceil erf exp floor log negf reciprocal round rsqrt sqrt square tanh", FLOATS, "any")
elementwise("add mul", (*NUMBERS, "i1"), "any", "any")
elementwise("max min sub", NUMBERS, "any", "any")
elementwise("div", NUMBERS, "any", "nonzero")
elementwise("div_unsigned", INTEGERS, "any", "nonzero")
elementwise("powf", FLOATS, "any", "any")


@case("linalg.select", NUMBERS)
def _(t: Trial):
    return t.named(
        "linalg.select", [t.tensor(*SHAPE, element="i1"), t.tensor(*SHAPE), t.tensor(*SHAPE)], t.blank(*SHAPE)
    )


@case("linalg.elementwise", NUMBERS)
def _(t: Trial):
    maps = commas(f"affine_map<(i, j) -> ({axes})>" for axes in ["j, i", "j", "i, j"])
    attributes = f"kind=#linalg.elementwise_kind<max_signed> indexing_maps = [{maps}]"
    return t.named("linalg.elementwise", [t.tensor(19, 3), t.tensor(19)], t.blank(*SHAPE), attributes)


@case("linalg.copy", NUMBERS)
def _(t: Trial):
    a, unsigned = t.tensor(*SHAPE, domain=(0, 99)), "{cast = #linalg.type_fn<cast_unsigned>}"
    casts = [(t.element, ""), ("f32", ""), ("i16", ""), ("i64", unsigned)]
    return [t.named("linalg.copy", [a], t.blank(*SHAPE, element=element), how) for element, how in casts]


@case("linalg.fill", ANY)
def _(t: Trial):
    return [t.named("linalg.fill", [t.number()], t.blank(*shape)) for shape in [SHAPE, (), (2, 0)]]


@case("linalg.fill_rng_2d", ("f32", "f64"))
def _(t: Trial):
    return t.named("linalg.fill_rng_2d", [t.number("f64"), t.scalar(9, "f64"), t.number("i32")], t.blank(*SHAPE))


@case("linalg.generic linalg.index linalg.yield", NUMBERS)
def _(t: Trial):
    e, shape = t.element, (2, 1, 2, 1, 3, 1, 2, 5)
    convert = f"arith.sitofp %narrow : i1 to {e}" if is_float(e) else f"arith.extui %narrow : i1 to {e}"
    body = f"""%at = linalg.index 6 : index; %narrow = arith.index_cast %at : index to i1; %n = {convert}
               %s = {t.arith("addf", "addi")} %a, %n : {e}; %r = {t.arith("addf", "addi")} %s, %out : {e}"""
    a = t.tensor(*shape, domain="small")
    return t.generic("abcdefgh->hgfedc", [a], t.tensor(*shape[:1:-1], domain="small"), body)


@case("linalg.map", (*NUMBERS, "index"))
def _(t: Trial):
    a, b, init = t.tensor(*SHAPE), t.tensor(*SHAPE), t.blank(*SHAPE)
    return t.op(f"linalg.map {{ {t.arith('subf', 'subi')} }} ins({operands(a, b)}) outs({operands(init)})", init.type)


@case("linalg.reduce", ANY)
def _(t: Trial):
    a, ops = t.tensor(3, 5, 19, domain="small"), [t.arith("addf", "addi"), t.arith("maximumf", "maxsi")]
    return [t.reduce(ops[0], a, [0, 2], 1), t.reduce(ops[1], a, [1]), t.reduce(ops[1], a, [0, 1, 2])]


@case("linalg.transpose", ANY)
def _(t: Trial):
    return t.transpose(t.tensor(9, 2, 17), [2, 1, 0])


@case("linalg.broadcast", ANY)
def _(t: Trial):
    a, init = t.tensor(5), t.blank(2, 5, 17)
    return t.op(f"linalg.broadcast ins({operands(a)}) outs({operands(init)}) dimensions = [0, 2]", init.type)


SIZES = {"b": 2, "m": 5, "n": 9, "k": 7, "x": 4, "y": 2, "z": 3}
# The type that sums the products of each type. Where they differ, the op converts its factors.
SUMS = {"f32": "f32", "f64": "f64", "f16": "f32", "bf16": "bf16", "i8": "i32", "i16": "i16", "i32": "i64", "i1": "i1"}


def sum_of_products(t: Trial, op: str, shapes, attributes: str = ""):
    """The ops that are quantized also take two zero points."""
    domain = "small" if is_float(t.element) else "any"
    inputs = [t.tensor(*shape, domain=domain) for shape in shapes[:2]]
    if op.endswith("_q") or "quantized" in op:
        inputs += [t.number("i32", (-99, 99)), t.scalar(-5, "i32")]
    return t.named(op, inputs, t.tensor(*shapes[2], element=SUMS[t.element], domain=domain), attributes)


CONTRACTIONS = {
    "dot": "k,k,",
    "vecmat": "k,kn,n",
    "matvec": "mk,k,m",
    "matmul": "mk,kn,mn",
    "batch_vecmat": "bk,bkn,bn",
    "batch_matvec": "bmk,bk,bm",
    "batch_matmul": "bmk,bkn,bmn",
    "batch_reduce_matmul": "bmk,bkn,mn",
    "mmt4d": "mkxz,nkyz,mnxy",
    "batch_mmt4d": "bmkxz,bnkyz,bmnxy",
    "quantized_matmul": "mk,kn,mn",
    "quantized_batch_matmul": "bmk,bkn,bmn",
}
# These get indexing maps, which transpose and broadcast.
MAPPED = {
    "matmul": "km,nk,mn",
    "batch_matmul": "k,bnk,bmn",
    "batch_reduce_matmul": "bkm,kn,mn",
    "contract": "kbm,nk,nmb",
}

for table in (CONTRACTIONS, MAPPED):
    for name, spec in table.items():

        @case(
            op := f"linalg.{name}", ["i8"] if "quantized" in name else list(SUMS)[: 8 if table is CONTRACTIONS else 2]
        )
        def _(t: Trial, op=op, spec=spec, is_mapped=table is MAPPED):
            sides = spec.split(",")
            loops = commas(loop for loop in "bmnk" if loop in "".join(sides))
            maps = commas(f"affine_map<({loops}) -> ({commas(side)})>" for side in sides)
            shapes = [[SIZES[axis] for axis in side] for side in sides]
            return sum_of_products(t, op, shapes, f"indexing_maps = [{maps}]" if is_mapped else "")


def windowed(t: Trial, op: str, spec: str):
    drawn = windows.draw(t.rng, spec)
    return sum_of_products(t, op, drawn.shapes, drawn.attributes)


for number, (names, spec) in enumerate(windows.WINDOWED.items()):
    for name in names.split():
        # Each op gets one of the rarer types.
        rarer = ["f64", "f16", "i8", "bf16", "i16", "i32"][number % 6]
        elements = ["i8"] if name.endswith("_q") else ["i8", "i16"] if "unsigned" in name else ["f32", rarer]
        case(op := f"linalg.{name}", elements)(lambda t, op=op, spec=spec: windowed(t, op, spec))


@case("linalg.softmax", FLOATS, reference="NumPy")
def _(t: Trial):
    a = t.tensor(3, 19, domain=(-3, 3))
    powers = np.exp(t.arrays[a].astype(np.float64))
    t.expected = [powers / powers.sum(axis, keepdims=True) for axis in (0, 1)]
    return [t.named(f"linalg.softmax dimension({axis})", [a], t.blank(3, 19)) for axis in (0, 1)]


@case("linalg.pack linalg.unpack", ANY, reference="NumPy")
def _(t: Trial):
    a, tile = t.tensor(10, 3, 7, domain="small"), t.extent(4)
    padded = np.pad(t.arrays[a], [(0, 2), (0, 0), (0, 2)], constant_values=1)
    t.expected = [padded.reshape(3, 4, 3, 3, 3).transpose(2, 3, 0, 4, 1), t.arrays[a]]
    packed, plain = t.empty([3, t.extent(3), t.extent(3), 3, tile], t.element), t.blank(10, 3, 7)
    tiling = f"outer_dims_perm = [1, 2, 0] inner_dims_pos = [2, 0] inner_tiles = [3, {tile}]"
    padding = f"padding_value({operands(t.scalar(1, t.element))})"
    there = t.op(f"linalg.pack {a} {padding} {tiling} into {packed} : {a.type} -> {packed.type}", packed.type)
    return [there, t.op(f"linalg.unpack {there} {tiling} into {plain} : {packed.type} -> {plain.type}", plain.type)]


@case(
    "linalg.winograd_filter_transform linalg.winograd_input_transform linalg.winograd_output_transform",
    ["f32"],
    ["static", "constant"],
    "NumPy",
)
def _(t: Trial):
    """With a product between them, the three transforms make a convolution."""
    image, weights = t.tensor(2, 10, 6, 3, domain="small"), t.tensor(2, 3, 3, 3, domain="small")
    windows = sliding_window_view(t.arrays[image], (3, 3), (1, 2))
    t.expected, t.tolerance = [np.einsum("nhwcij,fijc->nhwf", windows, t.arrays[weights])], 1e-3
    filters = t.named("linalg.winograd_filter_transform fmr(F_4_3)", [weights], t.blank(6, 6, 3, 2))
    tiles = t.named("linalg.winograd_input_transform fmr(F_4_3)", [image], t.blank(6, 6, 2, 1, 2, 3))
    body = "%p = arith.mulf %a, %b : f32; %r = arith.addf %p, %out : f32"
    product = t.generic("ijhwnc,ijcf->ijhwnf", [tiles, filters], t.filled([6, 6, 2, 1, 2, 2]), body)
    return t.named("linalg.winograd_output_transform fmr(F_4_3)", [product], t.filled([2, 8, 4, 2]))
