"""Products on CUDA's tensor cores: their results, their schedules, and the rules that refuse one."""

import itertools
import re

import numpy as np
import pytest
from support import Function, cuda, floats, mma, sample, seeds
from support.mma import SPECS, factor, factors, product

pytestmark = pytest.mark.targets("cuda")

SHAPES = ["m16n16k16", "m16n8k16", "m16n8k8"]


def schedule(shape="m16n8k16", element="f16", *sizes, **changes) -> str:
    return mma.config("tensor_core_config", f"mma_{shape}_{element}", *sizes, **changes)


def instructions(artifact) -> set[str]:
    return set(re.findall(r"mma\.sync\.aligned\.(\w+)\.row\.col\.f32\.(\w+)", "".join(cuda.kernels_of(artifact.path))))


SIZES = [(64, 96, 256), (40, 72, 104), (33, 21, 75), (2, 3, 2)]


@pytest.mark.parametrize(("spec", "sizes", "dynamic"), sample(itertools.product(SPECS, SIZES, [0, 1]), 6))
def test_the_chosen_schedule(sluice, rng, spec, sizes, dynamic):
    element = str(rng.choice(["f16", "bf16"]))
    f, extents = Function(), dict(zip("mnkbj", (*sizes, 2, 3), strict=True))
    (a, b), (x, y) = factors(f, rng, spec, extents, element, bool(dynamic))
    artifact = sluice.check(f.text(product(f, spec, a, b, start=2)), f.inputs, [np.einsum(spec, x, y) + 2], atol=1e-4)
    assert instructions(artifact) == {("m16n8k16", element)}


@pytest.mark.parametrize("seed", seeds(3, 20))
def test_a_random_schedule(sluice, rng, seed):
    def pick(*choices):
        return choices[rng.integers(len(choices))]

    f, spec, element, dynamic = Function(), pick(*SPECS[:4]), pick("f16", "bf16"), pick(False, False, True)
    extents = {axis: int(rng.integers(2, 14)) * pick(8, 8, 7) for axis in "mnk"}
    (a, x), (b, y) = (factor(f, rng, [extents[axis] for axis in own], element, dynamic) for own in spec[:5].split(","))
    counts = [(pick(1, 2, 3), pick(1, 2, 3)) for _ in range(2)]
    config = schedule(pick(*SHAPES), element, *counts, pick(1, 2, 3), stages=pick(None, 2, 3, 5))
    target = "--target=cuda:async_copies=" + pick("true", "true", "false")
    artifact = sluice.compile(f.text(product(f, spec, a, b, config)), target)
    artifact.check(f.inputs, [np.einsum(spec, x, y)], atol=1e-4)


def test_one_artifact_takes_any_sizes(sluice, rng):
    """Rows are aligned, or not. Nothing past an edge may count, even if it is infinite."""
    f = Function()
    artifact = sluice.compile(f.text(product(f, "mk,kn->mn", *(factor(f, rng, [1, 1], dynamic=True)[0] for _ in "ab"))))
    for m, k, n in [(5, 0, 7), (0, 4, 3), (1, 1, 1), (20, 72, 40), (70, 37, 9)]:
        x, y = floats(rng, m, k, dtype=np.float16), floats(rng, k, n, dtype=np.float16)
        x[1:2, :1] = np.inf
        artifact.check([x, y], [np.einsum("mk,kn->mn", x, y, dtype=np.float64)], atol=1e-4)


def test_slices_and_the_work_on_the_result(sluice, rng):
    f = Function()
    (a, x), (b, y), (c, bias) = factor(f, rng, [50, 64]), factor(f, rng, [3, 80, 48]), factor(f, rng, [40])
    a, b = f.slice(a, [3, 5], [24, 32], [2, 1]), f.slice(b, [1, 8, 8], [1, 32, 40], [1, 1, 1], drop=[0])
    value = f.map([product(f, "mk,kn->mn", a, b, result="f16"), c], "%r = arith.addf %a, %b : f16")
    artifact = sluice.check(f.text(value), f.inputs, [x[3::2, 5:37] @ y[1, 8:40, 8:] + bias], rtol=2e-3, atol=4e-3)
    assert len(cuda.kernels_of(artifact.path)) == 1 and instructions(artifact)


