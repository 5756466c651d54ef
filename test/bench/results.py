"""The benchmark's figures, and how Sluice's compare with its peers'."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

# The vector instructions, and the threads: 0 for a compile.
Setting = tuple[str, int]


@dataclass
class Result:
    """A result with a `failure` has no figures."""

    case: str
    engine: str
    isa: str
    threads: int
    figures: dict[str, float] = field(default_factory=dict)
    failure: str = ""


def settings(results: Sequence[Result]) -> list[Setting]:
    """Those that have results: the instruction sets as they come, and compiles last."""
    isas = list(dict.fromkeys(result.isa for result in results))
    found = {(result.isa, result.threads) for result in results}
    return sorted(found, key=lambda setting: (setting[1] == 0, isas.index(setting[0]), setting[1]))


def describe(setting: Setting) -> str:
    isa, threads = setting
    return f"{isa}, {threads} thread{'s' * (threads > 1)}" if threads else isa


def figures(results: Sequence[Result], setting: Setting, metric: str) -> dict[tuple[str, str], float]:
    """By case and engine."""
    return {
        (result.case, result.engine): result.figures[metric]
        for result in results
        if (result.isa, result.threads) == setting and metric in result.figures
    }


def leads(results: Sequence[Result], setting: Setting, metric: str, peers: Collection[str]) -> dict[str, float]:
    """For each case, the best of these peers' figures over Sluice's: above 1, Sluice is ahead."""
    values = figures(results, setting, metric)
    return {
        case: min(theirs) / ours
        for (case, engine), ours in values.items()
        if engine == "sluice" and (theirs := [values[case, peer] for peer in peers if (case, peer) in values])
    }
