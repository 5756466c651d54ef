"""Matmuls on Hopper's warpgroups: their results, which ops take them, and the rules that refuse a config."""

import itertools
import re

import numpy as np
import pytest
from support import Function, cuda, floats, sample, seeds
from support.mma import SPECS, factor, factors, product

pytestmark = pytest.mark.targets("cuda:chip=sm_90a")


def config(rows=64, columns=64, run=4, stages=2, cluster=1, **changes) -> str:
    fields = {"workgroup": [rows, columns, 0], "thread": [1, run, 1], "stages": stages, "cluster": cluster}
    text = ", ".join(f"{field} = {value}" for field, value in (fields | changes).items())
    return f"lowering_config = #sluice.warpgroup_config<{text}>"


def uses_warpgroups(artifact) -> bool:
    return "wgmma.mma_async" in "".join(cuda.kernels_of(artifact.path))


SIZES = [(64, 128, 64), (136, 72, 200), (8, 8, 8)]


@pytest.mark.parametrize(("spec", "sizes"), sample(itertools.product(SPECS, SIZES), 5))
def test_the_chosen_tiles(sluice, rng, spec, sizes):
    f, extents = Function(), dict(zip("mnkbj", (*sizes, 2, 3), strict=True))
    (a, b), (x, y) = factors(f, rng, spec, extents, str(rng.choice(["f16", "bf16"])))
    artifact = sluice.check(f.text(product(f, spec, a, b, start=2)), f.inputs, [np.einsum(spec, x, y) + 2], atol=1e-4)
    assert uses_warpgroups(artifact)


@pytest.mark.parametrize("seed", seeds(4, 40))
def test_a_random_config(sluice, rng, seed):
    def pick(*choices):
        return choices[rng.integers(len(choices))]

    f, spec = Function(), pick(*SPECS[:4])
    # Only an operand's last dimension must be a multiple of 8.
    extents = {axis: int(rng.integers(1, 36)) * (8 if axis in spec[1:5:3] else 7) + 8 for axis in "mnk"}
    (a, b), (x, y) = factors(f, rng, spec, extents, pick("f16", "bf16"))
    own = config(pick(64, 128), pick(64, 128, 192, 256), pick(1, 2, 4), pick(2, 3, 4), pick(1, 2, 2))
    sluice.check(f.text(product(f, spec, a, b, own)), f.inputs, [np.einsum(spec, x, y)], atol=1e-4)


@pytest.mark.parametrize("spec", sample(SPECS[:2], 1))
def test_a_cluster_reads_the_right_operand_once(sluice, rng, spec):
    f = Function()
    (a, b), (x, y) = factors(f, rng, spec, {"m": 360, "n": 136, "k": 200})
    artifact = sluice.compile(
        f.text(product(f, spec, a, b, config(cluster=2))), "--target=cuda:chip=sm_90a,warpgroup_band=4"
    )
    artifact.check(f.inputs, [np.einsum(spec, x, y)], atol=1e-4)
    assert "multicast" in cuda.kernels_of(artifact.path)[0]


@pytest.mark.parametrize(("spec", "dynamic"), [("mk,nk->mn", "mn"), ("km,kn->mn", "k"), ("bmk,kn->bmn", "bm")])
def test_one_artifact_takes_any_outer_sizes(sluice, rng, spec, dynamic):
    """Nothing past an edge may count, even if it is infinite."""
    f, operands = Function(), spec.split("->")[0].split(",")
    fixed = {"m": 24, "n": 40, "k": 72, "b": 2}
    a, b = (
        f.argument(
            np.zeros([fixed[axis] for axis in own], np.float16), [own.index(axis) for axis in own if axis in dynamic]
        )
        for own in operands
    )
    artifact = sluice.compile(f.text(product(f, spec, a, b)))
    assert uses_warpgroups(artifact)
    for sizes in [(0, 3), (1, 1), (3, 131), (67, 2)]:
        extents = fixed | dict(zip(dynamic, sizes, strict=False))
        x, y = (floats(rng, *(extents[axis] for axis in own), dtype=np.float16) for own in operands)
        x[..., 1:2, :1] = np.inf
        artifact.check([x, y], [np.einsum(spec, x, y, dtype=np.float64)], atol=1e-4)


