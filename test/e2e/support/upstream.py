"""The reference that Sluice did not compute: upstream's own lowering to plain loops, compiled without optimization."""

from __future__ import annotations

import ctypes
import math
import re
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from .builder import commas, dtype_of
from .programs import Program, element_in
from .tools import TIMEOUT_SECONDS, Sluice

PASSES = [
    "inline{default-pipeline= }",
    "symbol-dce",
    "func.func(tosa-to-scf, tosa-optional-decompositions, tosa-infer-shapes, tosa-to-linalg-named, tosa-to-linalg)",
    "func.func(tosa-to-tensor, tosa-to-arith{include-apply-rescale}, convert-elementwise-to-linalg)",
    # Every write goes to a copy, so that no analysis can be wrong.
    "one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map "
    "copy-before-write allow-return-allocs-from-loops}",
    "convert-bufferization-to-memref",
    "func.func(convert-linalg-to-loops, scf-forall-to-for, affine-expand-index-ops, memref-expand)",
    "convert-math-to-funcs",
    "expand-strided-metadata",
    "lower-affine",
    "arith-expand{include-f8e8m0}",
    "convert-scf-to-cf",
    "convert-math-to-llvm",
    "convert-math-to-libm",
    "convert-to-llvm",
    "reconcile-unrealized-casts",
]


class UpstreamError(Exception):
    """Upstream cannot lower the program."""


@cache
def llvm_folder() -> Path:
    return Path(subprocess.run(["llvm-config-22", "--prefix"], capture_output=True, text=True).stdout.strip())


def run_tool(name: str, *arguments: str | Path, given: str) -> str:
    command = [llvm_folder() / "bin" / name, *arguments]
    done = subprocess.run(command, input=given, capture_output=True, text=True, timeout=TIMEOUT_SECONDS)
    if done.returncode != 0:
        raise UpstreamError(f"{name} failed:\n{done.stderr[:2000]}")
    return done.stdout


def to_llvm(text: str, passes: Sequence[str] = PASSES) -> str:
    flags = ["--allow-unregistered-dialect", "--mlir-disable-threading", "--verify-each=false"]
    lowered = run_tool("mlir-opt", *flags, f"--pass-pipeline=builtin.module({commas(passes)})", given=text)
    return run_tool("mlir-translate", "--allow-unregistered-dialect", "--mlir-to-llvmir", given=lowered)


def with_entry(program: Program, prefix: str) -> str:
    """The program, and a function that C can call, in which a tensor of rank 0 carries each scalar."""

    def boxed(types: Sequence[str]) -> list[str]:
        return [type_ if "<" in type_ else f"tensor<{type_}>" for type_ in types]

    takes, gives = program.signature
    before = "".join(f"  %s{n} = tensor.extract %a{n}[] : tensor<{t}>\n" for n, t in enumerate(takes) if "<" not in t)
    call, results = program.call(prefix, [f"%a{n}" if "<" in t else f"%s{n}" for n, t in enumerate(takes)])
    for n, type_ in enumerate(gives):
        if "<" not in type_:
            call += f"  %t{n} = tensor.from_elements {results[n]} : tensor<{type_}>\n"
            results[n] = f"%t{n}"
    parameters = commas(f"%a{n}: {type_}" for n, type_ in enumerate(boxed(takes)))
    header = f"func.func @{prefix}({parameters}) -> ({commas(boxed(gives))}) attributes {{llvm.emit_c_interface}}"
    text = (
        f"{program.private(prefix)}{header} {{\n{before}{call}  return {commas(results)} : {commas(boxed(gives))}\n}}\n"
    )
    # Upstream lowers TOSA only once its quantized types have become their storage types.
    return re.sub(r"!quant\.uniform<[iu](\d+)[^>]*>", r"i\1", text)


def spare_bits(element: str) -> int:
    """What an odd integer leaves unused of its storage."""
    return {"i4": 4, "i48": 16}.get(element, 0)


def call(function, program: Program) -> list[np.ndarray]:
    """A memref's descriptor is two pointers, an offset, the sizes and the strides."""
    takes, gives = program.signature
    arrays = [np.array(array, order="C") for array in program.inputs]
    arrays = [array & 15 if element_in(t) == "i4" else array for array, t in zip(arrays, takes, strict=True)]
    descriptors = [
        np.array([a.ctypes.data, a.ctypes.data, 0, *a.shape, *(math.prod(a.shape[n + 1 :]) for n in range(a.ndim))])
        for a in arrays
    ]
    ranks = [len(re.findall(r"[\d?]+x", re.match(r"(tensor<([\d?]+x)*)?", type_)[0])) for type_ in gives]
    returned = np.zeros(sum(3 + 2 * rank for rank in ranks), np.int64)
    function(*(ctypes.c_void_p(each.ctypes.data) for each in [returned, *descriptors]))

    results, words = [], returned.tolist()
    for rank, element in zip(ranks, map(element_in, gives), strict=True):
        (_, address, offset, *shape), words = words[: 3 + rank], words[3 + 2 * rank :]
        dtype = np.dtype(np.uint8) if element == "i1" else dtype_of(element)
        data = ctypes.string_at(address + offset * dtype.itemsize, math.prod(shape) * dtype.itemsize)
        array = np.frombuffer(data, dtype).reshape(shape)
        if spare := spare_bits(element):
            array = array << spare >> spare
        results.append(np.asarray(array & 1 == 1 if element == "i1" else array))
    return results


def compute_expected(sluice: Sluice, programs: Sequence[Program]) -> None:
    """Sets `expected` in the programs that lack it."""
    if not (open_ := [program for program in programs if program.expected is None]):
        return
    source = sluice.source("".join(with_entry(program, f"p{number}_") for number, program in enumerate(open_)))
    library, folder = sluice.path("reference", ".so"), llvm_folder() / "lib"
    flags = ["-x", "ir", "-", "-w", "-shared", "-fPIC", "-fuse-ld=lld", "-o", library]
    links = [f"-L{folder}", f"-Wl,-rpath,{folder}", "-lmlir_c_runner_utils", "-lmlir_float16_utils", "-lm"]
    run_tool("clang", *flags, *links, given=to_llvm(source.read_text()))
    loaded = ctypes.CDLL(str(library))
    for number, program in enumerate(open_):
        program.expected = call(loaded[f"_mlir_ciface_p{number}_"], program)
