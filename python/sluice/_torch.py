"""Joins exported PyTorch programs into one ONNX model, in which they share their weights and their state."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any

from ._compiler import refuse
from ._library import Error, Status

try:
    import onnx_ir as ir
    import torch
    from torch.export.graph_signature import ConstantArgument, OutputKind
    from torch.utils import _pytree as pytree

    from ._export import SHARES_MEMORY, export, find_line, overlap
    from ._guards import DOMAIN, get_examples
except ModuleNotFoundError as missing:
    raise Error(f"{missing}: compiling from PyTorch needs `pip install torch onnxscript`", Status.UNSUPPORTED) from None


def _get_paths(tree: Any) -> list[list[str]]:
    """The keys and indices that lead to each leaf of a `TreeSpec`."""
    return [
        [str(getattr(step, "key", getattr(step, "name", getattr(step, "idx", "")))) for step in path]
        for path, _ in pytree.tree_flatten_with_path(pytree.tree_unflatten(range(tree.num_leaves), tree))[0]
    ]


def _name_inputs(program: Any) -> dict[str, str]:
    """By the parameters of `forward`, whose names PyTorch changes in its placeholders."""
    parameters = program.module_call_graph[0].signature.forward_arg_names
    names = {}
    for placeholder, (kind, first, *rest) in zip(
        get_examples(program), _get_paths(program.call_spec.in_spec), strict=True
    ):
        if kind == "0" and parameters:
            first = parameters[int(first)]
        names[placeholder] = placeholder if first.isdigit() else "_".join([first, *rest])
    return names


def _name_results(program: Any, skipped: int, count: int) -> list[str]:
    """By the keys of the dict that the program returns, or else by position."""
    paths = _get_paths(program.call_spec.out_spec)
    names = ["_".join(keys if keys and not keys[0].isdigit() else ["output", *keys]) for keys in paths]
    specs = program.graph_signature.output_specs[skipped:]
    names = [name for name, spec in zip(names, specs, strict=False) if not isinstance(spec.arg, ConstantArgument)]
    return names if len(names) == count else [f"output_{position}" for position in range(count)]


def _name_ports(graph: Any, names: list[str]) -> None:
    """Names the inputs and then the outputs. A name that is taken gets underscores, until no other port wants it."""
    unique: list[str] = []
    for name in names:
        if name in unique:
            while name in names or name in unique:
                name += "_"
        unique.append(name)
    for node in graph.all_nodes():
        for value in node.outputs:
            if value.name in unique:
                value.name += "#"
    for value, name in zip([*graph.inputs, *graph.outputs], unique, strict=True):
        value.name = name


class _Joiner:
    def __init__(self) -> None:
        self.graph = ir.Graph([], [], nodes=[], opset_imports={DOMAIN: 1}, name="functions")
        self.functions: list[Any] = []
        self._weights: dict[Hashable, Any] = {}
        self._written: dict[Any, str] = {}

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
        inputs = _name_inputs(program)
        returned, stored = graph.outputs[len(updates) :], []
        results = [*zip(_name_results(program, len(updates), len(returned)), returned, strict=True)]
        for spec, value in zip(updates, graph.outputs, strict=False):
            if spec.kind == OutputKind.USER_INPUT_MUTATION:
                results.append((f"{inputs[spec.target]}_updated", value))
            else:
                stored.append((spec.target, value))
        weights = {key: self._share(value) for key, value in graph.initializers.items()}

        graph.outputs.clear()
        for _, value in results:
            copy = ir.node("Identity", [value])
            copy.outputs[0].shape, copy.outputs[0].type = value.shape, value.type
            graph.append(copy)
            graph.outputs.append(copy.outputs[0])
        for buffer, value in stored:
            self._written[weights[buffer]] = buffer
            graph.append(ir.node("Store", [value], {"variable": weights[buffer].name}, domain=DOMAIN, num_outputs=0))
        for key, shared in weights.items():
            graph.initializers.pop(key).replace_all_uses_with(shared)
        _name_ports(graph, [*(inputs[value.name] for value in graph.inputs), *(result for result, _ in results)])
        for node in graph.all_nodes():
            notes = node.metadata_props
            line = notes.get("sluice.source") or find_line(notes.get("pkg.torch.onnx.stack_trace", ""))
            notes.clear()
            if line:
                notes["sluice.source"] = line

        self.functions += exported.model.functions.values()
        self.graph.opset_imports.update(graph.opset_imports)
        self.graph.append(ir.node("Function", [], {"body": graph}, domain=DOMAIN, num_outputs=0, name=name))

    def check_state(self) -> None:
        tensors = {weight: weight.const_value.raw for weight in self._weights.values()}
        for written, buffer in self._written.items():
            others = (tensor for weight, tensor in tensors.items() if weight is not written and torch.is_tensor(tensor))
            if any(overlap(tensors[written], other) for other in others):
                raise refuse(f"the model updates the buffer '{buffer}', which {SHARES_MEMORY}")


def save_as_onnx(sources: Mapping[str, Any], inputs: Any, dynamic_shapes: Any, path: Path) -> None:
    """Writes the weights beside `path`."""
    joiner = _Joiner()
    for name, source in sources.items():
        if not isinstance(source, torch.nn.Module | torch.export.ExportedProgram):
            raise TypeError(f"the function '{name}' is a {type(source).__name__}, and not an ExportedProgram")
        if isinstance(source, torch.nn.Module) != (inputs is not None):
            raise Error(
                "a torch.nn.Module needs example inputs, as inputs=(x, ...), and an ExportedProgram has its own"
            )
        joiner.add(name, *export(source, inputs, dynamic_shapes))
    joiner.check_state()
    ir.save(ir.Model(joiner.graph, ir_version=10, functions=joiner.functions), path, external_data="weights")
