"""Compiles MLIR on tensors, and calls the result with NumPy arrays.

module = sluice.compile(text).load()
scores = module.main(image)
"""

from ._compiler import Artifact, CompileError, CompileWarning, Edit, compile, disable, inject_after, inject_before
from ._library import Error
from ._runtime import Function, Module, TensorType, load

__all__ = [
    "Artifact",
    "CompileError",
    "CompileWarning",
    "Edit",
    "Error",
    "Function",
    "Module",
    "TensorType",
    "compile",
    "disable",
    "inject_after",
    "inject_before",
    "load",
]
