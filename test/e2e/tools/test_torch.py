"""Compiles PyTorch modules, and compares with PyTorch itself, which the benchmark's environment provides."""

from __future__ import annotations

import copy
import gc
import importlib
import inspect
import io
import os
import re
import sys
import weakref
from pathlib import Path

import numpy as np
import pytest
from support import assert_close
from support.data import CACHE

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def torch():
    sys.path += map(str, Path(os.environ.get("SLUICE_PEERS", CACHE / "peers")).glob("lib/python*/site-packages"))
    return pytest.importorskip("torch")


@pytest.fixture
def jit(package, torch):
    torch.compiler.reset()
    backend = importlib.import_module(f"{package.__name__}._backend").compile_graph
    return lambda function, **options: torch.compile(function, backend=backend, options=options)


def assert_same(results, expected):
    for result, value in zip(results, expected, strict=True):
        result, value = (np.asarray(x.detach() if hasattr(x, "detach") else x) for x in (result, value))
        assert result.dtype == value.dtype
        assert_close(result, value, atol=1e-5)


def wrap(torch, forward, **members):
    module = type("Module", (torch.nn.Module,), {"forward": forward})()
    for name, member in members.items():
        module.register_buffer(name, member) if torch.is_tensor(member) else module.add_module(name, member)
    return module.eval()


def test_two_dynamic_sizes_and_named_results(package, torch):
    def forward(self, tokens, scale=1.0):
        states = self.layer(tokens) * scale
        return {"states": states, "cache": object(), "best": states.topk(2).indices}

    module = wrap(torch, forward, layer=torch.nn.TransformerEncoderLayer(16, 2, 32, batch_first=True))
    inputs, shapes = (
        {"tokens": torch.randn(2, 5, 16), "scale": 2.0},
        {"tokens": {0: "batch", 1: "length"}, "scale": None},
    )
    compiled = package.compile(module, inputs=inputs, dynamic_shapes=shapes).load()
    assert compiled.main.inputs[0].size_names == ("batch", "length", "")
    for x in (torch.randn(1, 1, 16), torch.randn(3, 9, 16)):
        results, expected = compiled(tokens=x), module(x, 2.0)
        assert results.keys() == ["states", "best"]
        for name, result in dict(results).items():
            assert_close(result, expected[name].detach().numpy())


def test_functions_share_state_and_weights(package, torch):
    def forward(self, x, at):
        self.calls += 1
        self.cache.index_copy_(1, at, self.first(x).expand(2, -1, -1))
        self.cache[:, :1] = self.second(x)[:1] * self.calls
        return self.cache.sum(1)

    first, second = torch.nn.Linear(256, 256), torch.nn.Linear(256, 256)
    second.weight = first.weight
    module = wrap(torch, forward, first=first, second=second, calls=torch.zeros(()), cache=torch.zeros(2, 64, 256))
    calls = {"many": (torch.randn(3, 256), torch.tensor([1, 2, 5])), "one": (torch.randn(1, 256), torch.tensor([7]))}
    with torch.no_grad():
        artifact = package.compile({name: torch.export.export(module, call) for name, call in calls.items()})
        assert artifact.path.stat().st_size < 1.3 * first.weight.nbytes
        compiled = artifact.load()
        for _ in range(2):
            state, eager = package.State(compiled), copy.deepcopy(module)
            for name in ("many", "one", "many"):
                assert_close(compiled[name](*calls[name], state=state), eager(*calls[name]).numpy(), atol=1e-4)


def test_errors_name_the_users_line(package, torch):
    # PyTorch records only the lines of functions that are named `forward`.
    def define(function, **members):
        function.__code__ = function.__code__.replace(co_name="forward")
        return wrap(torch, function, **members)

    line = inspect.currentframe().f_lineno
    unsupported = define(lambda self, x: torch.special.bessel_j0(x))
    branching = define(lambda self, x: x if x.sum() > 0 else -x)
    indexing = define(lambda self, x: self.table(x), table=torch.nn.Embedding(4, 2))
    for offset, module in enumerate([unsupported, branching], 1):
        with pytest.raises(package.CompileError, match=rf"test_torch.py:{line + offset}: error"):
            package.compile(module, inputs=torch.ones(3))
    with pytest.raises(package.Error, match=rf"test_torch.py:{line + 3}:.*out of range"):
        package.compile(indexing, inputs=torch.tensor([1, 2])).load()([1, 4])


