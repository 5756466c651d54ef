"""A test case or a refusal for each op of the input dialects. Importing a dialect's module declares its cases."""

from . import control, linalg, scalars, tensor, tosa
from .case import CASES, FORMS, REFUSALS, Case, Refusal

__all__ = ["CASES", "FORMS", "REFUSALS", "Case", "Refusal", "control", "linalg", "scalars", "tensor", "tosa"]
