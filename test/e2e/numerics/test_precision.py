"""By default a result depends only on the elements that its op reads. `precision=fast` allows more."""

import numpy as np
import pytest
from ops.test_convolutions import convolve, pad_image, padded, steps
from ops.test_fused_kernels import attend, attention
from support import ROOT, Function, floats, vulkan

OUTLIERS = [np.inf, np.nan, 1e30]


def check_outliers(artifact, arguments, place, reference):
    """Puts each outlier in the first argument. The tolerance is that of the ordinary numbers."""
    for outlier in OUTLIERS:
        arguments[0][place] = outlier
        with np.errstate(all="ignore"):
            artifact.check(arguments, [reference(*arguments)], rtol=1e-3, atol=2e-4)


@pytest.mark.each_cpu
@pytest.mark.parametrize(
    ("channels", "size", "window", "pad"), [(64, 30, 3, 1), (64, 30, 3, 0), (40, 7, 1, 0), (3, 21, 5, 2)]
)
def test_an_outlier_stays_in_its_windows(sluice, rng, channels, size, window, pad):
    x, w = floats(rng, 1, channels, size, size), floats(rng, 50, channels, window, window)
    f = Function()
    inputs = [pad_image(f, f.argument(x), "nchw", pad), f.constant(w)]
    start = f.filled(convolve(padded(x, pad), w).shape)
    artifact = sluice.compile(f.text(f.named("linalg.conv_2d_nchw_fchw", inputs, start, steps())))
    check_outliers(artifact, [x], (0, -1, 5, -1), lambda x: convolve(padded(x, pad), w))


@pytest.mark.each_cpu
@pytest.mark.parametrize("constant", [False, True])
def test_an_outlier_stays_in_its_row(sluice, rng, constant):
    x, w = floats(rng, 67, 131), floats(rng, 131, 45)
    f = Function()
    inputs = [f.argument(x), f.constant(w) if constant else f.argument(w)]
    artifact = sluice.compile(f.text(f.named("linalg.matmul", inputs, f.filled([67, 45]))))
    check_outliers(artifact, f.inputs, (-1, -1), lambda x, *_: x.astype(np.float64) @ w)


def test_attention_keeps_outliers_apart(sluice, rng):
    q, k, v, mask = floats(rng, 2, 19, 8), floats(rng, 2, 21, 8), floats(rng, 2, 21, 9), floats(rng, 19, 21)
    mask[3], mask[:, 20], q[1, 7, 2], v[0, 20, 4] = -np.inf, -np.inf, np.nan, np.inf
    with np.errstate(all="ignore"):
        expected = attend(q, k, v, mask)[0]
    assert np.isfinite(expected).any()
    sluice.check(attention(q, k, v, mask, ()), [q, k, v, mask], [expected])


SCALED = {
    "a small weight beside a large one": ([1e-30, 1], [np.inf, 1], 1e-18),
    "terms that cancel": ([1, -1], [2e38, 2e38], 3),
    "a negative zero": ([1, -1], [5, 5], -2),
    "a zero scale": ([1, 1], [-5, 1], 0),
}


@pytest.mark.parametrize("name", SCALED)
def test_a_scale_changes_no_special_value(sluice, name):
    weights, terms, scale = (np.array(each, np.float32) for each in SCALED[name])
    x, w = np.tile(terms, (3, 1)), np.tile(weights[:, None], (1, 5))
    f = Function()
    sums = f.named("linalg.matmul", [f.argument(x), f.constant(w)], f.filled([3, 5]))
    scales = np.array([scale, scale, scale, scale, 1], np.float32)
    result = f.map([sums, f.constant(scales)], "%r = arith.mulf %a, %b : f32")
    (actual,), expected = sluice.compile(f.text(result)).run([x]), (x @ w) * scales
    assert actual.tobytes() == expected.tobytes()


def through_f64(f, x, constant):
    wide = f.map([f.argument(x)], "%r = arith.extf %a : f32 to f64", "f64")
    more = f.map([wide], f"%c = arith.constant {constant:.1e} : f64; %r = arith.addf %a, %c : f64")
    body = "%d = arith.subf %a, %b : f64; %r = arith.truncf %d : f64 to f32"
    return f.map([more, wide], body, "f32"), more


@pytest.mark.targets("cpu", "vm", "vulkan", "cuda")
def test_only_fast_narrows_f64_between_f32s(sluice):
    f, x = Function(), np.ones(5, np.float32)
    between, _ = through_f64(f, x, 2.0e-9)
    beside, returned = through_f64(f, x, 2.0e-9)
    tiny, _ = through_f64(f, 0 * x, 1.0e-40)
    text, expected = f.text(between, beside, returned, tiny), [2e-9 * x, 2e-9 * x, np.full(5, 1 + 2e-9), 1e-40 * x]
    # That driver flushes denormals, and offers no way not to.
    atol = 2e-40 if sluice.target.startswith("vulkan") and vulkan.ALWAYS_NEWER else 0
    sluice.check(text, f.inputs, expected, atol=atol)
    sluice.compile(text, f"--target={sluice.target}:precision=fast").check(f.inputs, [0 * x, *expected[1:]], atol=atol)


@pytest.mark.targets("vulkan:float64=false:precision=fast")
def test_an_exported_layer_norm_needs_no_f64_when_fast(sluice):
    model = ROOT / "test" / "models" / "tiny-bert-any-length"
    inputs, outputs = ([np.load(path) for path in sorted(model.glob(f"{stem}*.npy"))] for stem in ("in", "out"))
    sluice.check(model / "model.mlir", inputs, outputs, rtol=1e-3, atol=1e-4)


def test_an_unknown_precision_is_refused(sluice):
    f = Function()
    said = sluice.refuse(f.text(f.filled([2])), f"--target={sluice.target}:precision=fastest")
    assert "'exact'" in said and "'fast'" in said
