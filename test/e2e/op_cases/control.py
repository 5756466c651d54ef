"""The ops of `scf` and `cf`, which carry tensors and scalars."""

from support import Type, Value
from support.builder import operands

from .case import ANY, Trial, case

SOME = ("f32", "f16", "i8", "i64", "i1")
INDEX, BOOL = Type("index"), Type("i1")


@case("scf.for scf.yield", ANY)
def _(t: Trial):
    a, b, n = t.tensor(2, 5), t.tensor(2, 5), t.number()
    bounds = f"{t.number('index')} to {t.scalar(7)} step {t.scalar(2)}"
    types = (a.type, a.type, n.type)
    results = t.op(f"scf.for %i = {bounds} iter_args(%x = {a}, %y = {b}, %n = {n}) -> {kinds(*types)} {{", *types)
    x, y, count = (Value(name, type_) for name, type_ in zip(["%x", "%y", "%n"], types, strict=True))
    t.op(f"scf.yield {operands(y, t.add(x, y), t.add(count, n))} }}")
    return results


def kinds(*types: Type) -> str:
    return "(" + ", ".join(map(str, types)) + ")"


@case("scf.if", ANY)
def _(t: Trial):
    a, results = t.tensor(2, 5), []
    for condition in (t.given(0, "i1"), t.given(1, "i1")):
        flag = t.op(f"tensor.extract {condition}[] : {condition.type}", BOOL)
        results.append(t.op(f"scf.if {flag} -> {a.type} {{", a.type))
        t.op(f"scf.yield {operands(t.add(a, a))} }} else {{ scf.yield {operands(a)} }}")
    return results


@case("scf.while scf.condition", ANY)
def _(t: Trial):
    """The tensor doubles its length until it is long enough."""
    start, limit = t.cast(t.tensor(3), [None]), t.number("index", (7, 30))
    result = t.op(f"scf.while (%x = {start}) : ({start.type}) -> {start.type} {{", start.type)
    x = Value("%x", start.type)
    short = t.op(f"arith.cmpi slt, {t.size(x, 0)}, {limit} : index", BOOL)
    t.op(f"scf.condition({short}) {operands(x)} }} do {{ ^bb0(%x: {x.type}):")
    t.op(f"scf.yield {operands(t.concat([t.add(x, x), x], 0))} }}")
    return result


@case("scf.index_switch", SOME)
def _(t: Trial):
    a, b, results = t.tensor(5), t.tensor(5), []
    for which in (-2, 7, 3):
        results.append(t.op(f"scf.index_switch {t.number('index', (which, which + 1))} -> {a.type}", a.type))
        t.op(f"case 7 {{ scf.yield {operands(a)} }} case -2 {{")
        t.op(f"scf.yield {operands(t.add(a, b))} }} default {{ scf.yield {operands(b)} }}")
    return results


@case("scf.forall scf.forall.in_parallel tensor.parallel_insert_slice", SOME, reference="NumPy")
def _(t: Trial):
    a, b = t.tensor(6, 4, domain="small"), t.tensor(3, 4, domain="small")
    t.expected = [t.arrays[a].copy()]
    t.expected[0][::2] = t.arrays[b]
    result = t.op(f"scf.forall (%i) = (0) to (6) step (2) shared_outs(%all = {a}) -> {a.type} {{", a.type)
    half = t.op(f"arith.divui %i, {t.scalar(2)} : index", INDEX)
    row = t.slice(b, [half, 0], [1, 4], [1, 1], [0])
    insert = f"tensor.parallel_insert_slice {row} into %all[%i, 0] [1, 4] [1, 1] : {row.type} into {a.type}"
    t.op(f"scf.forall.in_parallel {{ {insert} }} }}")
    return result


@case("scf.parallel scf.reduce scf.reduce.return", SOME)
def _(t: Trial):
    a, start, e = t.tensor(4, 5, domain="small"), t.number(), t.element
    one, four = t.scalar(1), t.scalar(4)
    loops = f"(%i, %j) = ({one}, {one}) to ({four}, {four}) step ({one}, {one})"
    result = t.op(f"scf.parallel {loops} init ({start}) -> {e} {{", start.type)
    term = t.op(f"tensor.extract {a}[%i, %j] : {a.type}", start.type)
    t.op(f"scf.reduce({operands(term)}) {{ ^bb0(%x: {e}, %y: {e}):")
    t.op(f"scf.reduce.return {operands(t.add(Value('%x', start.type), Value('%y', start.type)))} }} }}")
    return result


@case("scf.execute_region", SOME, reference="NumPy")
def _(t: Trial):
    """A loop of branches, in a region, in a loop, swaps two tensors nine times."""
    a, b, zero, one, three = t.tensor(5), t.tensor(5), t.scalar(0), t.scalar(1), t.number("index", (3, 4))
    t.expected, pair = [t.arrays[b], t.arrays[a]], kinds(a.type, a.type)
    loop = f"scf.for %i = {zero} to {three} step {one} iter_args(%p = {a}, %q = {b}) -> {pair}"
    results = t.op(f"{loop} {{", a.type, a.type)
    swapped = t.op(f"scf.execute_region -> {pair} {{", a.type, a.type)
    t.op(f"""cf.br ^test({zero}, %p, %q : index, {a.type}, {a.type})
      ^test(%n: index, %x: {a.type}, %y: {a.type}):
        %more = arith.cmpi slt, %n, {three} : index
        %next = arith.addi %n, {one} : index
        cf.cond_br %more, ^test(%next, %y, %x : index, {a.type}, {a.type}), ^done
      ^done:
        scf.yield %x, %y : {a.type}, {a.type}
      }}
      scf.yield {operands(*swapped)} }}""")
    return results


@case("cf.br cf.cond_br cf.switch cf.assert", SOME, reference="NumPy")
def _(t: Trial):
    a, b, which, yes = t.tensor(5), t.tensor(5), t.number("i32", (4, 5)), t.number("i1", "nonzero")
    t.expected = [t.arrays[b]]
    t.op(f"""cf.assert {yes}, "it is set"
      cf.switch {which} : i32, [default: ^end({operands(a)}), 4: ^ask({operands(b)}), -1: ^ask({operands(a)})]
    ^ask(%x: {a.type}):
      cf.cond_br {yes}, ^pass, ^end({operands(a)})
    ^pass:
      cf.br ^end(%x : {a.type})
    ^end(%result: {a.type}):""")
    return Value("%result", a.type)
