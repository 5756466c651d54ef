#!/usr/bin/env python3
"""Checks Sluice on this machine's GPUs, and times it there and on the CPU. It needs only Python 3.10 and NumPy.

The status is 1 if a result is wrong, or if a device that --device names is absent.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

HERE = Path(__file__).resolve().parent
CORES = len(os.sched_getaffinity(0))
GPUS = ("cuda", "vulkan")
TIMEOUT_SECONDS = 300
# A product is left out if one call of it would take longer than this.
SLOWEST_MS = 2000
MOST_SHOWN = 30

# An entry of index.json, which scripts/gpu.py writes. It names files of the archive.
Entry = dict[str, Any]


class Failure(Exception):
    """A call that failed, or that gave a wrong result."""


def widen_bf16(bits: np.ndarray) -> np.ndarray:
    return (bits.astype(np.uint32) << 16).view(np.float32)


def operand_shapes(product: Entry) -> list[tuple[int, int]]:
    m, n, k = product["shape"]
    return [(m, k), (n, k) if product["transposed"] else (k, n)]


def compare(actual: np.ndarray, expected: np.ndarray, rtol: float, atol: float | np.ndarray) -> None:
    """Floats must be close, with NaN in the same places. All else must be equal."""
    if actual.shape != expected.shape:
        raise Failure(f"a result has the shape {actual.shape}, not {expected.shape}")
    with np.errstate(all="ignore"):
        if expected.dtype.kind == "f":
            right = np.isclose(actual.astype(np.float64), expected.astype(np.float64), rtol, atol, equal_nan=True)
        else:
            right = np.asarray(actual == expected)
    if not right.all():
        at = tuple(map(int, np.unravel_index(right.argmin(), right.shape)))
        wrong = right.size - np.count_nonzero(right)
        raise Failure(f"element {list(at)} is {actual[at]!s}, not {expected[at]!s} ({wrong} of {right.size} differ)")


class Pack:
    """The archive, and a copy of sluice-run: on its way here, the original may have lost its mode."""

    def __init__(self, scratch: Path) -> None:
        self.archive = zipfile.ZipFile(HERE / "cases.zip")
        self.index: Entry = json.loads(self.archive.read("index.json"))
        self.scratch = scratch
        self.tool = Path(shutil.copyfile(HERE / "sluice-run", scratch / "sluice-run"))
        self.tool.chmod(0o755)
        self.environments: dict[str, dict[str, str]] = {}

    @contextmanager
    def folder(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self.scratch) as name:
            yield Path(name)

    def unpack(self, name: str, folder: Path) -> str:
        (path := folder / name).write_bytes(self.archive.read(name))
        return str(path)

    def run(self, device: str, arguments: Sequence[str], variables: Mapping[str, str] | None = None) -> str:
        environment = {**os.environ, **self.environments.get(device, {}), **(variables or {})}
        command = [str(self.tool), *arguments]
        try:
            done = subprocess.run(
                command, capture_output=True, errors="replace", env=environment, timeout=TIMEOUT_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise Failure(f"no result after {TIMEOUT_SECONDS} s") from None
        if done.returncode:
            raise Failure(f"status {done.returncode}: {done.stderr.strip()}")
        return done.stdout

    def find(self, device: str) -> list[str]:
        """Prints and returns the driver's devices."""

        def ask() -> list[str]:
            return [line for line in self.run(device, ["--list-devices"]).splitlines() if line.startswith(device)]

        lines = ask()
        if device == "vulkan" and not any(": none" not in line and "llvmpipe" not in line for line in lines):
            # Containers often have NVIDIA's driver, but neither Vulkan's loader nor the driver on its path.
            extended = {
                "LD_LIBRARY_PATH": ("", f"{HERE}/lib:/usr/local/nvidia/lib64"),
                "XDG_DATA_DIRS": ("/usr/local/share:/usr/share", "/usr/local/nvidia/share"),
                "__EGL_VENDOR_LIBRARY_DIRS": (
                    "/usr/share/glvnd/egl_vendor.d",
                    "/usr/local/nvidia/share/glvnd/egl_vendor.d",
                ),
            }
            self.environments[device] = {
                name: f"{os.environ.get(name, usual)}:{more}".lstrip(":") for name, (usual, more) in extended.items()
            }
            lines = ask()
        found = [line for line in lines if not line.startswith(f"{device}: none")]
        why = lines[0].partition("none ")[2] if lines else "(sluice-run has no such driver)"
        print("\n".join(found) or f"{device}: ABSENT, so nothing is checked on it {why}")
        return found

    def call(self, case: Entry, *flags: str) -> str:
        """Runs a case and checks its results, or its message. Returns what sluice-run printed."""
        with self.folder() as folder:
            outputs = [folder / f"result{number}.npy" for number in range(len(case["results"]))]
            arguments = [self.unpack(case["artifact"], folder), f"--device={case['device']}", *case["flags"], *flags]
            arguments += [f"--input={self.unpack(name, folder)}" for name in case["inputs"]]
            arguments += [f"--output={path}" for path in outputs]
            try:
                printed = self.run(case["device"], arguments, case.get("environment"))
            except Failure as failure:
                if "error" in case and str(failure).startswith("status 1:") and case["error"] in str(failure):
                    return ""
                raise
            if "error" in case:
                raise Failure(f"the call must fail with: {case['error']}")
            for path, result in zip(outputs, case["results"], strict=True):
                actual, atol = np.load(path), result["atol"]
                if actual.dtype != result["dtype"]:
                    raise Failure(f"a result has the type {actual.dtype}, not {result['dtype']}")
                compare(
                    widen_bf16(actual) if result.get("bf16") else actual,
                    np.load(self.unpack(result["expected"], folder)),
                    result["rtol"],
                    np.load(self.unpack(atol, folder)) if isinstance(atol, str) else atol,
                )
            return printed

    def multiply(self, product: Entry, device: str, *flags: str) -> Entry:
        """Times a matmul, and checks some of its rows. Returns sluice-run's figures."""
        (m, _, k), element = product["shape"], product["type"]
        rng = np.random.default_rng(m)
        factors = [2 * rng.random(shape, np.float32) - 1 for shape in operand_shapes(product)]
        if element != "f32":
            factors = [
                x.astype(np.float16) if element == "f16" else (x.view(np.uint32) >> 16).astype(np.uint16)
                for x in factors
            ]
        with self.folder() as folder:
            arguments = [self.unpack(product["artifact"], folder), f"--device={device}", "--format=json", *flags]
            for name, factor in zip("ab", factors, strict=True):
                np.save(folder / f"{name}.npy", factor)
                arguments.append(f"--input={folder / name}.npy")
            figures: Entry = json.loads(self.run(device, [*arguments, f"--output={folder / 'c.npy'}"]))
            a, b, c = (widen_bf16(x) if element == "bf16" else x for x in (*factors, np.load(folder / "c.npy")))
        rows = [0, m - 1, *rng.integers(m, size=14)]
        b = b.T if product["transposed"] else b
        rtol = {"f32": 1e-4, "f16": 1e-3, "bf16": 1e-2}[element]
        compare(c[rows], a[rows].astype(np.float64) @ b.astype(np.float64), rtol, 2e-6 * k)
        return figures


