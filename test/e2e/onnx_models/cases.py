"""Models of what the standard's own tests leave out: symbolic sizes, long inputs, and Microsoft's ops."""

from __future__ import annotations

import ml_dtypes
import numpy as np

from .models import parse

rng = np.random.default_rng(0)
CASES = {}


def f(*shape):
    return rng.standard_normal(shape).astype(np.float32)


def n(high, *shape, low=0, dtype=np.int64):
    return rng.integers(low, high, shape).astype(dtype)


def u8(*shape):
    return n(256, *shape, dtype=np.uint8)


def i8(*shape):
    return n(64, *shape, low=-64, dtype=np.int8)


def case(name, text, *calls, tolerance=1e-4, **weights):
    CASES[name] = (parse(text.replace("ms.", "com.microsoft."), **weights), calls, tolerance)


def node(name, op, *inputs, outputs=1, constant=(), output_type="float", **options):
    """One op, whose inputs are weights at the positions `constant`, and absent where they are None."""
    names = ["" if x is None else f"x{i}" for i, x in enumerate(inputs)]
    weights = {names[i]: inputs[i] for i in constant}
    given = {name: np.asarray(x) for name, x in zip(names, inputs, strict=True) if name and name not in weights}
    types = {name: f"{x.dtype.name.replace('float32', 'float')}{list(x.shape) or ''}" for name, x in given.items()}
    results = [f"y{i}" for i in range(outputs)]
    kinds = output_type.split() if " " in output_type else [output_type] * outputs
    signature = ", ".join(f"{kind} {name}" for name, kind in types.items())
    returned = ", ".join(f"{kind}[] {result}" for kind, result in zip(kinds, results, strict=True))
    listed = ", ".join(name or '""' for name in names)
    text = f"({signature}) => ({returned}) {{ {', '.join(results)} = {op} ({listed}) }}"
    case(name, text, list(given.values()), **options, **weights)


# Symbolic sizes.

case(
    "heads",
    """(float[b, s, 8] x, int64[b, s] ids) => (float[] y) {
      shape = Shape(x)  batch = Slice(shape, zero, one)  length = Slice(shape, one, two)
      places = Slice(table, zero, length)  sum = Add(x, places)
      split = Concat<axis = 0>(batch, length, heads)  parts = Reshape(sum, split)
      q = Transpose<perm = [0, 2, 1, 3]>(parts)  k = Transpose<perm = [0, 2, 3, 1]>(parts)  scores = MatMul(q, k)
      flags = Cast<to = 1>(ids)  mask = Unsqueeze(flags, middle)  masked = Add(scores, mask)  y = Softmax(masked)
    }""",
    *([f(b, s, 8), n(2, b, s)] for b, s in [(1, 1), (3, 7), (2, 20)]),
    **{"zero": [0], "one": [1], "two": [2], "heads": [2, -1], "middle": [1, 2], "table": f(20, 8)},
)
case(
    "broadcast",
    "(float[a, b] x, float[c, d] y) => (float[] z) { z = Add(x, y) }",
    *([f(*x), f(*y)] for x, y in [((2, 3), (2, 3)), ((1, 3), (2, 1)), ((0, 1), (1, 4))]),
)
case(
    "shifted",
    """(float[2, n] x) => (float[] y, float[] z) {
      a = Slice(x, one, end, one)  b = Slice(x, zero, last, one)  y = Sub(a, b)  z = Slice(x, last, start, one, back)
    }""",
    *([f(2, size)] for size in (0, 1, 6)),
    **{"zero": [0], "one": [1], "last": [-1], "end": [2**63 - 1], "start": [-(2**63)], "back": [-2]},
)
for mode in ("constant", "edge", "reflect"):
    case(
        f"pad-{mode}",
        f'(float[a, b] x, int64[4] pads) => (float[] y) {{ y = Pad<mode = "{mode}">(x, pads) }}',
        *([f(5, 7), np.array(pads)] for pads in ([1, 2, 0, 3], [-1, 2, 1, -2], [-2, -1, -1, 0])),
    )
