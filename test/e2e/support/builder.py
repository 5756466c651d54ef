"""Writes functions on tensors as MLIR text."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import add, floordiv, mul, sub

import numpy as np


def element_of(dtype) -> str:
    dtype = np.dtype(dtype)
    return "i1" if dtype.kind == "b" else f"{'f' if dtype.kind == 'f' else 'i'}{8 * dtype.itemsize}"


def dtype_of(element: str) -> np.dtype:
    """How an array holds elements of this type."""
    odd = {"i1": "bool", "i4": "int8", "i48": "int64", "index": "int64", "bf16": "uint16"}
    return np.dtype(odd.get(element) or f"{element[0]}{int(element.lstrip('uif')) // 8}")


def dense(array: np.ndarray, element: str) -> str:
    """An attribute with the elements of `array`."""
    if array.size == 0:
        return "dense<>"
    if element in ("i1", "i4", "i48"):
        return f"dense<{str(array.tolist()).lower()}>"
    return f'dense<"0x{array.tobytes().hex()}">'


def commas(items: Iterable) -> str:
    return ", ".join(map(str, items))


def literal(value: float, element: str) -> str:
    """`value` as MLIR spells it. Floats are given by their bits, which is exact and covers NaN."""
    if element == "bf16":
        return f"0x{int(np.float32(value).view(np.uint32)) >> 16:04X}"
    if element.startswith("f"):
        return "0x" + np.array(value, f">f{int(element[1:]) // 8}").tobytes().hex().upper()
    return str(int(value))


@dataclass(frozen=True)
class Type:
    """A tensor type, in which None is a dynamic size; or a scalar type, if there is no shape."""

    element: str
    shape: tuple[int | None, ...] | None = None

    @staticmethod
    def of(array: np.ndarray, dynamic: bool | Iterable[int] = False, element: str | None = None) -> Type:
        """The type of `array`. `dynamic` is True, or lists the dynamic axes."""
        axes = range(array.ndim) if dynamic is True else tuple(dynamic or ())
        shape = tuple(None if axis in axes else size for axis, size in enumerate(array.shape))
        return Type(element or element_of(array.dtype), shape)

    def __str__(self) -> str:
        if self.shape is None:
            return self.element
        return "tensor<" + "".join("?x" if size is None else f"{size}x" for size in self.shape) + self.element + ">"


@dataclass(frozen=True)
class Value:
    """An SSA value, which formats as its name."""

    name: str
    type: Type

    def __str__(self) -> str:
        return self.name

    @property
    def rank(self) -> int:
        return len(self.type.shape)


def operands(*values: Value) -> str:
    return f"{commas(values)} : {commas(value.type for value in values)}"


def static_shape(sizes: Iterable[int | Value]) -> tuple[int | None, ...]:
    return tuple(None if isinstance(size, Value) else size for size in sizes)


class Function:
    """One function. A size is an int, or a Value of type index where it is dynamic."""

    def __init__(self, name: str = "main") -> None:
        self.name = name
        self.inputs: list[np.ndarray] = []
        self._arguments: list[Value] = []
        self._lines: list[str] = []
        self._numbers = itertools.count()

    def text(self, *results: Value) -> str:
        """The function, returning `results`. Several functions' texts add up to a module."""
        arguments = commas(f"{value}: {value.type}" for value in self._arguments)
        body = "".join(f"  {line}\n" for line in [*self._lines, f"return {operands(*results)}"])
        return f"func.func @{self.name}({arguments}) -> ({commas(value.type for value in results)}) {{\n{body}}}\n"

    def argument(self, array: np.ndarray, dynamic: bool | Iterable[int] = False, element: str | None = None) -> Value:
        """Adds an argument of `array`'s type, and appends `array` to `inputs`."""
        self.inputs.append(array)
        self._arguments.append(Value(f"%arg{len(self._arguments)}", Type.of(array, dynamic, element)))
        return self._arguments[-1]

    def scalar_argument(self, value: np.generic, element: str | None = None) -> Value:
        self.inputs.append(np.asarray(value))
        self._arguments.append(Value(f"%arg{len(self._arguments)}", Type(element or element_of(value.dtype))))
        return self._arguments[-1]

    def op(self, text: str, *types: Type) -> Value | list[Value]:
        """Adds any op, given as the text after its `=`. Returns its result, or a list if it has several."""
        values = [Value(f"%{next(self._numbers)}", type_) for type_ in types]
        self._lines.append(f"{commas(values)} = {text}" if values else text)
        return values[0] if len(values) == 1 else values

    def scalar(self, value: float, element: str = "index") -> Value:
        return self.op(f"arith.constant {literal(value, element)} : {element}", Type(element))

    def constant(self, array: np.ndarray, element: str | None = None) -> Value:
        type_ = Type.of(array, element=element)
        return self.op(f"arith.constant {dense(array, type_.element)} : {type_}", type_)

    def size(self, value: Value, axis: int) -> int | Value:
        if (size := value.type.shape[axis]) is not None:
            return size
        return self.op(f"tensor.dim {value}, {self.scalar(axis % value.rank)} : {value.type}", Type("index"))

    def sizes(self, value: Value) -> list[int | Value]:
        return [self.size(value, axis) for axis in range(value.rank)]

    def index(self, size: int | Value) -> Value:
        return size if isinstance(size, Value) else self.scalar(size)

    def compute(self, op: str, left: int | Value, right: int | Value) -> int | Value:
        """Arithmetic on sizes: `op` is addi, subi, muli or divui."""
        if isinstance(left, Value) or isinstance(right, Value):
            return self.op(f"arith.{op} {self.index(left)}, {self.index(right)} : index", Type("index"))
        return {"addi": add, "subi": sub, "muli": mul, "divui": floordiv}[op](left, right)

    def empty(self, sizes: Sequence[int | Value], element: str = "f32") -> Value:
        type_ = Type(element, static_shape(sizes))
        return self.op(f"tensor.empty({commas(size for size in sizes if isinstance(size, Value))}) : {type_}", type_)

    def filled(self, sizes: Sequence[int | Value], element: str = "f32", value: float = 0) -> Value:
        return self.named("linalg.fill", [self.scalar(value, element)], self.empty(sizes, element))

    def cast(self, value: Value, shape: Sequence[int | None]) -> Value:
        type_ = replace(value.type, shape=tuple(shape))
        return value if type_ == value.type else self.op(f"tensor.cast {value} : {value.type} to {type_}", type_)

    def named(self, op: str, inputs: Sequence[Value], init: Value, attributes: str = "") -> Value:
        """A named linalg op. `attributes` stands between its name and its operands."""
        return self.op(f"{op} {attributes} ins({operands(*inputs)}) outs({operands(init)}) -> {init.type}", init.type)

    def generic(self, spec: str, inputs: Sequence[Value], init: Value, body: str, attributes: str = "") -> Value:
        """A linalg.generic with an einsum's `spec`, such as "ik,kj->ij". Loops that the result lacks reduce.

        `body` is lines, or ops between semicolons. It reads %a, %b, ... and %out, and sets %r.
        """
        *sources, result = spec.replace("->", ",").split(",")
        sources = sources if inputs else []
        loops = list(dict.fromkeys(result + "".join(sources)))
        maps = commas(f"affine_map<({commas(loops)}) -> ({commas(axes)})>" for axes in [*sources, result])
        kinds = commas('"parallel"' if loop in result else '"reduction"' for loop in loops)
        scalars = "".join(f"%{name}: {value.type.element}, " for name, value in zip("abcdefgh", inputs, strict=False))
        lines = "".join(f"    {line.strip()}\n" for line in body.replace(";", "\n").splitlines() if line.strip())
        return self.op(
            f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]{attributes and ', ' + attributes}}}"
            + (f" ins({operands(*inputs)})" if inputs else "")
            + f" outs({operands(init)}) {{\n  ^bb0({scalars}%out: {init.type.element}):\n{lines}"
            + f"    linalg.yield %r : {init.type.element}\n  }} -> {init.type}",
            init.type,
        )

    def map(self, inputs: Sequence[Value], body: str, element: str | None = None) -> Value:
        """An elementwise `generic`. Later inputs may lack leading axes of the first."""
        axes = "ijklmnpq"[: inputs[0].rank]
        spec = ",".join(axes[len(axes) - value.rank :] for value in inputs) + "->" + axes
        return self.generic(spec, inputs, self.empty(self.sizes(inputs[0]), element or inputs[0].type.element), body)

    def reduce(self, op: str, value: Value, axes: Sequence[int], start: float = 0) -> Value:
        kept = [self.size(value, axis) for axis in range(value.rank) if axis not in axes]
        init = self.filled(kept, value.type.element, start)
        return self.op(
            f"linalg.reduce {{ {op} }} ins({operands(value)}) outs({operands(init)}) dimensions = [{commas(axes)}]",
            init.type,
        )

    def transpose(self, value: Value, order: Sequence[int]) -> Value:
        init = self.empty([self.size(value, axis) for axis in order], value.type.element)
        return self.op(
            f"linalg.transpose ins({operands(value)}) outs({operands(init)}) permutation = [{commas(order)}]", init.type
        )

    def slice(self, value: Value, offsets: Sequence, sizes: Sequence, strides: Sequence, drop=()) -> Value:
        """`drop` lists axes of size 1 that the result lacks."""
        type_ = Type(value.type.element, static_shape(size for axis, size in enumerate(sizes) if axis not in drop))
        place = f"[{commas(offsets)}] [{commas(sizes)}] [{commas(strides)}]"
        return self.op(f"tensor.extract_slice {value}{place} : {value.type} to {type_}", type_)

    def insert(self, part: Value, whole: Value, offsets: Sequence, sizes: Sequence, strides: Sequence) -> Value:
        place = f"[{commas(offsets)}] [{commas(sizes)}] [{commas(strides)}]"
        return self.op(f"tensor.insert_slice {part} into {whole}{place} : {part.type} into {whole.type}", whole.type)

    def pad(self, value: Value, low: Sequence, high: Sequence, padding: float = 0) -> Value:
        parts = zip(value.type.shape, static_shape(low), static_shape(high), strict=True)
        type_ = replace(value.type, shape=tuple(None if None in part else sum(part) for part in parts))
        indices = commas(f"%i{axis}: index" for axis in range(value.rank))
        return self.op(
            f"tensor.pad {value} low[{commas(low)}] high[{commas(high)}] {{\n  ^bb0({indices}):\n"
            f"    tensor.yield {operands(self.scalar(padding, type_.element))}\n  }} : {value.type} to {type_}",
            type_,
        )

    def concat(self, values: Sequence[Value], axis: int) -> Value:
        columns = list(zip(*(value.type.shape for value in values), strict=True))
        shape = [next((size for size in sizes if size is not None), None) for sizes in columns]
        shape[axis] = None if None in columns[axis] else sum(columns[axis])
        type_, types = Type(values[0].type.element, tuple(shape)), commas(value.type for value in values)
        return self.op(f"tensor.concat dim({axis}) {commas(values)} : ({types}) -> {type_}", type_)

    def collapse(self, value: Value, groups: list[list[int]]) -> Value:
        parts = [[value.type.shape[axis] for axis in group] for group in groups]
        type_ = replace(value.type, shape=tuple(None if None in part else math.prod(part) for part in parts))
        return self.op(f"tensor.collapse_shape {value} {groups} : {value.type} into {type_}", type_)

    def expand(self, value: Value, groups: list[list[int]], sizes: Sequence) -> Value:
        type_ = replace(value.type, shape=static_shape(sizes))
        return self.op(
            f"tensor.expand_shape {value} {groups} output_shape [{commas(sizes)}] : {value.type} into {type_}", type_
        )

    def reshape(self, value: Value, sizes: Sequence) -> Value:
        type_, list_type = replace(value.type, shape=static_shape(sizes)), Type("index", (len(sizes),))
        shape = self.op(f"tensor.from_elements {commas(map(self.index, sizes))} : {list_type}", list_type)
        return self.op(f"tensor.reshape {value}({shape}) : ({value.type}, {list_type}) -> {type_}", type_)