def test_inputs_with_one_example_stay_apart(package, torch):
    x = torch.randn(3)
    module = wrap(torch, lambda self, a, b, c: a - 2 * b + 4 * c + self.offset, offset=x)
    given = torch.randn(3, 3).unbind()
    compiled = package.compile(module, inputs={"c": x[:], "b": x, "a": x}).load()
    assert_same([compiled(*given)], [module(*given)])
    for examples in [(given[0], given[0], given[1]), (x, *given[1:])]:
        with pytest.raises(package.CompileError, match="a clone of each example"):
            package.compile(torch.export.export(module, examples))


def test_names_and_constant_results(package, torch):
    def forward(self, X, x, input, *more, **named):
        X.add_(1)
        return {"x": x + 1, "x_": input["A"] + 2, "none": None, "add": more[0] * named["Z"], "count": 3, "rate": 0.5}

    module, inputs = wrap(torch, forward), (torch.ones(1), torch.ones(1), {"A": torch.ones(1)}, torch.ones(1))
    compiled = package.compile(torch.export.export(module, inputs, {"Z": torch.ones(1)})).load()
    assert [port.name for port in compiled.main.inputs] == ["X", "x", "input_A", "more_0", "Z"]
    results = {name: value.item() for name, value in dict(compiled([1], [2], [3], [4], [5])).items()}
    assert results == {"x__": 3, "x_": 5, "add": 20, "count": 3, "rate": 0.5, "X_updated": 2}


def test_each_function_has_its_own_bounds(package, torch):
    module = wrap(torch, lambda self, x: x + 1 if x.shape[0] <= 8 else x - 1)

    def export(size, **bounds):
        return torch.export.export(module, (torch.ones(size),), dynamic_shapes=[[torch.export.Dim("batch", **bounds)]])

    programs = {"small": export(4, min=2, max=8), "large": export(20, min=9, max=99)}
    compiled = package.compile(programs, sizes={"batch": [0, 50]}).load()
    for name, size in [("small", 2), ("small", 8), ("large", 9), ("large", 50)]:
        assert_same([compiled[name](torch.ones(size))], [module(torch.ones(size))])
    for name, size, why in [("small", 1, ">= 2"), ("small", 9, "<= 8"), ("large", 8, ">= 9"), ("large", 51, "large")]:
        with pytest.raises(package.Error, match=why):
            compiled[name](torch.ones(size))


BRANCHES = {
    "even": lambda h, w: h % 2 == 0,
    "related": lambda h, w: h > w,
    "ratio": lambda h, w: h / w > 1.5,
    "quotient": lambda h, w: (w - h) // 2 == -2,
    "several": lambda h, w: h > 1,
    "single": lambda h, w: w == 1,
}


@pytest.mark.parametrize(
    ("branch", "route"),
    [*((branch, "module") for branch in BRANCHES), ("even", "program"), ("related", "file"), ("even", "deferred file")],
)
def test_a_call_that_takes_another_branch_fails(package, torch, branch, route):
    def forward(self, x):
        y = x.t().contiguous()
        return y + 1 if BRANCHES[branch](*x.shape) else y - 1

    source = module = wrap(torch, forward)
    options = {"inputs": torch.ones(6, 3), "dynamic_shapes": [["h", "w"]]}
    if route != "module":
        deferred = {"prefer_deferred_runtime_asserts_over_guards": "deferred" in route}
        shapes, options = [[torch.export.Dim.DYNAMIC] * 2], {}
        source = torch.export.export(module, (torch.ones(6, 3),), dynamic_shapes=shapes, **deferred)
    if "file" in route:
        torch.export.save(source, file := io.BytesIO())
        source = torch.export.load(file)
    compiled = package.compile(source, **options).load()
    least = 1 if route == "module" else 2
    for x in (torch.randn(h, w) for h in range(least, 8) for w in range(least, 6)):
        if BRANCHES[branch](*x.shape) == BRANCHES[branch](6, 3):
            assert_same([compiled(x)], [module(x)])
        else:
            with pytest.raises(package.Error, match="exported only for sizes with"):
                compiled(x)


