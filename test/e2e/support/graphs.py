"""Generates random graphs of tensor ops, and computes their results with NumPy on the way.

Every value is a small whole number, so floats are exact under any reassociation and results compare equal.
"""

from __future__ import annotations

import math
import random
from dataclasses import dataclass

import numpy as np

from .builder import Function, Value, element_of

AXES = "ijkl"
SIZES = (1, 1, 2, 3, 4, 5, 7, 8, 12, 16, 17, 33, 64, 70)
MAX_ELEMENTS = 20_000
# A sum of MAX_ELEMENTS products of such values stays under 2**24, where f32 is exact.
MAX_MAGNITUDE = 28


@dataclass(eq=False)
class Node:
    value: Value
    array: np.ndarray
    used: bool = False

    @property
    def shape(self) -> tuple[int, ...]:
        return self.array.shape


class Graph:
    """`text`, `inputs` and `expected` make a test. Each op's method returns nothing if it does not fit its operand."""

    def __init__(self, seed: str, dynamic: bool, ops: int) -> None:
        self.random, self.dynamic = random.Random(seed), dynamic
        self.data = np.random.default_rng(self.random.getrandbits(32))
        self.dtype = np.dtype(self.random.choice(["float32"] * 4 + ["float64", "int32", "int8"]))
        self.element, self.is_float = element_of(self.dtype), self.dtype.kind == "f"
        self.f, self.nodes = Function(), []

        shape: list[int] = []
        for _ in range(self.random.choice([1, 2, 2, 3, 3, 4])):
            shape.append(self.size(math.prod(shape)))
        self.source(shape, constant=False)
        choices = [self.unary, self.binary, self.binary, self.binary, self.select, self.iota, self.broadcast]
        choices += [self.transpose, self.collapse, self.expand, self.reshape, self.slice, self.insert, self.pad]
        choices += [self.concat, self.matmul, self.matmul, self.reduce, self.reduce, self.cast]
        while ops:
            operand = self.nodes[-1] if self.chance(0.75) else self.random.choice(self.nodes)
            if made := self.random.choice(choices)(operand):
                operand.used, ops = True, ops - 1
                self.add(*made)

        results = [node for node in self.nodes if not node.used or self.chance(0.05)]
        self.text = self.f.text(*(node.value for node in results))
        self.inputs, self.expected = self.f.inputs, [node.array for node in results]

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def size(self, beside: int = 1) -> int:
        return self.random.choice([size for size in SIZES if size * beside <= MAX_ELEMENTS] or [1])

    def number(self, value: int) -> int | Value:
        """An offset or a size, which in a dynamic graph may be known only at run time."""
        return self.f.scalar_argument(np.int64(value), "index") if self.dynamic and self.chance(0.3) else value

    def add(self, value: Value, array) -> None:
        array = np.asarray(array).astype(self.dtype)
        if self.is_float and np.abs(array).max() > MAX_MAGNITUDE:
            body = f"""%whole = arith.fptosi %a : {self.element} to i32
                       %rest = arith.remsi %whole, {self.f.scalar(13, "i32")} : i32
                       %r = arith.sitofp %rest : i32 to {self.element}"""
            value, array = self.f.map([value], body), np.asarray(np.fmod(array, 13))
        self.nodes.append(Node(value, array))

    def source(self, shape, constant: bool) -> Node:
        array = np.asarray(self.data.integers(-4, 5, shape), self.dtype)
        dynamic = [axis for axis in range(len(shape)) if self.dynamic and self.chance(0.6)]
        self.nodes.append(Node(self.f.constant(array) if constant else self.f.argument(array, dynamic), array))
        return self.nodes[-1]

    def partner(self, shape) -> Node:
        """A further operand: mostly a value that is already there, if one has this shape."""
        fits = [node for node in self.nodes if node.shape == tuple(shape)]
        node = self.random.choice(fits) if fits and self.chance(0.7) else self.source(shape, self.chance(0.4))
        node.used = True
        return node

    def arith(self, for_floats: str, for_integers: str) -> str:
        return f"arith.{for_floats if self.is_float else for_integers}"

    def some_axes(self, node: Node) -> list[int]:
        return self.random.sample(range(node.array.ndim), self.random.randint(0, node.array.ndim))

    def unary(self, x: Node):
        if self.chance(0.5):
            return self.f.map([x.value], f"%r = math.abs{'f' if self.is_float else 'i'} %a : {self.element}"), abs(
                x.array
            )
        three = self.f.scalar(3, self.element)
        return self.f.map([x.value], f"%r = {self.arith('subf', 'subi')} {three}, %a : {self.element}"), 3 - x.array

    def binary(self, x: Node):
        """The second operand may be transposed and broadcast, and the result may take the place of the first."""
        axes = list(range(x.array.ndim)) if self.chance(0.5) else self.some_axes(x)
        y = self.partner([x.shape[axis] for axis in axes])
        op, ufunc = self.random.choice(
            [
                (self.arith("addf", "addi"), np.add),
                (self.arith("subf", "subi"), np.subtract),
                (self.arith("mulf", "muli"), np.multiply),
                (self.arith("maximumf", "maxsi"), np.maximum),
            ]
        )
        whole, part = AXES[: x.array.ndim], "".join(AXES[axis] for axis in axes)
        if self.chance(0.25):
            value = self.f.generic(f"{part}->{whole}", [y.value], x.value, f"%r = {op} %out, %a : {self.element}")
        else:
            init, body = self.f.empty(self.f.sizes(x.value), self.element), f"%r = {op} %a, %b : {self.element}"
            value = self.f.generic(f"{whole},{part}->{whole}", [x.value, y.value], init, body)
        missing = [axis for axis in range(x.array.ndim) if axis not in axes]
        return value, ufunc(x.array, np.expand_dims(y.array.transpose(np.argsort(axes).tolist()), missing))

    def select(self, x: Node):
        y, z = self.partner(x.shape), self.partner(x.shape)
        mask = self.f.map(
            [x.value, y.value], f"%r = {self.arith('cmpf olt', 'cmpi slt')}, %a, %b : {self.element}", "i1"
        )
        value = self.f.map([z.value, x.value, mask], f"%r = arith.select %c, %a, %b : {self.element}")
        return value, np.where(x.array < y.array, z.array, x.array)

    def iota(self, x: Node):
        if not x.shape:
            return None
        axis = self.random.randrange(x.array.ndim)
        convert = "sitofp" if self.is_float else "trunci"
        body = f"""%at = linalg.index {axis} : index
                   %wide = arith.index_cast %at : index to i64
                   %n = arith.{convert} %wide : i64 to {self.element}
                   %r = {self.arith("addf", "addi")} %a, %n : {self.element}"""
        return self.f.map([x.value], body), x.array + np.indices(x.shape)[axis]

    def broadcast(self, x: Node):
        if x.array.ndim == len(AXES):
            return None
        axis, size, sizes = self.random.randint(0, x.array.ndim), self.size(x.array.size), self.f.sizes(x.value)
        init = self.f.empty([*sizes[:axis], self.number(size), *sizes[axis:]], self.element)
        text = f"linalg.broadcast ins({x.value} : {x.value.type}) outs({init} : {init.type}) dimensions = [{axis}]"
        return self.f.op(text, init.type), np.expand_dims(x.array, axis).repeat(size, axis)

    def transpose(self, x: Node):
        if x.array.ndim < 2:
            return None
        order = self.random.sample(range(x.array.ndim), x.array.ndim)
        return self.f.transpose(x.value, order), x.array.transpose(order)

    def collapse(self, x: Node):
        if x.array.ndim < 2:
            return None
        axis = self.random.randrange(x.array.ndim - 1)
        array = x.array.reshape(*x.shape[:axis], -1, *x.shape[axis + 2 :])
        return self.f.collapse(x.value, groups_joining(axis, x.array.ndim)), array

    def divisor(self, number: int) -> int:
        return self.random.choice([size for size in range(1, number + 1) if number % size == 0])

    def expand(self, x: Node):
        if not 0 < x.array.ndim < len(AXES):
            return None
        axis, sizes = self.random.randrange(x.array.ndim), self.f.sizes(x.value)
        factor, order = self.divisor(x.shape[axis]), self.random.choice([1, -1])
        sizes[axis : axis + 1] = [self.f.compute("divui", sizes[axis], factor), factor][::order]
        array = x.array.reshape(*x.shape[:axis], *[-1, factor][::order], *x.shape[axis + 1 :])
        return self.f.expand(x.value, groups_joining(axis, x.array.ndim + 1), sizes), array

    def reshape(self, x: Node):
        count, columns = 1, self.divisor(x.array.size)
        for size in self.f.sizes(x.value):
            count = self.f.compute("muli", count, size)
        return self.f.reshape(x.value, [self.f.compute("divui", count, columns), columns]), x.array.reshape(-1, columns)

    def window(self, x: Node) -> tuple[slice, ...]:
        def along(size: int) -> slice:
            start = self.random.randrange(size)
            part = slice(start, self.random.randint(start + 1, size), self.random.choice([1, 1, 2, 3]))
            return slice(0, size, 1) if self.chance(0.5) else part

        return tuple(map(along, x.shape))

    def slice(self, x: Node):
        if not x.shape:
            return None
        window = self.window(x)
        array = x.array[window]
        drop = tuple(axis for axis, size in enumerate(array.shape) if size == 1 and self.chance(0.5))
        sizes = [size if axis in drop else self.number(size) for axis, size in enumerate(array.shape)]
        offsets, strides = [self.number(part.start) for part in window], [part.step for part in window]
        return self.f.slice(x.value, offsets, sizes, strides, drop), array.squeeze(drop)

    def insert(self, x: Node):
        if not x.shape:
            return None
        window, array = self.window(x), x.array.copy()
        shape = array[window].shape
        kept = [axis for axis, size in enumerate(shape) if size > 1 or self.chance(0.5)]
        y = self.partner([shape[axis] for axis in kept])
        array[window] = y.array.reshape(shape)
        sizes = [self.f.size(y.value, kept.index(axis)) if axis in kept else 1 for axis in range(len(shape))]
        offsets, strides = [self.number(part.start) for part in window], [part.step for part in window]
        return self.f.insert(y.value, x.value, offsets, sizes, strides), array

    def pad(self, x: Node):
        amounts = [[self.random.choice([0, 0, 1, 2, 5]) for _ in range(2)] for _ in x.shape]
        if not x.shape or math.prod(np.sum(amounts, 1) + x.shape) > MAX_ELEMENTS:
            return None
        low, high = ([self.number(amount) for amount in side] for side in zip(*amounts, strict=True))
        padding = self.random.choice([0, -2])
        return self.f.pad(x.value, low, high, padding), np.pad(x.array, amounts, constant_values=padding)

    def concat(self, x: Node):
        if not x.shape or 3 * x.array.size > MAX_ELEMENTS:
            return None
        axis, parts = self.random.randrange(x.array.ndim), [x]
        for _ in range(self.random.randint(1, 2)):
            size = self.random.choice([x.shape[axis], self.random.randint(1, x.shape[axis])])
            parts.append(self.partner([*x.shape[:axis], size, *x.shape[axis + 1 :]]))
        self.random.shuffle(parts)
        return self.f.concat([part.value for part in parts], axis), np.concatenate([p.array for p in parts], axis)

    def matmul(self, x: Node):
        if x.array.ndim not in (2, 3):
            return None
        *batch, rows, depth = x.shape
        columns = self.size(math.prod(batch) * max(rows, depth))
        y = self.partner([*batch, depth, columns])
        if self.chance(0.3):
            start = self.partner([*batch, rows, columns])
            init, array = start.value, start.array
        else:
            init, array = self.f.filled([*self.f.sizes(x.value)[:-1], self.f.size(y.value, -1)], self.element), 0
        op = "linalg.batch_matmul" if batch else "linalg.matmul"
        return self.f.named(op, [x.value, y.value], init), array + x.array @ y.array

    def reduce(self, x: Node):
        if not (axes := tuple(sorted(self.some_axes(x)))):
            return None
        if self.chance(0.6):
            return self.f.reduce(self.arith("addf", "addi"), x.value, axes, 1), x.array.sum(axes) + 1
        return self.f.reduce(self.arith("maximumf", "maxsi"), x.value, axes, -9), x.array.max(axes, initial=-9)

    def cast(self, x: Node):
        shape = tuple(None if self.dynamic and self.chance(0.5) else size for size in x.shape)
        return None if shape == x.value.type.shape else (self.f.cast(x.value, shape), x.array)


def groups_joining(axis: int, rank: int) -> list[list[int]]:
    """The reassociation that joins `axis` with the next, out of `rank` axes."""
    return [[other, other + 1] if other == axis else [other] for other in range(rank) if other != axis + 1]
