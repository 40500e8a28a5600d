"""Through dovetails, measured along the baseline of the tail board."""

from dataclasses import dataclass
from fractions import Fraction
from math import atan, degrees

from .errors import JoineryError, require_positive

NARROWEST_TAIL = Fraction(1, 4)


@dataclass(frozen=True)
class Layout:
    tails: tuple
    tail_width: Fraction
    slope: int

    @property
    def angle(self):
        return degrees(atan(1 / self.slope))


def suggested_tails(width):
    """About one tail to each inch and a half."""
    return max(1, round(width / Fraction(3, 2)))


def lay_out(width, tails=None, pin=Fraction(1, 4), edge=None, softwood=False):
    """Equal tails between two half pins, which are as wide as a pin unless `edge` is given."""
    tails = suggested_tails(width) if tails is None else tails
    edge = pin if edge is None else edge
    require_positive(width=width, tails=tails, pin=pin)
    tail_width = (width - 2 * edge - (tails - 1) * pin) / tails
    if tail_width < NARROWEST_TAIL:
        raise JoineryError("too many tails for this board")
    starts = [edge + index * (tail_width + pin) for index in range(tails)]
    return Layout(tuple((start, start + tail_width) for start in starts), tail_width, 6 if softwood else 8)
