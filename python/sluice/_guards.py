"""Makes a function check the assumptions about sizes under which PyTorch traced it, which the exporter drops."""

from __future__ import annotations

import functools
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import onnx_ir as ir
import sympy
import torch
from torch.export.exported_program import _get_shape_env
from torch.onnx._internal.exporter._ir_passes import rename_axis
from torch.utils._sympy.numbers import int_oo
from torch.utils._sympy.printers import PythonPrinter
from torch.utils._sympy.value_ranges import ValueRanges, bound_sympy

from ._compiler import refuse

DOMAIN = "sluice"
_TORCH = Path(torch.__file__).parent
# These test for a single token only to choose between equivalent kinds of mask.
_SHORTCUTS = ("transformers/integrations/sdpa_attention.py", "transformers/masking_utils.py")


class Guard(NamedTuple):
    condition: Any
    file: str = ""
    line: int = 0

    def is_needed(self) -> bool:
        """PyTorch's operators set special cases apart, such as a size of 1, for the sake of strides and broadcasts.
        Their general case computes those too."""
        path = Path(self.file)
        in_operator = path.is_relative_to(_TORCH) and not path.is_relative_to(_TORCH / "_dynamo")
        if not in_operator and not self.file.endswith(_SHORTCUTS):
            return True
        if self.condition.has(sympy.Ne) or path.is_relative_to(_TORCH / "_prims_common"):
            return False
        usual = dict.fromkeys(self.condition.free_symbols, ValueRanges(2, int_oo))
        return bool(bound_sympy(self.condition, usual).lower != sympy.true)


@contextmanager
def record_branches() -> Iterator[list[Guard]]:
    """PyTorch keeps no guard for a branch that follows from what an operator assumed before it."""
    branches, decide = [], torch.SymBool.__bool__

    def record(condition: Any) -> bool:
        taken, frame = bool(decide(condition)), sys._getframe(1)
        while frame.f_back and frame.f_code.co_filename == torch.__file__:
            frame = frame.f_back
        file = frame.f_code.co_filename
        # Dynamo, which traces loops, evaluates the operators' guards in code that it generates.
        if not Path(file).is_relative_to(_TORCH) and (file, frame.f_code.co_name) != ("<string>", "guard"):
            branches.append(Guard(condition.node.expr if taken else ~condition.node.expr, file, frame.f_lineno))
        return taken

    with mock.patch.object(torch.SymBool, "__bool__", record):
        yield branches


def get_examples(program: Any) -> dict[str, Any]:
    """The symbolic value of each of the caller's inputs, constants included, by the name of its placeholder."""
    nodes = zip(program.graph.find_nodes(op="placeholder"), program.graph_signature.input_specs, strict=True)
    return {node.name: node.meta.get("val") for node, spec in nodes if spec.kind.name == "USER_INPUT"}


def _find_guards(environment: Any) -> Iterator[Guard]:
    for guard in environment.guards:
        frame = guard.sloc.framework_loc
        yield Guard(guard.expr, getattr(frame, "filename", ""), getattr(frame, "lineno", 0))
    for assertions in environment.deferred_runtime_asserts.values():
        yield from (Guard(assertion.expr, torch.__file__) for assertion in assertions)


def find_branches(program: Any) -> list[Guard]:
    """For a program that was traced elsewhere: the guards that may be branches, since nothing tells their origin."""
    nodes = program.graph.find_nodes(op="call_function", target=torch.ops.aten._assert_scalar.default)
    values = [node.args[0].meta["val"] for node in nodes if isinstance(node.args[0], torch.fx.Node)]
    conditions = [value.node.expr for value in values if isinstance(value, torch.SymBool)]
    # A program from a file has its guards only as code.
    if program._guards_code and not _get_shape_env(program.graph_module).var_to_sources:
        check = program.module()._guards_fn.forward
        with record_branches() as branches:
            check(*get_examples(program).values())
        conditions += [branch.condition for branch in branches]
    return list(map(Guard, conditions))


_FOLDS = {"Add": "Add", "Mul": "Mul", "Max": "Max", "Min": "Min", "And": "And", "Or": "Or", "Equality": "Equal"}
_FOLDS |= {"StrictLessThan": "Less", "LessThan": "LessOrEqual", "StrictGreaterThan": "Greater"}
_FOLDS |= {"GreaterThan": "GreaterOrEqual", "Mod": "Mod", "PythonMod": "Mod", "FloatTrueDiv": "Div"}
_ROUNDINGS = {"FloorToInt": "Floor", "CeilToInt": "Ceil", "RoundToInt": "Round", "TruncToInt": "Identity"}


