"""Wood screws."""

from fractions import Fraction
from typing import NamedTuple

from .base import ShopError
from .length import Length

STOCK_LENGTHS = [Length(text) for text in ("1/2", "5/8", "3/4", "1", "5/4", "3/2", "2", "5/2", "3")]
HARDWOOD_JANKA = 900


class Screw(NamedTuple):
    gauge: int
    length: Length

    @property
    def shank(self):
        return Length(Fraction(60 + 13 * self.gauge, 1000))

    def pilot(self, wood):
        """Hard woods split unless the hole is nearly as wide as the root."""
        return self.shank * ("3/4" if wood.janka >= HARDWOOD_JANKA else "3/5")


def pick_screw(through, into):
    """The longest stock screw, up to three times the top board, whose point stays buried."""
    limit = min(through * 3, through + into - Length("1/8"))
    usable = [length for length in STOCK_LENGTHS if through < length <= limit]
    if not usable:
        raise ShopError("no screw suits those thicknesses")
    length = usable[-1]
    gauge = 6 if length < Length(1) else 8 if length <= Length(2) else 10
    return Screw(gauge, length)
