"""Views the memory of any DLPack producer as an array. NumPy's own `from_dlpack` refuses bf16."""

from __future__ import annotations

import ctypes
from ctypes import POINTER, c_char_p, c_int, c_int32, c_int64, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p
from typing import Any

import numpy as np

from ._library import Error

# The CPU, and the pinned memory of CUDA and of ROCm.
_HOST_DEVICES = (1, 3, 11)
# NumPy's kind for each DLDataTypeCode. A bfloat is two opaque bytes, as ml_dtypes' is.
_KINDS = {0: "i", 1: "u", 2: "f", 4: "V", 6: "b"}
_READ_ONLY_OR_COPIED = 3


class _Tensor(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device", c_int32 * 2),
        ("rank", c_int32),
        ("code", c_uint8),
        ("bits", c_uint8),
        ("lanes", c_uint16),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


class _VersionedTensor(ctypes.Structure):
    _fields_ = (
        ("major", c_uint32),
        ("minor", c_uint32),
        ("context", c_void_p),
        ("deleter", c_void_p),
        ("flags", c_uint64),
        ("tensor", _Tensor),
    )


_is_capsule = ctypes.PYFUNCTYPE(c_int, ctypes.py_object, c_char_p)(("PyCapsule_IsValid", ctypes.pythonapi))
_open_capsule = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))


class _Borrowed:
    """The base of an array. It never marks the capsule as used, so that still frees the tensor when it goes."""

    def __init__(self, capsule: object) -> None:
        self._capsule = capsule
        if _is_capsule(capsule, b"dltensor_versioned"):
            versioned = _VersionedTensor.from_address(_open_capsule(capsule, b"dltensor_versioned"))
            if versioned.major != 1:
                raise Error(f"has version {versioned.major} of DLPack, but Sluice reads version 1")
            tensor, is_read_only = versioned.tensor, bool(versioned.flags & _READ_ONLY_OR_COPIED)
        else:
            tensor, is_read_only = _Tensor.from_address(_open_capsule(capsule, b"dltensor")), False
        if tensor.code not in _KINDS or tensor.lanes != 1 or tensor.bits not in (8, 16, 32, 64):
            raise Error(f"has an element type that Sluice lacks: DLPack's code {tensor.code}, of {tensor.bits} bits")
        size, rank = tensor.bits // 8, tensor.rank
        self.__array_interface__ = {
            "version": 3,
            "shape": tuple(tensor.shape[:rank]),
            "strides": tuple(size * step for step in tensor.strides[:rank]) if tensor.strides else None,
            "typestr": f"={_KINDS[tensor.code]}{size}",
            # An empty tensor may have no address, which NumPy would refuse.
            "data": (tensor.data + tensor.byte_offset if tensor.data else ctypes.addressof(tensor), is_read_only),
        }


def view(producer: Any) -> np.ndarray:
    """The message of an error lacks its subject."""
    try:
        if producer.__dlpack_device__()[0] not in _HOST_DEVICES:
            raise Error("is not in the CPU's memory")
        try:
            capsule = producer.__dlpack__(max_version=(1, 0))
        except TypeError:  # It predates version 1.
            capsule = producer.__dlpack__()
    except (BufferError, RuntimeError, ValueError) as error:
        raise Error(f"cannot be shared through DLPack: {error}") from error
    return np.asarray(_Borrowed(capsule))
