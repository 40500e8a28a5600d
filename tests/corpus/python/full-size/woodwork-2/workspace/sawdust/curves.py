"""Arcs and tapers."""

from math import atan2, degrees, sqrt

from .base import ShopError
from .length import Length


class Arc:
    """A circular arc given by its chord and its rise in the middle."""

    def __init__(self, chord, rise):
        if not Length() < rise <= chord / 2:
            raise ShopError("the rise must be between nothing and half the chord")
        self.chord = chord
        self.rise = rise

    @property
    def radius(self):
        return Length(self.chord.inches**2 / (8 * self.rise.inches) + self.rise.inches / 2)

    def height_at(self, along):
        radius = float(self.radius)
        from_middle = float(along) - float(self.chord) / 2
        return Length(max(0, sqrt(max(0, radius**2 - from_middle**2)) - radius + float(self.rise)))

    def offsets(self, stations=8):
        """Points to plot when the radius is too long for a trammel."""
        for station in range(stations + 1):
            along = self.chord * station / stations
            yield along, self.height_at(along)


def taper_angle(top, foot, run, both_sides=False):
    if foot > top:
        raise ShopError("the foot is wider than the top")
    removed = (top - foot) / (2 if both_sides else 1)
    return degrees(atan2(float(removed), float(run)))
