"""A small GPU pack passes on lavapipe and on the stand-in for CUDA's driver, and fails if a result is wrong."""

from __future__ import annotations

import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, Sluice, cuda
from support.data import CACHE

pytestmark = pytest.mark.targets("cpu")

TESTS = ["test_vulkan.py::test_a_failed_assertion_names_its_cause", "test_cuda.py::test_a_softmax_reduces_by_shuffles"]


def write_pack(sluice: Sluice, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    variables = {"SLUICE_BUILD": str(sluice.tools.parent), "SLUICE_CACHE": str(CACHE)}
    command = [sys.executable, ROOT / "scripts" / "gpu.py", *arguments]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)


def run_pack(pack: Path, *flags: str, **variables: str) -> tuple[int, str]:
    """Runs it apart from the checkout, and from this environment."""
    command = [sys.executable, "-I", pack / "run.py", "--seconds=0", *flags]
    done = subprocess.run(command, env=variables, cwd=pack.parent, capture_output=True, text=True)
    assert not done.stderr, done.stderr
    return done.returncode, done.stdout


def altered(pack: Path, name: str, change: Callable[[dict, dict[str, bytes]], None]) -> Path:
    """A copy, in which `change` has edited the index or the other files."""
    copy = Path(shutil.copytree(pack, pack.with_name(name)))
    with zipfile.ZipFile(pack / "cases.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    change(index := json.loads(files["index.json"]), files)
    with zipfile.ZipFile(copy / "cases.zip", "w") as archive:
        for name, contents in (files | {"index.json": json.dumps(index)}).items():
            archive.writestr(name, contents)
    return copy


def spoil_results(index: dict, files: dict[str, bytes]) -> None:
    for name in {result["expected"] for case in index["cases"] for result in case["results"]}:
        array = np.load(io.BytesIO(files[name]))
        array.flat[array.argmax()] += 0.001
        np.save(file := io.BytesIO(), array)
        files[name] = file.getvalue()
    for case in index["cases"]:
        if "error" in case:
            case["error"] = "another fault"


def test_a_small_pack(sluice):
    tests = [str(Path(__file__).parent / name) for name in TESTS]
    done = write_pack(sluice, "--pack", sluice.folder / "first", "--size=16", "--model=tiny-vit", "-n0", *tests)
    assert done.returncode == 0, done.stdout + done.stderr
    pack = (sluice.folder / "first").rename(sluice.folder / "a pack, moved")
    (pack / "sluice-run").chmod(0o644)
    headers = subprocess.check_output(["llvm-readelf-22", "--needed-libs", pack / "sluice-run"], text=True)
    assert set(re.findall(r"\b(lib\S+?)\.so", headers)) <= {"libc", "libm", "libstdc++", "libgcc_s"}

    stand_in = cuda.driver_environment(sluice.tools.parent)
    status, said = run_pack(pack, f"--report={pack / 'report.json'}", **stand_in)
    assert status == 0 and "cuda: 3 of 3 cases pass" in said and "vulkan: 2 of 2 cases pass" in said, said
    timings = json.loads((pack / "report.json").read_text())["timings"]
    for device in ("cuda", "vulkan"):
        assert [t["name"] for t in timings if t["device"] == device] == [
            "16x16x16 f16",
            "16x16x16 bf16",
            "16x16x16 f32",
        ]
    assert {t["threads"] for t in timings if t["name"] == "tiny-vit"} >= {1, len(os.sched_getaffinity(0))}

    status, said = run_pack(altered(pack, "wrong", spoil_results), "--only=checks", **stand_in)
    assert status == 1 and "0 passed, 5 failed" in said, said
    assert re.search(
        r"FAILED targets/test_cuda.py::test_a_softmax\S+ #1: element \[\d, \d+\] is .* \(1 of 3003 differ", said
    )

    def add_instead(index: dict, files: dict[str, bytes]) -> None:
        matrix = "tensor<16x16xf16>"
        text = "func.func @f(%a: !m, %b: !m) -> !m { %c = arith.addf %a, %b : !m return %c : !m }"
        files["sum"] = sluice.compile(f"!m = {matrix}\n{text}", "--target=cuda").path.read_bytes()
        index["gpu_products"] = [index["gpu_products"][0] | {"artifact": "sum"}]

    status, said = run_pack(altered(pack, "sum", add_instead), "--only=timings", "--device=cuda", **stand_in)
    assert status == 1 and "FAILED 16x16x16 f16 on cuda: element" in said, said

    without = stand_in | {"SLUICE_STAND_IN_FAIL": "cuInit:100", "VK_ICD_FILENAMES": str(pack / "none.json")}
    status, said = run_pack(pack, "--only=checks", **without)
    assert status == 0 and said.endswith("0 passed, 0 failed, 0 skipped; ABSENT: cuda, vulkan\n"), said
    assert run_pack(pack, "--device=cuda", **without)[0] == 1


def test_a_folder_of_other_files_is_left_alone(sluice):
    (sluice.folder / "run.py").write_text("mine")
    done = write_pack(sluice, f"--pack={sluice.folder}")
    assert done.returncode == 1 and "neither empty nor a pack" in done.stderr
    assert (sluice.folder / "run.py").read_text() == "mine"
