"""Builds one random program. Each op's method returns nothing if the op does not fit its operand."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from support import Function, Type, Value, to_bf16
from support.builder import commas, dtype_of, operands
from support.graphs import groups_joining
from support.programs import Program

from .bodies import EXACT, SMALL, Body, Scalar
from .configs import random_config

ELEMENTS = ["f32"] * 8 + ["f64", "f16", "bf16", "i32", "i32", "i64", "i16", "i8", "i1", "index"]
SIZES = (1, 1, 2, 2, 3, 3, 4, 5, 7, 8, 9, 16, 17, 33, 70)
MAX_ELEMENTS, MAX_RANK = 4000, 8


@dataclass(eq=False)
class Node:
    value: Value
    shape: tuple[int, ...]
    bound: int
    used: bool = False

    @property
    def element(self) -> str:
        return self.value.type.element

    @property
    def size(self) -> int:
        return math.prod(self.shape)


# An operand of a generic, and the index expression of each of its dimensions.
Access = tuple[Node, Sequence[str]]


def names(loops: Sequence[int]) -> list[str]:
    return [f"d{loop}" for loop in loops]


class Generator:
    def __init__(self, seed: str, target: str) -> None:
        self.random, self.target, self.f = Random(seed), target, Function()
        self.data = np.random.default_rng(self.random.getrandbits(32))
        self.dynamic, self.configured = self.random.choice([0, 0, 0.4, 1]), self.random.choice([0, 0.5, 1])
        self.nodes: list[Node] = []
        self.depth = 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def size(self, beside: int = 1) -> int:
        return 0 if self.chance(0.01) else self.random.choice([n for n in SIZES if n * beside <= MAX_ELEMENTS] or [1])

    def number(self, value: int) -> int | Value:
        """An offset or a size, which may be known only at run time."""
        return self.f.scalar_argument(np.int64(value), "index") if self.chance(self.dynamic / 2) else value

    def element(self, usual: str) -> str:
        return usual if self.chance(0.85) else self.random.choice(ELEMENTS)

    def shuffled(self, items, probability: float = 0.3) -> list:
        items = list(items)
        return self.random.sample(items, len(items)) if self.chance(probability) else items

    # Operands.

    def array(self, shape: Sequence[int], element: str) -> np.ndarray:
        most = SMALL if element in EXACT else self.random.choice([SMALL, 2**62])
        values = self.data.integers(-most, most + 1, shape)
        return np.asarray(to_bf16(values) if element == "bf16" else values % 2 == 1 if element == "i1" else values)

    def source(self, shape: Sequence[int], element: str, constant: float = 0.3) -> Node:
        array = self.array(shape, element).astype(dtype_of(element))
        if not self.chance(constant):
            value = self.f.argument(array, [axis for axis in range(len(shape)) if self.chance(self.dynamic)], element)
        else:
            value = self.f.constant(array, element) if self.chance(0.8) else self.f.filled(shape, element, 1)
        return Node(value, tuple(shape), SMALL)

    def partner(self, shape: Sequence[int], element: str) -> Node:
        """A further operand: mostly a value that is already there, if one fits."""
        fits = [node for node in self.nodes if (node.shape, node.element) == (tuple(shape), element)]
        node = self.random.choice(fits) if fits and self.chance(0.7) else self.source(shape, element)
        node.used = True
        return node

    def along(self, sizes: Sequence[int], element: str) -> Access:
        """An operand that runs along some of the loops of these sizes, in any order."""
        for node in self.shuffled(self.nodes, 1)[:3]:
            free = self.shuffled(range(len(sizes)))
            loops = [
                free.pop([sizes[n] for n in free].index(size))
                for size in node.shape
                if size in [sizes[n] for n in free]
            ]
            if len(loops) == len(node.shape):
                return node, names(loops)
        loops = self.shuffled(loop for loop in range(len(sizes)) if self.chance(0.7))
        return self.source([sizes[loop] for loop in loops], self.element(element)), names(loops)

    def scalar(self, element: str) -> Scalar:
        value = self.array((), element).astype(dtype_of(element))[()]
        return Scalar(self.f.scalar_argument(value, element).name, element, SMALL)

    def extents(self, x: Node, axes: Sequence[int]) -> list[int | Value]:
        return [self.f.size(x.value, axis) for axis in axes]

    def blank(self, x: Node, axes: Sequence[int], element: str) -> Node:
        return Node(self.f.empty(self.extents(x, axes), element), tuple(x.shape[axis] for axis in axes), 0)

    def start(self, shape: Sequence[int], element: str) -> Node:
        """What a reduction starts from."""
        if self.chance(0.3):
            return self.limited(self.partner(shape, element))
        value = self.random.choice([0, 0, 1])
        return Node(self.f.filled([self.number(size) for size in shape], element, value), tuple(shape), 1)

    def limited(self, x: Node, most: int = SMALL) -> Node:
        if x.element not in EXACT or x.bound <= most:
            return x
        axes = range(len(x.shape))
        init = self.blank(x, axes, x.element)
        return self.generic("p" * len(axes), [(x, names(axes))], [(init, names(axes))], lambda b, a, _: [b.limit(a)])[0]

    # Generics.

    def config(self, loops: str) -> str:
        return random_config(self.random, self.target, loops) if loops and self.chance(self.configured) else ""

    def generic(self, loops: str, ins: list[Access], outs: list[Access], fill: Callable) -> list[Node]:
        """`fill` gets a Body and a Scalar for each operand, and returns what to yield."""
        body, accesses = Body(self.random), [*ins, *outs]
        scalars = [Scalar(f"%e{n}", node.element, node.bound) for n, (node, _) in enumerate(accesses)]
        yielded = fill(body, *scalars)
        maps = commas(f"affine_map<({commas(names(range(len(loops))))}) -> ({commas(at)})>" for _, at in accesses)
        kinds = commas('"parallel"' if kind == "p" else '"reduction"' for kind in loops)
        attributes = commas(filter(None, [f"indexing_maps = [{maps}], iterator_types = [{kinds}]", self.config(loops)]))
        types = [node.value.type for node, _ in outs]
        lines = [
            f"linalg.generic {{{attributes}}}",
            f"ins({operands(*(node.value for node, _ in ins))}) outs({operands(*(node.value for node, _ in outs))}) {{",
            f"^bb0({commas(f'{scalar}: {scalar.element}' for scalar in scalars)}):",
            *body.lines,
            f"linalg.yield {commas(yielded)} : {commas(scalar.element for scalar in yielded)} }} -> ({commas(types)})",
        ]
        values = self.f.op("\n    ".join(lines), *types)
        for node, _ in accesses:
            node.used = True
        results = zip(values if len(outs) > 1 else [values], outs, yielded, strict=True)
        return [Node(value, node.shape, scalar.bound) for value, (node, _), scalar in results]

    def look_up(self, body: Body, table: Node, key: Scalar) -> Scalar:
        table.used, key = True, body.convert(key, "index")
        at = [body.binary("remui", key, body.constant(size, "index")) for size in table.shape]
        return body.op(f"tensor.extract {table.value}[{commas(at)}] : {table.value.type}", table.element, table.bound)

    def elementwise(self, x: Node):
        axes = range(len(x.shape))
        others = [self.along(x.shape, x.element) for _ in range(self.random.choice([0, 1, 1, 2]))]
        captured = [self.scalar(x.element)] if self.chance(0.15) else []
        tables = [node for node in self.nodes if node.size and self.chance(0.08)][:1]
        outs, reads_out = [], self.chance(0.15)
        for _ in range(self.random.choice([1] * 6 + [2])):
            order, element = self.shuffled(axes, 0.2), self.element(x.element)
            init = self.partner([x.shape[n] for n in order], element) if reads_out else self.blank(x, order, element)
            outs.append((init, names(order)))
        read = names(axes)
        if x.size and x.shape and self.chance(0.08) and None not in x.value.type.shape:
            axis = self.random.choice(axes)
            read[axis] = self.random.choice([f"{x.shape[axis] - 1} - d{axis}", f"d{axis} floordiv 2", "0"])

        def fill(body: Body, value: Scalar, *rest: Scalar) -> list[Scalar]:
            terms = [*rest[: len(others)], *captured, *(self.look_up(body, table, value) for table in tables)]
            terms += [body.index(axis) for axis in axes if self.chance(0.08)]
            for term in terms or [body.constant(1 if value.element == "i1" else 3, value.element)]:
                value = body.mix(value, term)
            inits = rest[len(others) :]
            return [body.mix(out, value) if reads_out else body.convert(value, out.element) for out in inits]

        return self.generic("p" * len(axes), [(x, read), *others], outs, fill)

    def accumulate(self, body: Body, total: Scalar, term: Scalar, count: int, adds: bool) -> Scalar:
        if total.element not in EXACT:
            return body.binary("addi" if adds else self.random.choice(["maxsi", "minui", "xori", "muli"]), total, term)
        room = EXACT[total.element] - total.bound
        term = body.limit(term, room // max(count, 1)) if adds else term
        if adds and term.bound * count <= room:
            return body.binary("addf", *self.shuffled([total, term], 0.5), total.bound + term.bound * count)
        return body.binary(self.random.choice(["maximumf", "minimumf"]), total, term, max(total.bound, term.bound))

    def reduce(self, x: Node):
        """The result may come with the place of the first maximum, or be combined with each element again."""
        axes = range(len(x.shape))
        kept = [axis for axis in axes if self.chance(0.6)]
        if len(kept) == len(axes):
            return None
        loops, kept = "".join("p" if axis in kept else "r" for axis in axes), self.shuffled(kept, 0.2)
        shape, count = [x.shape[n] for n in kept], math.prod(x.shape[n] for n in axes if n not in kept)
        outs = [(self.start(shape, self.element(x.element)), names(kept))]
        if self.chance(0.15):
            outs.append((self.start(shape, "i32"), names(kept)))

        def fill(body: Body, term: Scalar, total: Scalar, place: Scalar | None = None) -> list[Scalar]:
            term = body.convert(term, total.element)
            if place is None:
                return [self.accumulate(body, total, term, count, self.chance(0.6))]
            test = "cmpf ogt" if term.element in EXACT else "cmpi sgt"
            wins = body.op(f"arith.{test}, {term}, {total} : {term.element}", "i1")
            here = body.cast("index_cast", body.index(loops.rindex("r")), "i32")
            return [body.select(wins, term, total), body.select(wins, here, place)]

        results = self.generic(loops, [(x, names(axes))], outs, fill)
        if self.chance(0.4):
            ins, init = [(x, names(axes)), (results[0], names(kept))], self.blank(x, axes, x.element)
            results += self.generic("p" * len(axes), ins, [(init, names(axes))], lambda b, a, c, _: [b.mix(a, c)])
        return results

    def products(self, sizes: list[int], order: list[int], x: Access, y: Access, kept: list[int], pools=False):
        """Sums products over the loops that are not `kept`. The loops nest in `order`."""
        element = x[0].element
        element = {"i8": "i32", "f16": "f32", "bf16": "f32"}.get(element, element) if self.chance(0.7) else element
        count = math.prod(size for loop, size in enumerate(sizes) if loop not in kept)
        if math.prod(sizes) > 50 * MAX_ELEMENTS or math.prod(sizes[loop] for loop in kept) > 2 * MAX_ELEMENTS:
            return None

        def fill(body: Body, a: Scalar, b: Scalar, total: Scalar) -> list[Scalar]:
            term = body.convert(a, element)
            if not pools:
                term = body.multiply(term, body.convert(b, element), EXACT.get(element, 0) // (count + 1))
            return [self.accumulate(body, total, term, count, not pools or self.chance(0.5))]

        def spell(access: Access) -> Access:
            return access[0], [index.format(*(f"d{order.index(n)}" for n in range(len(sizes)))) for index in access[1]]

        out = self.start([sizes[loop] for loop in kept], element), [f"{{{loop}}}" for loop in kept]
        loops = "".join("p" if loop in kept else "r" for loop in order)
        return self.generic(loops, [spell(x), spell(y)], [spell(out)], fill)

    def contract(self, x: Node):
        if not 0 < (rank := len(x.shape)) < 6:
            return None
        roles = self.shuffled([*self.random.choices("bmmmk", k=rank - 1), "k"]) + ["n"] * self.random.choice(
            [0, 1, 1, 1, 2]
        )
        sizes = [*x.shape, *(self.size(x.size // 8 + 1) for _ in roles[rank:])]
        right = self.shuffled(loop for loop, role in enumerate(roles) if role != "m")
        kept = self.shuffled(loop for loop, role in enumerate(roles) if role != "k")
        if math.prod(sizes[loop] for loop in right) > MAX_ELEMENTS:
            return None
        y = self.partner([sizes[loop] for loop in right], x.element)
        order = self.shuffled(kept + [loop for loop in range(len(sizes)) if loop not in kept], 0.2)
        return self.products(
            sizes, order, (x, [f"{{{n}}}" for n in range(rank)]), (y, [f"{{{n}}}" for n in right]), kept
        )

    def slide(self, x: Node):
        """A convolution, a depthwise one or a pooling, over one or two axes, with the channels in any place."""
        if not 0 < (rank := len(x.shape)) < 5 or not x.size:
            return None
        if self.chance(0.5) and (padded := self.pad(x)):
            x.used, x = True, padded[0]
        kind = self.random.choice(["convolution", "convolution", "depthwise", "pooling"])
        roles = self.shuffled(["s", "sc", "ssc", "nssc"][rank - 1], 0.4)
        sizes, read, window, kept = list(x.shape), [f"{{{axis}}}" for axis in range(rank)], [], list(range(rank))
        for axis, role in enumerate(roles):
            if role == "s":
                stride, dilation = self.random.choice([1, 1, 2, 3]), self.random.choice([1, 1, 2])
                taps = self.random.randint(1, min(3, (x.shape[axis] - 1) // dilation + 1))
                sizes[axis] = (x.shape[axis] - (taps - 1) * dilation - 1) // stride + 1
                read[axis] = f"{{{axis}}} * {stride} + {{{len(sizes)}}} * {dilation}"
                window.append(len(sizes))
                sizes.append(taps)
        if "c" in roles and kind != "pooling":
            window.append(channel := roles.index("c"))
            if kind == "convolution":
                kept[channel] = len(sizes)
                window.append(len(sizes))
                # With more, the CPU may choose Winograd's method, which is not exact.
                sizes.append(self.random.choice([1, 3, 4, 9]))
        window = self.shuffled(window, 0.5)
        y = self.source([sizes[loop] for loop in window], x.element, 0.6), [f"{{{loop}}}" for loop in window]
        order = kept + [loop for loop in range(len(sizes)) if loop not in kept]
        return self.products(sizes, order, (x, read), y, kept, kind == "pooling")

    # Data movement.

    def transpose(self, x: Node):
        order = self.shuffled(range(len(x.shape)), 1)
        return x.shape and [Node(self.f.transpose(x.value, order), tuple(x.shape[n] for n in order), x.bound)]

    def broadcast(self, x: Node):
        if len(x.shape) == MAX_RANK:
            return None
        axis, size, sizes = self.random.randint(0, len(x.shape)), self.size(x.size), self.f.sizes(x.value)
        init = self.f.empty([*sizes[:axis], self.number(size), *sizes[axis:]], x.element)
        text = f"linalg.broadcast ins({operands(x.value)}) outs({operands(init)}) dimensions = [{axis}]"
        return [Node(self.f.op(text, init.type), (*x.shape[:axis], size, *x.shape[axis:]), x.bound)]

    def collapse(self, x: Node):
        if len(x.shape) < 2:
            return None
        axis = self.random.randrange(len(x.shape) - 1)
        shape = (*x.shape[:axis], x.shape[axis] * x.shape[axis + 1], *x.shape[axis + 2 :])
        return [Node(self.f.collapse(x.value, groups_joining(axis, len(x.shape))), shape, x.bound)]

    def expand(self, x: Node):
        if not 0 < len(x.shape) < MAX_RANK or not x.size:
            return None
        axis, sizes, shape = self.random.randrange(len(x.shape)), self.f.sizes(x.value), list(x.shape)
        factor = self.random.choice([n for n in range(1, shape[axis] + 1) if shape[axis] % n == 0])
        order = self.random.choice([1, -1])
        sizes[axis : axis + 1] = [self.f.compute("divui", sizes[axis], factor), factor][::order]
        shape[axis : axis + 1] = [shape[axis] // factor, factor][::order]
        return [Node(self.f.expand(x.value, groups_joining(axis, len(shape)), sizes), tuple(shape), x.bound)]

    def reshape(self, x: Node):
        shape = self.shuffled([*x.shape, 1][: MAX_RANK if self.chance(0.3) else -1], 1)
        return x.shape and [Node(self.f.reshape(x.value, [self.number(n) for n in shape]), tuple(shape), x.bound)]

    def window(self, x: Node) -> tuple[list, list[int], list]:
        """The offsets, the shape and the strides of a slice."""
        parts = []
        for size in x.shape:
            start = self.random.randrange(size)
            part = range(start, self.random.randint(start + 1, size), self.random.choice([1, 1, 2, 3]))
            # Upstream's lowering crashes on some strides along dimensions of size 1.
            parts.append(range(size) if self.chance(0.5) else part if len(part) > 1 else range(start, start + 1))
        return [self.number(p.start) for p in parts], [len(p) for p in parts], [self.number(p.step) for p in parts]

    def dropped(self, shape: Sequence[int]) -> list[int]:
        """All of a slice's dimensions of size 1, or none: upstream's lowering crashes if it has to guess which."""
        return [axis for axis, size in enumerate(shape) if size == 1] if self.chance(0.5) else []

    def slice(self, x: Node):
        if not x.shape or not x.size:
            return None
        offsets, shape, strides = self.window(x)
        drop = self.dropped(shape)
        sizes = [size if axis in drop else self.number(size) for axis, size in enumerate(shape)]
        kept = tuple(size for axis, size in enumerate(shape) if axis not in drop)
        return [Node(self.f.slice(x.value, offsets, sizes, strides, drop), kept, x.bound)]

    def insert(self, x: Node):
        if not x.shape or not x.size:
            return None
        offsets, shape, strides = self.window(x)
        kept = sorted(set(range(len(shape))) - set(self.dropped(shape)))
        y = self.partner([shape[axis] for axis in kept], x.element)
        if self.chance(0.4):
            y = next((made for made in self.elementwise(y) if (made.shape, made.element) == (y.shape, y.element)), y)
        sizes = [self.f.size(y.value, kept.index(axis)) if axis in kept else 1 for axis in range(len(shape))]
        return [Node(self.f.insert(y.value, x.value, offsets, sizes, strides), x.shape, max(x.bound, y.bound))]

    def pad(self, x: Node):
        amounts = [self.random.choices([0, 0, 0, 1, 1, 2, 5], k=2) for _ in x.shape]
        shape = tuple(size + sum(pair) for size, pair in zip(x.shape, amounts, strict=True))
        if not x.shape or not x.size or math.prod(shape) > MAX_ELEMENTS:
            return None
        low, high = ([self.number(amount) for amount in side] for side in zip(*amounts, strict=True))
        return [Node(self.f.pad(x.value, low, high, self.random.choice([0, 1])), shape, max(x.bound, 1))]

    def concat(self, x: Node):
        if not x.shape or not 0 < 3 * x.size <= MAX_ELEMENTS:
            return None
        axis, parts = self.random.randrange(len(x.shape)), [x]
        for _ in range(self.random.randint(1, 2)):
            size = self.random.choice([x.shape[axis], self.random.randint(1, x.shape[axis])])
            parts.append(self.partner([*x.shape[:axis], size, *x.shape[axis + 1 :]], x.element))
        shape = (*x.shape[:axis], sum(part.shape[axis] for part in parts), *x.shape[axis + 1 :])
        value = self.f.concat([part.value for part in self.shuffled(parts, 1)], axis)
        return [Node(value, shape, max(part.bound for part in parts))]

    def cast(self, x: Node):
        shape = tuple(None if self.chance(0.5) else size for size in x.shape)
        return shape != x.value.type.shape and [Node(self.f.cast(x.value, shape), x.shape, x.bound)]

    def poke(self, x: Node):
        """Moves one element through a scalar."""
        if not x.size:
            return None
        source, target = (
            commas(self.f.index(self.number(self.random.randrange(n))) for n in x.shape) for _ in range(2)
        )
        element = self.f.op(f"tensor.extract {x.value}[{source}] : {x.value.type}", Type(x.element))
        value = self.f.op(f"tensor.insert {element} into {x.value}[{target}] : {x.value.type}", x.value.type)
        return [Node(value, x.shape, x.bound)]

    # Control flow. Each region maps a tensor to a small one of the same type.

    @contextmanager
    def region(self) -> Iterator[None]:
        outside, self.depth = list(self.nodes), self.depth + 1
        yield
        self.nodes, self.depth = outside, self.depth - 1

    def step(self, x: Node) -> Value:
        with self.region():
            self.nodes.append(x)
            self.grow(self.random.randint(0, 2))
            last, axes = self.nodes[-1], range(len(x.shape))
            if (last is x and self.chance(0.5)) or not last.size:
                return x.value
            if (last.shape, last.element) == (x.shape, x.element):
                return self.f.cast(self.limited(last).value, x.value.type.shape)

            def fill(body: Body, a: Scalar, _: Scalar) -> list[Scalar]:
                return [body.limit(body.mix(a, self.look_up(body, last, body.index(0) if axes else a)))]

            init = self.blank(x, axes, x.element)
            return self.generic("p" * len(axes), [(x, names(axes))], [(init, names(axes))], fill)[0].value

    def control(self, x: Node):
        if self.depth == 2:
            return None
        x, f = self.limited(x), self.f
        type_, label = x.value.type, f.scalar(0).name[1:]
        carried = replace(x, value=Value(f"%x{label}", type_), bound=SMALL)
        count = f.index(self.number(self.random.randint(0, 3)))
        kind = self.random.choice(["if", "for", "while", "branch"][: 4 - self.depth])
        if kind in ("if", "branch"):
            condition = f.op(f"arith.cmpi ugt, {count}, {f.scalar(1)} : index", Type("i1"))
        if kind == "if":
            result = f.op(f"scf.if {condition} -> {type_} {{", type_)
            f.op(f"scf.yield {operands(self.step(x))} }} else {{")
            f.op(f"scf.yield {operands(self.step(x))} }}")
        elif kind == "for":
            bounds = f"%{label} to {count} step {f.scalar(1)}"
            result = f.op(f"scf.for %n{label} = {bounds} iter_args({carried.value} = {x.value}) -> {type_} {{", type_)
            f.op(f"scf.yield {operands(self.step(carried))} }}")
        elif kind == "while":
            state, types = f"%n{label} = %{label}, {carried.value} = {x.value}", f"index, {type_}"
            _, result = f.op(f"scf.while ({state}) : ({types}) -> ({types}) {{", Type("index"), type_)
            more = f.op(f"arith.cmpi ult, %n{label}, {count} : index", Type("i1"))
            f.op(f"scf.condition({more}) %n{label}, {carried.value} : {types}")
            f.op(f"}} do {{ ^bb0(%n{label}: index, {carried.value}: {type_}):")
            following = f.op(f"arith.addi %n{label}, {f.scalar(1)} : index", Type("index"))
            f.op(f"scf.yield {operands(following, self.step(carried))} }}")
        else:
            f.op(f"cf.cond_br {condition}, ^then{label}, ^join{label}({operands(x.value)})\n^then{label}:")
            f.op(f"cf.br ^join{label}({operands(self.step(x))})\n^join{label}({carried.value}: {type_}):")
            result = carried.value
        return [Node(result, x.shape, SMALL)]

    def grow(self, ops: int) -> None:
        choices = [self.elementwise] * 5 + [self.reduce, self.contract] * 3 + [self.slide] * 2
        choices += [self.transpose, self.broadcast, self.collapse, self.expand, self.reshape, self.slice, self.insert]
        choices += [self.pad, self.concat, self.cast, self.poke, self.control]
        while ops:
            operand = self.nodes[-1] if self.chance(0.8) else self.random.choice(self.nodes)
            if made := self.random.choice(choices)(operand):
                operand.used, ops = True, ops - 1
                self.nodes += made

    def program(self, name: str) -> Program:
        shape: list[int] = []
        for _ in range(self.random.choice([0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6, 7, 8])):
            shape.append(self.size(max(math.prod(shape), 1) * 2))
        self.nodes.append(self.source(self.shuffled(shape, 1), self.random.choice(ELEMENTS), 0.05))
        self.grow(self.random.choice([1, 2, 2, 3, 3, 4, 6]))
        results = [node.value for node in self.nodes if not node.used or self.chance(0.05)]
        if (last := self.nodes[-1]).size and self.chance(0.1):
            corner = commas(self.f.scalar(size - 1) for size in last.shape)
            results.append(self.f.op(f"tensor.extract {last.value}[{corner}] : {last.value.type}", Type(last.element)))
        return Program(name, self.f.text(*results), self.f.inputs)


def random_program(target: str, seed: int) -> Program:
    """Each kind of target gets programs of its own."""
    name = f"{target.split(':')[0]}-{seed}"
    return Generator(name, target).program(name)