case(
    "images",
    """(float[b, 4, h, w] x) => (float[] y) {
      c = Conv<strides = [2, 2], auto_pad = "SAME_UPPER", group = 2>(x, filters)
      p = MaxPool<kernel_shape = [2, 3], strides = [2, 2], ceil_mode = 1, pads = [0, 1, 0, 1]>(c)
      t = ConvTranspose<strides = [2, 2], pads = [1, 1, 1, 1], group = 2>(p, even)
      u = ConvTranspose<strides = [2, 3], output_padding = [1, 0]>(t, odd)
      r = Resize<mode = "linear">(u, "", scales)
      y = AveragePool<kernel_shape = [2, 2], pads = [1, 0, 1, 1], ceil_mode = 1, strides = [2, 1]>(r)
    }""",
    *([f(b, 4, h, w)] for b, h, w in [(1, 9, 12), (2, 16, 7)]),
    **{
        "filters": f(6, 2, 3, 3),
        "even": f(6, 2, 4, 4),
        "odd": f(4, 3, 3, 2) / 9,
        "scales": np.float32([1, 1, 2, 0.75]),
    },
)

# Control flow and functions.

case(
    "growing-loop",
    """(float[n] x, int64 most) => (float[] all, float[] sums) {
      all, sums = Loop(most, yes, x)
          <body = body (int64 i, bool on, float[k] now) => (bool again, float[] next, float sum) {
        sum = ReduceSum<keepdims = 0>(now)  next = Concat<axis = 0>(now, x)  again = Less(sum, limit)
      }>
    }""",
    *([np.float32(x), np.int64(most)] for x, most in [([1, 2], 100), ([1], 3)]),
    yes=True,
    limit=np.float32(120),
)
case(
    "counted-loop-that-breaks",
    """(float[n] x, int64 most) => (float[] last, float[] sums) {
      last, sums = Loop(most, "", x)
          <body = body (int64 i, bool on, float[k] now) => (bool again, float[] next, float sum) {
        sum = ReduceSum<keepdims = 0>(now)  next = Add(now, now)  again = Less(sum, limit)
      }>
    }""",
    *([np.float32([1, 2]), np.int64(most)] for most in (100, 3)),
    limit=np.float32(120),
)
case("one-output-twice", "(float[n] x) => (float[] y, float[] y, float[n] x) { y = Neg(x) }", [f(3)])
case(
    "uneven-branches",
    """(float[n] x, bool c) => (float[] y) {
      y = If(c) <then_branch = a () => (float[] twice) { twice = Concat<axis = 0>(x, x) },
                 else_branch = b () => (float[] same) { same = Neg(x) }>
    }""",
    *([f(3), np.bool_(c)] for c in (True, False)),
)
case(
    "unsorted-nodes",
    """(float[n] x, bool c) => (float[] y) {
      y = If(c) <then_branch = a () => (float[] p) { p = Neg(u) }, else_branch = b () => (float[] q) { q = Abs(t) }>
      u = Exp(t)  t = Sin(x)
    }""",
    *([f(3), np.bool_(c)] for c in (True, False)),
)
case(
    "functions",
    """(float[n] x) => (float[] y) { t = local.Outer<slope = 0.5>(x)  y = local.Outer(t) }
    <domain: "local", opset_import: ["": 21, "local": 1]>
    Outer<slope: float = 0.25>(a) => (b) { c = local.Inner<alpha: float = @slope>(a)  b = Add(c, a) }
    <domain: "local", opset_import: ["": 21]>
    Inner<alpha>(a) => (b) { b = LeakyRelu<alpha: float = @alpha>(a) }""",
    [f(9)],
)
case(
    "sequences",
    """(float[3, n] x) => (float[] y, int64 count) {
      rows = SplitToSequence<keepdims = 0>(x)  first = SequenceAt(rows, zero)  empty = SequenceEmpty()
      made = Loop(two, "", empty)
          <body = body (int64 i, bool on, seq(float[]) list) => (bool again, seq(float[]) more) {
        row = SequenceAt(rows, i)  sum = Add(row, first)  more = SequenceInsert(list, sum)  again = Identity(on)
      }>
      own = SequenceConstruct(first, first)  fewer = SequenceErase(own)  count = SequenceLength(fewer)
      y = ConcatFromSequence<axis = 1, new_axis = 1>(made)
    }""",
    [f(3, 4)],
    zero=0,
    two=2,
)
for op, gates in [("LSTM", 4), ("GRU", 3)]:
    case(
        f"ragged-{op}",
        f"""(float[t, b, 3] x, int32[b] lengths) => (float[] y, float[] h) {{
          y, h = {op}<direction = "bidirectional", hidden_size = 5>(x, w, r, bias, lengths)
        }}""",
        [f(6, 3, 3), np.int32([6, 2, 4])],
        **{"w": f(2, 5 * gates, 3), "r": f(2, 5 * gates, 5), "bias": f(2, 10 * gates)},
    )

