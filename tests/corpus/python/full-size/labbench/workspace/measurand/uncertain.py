"""First-order error propagation.

A value remembers how far each independent reading moves it, so a reading that
appears twice in a formula is correlated with itself as it should be.
"""

import math

from .errors import MeasurementError


class Measured:
    __slots__ = ("value", "shifts")

    def __init__(self, value, shifts=None):
        self.value = value
        self.shifts = shifts or {}

    @classmethod
    def reading(cls, name, value, sigma):
        return cls(value, {name: sigma})

    @classmethod
    def parse(cls, name, text):
        """Read ``9.8``, ``9.8+-0.1`` or ``9.8+-1%``."""
        centre, _, spread = text.partition("+-")
        try:
            value = float(centre)
            sigma = abs(value) * float(spread[:-1]) / 100 if spread.endswith("%") else float(spread or 0)
        except ValueError:
            raise MeasurementError(f"cannot read {text}") from None
        return cls.reading(name, value, sigma)

    @property
    def sigma(self):
        return math.hypot(*self.shifts.values())

    def budget(self):
        """Each reading's share of the variance."""
        variance = self.sigma**2
        return {name: shift**2 / variance for name, shift in self.shifts.items() if variance}

    def __add__(self, other):
        other = lift(other)
        return chain(self.value + other.value, (self, 1), (other, 1))

    def __sub__(self, other):
        other = lift(other)
        return chain(self.value - other.value, (self, 1), (other, -1))

    def __mul__(self, other):
        other = lift(other)
        return chain(self.value * other.value, (self, other.value), (other, self.value))

    def __truediv__(self, other):
        other = lift(other)
        ratio = self.value / other.value
        return chain(ratio, (self, 1 / other.value), (other, -ratio / other.value))

    def __pow__(self, other):
        other = lift(other)
        result = self.value**other.value
        by_exponent = result * math.log(self.value) if other.shifts else 0
        return chain(result, (self, other.value * self.value ** (other.value - 1)), (other, by_exponent))

    def __neg__(self):
        return chain(-self.value, (self, -1))

    __radd__ = __add__
    __rmul__ = __mul__

    def __repr__(self):
        return f"Measured({self.value!r} +- {self.sigma!r})"


def lift(number):
    return number if isinstance(number, Measured) else Measured(number)


def chain(value, *terms):
    shifts = {}
    for operand, slope in terms:
        for name, shift in operand.shifts.items():
            shifts[name] = shifts.get(name, 0) + slope * shift
    return Measured(value, shifts)