def test_a_convolution(sluice, rng):
    f = Function()
    (a, x), (b, w) = factor(f, rng, [2, 7, 21, 24]), factor(f, rng, [3, 3, 24, 20])
    strides = "{strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>}"
    value = f.named("linalg.conv_2d_nhwc_hwcf", [a, b], f.filled([2, 3, 10, 20]), strides)
    windows = np.lib.stride_tricks.sliding_window_view(x, (3, 3), (1, 2))[:, ::2, ::2]
    assert instructions(sluice.check(f.text(value), f.inputs, [np.einsum("nhwcij,ijcf->nhwf", windows, w)], atol=1e-4))


@pytest.mark.parametrize("spec", sample(SPECS[:4], 1))
def test_f32_stays_f32_unless_an_option_allows_tf32(sluice, rng, spec):
    def rounded(values):
        return ((values.astype(np.float32).view(np.uint32) + 0x1000) & 0xFFFFE000).view(np.float32).astype(np.float64)

    f = Function()
    (a, x), (b, y) = factor(f, rng, [44, 44], "f32"), factor(f, rng, [44, 44], "f32")
    text = f.text(product(f, spec, a, b))
    assert not instructions(sluice.check(text, f.inputs, [np.einsum(spec, x, y)]))
    artifact = sluice.compile(text, "--target=cuda:tf32=true")
    artifact.check(f.inputs, [np.einsum(spec, rounded(x), rounded(y))], atol=1e-4)
    assert instructions(artifact) == {("m16n8k8", "tf32")}


