"""Loads artifacts on devices."""

from __future__ import annotations

import math
from collections.abc import Iterator
from ctypes import byref, c_size_t, c_uint32, c_void_p
from typing import Any

from . import _abi
from ._abi import check, release_with
from ._function import Function
from ._library import Error, StrPath, encode

_MAX_THREADS = 1024
_MAP_WEIGHTS = 2


def version() -> str:
    return _abi.decode(_abi.runtime().sluice_version())


def _open_device(artifact: StrPath | bytes, name: str | None, threads: int) -> c_void_p:
    runtime, device = _abi.runtime(), c_void_p()
    rest = c_uint32(threads), byref(device)
    if name is None and isinstance(artifact, bytes):
        check(runtime.sluice_device_open_for_memory, artifact, c_size_t(len(artifact)), None, *rest)
    elif name is None:
        check(runtime.sluice_device_open_for, encode(artifact), None, *rest)
    elif driver := runtime.sluice_driver_find(encode(name)):
        check(runtime.sluice_device_open, c_void_p(driver), *rest)
    else:
        raise Error(f"there is no device '{name}'")
    return device


class _Loaded:
    """Owns a module of the runtime. Functions refer to this rather than to their `Module`, which refers to them."""

    def __init__(self, artifact: StrPath | bytes, device: c_void_p, flags: int) -> None:
        runtime, self.handle = _abi.runtime(), c_void_p()
        rest = c_uint32(flags), byref(self.handle)
        if isinstance(artifact, bytes):
            self.contents = artifact  # The module may read the weights in place.
            check(runtime.sluice_module_load_memory, device, artifact, c_size_t(len(artifact)), *rest)
        else:
            check(runtime.sluice_module_load, device, encode(artifact), *rest)
        release_with(self, runtime.sluice_module_release, self.handle)


class Module:
    """An artifact on a device. Its functions are `module.name` or `module["name"]`, and a sole one is also `module`.

    It has no other public attribute, so that no name is kept from a function. Iterating gives their names.
    """

    def __init__(self, loaded: _Loaded) -> None:
        self._loaded = loaded
        self._variant = _abi.decode(_abi.runtime().sluice_module_variant(loaded.handle))
        self._functions: dict[str, Function] = {}
        position = 0
        while pointer := _abi.runtime().sluice_function_at(loaded.handle, c_size_t(position)):
            function = Function(loaded, pointer.contents)
            self._functions[function.name] = function
            position += 1

    def __getitem__(self, name: str) -> Function:
        return self._functions[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._functions)

    def __len__(self) -> int:
        return len(self._functions)

    def __dir__(self) -> list[str]:
        return list(self)

    def __repr__(self) -> str:
        return f"<sluice.Module of the variant '{self._variant}', with {list(self)}>"

    def __getattr__(self, name: str) -> Function:
        functions: dict[str, Function] = self.__dict__.get("_functions", {})
        if name not in functions:
            raise AttributeError(f"there is no function '{name}', only {list(functions)}")
        return functions[name]

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        if len(self._functions) != 1:
            raise Error(f"name one of the functions {list(self)}")
        return next(iter(self._functions.values()))._call(arguments, keywords, None)


def load(
    artifact: StrPath | bytes,
    *,
    device: str | None = None,
    threads: int = 0,
    memory_limit: int | None = None,
    time_limit: float | None = None,
    map_weights: bool = False,
) -> Module:
    """Reads an artifact's file, or takes its bytes, and checks all its checksums.

    By default it runs on the first device that can run it, with a thread for each CPU and that device's limits. The
    limits are in bytes and in seconds for one call, and 0 is none. Except on the device "vm", trust an artifact as you
    would a shared library.

    With `map_weights`, the weights are neither read nor checked first. The file is mapped, and must not be changed in
    place while the module lives.
    """
    if not 0 <= threads <= _MAX_THREADS:
        raise ValueError(f"threads must be from 0 to {_MAX_THREADS}")
    if not (0 <= (memory_limit or 0) < 2**64 and 0 <= (time_limit or 0) <= 1e9):
        raise ValueError("a limit is negative, or too large")
    runtime, opened = _abi.runtime(), _open_device(artifact, device, threads)
    try:
        limits = runtime.sluice_device_get_limits(opened)
        if memory_limit is not None:
            limits.memory_bytes = memory_limit
        if time_limit is not None:
            limits.call_microseconds = math.ceil(time_limit * 1e6)
        runtime.sluice_device_set_limits(opened, limits)
        return Module(_Loaded(artifact, opened, _MAP_WEIGHTS if map_weights else 0))
    finally:
        runtime.sluice_device_release(opened)
