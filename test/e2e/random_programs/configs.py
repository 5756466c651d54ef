"""Random configs that each kind of target must accept. `loops` has a p for a parallel loop and an r for a reduction."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random


def tile(random: Random, loops: str, kinds: str, choices: Sequence[int], most: float = math.inf) -> list[int]:
    """Sizes for the loops of `kinds`, whose product is at most `most`."""
    sizes = [random.choice(choices) if kind in kinds else 0 for kind in loops]
    while math.prod(filter(None, sizes)) > most:
        at = random.randrange(len(sizes))
        sizes[at] = min(sizes[at], 1)
    return sizes


def vm_fields(random: Random, loops: str) -> dict:
    return {"workgroup": tile(random, loops, "p", [0, 1, 2, 3, 7, 16, 1000])}


def cpu_fields(random: Random, loops: str) -> dict:
    fields = vm_fields(random, loops) | {"vector": tile(random, loops, "pr", [1, 1, 1, 2, 3, 4], 6)}
    fields["vector"][random.randrange(len(loops))] = random.choice([1, 4, 5, 8, 16, 24])
    if random.random() < 0.4:
        fields["cache"] = tile(random, loops, "pr", [0, 0, 1, 2, 5, 8])
    if random.random() < 0.2:
        fields["native_vector"] = [random.choice([4, 8, 32])]
    return fields


def gpu_fields(random: Random, loops: str) -> dict:
    thread = tile(random, loops, "pr", [1, 1, 2, 3, 4], 6)
    if "r" in loops and random.random() < 0.2:
        return {"workgroup": tile(random, loops, "p", [1]), "thread": thread, "team": random.choice([2, 8, 32])}
    if "r" in loops and random.random() < 0.5:
        step = tile(random, loops, "r", [1, 2, 3, 8], 8)
        return {"workgroup": tile(random, loops, "p", [1, 2, 4, 5, 8], 40), "thread": thread, "reduction": step}
    return {"workgroup": tile(random, loops, "p", [0, 1, 2, 4, 7, 16], 256), "thread": thread}


KINDS = {"cpu": ("cpu_config", cpu_fields), "vm": ("vm_config", vm_fields), "vulkan": ("gpu_config", gpu_fields)}
KINDS["cuda"] = KINDS["vulkan"]


def random_config(random: Random, target: str, loops: str) -> str:
    name, fields = KINDS[target.split(":")[0]]
    written = ", ".join(f"{field} = {value}" for field, value in fields(random, loops).items())
    return f"lowering_config = #sluice.{name}<{written}>"
