"""Compiles and runs a case with Sluice or with a peer, and checks the result against PyTorch's."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from cases import Case

# Named as in report.METRICS.
Figures = dict[str, float]

# An element may differ from PyTorch's by this share of the largest element.
TOLERANCE = 1e-4

IREE_DEFAULT = ["--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=llvm-cpu"]
IREE_VMVX = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=vmvx",
    "--iree-vmvx-enable-microkernels",
]
IREE_VULKAN = ["--iree-hal-target-device=vulkan"]
IREE_TUNED = [
    "--iree-opt-level=O3",
    "--iree-opt-data-tiling",
    "--iree-global-opt-use-im2col-for-convs",
    "--iree-llvmcpu-stack-allocation-limit=1048576",
]
AVX2_ENVIRONMENT = {
    "ATEN_CPU_CAPABILITY": "avx2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "OPENBLAS_CORETYPE": "Haswell",
}


class Failure(Exception):
    pass


@dataclass
class Job:
    """One engine on one case. `data` holds the inputs and PyTorch's result, and `work` is for scratch files."""

    case: Case
    engine: str
    model: Path
    data: Path
    work: Path
    tools: Path
    avx2: bool

    @property
    def binary(self) -> Path:
        return self.work / f"{self.engine}.bin"

    def compile(self) -> Figures:
        command: list[str | Path]
        if self.case.group == "vulkan":
            command = [iree_compile(), *IREE_VULKAN]
            if self.engine == "sluice":
                command = [self.tools / "sluice-compile", "--target=vulkan"]
        elif self.engine == "sluice":
            command = [self.tools / "sluice-compile", "--target=cpu:cpu=x86-64-v3" if self.avx2 else "--target=cpu"]
        elif self.engine == "sluice-vm":
            command = [self.tools / "sluice-compile", "--target=vm"]
        elif self.engine == "iree-vmvx":
            command = [iree_compile(), *IREE_VMVX]
        elif self.engine.startswith("iree"):
            command = [iree_compile(), *IREE_DEFAULT, *(IREE_TUNED if self.engine == "iree-tuned" else [])]
            command.append(f"--iree-llvmcpu-target-cpu={'x86-64-v3' if self.avx2 else 'host'}")
        else:
            return {}
        _, seconds, megabytes = self._measure([*command, self.model / "model.mlir", "-o", self.binary])
        return {"compile_s": seconds, "compile_mb": megabytes}

    def run(self, threads: int) -> Figures:
        inputs, output = sorted(self.data.glob("in*.npy")), self.work / "result.npy"
        output.unlink(missing_ok=True)
        run = self._run_sluice if self.engine.startswith("sluice") else self._run_peer
        figures = run(threads, inputs, output)
        check(np.load(output), np.load(self.data / "out0.npy"))
        return figures

    def _run_sluice(self, threads: int, inputs: list[Path], output: Path) -> Figures:
        command = [f"{self.tools}/sluice-run", str(self.binary), f"--threads={threads}"]
        command += ["--device=vm"] if self.engine == "sluice-vm" else []
        command += ["--device=vulkan"] if self.case.group == "vulkan" else []
        command += [f"--input={path}" for path in inputs]
        _, seconds, _ = self._measure([*command, f"--output={output}"])
        printed, _, megabytes = self._measure([*command, "--benchmark", "--format=json"])
        return {"first_result_ms": seconds * 1000, "run_ms": json.loads(printed)["median_ms"], "run_mb": megabytes}

    def _run_peer(self, threads: int, inputs: list[Path], output: Path) -> Figures:
        runtime = self.engine.removesuffix("-tuned").removesuffix("-vmvx")
        programs = {"iree": self.binary, "iree-vulkan": self.binary, "onnxruntime": self.model / "model.onnx"}
        program = programs.get(runtime, self.case.name)
        # These two, where a machine sets them, hold OpenBLAS to an older CPU's kernels.
        environment = {k: v for k, v in os.environ.items() if k not in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")}
        environment["OPENBLAS_NUM_THREADS"] = str(threads if runtime == "openblas" else 1)
        environment |= AVX2_ENVIRONMENT if self.avx2 else {}
        script = Path(__file__).with_name("peer.py")
        command = [sys.executable, *map(str, [script, runtime, program, threads, output, *inputs])]
        figures: Figures = json.loads(self._measure(command, environment)[0].splitlines()[-1])
        return figures

    def _measure(self, command: Sequence[str | Path], env: dict[str, str] | None = None) -> tuple[str, float, float]:
        """Returns the output, the seconds and the peak megabytes.

        A child's peak memory starts from its parent's, so GNU time, which is small, stands between.
        """
        report = self.work / "time.txt"
        start = time.perf_counter()
        done = subprocess.run(
            ["/usr/bin/time", "-f%M", "-o", report, *command], capture_output=True, errors="replace", env=env
        )
        seconds = time.perf_counter() - start
        if done.returncode != 0:
            lines = [line for line in done.stderr.splitlines() if "error" in line.lower()]
            raise Failure(f"exit status {done.returncode}: {lines[0][:200] if lines else done.stderr[-200:].strip()}")
        return done.stdout, seconds, int(report.read_text()) / 1024


def iree_compile() -> str:
    """The native program, since the one on PATH starts Python first."""
    from iree.compiler.tools.binaries import find_tool

    return str(find_tool("iree-compile"))


def check(actual: np.ndarray, expected: np.ndarray) -> None:
    if actual.shape != expected.shape:
        raise Failure(f"the result has shape {actual.shape}, not {expected.shape}")
    error = np.abs(actual - expected).max() / np.abs(expected).max()
    if not error <= TOLERANCE:  # NaN fails too.
        raise Failure(f"the result differs from PyTorch's by {error:.1e} of its largest element")
