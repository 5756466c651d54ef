"""Compiles ONNX models, PyTorch modules and MLIR, and calls the result with NumPy arrays.

model = sluice.compile("resnet.onnx").load()
scores = model(image)
"""

from ._compiler import Artifact, CompileError, CompileWarning, Edit, compile, disable, inject_after, inject_before
from ._function import Function, Results
from ._library import Error, Status
from ._profile import KernelTime, Profile
from ._runtime import Module, load
from ._runtime import version as _version
from ._state import State
from ._tensors import TensorType

__version__ = _version()

__all__ = [
    "Artifact",
    "CompileError",
    "CompileWarning",
    "Edit",
    "Error",
    "Function",
    "KernelTime",
    "Module",
    "Profile",
    "Results",
    "State",
    "Status",
    "TensorType",
    "compile",
    "disable",
    "inject_after",
    "inject_before",
    "load",
]