node(
    "empty-sequence",
    "RNN<hidden_size = 2>",
    f(3, 2, 2),
    f(1, 2, 2),
    f(1, 2, 2),
    None,
    np.int32([3, 0]),
    f(1, 2, 2),
    outputs=2,
)

# Numbers at the ends of their ranges.

far = 2**63 - 1
case(
    "far-slices",
    "(float[n] x, int64[1] start, int64[1] end) => (float[] y) { y = Slice(x, start, end) }",
    *([f(3), np.array([start]), np.array([end])] for start, end in [(far, -far), (far, -9), (-far, far), (7, -far)]),
)
node("far-slice", "Slice", f(3), np.array([7]), np.array([-far - 1]), constant=[1, 2])
case(
    "sum-of-nothing",
    """(float[c, n] x, float[c, 3] z) => (float[] y) {
      start = Shape<start = 1>(x)  none = Slice(z, start, end, axis, step)  y = CumSum<exclusive = 1>(none, zero)
    }""",
    [f(2, 1), f(2, 3)],
    end=[-99],
    axis=[1],
    step=[2],
    zero=0,
)
case(
    "best-of-nothing",
    "(float[0, n] x, int64[1] k) => (float[] y, int64[] at) { y, at = TopK(x, k) }",
    [f(0, 5000), np.array([2])],
)
node("range-of-tenths", "Range", *np.float32([0, 0.3, 0.1]))
node("mean-of-large-integers", "ReduceMean", np.full(4, 2**30, np.int32), output_type="int32")
node("large-exponents", "Pow", np.int32([1, 0, -1, 3]), np.array([2**32, 2**32, 2**32 + 1, 4]), output_type="int32")

# Long inputs, which take other paths than short ones.

case(
    "top-k",
    "(float[r, n] x, int64[1] k) => (float[] y, int64[] at) { y, at = TopK(x, k) }",
    *(
        [np.round(f(r, size) * 50), np.array([k])]
        for r, size, k in [(3, 1000, 1000), (2, 5000, 7), (1, 777, 100), (2, 9, 0)]
    ),
)
case(
    "long-sums",
    "(int64[r, n] x) => (int64[] y) { y = CumSum<exclusive = 1>(x, one) }",
    *([n(9, r, size)] for r, size in [(2, 20001), (40, 70), (0, 20001)]),
    one=1,
)
case(
    "non-zero",
    "(bool[r, n] x) => (int64[] y) { y = NonZero(x) }",
    *([x] for x in (f(30, 70) > 0, np.zeros((2, 3), bool))),
)
case(
    "fourier",
    "(float[2, n, 2] x) => (float[] y, float[] z) { y = DFT(x)  z = DFT<inverse = 1>(y) }",
    *([f(2, size, 2)] for size in (1, 12, 1024, 601)),
    tolerance=3e-2,  # ONNX Runtime is that far from NumPy for a prime length.
)
node("fourier-1024", "DFT<onesided = 1>", f(2, 1024, 1), tolerance=1e-3)
node("far-from-zero", "LayerNormalization", f(3, 64) + 1000, f(64), tolerance=2e-3)
node("softplus", "Softplus", np.float32([-100, 0, 100]))

# Quantization.

