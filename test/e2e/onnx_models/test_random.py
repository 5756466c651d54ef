"""Random ops follow their distributions, and their seeds."""

from __future__ import annotations

import numpy as np
import pytest

from .models import parse, save

COUNT = 20000
# For each op: its node, its input, and the mean and the deviation of its result.
OPS = {
    "RandomUniform": (f"RandomUniform<shape = [{COUNT}], low = 1.0, high = 4.0>()", [0], 2.5, 3 / 12**0.5),
    "RandomUniformLike": ("RandomUniformLike(x)", np.zeros(COUNT), 0.5, 1 / 12**0.5),
    "RandomNormal": (f"RandomNormal<shape = [{COUNT}], mean = 1.0, scale = 2.0>()", [0], 1, 2),
    "RandomNormalLike": ("RandomNormalLike(x)", np.zeros((2, COUNT // 2)), 0, 1),
    "Bernoulli": ("Bernoulli(x)", np.full(COUNT, 0.1), 0.1, 0.3),
    "Multinomial": (f"Multinomial<sample_size = {COUNT}>(x)", np.log([[0.5, 0.25, 0.25]]), 0.75, (11 / 16) ** 0.5),
    "Dropout": ("Dropout(x, ratio, yes)", np.ones(COUNT), 1, 0.5),
}


@pytest.mark.parametrize("op", OPS)
def test_distribution(sluice, op):
    node, x, mean, deviation = OPS[op]
    x = np.float32(x)
    text = f"(float[{', '.join('ab'[: x.ndim])}] x) => (float[] y) {{ y = {node} }}"
    [y] = sluice.compile(save(sluice, parse(text, ratio=np.float32(0.2), yes=True))).run([x])
    y, error = y.ravel(), 5 / COUNT**0.5
    assert y.size == COUNT
    assert abs(y.mean() - mean) < error * deviation and abs(y.std() / deviation - 1) < 2 * error
    assert abs(np.corrcoef(y[1:], y[:-1])[0, 1]) < error


@pytest.mark.targets("cpu", "vm", "vulkan", "cuda")
def test_the_generator_is_threefry(sluice):
    """The first word that its authors publish for a key and a counter of zeros."""
    model = parse("() => (float[1] y) { y = RandomUniform<shape = [1], seed = 0.0>() }")
    assert sluice.compile(save(sluice, model)).run([])[0] == np.float32((0x6B200159 >> 8) / 2**24)


def test_each_call_and_each_node_draws_anew(sluice, package):
    text = "() => (float[8] a, float[8] b) { a = RandomNormal<shape = [8]>()  b = RandomNormal<shape = [8]>() }"
    module = package.load(sluice.compile(save(sluice, parse(text))).path)
    first, second = np.array(module()), np.array(module())
    assert len(np.unique([first, second])) == 32
    assert np.array_equal(module(state=package.State(module)), first)


def test_each_function_draws_anew(sluice, package):
    body = "sluice.Function<body = g () => (float[8] y) { y = RandomNormal<shape = [8]>() }>()"
    module = package.load(sluice.compile(save(sluice, parse(f"() => () {{ [a] = {body}  [b] = {body} }}"))).path)
    assert len(np.unique([module.a(), module.b()])) == 16


def test_rounding_does_not_reach_the_end_of_the_range(sluice):
    model = parse(f"() => (float16[] y) {{ y = RandomUniform<shape = [{COUNT * 5}], dtype = 10>() }}")
    assert 0.99 < sluice.compile(save(sluice, model)).run([])[0].max() < 1
