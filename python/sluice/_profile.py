"""The time that a call spent in each kernel."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class KernelTime:
    """The time of `count` dispatches of a kernel. `location` is that of the first in the source, or empty."""

    name: str
    location: str
    seconds: float
    count: int = 1


@dataclass(frozen=True, eq=False)
class Profile:
    """One call: what it returned, and its dispatches in the order in which they ran. It prints as a table."""

    result: Any = field(repr=False)
    dispatches: tuple[KernelTime, ...]

    @property
    def seconds(self) -> float:
        """The time of all the dispatches."""
        return sum(dispatch.seconds for dispatch in self.dispatches)

    @property
    def kernels(self) -> tuple[KernelTime, ...]:
        """The total of each kernel, with the slowest first."""
        groups: dict[str, list[KernelTime]] = {}
        for dispatch in self.dispatches:
            groups.setdefault(dispatch.name, []).append(dispatch)
        totals = [
            KernelTime(name, group[0].location, sum(dispatch.seconds for dispatch in group), len(group))
            for name, group in groups.items()
        ]
        return tuple(sorted(totals, key=lambda total: -total.seconds))

    def __str__(self) -> str:
        whole = KernelTime("in all", "", self.seconds, len(self.dispatches))
        rows = [*self.kernels, whole]
        width = max(len(row.name) for row in rows)
        lines = [f"{'ms':>10} {'share':>6} {'dispatches':>10}  {'kernel':{width}}  source"]
        for row in rows:
            share = row.seconds / whole.seconds if whole.seconds else 0
            line = f"{1e3 * row.seconds:10.4f} {share:6.1%} {row.count:10}  {row.name:{width}}  {row.location}"
            # An untrusted artifact's text may hold a terminal's control characters.
            lines.append("".join(letter if letter.isprintable() else "?" for letter in line.rstrip()))
        return "\n".join(lines)
