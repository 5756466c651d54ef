"""The benchmark's ratios point the right way, and a wrong result never counts."""

import numpy as np
import pytest
from support import ROOT


@pytest.fixture(autouse=True)
def bench_modules(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "test" / "bench")


def test_ratios_are_the_peers_time_over_ours():
    from report import Result, markdown

    times = {"resnet18": (10, 20), "minilm": (5, 40), "minilm-any-length": (10, 1)}
    results = [
        Result(case, engine, 2, {"run_ms": time})
        for case, pair in times.items()
        for engine, time in zip(["sluice", "iree"], pair, strict=True)
    ]
    results += [Result("distilgpt2", "sluice", 2, failure="too bad"), Result("distilgpt2", "iree", 2, {"run_ms": 7})]
    text = " ".join(markdown({"CPU": "Abacus"}, results).split())
    assert "| resnet18 | 10.0 | 20.0 (2.00x) |" in text
    assert "| distilgpt2 | - | 7.00 |" in text
    assert "| geometric mean | | 4.00x |" in text
    assert "minilm-any-length at 0.50x the speed of minilm" in text
    assert "sluice failed on distilgpt2: too bad" in text


@pytest.mark.parametrize("actual", [[1, 100.1], [np.nan, 100], [[1, 100]]], ids=["value", "nan", "shape"])
def test_a_wrong_result_is_a_failure(actual):
    from engines import Failure, check

    check(np.array([1.001, 100]), np.array([1, 100]))
    with pytest.raises(Failure):
        check(np.array(actual), np.array([1, 100]))
