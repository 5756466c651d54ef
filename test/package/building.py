"""Configures and builds other projects with the main build's compilers."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SLUICE_BUILD", ROOT / "build")).resolve()
FULL = os.environ.get("SLUICE_FULL") == "1"
JOBS = len(os.sched_getaffinity(0))
# What is built here is kept, so that the next run is incremental.
WORK = BUILD / "test" / "package"
MODEL = ROOT / "test" / "models" / "tiny-resnet"
SETTINGS = dict(re.findall(r"^([\w-]+):\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.MULTILINE))
LLVM = Path(SETTINGS["LLVM_DIR"]).resolve().parents[2]


def without(*packages: str) -> list[str]:
    """CMake's arguments for a machine that lacks these."""
    return [f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in packages]


def run(*command: str | Path, status: int = 0, **options) -> str:
    """Returns all that a command prints. It must exit with `status`."""
    print(shlex.join(map(str, command)))  # pytest shows this if the test fails.
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace", **options)
    assert done.returncode == status, f"exit status {done.returncode}:\n{done.stdout[-6000:]}"
    return done.stdout


def configure(source: Path, folder: Path, *options: str, generator: str = "Ninja", status: int = 0) -> str:
    """Does nothing for a folder that has these options already."""
    command = ["cmake", "-S", str(source), "-B", str(folder), "-G", generator, "--no-warn-unused-cli"]
    for name in ("C_COMPILER", "CXX_COMPILER", "C_FLAGS", "CXX_FLAGS", "EXE_LINKER_FLAGS", "SHARED_LINKER_FLAGS"):
        command.append(f"-DCMAKE_{name}={SETTINGS[f'CMAKE_{name}']}")
    command += ["-DCMAKE_CXX_COMPILER_LAUNCHER=ccache", *options]
    stamp = folder / "command.txt"
    if stamp.exists() and stamp.read_text() == shlex.join(command):
        return ""
    shutil.rmtree(folder, ignore_errors=True)
    said = run(*command, status=status)
    if status == 0:
        stamp.write_text(shlex.join(command))
    return said


def build(folder: Path, *targets: str, status: int = 0) -> str:
    chosen = ["--target", *targets] if targets else []
    return run("cmake", "--build", folder, f"-j{JOBS}", *chosen, status=status)


def copy_checkout(folder: Path) -> Path:
    """The sources as they are now, committed or not. Neither a package nor a subproject needs the tests."""
    folder.mkdir()
    for name in ("cmake", "docs", "examples", "gen", "include", "lib", "python", "td", "tools"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("CMakeLists.txt", "CHANGELOG.md", "CONTRIBUTING.md", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


def commit_checkout(folder: Path) -> Path:
    """The same, as a Git repository."""
    copy_checkout(folder)
    run("git", "init", "--quiet", "--initial-branch=main", cwd=folder)
    run("git", "add", ".", cwd=folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    run("git", *identity, "commit", "--quiet", "--message=Sluice", cwd=folder)
    return folder


def check_model(run_tool: Path, artifact: Path) -> None:
    """Compares an artifact of `MODEL` with PyTorch's result."""
    result = artifact.with_suffix(".npy")
    run(run_tool, artifact, f"--input={MODEL / 'in0.npy'}", f"--output={result}")
    np.testing.assert_allclose(np.load(result), np.load(MODEL / "out0.npy"), rtol=1e-3, atol=1e-4)


def check_main_job(prefix: Path, folder: Path) -> None:
    """With a package's own examples: a mistake is shown at its line, and a derived target compiles a model."""
    tools, examples = prefix / "bin", prefix / "share" / "doc" / "Sluice" / "examples" / "target"
    said = run(tools / "sluice-verify", examples / "Mistake.td", status=1, cwd=folder)
    assert re.search(r"Mistake\.td:\d+:\d+: error", said)
    flags = [f"--td={examples / 'Derived.td'}", "--target=my-cpu", "-o", "model.sluice", "--depfile=model.d"]
    run(tools / "sluice-compile", MODEL / "model.mlir", *flags, cwd=folder)
    check_model(tools / "sluice-run", folder / "model.sluice")
    _, model, *included = shlex.split((folder / "model.d").read_text().replace("\\\n", ""))
    assert Path(model) == MODEL / "model.mlir"
    assert len(included) > 10 and all(Path(path).is_relative_to(prefix) for path in included)
