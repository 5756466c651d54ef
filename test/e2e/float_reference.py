"""Float formats, and the exact or higher-precision values that Sluice's arithmetic is compared with.

Numbers are NumPy's long double, which holds every float and every 64-bit integer exactly.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from support import from_bf16

Real = np.longdouble
PI = np.arccos(Real(-1))


def round_half_away(x):
    whole = np.trunc(x)
    return np.copysign(np.abs(whole) + (np.abs(x - whole) >= 0.5), x)


ROUNDINGS = {
    "to_nearest_even": np.rint,
    "to_nearest_away": round_half_away,
    "toward_zero": np.trunc,
    "upward": np.ceil,
    "downward": np.floor,
}


@dataclass(frozen=True)
class Format:
    name: str
    digits: int
    bias: int
    storage: type  # How NumPy holds it.

    @property
    def width(self) -> int:
        return 8 * np.dtype(self.storage).itemsize

    @property
    def smallest_normal(self):
        return np.ldexp(Real(1), 1 - self.bias)

    @property
    def largest(self):
        return np.ldexp(2 - np.ldexp(Real(1), 1 - self.digits), self.bias)

    def ulp(self, x):
        """The spacing of this format's numbers at `x`."""
        return np.ldexp(Real(1), np.frexp(np.clip(np.abs(x), self.smallest_normal, self.largest))[1] - self.digits)

    def round(self, x, mode: str = "to_nearest_even"):
        x = np.asarray(x, Real)
        # Twice the largest number rounds as all beyond it do.
        bounded = np.clip(x, -2 * self.largest, 2 * self.largest)
        result = ROUNDINGS[mode](bounded / self.ulp(x)) * self.ulp(x)
        saturates = {"toward_zero": True, "upward": x < 0, "downward": x > 0}.get(mode, False) & np.isfinite(x)
        beyond = np.copysign(np.where(saturates, self.largest, np.inf), x)
        return np.where(np.abs(result) > self.largest, beyond, result)

    def store(self, x) -> np.ndarray:
        """An array of numbers that fit this format."""
        if self.name == "bf16":
            return (x.astype(np.float32).view(np.uint32) >> 16).astype(np.uint16)
        return x.astype(self.storage)

    def load(self, array: np.ndarray):
        return (from_bf16(array) if self.name == "bf16" else array).astype(Real)

    def from_bits(self, bits: np.ndarray):
        return self.load(bits.astype(f"u{self.width // 8}").view(self.storage))

    def random_bits(self, rng: np.random.Generator, count: int):
        return self.from_bits(rng.integers(0, 1 << self.width, count, np.uint64))

    def special(self):
        """The numbers at which functions change their behaviour."""
        tiny, step = self.ulp(0), self.ulp(1)
        edges = [0, tiny, self.smallest_normal, self.smallest_normal - tiny, self.largest, np.inf, np.nan]
        edges += [0.5 - step / 4, 0.5, 1 - step / 2, 1, 1 + step, 1.5, 2, 2.5, 3, 1 / step - 0.5, 1 / step + 1]
        return np.array(edges + [-Real(edge) for edge in edges], Real)

    def error(self, actual, expected):
        """In units in the last place. A wrong NaN, or a zero of the wrong sign, is infinitely wrong."""
        beyond = np.ldexp(Real(1), self.bias + 1)
        error = np.abs(np.clip(actual, -beyond, beyond) - np.clip(expected, -beyond, beyond)) / self.ulp(expected)
        fixed = (expected == 0) | np.isinf(expected)
        wrong = (np.signbit(actual) != np.signbit(expected)) | (fixed & (actual != expected)) | np.isnan(actual)
        return np.where(np.isnan(expected), np.where(np.isnan(actual), 0, np.inf), np.where(wrong, np.inf, error))


F16 = Format("f16", 11, 15, np.float16)
BF16 = Format("bf16", 8, 127, np.uint16)
F32 = Format("f32", 24, 127, np.float32)
F64 = Format("f64", 53, 1023, np.float64)
FORMATS = [F16, BF16, F32, F64]


def _erf_and_erfc(a):
    """For a >= 0: a series below 1, and a continued fraction above."""
    a = np.minimum(a, 200)
    head = np.rint(a * 2**20) / 2**20  # Its square is exact.
    bell = np.exp(-head * head) * np.exp((head - a) * (head + a)) / np.sqrt(PI)
    series, fraction = np.ones_like(a), a
    for n in range(25, 0, -1):
        series = 1 + series * (2 * a * a) / (2 * n + 1)
    for n in range(300, 0, -1):
        fraction = a + (n / 2) / fraction
    near, far = 2 * a * series * bell, bell / fraction
    return np.where(a < 1, near, 1 - far), np.where(a < 1, 1 - near, far)


def erf(x):
    return np.copysign(_erf_and_erfc(np.abs(x))[0], x)


def erfc(x):
    tail = _erf_and_erfc(np.abs(x))[1]
    return np.where(x < 0, 2 - tail, tail)


def fused_multiply_add(a, b, c):
    """a * b + c, rounded to odd at 62 bits, from where any format rounds as from the exact value."""
    result = a * b + c
    for at in np.flatnonzero(np.isfinite(result) & (a * b != 0)):
        exact = Fraction(float(a[at])) * Fraction(float(b[at])) + Fraction(float(c[at]))
        dropped = max(abs(exact.numerator).bit_length() - 62, 0)
        kept, lost = divmod(abs(exact.numerator), 1 << dropped)
        magnitude = np.ldexp(Real(np.int64(kept | bool(lost))), dropped - int(math.log2(exact.denominator)))
        result[at] = -magnitude if exact < 0 else magnitude
    return result
