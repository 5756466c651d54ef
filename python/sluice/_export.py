"""Exports one PyTorch module or program through PyTorch's ONNX exporter, and explains its failures."""

from __future__ import annotations

import copy
import dataclasses
import inspect
import logging
import re
import sysconfig
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from traceback import format_tb
from typing import Any

import torch
from onnxscript import opset18 as op
from onnxscript.function_libs.torch_lib.ops.core import aten_index_put
from torch._decomp import get_decompositions
from torch.export.dynamic_shapes import _combine_args_for_tracing, _normalize_dynamic_shapes, _tree_map_with_path
from torch.export.graph_signature import ConstantArgument, OutputKind, TensorArgument
from torch.onnx._internal.exporter._capture_strategies import TorchExportNonStrictStrategy
from torch.onnx._internal.exporter._dynamic_shapes import convert_str_to_export_dim
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from ._compiler import CompileError, refuse
from ._guards import Guard, add_checks, find_branches, get_examples, record_branches

aten = torch.ops.aten
# The first with an op for attention.
_OPSET = 23
SHARES_MEMORY = "shares its memory with another: give each its own, with .clone()"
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


_TRANSLATIONS = {
    aten.index_put.default: _index_put,
    aten.slice_scatter.default: _slice_scatter,
    aten.sym_numel.default: lambda self: op.Size(self),
}


@contextmanager
def _quietly() -> Iterator[None]:
    """The exporter remarks on packages that are missing and on its own use of PyTorch, which no user can act on."""
    logger = logging.getLogger("torch.onnx")
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(), torch.no_grad():
            warnings.filterwarnings("ignore", category=FutureWarning)
            yield
    finally:
        logger.setLevel(level)


@contextmanager
def _without_opaque_results(model: Any) -> Iterator[None]:
    """Leaves out the results that no function can return, such as the cache object of a language model."""

    def drop(module: Any, arguments: Any, results: Any) -> Any:
        known = (torch.Tensor, torch.SymInt, torch.SymFloat, torch.SymBool, int, float)
        return tree_map(lambda leaf: leaf if isinstance(leaf, known) else None, results)

    with model.register_forward_hook(drop):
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


def _explain(error: BaseException) -> CompileError:
    *_, cause = _get_causes(error)
    why = str(cause).strip().split("\n\n")[0]
    line = find_line("".join(format_tb(cause.__traceback__)))
    if why.startswith("expected compiled_fn to be GraphModule"):
        return refuse(f"the model updates a buffer or an input that {SHARES_MEMORY}")
    for node in _find_failed_nodes(cause):
        if node.op == "call_function" and isinstance(error, torch.onnx.OnnxExporterError):
            line = find_line(node.meta.get("stack_trace") or "") or line
            if "No ONNX function found" in why:
                why = f"Sluice does not support the operator {node.target}"
    return refuse(why, line)


def overlap(first: Any, second: Any) -> bool:
    """Whether the spans of two tensors' memory meet."""

    def get_end(tensor: Any) -> Any:
        last = sum((size - 1) * stride for size, stride in zip(tensor.shape, tensor.stride(), strict=True))
        return tensor.data_ptr() + (last + 1) * tensor.itemsize if tensor.numel() else 0

    return bool(first.data_ptr() < get_end(second) and second.data_ptr() < get_end(first))


def _trace(module: Any, inputs: Any, dynamic_shapes: Any) -> tuple[Any, dict[tuple[str, int], Any], list[Guard]]:
    """Returns the program, the entries of `dynamic_shapes` by input and axis, and the branches that it took."""
    # PyTorch would take examples that share memory for one input.
    inputs = dict(inputs) if isinstance(inputs, Mapping) else inputs
    inputs = tree_map_only(torch.Tensor, lambda example: example.detach().clone(), inputs)
    arguments, keywords = tuple(inputs) if isinstance(inputs, tuple | list) else (inputs,), {}
    if isinstance(inputs, Mapping):
        order = [name for name in inspect.signature(module.forward).parameters if name in inputs]
        arguments, keywords = (), {name: inputs[name] for name in [*order, *inputs]}
    with _without_opaque_results(module), record_branches() as branches:
        traced = TorchExportNonStrictStrategy()(
            module, arguments, keywords, convert_str_to_export_dim(dynamic_shapes)[0]
        )
    if traced.exception:
        raise _explain(traced.exception) from traced.exception

    shapes: list[Any] = []
    if dynamic_shapes and isinstance(dynamic_shapes, dict | tuple | list):
        dynamic_shapes = _normalize_dynamic_shapes(dynamic_shapes, module, arguments, keywords)
        examples, dynamic_shapes = _combine_args_for_tracing(module, arguments, keywords, dynamic_shapes)
        if not isinstance(dynamic_shapes, dict):
            examples = type(dynamic_shapes)(examples.values())
        _tree_map_with_path(lambda _, __, shape: shapes.append(shape), examples, dynamic_shapes, tree_name="inputs")
    declared = {
        (name, axis): entry
        for name, shape in zip(get_examples(traced.exported_program), shapes, strict=False)
        if isinstance(shape, dict | tuple | list)
        for axis, entry in (shape.items() if isinstance(shape, dict) else enumerate(shape))
    }
    return traced.exported_program, declared, branches