@pytest.mark.parametrize(("spec", "depth", "dynamic"), sample(itertools.product(SPECS[:4], [1, 2, 4], [0, 1]), 3))
def test_f32_has_a_schedule_on_plain_multiply_adds(sluice, rng, spec, depth, dynamic):
    f = Function()
    (a, b), (x, y) = factors(f, rng, spec, {"m": 76, "n": 70, "k": 44}, "f32", bool(dynamic))
    config = mma.config("tensor_core_config", f"fma_m16n32k{depth}_f32", (2, 1), (2, 2), 8 // depth, stages=3)
    artifact = sluice.check(f.text(product(f, spec, a, b, config)), f.inputs, [np.einsum(spec, x, y)])
    assert not instructions(artifact) and "cp.async" in cuda.kernels_of(artifact.path)[0]


def commutator(f, a, b):
    """a * b - b * a, by two schedules that have the same workgroup tile."""
    first = product(f, "mk,kn->mn", a, b, schedule("m16n8k16", subgroups=(2, 2)))
    second = product(f, "mk,kn->mn", b, a, schedule("m16n8k8", subgroups=(1, 2), tiles=(2, 1)))
    return f.map([first, second], "%r = arith.subf %a, %b : f32")


def test_two_products_in_a_function_use_two_instructions(sluice, rng):
    f = Function()
    (a, x), (b, y) = factor(f, rng, [40, 40]), factor(f, rng, [40, 40])
    artifact = sluice.check(f.text(commutator(f, a, b)), f.inputs, [x @ y - y @ x], atol=1e-4)
    assert instructions(artifact) == {("m16n8k16", "f16"), ("m16n8k8", "f16")}


def test_two_products_in_a_kernel_use_two_instructions(sluice, rng):
    """The kernel of one product is replaced in a checkpoint."""
    f, kernel = Function(), Function("KERNEL")
    (a, x), (b, y) = factor(f, rng, [40, 40]), factor(f, rng, [40, 40])
    source, checkpoint = sluice.source(f.text(product(f, "mk,kn->mn", a, b))), sluice.path("checkpoint", ".mlir")
    sluice.tool("sluice-compile", source, "--target=cuda", "--stop-after=form-dispatches", "-o", checkpoint)
    both = kernel.text(commutator(kernel, *map(kernel.argument, f.inputs)))
    both = both.replace("lowering_config", "sluice.root, lowering_config", 1)
    function = re.compile(r"func\.func @(contraction\w+).*?return .*?\}", re.S)
    text = function.sub(lambda old: both.replace("KERNEL", old[1]).strip(), checkpoint.read_text(), count=1)
    artifact = sluice.compile(text, "--start-after=form-dispatches")
    artifact.check(f.inputs, [x @ y - y @ x], atol=1e-4)
    assert len(cuda.kernels_of(artifact.path)) == 1 and len(instructions(artifact)) == 2


LARGE_PRODUCTS = [
    *itertools.product(["sm_80", "sm_90"], SPECS[1:4], [4096, 3000], ["bf16"]),
    *itertools.product(["sm_90"], SPECS[:2], [2049, None], ["f16", "f32"]),
]


@pytest.mark.skipif(not cuda.PTXAS, reason="ptxas is not installed")
@pytest.mark.parametrize(
    ("chip", "spec", "size", "element"),
    [("sm_80", SPECS[0], 4096, "f16"), *sample(LARGE_PRODUCTS, 1)],
)
def test_large_products_spill_nothing(sluice, chip, spec, size, element):
    f, square = Function(), np.broadcast_to(np.float32(0), (size or 1, size or 1))
    a, b = (f.argument(square, size is None, element) for _ in "ab")
    artifact = sluice.compile(f.text(product(f, spec, a, b)), f"--target=cuda:chip={chip}")
    assert " 0 bytes spill stores, 0 bytes spill loads" in artifact.assembly_report
    if element != "f32" and size != 2049:
        assert re.search(r"cp\.async\.wait_group\s+[1-9]", cuda.kernels_of(artifact.path)[0])


@pytest.mark.full
def test_the_schedule_of_large_products(sluice, rng):
    f = Function()
    (a, x), (b, y) = factor(f, rng, [256, 320]), factor(f, rng, [320, 256])
    config = schedule("m16n16k16", subgroups=(2, 4), tiles=(4, 4), depth=4, stages=3)
    # It needs more shared memory than the default, which fits every chip.
    artifact = sluice.compile(f.text(product(f, "mk,kn->mn", a, b, config)), "--target=cuda:chip=sm_80")
    artifact.check(f.inputs, [x @ y], atol=1e-4)


@pytest.mark.parametrize(
    ("config", "options", "cause"),
    [
        (schedule(element="bf16"), "", "operand-type is bf16, not f16"),
        (schedule(intrinsic='"wgmma"'), "", "must be one of.*mma_m16n8k16_f16"),
        (schedule(), "tensor_cores=false", "tensor_cores is true, not false"),
        (schedule(workgroup=[32, 8, 0]), "", "must be 16, from entry 0 of 'subgroups' times 'tiles'"),
        (schedule(reduction=[0, 0, 24]), "", "multiple of 16"),
        (schedule(subgroups=(8, 8)), "", "2048.*1024"),
        (schedule(subgroups=(2, 2), tiles=(4, 8), depth=8, stages=4), "", "262144 bytes.*166912"),
    ],
    ids=["types", "name", "device", "tile", "step", "threads", "memory"],
)
def test_a_schedule_that_does_not_fit_is_refused(sluice, rng, config, options, cause):
    f = Function()
    text = f.text(product(f, "mk,kn->mn", *(factor(f, rng, [256, 256])[0] for _ in "ab"), config))
    assert re.search(
        cause + r".*\[broken-rule\]", sluice.refuse(text, f"--target=cuda:chip=sm_80,{options}".rstrip(","))
    )