class _Checker:
    """Appends the nodes that evaluate expressions of a graph's input sizes."""

    def __init__(self, graph: Any) -> None:
        self.graph = graph
        self.values: dict[Any, Any] = {}

    def emit(self, op: str, *inputs: Any, **attributes: Any) -> Any:
        self.graph.append(node := ir.node(op, inputs, attributes))
        return node.outputs[0]

    def read(self, value: Any, axis: int | None) -> Any:
        """A size of a tensor or, without an axis, an input that is a number."""
        if axis is None:
            return self.emit("Squeeze", value)
        return self.emit("Gather", self.emit("Shape", value), self.evaluate(sympy.Integer(axis)))

    def evaluate(self, expression: Any) -> Any:
        if expression not in self.values:
            self.values[expression] = self._build(expression)
        return self.values[expression]

    def _build(self, expression: Any) -> Any:
        kind, terms = type(expression).__name__, expression.args
        if expression.is_Integer:
            return self.emit("Constant", value_int=int(expression))
        if expression.is_Number:
            return self.emit("Constant", value=ir.tensor(float(expression), ir.DataType.DOUBLE))
        if kind == "Unequality":
            return self.emit("Not", self.evaluate(sympy.Eq(*terms, evaluate=False)))
        values = [self.evaluate(term) for term in terms]
        if kind in ("IntTrueDiv", "ToFloat") or any(isinstance(t, sympy.Expr) and not t.is_integer for t in terms):
            values = [self.emit("Cast", value, to=ir.DataType.DOUBLE) for value in values]
        if kind in _FOLDS:
            return functools.reduce(functools.partial(self.emit, _FOLDS[kind]), values)
        if kind in _ROUNDINGS:
            return self.emit("Cast", self.emit(_ROUNDINGS[kind], *values), to=ir.DataType.INT64)
        if kind in ("FloorDiv", "CleanDiv"):
            return self.emit("Div", self.emit("Sub", values[0], self.emit("Mod", *values)), values[1])
        if op := {"Not": "Not", "Abs": "Abs", "ToFloat": "Identity", "IntTrueDiv": "Div"}.get(kind):
            return self.emit(op, *values)
        if kind in ("Pow", "PowByNatural", "FloatPow"):
            return self.emit("Pow", *values)
        raise refuse(f"the model branches on {expression}, which Sluice cannot check: make those sizes fixed")


def _name_symbols(environment: Any, sizes: Mapping[Any, Any], declared: Mapping[Any, Any]) -> dict[Any, str]:
    names = {
        symbol: environment.source_name_to_debug_name[source.name]
        for symbol, sources in environment.var_to_sources.items()
        for source in sources
        if source.name in environment.source_name_to_debug_name
    }
    return names | {sizes[place]: name for place, name in declared.items() if place in sizes and isinstance(name, str)}


def add_checks(model: Any, program: Any, declared: Mapping[Any, Any], branches: list[Guard]) -> None:
    """Also names the sizes. `declared` has the entries of `dynamic_shapes`, by input and axis."""
    inputs, examples = {value.name: value for value in model.graph.inputs}, get_examples(program)
    sizes = {
        (name, axis): size.node.expr
        for name, example in examples.items()
        for axis, size in (enumerate(example.shape) if torch.is_tensor(example) else [(None, example)])
        if isinstance(size, torch.SymInt)
    }
    if not sizes:
        return
    environment, checker = _get_shape_env(program.graph_module), _Checker(model.graph)
    names = _name_symbols(environment, sizes, declared)
    rename_axis(model, {str(symbol): name for symbol, name in names.items() if symbol.is_Symbol})

    body, guards, labels = list(model.graph), [], dict(names)
    for (name, axis), size in sorted(sizes.items(), key=lambda entry: not entry[1].is_Symbol):
        actual = size if size.is_Symbol else sympy.Dummy(integer=True)
        checker.values.setdefault(actual, checker.read(inputs[name], axis))
        labels.setdefault(actual, name if axis is None else f"{name}.shape[{axis}]")
        for root in size.free_symbols - checker.values.keys():
            step, start = sympy.Poly(size, root).all_coeffs()
            checker.values[root] = checker.emit("Div", checker.evaluate(actual - start), checker.evaluate(step))
        guards.append(Guard(sympy.Eq(actual, size)))
        if known := program.range_constraints.get(size):
            # Unless the user gave it, a least size of 2 is only how PyTorch traces.
            entry = declared.get((name, axis))
            given = getattr(entry, "min", None) is not None if declared else size in names
            if given or known.lower > 2:
                guards.append(Guard(actual >= known.lower))
            if known.upper < 2**62:
                guards.append(Guard(actual <= known.upper))

    conditions: dict[Any, Guard] = {}
    for guard in [*branches, *guards, *_find_guards(environment)]:
        for condition in sympy.And.make_args(environment.replace(guard.condition)):
            of_inputs = condition.free_symbols and condition.free_symbols <= checker.values.keys()
            if of_inputs and guard._replace(condition=condition).is_needed():
                conditions.setdefault(condition, guard)
    printer = PythonPrinter()
    printer._print_Symbol = printer._print_Dummy = lambda symbol: labels.get(symbol, symbol.name)
    for condition, guard in conditions.items():
        message = f"the model was exported only for sizes with {printer.doprint(condition)}"
        node = ir.node("Require", [checker.evaluate(condition)], {"message": message}, domain=DOMAIN, num_outputs=0)
        node.name = "sizes"
        if guard.file and not Path(guard.file).is_relative_to(_TORCH):
            node.metadata_props["sluice.source"] = f"{guard.file}:{guard.line}"
        model.graph.append(node)
    # The checks come first, so that a call fails with their messages.
    model.graph.remove(body)
    model.graph.extend(body)
