"""How a case is declared, and how it becomes a program."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from support import Function, Type, Value, from_bf16, to_bf16
from support.builder import dtype_of
from support.programs import Program

FLOATS = ("f32", "f64", "f16", "bf16")
INTEGERS = ("i32", "i8", "i16", "i64")
NUMBERS = FLOATS + INTEGERS
ANY = (*NUMBERS, "i1", "index")

# The operands are tensors of static or of dynamic shape, constants, or scalars outside any kernel.
FORMS = ("static", "dynamic", "constant", "scalar")

TOLERANCES = {"f64": 1e-12, "f32": 1e-5, "f16": 4e-3, "bf16": 3e-2}


def is_float(element: str) -> bool:
    return element in FLOATS


def width_of(element: str) -> int:
    return 64 if element == "index" else int(element.lstrip("buif"))


def store(values, element: str) -> np.ndarray:
    return np.asarray(to_bf16(values) if element == "bf16" else np.asarray(values).astype(dtype_of(element)))


class Trial(Function):
    """The function of one case, for one element type and one form."""

    def __init__(self, element: str, form: str, rng: np.random.Generator) -> None:
        super().__init__()
        self.element, self.form, self.rng = element, form, rng
        self.expected: list[np.ndarray] | None = None
        self.tolerance = TOLERANCES.get(element, 0.0)
        self.arrays: dict[Value, np.ndarray] = {}

    def program(self, name: str, results: list[Value]) -> Program:
        tolerances = self.tolerance, self.tolerance
        return Program(name, self.text(*results), self.inputs, self.expected, *tolerances, self.form == "constant")

    def numbers(self, shape: Sequence[int], element: str, domain: str | tuple[float, float]) -> np.ndarray:
        """`domain` is a range, or "any", "nonzero", or "small": whole numbers, whose sums are exact in every type."""
        if element == "i1":
            return self.rng.integers(domain == "nonzero", 2, shape)
        if domain == "small":
            return self.rng.integers(-2, 3, shape)
        if not isinstance(domain, str):
            return self.rng.uniform(*domain, shape) if is_float(element) else self.rng.integers(*domain, shape)
        if is_float(element):
            special = [0.0, -0.0, 1, -1, 0.5, 2.5, -1.5, np.inf, -np.inf, np.nan]
            plain = self.rng.uniform(-6, 6, shape)
        else:
            width = width_of(element)
            special = [0, 1, -1, 2 ** (width - 1) - 1, -(2 ** (width - 1))]
            plain = self.rng.integers(special[-1], special[-2], shape) >> self.rng.integers(0, width, shape)
        values = np.where(self.rng.random(shape) < 0.3, self.rng.choice(special, shape), plain)
        # Neither 0 nor -1, by which the smallest integer cannot be divided.
        return np.where((values == 0) | (values == -1), 3, values) if domain == "nonzero" else values

    def given(self, values, element: str | None = None, dynamic: bool | Iterable[int] = True) -> Value:
        """An argument with these values. `dynamic` names the axes that are so in the dynamic form."""
        element = element or self.element
        array = store(values, element)
        if self.form == "scalar":
            value = self.scalar_argument(array := np.asarray(array.flat[0]), element)
        else:
            value = self.argument(array, self.form == "dynamic" and dynamic, element)
        self.arrays[value] = from_bf16(array) if element == "bf16" else array
        return value

    def tensor(self, *shape: int, element: str | None = None, domain="any", dynamic=True) -> Value:
        return self.given(self.numbers(shape, element or self.element, domain), element, dynamic)

    def number(self, element: str | None = None, domain="small") -> Value:
        element = element or self.element
        return self.scalar_argument(store(self.numbers((), element, domain), element)[()], element)

    def extent(self, size: int) -> int | Value:
        """A size or an offset, which the dynamic form gets as an argument."""
        return self.scalar_argument(np.int64(size), "index") if self.form == "dynamic" else size

    def blank(self, *shape: int, element: str | None = None) -> Value:
        return self.empty([self.extent(size) for size in shape], element or self.element)

    def type(self, *shape: int, element: str | None = None, dynamic: bool | Iterable[int] = True) -> Type:
        return Type.of(np.empty(shape), self.form == "dynamic" and dynamic, element or self.element)

    def arith(self, for_floats: str, for_integers: str) -> str:
        return f"arith.{for_floats if is_float(self.element) else for_integers}"

    def add(self, a: Value, b: Value) -> Value:
        return self.op(f"{self.arith('addf', 'addi')} {a}, {b} : {a.type}", a.type)


def like(value: Value, element: str) -> Type:
    return replace(value.type, element=element)


@dataclass(frozen=True)
class Case:
    """`build` returns the results. The trial knows what to expect just if the reference is NumPy."""

    ops: tuple[str, ...]
    elements: Sequence[str]
    build: Callable[[Trial], Value | list[Value]]
    forms: Sequence[str]
    reference: str
    trial: type[Trial]

    def program(self, element: str, form: str, seed: int = 0) -> Program:
        name = f"{self.ops[0]}-{CASES.index(self)}-{element}-{form}"
        rng = np.random.default_rng([zlib.crc32(f"{self.ops} {element}".encode()), seed])
        results = self.build(trial := self.trial(element, form, rng))
        program = trial.program(name, results if isinstance(results, list) else [results])
        assert (program.expected is None) == (self.reference == "MLIR"), f"{name} has another reference than it says"
        return program


@dataclass(frozen=True)
class Refusal:
    """Sluice refuses `text` with the op's name and `reason`."""

    op: str
    reason: str
    text: str


CASES: list[Case] = []
REFUSALS: list[Refusal] = []


def case(
    ops: str,
    elements: Sequence[str],
    forms: Sequence[str] = FORMS[:3],
    reference: str = "MLIR",
    trial: type[Trial] = Trial,
):
    """Declares a function as the test of `ops`, which have spaces between them."""

    def declare(build):
        CASES.append(Case(tuple(ops.split()), elements, build, forms, reference, trial))
        return build

    return declare
