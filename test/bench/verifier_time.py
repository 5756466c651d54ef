"""Times sluice-verify beside mlir-opt on an empty file, and on plans of growing size."""

import argparse
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def processor_ms(command: list[str], runs: int) -> float:
    """The median processor time, helper processes included: unlike wall time, other work hardly changes it."""
    times = []
    for _ in range(runs):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(command, check=True, stdin=subprocess.DEVNULL, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return 1000 * statistics.median(times)


def declare_plan(steps: int, conditions: int) -> str:
    """A target of distinct steps, spread evenly over the branches of independent conditions."""
    each = steps // (2 * conditions)
    lines = ['include "Sluice/Language.td"', 'def T : Target<"t", [']
    for condition in range(conditions):
        first = ",\n".join(f"Canonicalizer<maxIterations = {condition * each + i + 1}>" for i in range(each))
        second = ",\n".join(["CSE<>", "LowerAffinePass<>"] * (each // 2))
        lines.append(f'If<OptionIsOn<"o{condition}">, [{first}], [Nest<"func.func", [{second}]>]>,')
    options = ", ".join(f'BoolOption<"o{condition}", "A switch">' for condition in range(conditions))
    lines.append(f']> {{ let options = [{options}]; let input = "func.* arith.* affine.* memref.*"; }}')
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tools", type=Path, default=ROOT / "build" / "bin")
    parser.add_argument("--mlir-opt", default="mlir-opt-22")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    verify = str(options.tools / "sluice-verify")
    baseline = processor_ms([options.mlir_opt], options.runs)

    def report(name: str, *arguments: str) -> None:
        time = processor_ms([verify, *arguments], options.runs)
        print(f"| {name} | {time:.0f} | {time / baseline:.1f} |", flush=True)

    print(f"| Work | ms | Against mlir-opt |\n|---|---|---|\n| mlir-opt on an empty file | {baseline:.0f} | 1.0 |")
    report("The built-in targets")
    report("A user's derived target", str(ROOT / "examples" / "target" / "Derived.td"))
    with tempfile.TemporaryDirectory() as folder:
        for steps, conditions in (2500, 20), (5000, 20), (10000, 20), (10000, 5):
            file = Path(folder) / "plan.td"
            file.write_text(declare_plan(steps, conditions))
            report(f"{steps:,} steps under {conditions} conditions", str(file))


if __name__ == "__main__":
    main()
