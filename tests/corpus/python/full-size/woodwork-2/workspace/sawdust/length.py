import re
from fractions import Fraction
from functools import total_ordering
from math import floor

from .base import ShopError

MM = Fraction(5, 127)
UNITS = {
    "'": Fraction(12),
    "ft": Fraction(12),
    '"': Fraction(1),
    "in": Fraction(1),
    "mm": MM,
    "cm": MM * 10,
    "m": MM * 1000,
}
TERM = re.compile(r"""(\d+/\d+|\d*\.\d+|\d+)\s*(mm|cm|ft|in|m|'|")?[\s-]*""")


@total_ordering
class Length:
    """An exact distance."""

    __slots__ = ("inches",)

    def __init__(self, inches=0):
        self.inches = Fraction(inches)

    @classmethod
    def parse(cls, text):
        """A run of numbers, each with an optional unit; bare numbers are inches."""
        source = text.strip().lower()
        position, total = 0, Fraction(0)
        while position < len(source) or position == 0:
            term = TERM.match(source, position)
            if term is None or re.search(r"/0+$", term[1]):
                raise ShopError(f"cannot read {text!r} as a length")
            total += Fraction(term[1]) * UNITS[term[2] or "in"]
            position = term.end()
        return cls(total)

    def imperial(self, denominator=32, with_feet=False):
        ticks = floor(self.inches * denominator + Fraction(1, 2))
        feet = 0
        if with_feet:
            feet, ticks = divmod(ticks, 12 * denominator)
        whole, ticks = divmod(ticks, denominator)
        inches = " ".join(str(n) for n in (whole, Fraction(ticks, denominator)) if n)
        if feet:
            return f"{feet}' {inches}\"" if inches else f"{feet}'"
        return f'{inches or 0}"'

    def metric(self):
        return f"{float(self.inches / MM):.1f}".removesuffix(".0") + " mm"

    def __add__(self, other):
        return Length(self.inches + other.inches)

    def __sub__(self, other):
        return Length(self.inches - other.inches)

    def __mul__(self, factor):
        return Length(self.inches * Fraction(factor))

    def __truediv__(self, other):
        if isinstance(other, Length):
            return self.inches / other.inches
        return Length(self.inches / other)

    def __eq__(self, other):
        return isinstance(other, Length) and self.inches == other.inches

    def __lt__(self, other):
        return self.inches < other.inches

    def __hash__(self):
        return hash(self.inches)

    def __float__(self):
        return float(self.inches)

    def __str__(self):
        return self.imperial()

    def __repr__(self):
        return f"Length({self.inches})"
