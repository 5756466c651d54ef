"""The back end behind `torch.compile(backend="sluice")`."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

import torch

from ._compiler import compile
from ._library import Error, Status
from ._runtime import Function


class _Inference(torch.autograd.Function):
    """Gives results a gradient that fails, so that none is silently left out."""

    @staticmethod
    def forward(context: Any, run: Callable[[], Any], *_: Any) -> Any:
        return run()

    @staticmethod
    def backward(context: Any, *_: Any) -> Any:
        raise Error("the back end 'sluice' computes no gradients", Status.UNSUPPORTED)


class _Specialized(torch.nn.Module):
    """A captured graph as a module of its tensors alone. A number is a tensor's size, or is a constant."""

    def __init__(self, graph: Any, arguments: Sequence[Any], passed: Sequence[int], sizes: Mapping[int, Any]) -> None:
        super().__init__()
        self.graph, self.arguments, self.passed, self.sizes = graph, list(arguments), passed, sizes
        self.eval()

    def forward(self, *tensors: Any) -> Any:
        given = dict(zip(self.passed, tensors, strict=True))
        given |= {position: given[tensor].size(dimension) for position, (tensor, dimension) in self.sizes.items()}
        return tuple(self.graph(*(given.get(position, value) for position, value in enumerate(self.arguments))))


class _Compiled:
    def __init__(self, graph: Any, options: Mapping[str, Any]) -> None:
        self._graph, self._options = graph, dict(options)
        freezes, self._threads = self._options.pop("freeze", False), self._options.pop("threads", 0)
        examples = [node.meta.get("example_value") for node in graph.graph.find_nodes(op="placeholder")]
        self._passed = [
            position
            for position, value in enumerate(examples)
            if torch.is_tensor(value) and not (freezes and isinstance(value, torch.nn.Parameter))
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
        self._results = [getattr(node, "meta", {}).get("example_value") for node in graph.graph.output_node().args[0]]
        self._functions: dict[Hashable, tuple[Function, _Specialized]] = {}

    def _compile(self, arguments: Sequence[Any]) -> tuple[Function, _Specialized]:
        # Holding the frozen tensors keeps others from taking their addresses.
        kept = [value if position in self._fixed else None for position, value in enumerate(arguments)]
        module = _Specialized(self._graph, kept, self._passed, self._sizes)
        shapes = tuple(
            {d: torch.export.Dim.AUTO for d in range(arguments[p].dim()) if (p, d) in self._dynamic}
            for p in self._passed
        )
        inputs = tuple(arguments[position].detach().clone() for position in self._passed)
        dynamic_shapes = (shapes,) if self._dynamic else None
        artifact = compile(module, inputs=inputs, dynamic_shapes=dynamic_shapes, **self._options)
        return artifact.load(threads=self._threads)["main"], module

    def _run(self, arguments: Sequence[Any]) -> tuple[Any, ...]:
        fixed = (arguments[position] for position in self._fixed)
        key = tuple((value.data_ptr(), value._version) if torch.is_tensor(value) else value for value in fixed)
        if key not in self._functions:
            self._functions[key] = self._compile(arguments)
        function = self._functions[key][0]
        tensors = [arguments[position] for position in self._passed]
        arrays = function(*tensors)
        results = [
            torch.from_numpy(array).view(torch.bfloat16) if result.element == "bf16" else torch.from_numpy(array)
            for array, result in zip([arrays] if len(function.results) == 1 else arrays, function.results, strict=True)
        ]
        updates = {result.name: value for result, value in zip(function.results, results, strict=True)}
        for given, tensor in zip(function.inputs, tensors, strict=True):
            if (update := updates.get(f"{given.name}_updated")) is not None:
                tensor.detach().copy_(update)
        return tuple(
            value if torch.is_tensor(example) else value.item()
            for value, example in zip(results, self._results, strict=False)
        )

    def __call__(self, *arguments: Any) -> Any:
        if torch.is_grad_enabled() and any(getattr(value, "requires_grad", False) for value in arguments):
            return _Inference.apply(lambda: self._run(arguments), *arguments)
        return self._run(arguments)


def compile_graph(graph: Any, example_inputs: Any, options: Mapping[str, Any] | None = None) -> Callable[..., Any]:
    """Compiles at the first call. The options are `freeze`, `threads` and the keywords of `sluice.compile`."""
    return _Compiled(graph, options or {})
