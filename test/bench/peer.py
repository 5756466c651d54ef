"""Times one peer on one case, in a process of its own, and prints the figures as JSON.

Usage: peer.py RUNTIME PROGRAM THREADS OUTPUT.npy INPUT.npy...
"""

from __future__ import annotations

import importlib
import json
import mmap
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

WARM_UP_SECONDS, TIMED_SECONDS, MIN_RUNS = 0.3, 1.0, 10

# A loader is given the library, the program, the threads and the inputs, and returns the call to time.
Call = Callable[[], Any]


def load_openblas(numpy: Any, program: str, threads: int, inputs: list[np.ndarray]) -> Call:
    result = numpy.matmul(*inputs)  # The thread count comes from the environment.
    return lambda: numpy.matmul(*inputs, out=result)


def load_pytorch(torch: Any, program: str, threads: int, inputs: list[np.ndarray]) -> Call:
    from torch_ops import Op

    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)
    module, tensors = Op(CASES[program]).eval(), [torch.from_numpy(array).clone() for array in inputs]
    return lambda: module.forward(*tensors)


def load_onnxruntime(ort: Any, program: str, threads: int, inputs: list[np.ndarray]) -> Call:
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_ENABLE_ALL
    session = ort.InferenceSession(program, options, providers=["CPUExecutionProvider"])
    feed = {argument.name: array for argument, array in zip(session.get_inputs(), inputs, strict=True)}
    return lambda: session.run(None, feed)[0]


def load_iree(iree: Any, program: str, threads: int, inputs: list[np.ndarray]) -> Call:
    iree.flags.parse_flags(f"--task_topology_group_count={threads}")
    config = iree.Config("local-task")
    module = iree.load_vm_module(iree.VmModule.mmap(config.vm_instance, program), config)
    main, arrays = module.main, [iree.asdevicearray(config.device, array) for array in inputs]
    return lambda: main(*arrays)


def empty_on_pages(shape: Any, dtype: Any) -> np.ndarray:
    return np.frombuffer(mmap.mmap(-1, int(np.prod(shape)) * np.dtype(dtype).itemsize), dtype).reshape(shape)


def load_iree_vulkan(iree: Any, program: str, threads: int, inputs: list[np.ndarray]) -> Call:
    """The inputs and the result stay on the device, whereas Sluice's time includes moving them."""
    # To fetch a result, IREE has Vulkan import a new array, which must start on a page.
    mock.patch("numpy.empty", empty_on_pages).start()
    config = iree.Config("vulkan")
    module = iree.load_vm_module(iree.VmModule.mmap(config.vm_instance, program), config)
    main, arrays = module.main, [iree.asdevicearray(config.device, array) for array in inputs]
    return lambda: main(*arrays)


RUNTIMES = {
    "openblas": ("numpy", load_openblas),
    "pytorch": ("torch", load_pytorch),
    "onnxruntime": ("onnxruntime", load_onnxruntime),
    "iree": ("iree.runtime", load_iree),
    "iree-vulkan": ("iree.runtime", load_iree_vulkan),
}


def megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())[0]) / 1024


def milliseconds(call: Call, seconds: float, runs: int) -> list[float]:
    times: list[float] = []
    end = time.perf_counter() + seconds
    while (start := time.perf_counter()) < end or len(times) < runs:
        call()
        times.append((time.perf_counter() - start) * 1000)
    return times


def main(runtime: str, program: str, threads: str, output: str, *input_files: str) -> None:
    interpreter_mb = megabytes("VmRSS")
    name, load = RUNTIMES[runtime]
    library, inputs = importlib.import_module(name), [np.load(file) for file in input_files]

    start = time.perf_counter()
    call = load(library, program, int(threads), inputs)
    result = call()
    figures = {"first_result_ms": (time.perf_counter() - start) * 1000}
    np.save(output, np.asarray(result))
    del result

    milliseconds(call, WARM_UP_SECONDS, 1)
    times = milliseconds(call, TIMED_SECONDS, MIN_RUNS)
    figures |= {"run_ms": statistics.median(times), "run_mb": megabytes("VmHWM") - interpreter_mb}
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*sys.argv[1:])
