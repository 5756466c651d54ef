"""Lays out the benchmark's results as Markdown tables, aligned so that they also read as text."""

from __future__ import annotations

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cases import CASES

METRICS = {
    "run_ms": "time of a call, ms",
    "first_result_ms": "time to the first result, ms",
    "run_mb": "peak memory of a run, MiB",
    "compile_s": "compile time, s",
    "compile_mb": "peak memory of a compile, MiB",
}
TITLES = {
    "matmul": "Matrix products",
    "kernel": "Other ops",
    "vulkan": "Vulkan (lavapipe's times are not a GPU's)",
    "model": "Models",
}


@dataclass
class Result:
    """`threads` is 0 for a compile. A result with a `failure` has no figures."""

    case: str
    engine: str
    threads: int
    figures: dict[str, float] = field(default_factory=dict)
    failure: str = ""


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    return "\n".join(
        "| " + " | ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) + " |"
        for row in [rows[0], rule, *rows[1:]]
    )


def comparison(results: Sequence[Result], metric: str) -> str:
    """A row for each case and a column for each engine. A peer's cell ends with its figure over Sluice's."""
    values = {(result.case, result.engine): result.figures[metric] for result in results if metric in result.figures}
    cases, peers = dict.fromkeys(case for case, _ in values), dict.fromkeys(e for _, e in values if e != "sluice")
    ratios = {key: value / values[key[0], "sluice"] for key, value in values.items() if (key[0], "sluice") in values}

    def cell(case: str, engine: str) -> str:
        if (case, engine) not in values:
            return "-"
        ratio = f" ({ratios[case, engine]:.2f}x)" if engine != "sluice" and (case, engine) in ratios else ""
        return number(values[case, engine]) + ratio

    def mean(peer: str) -> str:
        # A second form of a model would count that model twice.
        found = [ratio for (case, e), ratio in ratios.items() if e == peer and not CASES[case].static_form]
        return f"{statistics.geometric_mean(found):.2f}x" if found else "-"

    rows = [["case", "sluice", *peers], *([case, *(cell(case, e) for e in ["sluice", *peers])] for case in cases)]
    if len(cases) > 1 and peers:
        rows.append(["geometric mean", "", *map(mean, peers)])
    return table(rows)


def dynamic_forms(results: Sequence[Result]) -> Iterator[str]:
    times = {r.case: r.figures["run_ms"] for r in results if r.engine == "sluice" and not r.failure}
    for case, time in times.items():
        if (static := CASES[case].static_form) in times:
            yield f"Sluice runs {case} at {times[static] / time:.2f}x the speed of {static}."


def sections(results: Sequence[Result]) -> Iterator[str]:
    for group, title in TITLES.items():
        for threads in sorted({result.threads for result in results}, key=lambda count: (count == 0, count)):
            chosen = [r for r in results if CASES[r.case].group == group and r.threads == threads]
            where = f" on {threads} thread{'s' * (threads > 1)}" if threads else ""
            for metric in METRICS if group == "model" else ["run_ms"]:
                if any(metric in result.figures for result in chosen):
                    yield f"### {title}{where}: {METRICS[metric]}\n\n{comparison(chosen, metric)}"
                    yield from dynamic_forms(chosen) if metric == "run_ms" else []


def markdown(machine: dict[str, str], results: Sequence[Result]) -> str:
    head = "\n".join(f"- {name}: {value}" for name, value in machine.items())
    legend = "A ratio is the peer's figure over Sluice's: above 1, Sluice is ahead."
    failures = "\n".join(f"- {r.engine} failed on {r.case}: {r.failure}" for r in results if r.failure)
    return "\n\n".join(filter(None, [head, legend, *sections(results), failures]))
