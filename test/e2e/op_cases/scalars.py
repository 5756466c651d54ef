"""The ops of `arith` and `math`, on whole tensors and on scalars."""

import numpy as np
from support.builder import commas

from .case import ANY, FLOATS, FORMS, INTEGERS, Trial, case, is_float, like, store, width_of

SHAPE = (2, 19)
WHOLE = (*INTEGERS, "index")
BITS = (*WHOLE, "i1")


def plain(dialect: str, names: str, elements, *domains) -> None:
    """Ops whose operands and result have one type."""
    for name in names.split():

        @case(op := f"{dialect}.{name}", elements, FORMS)
        def _(t: Trial, op=op):
            inputs = [t.tensor(*SHAPE, domain=(0, width_of(t.element)) if d == "shift" else d) for d in domains]
            return t.op(f"{op} {commas(inputs)} : {inputs[0].type}", inputs[0].type)


plain("arith", "addf subf mulf divf remf maximumf minimumf maxnumf minnumf", FLOATS, "any", "any")
plain("arith", "negf", FLOATS, "any")
plain("arith", "addi subi muli andi ori xori maxsi maxui minsi minui", BITS, "any", "any")
plain("arith", "divsi divui remsi remui ceildivsi ceildivui floordivsi", WHOLE, "any", "nonzero")
plain("arith", "shli shrsi shrui", WHOLE, "any", "shift")
plain("math", "absi ctlz cttz ctpop", (*INTEGERS, "i1"), "any")
plain("math", "ipowi", INTEGERS, "nonzero", (-2, 9))
plain("math", "absf ceil floor round roundeven trunc sqrt rsqrt cbrt exp exp2 expm1 erf erfc", FLOATS, "any")
plain("math", "log log10 log1p log2 sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh", FLOATS, "any")
plain("math", "atan2 powf", FLOATS, "any", "any")
plain("math", "copysign", FLOATS, "any", (-1, 1))
plain("math", "fma", FLOATS, "any", "any", "any")


def comparison(op: str, elements, predicates: str) -> None:
    @case(op, elements, FORMS)
    def _(t: Trial):
        a, b = t.tensor(*SHAPE), t.tensor(*SHAPE)
        return [t.op(f"{op} {predicate}, {a}, {b} : {a.type}", like(a, "i1")) for predicate in predicates.split()]


comparison("arith.cmpf", FLOATS, "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true")
comparison("arith.cmpi", BITS, "eq ne slt sle sgt sge ult ule ugt uge")


def conversion(name: str, elements, targets, domain="any") -> None:
    """`targets` gives the types that a type converts to."""

    @case(op := f"arith.{name}", elements, FORMS)
    def _(t: Trial):
        a, t.tolerance = t.tensor(*SHAPE, domain=domain), 0
        return [t.op(f"{op} {a} : {a.type} to {like(a, to)}", like(a, to)) for to in targets(t.element)]


def wider(kind):
    return lambda element: [other for other in kind if width_of(other) > width_of(element)]


def narrower(kind):
    return lambda element: [other for other in kind if width_of(other) < width_of(element)]


conversion("extf", ("f32", "f16", "bf16"), wider(FLOATS))
conversion("truncf", ("f32", "f64"), narrower(FLOATS))
conversion("extsi", ("i32", "i8", "i16", "i1"), wider(INTEGERS))
conversion("extui", ("i32", "i8", "i16", "i1"), wider(INTEGERS))
conversion("trunci", INTEGERS, narrower((*INTEGERS, "i1")))
conversion("sitofp", (*INTEGERS, "i1"), lambda _: FLOATS, (-127, 128))
conversion("uitofp", (*INTEGERS, "i1"), lambda _: FLOATS, (0, 128))
conversion("fptosi", FLOATS, lambda _: INTEGERS, (-127, 127))
conversion("fptoui", FLOATS, lambda _: INTEGERS, (0, 254))
conversion("index_cast", BITS, lambda element: (*INTEGERS, "i1") if element == "index" else ["index"])
conversion("index_castui", BITS, lambda element: (*INTEGERS, "i1") if element == "index" else ["index"])
conversion("bitcast", FLOATS, lambda element: [f"i{width_of(element)}"], (-99, 99))