nibbles = n(8, 64, 24, low=-8).astype(ml_dtypes.int4)
case(
    "blocks-of-4-bits",
    """(float[m, 64] x) => (float[] y) {
      w = DequantizeLinear<axis = 0, block_size = 16>(q, scales)  y = MatMul(x, w)
    }""",
    *([f(m, 64)] for m in (1, 9)),
    q=nibbles,
    scales=f(4, 24),
)
odd = nibbles[:3, :5].copy()
node("ragged-blocks", "DequantizeLinear<axis = 1, block_size = 2>", odd, f(3, 3), odd[:, :3].copy(), constant=[0, 2])
node("zero-points", "MatMulInteger", u8(5, 40), i8(40, 24), np.uint8(3), i8(24), constant=[1, 3], output_type="int32")
s, z = np.float32(0.05), np.uint8(120)
for bits, depth, points in [(4, 64, None), (4, 80, u8(24, 2)), (8, 64, u8(24, 2))]:
    blocks = -(-depth // 32)
    op = f"ms.MatMulNBits<K = {depth}, N = 24, bits = {bits}, block_size = 32>"
    inputs = f(2, 3, depth), u8(24, blocks, 4 * bits), f(24, blocks) / 99, points
    node(f"n-bits-{bits}-{depth}", op, *inputs, constant=[1, 2, 3][: 2 if points is None else 3])
gather = "ms.GatherBlockQuantized<gather_axis = 0, quantize_axis = 1, block_size = 16>"
node("gather-bytes", gather, u8(10, 16), n(10, 2, 3), f(10, 2), constant=[0, 2])
node("gather-nibbles", gather, nibbles.reshape(48, 32), n(48, 5), f(48, 2), constant=[0, 2])
node("dynamic-matmul", "ms.DynamicQuantizeMatMul", f(3, 16), i8(16, 8), s, np.int8(1), f(8), constant=[1, 2, 3])
node("matmul-to-float", "ms.MatMulIntegerToFloat", u8(3, 16), i8(16, 8), s, f(8), z, None, f(8), constant=[1, 3])
node("gemm", "ms.QGemm<transB = 1>", u8(3, 16), s, z, i8(8, 16), s, np.int8(0), n(99, 8, dtype=np.int32), constant=[3])
node("quantize", "ms.QuantizeLinear", f(9), s, z, output_type="uint8")
node("dequantize", "ms.DequantizeLinear", u8(9), s, z)
t, bytes_ = np.float32(0.0713), {"output_type": "uint8"}
for op in ("Add", "Mul"):
    node(f"quantized-{op}", f"ms.QLinear{op}", u8(4, 5), s, z, u8(5), s, z, t, z, **bytes_)
for op in ("Sigmoid", "LeakyRelu", "GlobalAveragePool"):
    node(f"quantized-{op}", f"ms.QLinear{op}", u8(1, 4, 3, 3), s, z, t, z, **bytes_)
node("quantized-concat", "ms.QLinearConcat<axis = 0>", t, z, u8(4), s, z, u8(3), t, z, **bytes_)
for last in (0, 1):
    op = f"ms.QLinearAveragePool<kernel_shape = [2, 3], pads = [1, 0, 0, 1], channels_last = {last}>"
    node(f"quantized-pool-{last}", op, u8(1, 4, 5, 6), s, z, t, z, **bytes_)
for opset in (11, 13):
    op = f"ms.QLinearSoftmax<axis = 1, opset = {opset}>"
    node(f"quantized-softmax-{opset}", op, u8(2, 3, 4), s, z, np.float32(1 / 256), np.uint8(0), **bytes_)
for name, shape in [("whole", (2,)), ("columns", (2, 20))]:
    inputs = (
        f(4, 1, 3),
        i8(2, 3, 20),
        i8(2, 5, 20),
        f(2, 40),
        *[None] * 4,
        *[abs(f(*shape)) / 50, np.zeros(shape, np.int8)] * 2,
    )
    op = 'ms.DynamicQuantizeLSTM<direction = "bidirectional", hidden_size = 5>'
    node(f"quantized-lstm-{name}", op, *inputs, outputs=3, constant=[1, 2, 8, 9, 10, 11], tolerance=1e-3)

# Fused ops.

for name, parameters in [("Relu", ""), ("Clip", ", activation_params = [-0.5, 1.0]")]:
    node(f"fused-conv-{name}", f'ms.FusedConv<activation = "{name}"{parameters}>', f(1, 2, 5, 5), f(3, 2, 3, 3), f(3))
node("fused-gemm", 'ms.FusedGemm<activation = "LeakyRelu", activation_alpha = 0.25>', f(3, 4), f(4, 5), f(5))
for op in ("Gelu", "QuickGelu"):
    node(op, f"ms.{op}", f(3, 8))
for op in ("BiasGelu", "FastGelu"):
    node(op, f"ms.{op}", f(3, 8), f(8))
node("fused-matmul", "ms.FusedMatMul<alpha = 0.5, transA = 1, transB = 1>", f(2, 4, 3), f(2, 5, 4))
node("simplified-norm", "SimplifiedLayerNormalization", f(2, 3, 8), f(8))
node("skip-norm", "ms.SkipLayerNormalization", f(2, 3, 8), f(2, 3, 8), f(8), f(8), f(8))
node("skip-simplified-norm", "ms.SkipSimplifiedLayerNormalization", f(2, 3, 8), f(2, 3, 8), f(8), f(8))
ids, mask = n(2, 2, 3, dtype=np.int32), np.int32([[1, 1, 1], [1, 1, 0]])
tables = f(5, 8), f(4, 8), f(2, 8), f(8), f(8)
node("embed-norm", "ms.EmbedLayerNormalization", ids + 2, ids, *tables, mask, outputs=2, output_type="float int32")
codes = [u8(*table.shape) for table in tables]
op, inputs = "ms.QEmbedLayerNormalization", (ids + 2, ids, *codes, mask, s, t, s, t, s, *[z] * 5)
node("quantized-embed-norm", op, *inputs, outputs=2, output_type="float int32")
node(
    "quantized-attention",
    "ms.QAttention<num_heads = 2>",
    u8(2, 3, 8),
    i8(8, 24),
    f(24),
    s / 5,
    t / 5,
    mask,
    z,
    np.int8(0),
)
for name, keys in [("lengths", np.int32([3, 2])), ("flags", mask)]:
    node(f"attention-{name}", "ms.Attention<num_heads = 2>", f(2, 3, 8), f(8, 24) / 3, f(24), keys)
causal = "<num_heads = 2, unidirectional = 1>"
node("attention-past", f"ms.Attention{causal}", f(2, 3, 8), f(8, 24) / 3, f(24), None, f(2, 2, 2, 5, 4), outputs=2)
qkv = f(2, 3, 8), f(2, 3, 8), f(2, 3, 8)
node("multi-head", "ms.MultiHeadAttention<num_heads = 2>", *qkv, f(24), mask, f(1, 2, 3, 3))
past = f(2, 2, 5, 4), f(2, 2, 5, 4)
node("multi-head-past", f"ms.MultiHeadAttention{causal}", *qkv, None, None, None, *past, outputs=3)
for interleaved in (0, 1):
    op = f"ms.RotaryEmbedding<interleaved = {interleaved}>"
    node(f"rotary-{interleaved}", op, f(2, 3, 16), n(9, 2, 3), f(9, 4), f(9, 4))
for name, options in [("plain", ""), ("rotary", ", do_rotary = 1, local_window_size = 3, softcap = 2.0")]:
    case(
        f"grouped-{name}",
        f"""(float[1, s, 64] q, float[1, s, 32] k, float[1, s, 32] v, float[1, 2, p, 16] keys,
             float[1, 2, p, 16] values, int32[1] last, int32 total)
            => (float[] y, float[] all_keys, float[] all_values) {{
          y, all_keys, all_values = ms.GroupQueryAttention<num_heads = 4, kv_num_heads = 2{options}>(
            q, k, v, keys, values, last, total{", cos, sin" if options else ""})
        }}""",
        *(
            [
                f(1, s, 64),
                f(1, s, 32),
                f(1, s, 32),
                f(1, 2, p, 16),
                f(1, 2, p, 16),
                np.int32([s + p - 1]),
                np.int32(s + p),
            ]
            for s, p in [(5, 0), (1, 6), (3, 4)]
        ),
        **({"cos": f(9, 8), "sin": f(9, 8)} if options else {}),
    )