def test_a_slice_ends_before_its_buffer_does(sluice, rng):
    f = Function()
    (a, x), (b, y), (c, bias) = factor(f, rng, [50, 64]), factor(f, rng, [3, 80, 48]), factor(f, rng, [40])
    a, b = f.slice(a, [3, 8], [24, 40], [1, 1]), f.slice(b, [1, 5, 8], [1, 40, 40], [1, 1, 1], drop=[0])
    value = f.map([product(f, "mk,kn->mn", a, b, result="f16"), c], "%r = arith.addf %a, %b : f16")
    artifact = sluice.check(f.text(value), f.inputs, [x[3:27, 8:48] @ y[1, 5:45, 8:] + bias], rtol=2e-3, atol=4e-3)
    assert len(cuda.kernels_of(artifact.path)) == 1 and uses_warpgroups(artifact)


def test_operands_that_are_two_planes_of_one_tensor(sluice, rng):
    f = Function()
    a, x = factor(f, rng, [2, 24, 16])
    planes = (f.slice(a, [plane, 0, 0], [1, 24, 16], [1, 1, 1], drop=[0]) for plane in range(2))
    assert uses_warpgroups(sluice.check(f.text(product(f, "mk,nk->mn", *planes)), f.inputs, [x[0] @ x[1].T], atol=1e-4))


@pytest.mark.parametrize(("columns", "error"), [(40, 0), (37, 0), (40, 2**-12)], ids=["exact", "odd", "inexact"])
def test_a_widened_matmul_is_narrowed_if_that_loses_nothing(sluice, rng, columns, error):
    f = Function()
    a, x = factor(f, rng, [40, 48])
    weights = floats(rng, 48, columns, dtype=np.float16).astype(np.float32)
    weights[-1, -1] = 1 + error
    wide = f.map([a], "%r = arith.extf %a : f16 to f32", "f32")
    text = f.text(product(f, "mk,kn->mn", wide, f.constant(weights)))
    assert uses_warpgroups(sluice.check(text, f.inputs, [x @ weights], atol=2e-5)) == (error == 0)


@pytest.mark.parametrize("limit", ["max_threads=128", "shared_bytes=32768"])
def test_a_target_too_small_for_warpgroups_does_without(sluice, rng, limit):
    f = Function()
    (a, b), (x, y) = factors(f, rng, "mk,kn->mn", {"m": 24, "n": 16, "k": 16})
    artifact = sluice.compile(f.text(product(f, "mk,kn->mn", a, b)), f"--target=cuda:chip=sm_90a,{limit}")
    artifact.check(f.inputs, [x @ y], atol=1e-4)
    assert not uses_warpgroups(artifact)


@pytest.mark.parametrize(
    ("maps", "reference"),
    [
        ("mn,mn->nm", lambda c, d: (c + d).T),
        ("mn,nm->mn", lambda c, d: c + d.T),
        ("mn,j->mnj", lambda c, d: c[..., None] + d[0]),
        ("mn,mn->m", lambda c, d: (c + d).sum(1)),
    ],
    ids=["transposed", "other-transposed", "broadcast", "reduced"],
)
def test_the_work_on_the_result(sluice, rng, maps, reference):
    f = Function()
    (a, x), (b, y) = factor(f, rng, [72, 16]), factor(f, rng, [16, 72])
    d = floats(rng, 72, 72)
    other = f.argument(d[0].copy() if "j" in maps else d)
    init = f.filled([72] * len(maps.split("->")[1]))
    body = "%s = arith.addf %a, %b : f32; %r = arith.addf %s, %out : f32"
    value = f.generic(maps, [product(f, "mk,kn->mn", a, b), other], init, body)
    assert uses_warpgroups(sluice.check(f.text(value), f.inputs, [reference(x @ y, d)], atol=1e-4))