class Report:
    """What went wrong, and every figure."""

    def __init__(self) -> None:
        self.failures: list[Entry] = []
        self.counts: dict[str, Counter[str]] = {}
        self.timings: list[Entry] = []

    def fail(self, name: str, why: object) -> None:
        self.failures.append({"name": name, "why": str(why)})
        if len(self.failures) <= MOST_SHOWN:
            print(f"FAILED {name}: {str(why)[:300]}")


def check_cases(pack: Pack, device: str, options: argparse.Namespace, report: Report) -> None:
    def check(case: Entry) -> str:
        try:
            pack.call(case)
        except Failure as failure:
            return str(failure)
        return ""

    cases = [case for case in pack.index["cases"] if case["device"] == device and options.k in case["name"]]
    counts = report.counts[device] = Counter()
    lacks: Counter[str] = Counter()
    with ThreadPoolExecutor(options.jobs) as pool:
        for case, why in zip(cases, pool.map(check, cases), strict=True):
            # Vulkan's devices differ in what they can do, but every CUDA device must run all of the pack.
            if device == "vulkan" and (lack := re.search(r"needs (\S+), which (is beyond|'.*' lacks)", why)):
                lacks[lack[1]] += 1
                counts["skipped"] += 1
                continue
            counts["failed" if why else "passed"] += 1
            if why:
                report.fail(case["name"], why)
    print(f"{device}: {counts['passed']} of {len(cases)} cases pass")
    for feature, count in sorted(lacks.items()):
        print(f"{device}: {count} are skipped, since the device lacks {feature}")


class Torch:
    """PyTorch on its first GPU, if it is installed and has one."""

    def __init__(self) -> None:
        self.torch: Any = None
        try:
            import torch
        except (ImportError, OSError):
            print("PyTorch is ABSENT, so nothing is timed beside it")
            return
        if not torch.cuda.is_available():
            print("PyTorch finds no GPU, so nothing is timed beside it")
            return
        print(f"PyTorch {torch.__version__} runs on {torch.cuda.get_device_name()}")
        torch.set_float32_matmul_precision("highest")
        self.torch = torch

    def multiply(self, product: Entry, seconds: float) -> float | None:
        """The median milliseconds from a launch to its end, which is what Sluice's profile times too.

        Each call's operands come from the host and its result goes there, untimed, as Sluice's do. So both find the
        GPU's caches and clocks in the same state.
        """
        if not (torch := self.torch):
            return None
        dtype = {"f32": torch.float32, "f16": torch.float16, "bf16": torch.bfloat16}[product["type"]]
        shapes = [*operand_shapes(product), product["shape"][:2]]
        a, b, c = ((2 * torch.rand(shape, device="cuda") - 1).to(dtype) for shape in shapes)
        host_a, host_b, host_c = a.cpu(), b.cpu(), c.cpu()
        right = b.T if product["transposed"] else b
        stream = torch.cuda.current_stream()
        times: list[float] = []
        end = time.perf_counter() + seconds
        while len(times) < 7 or time.perf_counter() < end:
            a.copy_(host_a)
            b.copy_(host_b)
            torch.cuda.synchronize()
            start = time.perf_counter()
            torch.mm(a, right, out=c)
            stream.synchronize()
            times.append(1000 * (time.perf_counter() - start))
            host_c.copy_(c)
        return statistics.median(times[2:])


