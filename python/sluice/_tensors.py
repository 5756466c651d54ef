"""Turns the caller's values into the runtime's tensors, and its results into arrays."""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Callable, Mapping
from ctypes import addressof, byref
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from . import _abi, _dlpack
from ._library import Error

# In the order of sluice_type_t. NumPy has no bf16, which travels as its bits.
_ELEMENTS = ("i1", "i8", "i16", "i32", "i64", "ui8", "ui16", "ui32", "ui64", "f16", "bf16", "f32", "f64")
_DTYPES = tuple(map(np.dtype, ("?", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "u2", "f4", "f8")))
_BF16 = _ELEMENTS.index("bf16")

# Takes only memory that is writable and C-contiguous, and is far faster than `ndarray.ctypes`.
_first_byte: Callable[[Any], ctypes.c_char] = ctypes.c_char.from_buffer


@dataclass(frozen=True)
class TensorType:
    """An argument or a result. `element` is as MLIR spells it, and a dynamic size is None.

    A name that the program does not give is empty. Types that differ only in their names are equal.
    """

    element: str
    shape: tuple[int | None, ...]
    name: str = field(default="", compare=False)
    size_names: tuple[str, ...] = field(default=(), compare=False)

    @property
    def dtype(self) -> np.dtype[Any]:
        return _DTYPES[_ELEMENTS.index(self.element)]

    def __str__(self) -> str:
        names = [f"{{{name}}}" if name else "?" for name in self.size_names or [""] * len(self.shape)]
        sizes = (name if size is None else str(size) for size, name in zip(self.shape, names, strict=True))
        return "x".join([*sizes, self.element])


class _Memory:
    """The base of an array whose memory is the runtime's, which gets it back when the last view goes."""

    __slots__ = ("__array_interface__", "release", "tensor")
    __array_interface__: dict[str, Any]
    release: Any
    tensor: object

    def __del__(self) -> None:
        self.release(self.tensor)


def refuse_mapping(value: object, subject: str) -> None:
    if isinstance(value, Mapping):
        raise Error(f"{subject} cannot be a dict: pass its items as keywords, with **")


class Port:
    """An input or a result of a function, with what a call needs of it worked out beforehand."""

    def __init__(self, tensor: _abi.Tensor, names: _abi.Names, noun: str, position: int, function: str) -> None:
        shape = tuple(None if size < 0 else size for size in tensor.shape[: tensor.rank])
        name, size_names = _abi.decode(names.name), tuple(map(_abi.decode, names.sizes[: tensor.rank]))
        self.type = TensorType(_ELEMENTS[tensor.type], shape, name, size_names)
        self._subject = f"{noun} {repr(name) if name else position} of '{function}'"
        self._element: int = tensor.type
        self._rank: int = tensor.rank
        self._dtype = _DTYPES[tensor.type]
        self._itemsize, self._typestr = self._dtype.itemsize, self._dtype.str
        self._layout: struct.Struct = _abi.TENSOR_LAYOUTS[self._rank]
        self._offset = position * _abi.TENSOR_SIZE
        self._release = _abi.runtime().sluice_tensor_release

    def pack_input(self, value: Any, kept: list[object]) -> bytes:
        """A sluice_tensor_t, whose memory is that of `value` or of something that is added to `kept`."""
        if type(value) is np.ndarray and value.dtype is self._dtype and value.ndim == self._rank:
            try:
                address = addressof(_first_byte(value))
            except (TypeError, ValueError):  # It is read-only, empty or not contiguous.
                pass
            else:
                if not address % self._itemsize:
                    return self._layout.pack(self._element, self._rank, *value.shape, address, 0)
        # PyTorch shares no tensor whose gradient it tracks.
        if getattr(value, "requires_grad", False):
            value = value.detach()
        array, element = self._identify(self._to_array(value))
        if not (array.flags.c_contiguous and array.flags.aligned and array.dtype.isnative):
            array = np.array(array, array.dtype.newbyteorder("="), order="C")
        return self._pack(array, element, kept)

    def pack_output(self, value: Any, kept: list[object]) -> bytes:
        """Likewise, for memory that is to be written, and so cannot be a copy."""
        if not isinstance(value, np.ndarray) and not hasattr(value, "__dlpack__"):
            raise Error(f"{self._subject} must be an array, not {type(value).__name__}")
        array, element = self._identify(self._to_array(value))
        if not (array.flags.writeable and array.flags.c_contiguous and array.dtype.isnative):
            raise Error(f"{self._subject} must be writable, C-contiguous and in native byte order")
        return self._pack(array, element, kept)

    def take_result(self, results: ctypes.Array[Any]) -> np.ndarray:
        """An array that owns this one of a call's results."""
        memory = _Memory()
        memory.release, memory.tensor = self._release, byref(results, self._offset)
        fields = self._layout.unpack_from(results, self._offset)
        # An empty tensor may have no address, which NumPy would refuse.
        data = fields[-2] or addressof(results), False
        memory.__array_interface__ = {"version": 3, "shape": fields[2:-2], "typestr": self._typestr, "data": data}
        return np.asarray(memory)

    def _to_array(self, value: Any) -> np.ndarray:
        if type(value) is np.ndarray:
            return value
        if not isinstance(value, np.ndarray) and hasattr(value, "__dlpack__"):
            try:
                return _dlpack.view(value)
            except Error as error:
                raise Error(f"{self._subject} {error}") from error.__cause__
        # NumPy imports `ma` at its first use, which would slow the first call.
        if isinstance(value, np.ndarray) and np.ma.is_masked(value):
            raise Error(f"{self._subject} cannot be an array with masked elements")
        refuse_mapping(value, self._subject)
        array = np.asarray(value)
        # Python's own numbers have no width, so they take the function's.
        kinds = {"b": "b", "i": "biu", "u": "biu", "f": "biuf"}[self._dtype.kind]
        is_plain = isinstance(value, int | float | list | tuple) and not isinstance(value, np.generic)
        if is_plain and self._element != _BF16 and (array.dtype.kind in kinds or array.size == 0):
            # As Python's numbers, those that do not fit are refused rather than wrapped.
            array = np.asarray(array.tolist(), self._dtype).reshape(array.shape)
        return array

    def _identify(self, array: np.ndarray) -> tuple[np.ndarray, int]:
        """The array as one of NumPy's own types, and its sluice_type_t."""
        dtype = array.dtype
        if array.ndim <= _abi.MAX_RANK:
            # That is the bfloat16 of ml_dtypes, JAX and DLPack, or what NumPy loads from a file of it.
            if dtype.kind == "V" and dtype.itemsize == 2 and not dtype.names:
                return array.view(np.uint16), _BF16
            native = dtype if dtype.isnative else dtype.newbyteorder("=")
            if native == self._dtype:
                return array, self._element
            if native in _DTYPES:
                return array, _DTYPES.index(native)
        raise Error(f"{self._subject} must be {self.type}, but is an array of {dtype} with {array.ndim} dimensions")

    @staticmethod
    def _pack(array: np.ndarray, element: int, kept: list[object]) -> bytes:
        kept.append(array)
        return _abi.TENSOR_LAYOUTS[array.ndim].pack(element, array.ndim, *array.shape, array.ctypes.data, 0)
