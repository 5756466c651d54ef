"""The back end behind `torch.compile(backend="sluice")`."""

from __future__ import annotations

import weakref
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from ._compiler import compile, refuse
from ._export import overlap
from ._function import Function
from ._library import Error, Status


class _Inference(torch.autograd.Function):
    """Gives results a gradient that fails, so that none is silently left out."""

    @staticmethod
    def forward(context: Any, run: Callable[[], Any], *_: Any) -> Any:
        return run()

    @staticmethod
    def backward(context: Any, *_: Any) -> Any:
        raise Error("the back end 'sluice' computes no gradients", Status.UNSUPPORTED)


def _get_example(node: Any) -> Any:
    return node.meta.get("example_value")


def _get_storages(node: Any) -> set[int]:
    return {leaf.untyped_storage()._cdata for leaf in tree_leaves(_get_example(node)) if torch.is_tensor(leaf)}


def _find_base(node: Any) -> Any:
    """The operand whose memory a node returns, if any. A tuple of new tensors is not the base of its members."""
    base = next((operand for operand in node.all_input_nodes if _get_storages(operand) & _get_storages(node)), None)
    return base if base and (torch.is_tensor(_get_example(base)) or _find_base(base)) else None


def _changes_layout(node: Any) -> bool:
    """Whether it does so in place, as `t_` and `unsqueeze_` do."""
    operator: Any = getattr(torch.ops.aten, str(getattr(node.target, "__name__", node.target)), None)
    if not node.op.startswith("call") or not hasattr(operator, "overloads"):
        return False
    return any(torch.Tag.inplace_view in getattr(operator, name).tags for name in operator.overloads())


def _get_layout(example: Any) -> list[int]:
    """The dimensions, from the outermost in memory."""
    strides = [stride.node.hint or 0 if isinstance(stride, torch.SymInt) else stride for stride in example.stride()]
    return sorted(range(example.dim()), key=lambda dimension: -strides[dimension])


def _lay_out(tensor: Any, layout: list[int]) -> Any:
    if tensor.permute(layout).is_contiguous():
        return tensor
    return torch.empty_permuted(tensor.shape, layout, dtype=tensor.dtype).copy_(tensor)


def _get_number(result: Any) -> Any:
    return result.item() if torch.is_tensor(result) else result


def _split_views(module: Any) -> tuple[Any, Any]:
    """Sluice's results share no memory. So the first graph computes the tensors that own theirs, and the second, which
    PyTorch runs on the arguments and on those, takes the views."""
    inputs, outputs = module.graph.find_nodes(op="placeholder"), module.graph.output_node().args[0]
    uses = Counter(storage for node in [*inputs, *outputs] if node for storage in _get_storages(node))
    shared = {storage for storage, count in uses.items() if count > 1}
    for node in module.graph.nodes:
        if _changes_layout(node) and _get_storages(node) & shared:
            raise refuse(f"the back end 'sluice' does not support {node.target} on a tensor that has views")
    origins = {id(_get_example(node)): node for node in reversed(module.graph.nodes)}
    views, computed = torch.fx.Graph(), []
    rebuilt = {node: views.placeholder(node.name) for node in inputs}
    results = views.placeholder("computed_results")

    def build(node: Any) -> Any:
        example, is_shared = _get_example(node), bool(_get_storages(node) & shared)
        # An operator that works in place returns its operand, and must not run again.
        if is_shared and origins[id(example)] is not node:
            return rebuild(origins[id(example)])
        if (is_shared and _find_base(node)) or isinstance(example, torch.Size):
            return views.node_copy(node, rebuild)
        computed.append(node)
        result = views.call_method("__getitem__", (results, len(computed) - 1))
        if not torch.is_tensor(example):
            return views.call_function(_get_number, (result,))
        return views.call_function(_lay_out, (result, _get_layout(example))) if is_shared else result

    def rebuild(node: Any) -> Any:
        if node not in rebuilt:
            rebuilt[node] = build(node)
        return rebuilt[node]

    views.output(torch.fx.map_arg(tuple(outputs), rebuild))
    owners, copies = torch.fx.Graph(), dict[Any, Any]()
    owners.graph_copy(module.graph, copies)
    owners.output(tuple(copies[node] for node in computed))
    return torch.fx.GraphModule(module, owners), torch.fx.GraphModule(module, views)


class _Specialized(torch.nn.Module):
    """A captured graph as a module of its tensors alone. A number is a tensor's size, or is a constant."""

    def __init__(self, graph: Any, arguments: Sequence[Any], passed: Sequence[int], sizes: Mapping[int, Any]) -> None:
        super().__init__()
        self.graph, self.arguments, self.passed, self.sizes = graph, list(arguments), passed, sizes
        self.eval()

    def forward(self, *tensors: Any) -> Any:
        given = dict(zip(self.passed, tensors, strict=True))
        given |= {position: given[tensor].size(dimension) for position, (tensor, dimension) in self.sizes.items()}
        results = self.graph(*(given.get(position, value) for position, value in enumerate(self.arguments)))
        # A graph may only take views, but a function needs a result.
        return tuple(results) or (torch.zeros(()),)


