"""Writes a pack that tests and times Sluice on a machine without LLVM. Without --pack, runs one on this machine.

Further arguments go to pytest, and choose the end-to-end tests whose calls the pack repeats.
"""

from __future__ import annotations

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

from project import BUILD, ROOT
from run_tests import e2e

# With the programs beside the archive, that stays under 50 MB.
MOST_CASE_BYTES = 45_000_000
MODELS = ["tiny-resnet", "tiny-gpt2"]
LARGEST_CPU_MATMUL = 2048
SIZES = [128, 512, 1024, 2048, 4096, 8192]
# The rows, columns and depth of some linear layers, whose weights are stored transposed.
LAYERS = [(16, 4096, 4096), (512, 1536, 384), (3000, 2000, 1000), (8192, 3072, 768), (2048, 4096, 11008)]
# The runtime takes the best of these that the machine can run.
GPU_TARGETS = ["cuda", "cuda:chip=sm_90", "cuda:chip=sm_90a", "vulkan", "vulkan:matrices=nvidia"]
CPUS = ["x86-64", "x86-64-v3", "x86-64-v4"] if platform.machine() == "x86_64" else ["generic"]
CPU_TARGETS = [f"cpu:cpu={cpu}" for cpu in CPUS]
# Vulkan's loader, and what NVIDIA's driver opens in turn. They serve a machine that has none of its own.
LIBRARIES = ["libvulkan.so.1", "libEGL.so.1", "libGLdispatch.so.0"]
CONTENTS = {"run.py", "sluice-run", "cases.zip", "lib"}

Entry = dict[str, Any]


def files_of(entry: Entry) -> set[str]:
    results = entry.get("results", [])
    named = [result[key] for result in results for key in ("expected", "atol") if isinstance(result[key], str)]
    return {entry["artifact"], *entry.get("inputs", []), *named}


def choose_cases(store: Path) -> list[Entry]:
    """The recorded cases. If they do not all fit, large ones go, and sooner if their test has many."""
    cases: list[Entry] = [case for path in store.glob("*.json") for case in json.loads(path.read_text())]
    users = Counter(name for case in cases for name in files_of(case))
    # Each also takes two headers in the archive, and its mention in the index.
    sizes = {name: len(zlib.compress((store / name).read_bytes())) + 200 for name in users}
    weights = {case["name"]: sum(sizes[name] / users[name] for name in files_of(case)) for case in cases}
    turns: Counter[tuple[str, str]] = Counter()

    def take_turn(case: Entry) -> float:
        turns[test := (case["name"].split("[")[0], case["device"])] += 1
        return weights[case["name"]] * turns[test]

    cases.sort(key=lambda case: (weights[case["name"]], case["name"]))
    chosen: list[Entry] = []
    taken: set[str] = set()
    total = 0
    for case in sorted(cases, key=take_turn):
        more = sum(sizes[name] for name in files_of(case) - taken)
        if total + more > MOST_CASE_BYTES:
            print(f"left out for its size: {case['name']}")
            continue
        total += more
        taken |= files_of(case)
        chosen.append(case)
    return sorted(chosen, key=lambda case: case["name"])


def compile_into(artifact: Path, source: str, targets: Sequence[str]) -> str:
    compiler = BUILD / "bin" / "sluice-compile-matrices"
    if not compiler.exists() or not any("matrices=" in target for target in targets):
        compiler = BUILD / "bin" / "sluice-compile"
    command = [str(compiler), "-", "-o", str(artifact)]
    subprocess.run([*command, *(f"--target={target}" for target in targets)], input=source, text=True, check=True)
    return artifact.name


