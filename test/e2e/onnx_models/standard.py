"""The operator tests that come with ONNX, for tensors of NumPy's own types."""

from __future__ import annotations

import functools
import os
import pickle
import re
import warnings
from dataclasses import dataclass

import numpy as np
import onnx
from support.data import CACHE

# Their expected results are those of NumPy's generator.
RANDOM = re.compile("bernoulli|training_dropout|random|multinomial")
KEPT = CACHE / f"onnx-{onnx.__version__}-cases.pickle"


@dataclass
class Case:
    name: str
    op: str
    """Empty for a case that spells out an op's function body."""
    model: bytes
    inputs: list
    expected: list


def _collect():
    from onnx.backend.test.case.node import collect_testcases

    for case in collect_testcases(None):
        if not case.model or RANDOM.search(case.name):
            continue
        graph, (inputs, expected) = case.model.graph, case.data_sets[0]
        if not all(isinstance(x, np.ndarray | np.generic) and x.dtype.isbuiltin == 1 for x in [*inputs, *expected]):
            continue
        if any(x.dtype.kind not in "fiub" for x in [*inputs, *expected]):
            continue
        # Models have their axes as constants.
        given = dict(zip((entry.name for entry in graph.input), map(np.asarray, inputs), strict=True))
        graph.initializer.extend(onnx.numpy_helper.from_array(given.pop(n), n) for n in ("axis", "axes") if n in given)
        node = graph.node[-1]
        op = "" if "_expanded" in case.name else f"{node.domain}.{node.op_type}".lstrip(".")
        name = case.name.removeprefix("test_")
        yield name, op, case.model.SerializeToString(), list(given.values()), list(map(np.asarray, expected))


@functools.cache
def cases() -> list[Case]:
    """Making them takes a while, so they are kept."""
    if not KEPT.exists():
        with warnings.catch_warnings(action="ignore"):
            draft = KEPT.with_suffix(f".{os.getpid()}")
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(pickle.dumps(sorted(_collect(), key=lambda fields: fields[0])))
        draft.replace(KEPT)
    return [Case(*fields) for fields in pickle.loads(KEPT.read_bytes())]
