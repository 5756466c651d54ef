"""The speeds that Sluice is held to, and whether a run's figures reach them."""

from __future__ import annotations

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cases import CASES, IREE
from results import Result, Setting, figures, leads, settings


@dataclass(frozen=True)
class Goal:
    """Sluice's lead over the best of `peers` must be `each` on each case, and `mean` as a geometric mean.

    Without peers, a case is set against its static form.
    """

    title: str
    cases: tuple[str, ...]
    peers: tuple[str, ...]
    each: float
    mean: float = 0
    metric: str = "run_ms"


def names(group: str, models: bool = False) -> tuple[str, ...]:
    """A second form of a model would count that model twice."""
    return tuple(
        case.name
        for case in CASES.values()
        if case.group == group and bool(case.model) == models and case.element == "float32" and not case.static_form
    )


MODELS, ORT = names("model", models=True), ("onnxruntime",)
GOALS = [
    Goal("f32 matmul, to the faster of OpenBLAS and PyTorch", names("matmul"), ("openblas", "pytorch"), 0.8, 0.95),
    Goal("Other ops, to the faster of PyTorch and IREE", names("kernel"), ("pytorch", *IREE), 1),
    Goal("Models, to ONNX Runtime", MODELS, ORT, 0.95, 1.1),
    Goal("Models, to IREE at its best", MODELS, IREE, 0.95, 1.5),
    Goal("MiniLM at any length, to its static form", ("minilm-any-length",), (), 0.85),
    Goal("Compile time, to iree-compile", MODELS, IREE, 3, metric="compile_s"),
    Goal("Peak memory of a compile, to iree-compile", MODELS, IREE, 1, metric="compile_mb"),
    Goal("Peak memory of a run, to ONNX Runtime", MODELS, ORT, 1, metric="run_mb"),
    Goal("ResNet-18's first result, to ONNX Runtime", ("resnet18",), ORT, 2, metric="first_result_ms"),
    Goal("The VM, to IREE's VMVX", names("vm"), ("iree-vmvx", "iree-vmvx-tuned"), 1),
    Goal("The VM on models, to the CPU target", names("vm", models=True), ("sluice-cpu",), 1 / 20),
    Goal("Vulkan, to IREE on the same device", names("vulkan"), ("iree-vulkan", "iree-vulkan-resident"), 1),
]


@dataclass
class Verdict:
    goal: Goal
    setting: Setting
    leads: dict[str, float]

    @property
    def mean(self) -> float:
        return statistics.geometric_mean(self.leads.values())

    @property
    def short(self) -> list[str]:
        return [case for case, lead in self.leads.items() if lead < self.goal.each]

    @property
    def outcome(self) -> str:
        """A goal is met only if every case has figures, which one that Sluice failed on has not."""
        if self.short:
            return "MISSED: " + ", ".join(self.short)
        if len(self.leads) < len(self.goal.cases):
            return f"open: {len(self.leads)} of {len(self.goal.cases)} cases"
        return "met" if self.mean >= self.goal.mean else "MISSED: the mean"


def judge(results: Sequence[Result]) -> Iterator[Verdict]:
    """Each goal in each setting that has figures for it."""
    for goal in GOALS:
        for setting in settings(results):
            found = leads(results, setting, goal.metric, goal.peers)
            if not goal.peers:
                times = figures(results, setting, goal.metric)
                pairs = {case: ((CASES[case].static_form, "sluice"), (case, "sluice")) for case in goal.cases}
                found = {case: times[a] / times[b] for case, (a, b) in pairs.items() if a in times and b in times}
            if found := {case: found[case] for case in goal.cases if case in found}:
                yield Verdict(goal, setting, found)