def matmul(store: Path, shape: tuple[int, int, int], element: str, targets: Sequence[str]) -> Entry:
    """As in PyTorch, it accumulates in f32, and its result has the operands' type."""
    m, n, k = shape
    transposed = shape in LAYERS
    left, right = f"tensor<{m}x{k}x{element}>", "tensor<{}x{}x{}>".format(*((n, k) if transposed else (k, n)), element)
    result, accumulator = f"tensor<{m}x{n}x{element}>", f"tensor<{m}x{n}xf32>"
    maps = ", ".join(
        f"affine_map<(m, n, k) -> ({axes})>" for axes in ("m, k", "n, k" if transposed else "k, n", "m, n")
    )
    narrow = "" if element == "f32" else f"%narrow = arith.truncf %c : {accumulator} to {result}"
    source = f"""func.func @main(%a: {left}, %b: {right}) -> {result} {{
      %zero = arith.constant dense<0.0> : {accumulator}
      %c = linalg.matmul indexing_maps = [{maps}]
          ins(%a, %b : {left}, {right}) outs(%zero : {accumulator}) -> {accumulator}
      {narrow}
      return {"%narrow" if narrow else "%c"} : {result}
    }}"""
    name = f"{m}x{n}x{k} {element}"
    artifact = compile_into(store / f"{targets[0].split(':')[0]} {name}.sluice", source, targets)
    return {"name": name, "shape": shape, "transposed": transposed, "type": element, "artifact": artifact}


def model(store: Path, name: str) -> Entry:
    folder = ROOT / "test" / "models" / name
    arrays = [shutil.copyfile(path, store / f"{name}-{path.name}").name for path in sorted(folder.glob("*.npy"))]
    return {
        "name": name,
        "device": "cpu",
        "flags": [],
        "artifact": compile_into(store / f"{name}.sluice", (folder / "model.mlir").read_text(), CPU_TARGETS),
        "inputs": arrays[:-1],
        "results": [{"expected": arrays[-1], "dtype": "float32", "rtol": 1e-4, "atol": 5e-5}],
    }


def write(pack: Path, store: Path, index: dict[str, list[Entry]]) -> None:
    (pack / "lib").mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(pack / "cases.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("index.json", json.dumps(index))
        for name in sorted({name for entries in index.values() for entry in entries for name in files_of(entry)}):
            archive.write(store / name, name)
    shutil.copy(ROOT / "test" / "pack" / "run.py", pack)
    shutil.copy(BUILD / "bin" / "sluice-run", pack)
    for name in LIBRARIES:
        found = subprocess.check_output(["clang-22", f"-print-file-name={name}"], text=True).strip()
        if Path(found).is_absolute():
            shutil.copyfile(found, pack / "lib" / name)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev gpu", description=__doc__, allow_abbrev=False)
    parser.add_argument("--pack", type=Path, metavar="DIR", help="a new or empty folder, or an older pack")
    parser.add_argument("--size", type=int, action="append", help="time only square matmuls of this size; may repeat")
    parser.add_argument("--model", action="append", help="of test/models, to time on the CPU; may repeat")
    options, tests = parser.parse_known_args()
    pack = options.pack or BUILD / "gpu-pack"
    squares, models = [(n, n, n) for n in sorted(options.size or SIZES)], options.model or MODELS
    shapes = squares + ([] if options.size else LAYERS)
    try:
        pack.mkdir(parents=True, exist_ok=True)
        present = {path.name for path in pack.iterdir()}
    except OSError as error:
        sys.exit(f"dev: cannot write the pack: {error}")
    if present and not present >= CONTENTS:
        sys.exit(f"dev: '{pack}' is neither empty nor a pack")

    with tempfile.TemporaryDirectory() as name:
        store = Path(name)
        index = {"cpu_models": [model(store, each) for each in models]}
        with patch.dict(os.environ, SLUICE_RECORD=name):
            failed = e2e(["--target=cuda", "--target=vulkan", *tests])["failed"]
        index["cases"] = choose_cases(store)
        if not index["cases"]:
            sys.exit("dev: no test made a call on a GPU, so no pack is written")
        index["gpu_products"] = [
            matmul(store, shape, each, GPU_TARGETS) for each in ("f16", "bf16", "f32") for shape in shapes
        ]
        index["cpu_products"] = [
            matmul(store, shape, "f32", CPU_TARGETS) for shape in squares if shape[0] <= LARGEST_CPU_MATMUL
        ]
        write(pack, store, index)

    size = sum(path.stat().st_size for path in pack.rglob("*") if path.is_file())
    print(
        f"wrote {len(index['cases'])} cases, {size / 1e6:.1f} MB; run them with: python3 {pack / 'run.py'}", flush=True
    )
    if failed:
        print(f"dev: {failed} tests failed here, and are not in the pack", file=sys.stderr)
    status = 0 if options.pack else subprocess.run([sys.executable, str(pack / "run.py")]).returncode
    return 1 if failed or status else 0


if __name__ == "__main__":
    sys.exit(main())
