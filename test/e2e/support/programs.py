"""Checks many small programs in one compile and one call, and tells which of them are at fault."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .builder import commas, dense
from .data import assert_close, from_bf16
from .tools import Sluice

TYPE = r"tensor<(?:[^<>]|<[^<>]*>)*>|\b(?:index|u?i\d+|b?f\d+)\b"


def element_in(type_: str) -> str:
    """The element type, or the integer that stores a quantized one."""
    return re.sub(r"!quant\.uniform<[iu](\d+).*", r"i\1", re.sub(r"^tensor<([\d?*]+x)*|>$", "", type_))


@dataclass
class Program:
    """`text` defines @main. If `constant`, the compiler sees the inputs as constants."""

    name: str
    text: str
    inputs: Sequence[np.ndarray]
    expected: Sequence[np.ndarray] | None = None
    rtol: float = 0
    atol: float = 0
    constant: bool = False

    @cached_property
    def signature(self) -> tuple[list[str], list[str]]:
        header = re.search(r"func\.func @main\((.*?)\)\s*->(.*?)(?:attributes.*?)?\{\n", self.text, re.DOTALL)
        return re.findall(TYPE, header[1]), re.findall(TYPE, header[2])

    def private(self, prefix: str) -> str:
        """The text, fit to stand in a module beside others, with `prefix` before each symbol."""
        text = re.sub(r"\Amodule[^\n]*\n(.*)\}\s*\Z", r"\1", self.text, flags=re.DOTALL)
        return re.sub(r"@(?=\w)", f"@{prefix}", text.replace("func.func @", "func.func private @")) + "\n"

    def call(self, prefix: str, arguments: Sequence[str]) -> tuple[str, list[str]]:
        """A call of `private(prefix)`, and the names of its results."""
        takes, gives = self.signature
        results = [f"%{prefix}r{index}" for index in range(len(gives))]
        call = f"func.call @{prefix}main({commas(arguments)}) : ({commas(takes)}) -> ({commas(gives)})"
        return f"  {commas(results)} = {call}\n", results

    def compare(self, actual: Sequence[np.ndarray]) -> None:
        for index, (type_, *pair) in enumerate(zip(self.signature[1], actual, self.expected, strict=True)):
            if element_in(type_) == "bf16":
                pair = [from_bf16(each) if each.dtype == np.uint16 else each for each in pair]
            assert_close(*pair, self.rtol, self.atol, f"result {index}")


def constant_of(name: str, array: np.ndarray, type_: str) -> str:
    element = element_in(type_)
    known = "tensor<" + "".join(f"{size}x" for size in array.shape) + element + ">"
    reveal = f"tensor.cast {name}_ : {known} to {type_}" if "<" in type_ else f"tensor.extract {name}_[] : {known}"
    return f"  {name}_ = arith.constant {dense(array, element)} : {known}\n  {name} = {reveal}\n"


def join(programs: Sequence[Program]) -> tuple[list[str], list[np.ndarray]]:
    """The text of each program, then that of a @main that calls them all; and its inputs."""
    parts, body, parameters, inputs, results, types = [], "", [], [], [], []
    for number, program in enumerate(programs):
        prefix, (takes, gives) = f"p{number}_", program.signature
        arguments = [f"%{prefix}a{index}" for index in range(len(takes))]
        for name, type_, array in zip(arguments, takes, program.inputs, strict=True):
            if program.constant and "quant" not in type_ and "ui" not in type_:
                body += constant_of(name, array, type_)
            else:
                parameters.append(f"{name}: {type_}")
                inputs.append(array)
        call, names = program.call(prefix, arguments)
        parts.append(program.private(prefix))
        body, results, types = body + call, results + names, types + gives
    body += f"  return {commas(results)} : {commas(types)}\n"
    return [*parts, f"func.func @main({commas(parameters)}) -> ({commas(types)}) {{\n{body}}}\n"], inputs


def find_faults(sluice: Sluice, programs: Sequence[Program]) -> dict[str, str]:
    """What is wrong with each program that is refused, fails, or gives another result than it expects."""
    if not programs:
        return {}
    parts, inputs = join(programs)
    try:
        results = iter(sluice.compile("".join(parts)).run(inputs, sum(len(p.expected) for p in programs)))
    except AssertionError as error:
        if len(programs) == 1:
            return {programs[0].name: str(error)}
        # Those that the message points into go alone. Without a place, halve.
        ends = np.cumsum([part.count("\n") for part in parts])
        places = {np.searchsorted(ends, int(line)) for line in re.findall(r"\.mlir:([1-9]\d*):", str(error))}
        named = [[program] for number, program in enumerate(programs) if number in places]
        rest = [program for number, program in enumerate(programs) if number not in places]
        groups = [*named, rest] if named else [rest[: len(rest) // 2], rest[len(rest) // 2 :]]
        faults = {name: fault for group in groups for name, fault in find_faults(sluice, group).items()}
        return faults or {f"{programs[0].name} to {programs[-1].name}, only together": str(error)}
    faults = {}
    for program in programs:
        try:
            program.compare([next(results) for _ in program.expected])
        except AssertionError as error:
            faults[program.name] = str(error)
    return faults


def check_all(sluice: Sluice, programs: Sequence[Program]) -> None:
    """Leaves the text of each program that is at fault in the test's folder."""
    faults = find_faults(sluice, programs)
    for program in programs:
        if program.name in faults:
            (sluice.folder / f"{program.name}.mlir").write_text("".join(join([program])[0]))
    assert not faults, "\n".join(f"{name}: {fault[:900]}" for name, fault in faults.items())
