"""Joins exported PyTorch programs into one ONNX model, in which they share their weights and their state."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any

from ._library import Error, Status

try:
    import onnx_ir as ir
    import torch
    from torch.export.graph_signature import ConstantArgument, OutputKind
    from torch.utils import _pytree as pytree

    from ._export import export, find_line
except ModuleNotFoundError as missing:
    raise Error(f"{missing}: compiling from PyTorch needs `pip install torch onnxscript`", Status.UNSUPPORTED) from None

_DOMAIN = "sluice"


def _name_results(program: Any, skipped: int, count: int) -> list[str]:
    """By the keys of the dict that the program returns, or else by position."""
    nested = pytree.tree_unflatten(range(program.call_spec.out_spec.num_leaves), program.call_spec.out_spec)
    names = []
    for path, _ in pytree.tree_flatten_with_path(nested)[0]:
        keys = [str(getattr(step, "key", getattr(step, "name", getattr(step, "idx", "")))) for step in path]
        names.append("_".join(keys if keys and not keys[0].isdigit() else ["output", *keys]))
    specs = program.graph_signature.output_specs[skipped:]
    names = [name for name, spec in zip(names, specs, strict=False) if not isinstance(spec.arg, ConstantArgument)]
    return names if len(names) == count else [f"output_{position}" for position in range(count)]


def _get_bounds(program: Any, graph: Any) -> dict[str, str]:
    """The ranges of sizes outside which the exported program does not compute what its module does."""
    examples = {node.name: node.meta.get("val") for node in program.graph.find_nodes(op="placeholder")}
    bounds = {}
    for value in graph.inputs:
        for named, size in zip(value.shape, getattr(examples.get(value.name), "shape", ()), strict=False):
            if isinstance(size, torch.SymInt) and (known := program.range_constraints.get(size.node.expr)):
                # PyTorch takes every size to be at least 2 while it traces, and does not mean it.
                least, most = known.lower if known.lower > 2 else 0, known.upper if known.upper < 2**62 else ""
                bounds[str(named)] = f"{least}..{most}"
    return bounds


class _Joiner:
    def __init__(self) -> None:
        self.graph = ir.Graph([], [], nodes=[], opset_imports={_DOMAIN: 1}, name="functions")
        self.functions: list[Any] = []
        self.bounds: dict[str, str] = {}
        self._weights: dict[Hashable, Any] = {}

    def _share(self, value: Any) -> Any:
        """The one initializer for the memory of a tensor, whichever names and programs refer to it."""
        tensor = value.const_value.raw
        key = (tensor.data_ptr(), tensor.dtype, tensor.shape, tensor.stride()) if torch.is_tensor(tensor) else value
        if key not in self._weights:
            name = f"{value.name}#{len(self._weights)}"
            self._weights[key] = ir.Value(name=name, const_value=value.const_value)
            self.graph.register_initializer(self._weights[key])
        return self._weights[key]

    def add(self, name: str, exported: Any, updates: list[Any]) -> None:
        program, graph = exported.exported_program, exported.model.graph
        values = ir.convenience.create_value_mapping(graph, include_subgraphs=False)
        returned, stored = graph.outputs[len(updates) :], []
        results = [*zip(_name_results(program, len(updates), len(returned)), returned, strict=True)]
        for spec, value in zip(updates, graph.outputs, strict=False):
            if spec.kind == OutputKind.USER_INPUT_MUTATION:
                results.append((f"{spec.target}_updated", value))
            else:
                stored.append((spec.target, value))
        weights = {key: self._share(value) for key, value in graph.initializers.items()}

        graph.outputs.clear()
        for result, value in results:
            if result in values and not values[result].is_graph_input():
                values[result].name = f"{result}#"
            copy = ir.node("Identity", [value])
            copy.outputs[0].name = f"{result}_" if result in values and values[result].is_graph_input() else result
            copy.outputs[0].shape, copy.outputs[0].type = value.shape, value.type
            graph.append(copy)
            graph.outputs.append(copy.outputs[0])
        for buffer, value in stored:
            graph.append(ir.node("Store", [value], {"variable": weights[buffer].name}, domain=_DOMAIN, num_outputs=0))
        for key, shared in weights.items():
            graph.initializers.pop(key).replace_all_uses_with(shared)
        for node in graph.all_nodes():
            line = find_line(node.metadata_props.get("pkg.torch.onnx.stack_trace", ""))
            node.metadata_props.clear()
            if line:
                node.metadata_props["sluice.source"] = line

        self.bounds |= _get_bounds(program, graph)
        self.functions += exported.model.functions.values()
        self.graph.opset_imports.update(graph.opset_imports)
        self.graph.append(ir.node("Function", [], {"body": graph}, domain=_DOMAIN, num_outputs=0, name=name))


def save_as_onnx(sources: Mapping[str, Any], inputs: Any, dynamic_shapes: Any, path: Path) -> tuple[str, ...]:
    """Writes the weights beside `path`. Returns the bounds of the sizes, as `--size` takes them."""
    joiner = _Joiner()
    for name, source in sources.items():
        if not isinstance(source, torch.nn.Module | torch.export.ExportedProgram):
            raise TypeError(f"the function '{name}' is a {type(source).__name__}, and not an ExportedProgram")
        if isinstance(source, torch.nn.Module) != (inputs is not None):
            raise Error(
                "a torch.nn.Module needs example inputs, as inputs=(x, ...), and an ExportedProgram has its own"
            )
        joiner.add(name, *export(source, inputs, dynamic_shapes))
    ir.save(ir.Model(joiner.graph, ir_version=10, functions=joiner.functions), path, external_data="weights")
    return tuple(f"{name}={bounds}" for name, bounds in joiner.bounds.items())
