"""Each op of the input dialects is right on every target, or is refused; and docs/models/ops.md says which.

`PYTHONPATH=test/e2e python -m ops.test_op_table` writes that page's table anew.
A unit test compares it with MLIR's registry.
"""

from __future__ import annotations

import itertools
import re

import pytest
from op_cases import CASES, REFUSALS
from support import FULL, ROOT, sample, seeds
from support.programs import check_all
from support.upstream import UpstreamError, compute_expected, to_llvm

PAGE = ROOT / "docs" / "models" / "ops.md"
# The VM compiles fastest, so it runs every case even where the others take a sample.
SAMPLES = {"cpu": 60, "vm": len(CASES), "vulkan": 30, "cuda": 15}
PARTS = 24 if FULL else 3
ORDER = ["i1", "i4", "i8", "i16", "i32", "i48", "i64", "ui8", "ui16", "ui32", "ui64", "index"]
ORDER += ["f16", "bf16", "f32", "f64", "quantized"]


def trials(turn: int) -> list:
    """Each case with each of its types in a full run, and otherwise with one. The forms take turns."""
    return [
        (case, element, case.forms[(number + place + turn) % len(case.forms)], turn)
        for number, case in enumerate(CASES)
        for place, element in enumerate(case.elements)
        if FULL or place == (number // 3 + turn) % len(case.elements)
    ]


@pytest.mark.targets(*SAMPLES)
@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("seed", seeds(1, 1))
def test_ops(sluice, target, seed, part):
    chosen = sample(trials(seed + list(SAMPLES).index(target)), SAMPLES[target])
    programs = [case.program(*choice) for case, *choice in chosen[part::PARTS]]
    compute_expected(sluice, programs)
    check_all(sluice, programs)


def test_each_case_has_the_ops_that_it_names():
    for case in CASES:
        text = case.program(case.elements[0], case.forms[0]).text
        assert set(case.ops) <= set(re.findall(r"[\w.]+", text))


@pytest.mark.parametrize("refusal", sample(REFUSALS, 4), ids=lambda refusal: refusal.op)
def test_only_what_upstream_cannot_lower_is_refused(sluice, refusal):
    assert f"'{refusal.op}' is not supported: {refusal.reason}" in sluice.refuse(refusal.text)
    with pytest.raises(UpstreamError):
        to_llvm(refusal.text)


def table() -> str:
    rows = {refusal.op: f"Refused: {refusal.reason} | " for refusal in REFUSALS}
    for op in {op for case in CASES for op in case.ops}:
        cases = [case for case in CASES if op in case.ops]
        elements = sorted({element for case in cases for element in case.elements}, key=ORDER.index)
        rows[op] = f"{' '.join(elements)} | {', '.join(sorted({case.reference for case in cases}))} "
    return "\n".join(
        f"## {dialect}\n\n| Op | Tested with | Reference |\n|---|---|---|\n"
        + "".join(f"| `{op}` | {rows[op]}|\n" for op in ops)
        for dialect, ops in itertools.groupby(sorted(rows), lambda op: op.split(".")[0])
    )


def page() -> str:
    return PAGE.read_text().split("## arith\n")[0] + table()


def test_the_page_is_current():
    assert PAGE.read_text() == page(), "run `PYTHONPATH=test/e2e python -m ops.test_op_table`"


if __name__ == "__main__":
    PAGE.write_text(page())
