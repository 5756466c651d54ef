"""Matches a call's arguments to a function's inputs, and makes the call."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from ctypes import byref, c_size_t
from typing import Any

from . import _abi
from ._library import Error
from ._profile import KernelTime, Profile
from ._state import State
from ._tensors import Port, refuse_mapping

_NO_OUTPUT = bytes(_abi.TENSOR_SIZE)


class Results(tuple[Any, ...]):
    """A tuple of results, in which a named one is also `results["name"]` and `results.name`."""

    _positions: dict[str, int]

    def keys(self) -> list[str]:
        """The names, so that `dict(results)` works."""
        return list(self._positions)

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return super().__getitem__(key)
        if key not in self._positions:
            raise KeyError(f"there is no result '{key}', only {self.keys()}")
        return super().__getitem__(self._positions[key])

    def __getattr__(self, name: str) -> Any:
        positions = self.__dict__.get("_positions", {})
        if name not in positions:
            raise AttributeError(f"there is no result '{name}', only {list(positions)}")
        return self[name]


def _find_positions(ports: Sequence[Port]) -> dict[str, int]:
    positions: dict[str, int] = {}
    for position, port in enumerate(ports):
        if port.type.name:
            positions.setdefault(port.type.name, position)
    return positions


class Function:
    """Returns an array, or a tuple unless it has just one result. Other threads run meanwhile, and may call it too.

    Inputs go by position or by name. `state=` takes a `State` to use instead of the module's own. `out=` takes the
    arrays that the results are written to: one, a sequence with an array or None for each, or a dict by name.
    """

    def __init__(self, owner: object, signature: _abi.Signature) -> None:
        self._owner, self._signature = owner, byref(signature)
        self.name = _abi.decode(signature.name)
        self._inputs = [
            Port(signature.inputs[i], signature.input_names[i], "input", i, self.name)
            for i in range(signature.input_count)
        ]
        self._results = [
            Port(signature.results[i], signature.result_names[i], "output", i, self.name)
            for i in range(signature.result_count)
        ]
        self.inputs = tuple(port.type for port in self._inputs)
        self.results = tuple(port.type for port in self._results)
        self._input_names = [type.name or None for type in self.inputs]
        self._input_positions, self._result_positions = _find_positions(self._inputs), _find_positions(self._results)
        self._input_count, self._result_count = c_size_t(len(self.inputs)), c_size_t(len(self.results))
        self._result_array = _abi.Tensor * len(self.results)
        self._call_with = _abi.runtime().sluice_call_with

    def __repr__(self) -> str:
        inputs, results = (
            ", ".join(f"{type.name}: {type}" if type.name else str(type) for type in types)
            for types in (self.inputs, self.results)
        )
        return f"<sluice.Function {self.name}({inputs}) -> ({results})>"

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self._call(arguments, keywords, None)

    def profile(self, /, *arguments: Any, **keywords: Any) -> Profile:
        """Makes one call, and times each of its dispatches."""
        events: list[_abi.Event] = []
        observer = _abi.Observer(lambda _, event: events.append(_abi.Event.from_buffer_copy(event.contents)))
        result = self._call(arguments, keywords, observer)
        times = (KernelTime(_abi.decode(e.kernel), _abi.decode(e.location), e.nanoseconds / 1e9) for e in events)
        return Profile(result, tuple(times))

    def _call(self, arguments: Sequence[Any], keywords: dict[str, Any], observer: object) -> Any:
        kept: list[object] = []
        options = outputs = None
        if keywords or observer:
            options, outputs = self._take_options(keywords, kept, observer)
        if keywords or len(arguments) != len(self._inputs):
            arguments = self._bind(arguments, keywords)
        inputs = b"".join([port.pack_input(value, kept) for port, value in zip(self._inputs, arguments, strict=True)])
        results = self._result_array()
        _abi.check(self._call_with, self._signature, inputs, self._input_count, results, self._result_count, options)
        if outputs is None:
            values = [port.take_result(results) for port in self._results]
        else:
            pairs = zip(self._results, outputs, strict=True)
            values = [port.take_result(results) if output is None else output for port, output in pairs]
        if len(values) == 1:
            return values[0]
        named = Results(values)
        named._positions = self._result_positions
        return named

    def _take_options(
        self, keywords: dict[str, Any], kept: list[object], observer: object
    ) -> tuple[object, Sequence[Any] | None]:
        """Removes `state` and `out` from the keywords, unless they are for inputs of those names."""
        options, outputs = _abi.CallOptions(), None
        if observer:
            options.observer = observer
        if isinstance(state := keywords.get("state"), State):
            # The keywords may hold the last reference to it.
            kept.append(keywords.pop("state"))
            options.state = state._handle
        elif "state" not in self._input_positions and keywords.pop("state", None) is not None:
            raise Error(f"state= must be a sluice.State, not {type(state).__name__}")
        if "out" not in self._input_positions and (out := keywords.pop("out", None)) is not None:
            outputs = self._bind_outputs(out)
            options.outputs = b"".join(
                _NO_OUTPUT if output is None else port.pack_output(output, kept)
                for port, output in zip(self._results, outputs, strict=True)
            )
        return byref(options), outputs

    def _bind(self, arguments: Sequence[Any], keywords: dict[str, Any]) -> list[Any]:
        """The value of each input."""
        rest = self._input_names[len(arguments) :]
        found = [keywords[name] for name in rest if name in keywords]
        if len(found) == len(keywords) and len(arguments) + len(found) == len(self.inputs):
            return [*arguments, *found]
        for argument in arguments:
            refuse_mapping(argument, f"an argument of '{self.name}'")
        for name in keywords:
            if name not in self._input_positions:
                known = (
                    f"only {list(self._input_positions)}" if self._input_positions else "as its inputs have no names"
                )
                raise Error(f"'{self.name}' has no input '{name}', {known}")
            if name not in rest:
                raise Error(f"'{self.name}' got two values for its input '{name}'")
        problem = f"'{self.name}' takes {len(self.inputs)} arguments, but got {len(arguments) + len(keywords)}"
        missing = [repr(name) for name in rest if name and name not in keywords]
        raise Error(f"{problem}: it lacks {', '.join(missing)}" if missing else problem)

    def _bind_outputs(self, out: Any) -> Sequence[Any]:
        """The output of each result, or None."""
        if isinstance(out, Mapping):
            outputs = [None] * len(self.results)
            for name, output in out.items():
                if name not in self._result_positions:
                    raise Error(f"'{self.name}' has no result '{name}', only {list(self._result_positions)}")
                outputs[self._result_positions[name]] = output
            return outputs
        given = tuple(out) if isinstance(out, list | tuple) else (out,)
        if len(given) != len(self.results):
            raise Error(f"'{self.name}' has {len(self.results)} results, but out= has {len(given)}")
        return given
