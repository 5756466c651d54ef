"""Valid inputs for each fuzz target to start from. Most come from the build's own compiler."""

from __future__ import annotations

import functools
import io
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np
from project import BUILD, ROOT

PROGRAMS = sorted((ROOT / "test" / "fuzz" / "programs").glob("*.mlir"))


@functools.cache
def compile_program(program: Path, *flags: str) -> dict[str, bytes]:
    """All the files that a compile for the VM writes, by name."""
    with tempfile.TemporaryDirectory() as folder:
        command = [str(BUILD / "bin" / "sluice-compile"), str(program), "--target=vm", "-o", "output", *flags]
        subprocess.run(command, cwd=folder, capture_output=True, check=False)
        files = {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}
    if not files:
        raise RuntimeError(f"no seed came of {' '.join(command)}")
    return files


def compile_all(pattern: str, *flags: str) -> Iterator[bytes]:
    for program in PROGRAMS:
        yield from (data for name, data in compile_program(program, *flags).items() if Path(name).match(pattern))


def host_programs() -> Iterator[bytes]:
    """Each instruction once, in a loop or not. HostProgram.cpp describes the encoding and the registers."""
    text = (ROOT / "include" / "sluice" / "Serialization" / "Opcodes.def").read_text()
    opcodes = dict(re.findall(r'^SLUICE_OPCODE\((\w+), "(\w*)"\)', text, re.MULTILINE))
    head = {name: 128 + number for number, name in enumerate(opcodes)}
    operands = {"r": [5], "R": [1, 0], "b": [1], "B": [2, 0, 1], "t": [0]}
    start, end = [head["Allocate"], 1, 7, 0], [head["Return"], 1, 1, 1, 0]
    for name, kinds in opcodes.items():
        yield bytes([*start, head[name], *(word for kind in kinds for word in operands.get(kind, [0])), *end])


def npy_files() -> Iterator[bytes]:
    for number, code in enumerate(["?", "i1", ">i2", "u4", ">f8", "f2", "<f4", "i8", "c8"]):
        array = np.ones([(), (3,), (2, 3), (2, 0, 1)][number % 4], code, order="F" if number % 3 else "C")
        np.lib.format.write_array(file := io.BytesIO(), array, (1 + number % 3, 0))
        yield file.getvalue()


def selectors() -> Iterable[bytes]:
    return [
        b"tt:int=3,bool:string=a,b\ndmatmul/cse\ndt/cse#2",
        b"atile=cse,on-module(x{a=1 b={c d} e='f'})\nblate=func.func(loop<a;b>),on-parent:a.b(c)",
        b"1cse#2\n2canonicalize\ndmatmul/cs",
        b"3tile\n0matmul/late\nacse#3=cse",
    ]


def checkpoints() -> Iterator[bytes]:
    for step in ("post-normalize", "pre-link"):
        yield from compile_all("output", f"--stop-after={step}", "--mlir-print-op-generic")
    # Real ones are too long, with their whole model and their weights.
    digits = "ab" * 600
    for resources, weights in [(f'dialect_resources: {{builtin: {{w: "0x04000000{digits}"}}}},', ""), ("", "0 8 0x1")]:
        yield f"""// A Sluice reproducer
%0 = "a.b"() {{value = dense_resource<w> : tensor<600xi8>}} : () -> i1
"a.c"(%0, %0, %0) : (i1, i1, i1) -> ()
{{-# {resources} external_resources: {{
  sluice_checkpoint: {{target: "t", after: "t/a", use_order: "00", dense: "w", weights: "0", reproducer: true}},
  sluice_weights: {{{"w" if weights else "v"}: "{weights}"}} }} #-}}
// sluice-replay: {{"model":{{"targets":{{"t":{{"name":"t"}}}}}},"plan":{{"steps":[{{"kind":2,"steps":[{{}}]}}]}}}}
""".encode()


def tuning_files() -> Iterable[bytes]:
    return [path.read_bytes() for path in sorted((ROOT / "test").rglob("tuning-*.txt"))]


SEEDS: dict[str, Callable[[], Iterable[bytes]]] = {
    "artifact": lambda: compile_all("output", "--probe", "--dump-kernels=."),
    "host-program": host_programs,
    "vm-bytecode": lambda: compile_all("*.bin", "--probe", "--dump-kernels=."),
    "npy": npy_files,
    "selectors": selectors,
    "checkpoint": checkpoints,
    "tuning": tuning_files,
}
