"""Loads the shared libraries that the package holds."""

from __future__ import annotations

import ctypes
import os
from pathlib import Path

StrPath = str | os.PathLike[str]


class Error(Exception):
    """Sluice refused something, or a check in a program failed."""


def open_library(name: str) -> ctypes.CDLL:
    folder = Path(__file__).parent / "lib"
    for path in folder.glob(f"*{name}.*"):
        try:
            return ctypes.CDLL(str(path))
        except OSError as error:
            raise Error(f"cannot load {path.name}: {error}") from None
    raise Error(f"{folder} has no {name}: install the package as a wheel, from a build that has it")


def encode(text: StrPath) -> bytes:
    """C would take a null for the end, and so name something else."""
    encoded = os.fsencode(text)
    if b"\0" in encoded:
        raise ValueError(f"{text!r} holds a null character")
    return encoded
