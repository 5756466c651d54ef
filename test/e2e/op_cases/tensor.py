"""The ops of `tensor`."""

import numpy as np
from support import Type
from support.builder import commas

from .case import ANY, FLOATS, Trial, case, like, store, width_of


@case("tensor.bitcast", FLOATS, reference="NumPy")
def _(t: Trial):
    a, bits = t.tensor(2, 7, domain=(-9, 9)), f"i{width_of(t.element)}"
    t.expected = [store(t.arrays[a], t.element).view(f"i{width_of(bits) // 8}")]
    return t.op(f"tensor.bitcast {a} : {a.type} to {like(a, bits)}", like(a, bits))


@case("tensor.cast tensor.dim tensor.rank", ANY)
def _(t: Trial):
    a, axis = t.tensor(2, 0, 7), t.number("index", (0, 3))
    unranked = t.op(f"tensor.cast {a} : {a.type} to tensor<*x{t.element}>", Type(f"tensor<*x{t.element}>"))
    return [
        t.cast(t.cast(t.tensor(2, 7), [None, 7]), [2, None]),
        t.op(f"tensor.dim {a}, {axis} : {a.type}", Type("index")),
        t.op(f"tensor.rank {unranked} : {unranked.type}", Type("index")),
    ]


@case("tensor.collapse_shape", ANY)
def _(t: Trial):
    return [t.collapse(t.tensor(2, 3, 1, 4), [[0], [1, 2, 3]]), t.collapse(t.tensor(1, 1, dynamic=False), [])]


@case("tensor.expand_shape", ANY, reference="NumPy")
def _(t: Trial):
    a, dot, sizes = t.tensor(6, 4), t.tensor(), [t.extent(2), t.extent(3), 1, t.extent(4)]
    t.expected = [t.arrays[a].reshape(2, 3, 1, 4), t.arrays[dot].reshape(1, 1)]
    return [t.expand(a, [[0, 1], [2, 3]], sizes), t.expand(dot, [], [1, 1])]


@case("tensor.reshape", ANY)
def _(t: Trial):
    return t.reshape(t.tensor(6, 4), [t.extent(3), 2, t.extent(4)])


@case("tensor.concat", ANY)
def _(t: Trial):
    return [t.concat([t.tensor(2, 3), t.tensor(2, 17), t.tensor(2, 1)], 1), t.concat([t.tensor(4), t.tensor(5)], 0)]


@case("tensor.empty tensor.insert_slice", ANY)
def _(t: Trial):
    two, halves = t.extent(2), t.blank(2, 18)
    for start in (0, 1):
        halves = t.insert(t.tensor(2, 9), halves, [0, t.extent(start)], [two, t.extent(9)], [1, t.extent(2)])
    return [halves, t.insert(t.tensor(3), t.tensor(4, 5, 2), [1, 1, 1], [1, t.extent(3), 1], [1, 1, 1])]


@case("tensor.extract_slice", ANY)
def _(t: Trial):
    a, sizes = t.tensor(4, 5, 21), [t.extent(2), 1, t.extent(7)]
    return [t.slice(a, [t.extent(1), 3, 2], sizes, [2, 1, t.extent(3)], drop) for drop in [(), (1,)]]


@case("tensor.extract tensor.insert tensor.from_elements", ANY)
def _(t: Trial):
    a, i, j, pair = t.tensor(3, 4), t.number("index", (0, 3)), t.scalar(2), Type(t.element, (2, 1))
    element = t.op(f"tensor.extract {a}[{i}, {j}] : {a.type}", Type(t.element))
    inserted = t.op(f"tensor.insert {t.number()} into {a}[{j}, {i}] : {a.type}", a.type)
    return [element, inserted, t.op(f"tensor.from_elements {element}, {t.number()} : {pair}", pair)]


def lookup(t: Trial) -> str:
    """A region that gives each pair of indices its own element."""
    table = t.tensor(9, 9)
    element = f"%element = tensor.extract {table}[%j, %i] : {table.type}"
    return f"{{\n  ^bb0(%i: index, %j: index):\n    {element}\n    tensor.yield %element : {t.element}\n  }}"


@case("tensor.generate tensor.yield", ANY)
def _(t: Trial):
    sizes = commas([t.extent(3), t.extent(7)]) if t.form == "dynamic" else ""
    return t.op(f"tensor.generate {sizes} {lookup(t)} : {t.type(3, 7)}", t.type(3, 7))


@case("tensor.pad", ANY)
def _(t: Trial):
    a, padded = t.tensor(3, 4), t.type(5, 7)
    by_index = t.op(f"tensor.pad {a} low[2, 0] high[0, 3] {lookup(t)} : {a.type} to {padded}", padded)
    return [t.pad(a, [1, t.extent(2)], [t.extent(0), 17], 1), by_index]


@case("tensor.pad", ["f32"], reference="NumPy")
def _(t: Trial):
    """Negative padding cuts."""
    a = t.tensor(3, 4)
    t.expected = [np.pad(t.arrays[a][1:, :2], [(0, 2), (1, 0)], constant_values=7), np.full((2, 4), 7.0)]
    return [t.pad(a, [-1, 1], [2, -2], 7), t.pad(a, [-4, 0], [3, 0], 7)]


@case("tensor.splat", ANY)
def _(t: Trial):
    sizes = f"[{t.extent(3)}, {t.extent(7)}]" if t.form == "dynamic" else ""
    return t.op(f"tensor.splat {t.number()}{sizes} : {t.type(3, 7)}", t.type(3, 7))


@case("tensor.gather tensor.scatter", ANY, reference="NumPy")
def _(t: Trial):
    at = np.array([[[0, 4], [2, 1]], [[1, 1], [2, 0]]])
    a, new, indices = t.tensor(3, 4, 5), t.tensor(2, 2, 4), t.given(at, "index", [0, 1])
    scattered = t.arrays[a].copy()
    scattered[at[..., 0], :, at[..., 1]] = t.arrays[new]
    t.expected = [t.arrays[a][at[..., 0], :, at[..., 1]], scattered]
    types = commas([a.type, indices.type])
    scatter = f"tensor.scatter {new} into {a}[{indices}] scatter_dims([0, 2]) unique"
    return [
        t.op(f"tensor.gather {a}[{indices}] gather_dims([0, 2]) : ({types}) -> {new.type}", new.type),
        t.op(f"{scatter} : ({new.type}, {types}) -> {a.type}", a.type),
    ]
