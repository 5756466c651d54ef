"""The structures and functions of sluice/Runtime/runtime.h, for ctypes."""

from __future__ import annotations

import ctypes
import functools
import struct
import weakref
from collections.abc import Callable
from ctypes import POINTER, c_char_p, c_int, c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from typing import Any

from ._library import Error, Status, open_library

MAX_RANK = 32


class Tensor(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("rank", c_uint32),
        ("shape", c_int64 * MAX_RANK),
        ("data", c_void_p),
        ("owner", c_void_p),
    )


TENSOR_SIZE = ctypes.sizeof(Tensor)
# For each rank, the type, rank, sizes, data and owner of a `Tensor`. These are far faster than its fields.
TENSOR_LAYOUTS = tuple(struct.Struct(f"iI{rank}q{8 * (MAX_RANK - rank)}xPP") for rank in range(MAX_RANK + 1))


class Names(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("sizes", POINTER(c_char_p)))


class Signature(ctypes.Structure):
    _fields_ = (
        ("module", c_void_p),
        ("name", c_char_p),
        ("input_count", c_size_t),
        ("inputs", POINTER(Tensor)),
        ("result_count", c_size_t),
        ("results", POINTER(Tensor)),
        ("input_names", POINTER(Names)),
        ("result_names", POINTER(Names)),
    )


class Limits(ctypes.Structure):
    _fields_ = (("memory_bytes", c_uint64), ("call_microseconds", c_uint64))


class Event(ctypes.Structure):
    _fields_ = (("kernel", c_char_p), ("location", c_char_p), ("grid", c_int64 * 3), ("nanoseconds", c_uint64))


Observer = ctypes.CFUNCTYPE(None, c_void_p, POINTER(Event))


class CallOptions(ctypes.Structure):
    _fields_ = (
        ("state", c_void_p),
        ("outputs", c_char_p),
        ("observer", Observer),
        ("prober", c_void_p),
        ("context", c_void_p),
    )


_Message = ctypes.c_char * 1024


@functools.cache
def runtime() -> ctypes.CDLL:
    library = open_library("SluicePythonRuntime")
    library.sluice_driver_find.restype = library.sluice_module_state.restype = c_void_p
    library.sluice_function_at.restype = POINTER(Signature)
    library.sluice_device_get_limits.restype = Limits
    library.sluice_module_variant.restype = library.sluice_version.restype = c_char_p
    return library


def decode(text: bytes) -> str:
    return text.decode(errors="replace")


def check(function: Callable[..., int], *arguments: Any) -> None:
    """Calls a function whose last parameter is its error."""
    error = _Message()
    if status := function(*arguments, error):
        raise Error(decode(error.value), Status(status))


def release_with(owner: object, release: Callable[[Any], object], handle: Any) -> None:
    # Not at exit, when another thread may still be using it.
    weakref.finalize(owner, release, handle).atexit = False
