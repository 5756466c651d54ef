"""Compiles through sluice/CAPI/compiler.h."""

from __future__ import annotations

import ctypes
import functools
import os
import re
import shutil
import sys
import tempfile
import warnings
import weakref
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from ctypes import POINTER, c_bool, c_char_p, c_int, c_size_t, c_void_p
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._library import Error, Status, StrPath, encode, open_library
from ._runtime import Module, load


class CompileError(Error):
    """A failed compile. Its text is the compiler's diagnostics."""


def refuse(why: str, line: str | None = None) -> CompileError:
    return CompileError(f"{line + ': ' if line else ''}error: {why}", Status.COMPILE_FAILED)


class CompileWarning(UserWarning):
    """The warnings of a compile that succeeded."""


@dataclass(frozen=True)
class Edit:
    """An edit of the plan: see `disable`, `inject_before` and `inject_after`."""

    _kind: int
    step: str
    passes: str = ""


def disable(step: str) -> Edit:
    return Edit(0, step)


def inject_before(step: str, passes: str) -> Edit:
    return Edit(1, step, passes)


def inject_after(step: str, passes: str) -> Edit:
    return Edit(2, step, passes)


class _Edit(ctypes.Structure):
    _fields_ = (("kind", c_int), ("step", c_char_p), ("passes", c_char_p))


_Listener = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_size_t)


class _Options(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("input", c_char_p),
        ("source", c_char_p),
        ("source_size", c_size_t),
        ("output", c_char_p),
        ("targets", POINTER(c_char_p)),
        ("td_files", POINTER(c_char_p)),
        ("include_dirs", POINTER(c_char_p)),
        ("edits", POINTER(_Edit)),
        ("edit_count", c_size_t),
        ("tuning", c_char_p),
        ("no_verify", c_bool),
        ("audit", c_bool),
        ("probe", c_bool),
        ("on_diagnostics", _Listener),
        ("context", c_void_p),
        ("sizes", POINTER(c_char_p)),
        ("progress", c_bool),
    )


@functools.cache
def _compiler() -> ctypes.CDLL:
    """Loaded at the first compile, since it needs LLVM and nothing else here does."""
    return open_library("SluiceCAPI")


def _strings(items: StrPath | Iterable[StrPath]) -> Any:
    encoded = [encode(item) for item in ([items] if isinstance(items, str | os.PathLike) else items)]
    return (c_char_p * (len(encoded) + 1))(*encoded)


def _remove(folder: str, process: int) -> None:
    # The child of a fork has a copy of the object, but not of the file.
    if os.getpid() == process:
        shutil.rmtree(folder, ignore_errors=True)


class Artifact:
    """A compiled program, in the file `path`. A temporary file is deleted with this object; modules outlive it."""

    def __init__(self, path: StrPath | None = None) -> None:
        if path is None:
            folder = tempfile.mkdtemp(prefix="sluice-")
            weakref.finalize(self, _remove, folder, os.getpid())
            path = Path(folder, "artifact.sluice")
        self.path = Path(path).absolute()

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"sluice.Artifact({os.fspath(self)!r})"

    def load(self, **options: Any) -> Module:
        """Takes the keywords of `sluice.load`."""
        return load(self, **options)


@dataclass
class _Source:
    """What the compiler reads: a file, or bytes with a name for diagnostics."""

    name: StrPath
    data: bytes | None = None


def _is_instance(value: object, module: str, name: str) -> bool:
    """Imports nothing: no value can be of a class that was never imported."""
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))


