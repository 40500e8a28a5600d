"""Turning a data sheet's limits into a standard uncertainty."""

from dataclasses import dataclass
from math import hypot, sqrt

from .errors import MeasurementError
from .uncertain import Measured

RECTANGULAR = sqrt(3)


@dataclass(frozen=True)
class Range:
    full_scale: float
    resolution: float
    percent: float = 0
    counts: int = 0

    def limit(self, value):
        """The maker's worst case, as in "0.5% + 2 counts"."""
        return abs(value) * self.percent / 100 + self.counts * self.resolution


@dataclass(frozen=True)
class Instrument:
    name: str
    unit: str
    ranges: tuple

    def range_for(self, value):
        fitting = [candidate for candidate in self.ranges if abs(value) <= candidate.full_scale]
        if not fitting:
            raise MeasurementError(f"{value:g} {self.unit} is off the scale of the {self.name}")
        return min(fitting, key=lambda candidate: candidate.full_scale)

    def read(self, value):
        used = self.range_for(value)
        sigma = hypot(used.limit(value), used.resolution / 2) / RECTANGULAR
        return Measured.reading(self.name, value, sigma)