def test_derived_sizes_are_checked(package, torch):
    module, half = wrap(torch, lambda self, x, y: x.view(-1, 2).sum() + y[1:] * x), torch.export.Dim("half", max=9)
    inputs, shapes = (torch.ones(6), torch.ones(7)), [[2 * half], [2 * half + 1]]
    compiled = package.compile(module, inputs=inputs, dynamic_shapes=shapes).load()
    assert_same([compiled(torch.ones(2), torch.ones(3))], [module(torch.ones(2), torch.ones(3))])
    for sizes in [(3, 4), (4, 2), (20, 21)]:
        with pytest.raises(package.Error, match="exported only for sizes with"):
            compiled(*map(torch.ones, sizes))


def test_operators_work_at_size_one(package, torch):
    layers = torch.nn.Conv2d(3, 4, 3, 2), torch.nn.BatchNorm2d(4), torch.nn.MaxPool2d(2), torch.nn.Flatten()
    module, shapes = torch.nn.Sequential(*layers).eval(), [dict.fromkeys([0, 2, 3], torch.export.Dim.DYNAMIC)]
    example = (torch.ones(2, 3, 16, 16),)
    program = torch.export.export(module, example, dynamic_shapes=shapes)
    for artifact in (package.compile(program), package.compile(module, inputs=example, dynamic_shapes=shapes)):
        for x in (torch.randn(1, 3, 5, 5), torch.randn(3, 3, 20, 6)):
            assert_same([artifact.load()(x)], [module(x)])


def test_a_recurrence_works_at_size_one(package, torch):
    module = wrap(torch, lambda self, **named: self.lstm(named["x"])[0], lstm=torch.nn.LSTM(2, 2))
    inputs, shapes = {"x": torch.ones(3, 2, 2)}, {"x": ["length", "batch", None]}
    compiled, x = package.compile(module, inputs=inputs, dynamic_shapes=shapes).load(), torch.randn(1, 1, 2)
    assert compiled.main.inputs[0].size_names == ("length", "batch", "")
    assert_same([compiled(x=x)], [module(x=x)])


@pytest.mark.parametrize("kind", ["BatchNorm1d", "InstanceNorm1d"])
def test_norms_in_training_mode(package, torch, jit, kind):
    def forward(self, x):
        return self.norm(x), self.norm.running_mean + self.norm.running_var

    module = wrap(torch, forward, norm=getattr(torch.nn, kind)(3, affine=True, track_running_stats=True)).train()
    compiled = package.compile(module, inputs=torch.ones(2, 3, 4), dynamic_shapes=[{0: "batch"}]).load()
    jitted = jit(other := copy.deepcopy(module))
    for x in (torch.randn(2, 3, 4) + 5, torch.randn(5, 3, 4) * 2):
        expected = module(x)
        assert_same(compiled(x), expected)
        assert_same([*jitted(x), *other.buffers()], [*expected, *module.buffers()])


def test_dropout_in_attention_is_refused(package, torch):
    with pytest.raises(package.CompileError, match=re.escape(".eval()")):
        package.compile(torch.nn.TransformerEncoderLayer(4, 2, 4), inputs=torch.ones(2, 1, 4))


def test_state_that_shares_memory_is_refused(package, torch):
    whole, x = torch.zeros(4), (torch.ones(4),)
    both = wrap(torch, lambda self, x: self.whole.add_(x)[:2] + self.part, whole=whole, part=whole[:2])
    writer = wrap(torch, lambda self, x: self.whole.add_(x) * 2, whole=whole)
    reader = wrap(torch, lambda self, x: self.part + x[:2], part=whole[:2])
    for modules in ({"both": both}, {"write": writer, "read": reader}):
        with pytest.raises(package.CompileError, match="shares its memory"):
            package.compile({name: torch.export.export(module, x) for name, module in modules.items()})


def test_mistakes_are_explained(package, torch):
    with pytest.raises(package.Error, match=re.escape("pass Path('model.bin')")):
        package.compile("model.bin")
    module = wrap(torch, lambda self, x, y: x + y)
    compiled = package.compile(module, inputs=(torch.ones(1), torch.ones(1))).load()
    for arguments in ([{"x": [1], "y": [1]}], [{"x": [1]}, [1]]):
        with pytest.raises(package.Error, match=re.escape("**")):
            compiled(*arguments)


