"""What the Vulkan driver asks of the device, as a stand-in for Vulkan's loader counts it."""

import json
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from support import Function, floats

pytestmark = pytest.mark.targets("vulkan")


@pytest.fixture(scope="module")
def counter(tmp_path_factory) -> Path:
    folder, source = tmp_path_factory.mktemp("loader"), Path(__file__).parent / "support" / "vulkan_counter.c"
    subprocess.run(["clang-22", source, "-shared", "-fPIC", "-o", folder / "libvulkan.so.1"], check=True)
    return folder


@pytest.fixture
def count(sluice, counter, monkeypatch):
    """Counts for one call, or for a benchmark's many. Transfers are commands, as on a discrete GPU."""
    loader = subprocess.check_output(["clang-22", "-print-file-name=libvulkan.so.1"], text=True).strip()
    monkeypatch.setenv("REAL_LOADER", loader)

    def run(artifact, inputs, repeat=False) -> dict[str, int]:
        monkeypatch.setenv("LD_LIBRARY_PATH", str(counter))
        monkeypatch.setenv("SLUICE_VULKAN_STAGING", "1")
        flags = ["--benchmark", "--seconds=0", "--format=json"] if repeat else []
        for array in inputs:
            np.save(path := sluice.path("argument", ".npy"), array)
            flags.append(f"--input={path}")
        output = sluice.path("result", ".npy")
        done = sluice.tool("sluice-run", artifact.path, "--device=vulkan", f"--output={output}", *flags)
        counts = {name: int(number) for name, number in re.findall(r"calls of (\w+): (\d+)", done.stderr)}
        return counts | {"calls": json.loads(done.stdout)["runs"] + 1 if repeat else 1}

    return run


def layers(rng, depth: int, dynamic):
    """Products with one weight, so that each layer is a dispatch."""
    f = Function()
    value, weight = f.argument(floats(rng, 6, 40), dynamic), f.constant(floats(rng, 40, 40))
    for _ in range(depth):
        value = f.named("linalg.matmul", [value, weight], f.filled([f.size(value, 0), 40]))
    return f, value


@pytest.mark.parametrize("dynamic", [[], [0]])
def test_calls_of_one_shape_share_their_commands_and_memory(sluice, rng, count, dynamic):
    f, value = layers(rng, 5, dynamic)
    artifact = sluice.compile(f.text(value))
    one, many = count(artifact, f.inputs), count(artifact, f.inputs, repeat=True)
    assert many["calls"] >= 6
    # The weight is copied on loading. A call copies its input and its result, and nothing between them.
    assert (one["CmdCopyBuffer"], one["QueueSubmit"], one["BeginCommandBuffer"]) == (3, 2, 2)
    assert many["QueueSubmit"] == 1 + many["calls"]
    assert [many[name] for name in ("BeginCommandBuffer", "AllocateMemory")] == [2, one["AllocateMemory"]]


def test_the_host_waits_only_for_a_value_that_it_needs(sluice, rng, count):
    text = """
    func.func @main(%x: tensor<64xf32>, %counts: tensor<64xi32>) -> tensor<?xf32> {
      %zero = arith.constant dense<0> : tensor<i32>
      %sum = linalg.reduce { arith.addi } ins(%counts : tensor<64xi32>) outs(%zero : tensor<i32>) dimensions = [0]
      %count = tensor.extract %sum[] : tensor<i32>
      %size = arith.index_cast %count : i32 to index
      %part = tensor.extract_slice %x[0] [%size] [1] : tensor<64xf32> to tensor<?xf32>
      %result = arith.negf %part : tensor<?xf32>
      return %result : tensor<?xf32>
    }"""
    x, counts = floats(rng, 64), (np.arange(64) < 9).astype(np.int32)
    artifact = sluice.check(text, [x, counts], [-x[:9]])
    one, many = count(artifact, [x, counts]), count(artifact, [x, counts], repeat=True)
    assert many["QueueSubmit"] - one["QueueSubmit"] == 2 * (many["calls"] - 1)
