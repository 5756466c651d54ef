"""Compiles PyTorch modules, and compares with PyTorch itself, which the benchmark's environment provides."""

from __future__ import annotations

import copy
import importlib
import inspect
import os
import sys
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
    line = inspect.currentframe().f_lineno
    unsupported = wrap(torch, lambda self, x: torch.special.bessel_j0(x))
    branching = wrap(torch, lambda self, x: x if x.sum() > 0 else -x)
    indexing = wrap(torch, lambda self, x: self.table(x), table=torch.nn.Embedding(4, 2))
    for offset, module in enumerate([unsupported, branching], 1):
        with pytest.raises(package.CompileError, match=rf"test_torch.py:{line + offset}: error"):
            package.compile(module, inputs=torch.ones(3))
    with pytest.raises(package.Error, match=rf"test_torch.py:{line + 3}:.*out of range"):
        package.compile(indexing, inputs=torch.tensor([1, 2])).load()([1, 4])


def test_a_call_outside_the_exported_range_fails(package, torch):
    module = wrap(torch, lambda self, x: x + 1 if len(x) <= 8 else x)
    program = torch.export.export(module, (torch.ones(4),), dynamic_shapes=[{0: torch.export.Dim("n", max=8)}])
    compiled = package.compile(program).load()
    assert_close(compiled(torch.ones(8)), np.full(8, 2.0))
    with pytest.raises(package.Error, match="too large"):
        compiled(torch.ones(9))


@pytest.mark.parametrize("freeze", [False, True])
def test_the_back_end(package, torch, freeze):
    def forward(self, x):
        x.mul_(2)
        return self.layer(x).relu().reshape(x.shape[0] * 2, -1)

    torch.compiler.reset()
    module = wrap(torch, forward, layer=torch.nn.Linear(4, 6))
    backend = importlib.import_module(f"{package.__name__}._backend").compile_graph
    compiled = torch.compile(module, backend=backend, options={"freeze": freeze})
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
