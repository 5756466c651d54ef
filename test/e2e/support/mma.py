"""Products with MMA schedules, for tensor cores and for cooperative matrices."""

import re

import numpy as np

from .data import floats, from_bf16, to_bf16

SPECS = ["mk,kn->mn", "mk,nk->mn", "km,kn->mn", "km,nk->mn", "mk,kn->nm", "bmk,bkn->bmn", "bmk,nk->bmn", "mjk,jkn->mn"]


def factor(f, rng, shape, element="f16", dynamic=False):
    """An argument, and its values in f64."""
    x = floats(rng, *shape, dtype=np.float16 if element == "f16" else np.float32)
    if element == "bf16":
        return f.argument(to_bf16(x), dynamic, "bf16"), from_bf16(to_bf16(x)).astype(np.float64)
    return f.argument(x, dynamic), x.astype(np.float64)


def factors(f, rng, spec, extents, element="f16", dynamic=False):
    """Both factors of `spec`: their arguments, and their values."""
    own_axes = spec.split("->")[0].split(",")
    return zip(*(factor(f, rng, [extents[axis] for axis in own], element, dynamic) for own in own_axes), strict=True)


def product(f, spec, left, right, config="", result="f32", start=0):
    sources, axes = spec.split("->")
    sizes = {}
    for value, own in zip((left, right), sources.split(","), strict=True):
        sizes |= {axis: f.size(value, place) for place, axis in enumerate(own) if axis in axes}
    element = left.type.element
    body = f"%p = arith.mulf %a, %b : {result}"
    if element != result:
        body = "".join(f"%{x}w = arith.extf %{x} : {element} to {result};" for x in "ab")
        body += f"%p = arith.mulf %aw, %bw : {result}"
    init = f.filled([sizes[axis] for axis in axes], result, start)
    return f.generic(spec, [left, right], init, f"{body}; %r = arith.addf %out, %p : {result}", config)


def config(kind, name, subgroups=(1, 1), tiles=(1, 1), depth=1, **changes) -> str:
    """A config whose tiles fit the intrinsic `name` exactly, but for `changes`. A field that is None is left out."""
    m, n, k = map(int, re.search(r"m(\d+)n(\d+)k(\d+)", name).groups())
    fields = {
        "workgroup": [m * subgroups[0] * tiles[0], n * subgroups[1] * tiles[1], 0],
        "reduction": [0, 0, k * depth],
        "thread": [1, 4, 1],
        "intrinsic": f'"{name}"',
        "subgroups": list(subgroups),
        "tiles": list(tiles),
    }
    text = ", ".join(f"{field} = {value}" for field, value in (fields | changes).items() if value is not None)
    return f"lowering_config = #sluice.{kind}<{text}>"
