"""Times one peer. Each line of its input is a request, and each line of its output the figures, both as JSON.

Usage: peer.py RUNTIME THREADS SECONDS [LIBRARY THAT HIDES AVX-512]
"""

from __future__ import annotations

import ctypes
import functools
import importlib
import json
import mmap
import os
import re
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
from cases import CASES

# As for `sluice-run --benchmark`.
WARM_UP_SHARE, MIN_RUNS = 0.2, 5

# A loader is given the library, the program, the threads and the inputs, and returns the ways to make the call.
Call = Callable[[], Any]


def load_openblas(numpy: Any, program: str, threads: int, inputs: list[np.ndarray]) -> list[Call]:
    a, b = inputs[0], inputs[1].T if CASES[program].op == "matmul_transposed" else inputs[1]
    result = numpy.matmul(a, b)  # The thread count comes from the environment.
    return [lambda: numpy.matmul(a, b, out=result)]


def load_pytorch(torch: Any, program: str, threads: int, inputs: list[np.ndarray]) -> list[Call]:
    from torch_ops import forms

    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)
    tensors = [torch.from_numpy(array).clone() for array in inputs]
    return [functools.partial(form, *tensors) for form in forms(CASES[program])]


def load_onnxruntime(ort: Any, program: str, threads: int, inputs: list[np.ndarray]) -> list[Call]:
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_ALL
    session = ort.InferenceSession(program, options, providers=["CPUExecutionProvider"])
    feed = {argument.name: array for argument, array in zip(session.get_inputs(), inputs, strict=True)}
    return [lambda: session.run(None, feed)[0]]


def open_on(driver: str, iree: Any, program: str) -> tuple[Any, Any]:
    """Returns the device and the program's function."""
    config = iree.Config(driver)
    return config.device, iree.load_vm_module(iree.VmModule.mmap(config.vm_instance, program), config).main


def load_on(driver: str, iree: Any, program: str, inputs: list[np.ndarray]) -> list[Call]:
    device, main = open_on(driver, iree, program)
    arrays = [iree.asdevicearray(device, array) for array in inputs]
    return [lambda: main(*arrays)]


def load_iree(iree: Any, program: str, threads: int, inputs: list[np.ndarray]) -> list[Call]:
    iree.flags.parse_flags(f"--task_topology_group_count={threads}")
    return load_on("local-task", iree, program, inputs)


def load_iree_alone(iree: Any, program: str, threads: int, inputs: list[np.ndarray]) -> list[Call]:
    """On one thread, the caller does the work rather than waking a worker."""
    return load_on("local-sync", iree, program, inputs)


def empty_on_pages(shape: Any, dtype: Any) -> np.ndarray:
    """To fetch a result, IREE has Vulkan import a new array, which must start on a page."""
    return np.frombuffer(mmap.mmap(-1, int(np.prod(shape)) * np.dtype(dtype).itemsize), dtype).reshape(shape)


def load_iree_vulkan(iree: Any, program: str, threads: int, inputs: list[np.ndarray]) -> list[Call]:
    """A call moves the inputs to the device and the result back, as Sluice's does."""
    mock.patch("numpy.empty", empty_on_pages).start()
    device, main = open_on("vulkan", iree, program)
    return [lambda: main(*(iree.asdevicearray(device, array) for array in inputs)).to_host()]


def load_iree_vulkan_resident(iree: Any, program: str, threads: int, inputs: list[np.ndarray]) -> list[Call]:
    """The inputs and the result stay on the device, so that slow transfers cannot decide the comparison."""
    mock.patch("numpy.empty", empty_on_pages).start()
    return load_on("vulkan", iree, program, inputs)


RUNTIMES = {
    "openblas": ("numpy", load_openblas),
    "pytorch": ("torch", load_pytorch),
    "onnxruntime": ("onnxruntime", load_onnxruntime),
    "iree": ("iree.runtime", load_iree),
    "iree-alone": ("iree.runtime", load_iree_alone),
    "iree-vulkan": ("iree.runtime", load_iree_vulkan),
    "iree-vulkan-resident": ("iree.runtime", load_iree_vulkan_resident),
}


def megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())[0]) / 1024


def milliseconds(call: Call, seconds: float, runs: int = MIN_RUNS) -> float:
    times: list[float] = []
    end = time.perf_counter() + seconds
    while (start := time.perf_counter()) < end or len(times) < runs:
        call()
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)


def measure(load: Callable[[], list[Call]], output: str, seconds: float) -> dict[str, float]:
    start = time.perf_counter()
    calls = load()
    result = calls[0]()
    first_result_ms = (time.perf_counter() - start) * 1000
    call = calls[0]
    if len(calls) > 1:
        call = min(calls, key=lambda form: milliseconds(form, seconds * WARM_UP_SHARE))
        result = call()
    np.save(output, np.asarray(result))
    del result
    milliseconds(call, seconds * WARM_UP_SHARE, 1)
    return {"first_result_ms": first_result_ms, "run_ms": milliseconds(call, seconds)}


def main(runtime: str, threads: str, seconds: str, hider: str = "") -> None:
    # What a library prints must not get among the answers.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    if hider and not ctypes.CDLL(hider).hideAVX512() & 0xFF:
        sys.exit("error: this machine cannot trap CPUID, so nothing holds this peer to AVX2")
    interpreter_mb = megabytes("VmRSS")
    name, load = RUNTIMES[runtime]
    library = importlib.import_module(name)
    for line in sys.stdin:
        program, output, *files = json.loads(line)
        inputs = [np.load(file) for file in files]
        figures = measure(functools.partial(load, library, program, int(threads), inputs), output, float(seconds))
        print(json.dumps(figures | {"run_mb": megabytes("VmHWM") - interpreter_mb}), file=answers, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