def test_a_result_that_meets_its_own_transpose(sluice, rng):
    f = Function()
    (a, x), (b, y) = factor(f, rng, [72, 16]), factor(f, rng, [16, 72])
    c = product(f, "mk,kn->mn", a, b)
    value = f.generic("mn,nm->mn", [c, c], f.filled([72, 72]), "%r = arith.subf %a, %b : f32")
    sluice.check(f.text(value), f.inputs, [x @ y - (x @ y).T], atol=1e-4)


def test_a_convolution(sluice, rng):
    f = Function()
    (a, x), (b, w) = factor(f, rng, [2, 4, 62, 24]), factor(f, rng, [3, 3, 24, 16])
    value = f.named("linalg.conv_2d_nhwc_hwcf", [a, b], f.filled([2, 2, 60, 16]))
    windows = np.lib.stride_tricks.sliding_window_view(x, (3, 3), (1, 2))
    expected = np.einsum("nhwcij,ijcf->nhwf", windows, w)
    assert uses_warpgroups(sluice.check(f.text(value), f.inputs, [expected], atol=1e-4))


@pytest.mark.parametrize("why", ["rows", "dynamic", "offset", "stride"])
def test_what_no_tensor_map_describes_takes_the_older_instructions(sluice, rng, why):
    f = Function()
    shapes = [32, 44 if why == "rows" else 48], [48, 16]
    (a, x), (b, y) = (factor(f, rng, shape, dynamic=why == "dynamic") for shape in shapes)
    if why != "dynamic":
        first, step = 3 * (why == "offset"), 1 + (why == "stride")
        a, x = f.slice(a, [0, first], [16, 40], [step, 1]), x[::step, first:][:16, :40]
        b, y = f.slice(b, [0, 0], [40, 16], [1, 1]), y[:40]
    artifact = sluice.check(f.text(product(f, "mk,kn->mn", a, b)), f.inputs, [x @ y], atol=1e-4)
    assert not uses_warpgroups(artifact) and "mma.sync" in "".join(cuda.kernels_of(artifact.path))


@pytest.mark.skipif(not cuda.PTXAS, reason="ptxas is not installed")
@pytest.mark.parametrize(("spec", "size"), sample(itertools.product(SPECS[:4], [4096, 3000]), 1))
def test_large_matmuls_neither_spill_nor_serialize(sluice, spec, size):
    f, square = Function(), np.broadcast_to(np.float32(0), (size, size))
    a, b = (f.argument(square, False, "bf16") for _ in "ab")
    artifact = sluice.compile(f.text(f.map([product(f, spec, a, b)], "%r = arith.mulf %a, %a : f32")))
    assert uses_warpgroups(artifact)
    assert " 0 bytes spill stores" in artifact.assembly_report
    assert "Performance Loss" not in artifact.assembly_report


@pytest.mark.parametrize(
    ("own", "depth", "chip", "cause"),
    [
        (config(), 64, "sm_90", "need the options chip=sm_90a"),
        (config(), 60, "sm_90a", "a fixed multiple of 16 bytes"),
        (config(rows=32), 64, "sm_90a", "is 32, but must be one of 64, 128"),
        (config(run=8), 64, "sm_90a", "is 8, but must be one of 1, 2, 4"),
        (config(128, 256, stages=5), 64, "sm_90a", r"'shared_bytes' of \d+, but the target has 232448"),
    ],
    ids=["chip", "operands", "tile", "run", "memory"],
)
def test_a_config_that_does_not_fit_is_refused(sluice, rng, own, depth, chip, cause):
    f = Function()
    (a, b), _ = factors(f, rng, "mk,kn->mn", {"m": 256, "n": 256, "k": depth})
    assert re.search(cause, sluice.refuse(f.text(product(f, "mk,kn->mn", a, b, own)), f"--target=cuda:chip={chip}"))
