"""Narrow weights, with the ops that decode them as importers write those."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .builder import Function, Value
from .data import floats, from_bf16, integers, to_bf16

AXES = "ijklmn"


@dataclass
class Weight:
    """`emit` adds the constants and their decoding to a function."""

    values: np.ndarray
    stored_bytes: int
    emit: Callable[[Function], Value]


def plain(rng: np.random.Generator, shape, element: str) -> Weight:
    """Floats of type `element`, which are widened to f32."""
    values = floats(rng, *shape)
    if element == "f32":
        return Weight(values, values.nbytes, lambda f: f.constant(values))
    stored = to_bf16(values) if element == "bf16" else values.astype(np.float16)
    return Weight(
        from_bf16(stored) if element == "bf16" else stored.astype(np.float32),
        stored.nbytes,
        lambda f: f.map([f.constant(stored, element)], f"%r = arith.extf %a : {element} to f32", "f32"),
    )


def unpack_nibbles(f: Function, packed: Value, signed: bool) -> Value:
    """Two elements for each byte along the last dimension, the low nibble first."""
    rank, axes = packed.rank, AXES[: packed.rank]
    body = f"%n = linalg.index {rank} : index; %i = arith.index_cast %n : index to i8; %four = arith.constant 4 : i8;"
    body += "%by = arith.muli %i, %four : i8;"
    if signed:
        body += "%up = arith.subi %four, %by : i8; %top = arith.shli %a, %up : i8; %r = arith.shrsi %top, %four : i8"
    else:
        body += "%low = arith.shrui %a, %by : i8; %mask = arith.constant 15 : i8; %r = arith.andi %low, %mask : i8"
    pairs = f.generic(f"{axes}->{axes}p", [packed], f.empty([*packed.type.shape, 2], "i8"), body)
    return f.collapse(pairs, [[axis] for axis in range(rank - 1)] + [[rank - 1, rank]])


def quantized(rng, shape, bits=8, signed=True, axis: int | None = None, block=0, zero_points=False) -> Weight:
    """Integers with one scale, one for each index along `axis`, or one for each `block` along that of each line."""
    dtype = np.int8 if signed else np.uint8

    def draw(*sizes):
        return integers(rng, *sizes, dtype=dtype) >> dtype(8 - bits)

    q = draw(*shape)
    stored = q if bits == 8 else q[..., ::2] & dtype(15) | q[..., 1::2] << dtype(4)
    split, kept = list(shape), [] if axis is None else [axis]
    if block:
        split[axis : axis + 1] = shape[axis] // block, block
        kept = [dim for dim in range(len(split)) if dim != axis + 1]
        groups = [[dim + (dim > axis)] if dim != axis else [dim, dim + 1] for dim in range(len(shape))]
    sizes = [split[dim] for dim in kept]
    scales = np.asarray(floats(rng, *sizes) / np.float32(2**bits))
    zeros = np.asarray(draw(*sizes) if zero_points else np.zeros(sizes, dtype))
    spread = [size if dim in kept else 1 for dim, size in enumerate(split)]
    values = (q.reshape(split).astype(np.int32) - zeros.reshape(spread)).astype(np.float32) * scales.reshape(spread)

    def emit(f: Function) -> Value:
        value = f.constant(stored) if bits == 8 else unpack_nibbles(f, f.constant(stored), signed)
        value = f.expand(value, groups, split) if block else value
        axes, few = AXES[: len(split)], "".join(AXES[dim] for dim in kept)
        extend = "arith.extsi" if signed else "arith.extui"
        body = f"%q = {extend} %a : i8 to i32;"
        body += f"%z = {extend} %c : i8 to i32;" if zero_points else "%z = arith.constant 0 : i32;"
        body += "%d = arith.subi %q, %z : i32; %x = arith.sitofp %d : i32 to f32; %r = arith.mulf %x, %b : f32"
        inputs = [value, f.constant(scales), *([f.constant(zeros)] if zero_points else [])]
        value = f.generic(",".join([axes, few, few][: len(inputs)]) + f"->{axes}", inputs, f.empty(split), body)
        return f.collapse(value, groups) if block else value

    return Weight(values.reshape(shape), stored.nbytes + scales.nbytes + zero_points * zeros.nbytes, emit)


def linear(f: Function, x: Value, weight: Value, transposed: bool = True) -> Value:
    """`x` times a weight of shape [N, K] if that is to be `transposed`, and otherwise [K, N]."""
    weight = f.transpose(weight, [1, 0]) if transposed else weight
    return f.named("linalg.matmul", [x, weight], f.filled([f.size(x, 0), f.size(weight, 1)]))


def look_up(f: Function, table: Value, ids: Value) -> Value:
    body = "%row = arith.index_cast %a : i64 to index; %column = linalg.index 1 : index;"
    body += f"%r = tensor.extract {table}[%row, %column] : {table.type}"
    return f.generic("i->ij", [ids], f.empty([f.size(ids, 0), f.size(table, 1)]), body)
