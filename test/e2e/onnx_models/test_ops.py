"""Each ONNX op is right on every target, or is refused by name; and docs/models/ops.md says which.

`PYTHONPATH=test/e2e python -m onnx_models.test_ops` writes that page's table anew.
"""

from __future__ import annotations

import zlib
from collections import defaultdict

import numpy as np
import onnx
import pytest
from support import FULL, ROOT, sample

from . import standard
from .cases import CASES
from .models import check, save
from .test_random import OPS as RANDOM_OPS

PAGE = ROOT / "docs" / "models" / "ops.md"
# One case in so many, in a quick run and in a full one.
SHARES = {"cpu": (60, 1), "vm": (90, 4), "vulkan": (250, 12), "cuda": (500, 40)}
PARTS = 16 if FULL else 1
# By the start of their names, the cases of supported ops that are refused.
REFUSED = {
    "affine_grid_3d_align_corners": "If cannot be compiled",
    "averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True": "AveragePool cannot be compiled",
    "scan_sum": "Scan cannot be compiled",
}
UNSUPPORTED = ("ai.onnx.ml.", "ai.onnx.preview.training.", "DequantizePacked", "ImageDecoder", "TfIdfVectorizer")


def choose(share, part=0, parts=1):
    return [case for case in standard.cases() if zlib.crc32(case.name.encode()) % share == 0][part::parts]


def run(sluice, case, model):
    path = save(sluice, model)
    print(case.name)
    if case.op.startswith(UNSUPPORTED):
        assert f"does not support these ops of the model: {case.op}" in sluice.refuse(path)
    elif refusal := next((why for start, why in REFUSED.items() if case.name.startswith(start)), None):
        assert refusal in sluice.refuse(path)
    else:
        rtol = 1e-2 if any(x.dtype == np.float16 for x in case.inputs + case.expected) else 1e-3
        sluice.compile(path).check(case.inputs, case.expected, rtol=rtol, atol=rtol / 10)


@pytest.mark.targets(*SHARES)
@pytest.mark.parametrize("part", range(PARTS))
def test_the_standards_cases(sluice, target, part):
    for case in choose(SHARES[target][FULL], part, PARTS):
        run(sluice, case, case.model)


@pytest.mark.targets("vm")
def test_the_standards_cases_with_a_symbolic_size(sluice):
    for case in choose(7 if FULL else 70):
        model = onnx.load_from_string(case.model)
        if case.op and case.inputs and case.inputs[0].ndim > 1 and model.graph.input[0].type.HasField("tensor_type"):
            model.graph.input[0].type.tensor_type.shape.dim[0].dim_param = "batch"
            run(sluice, case, model)


@pytest.mark.targets("cpu", "vm", "vulkan")
@pytest.mark.parametrize("name", sample(list(CASES), 5))
def test_beside_onnx_runtime(sluice, name):
    model, calls, tolerance = CASES[name]
    check(sluice, model, *calls, tolerance=tolerance)


def get_ops(nodes):
    for node in nodes:
        if node.domain != "local":
            yield f"{node.domain}.{node.op_type}".lstrip(".")
        for attribute in node.attribute:
            yield from get_ops(attribute.g.node)


def table() -> str:
    types, references = defaultdict(set), defaultdict(set)
    for case in standard.cases():
        if case.op and not case.name.startswith(tuple(REFUSED)):
            types[case.op] |= {x.dtype.name for x in case.inputs[:1] or case.expected[:1]}
            references[case.op].add("ONNX")
    for model, calls, _ in CASES.values():
        for op in get_ops(model.graph.node):
            if "ONNX" not in references[op]:
                types[op].add(calls[0][0].dtype.name)
            references[op].add("ONNX Runtime")
    for op in RANDOM_OPS:
        types[op].add("float32")
        references[op].add("its distribution")
    rows = {
        op: "Refused | " if op.startswith(UNSUPPORTED) else f"{' '.join(sorted(types[op]))} | {', '.join(sorted(by))} "
        for op, by in references.items()
    }
    return "| ONNX op | Tested with | Reference |\n|---|---|---|\n" + "".join(
        f"| {op} | {rows[op]}|\n" for op in sorted(rows)
    )


def page() -> str:
    before, rest = PAGE.read_text().split("| ONNX op |")
    return before + table() + "\n" + rest.split("\n\n", 1)[1]


def test_the_page_is_current():
    assert PAGE.read_text() == page(), "run `PYTHONPATH=test/e2e python -m onnx_models.test_ops`"


if __name__ == "__main__":
    PAGE.write_text(page())
