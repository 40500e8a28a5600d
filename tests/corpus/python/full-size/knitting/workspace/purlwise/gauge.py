"""From measurements to stitches and rows."""

import re
from dataclasses import dataclass

from .stitches import PatternError

CENTIMETRES = {"mm": 0.1, "cm": 1.0, "m": 100.0, "in": 2.54}
_LENGTH = re.compile(r"(-?\d+(?:\.\d+)?)\s*(mm|cm|m|in)")


def parse_length(text):
    """A length such as ``18in``, in centimetres."""
    found = _LENGTH.fullmatch(text.strip().lower())
    if not found:
        raise PatternError(f"cannot read the length {text!r}")
    return float(found[1]) * CENTIMETRES[found[2]]


def _nearest(value, multiple, plus):
    repeats = int((value - plus) / multiple + 0.5)
    return max(1, repeats) * multiple + plus


@dataclass(frozen=True)
class Gauge:
    stitches: float
    rows: float
    over: float = 10.0

    def __post_init__(self):
        if min(self.stitches, self.rows, self.over) <= 0:
            raise PatternError("a swatch must be bigger than nothing")

    def cast_on(self, width, *, ease=0.0, multiple=1, plus=0):
        return _nearest((width + ease) * self.stitches / self.over, multiple, plus)

    def row_count(self, height):
        """Always even, so that the piece ends after a wrong-side row."""
        return _nearest(height * self.rows / self.over, 2, 0)

    def measure(self, stitches, rows):
        return stitches * self.over / self.stitches, rows * self.over / self.rows
