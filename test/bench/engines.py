"""Compiles and runs a case with Sluice or with a peer, and checks the result against PyTorch's."""

from __future__ import annotations

import contextlib
import hashlib
import importlib.metadata
import json
import os
import select
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from cases import GROUPS, Case

HERE = Path(__file__).resolve().parent

# Named as in report.METRICS.
Figures = dict[str, float]

# An element may differ from PyTorch's by this share of the largest element.
TOLERANCE = 1e-4
# Only a peer that hangs takes this long.
PEER_TIMEOUT_SECONDS = 120

IREE_LOCAL = ["--iree-hal-target-device=local"]
IREE_TUNED = ["--iree-opt-level=O3", "--iree-opt-data-tiling", "--iree-global-opt-use-im2col-for-convs"]
IREE_CPU = [*IREE_LOCAL, "--iree-hal-local-target-device-backends=llvm-cpu"]
IREE_VMVX = [*IREE_LOCAL, "--iree-hal-local-target-device-backends=vmvx", "--iree-vmvx-enable-microkernels"]
IREE_FLAGS = {
    "iree": IREE_CPU,
    "iree-tuned": [*IREE_CPU, *IREE_TUNED, "--iree-llvmcpu-stack-allocation-limit=1048576"],
    "iree-vmvx": IREE_VMVX,
    "iree-vmvx-tuned": [*IREE_VMVX, *IREE_TUNED],
    "iree-vulkan": ["--iree-hal-target-device=vulkan"],
    "iree-vulkan-resident": ["--iree-hal-target-device=vulkan"],
}
AVX2_ENVIRONMENT = {
    "ATEN_CPU_CAPABILITY": "avx2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "OPENBLAS_CORETYPE": "Haswell",
}
# With these, malloc keeps a result's memory for the next call, as Sluice's runtime does.
KEEP_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(32 << 20), "MALLOC_TRIM_THRESHOLD_": str(1 << 30)}


class Failure(Exception):
    pass


def summarize(status: int | None, said: str) -> Failure:
    lines = [line for line in said.splitlines() if "error" in line.lower()]
    return Failure(f"exit status {status}: {lines[0][:200] if lines else said[-200:].strip()}")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def bring_into_memory(paths: Sequence[Path]) -> None:
    """So that whoever reads a file first does not wait for the disk."""
    chunk = bytearray(1 << 22)
    for path in paths:
        with path.open("rb", buffering=0) as file:
            while file.readinto(chunk):
                pass


class Peer:
    """A process of peer.py. It is stopped between requests, so that its idle threads disturb nobody."""

    def __init__(self, arguments: Sequence[str], environment: dict[str, str]) -> None:
        self.log = tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115 (`close` closes it.)
        command, pipe = [sys.executable, str(HERE / "peer.py"), *arguments], subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self.log, env=environment, bufsize=0)

    def ask(self, request: Sequence[str | Path]) -> Figures:
        assert self.process.stdin and self.process.stdout
        self.process.send_signal(signal.SIGCONT)
        with contextlib.suppress(BrokenPipeError):  # A peer that has died gives no answer.
            self.process.stdin.write(json.dumps(list(map(str, request))).encode() + b"\n")
        if not select.select([self.process.stdout], [], [], PEER_TIMEOUT_SECONDS)[0]:
            raise Failure(f"no answer in {PEER_TIMEOUT_SECONDS} s")
        if not (line := self.process.stdout.readline()):
            status = self.process.wait()
            self.log.seek(0)
            raise summarize(status, self.log.read())
        self.process.send_signal(signal.SIGSTOP)
        figures: Figures = json.loads(line)
        return figures

    def close(self) -> None:
        self.process.kill()
        self.process.communicate()
        self.log.close()


