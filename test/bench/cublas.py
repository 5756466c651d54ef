"""Times square f16 products into f32 on the first CUDA device, beside cuBLAS, and compares their results."""

from __future__ import annotations

import argparse
import ctypes
import ctypes.util
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

TOOLS = Path(os.environ.get("SLUICE_BUILD", Path(__file__).resolve().parents[2] / "build")) / "bin"
CHIPS = (80, 86, 89, 90)
# From cuda.h, library_types.h and cublas_api.h.
CAPABILITY_MAJOR, CAPABILITY_MINOR, F32, F16, COMPUTE_F32, DEFAULT_ALGORITHM = 75, 76, 0, 2, 68, -1

PROGRAM = """func.func @main(%a: tensor<{n}x{n}xf16>, %b: tensor<{n}x{n}xf16>) -> tensor<{n}x{n}xf32> {{
  %zero = arith.constant dense<0.0> : tensor<{n}x{n}xf32>
  %c = linalg.matmul ins(%a, %b : tensor<{n}x{n}xf16>, tensor<{n}x{n}xf16>)
                     outs(%zero : tensor<{n}x{n}xf32>) -> tensor<{n}x{n}xf32>
  return %c : tensor<{n}x{n}xf32>
}}
"""


def load(*names: str | None) -> Callable[..., None]:
    """The first of these libraries that loads, as a function that calls into it and checks the status."""
    for name in filter(None, names):
        try:
            library = ctypes.CDLL(name)
        except OSError:
            continue

        def call(function: str, *arguments: object, library: ctypes.CDLL = library) -> None:
            if status := getattr(library, function)(*arguments):
                sys.exit(f"{function} failed with status {status}")

        return call
    sys.exit(f"cannot load {names[0]}: install it, or put it on LD_LIBRARY_PATH")


class Device:
    def __init__(self) -> None:
        self.cuda = load("libcuda.so.1")
        device, major, minor, context = ctypes.c_int(), ctypes.c_int(), ctypes.c_int(), ctypes.c_void_p()
        self.cuda("cuInit", 0)
        self.cuda("cuDeviceGet", ctypes.byref(device), 0)
        self.cuda("cuDeviceGetAttribute", ctypes.byref(major), CAPABILITY_MAJOR, device)
        self.cuda("cuDeviceGetAttribute", ctypes.byref(minor), CAPABILITY_MINOR, device)
        self.cuda("cuDevicePrimaryCtxRetain", ctypes.byref(context), device)
        self.cuda("cuCtxPushCurrent_v2", context)
        self.chip = max((chip for chip in CHIPS if chip <= 10 * major.value + minor.value), default=CHIPS[0])
        toolkit = Path(os.environ.get("CUDA_HOME", "/usr/local/cuda"))
        found = [str(path) for path in toolkit.glob("lib*/libcublas.so*")]
        self.cublas = load("libcublas.so", ctypes.util.find_library("cublas"), "libcublas.so.13", *found)
        self.handle = ctypes.c_void_p()
        self.cublas("cublasCreate_v2", ctypes.byref(self.handle))

    def multiply(self, a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, float]:
        """The product, and the median milliseconds from a launch to its end, which is what Sluice's profile times."""
        n, c = len(a), np.zeros(a.shape, np.float32)
        left, right, result = addresses = [ctypes.c_uint64() for _ in range(3)]
        for address, array in zip(addresses, (a, b, c), strict=True):
            self.cuda("cuMemAlloc_v2", ctypes.byref(address), ctypes.c_size_t(array.nbytes))
            self.cuda("cuMemcpyHtoD_v2", address, ctypes.c_void_p(array.ctypes.data), ctypes.c_size_t(array.nbytes))
        one, zero = ctypes.byref(ctypes.c_float(1)), ctypes.byref(ctypes.c_float(0))
        # cuBLAS takes columns first, so it multiplies the transposes in the other order.
        operands = (one, right, F16, n, left, F16, n, zero, result, F32, n)
        times = []
        for _ in range(60):
            start = time.perf_counter()
            self.cublas("cublasGemmEx", self.handle, 0, 0, n, n, n, *operands, COMPUTE_F32, DEFAULT_ALGORITHM)
            self.cuda("cuStreamSynchronize", None)
            times.append(1000 * (time.perf_counter() - start))
        self.cuda("cuMemcpyDtoH_v2", ctypes.c_void_p(c.ctypes.data), result, ctypes.c_size_t(c.nbytes))
        for address in addresses:
            self.cuda("cuMemFree_v2", address)
        return c, statistics.median(times[10:])


def run_sluice(a: np.ndarray, b: np.ndarray, chip: int) -> tuple[np.ndarray, float]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "product.mlir").write_text(PROGRAM.format(n=len(a)))
        np.save(folder / "a.npy", a)
        np.save(folder / "b.npy", b)
        tools = TOOLS.resolve()
        build = [str(tools / "sluice-compile"), "product.mlir", f"--target=cuda:chip=sm_{chip}", "-o", "product.sluice"]
        subprocess.run(build, cwd=folder, check=True)
        run = [str(tools / "sluice-run"), "product.sluice", "--device=cuda", "--input=a.npy", "--input=b.npy"]
        run += ["--output=c.npy", "--profile", "--format=json"]
        profile = json.loads(subprocess.run(run, cwd=folder, check=True, stdout=subprocess.PIPE).stdout)
        return np.load(folder / "c.npy"), profile["total_ms"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[1024, 2048, 4096, 8192], metavar="SIZE")
    sizes = parser.parse_args().sizes
    device, rng = Device(), np.random.default_rng(0)
    print(f"| Size, on sm_{device.chip} | Sluice | cuBLAS | Ratio of speeds |\n|---|--:|--:|--:|")
    for n in sizes:
        a, b = (rng.uniform(-1, 1, (n, n)).astype(np.float16) for _ in range(2))
        (ours, our_ms), (theirs, their_ms) = run_sluice(a, b, device.chip), device.multiply(a, b)
        np.testing.assert_allclose(ours, theirs, rtol=1e-3, atol=1e-2)
        print(f"| {n} | {our_ms:.3f} ms | {their_ms:.3f} ms | {their_ms / our_ms:.2f} |", flush=True)


if __name__ == "__main__":
    main()