@contextmanager
def _prepare(source: Any, inputs: Any, dynamic_shapes: Any, progress: bool) -> Iterator[_Source]:
    if _is_instance(source, "torch.nn", "Module") or _is_instance(source, "torch.export", "ExportedProgram"):
        source = {"main": source}
    if isinstance(source, Mapping):
        from ._torch import save_as_onnx

        if progress:
            print("exporting from PyTorch", file=sys.stderr)
        with tempfile.TemporaryDirectory(prefix="sluice-") as folder:
            path = Path(folder, "exported.onnx")
            save_as_onnx(source, inputs, dynamic_shapes, path)
            yield _Source(path)
    elif inputs is not None or dynamic_shapes is not None:
        raise Error("only a torch.nn.Module takes example inputs and dynamic shapes; for an ONNX model, use sizes=")
    elif _is_instance(source, "onnx", "ModelProto"):
        yield _Source("<model>.onnx", source.SerializeToString())
    elif isinstance(source, os.PathLike) or (isinstance(source, str) and re.fullmatch(r"(?i).*\.onnx", source)):
        yield _Source(source)
    elif isinstance(source, str) and re.fullmatch(r'[^\n{}]*\.mlir(bc)?|(?!//)[^\n{}"]*[./]\w+', source):
        raise Error(f"a str is MLIR text, unless it ends in .onnx: to compile a file, pass Path({source!r})")
    elif isinstance(source, str | bytes):
        yield _Source("<source>", source.encode() if isinstance(source, str) else source)
    else:
        raise TypeError(f"cannot compile a {type(source).__name__}: pass an ONNX model, a PyTorch module or MLIR")


def _format_size(name: str, size: int | Sequence[int | None]) -> str:
    if isinstance(size, tuple | list):
        return f"{name}=" + "..".join("" if bound is None else str(bound) for bound in size)
    return f"{name}={size}"


def compile(
    source: object,
    output: StrPath | None = None,
    *,
    inputs: object = None,
    dynamic_shapes: object = None,
    sizes: Mapping[str, int | Sequence[int | None]] | None = None,
    target: str | Iterable[str] = (),
    td: StrPath | Iterable[StrPath] = (),
    include_dirs: StrPath | Iterable[StrPath] = (),
    edits: Edit | Iterable[Edit] = (),
    tuning: StrPath | None = None,
    verify: bool = True,
    audit: bool = False,
    progress: bool | None = None,
) -> Artifact:
    """Compiles a model. `source` is one of:

    - the path of an ONNX model, or an `onnx.ModelProto`. `sizes` fixes its symbolic sizes, or gives each a least and a
      most;
    - a `torch.nn.Module`, with example `inputs` (a tensor, a tuple, or a dict of keywords) and `dynamic_shapes`;
    - a `torch.export.ExportedProgram`, or a dict of them by function name, which then share weights and state;
    - MLIR: text as a `str`, text or bytecode as `bytes`, or the file that a `Path` names.

    The other keywords are sluice-compile's flags. `progress` is on by default if standard error is a terminal. Without
    `output`, the artifact is a temporary file. Other threads run meanwhile, and may compile too.
    """
    if not isinstance(output, str | bytes | os.PathLike | None):
        raise TypeError("the second argument is the artifact's path: pass example inputs as inputs=")
    if progress is None:
        progress = sys.stderr is not None and sys.stderr.isatty()
    artifact, said = Artifact(output), []
    edits = [edits] if isinstance(edits, Edit) else edits
    encoded = [_Edit(edit._kind, encode(edit.step), encode(edit.passes)) for edit in edits]
    with _prepare(source, inputs, dynamic_shapes, progress) as prepared:
        options = _Options(
            size=ctypes.sizeof(_Options),
            input=encode(prepared.name),
            source=prepared.data,
            source_size=len(prepared.data or b""),
            output=encode(artifact),
            targets=_strings(target),
            td_files=_strings(td),
            include_dirs=_strings(include_dirs),
            edits=(_Edit * len(encoded))(*encoded),
            edit_count=len(encoded),
            tuning=None if tuning is None else encode(tuning),
            no_verify=not verify,
            audit=audit,
            on_diagnostics=_Listener(lambda _, text, size: said.append(ctypes.string_at(text, size))),
            sizes=_strings(_format_size(*entry) for entry in (sizes or {}).items()),
            progress=progress,
        )
        status = _compiler().sluice_compile(ctypes.byref(options))
    diagnostics = b"".join(said).decode(errors="replace").rstrip()
    if status != 0:
        raise CompileError(diagnostics, Status(status))
    if diagnostics:
        warnings.warn(diagnostics, CompileWarning, stacklevel=2)
    return artifact