@dataclass
class Bench:
    """What all jobs share. `kept` outlasts the run, and `work` does not."""

    tools: Path
    models: Path
    kept: Path
    work: Path
    seconds: float
    peers: dict[tuple[str, ...], Peer] = field(default_factory=dict)

    def folder(self, case: Case) -> Path:
        """Where the case's program, inputs and PyTorch's result are."""
        if case.model:
            return self.models / case.model
        return self.kept / f"{case.name}-{digest(case, (HERE / 'torch_ops.py').read_text())}"

    def ask(self, runtime: str, threads: int, avx2: bool, request: Sequence[str | Path], alone: bool) -> Figures:
        """A request that is `alone` gets a new process, whose memory and first call then mean something."""
        arguments = [runtime, str(threads), str(self.seconds)]
        arguments += [str(self._build_hider())] if avx2 and runtime == "onnxruntime" else []
        # These two, where a machine sets them, hold OpenBLAS to an older CPU's kernels.
        environment = {k: v for k, v in os.environ.items() if k not in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")}
        environment["OPENBLAS_NUM_THREADS"] = str(threads if runtime == "openblas" else 1)
        environment |= (AVX2_ENVIRONMENT if avx2 else {}) | ({} if alone else KEEP_MEMORY)
        key = (*arguments, str(avx2), str(alone))
        if key not in self.peers:
            self.peers[key] = Peer(arguments, environment)
        try:
            return self.peers[key].ask(request)
        except Failure:
            alone = True
            raise
        finally:
            if alone:
                self.peers.pop(key).close()

    def close(self) -> None:
        while self.peers:
            self.peers.popitem()[1].close()

    def _build_hider(self) -> Path:
        library = self.work / "hide_avx512.so"
        if not library.exists():
            self.measure(["clang-22", "-O1", "-shared", "-fPIC", HERE / "hide_avx512.c", "-o", library])
        return library

    def measure(self, command: Sequence[str | Path]) -> tuple[str, float, float]:
        """Returns the output, the seconds and the peak megabytes.

        A child's peak memory starts from its parent's, so GNU time, which is small, stands between.
        """
        report = self.work / "time.txt"
        start = time.perf_counter()
        done = subprocess.run(["/usr/bin/time", "-f%M", "-o", report, *command], capture_output=True, errors="replace")
        seconds = time.perf_counter() - start
        if done.returncode != 0:
            raise summarize(done.returncode, done.stderr)
        return done.stdout, seconds, int(report.read_text()) / 1024


@dataclass
class Job:
    """One engine on one case. With `avx2`, it is held to that on a machine that has more."""

    bench: Bench
    case: Case
    engine: str
    avx2: bool

    @property
    def target(self) -> str:
        return "cpu" if self.engine == "sluice-cpu" else GROUPS[self.case.group].target

    @property
    def source(self) -> Path:
        return self.bench.folder(self.case) / "model.mlir"

    @property
    def compiler(self) -> list[str | Path]:
        if self.engine.startswith("sluice"):
            return [self.bench.tools / "sluice-compile", f"--target={self.target}" + ":cpu=x86-64-v3" * self.avx2]
        if self.engine not in IREE_FLAGS:
            return []
        cpu = [f"--iree-llvmcpu-target-cpu={'x86-64-v3' if self.avx2 else 'host'}"] if self.target == "cpu" else []
        return [iree_compile(), *IREE_FLAGS[self.engine], *cpu]

    @property
    def binary(self) -> Path:
        """A peer's is kept, under a name that changes with all that it depends on."""
        if self.engine.startswith("sluice"):
            return self.bench.work / f"{digest(self.compiler, self.source)}.sluice"
        machine = {line for line in Path("/proc/cpuinfo").read_text().splitlines() if line.startswith("flags")}
        version, written = importlib.metadata.version("iree-base-compiler"), self.source.stat().st_mtime_ns
        key = digest(self.compiler, self.source, written, version, sorted(machine))
        return self.bench.kept / f"{self.case.name}-{self.engine}-{key}.vmfb"

    def compile(self, timed: bool) -> Figures:
        """Unless the compile is `timed`, an earlier one's file, or its failure, serves."""
        if not self.compiler:
            return {}
        binary = self.binary
        refusal, partial = binary.with_suffix(".failure"), binary.with_suffix(".part")
        if not timed and binary.exists():
            return {}
        if not timed and refusal.exists():
            raise Failure(refusal.read_text())
        bring_into_memory([self.source] if timed else [])
        try:
            _, seconds, megabytes = self.bench.measure([*self.compiler, self.source, "-o", partial])
        except Failure as failure:
            if str(failure).startswith("exit status 1:"):
                refusal.write_text(str(failure))
            raise
        partial.rename(binary)
        # Otherwise the system would write it out during someone's measurement.
        with binary.open("rb") as file:
            os.fsync(file.fileno())
        return {"compile_s": seconds, "compile_mb": megabytes} if timed else {}

    def run(self, threads: int) -> Figures:
        data = self.bench.models / self.case.static_form if self.case.static_form else self.bench.folder(self.case)
        inputs, output = sorted(data.glob("in*.npy")), self.bench.work / "result.npy"
        output.unlink(missing_ok=True)
        run = self._run_sluice if self.engine.startswith("sluice") else self._run_peer
        figures = run(threads, inputs, output)
        check(np.load(output), np.load(data / "out0.npy"))
        return figures if self.case.group == "model" else {"run_ms": figures["run_ms"]}

    def _run_sluice(self, threads: int, inputs: list[Path], output: Path) -> Figures:
        command = [f"{self.bench.tools}/sluice-run", str(self.binary), f"--threads={threads}"]
        command += [f"--device={self.target}", *(f"--input={path}" for path in inputs), f"--output={output}"]
        figures = {"first_result_ms": self.bench.measure(command)[1] * 1000} if self.case.group == "model" else {}
        timing = ["--benchmark", f"--seconds={self.bench.seconds}", "--format=json"]
        printed, _, megabytes = self.bench.measure([*command, *timing])
        return figures | {"run_ms": json.loads(printed)["median_ms"], "run_mb": megabytes}

    def _run_peer(self, threads: int, inputs: list[Path], output: Path) -> Figures:
        runtime = self.engine.removesuffix("-tuned").removesuffix("-vmvx")
        runtime = "iree-alone" if runtime == "iree" and threads == 1 else runtime
        program: str | Path = self.case.name
        if runtime == "onnxruntime":
            program = self.source.with_suffix(".onnx")
            bring_into_memory(list(self.source.parent.glob("model.onnx*")))
        elif self.compiler:
            program = self.binary
            bring_into_memory([program])
        alone = self.case.group in ("model", "vulkan")
        return self.bench.ask(runtime, threads, self.avx2, [program, output, *inputs], alone)


def iree_compile() -> str:
    """The native program, since the one on PATH starts Python first."""
    from iree.compiler.tools.binaries import find_tool

    return str(find_tool("iree-compile"))


def check(actual: np.ndarray, expected: np.ndarray) -> None:
    if actual.shape != expected.shape:
        raise Failure(f"the result has shape {actual.shape}, not {expected.shape}")
    error = np.abs(actual.astype(np.float64) - expected).max() / np.abs(expected).max()
    if not error <= (TOLERANCE if expected.dtype.kind == "f" else 0):  # NaN fails too.
        raise Failure(f"the result differs from PyTorch's by {error:.1e} of its largest element")