def _check_examples(program: Any) -> None:
    examples = [leaf for leaf in tree_leaves(program.example_inputs) if torch.is_tensor(leaf)]
    weights = {id(weight) for weight in [*program.state_dict.values(), *program.constants.values()]}
    if len({id(example) for example in examples} - weights) < len(examples):
        raise refuse("torch.export merges inputs and weights that are one tensor: export with a clone of each example")


def _find_training_decompositions(program: Any) -> dict[Any, Any]:
    """The exporter writes these operators as they are in evaluation mode, whichever mode they are in."""
    table: dict[Any, Any] = {}
    graphs = [module.graph for module in program.graph_module.modules() if isinstance(module, torch.fx.GraphModule)]
    for node in (node for graph in graphs for node in graph.nodes if isinstance(node.target, torch._ops.OpOverload)):
        given = dict(zip((argument.name for argument in node.target._schema.arguments), node.args, strict=False))
        given |= node.kwargs
        if given.get("dropout_p"):
            line = find_line(node.meta.get("stack_trace") or "")
            raise refuse("Sluice does not support dropout in attention: call .eval() on the module", line)
        if given.get("running_mean") is not None and (given.get("training") or given.get("use_input_stats")):
            norms = [aten.native_batch_norm, aten._native_batch_norm_legit, aten._native_batch_norm_legit_functional]
            table |= get_decompositions(norms)
            table[aten.instance_norm.default] = torch.export.default_decompositions()[aten.instance_norm.default]
    return table


def _return_tensors(program: Any) -> None:
    """The exporter fails on a result that is a constant."""
    output, specs = program.graph.output_node(), program.graph_signature.output_specs
    results = list(output.args[0])
    for position, value in enumerate(results):
        if isinstance(value, int | float):
            example = torch.tensor(value)
            with program.graph.inserting_before(output):
                node = program.graph.call_function(aten.full.default, ([], value), {"dtype": example.dtype})
            mode = torch._guards.detect_fake_mode([other.meta.get("val") for other in program.graph.nodes])
            node.meta["val"] = mode.from_tensor(example) if mode else example
            results[position], specs[position].arg = node, TensorArgument(node.name)
        elif isinstance(value, str):
            results[position], specs[position].arg = None, ConstantArgument("", None)
    output.args = (tuple(results),)


def _adapt(program: Any, updates: list[Any]) -> Any:
    """The exporter drops a program's updates of buffers and inputs. In this copy they become its first outputs, once
    the exporter has decomposed it, and `updates` gets a description of each."""
    training = _find_training_decompositions(program)

    def decompose(table: Any) -> Any:
        decomposed = program.run_decompositions({**table, **training})
        specs = decomposed.graph_signature.output_specs
        for position, spec in enumerate(specs):
            if spec.kind.name.endswith("MUTATION"):
                updates.append(spec)
                specs[position] = dataclasses.replace(spec, kind=OutputKind.USER_OUTPUT)
        _return_tensors(decomposed)
        return decomposed

    adapted = copy.copy(program)
    adapted.run_decompositions = decompose
    return adapted


def export(source: Any, inputs: Any, dynamic_shapes: Any) -> tuple[Any, list[Any]]:
    """Returns a `torch.onnx.ONNXProgram`, and the `OutputSpec` of each of its first outputs that is an update."""
    updates: list[Any] = []
    with _quietly():
        if isinstance(source, torch.nn.Module):
            program, declared, branches = _trace(source, inputs, dynamic_shapes)
        else:
            program, declared, branches = source, {}, find_branches(source)
        _check_examples(program)
        try:
            exported = torch.onnx.export(
                _adapt(program, updates),
                custom_translation_table=_TRANSLATIONS,
                opset_version=_OPSET,
                optimize=False,
                verbose=False,
            )
        except torch.onnx.OnnxExporterError as error:
            raise _explain(error) from error
        add_checks(exported.model, program, declared, branches)
    return exported, updates