TESTS = {"finite": np.isfinite, "inf": np.isinf, "nan": np.isnan, "normal": lambda x: np.isfinite(x) & (x != 0)}
for name, test in TESTS.items():

    @case(op := f"math.is{name}", FLOATS, FORMS, "NumPy")
    def _(t: Trial, op=op, test=test):
        a = t.tensor(*SHAPE)
        t.expected = [test(t.arrays[a])]
        return t.op(f"{op} {a} : {a.type}", like(a, "i1"))


for name in ["mulsi_extended", "mului_extended"]:

    @case(op := f"arith.{name}", WHOLE, FORMS)
    def _(t: Trial, op=op):
        a, b = t.tensor(*SHAPE), t.tensor(*SHAPE)
        return t.op(f"{op} {a}, {b} : {a.type}", a.type, a.type)


@case("arith.addui_extended", INTEGERS, FORMS)
def _(t: Trial):
    a, b = t.tensor(*SHAPE), t.tensor(*SHAPE)
    return t.op(f"arith.addui_extended {a}, {b} : {a.type}, {like(a, 'i1')}", a.type, like(a, "i1"))


@case("arith.select", ANY, FORMS)
def _(t: Trial):
    mask, a, b, which = t.tensor(*SHAPE, element="i1"), t.tensor(*SHAPE), t.tensor(*SHAPE), t.number("i1")
    return [t.op(f"arith.select {c}, {a}, {b} : {c.type}, {a.type}", a.type) for c in (mask, which)]


@case("arith.constant", ANY, ["static"])
def _(t: Trial):
    type_, one = t.type(2, 3), "1.0" if is_float(t.element) else "true" if t.element == "i1" else "1"
    return [
        t.constant(store(t.numbers(SHAPE, t.element, "any"), t.element), t.element),
        t.op(f"arith.constant dense<{one}> : {type_}", type_),
        t.op(f"arith.constant sparse<[[0, 2], [1, 0]], [{one}, {one}]> : {type_}", type_),
        t.scalar(1, t.element),
    ]


@case("arith.scaling_extf", ("f16", "bf16"), FORMS, "NumPy")
def _(t: Trial):
    a, scale = t.tensor(*SHAPE), t.given(np.ldexp(1.25, t.rng.integers(-9, 9, SHAPE)), "f32")
    t.expected = [t.arrays[a] * (t.arrays[scale] / 1.25)]
    return t.op(f"arith.scaling_extf {a}, {scale} : {a.type}, {scale.type} to {scale.type}", scale.type)


@case("arith.scaling_truncf", ("f32", "f64"), FORMS, "NumPy")
def _(t: Trial):
    a, scale = t.tensor(*SHAPE, domain="small"), t.given(np.ldexp(1.25, t.rng.integers(-9, 9, SHAPE)))
    t.expected = [t.arrays[a] / (t.arrays[scale] / 1.25)]
    return t.op(f"arith.scaling_truncf {a}, {scale} : {a.type}, {scale.type} to {like(a, 'f16')}", like(a, "f16"))


@case("math.clampf", FLOATS, FORMS, "NumPy")
def _(t: Trial):
    """Upstream's expansion swaps the bounds."""
    a, low, high = (t.tensor(*SHAPE, domain=domain) for domain in [(-6, 6), (-3, 0), (0, 3)])
    t.expected = [np.clip(*t.arrays.values())]
    return t.op(f"math.clampf {a} to [{low}, {high}] : {a.type}", a.type)


@case("math.fpowi", FLOATS, FORMS)
def _(t: Trial):
    a, power = t.tensor(*SHAPE, domain=(0.5, 3)), t.tensor(*SHAPE, element="i32", domain=(-3, 4))
    return t.op(f"math.fpowi {a}, {power} : {a.type}, {power.type}", a.type)


@case("math.sincos", FLOATS, FORMS)
def _(t: Trial):
    a = t.tensor(*SHAPE)
    return t.op(f"math.sincos {a} : {a.type}", a.type, a.type)