class _Compiled:
    def __init__(self, graph: Any, arguments: Sequence[Any], options: Mapping[str, Any]) -> None:
        (self._graph, self._views), self._options = _split_views(graph), dict(options)
        freezes, self._threads = self._options.pop("freeze", False), self._options.pop("threads", 0)
        examples = [_get_example(node) for node in graph.graph.find_nodes(op="placeholder")]
        # An inference tensor has no version, which would tell when it changes.
        self._passed = [
            position
            for position, (example, value) in enumerate(zip(examples, arguments, strict=True))
            if torch.is_tensor(example)
            and not (freezes and isinstance(value, torch.nn.Parameter) and not value.is_inference())
        ]
        places = {
            (position, dimension): size.node.expr
            for position in self._passed
            for dimension, size in enumerate(examples[position].shape)
            if isinstance(size, torch.SymInt) and size.node.expr.free_symbols
        }
        self._dynamic, by_symbol = set(places), {symbol: place for place, symbol in places.items()}
        self._sizes = {
            position: by_symbol[value.node.expr]
            for position, value in enumerate(examples)
            if isinstance(value, torch.SymInt) and value.node.expr in by_symbol
        }
        self._fixed = [p for p in range(len(examples)) if p not in self._passed and p not in self._sizes]
        self._functions: dict[Hashable, tuple[Hashable, tuple[Function, dict[int, int]]]] = {}

    def _compile(self, arguments: Sequence[Any]) -> tuple[Function, dict[int, int]]:
        """Also returns, for each argument that the function updates, which result has its new value."""
        kept = [value if position in self._fixed else None for position, value in enumerate(arguments)]
        module = _Specialized(self._graph, kept, self._passed, self._sizes)
        shapes = tuple(
            {d: torch.export.Dim.AUTO for d in range(arguments[p].dim()) if (p, d) in self._dynamic}
            for p in self._passed
        )
        inputs = tuple(arguments[position] for position in self._passed)
        dynamic_shapes = (shapes,) if self._dynamic else None
        artifact = compile(module, inputs=inputs, dynamic_shapes=dynamic_shapes, **self._options)
        function = artifact.load(threads=self._threads)["main"]
        names = [result.name for result in function.results]
        updated = {
            position: names.index(name)
            for given, position in zip(function.inputs, self._passed, strict=True)
            if (name := f"{given.name}_updated") in names
        }
        return function, updated

    def _get_function(self, arguments: Sequence[Any]) -> tuple[Function, dict[int, int]]:
        """One for each set of numbers and of frozen tensors, until one of those changes or goes."""
        fixed = [arguments[position] for position in self._fixed]
        frozen = [value for value in fixed if torch.is_tensor(value)]
        key = tuple(id(value) if torch.is_tensor(value) else value for value in fixed)
        versions = tuple((tensor.data_ptr(), tensor._version) for tensor in frozen)
        if key not in self._functions:
            for tensor in frozen:
                weakref.finalize(tensor, self._functions.pop, key, None)
        if key not in self._functions or self._functions[key][0] != versions:
            self._functions[key] = versions, self._compile(arguments)
        return self._functions[key][1]

    def _run(self, arguments: Sequence[Any]) -> tuple[Any, ...]:
        function, updated = self._get_function(arguments)
        tensors = [(position, value) for position, value in enumerate(arguments) if torch.is_tensor(value)]
        # The compiled function would not see an update through the other argument.
        if any(at != other and overlap(arguments[at], tensor) for at in updated for other, tensor in tensors):
            return tuple(self._graph(*arguments))
        arrays = function(*(arguments[position] for position in self._passed))
        results = [
            torch.from_numpy(array).view(torch.bfloat16) if result.element == "bf16" else torch.from_numpy(array)
            for array, result in zip([arrays] if len(function.results) == 1 else arrays, function.results, strict=True)
        ]
        for position, result in updated.items():
            arguments[position].detach().copy_(results[result])
        return tuple(results[: len(results) - len(updated)])

    def __call__(self, *arguments: Any) -> Any:
        if torch.is_grad_enabled() and any(getattr(value, "requires_grad", False) for value in arguments):
            return self._views(*arguments, _Inference.apply(lambda: self._run(arguments), *arguments))
        return self._views(*arguments, self._run(arguments))


def compile_graph(graph: Any, example_inputs: Any, options: Mapping[str, Any] | None = None) -> Callable[..., Any]:
    """Compiles at the first call. The options are `freeze`, `threads` and the keywords of `sluice.compile`."""
    return _Compiled(graph, example_inputs, options or {})