@pytest.mark.parametrize("freeze", [False, True])
def test_the_back_end(package, torch, jit, freeze):
    def forward(self, x):
        x.mul_(2)
        return self.layer(x).relu().reshape(x.shape[0] * 2, -1)

    module = wrap(torch, forward, layer=torch.nn.Linear(4, 6))
    compiled = jit(module, freeze=freeze)
    for rows in (2, 3, 7):
        x = torch.randn(rows, 4)
        own = x.clone()
        result = compiled(x)
        assert_close(result.detach().numpy(), module(own).detach().numpy())
        assert torch.equal(x, own)
        with torch.no_grad():
            module.layer.bias += rows == 3
    with pytest.raises(package.Error, match="no gradients"):
        result.sum().backward()


def test_the_back_end_keeps_views(torch, jit):
    weight = torch.nn.Parameter(torch.randn(3))

    def function(x):
        y, z, top = x * weight, x.t() + 1, x.topk(2)
        row, flat, (left, right), same, twin = y[0], x.view(x.size(0) * 3), y.split(2, 1), y.add_(1), y.clone()
        line, best = z.t().view(-1), top.values[0]
        torch._dynamo.graph_break()
        for view in (row, flat, same, line, best):
            view.mul_(3)
        return x, y, z, left, right, twin, top.values

    compiled = jit(function)
    for x in (torch.randn(2, 3), torch.randn(4, 3)):
        own = x.clone()
        assert_same([*compiled(x), x], [*function(own), own])


def test_the_back_end_updates_in_place_once(torch, jit):
    def function(x):
        x *= 3
        into = torch.zeros(2), torch.zeros(2, dtype=torch.int64)
        values, _ = torch.max(x, 1, out=into)
        return x, x.view(-1).add_(1), values, into[0].add_(1)

    x = torch.randn(2, 2)
    assert_same(jit(function)(x.clone()), function(x))


def test_the_back_end_updates_arguments_that_overlap(torch, jit):
    def function(a, b):
        return a.add_(1) * b

    compiled, x, own = jit(function), torch.ones(4), torch.ones(4)
    for start in (2, 1):
        assert_same([compiled(x[:2], x[start : start + 2]), x], [function(own[:2], own[start : start + 2]), own])
    jit(lambda x: x.view(2, 2))(x).add_(1)
    assert_same([x], [own + 1])


def test_the_back_end_refuses_updates_that_it_would_lose(package, torch, jit):
    def transpose(x):
        y = x + 1
        return y[0], y.t_()

    with pytest.raises(Exception, match="t_ on a tensor that has views"):
        jit(transpose)(torch.ones(2, 2))
    weight = torch.nn.Parameter(torch.ones(4))
    with torch.no_grad(), pytest.raises(package.Error, match="mutated"):
        jit(lambda x: weight.add_(x) * 2, freeze=True)(torch.ones(4))


def test_the_back_end_returns_numbers(torch, jit):
    def function(x, count):
        return x[:count].sum(), count + 1, x.shape[0] * 2, x.shape[0] / 4, x.shape

    compiled = jit(function)
    for size, count in [(5, 2), (5, 3), (7, 4)]:
        results, expected = compiled(torch.ones(size), count), function(torch.ones(size), count)
        assert results == expected
        assert list(map(type, results)) == list(map(type, expected))


def test_freezing_in_inference_mode(torch, jit):
    with torch.inference_mode():
        module, x = torch.nn.Linear(2, 2), torch.randn(2)
        compiled = jit(module, freeze=True)
        for _ in range(2):
            assert_same([compiled(x)], [module(x)])
            module.bias += 1


def test_functions_of_old_weights_are_freed(package, torch, jit, monkeypatch):
    loaded, load = weakref.WeakSet(), package.Artifact.load

    def watch(artifact, **options):
        loaded.add((module := load(artifact, **options)).main)
        return module

    monkeypatch.setattr(package.Artifact, "load", watch)
    module, x = torch.nn.Linear(2, 2), torch.randn(2)
    compiled = jit(module, freeze=True)
    with torch.no_grad():
        for step in range(4):
            module.bias = torch.nn.Parameter(module.bias + 1) if step % 2 else module.bias.add_(1)
            assert_same([compiled(x)], [module(x)])
    gc.collect()
    assert len(loaded) == 1
