"""Times Sluice beside its peers in one run, and checks every result against PyTorch's."""

from __future__ import annotations

import argparse
import dataclasses
import importlib.metadata
import json
import os
import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from cases import CASES, DEFAULT_PEERS, POSSIBLE_PEERS, Case
from engines import Failure, Job
from report import Result, markdown

HERE = Path(__file__).resolve().parent
CORES = len(os.sched_getaffinity(0))


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_options() -> argparse.Namespace:
    peers = sorted({peer for group in POSSIBLE_PEERS.values() for peer in group})
    names = f"a group ({', '.join(DEFAULT_PEERS)}) or a case ({', '.join(CASES)})"
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{names}; the default is all")
    parser.add_argument("--peer", action="append", choices=[*peers, "none"], help="time only this peer; may repeat")
    parser.add_argument("--threads", action="append", type=positive, help=f"may repeat (default: {CORES})")
    parser.add_argument("--rounds", type=positive, default=1, help="take turns this often, and keep each one's best")
    parser.add_argument("--avx2", action="store_true", help="hold Sluice and the peers, but ONNX Runtime, to AVX2")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures to this file")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in CASES and name not in DEFAULT_PEERS]:
        parser.error(f"'{unknown[0]}' is not {names}")
    return options


def describe_machine(avx2: bool) -> dict[str, str]:
    info = Path("/proc/cpuinfo").read_text()
    name = [*re.findall(r"model name\s*: (.*)", info), platform.machine()][0]
    vectors = "AVX-512" if "avx512f" in info else "AVX2" if "avx2" in info else "no AVX2"
    packages = ["iree-base-compiler", "onnxruntime", "torch", "numpy"]
    return {
        "CPU": f"{name}, {CORES} cores, {vectors}" + (" (held to AVX2)" if avx2 else ""),
        "Peers": ", ".join(f"{package} {importlib.metadata.version(package)}" for package in packages),
    }


def export(script: Path, folder: Path, names: Sequence[str]) -> None:
    if missing := [name for name in dict.fromkeys(names) if not (folder / name / "out0.npy").exists()]:
        print(f"exporting {', '.join(missing)}", file=sys.stderr)
        if subprocess.run([sys.executable, script, folder, *missing], stdout=sys.stderr).returncode != 0:
            sys.exit("bench: the export failed")


def measure(jobs: Sequence[Job], thread_counts: Sequence[int], rounds: int) -> list[Result]:
    """The engines take turns, so that a slow spell of the machine does not fall on one alone."""
    results: dict[tuple[str, int], Result] = {}
    for threads in [0, *(count for count in thread_counts for _ in range(rounds))]:
        for job in jobs:
            result = results.setdefault((job.engine, threads), Result(job.case.name, job.engine, threads))
            if result.failure or results[job.engine, 0].failure:
                continue
            try:
                figures = job.run(threads) if threads else job.compile()
            except Failure as failure:
                result.figures, result.failure = {}, str(failure)
            else:
                result.figures = {key: min(value, result.figures.get(key, value)) for key, value in figures.items()}
    return [result for result in results.values() if result.figures or result.failure]


def engines_for(case: Case, chosen: Sequence[str] | None) -> list[str]:
    peers = [peer for peer in POSSIBLE_PEERS[case.group] if peer in chosen] if chosen else DEFAULT_PEERS[case.group]
    return ["sluice", *peers]


def main() -> int:
    options = parse_options()
    cases = [case for case in CASES.values() if not options.names or {case.name, case.group} & set(options.names)]
    tools = Path(os.environ["SLUICE_BUILD"], "bin")
    models = Path(os.environ.get("SLUICE_MODELS") or Path(os.environ["SLUICE_CACHE"], "models"))

    results: list[Result] = []
    with tempfile.TemporaryDirectory(prefix="sluice-bench-") as scratch:
        work = Path(scratch)
        pretrained = [name for case in cases if not case.op for name in (case.name, case.static_form) if name]
        export(HERE.parents[1] / "scripts" / "export_model.py", models, pretrained)
        export(HERE / "torch_ops.py", work, [case.name for case in cases if case.op])
        for case in cases:
            print(f"timing {case.name}", file=sys.stderr)
            folder = work if case.op else models
            model, data = folder / case.name, folder / (case.static_form or case.name)
            jobs = [Job(case, name, model, data, work, tools, options.avx2) for name in engines_for(case, options.peer)]
            results += measure(jobs, options.threads or [CORES], options.rounds)

    machine = describe_machine(options.avx2)
    print(markdown(machine, results))
    if options.json:
        document = {"machine": machine, "results": [dataclasses.asdict(result) for result in results]}
        options.json.write_text(json.dumps(document, indent=2) + "\n")
    return 1 if any(result.failure and result.engine.startswith("sluice") for result in results) else 0


if __name__ == "__main__":
    sys.exit(main())
