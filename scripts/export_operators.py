"""Exports single PyTorch and ONNX operators through torch-mlir, with inputs and the framework's results.

Each suite becomes one SUITE.json.xz, which maps an operator's name to its text, its inputs and its results.
An operator that torch-mlir cannot lower is left out. Needs the packages in test/bench/requirements.txt.
"""

from __future__ import annotations

import argparse
import json
import lzma
import multiprocessing
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import torch
from operator_lists import ONNX, OPERANDS, TORCH
from torch_mlir import fx, ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.extras import onnx_importer
from torch_mlir.passmanager import PassManager

TO_LINALG = "torch-backend-to-linalg-on-tensors-backend-pipeline"
TO_TOSA = "torch-backend-to-tosa-backend-pipeline"
FROM_ONNX = f"torch-onnx-to-torch-backend-pipeline,{TO_LINALG}"


@dataclass
class Operator:
    """`text` is in the Torch dialect, and `passes` lower it."""

    name: str
    text: str
    passes: str
    inputs: list[Any]
    results: list[Any]


def new_context() -> Any:
    context = ir.Context()
    context.enable_multithreading(False)
    torch_dialect.register_dialect(context)
    return context


def lower(text: str, passes: str) -> str | None:
    with new_context():
        module = ir.Module.parse(text)
        try:
            PassManager.parse(f"builtin.module({passes})").run(module.operation)
        except ir.MLIRError:
            return None
        # Without aliases and resources, the text can stand in one module with others.
        blobs = dict(re.findall(r'([\w.]+): "0x\w{8}(\w*)"', str(module)))
        text = str(module.operation.get_asm(use_local_scope=True))
    if "cf.assert %false" in text:
        return None
    return re.sub(r"dense_resource<([\w.]+)>", lambda found: f'dense<"0x{blobs[found[1]]}">', text)


class Expression(torch.nn.Module):
    def __init__(self, source: str, names: list[str]) -> None:
        super().__init__()
        self.function = eval(f"lambda {', '.join(names)}: ({source})", {"torch": torch, "F": torch.nn.functional})

    def forward(self, *operands: torch.Tensor) -> Any:
        return self.function(*operands)


def torch_operators() -> Iterator[Operator]:
    for name, source in TORCH.items():
        names = [operand for operand in OPERANDS if re.search(rf"(?<![\w.]){operand}\b(?![=(])", source)]
        module, inputs = Expression(source, names), [OPERANDS[operand] for operand in names]
        tensors = [torch.from_numpy(array) for array in inputs]
        try:
            text = str(fx.export_and_import(module, *tensors, output_type="torch", func_name="main"))
        except Exception as error:
            print(f"{name}: not imported: {str(error)[:100]}")
            continue
        returned = module(*tensors)
        results = [each.numpy() for each in (returned if isinstance(returned, tuple) else [returned])]
        yield Operator(name, text, TO_LINALG, inputs, results)
        yield Operator(f"{name}-tosa", text, TO_TOSA, inputs, results)


def import_onnx(model: Any) -> str:
    model.graph.name = "main"
    info = onnx_importer.ModelInfo(onnx.shape_inference.infer_shapes(model, data_prop=True))
    module = info.create_module(context=new_context()).operation
    onnx_importer.NodeImporter.define_function(info.main_graph, module).import_all()
    return str(module.get_asm())


def onnx_model(source: str, dynamic: bool) -> tuple[Any, dict[str, Any]]:
    """A graph of the nodes in `source`. In it, a list of numbers in braces stands for a constant."""
    nodes: list[str] = []

    def constant(found: re.Match[str]) -> str:
        numbers = found[1].rstrip(",")
        type_ = ("float" if "." in numbers else "int64") + (f"[{numbers.count(',') + 1}]" if "," in found[1] else "")
        nodes.append(f"constant{len(nodes)} = Constant <value = {type_} {{{numbers}}}> ()")
        return f"constant{len(nodes) - 1}"

    last = re.sub(r"\{([-\d., ]+)\}", constant, source)
    model = onnx.parser.parse_model(
        f'<ir_version: 10, opset_import: ["" : 20]> main () => () {{ {" ".join(nodes)} {last} }}'
    )
    graph = model.graph
    feeds = {name: OPERANDS[name] for node in graph.node for name in node.input if name in OPERANDS}
    for name, array in feeds.items():
        shape = [f"size{size}" if dynamic and axis == 0 else size for axis, size in enumerate(array.shape)]
        element = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
        graph.input.append(onnx.helper.make_tensor_value_info(name, element, shape))
    inferred = {value.name: value for value in onnx.shape_inference.infer_shapes(model).graph.value_info}
    graph.output.extend(inferred[name] for name in graph.node[-1].output)
    return model, feeds


def onnx_operators() -> Iterator[Operator]:
    for name, source in ONNX.items():
        for suffix in ["", "-dynamic"]:
            model, feeds = onnx_model(source, dynamic=bool(suffix))
            results = onnxruntime.InferenceSession(model.SerializeToString()).run(None, feeds)
            yield Operator(name + suffix, import_onnx(model), FROM_ONNX, list(feeds.values()), results)


SUITES: dict[str, Callable[[], Iterator[Operator]]] = {"torch": torch_operators, "onnx": onnx_operators}


def describe(values: list[Any]) -> list[dict[str, Any]]:
    arrays = map(np.asarray, values)
    return [{"type": array.dtype.name, "shape": array.shape, "bytes": array.tobytes().hex()} for array in arrays]


def export(suite: str) -> dict[str, Any]:
    exported = {}
    # torch-mlir aborts on some operators, so it lowers in a process that can be replaced.
    worker = ProcessPoolExecutor(1, multiprocessing.get_context("fork"))
    for operator in SUITES[suite]():
        try:
            text = worker.submit(lower, operator.text, operator.passes).result()
        except BrokenProcessPool:
            text, worker = None, ProcessPoolExecutor(1, multiprocessing.get_context("fork"))
        if text is None:
            print(f"{operator.name}: not lowered")
            continue
        exported[operator.name] = {"text": text, "in": describe(operator.inputs), "out": describe(operator.results)}
    return exported


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the suites' files go")
    parser.add_argument("suites", nargs="+", choices=SUITES, metavar="SUITE", help="%(choices)s")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    with torch.no_grad():
        for suite in options.suites:
            (options.folder / f"{suite}.json.xz").write_bytes(lzma.compress(json.dumps(export(suite)).encode()))


if __name__ == "__main__":
    main()
