"""A seeded generator of random programs, whose ops may bring random valid configs.

Every float is a whole number that its type holds exactly, so no order of a sum changes a result. The generator
tracks a bound on each value to keep it so. It computes no results: upstream's plain loops do.
"""

from .generator import random_program

__all__ = ["random_program"]
