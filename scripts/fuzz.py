"""Runs the libFuzzer targets of test/fuzz side by side, under the address and undefined-behaviour sanitizers."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence

from fuzz_seeds import SEEDS
from project import JOBS
from sub_builds import ASAN

FOLDER = ASAN.folder / "test" / "fuzz"
# These compile some of MLIR's headers anew, so `./dev test` leaves them to the full run.
HEAVY = ["checkpoint"]

# MLIR's library is not instrumented, so it would not undo what its headers poison. A file may ask for any memory.
ENVIRONMENT = {**ASAN.environment}
ENVIRONMENT["ASAN_OPTIONS"] += ":allow_user_poisoning=0:detect_container_overflow=0:max_allocation_size_mb=256"
FLAGS = ["-timeout=60", "-max_len=8192", "-malloc_limit_mb=1000000000", "-print_final_stats=1"]


def start(name: str, flags: Sequence[str], afresh: bool) -> subprocess.Popen[bytes]:
    work = FOLDER / f"{name}.d"
    shutil.rmtree(work / "seeds", ignore_errors=True)
    for part in ("seeds", "corpus"):
        (work / part).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS[name]()):
        (work / "seeds" / str(number)).write_bytes(seed)
    # New inputs go to the first folder.
    corpora = ["seeds"] if afresh else ["corpus", "seeds"]
    with (work / "log.txt").open("wb") as log:
        command = [str(FOLDER / name), *FLAGS, *flags, *corpora]
        return subprocess.Popen(command, cwd=work, stdout=log, stderr=log, env=os.environ | ENVIRONMENT)


def finish(name: str, process: subprocess.Popen[bytes]) -> bool:
    _, status, usage = os.wait4(process.pid, 0)
    work = FOLDER / f"{name}.d"
    log = (work / "log.txt").read_text(errors="replace")
    runs = re.search(r"number_of_executed_units: (\d+)", log)
    edges = re.findall(r" cov: (\d+)", log)
    if status != 0 or not runs or not edges:
        print(f"{name}: FAILED; its input and its log are in {work}\n{log[-5000:]}")
        return False
    seconds = usage.ru_utime + usage.ru_stime
    print(f"{name}: {int(runs[1]):,} executions in {seconds:.0f} CPU seconds, {edges[-1]} edges, no finding")
    return True


def fuzz(names: Sequence[str], flags: Sequence[str], afresh: bool = False) -> Counter[str]:
    build = ["ninja", "-C", str(ASAN.folder), f"-j{JOBS}", *(f"fuzz-{name}" for name in names)]
    if not ASAN.configure() or subprocess.run(build).returncode != 0:
        return Counter(failed=1)
    processes = {name: start(name, flags, afresh) for name in names}
    return Counter("passed" if finish(name, process) else "failed" for name, process in processes.items())


def run_briefly() -> Counter[str]:
    """The suite `fuzz` of `./dev test`."""
    is_full = os.environ.get("SLUICE_FULL") == "1"
    names = [name for name in SEEDS if is_full or name not in HEAVY]
    return fuzz(names, ["-seed=1", f"-runs={3000 if is_full else 300}"], afresh=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev fuzz", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(SEEDS)} (default: all)")
    parser.add_argument("--seconds", type=int, default=600, help="how long they run (default: 600)")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in SEEDS]:
        parser.error(f"there is no target '{unknown[0]}': choose from {', '.join(SEEDS)}")
    if options.seconds < 1:
        parser.error("--seconds must be positive")
    counts = fuzz(list(dict.fromkeys(options.names or SEEDS)), [f"-max_total_time={options.seconds}"])
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
