"""Sizing a stack of drawers for an opening."""

from dataclasses import dataclass
from fractions import Fraction

from .errors import JoineryError, require_positive

# Total side clearance that each kind of runner needs.
RUNNERS = {
    "wood": Fraction(1, 16),
    "side": Fraction(1),
    "under": Fraction(3, 8),
}
GROOVE_DEPTH = Fraction(1, 4)


@dataclass(frozen=True)
class Drawer:
    width: Fraction
    height: Fraction
    depth: Fraction
    wall: Fraction

    @property
    def bottom(self):
        """Width and depth of a panel that floats in grooves."""
        lost = 2 * (self.wall - GROOVE_DEPTH) + Fraction(1, 32)
        return self.width - lost, self.depth - lost


def graduate(height, count, step, divider):
    """Openings from the top down, each `step` taller than the one above."""
    require_positive(count=count)
    clear = height - divider * (count - 1)
    top = (clear - step * count * (count - 1) / 2) / count
    if top < 1:
        raise JoineryError("the top drawer would be under an inch")
    return [top + step * index for index in range(count)]


def drawer_stack(width, height, depth, count, step=0, runner="wood", divider=Fraction(3, 4), wall=Fraction(1, 2)):
    if runner not in RUNNERS:
        raise JoineryError(f"unknown runner {runner}")
    return [
        Drawer(width - RUNNERS[runner], opening - Fraction(1, 16), depth - Fraction(1, 2), wall)
        for opening in graduate(height, count, Fraction(step), divider)
    ]
