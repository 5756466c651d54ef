"""Draws Sluice's lead over the fastest peer of each case on the CPU, as SVG."""

from __future__ import annotations

import math
from collections.abc import Sequence
from xml.sax.saxutils import escape

from cases import CASES, GROUPS
from results import Result, describe, leads, settings

WIDTH, LEFT, RIGHT, TOP, ROW = 860, 250, 830, 84, 20
COLORS = ["#7fb2e0", "#1f5fa8", "#f2b880", "#c4570c", "#9ccc9c", "#2e7d32"]


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>'


def svg(machine: dict[str, str], results: Sequence[Result]) -> str:
    results = [result for result in results if GROUPS[CASES[result.case].group].target == "cpu"]
    peers = {result.engine for result in results} - {"sluice"}
    series = {setting: found for setting in settings(results) if (found := leads(results, setting, "run_ms", peers))}
    colors = {setting: COLORS[number % len(COLORS)] for number, setting in enumerate(series)}
    # The axis is logarithmic, and runs between powers of two.
    powers = [math.log2(lead) for found in series.values() for lead in found.values()]
    low, high = math.floor(min([-1, *powers])), math.ceil(max([1, *powers]))

    def place(lead: float) -> float:
        return LEFT + (RIGHT - LEFT) * (math.log2(lead) - low) / (high - low)

    marks, y = [], TOP
    for name, group in GROUPS.items():
        cases = [c.name for c in CASES.values() if c.group == name and any(c.name in s for s in series.values())]
        if cases:
            marks.append(text(16, (y := y + ROW) + 4, group.title, 'font-weight="bold"'))
        for case in cases:
            marks.append(text(28, (y := y + ROW) + 4, case))
            for number, (setting, found) in enumerate(series.items()):
                if case in found:
                    (start, end), thickness = sorted([place(1), place(found[case])]), (ROW - 4) / len(series)
                    box = f'x="{start:.1f}" y="{y - 8 + number * thickness:.1f}" width="{max(end - start, 1):.1f}"'
                    hint = f"<title>{escape(f'{case}, {describe(setting)}')}: {found[case]:.2f}x</title>"
                    marks.append(f'<rect {box} height="{thickness:.1f}" fill="{colors[setting]}">{hint}</rect>')

    height = y + ROW + 8
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
        'font-family="sans-serif" font-size="12" fill="#222">',
        f'<rect width="{WIDTH}" height="{height}" fill="white"/>',
        text(16, 24, "Sluice's speed over that of the fastest peer", 'font-size="16" font-weight="bold"'),
        text(16, 42, machine.get("CPU", ""), 'fill="#666"'),
    ]
    for number, (setting, color) in enumerate(colors.items()):
        x = 16 + 150 * number
        parts += [f'<rect x="{x}" y="53" width="12" height="12" fill="{color}"/>', text(x + 17, 63, describe(setting))]
    for lead in (step * 2.0**power for power in range(low, high + 1) for step in (1, 1.5) if power < high or step == 1):
        stroke = "#222" if lead == 1 else "#ddd"
        parts.append(f'<path d="M{place(lead):.1f} {TOP + 8}V{y + ROW / 2}" stroke="{stroke}"/>')
        parts.append(text(place(lead), TOP + 2, f"{lead:.3g}x", 'text-anchor="middle"'))
    return "\n".join([*parts, *marks, "</svg>\n"])
