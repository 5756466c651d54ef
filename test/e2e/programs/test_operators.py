"""PyTorch's and ONNX's operators, as torch-mlir exports them, give those frameworks' results."""

import json
import lzma

import numpy as np
import pytest
from support import ROOT, batches, cuda, sample
from support.programs import Program, check_all
from support.upstream import compute_expected

OPERATORS = {
    f"{path.name.split('.')[0]}-{name}": operator
    for path in sorted((ROOT / "test" / "operators").glob("*.json.xz"))
    for name, operator in json.loads(lzma.decompress(path.read_bytes())).items()
}

# What each of these is refused for.
REFUSED = {"torch-fourier": "complex"}

# torch-mlir rounds a constant of the first, and loses the sign of the second. Upstream's loops are their reference.
MISEXPORTED = ["torch-gelus", "torch-unsigned-tosa"]


def load(name: str) -> Program:
    inputs, expected = (
        [np.frombuffer(bytes.fromhex(each["bytes"]), each["type"]).reshape(each["shape"]) for each in arrays]
        for arrays in (OPERATORS[name]["in"], OPERATORS[name]["out"])
    )
    return Program(name, OPERATORS[name]["text"], inputs, None if name in MISEXPORTED else expected, 1e-4, 1e-5)


@pytest.mark.targets("cpu", "vm", "vulkan", *cuda.IF_THOROUGH)
@pytest.mark.parametrize("names", batches(sample(sorted(OPERATORS.keys() - REFUSED), 10), 25), ids=lambda all_: all_[0])
def test_operators(sluice, names):
    programs = [load(name) for name in names]
    compute_expected(sluice, programs)
    check_all(sluice, programs)


@pytest.mark.parametrize("name", REFUSED)
def test_refused_operator(sluice, name):
    assert REFUSED[name] in sluice.refuse(OPERATORS[name]["text"])
