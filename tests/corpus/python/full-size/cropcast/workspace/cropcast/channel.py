"""The values of one sensor, an hour apart."""

from __future__ import annotations

from itertools import groupby

from .settings import SensorSpec


class Channel:
    def __init__(self, spec: SensorSpec, values):
        self.spec = spec
        self.values = list(values)

    def suspects(self) -> dict[int, str]:
        """Positions that should not be believed, with the reason."""
        found = {
            at: "out of range"
            for at, value in enumerate(self.values)
            if value is not None and not self.spec.lowest <= value <= self.spec.highest
        }
        if self.spec.jump is None:
            return found
        sane = self.without(found).values
        for at, trio in enumerate(zip(sane, sane[1:], sane[2:]), 1):
            if None in trio:
                continue
            rise, fall = trio[1] - trio[0], trio[1] - trio[2]
            if rise * fall > 0 and min(abs(rise), abs(fall)) > self.spec.jump:
                found[at] = "spike"
        return found

    def without(self, positions) -> Channel:
        return Channel(self.spec, (None if at in positions else value for at, value in enumerate(self.values)))

    def bridged(self) -> Channel:
        """Short gaps replaced by a straight line between their ends."""
        values, at = list(self.values), 0
        for blank, run in groupby(self.values, key=lambda value: value is None):
            size = len(list(run))
            if blank and size <= self.spec.bridge and at > 0 and at + size < len(values):
                first, last = values[at - 1], values[at + size]
                values[at : at + size] = [first + (last - first) * n / (size + 1) for n in range(1, size + 1)]
            at += size
        return Channel(self.spec, values)
