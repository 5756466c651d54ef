"""Exports one PyTorch module or program through PyTorch's ONNX exporter, and explains its failures."""

from __future__ import annotations

import copy
import dataclasses
import logging
import re
import sysconfig
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from traceback import format_tb
from typing import Any

import torch
from onnxscript import opset18 as op
from onnxscript.function_libs.torch_lib.ops.core import aten_index_put
from torch.export.graph_signature import OutputKind
from torch.utils._pytree import tree_map

from ._compiler import CompileError
from ._library import Status

# The first with an op for attention.
_OPSET = 23
_FRAMEWORKS = tuple(str(Path(file).parent) for file in (torch.__file__, __file__))


def find_line(trace: str) -> str | None:
    """The innermost `file:line` of a stack trace in the user's own code or, failing that, in a library of models."""
    frames = [f"{file}:{line}" for file, line in re.findall(r'File "([^"<][^"]*)", line (\d+)', trace)]
    frames = [frame for frame in frames if not frame.startswith(_FRAMEWORKS)]
    installed = tuple(sysconfig.get_path(kind) for kind in ("purelib", "platlib", "stdlib"))
    frames = [frame for frame in frames if not frame.startswith(installed)] or frames
    return frames[-1] if frames else None


# The exporter writes these two as a scatter between two transpositions, which copy all of a cache.


def _scatter_along(data: Any, axis: int, positions: Any, values: Any) -> Any:
    axis %= len(data.shape)
    shape = op.Concat(op.Shape(data, end=axis), op.Shape(positions), op.Shape(data, start=axis + 1), axis=0)
    positions = op.Reshape(positions, op.Constant(value_ints=[-1] + [1] * (len(data.shape) - axis - 1)))
    return op.ScatterElements(data, op.Expand(positions, shape), op.Expand(values, shape), axis=axis)


def _index_put(self: Any, indices: Any, values: Any, accumulate: bool = False) -> Any:
    given = [(axis, index) for axis, index in enumerate(indices) if index is not None]
    if len(given) == 1 and not accumulate and len(values.shape) <= len(self.shape):
        axis, index = given[0]
        if len(index.shape) == 1 and index.dtype.name == "INT64":
            return _scatter_along(self, axis, index, values)
    return aten_index_put(self, indices, values, accumulate)


def _slice_scatter(self: Any, src: Any, dim: int = 0, start: Any = None, end: Any = None, step: Any = 1) -> Any:
    def as_list(bound: Any) -> Any:
        return op.Constant(value_ints=[bound]) if isinstance(bound, int) else op.Unsqueeze(bound, [0])

    positions = op.Range(0, op.Gather(op.Shape(self), dim), 1)
    bounds = (0 if start is None else start, 2**63 - 1 if end is None else end, 0, step)
    return _scatter_along(self, dim, op.Slice(positions, *map(as_list, bounds)), src)


_TRANSLATIONS = {torch.ops.aten.index_put.default: _index_put, torch.ops.aten.slice_scatter.default: _slice_scatter}


@contextmanager
def _quietly() -> Iterator[None]:
    """The exporter remarks on packages that are missing and on its own use of PyTorch, which no user can act on."""
    logger = logging.getLogger("torch.onnx")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(), torch.no_grad():
            warnings.filterwarnings("ignore", category=FutureWarning)
            warnings.filterwarnings("ignore", message="# The axis name")
            yield
    finally:
        logger.setLevel(level)


@contextmanager
def _without_opaque_results(model: Any) -> Iterator[None]:
    """Leaves out the results that no function can return, such as the cache object of a language model."""

    def drop(module: Any, arguments: Any, results: Any) -> Any:
        known = (torch.Tensor, torch.SymInt, torch.SymFloat, torch.SymBool, int, float)
        return tree_map(lambda leaf: leaf if isinstance(leaf, known) else None, results)

    with model.register_forward_hook(drop) if isinstance(model, torch.nn.Module) else nullcontext():
        yield


def _get_causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _find_failed_nodes(error: BaseException) -> Iterable[Any]:
    """The FX nodes that the exporter's frames were working on."""
    trace = error.__traceback__
    while trace:
        if isinstance(node := trace.tb_frame.f_locals.get("node"), torch.fx.Node):
            yield node
        trace = trace.tb_next


def _explain(error: Exception) -> CompileError:
    *_, cause = _get_causes(error)
    why = str(cause).strip().split("\n\n")[0]
    line = find_line("".join(format_tb(cause.__traceback__)))
    for node in _find_failed_nodes(cause):
        if node.op == "call_function" and isinstance(error, torch.onnx.OnnxExporterError):
            line = find_line(node.meta.get("stack_trace") or "") or line
            if "No ONNX function found" in why:
                why = f"Sluice does not support the operator {node.target}"
    return CompileError(f"{line + ': ' if line else ''}error: {why}", Status.COMPILE_FAILED)


def _expose_updates(program: Any, updates: list[Any]) -> Any:
    """The exporter drops a program's updates of buffers and inputs. In this copy they become its first outputs, once
    the exporter has decomposed it, and `updates` gets a description of each."""

    def decompose(*arguments: Any, **keywords: Any) -> Any:
        decomposed = program.run_decompositions(*arguments, **keywords)
        specs = decomposed.graph_signature.output_specs
        for position, spec in enumerate(specs):
            if spec.kind.name.endswith("MUTATION"):
                updates.append(spec)
                specs[position] = dataclasses.replace(spec, kind=OutputKind.USER_OUTPUT)
        return decomposed

    exposed = copy.copy(program)
    exposed.run_decompositions = decompose
    return exposed


def export(model: Any, inputs: Any, dynamic_shapes: Any) -> tuple[Any, list[Any]]:
    """Returns a `torch.onnx.ONNXProgram`, and the `OutputSpec` of each of its first outputs that is an update."""
    keywords = dict(inputs) if isinstance(inputs, Mapping) else {}
    arguments = () if keywords or inputs is None else tuple(inputs) if isinstance(inputs, tuple | list) else (inputs,)
    updates: list[Any] = []
    try:
        with _quietly(), _without_opaque_results(model):
            exported = torch.onnx.export(
                model if isinstance(model, torch.nn.Module) else _expose_updates(model, updates),
                arguments,
                kwargs=keywords,
                dynamic_shapes=dynamic_shapes,
                custom_translation_table=_TRANSLATIONS,
                opset_version=_OPSET,
                optimize=False,
                verbose=False,
            )
    except torch.onnx.OnnxExporterError as error:
        raise _explain(error) from error
    program = exported.exported_program
    if any(spec.kind.name.endswith("MUTATION") for spec in program.graph_signature.output_specs):
        return export(program, None, dynamic_shapes)
    return exported, updates
