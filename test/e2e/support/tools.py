"""Drives sluice-compile and sluice-run through their command lines."""

from __future__ import annotations

import itertools
import os
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from . import cuda, recording, vulkan
from .data import assert_close

ROOT = Path(__file__).resolve().parents[3]

# Every end-to-end compile gets these flags.
COMPILE_FLAGS = ["--audit"]

# Only a hang takes this long.
TIMEOUT_SECONDS = 300


class Sluice:
    """The tools, a target, and a folder for the files of one test."""

    def __init__(self, tools: Path, target: str, folder: Path, run_tool: Sequence[str] = ()) -> None:
        self.tools, self.target, self.folder = tools, target, folder
        self.run_tool = list(run_tool) or [str(tools / "sluice-run")]
        self._numbers = itertools.count()

    def path(self, stem: str, suffix: str) -> Path:
        """A new file name."""
        return self.folder / f"{stem}{next(self._numbers)}{suffix}"

    def source(self, mlir: str | Path) -> Path:
        if isinstance(mlir, Path):
            return mlir
        path = self.path("input", ".mlir")
        path.write_text(mlir)
        return path

    def tool(self, name: str, *arguments: str | Path, status: int | None = 0) -> subprocess.CompletedProcess[str]:
        """Runs a tool, which must exit with `status` or, for None, with 0 or 1."""
        if name == "sluice-compile" and any("matrices=" in str(argument) for argument in arguments):
            name = vulkan.matrices_compiler(self.tools).name
        program = self.run_tool if name == "sluice-run" else [str(self.tools / name)]
        command = [*program, *map(str, arguments)]
        print(shlex.join(command))  # pytest shows this if the test fails.
        env = None
        if "--device=vulkan" in command:
            env = os.environ | vulkan.environment(newer_lavapipe="matrices=lavapipe" in self.target)
        if "--device=cuda" in command:
            env = os.environ | cuda.driver_environment(self.tools.parent)
        done = subprocess.run(command, capture_output=True, errors="replace", timeout=TIMEOUT_SECONDS, env=env)
        said = done.stdout + done.stderr
        assert not env or ("Validation" not in said and "VK_LAYER" not in said), said[:3000]
        allowed = (0, 1) if status is None else (status,)
        assert done.returncode in allowed, f"{name} exited with {done.returncode}:\n{done.stderr[:3000]}"
        return done

    def _compile(self, mlir: str | Path, output: Path, flags: Sequence[str], status: int) -> str:
        target = [] if any(flag.startswith("--target=") for flag in flags) else [f"--target={self.target}"]
        arguments = [self.source(mlir), "-o", output, *target, *COMPILE_FLAGS, *flags]
        return self.tool("sluice-compile", *arguments, status=status).stderr

    def compile(self, mlir: str | Path, *flags: str) -> Artifact:
        output = self.path("artifact", ".sluice")
        self._compile(mlir, output, flags, 0)
        return Artifact(self, output, cuda.assemble(output))

    def refuse(self, mlir: str | Path, *flags: str) -> str:
        """Expects the compile to fail and write nothing. Returns its diagnostics, less the quoted source lines."""
        output = self.path("artifact", ".sluice")
        said = self._compile(mlir, output, flags, 1)
        assert not output.exists(), "a failed compile left an output"
        return "\n".join(line for line in said.splitlines() if "error:" in line or "note:" in line)

    def check(self, mlir: str | Path, inputs: Sequence, expected: Sequence, **options) -> Artifact:
        """Compiles, runs and compares. The options are those of `Artifact.check`."""
        artifact = self.compile(mlir)
        artifact.check(inputs, expected, **options)
        return artifact


@dataclass
class Artifact:
    """A compiled program. `function` is needed only where it exports several."""

    sluice: Sluice
    path: Path
    # What ptxas said of its CUDA kernels.
    assembly_report: str = ""

    @property
    def device(self) -> str:
        return self.sluice.target.split(":")[0]

    def _run(self, inputs: Sequence, outputs: int, function: str | None, flags: Sequence[str], status: int):
        flags = [*flags, *([f"--function={function}"] if function else [])]
        arguments = [self.path, f"--device={self.device}", *flags]
        for array in inputs:
            np.save(path := self.sluice.path("argument", ".npy"), array)
            arguments.append(f"--input={path}")
        results = [self.sluice.path("result", ".npy") for _ in range(outputs)]
        done = self.sluice.tool("sluice-run", *arguments, *(f"--output={path}" for path in results), status=status)
        arrays = [] if status else [np.load(path) for path in results]
        assert not status or not any(path.exists() for path in results), "a failed run left an output"
        recording.call(self.path, self.device, flags, inputs, arrays, done.stderr if status else "")
        return arrays, done.stderr

    def run(self, inputs: Sequence, outputs: int = 1, function: str | None = None, flags=()) -> list[np.ndarray]:
        return self._run(inputs, outputs, function, flags, 0)[0]

    def fail(self, inputs: Sequence, outputs: int = 1, function: str | None = None, flags=()) -> str:
        """Expects the run to fail and write nothing. Returns its message."""
        return self._run(inputs, outputs, function, flags, 1)[1]

    def check(self, inputs: Sequence, expected: Sequence, rtol=1e-4, atol=1e-5, function=None, flags=()) -> None:
        for index, actual in enumerate(self.run(inputs, len(expected), function, flags)):
            assert_close(actual, expected[index], rtol, atol, f"result {index} of {function or self.path.name}")

    def check_in_pack(self, inputs: Sequence, expected: np.ndarray, rtol: float = 1e-4, atol: float = 1e-5) -> None:
        """For code that no device here can run. `expected` has the type of its one result."""
        recording.call(self.path, self.device, [], inputs, [expected])
        recording.expect(expected, expected, rtol, atol)