def time_gpu(pack: Pack, device: str, torch: Torch, options: argparse.Namespace, report: Report) -> None:
    print(f"\n| Matmul on {device} | ms | GFLOP/s | PyTorch's ms | Ratio of speeds |\n|---|--:|--:|--:|--:|")
    ms_per_term: dict[str, float] = {}
    for product in pack.index["gpu_products"]:
        name, terms = product["name"], math.prod(product["shape"])
        if ms_per_term.get(product["type"], 0) * terms > SLOWEST_MS:
            print(f"| {name} | too slow here | | | |")
            continue
        try:
            ours = pack.multiply(product, device, "--profile", f"--seconds={options.seconds}")["total_ms"]
        except Failure as failure:
            report.fail(f"{name} on {device}", failure)
            continue
        # A small product's time is mostly that of its launch.
        ms_per_term[product["type"]] = max(ours - 1, 0) / terms
        theirs = torch.multiply(product, options.seconds)
        report.timings.append({"name": name, "device": device, "ms": ours, "torch_ms": theirs})
        beside = f"{theirs:.3f} | {theirs / ours:.2f}" if theirs else "|"
        print(f"| {name} | {ours:.3f} | {2e-6 * terms / ours:,.1f} | {beside} |")


def time_cpu(pack: Pack, options: argparse.Namespace, report: Report) -> None:
    counts = sorted({1 << power for power in range(CORES.bit_length())} | {CORES})
    print(f"\n| ms on the CPU, by threads | {' | '.join(map(str, counts))} |\n|---|{'--:|' * len(counts)}")
    for work in pack.index["cpu_products"] + pack.index["cpu_models"]:
        row = []
        try:
            for threads in counts:
                flags = ["--benchmark", f"--seconds={options.seconds}", f"--threads={threads}"]
                if "shape" in work:
                    figures = pack.multiply(work, "cpu", *flags)
                else:
                    figures = json.loads(pack.call(work, "--format=json", *flags))
                row.append(ms := figures["median_ms"])
                report.timings.append({"name": work["name"], "device": "cpu", "threads": threads, "ms": ms})
        except Failure as failure:
            report.fail(f"{work['name']} on the CPU", failure)
            continue
        print(f"| {work['name']} | {' | '.join(f'{ms:.3f}' for ms in row)} |")


def run_all(pack: Pack, options: argparse.Namespace) -> Report:
    report, wanted = Report(), options.device or [*GPUS, "cpu"]
    print(pack.run("cpu", ["--version"]).strip())
    gpus = [device for device in GPUS if device in wanted and pack.find(device)]
    absent = [device for device in GPUS if device in wanted and device not in gpus]
    for device in absent if options.device else []:
        report.fail(device, "there is no such device")
    if options.only != "timings":
        for device in gpus:
            check_cases(pack, device, options, report)
    if options.only != "checks":
        if gpus:
            torch = Torch()
            for device in gpus:
                time_gpu(pack, device, torch, options, report)
        if "cpu" in wanted:
            time_cpu(pack, options, report)
    total = sum(report.counts.values(), Counter[str]())
    summary = f"\n{total['passed']} passed, {len(report.failures)} failed, {total['skipped']} skipped"
    print(summary + (f"; ABSENT: {', '.join(absent)}" if absent else ""))
    return report


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", action="append", choices=[*GPUS, "cpu"], help="may repeat (default: all there are)")
    parser.add_argument("--only", choices=["checks", "timings"], help="leave out the other half")
    parser.add_argument("-k", default="", metavar="TEXT", help="check only the cases whose names have this text")
    parser.add_argument("--jobs", type=int, default=min(CORES, 8), help="the cases that run at once")
    parser.add_argument("--seconds", type=float, default=0.5, help="how long each timing takes")
    parser.add_argument("--report", type=Path, metavar="FILE", help="write every failure and figure there, as JSON")
    options = parser.parse_args()
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    try:
        with tempfile.TemporaryDirectory() as scratch:
            report = run_all(Pack(Path(scratch)), options)
        if options.report:
            options.report.write_text(json.dumps(vars(report), indent=1))
    except (OSError, zipfile.BadZipFile, Failure) as error:
        sys.exit(f"run.py: error: {error}")
    return 1 if report.failures else 0


if __name__ == "__main__":
    sys.exit(main())
