"""Random scalar code for the body of a generic."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from support.builder import literal

# Whole numbers up to these are exact, and convert to i32.
EXACT = {"f64": 2**24, "f32": 2**24, "f16": 2**11, "bf16": 2**8}
WIDTHS = {"i1": 1, "i8": 8, "i16": 16, "i32": 32, "i64": 64, "f16": 16, "bf16": 16, "f32": 32, "f64": 64}
# The bound of fresh data, and of what `Body.limit` leaves.
SMALL = 4


@dataclass(frozen=True)
class Scalar:
    """`bound` limits the magnitude of a float. Integers wrap around."""

    name: str
    element: str
    bound: int = 0

    def __str__(self) -> str:
        return self.name


class Body:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.lines: list[str] = []

    def op(self, text: str, element: str, bound: int = 0) -> Scalar:
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return Scalar(f"%v{len(self.lines) - 1}", element, bound)

    def constant(self, value: int, element: str) -> Scalar:
        return self.op(f"arith.constant {literal(value, element)} : {element}", element, abs(value))

    def binary(self, op: str, a: Scalar, b: Scalar, bound: int = 0) -> Scalar:
        return self.op(f"arith.{op} {a}, {b} : {a.element}", a.element, bound)

    def cast(self, op: str, a: Scalar, element: str, bound: int = 0) -> Scalar:
        return self.op(f"arith.{op} {a} : {a.element} to {element}", element, bound)

    def index(self, loop: int) -> Scalar:
        return self.op(f"linalg.index {loop} : index", "index")

    def limit(self, a: Scalar, most: int = SMALL) -> Scalar:
        """`a`, or if it is a float that may exceed `most`, a small remainder of it."""
        if a.element not in EXACT or a.bound <= most:
            return a
        return self.convert(self.cast("fptosi", a, "i32"), a.element)

    def convert(self, a: Scalar, element: str) -> Scalar:
        if a.element == element:
            return a
        if a.element in EXACT and element in EXACT:
            a = self.limit(a, EXACT[element])
            if WIDTHS[a.element] == WIDTHS[element]:
                a = self.convert(a, "f32")
            return self.cast("extf" if WIDTHS[a.element] < WIDTHS[element] else "truncf", a, element, a.bound)
        if a.element in EXACT:
            return self.convert(self.cast("fptosi", a, "i32"), element)
        if element in EXACT:
            a = self.convert(a, "i32") if a.element in ("i1", "index") else a
            return self.cast("sitofp", self.binary("remsi", a, self.constant(SMALL + 1, a.element)), element, SMALL)
        if "index" in (a.element, element):
            return self.cast(self.random.choice(["index_cast", "index_castui"]), a, element)
        widens = WIDTHS[a.element] < WIDTHS[element]
        return self.cast(self.random.choice(["extsi", "extui"]) if widens else "trunci", a, element)

    def compare(self, a: Scalar, b: Scalar) -> Scalar:
        tests = ["cmpf olt", "cmpf uge", "cmpf one"] if a.element in EXACT else ["cmpi slt", "cmpi uge", "cmpi ne"]
        return self.op(f"arith.{self.random.choice(tests)}, {a}, {b} : {a.element}", "i1")

    def select(self, condition: Scalar, a: Scalar, b: Scalar) -> Scalar:
        return self.op(f"arith.select {condition}, {a}, {b} : {a.element}", a.element, max(a.bound, b.bound))

    def multiply(self, a: Scalar, b: Scalar, most: int) -> Scalar:
        if a.element not in EXACT:
            return self.binary("muli", a, b)
        if a.bound * b.bound > most:
            a, b = self.limit(a), self.limit(b)
        return self.binary("mulf", a, b, a.bound * b.bound)

    def mix(self, a: Scalar, b: Scalar) -> Scalar:
        """A random function of both, of `a`'s type."""
        e, b, choose = a.element, self.convert(b, a.element), self.random.choice
        if self.random.random() < 0.15:
            return self.select(self.compare(a, b), b, self.constant(1, e))
        if e not in EXACT:
            op = choose(["addi", "subi", "muli", "xori", "ori", "maxsi", "minui", "divide"])
            if op != "divide" or e == "i1":
                return self.binary(op.replace("divide", "xori"), a, b)
            divisor = self.binary("addi", self.binary("andi", b, self.constant(7, e)), self.constant(1, e))
            return self.binary(
                choose(["divsi", "remsi", "divui", "floordivsi", "shrsi"][: 5 - (e == "i8")]), a, divisor
            )
        op = choose(["addf", "addf", "subf", "mulf", "mulf", "maximumf", "minnumf", "halve"])
        if op == "mulf":
            return self.multiply(a, b, EXACT[e])
        a, b = self.limit(a, EXACT[e] // 2), self.limit(b, EXACT[e] // 2)
        if op == "halve":
            half = self.binary("divf", b, self.constant(2, e))
            b, op = self.op(f"math.{choose(['floor', 'round', 'roundeven'])} {half} : {e}", e, b.bound), "addf"
        return self.binary(op, a, b, a.bound + b.bound if op in ("addf", "subf") else max(a.bound, b.bound))
